//! What rules lower to. Search and deduction work on these, and know no rules.

mod relation;

pub(crate) use relation::Relation;

use crate::grid::{Cell, Digit, DigitSet};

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
}

impl Primitive {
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
            | Self::Contains { cells, .. } => cells.clone(),
        }
    }
}
