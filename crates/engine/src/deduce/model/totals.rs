//! Everything with a known total, and the equations made by adding and subtracting such things.

use super::{Model, Source};
use crate::deduce::board::value;
use crate::grid::{Cell, CellSet};
use crate::primitives::{Primitive, Relation};

/// A nonet or a clue, as digits times weights that make a total.
#[derive(Debug)]
pub(in crate::deduce) struct Total {
    pub(in crate::deduce) source: Source,
    pub(in crate::deduce) is_variant: bool,
    pub(in crate::deduce) cells: CellSet,
    pub(in crate::deduce) terms: Vec<(Cell, i32)>,
    pub(in crate::deduce) total: i32,
}

/// What is left when some totals are added and others taken away.
#[derive(Debug, Clone)]
pub(in crate::deduce) struct Equation {
    /// Places in [`Model::totals`], each with the number of times that it is added.
    pub(in crate::deduce) factors: Vec<(usize, i32)>,
    pub(in crate::deduce) terms: Vec<(Cell, i32)>,
    pub(in crate::deduce) total: i32,
}

/// The nonets, in the order of the units, and then the clues.
pub(super) fn totals(model: &Model) -> Vec<Total> {
    let total = |source, is_variant, terms: Vec<(Cell, i32)>, total| {
        let cells = terms.iter().map(|&(cell, _)| cell).collect();
        Total { source, is_variant, cells, terms, total }
    };
    let once = |cells: CellSet| cells.iter().map(|cell| (cell, 1)).collect();
    let whole = model.digits.total() as i32;
    let mut totals: Vec<Total> = model
        .nonets()
        .map(|(_, nonet)| total(nonet.source, false, once(nonet.cells), whole))
        .collect();
    for lowered in &model.lowered {
        let source = Source::Clue(lowered.clue);
        totals.extend(match &lowered.primitive {
            Primitive::Cage { cells, total: sum } => {
                Some(total(source, false, once(cells.iter().collect()), *sum as i32))
            }
            Primitive::Sum { terms, total: sum } => Some(total(source, true, terms.clone(), *sum)),
            Primitive::Pair { first, second, relation } => [1, -1].into_iter().find_map(|weight| {
                let sum = constant(model, relation, weight)?;
                Some(total(source, true, vec![(*first, 1), (*second, weight)], sum))
            }),
            _ => None,
        });
    }
    totals
}

/// The first digit plus `weight` times the second, if that is the same for every allowed pair.
fn constant(model: &Model, relation: &Relation, weight: i32) -> Option<i32> {
    let mut sums = model.digits.iter().flat_map(|first| {
        relation.partners(first).iter().map(move |second| value(first) + weight * value(second))
    });
    let sum = sums.next()?;
    sums.all(|other| other == sum).then_some(sum)
}
