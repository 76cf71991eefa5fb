//! A step as a player reads it.

use super::{Grade, Technique};
use crate::grid::{Cell, CellSet, Digit};
use serde::Serialize;

/// One deduction, with its reasoning and what to highlight.
///
/// To follow the candidates, start with all of them, take out what each step has `removed`, and
/// take each `placed` digit out of the squares that it sees.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The kind of step.
    pub technique: Technique,
    /// The technique's name.
    pub name: &'static str,
    /// The technique's toolkit.
    pub grade: Grade,
    /// Where to look, without giving the step away.
    pub look: String,
    /// The reasoning.
    pub text: String,
    /// The squares that it solves.
    pub placed: Vec<Candidate>,
    /// The candidates that it takes from other squares.
    pub removed: Vec<Candidate>,
    /// The squares that it reasons about.
    pub cells: CellSet,
    /// The rows, columns and regions that it reasons about.
    pub houses: Vec<NamedHouse>,
    /// The clues that it uses, by place among the puzzle's constraints.
    pub clues: Vec<usize>,
    /// For a step that adds up, the arithmetic in brief, such as "90 − 83 = 7".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<String>,
    /// For a contradiction, the steps that would follow from the assumption. They are not true.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Step>,
}

/// A digit in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Candidate {
    /// The square.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// A row, column or other house that holds every digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NamedHouse {
    /// What a sentence calls it, such as "row 3".
    pub name: String,
    /// Its squares.
    pub cells: CellSet,
}
