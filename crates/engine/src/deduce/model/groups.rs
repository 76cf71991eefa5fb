//! Clues as conditions on a few squares, whatever their rule.

use super::Equation;
use crate::Puzzle;
use crate::grid::{CellSet, DigitSet};
use crate::primitives::Primitive;
use crate::puzzle::Lowered;
use crate::rules::Constraint;
use std::cell::RefCell;
use std::rc::Rc;

/// A clue with more squares than this is taken one primitive at a time.
const MOST_SQUARES: usize = 24;

/// What a group is.
#[derive(Debug)]
pub(in crate::deduce) enum Origin {
    /// A cage with a total: its place among the puzzle's constraints.
    Cage(usize),
    /// Any other marked clue.
    Clue(usize),
    /// A rule of the whole grid, as it bears on one pair of squares.
    Rule(usize),
    /// A total that the rule of 45 gives.
    Derived(Equation),
}

/// Conditions that a player thinks of as one thing.
#[derive(Debug)]
pub(in crate::deduce) struct Group {
    pub(in crate::deduce) origin: Origin,
    pub(in crate::deduce) cells: CellSet,
    pub(in crate::deduce) conditions: Vec<Primitive>,
    /// The latest answer for each part of it that has been asked which digits it can hold.
    pub(in crate::deduce) memo: RefCell<Vec<PartMemo>>,
}

#[derive(Debug)]
pub(in crate::deduce) struct PartMemo {
    pub(in crate::deduce) part: CellSet,
    /// The candidates of the whole group when it was asked.
    pub(in crate::deduce) candidates: Vec<DigitSet>,
    pub(in crate::deduce) sets: Option<Rc<[DigitSet]>>,
}

impl Group {
    fn new(origin: Origin, conditions: Vec<Primitive>) -> Rc<Self> {
        let cells = conditions.iter().flat_map(Primitive::cells).collect();
        Rc::new(Self { origin, cells, conditions, memo: RefCell::default() })
    }

    pub(in crate::deduce) fn of_equation(equation: Equation) -> Rc<Self> {
        let sum = Primitive::Sum { terms: equation.terms.clone(), total: equation.total };
        Self::new(Origin::Derived(equation), vec![sum])
    }

    /// Whether it is a marked clue other than a cage.
    pub(in crate::deduce) fn is_variant(&self) -> bool {
        matches!(self.origin, Origin::Clue(_))
    }

    pub(in crate::deduce) fn is_derived(&self) -> bool {
        matches!(self.origin, Origin::Derived(_))
    }

    pub(in crate::deduce) fn is_rule(&self) -> bool {
        matches!(self.origin, Origin::Rule(_))
    }
}

/// The cages with totals, or else every other clue. A bare ban on repeats makes no group.
pub(super) fn groups(
    lowered: &[Lowered],
    kinds: &[Kind],
    wanted: impl Fn(Kind) -> bool,
) -> Vec<Rc<Group>> {
    let mut groups = Vec::new();
    for parts in lowered.chunk_by(|a, b| a.clue == b.clue) {
        let (clue, kind) = (parts[0].clue, kinds[parts[0].clue]);
        if !wanted(kind) {
            continue;
        }
        let origin = || match kind {
            Kind::Cage => Origin::Cage(clue),
            Kind::Clue => Origin::Clue(clue),
            Kind::Rule => Origin::Rule(clue),
        };
        let conditions: Vec<Primitive> = parts
            .iter()
            .map(|part| &part.primitive)
            .filter(|primitive| !matches!(primitive, Primitive::Distinct { .. }))
            .cloned()
            .collect();
        let cells: CellSet = conditions.iter().flat_map(Primitive::cells).collect();
        if kind == Kind::Rule || cells.len() > MOST_SQUARES {
            groups.extend(conditions.into_iter().map(|one| Group::new(origin(), vec![one])));
        } else if !conditions.is_empty() {
            groups.push(Group::new(origin(), conditions));
        }
    }
    groups
}

/// How deduction treats a constraint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Cage,
    Clue,
    Rule,
}

pub(super) fn kinds(puzzle: &Puzzle) -> Vec<Kind> {
    let kind = |constraint: &Constraint| match constraint {
        Constraint::Cage(_) | Constraint::ExtraRegion(_) => Kind::Cage,
        _ if constraint.is_switch() => Kind::Rule,
        _ => Kind::Clue,
    };
    puzzle.constraints().iter().map(kind).collect()
}
