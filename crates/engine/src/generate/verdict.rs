//! How a draft compares with the grade that was asked for.

use crate::grid::CellSet;

/// How a draft compares with the grade that was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The grade's toolkit fills it, and the one below stalls.
    OnGrade,
    /// It falls to a lower toolkit, or without the technique or a rule that was asked for.
    TooEasy,
    /// The grade's toolkit does not fill it.
    TooHard(Stall),
}

/// Where deduction stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Stall {
    /// The squares at which a change is likeliest to help.
    pub(super) focus: CellSet,
    /// The candidates left beyond one a square.
    pub(super) excess: usize,
    /// Whether a second solution was found, and the slower toolkits therefore spared.
    pub(super) is_ambiguous: bool,
}
