//! A puzzle as it was read, with what the reader has to say about it.

use super::Format;
use crate::puzzle::Puzzle;
use serde::Serialize;

/// A puzzle that was read.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The format that it came in.
    pub format: Format,
    /// Whatever may be a rule and was not read. Empty if the puzzle was read whole.
    pub warnings: Vec<String>,
}

impl Reading {
    pub(super) fn new(puzzle: Puzzle, format: Format, mut warnings: Vec<String>) -> Self {
        if puzzle.claimed_solution().is_some_and(|claim| !puzzle.is_solved_by(claim)) {
            warnings.push("the answer that came with the puzzle breaks its rules".into());
        }
        Self { puzzle, format, warnings }
    }
}

impl From<Puzzle> for Reading {
    /// The puzzle as if read from native JSON, with the warnings that it alone can show.
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, Format::Json, Vec::new())
    }
}
