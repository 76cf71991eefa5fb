//! What rules lower to. Search and deduction work on these, and know no rules.

mod automaton;
mod cases;
mod contains;
mod distinct;
mod either;
mod order;
mod relation;
mod settle;
mod sum;

#[cfg_attr(not(feature = "custom-rules"), allow(unused_imports))]
pub(crate) use automaton::{Automaton, TooLarge};
pub(crate) use distinct::filter as keep_distinct;
pub(crate) use relation::Relation;
pub(crate) use settle::{is_refuted, settle};

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use std::sync::Arc;

/// One condition on a few squares. No primitive lists a square twice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Primitive {
    /// The square holds one of these digits.
    Restrict { cell: Cell, digits: DigitSet },
    /// No digit repeats.
    Distinct { cells: Vec<Cell> },
    /// No digit repeats, and they make the total.
    Cage { cells: Vec<Cell>, total: u32 },
    /// The digits, each times its weight, make the total. No weight is zero.
    Sum { terms: Vec<(Cell, i32)>, total: i32 },
    /// The two digits stand in the relation.
    Pair { first: Cell, second: Cell, relation: Relation },
    /// The digits differ and form a run, in any order.
    Consecutive { cells: Vec<Cell> },
    /// Every inner digit lies strictly between the two ends.
    Between { ends: [Cell; 2], inner: Vec<Cell> },
    /// In a whole row or column, the first digit says how many squares make the total.
    XSum { cells: Vec<Cell>, total: u32 },
    /// In a whole row or column, the digits between the lowest and the highest make the total.
    Sandwich { cells: Vec<Cell>, total: u32 },
    /// In a whole row or column, `count` digits are larger than all before them.
    Skyscraper { cells: Vec<Cell>, count: u32 },
    /// The squares hold each digit at least as often as it is listed.
    Contains { cells: Vec<Cell>, digits: Vec<Digit> },
    /// The automaton accepts the digits, in this order. [`Automaton::on`] makes one.
    Automaton { cells: Vec<Cell>, automaton: Automaton },
    /// All the primitives of at least one option hold. `cells` are those of them all.
    Either { cells: Vec<Cell>, options: Arc<[Vec<Primitive>]> },
}

impl Primitive {
    /// Narrows the candidates of its squares, given in the order of [`Self::cells`]. False means
    /// that it cannot hold, and leaves them in no useful state.
    ///
    /// It keeps exactly the digits that some way of meeting it uses, but for a skyscraper, a
    /// choice, and a sum with over 127 to spare each way, which may keep more. A second call
    /// changes nothing.
    pub(crate) fn filter(&self, size: usize, candidates: &mut [DigitSet]) -> bool {
        if candidates.contains(&DigitSet::EMPTY) {
            return false;
        }
        match self {
            Self::Restrict { digits, .. } => {
                candidates[0] &= *digits;
                !candidates[0].is_empty()
            }
            Self::Pair { relation, .. } => {
                let seconds = candidates[1] & relation.support(candidates[0]);
                let has_partner = |&first: &Digit| relation.partners(first).intersects(seconds);
                candidates[0] = candidates[0].iter().filter(has_partner).collect();
                candidates[1] = seconds;
                !seconds.is_empty()
            }
            Self::Distinct { .. } => distinct::filter(candidates),
            Self::Cage { total, .. } => cases::cage(*total, candidates),
            Self::Sum { terms, total } => sum::filter(terms, *total, candidates),
            Self::Consecutive { .. } => cases::consecutive(size, candidates),
            Self::Between { .. } => order::between(candidates),
            Self::XSum { total, .. } => cases::x_sum(*total, candidates),
            Self::Sandwich { total, .. } => cases::sandwich(*total, candidates),
            Self::Skyscraper { count, .. } => order::skyscraper(*count as usize, candidates),
            Self::Contains { digits, .. } => contains::filter(digits, candidates),
            Self::Automaton { automaton, .. } => automaton.filter(candidates),
            Self::Either { cells, options } => either::filter(size, cells, options, candidates),
        }
    }

    /// A quicker [`Self::filter`] for a caller that keeps the digits of each house apart itself,
    /// and calls again after any change. It may keep more while squares are open.
    pub(crate) fn filter_in_houses(&self, size: usize, candidates: &mut [DigitSet]) -> bool {
        match self {
            Self::Skyscraper { count, .. } => {
                (1..=size).contains(&(*count as usize))
                    && order::follow_tallest(*count as usize, candidates)
            }
            _ => self.filter(size, candidates),
        }
    }

    /// Which squares see each other through it: each of the first differs from every other of the
    /// second, which includes the first.
    pub(crate) fn differing(&self) -> Option<(CellSet, CellSet)> {
        let all: CellSet = match self {
            Self::Distinct { cells } | Self::Cage { cells, .. } | Self::Consecutive { cells } => {
                cells.iter().collect()
            }
            Self::Pair { first, second, relation } if relation.forces_different() => {
                [first, second].into_iter().collect()
            }
            Self::Between { ends, inner } => {
                return Some((ends.iter().collect(), ends.iter().chain(inner).collect()));
            }
            _ => return None,
        };
        Some((all, all))
    }

    /// About how many more squares than its own a call of its filter is worth.
    pub(crate) fn extra_effort(&self) -> usize {
        match self {
            Self::Automaton { automaton, .. } => automaton.state_count() / 16,
            Self::Either { options, .. } => options
                .iter()
                .flatten()
                .map(|part| 2 * (part.cells().len() + part.extra_effort()))
                .sum(),
            _ => 0,
        }
    }

    /// Its squares, in the order of its fields.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Restrict { cell, .. } => vec![*cell],
            Self::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Pair { first, second, .. } => vec![*first, *second],
            Self::Between { ends, inner } => [&ends[..], inner].concat(),
            Self::Distinct { cells }
            | Self::Cage { cells, .. }
            | Self::Consecutive { cells }
            | Self::XSum { cells, .. }
            | Self::Sandwich { cells, .. }
            | Self::Skyscraper { cells, .. }
            | Self::Contains { cells, .. }
            | Self::Automaton { cells, .. }
            | Self::Either { cells, .. } => cells.clone(),
        }
    }
}
