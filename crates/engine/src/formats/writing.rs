//! Writing a puzzle in a chosen format.

use super::{Format, WriteError};
use crate::puzzle::Puzzle;
use serde::Serialize;

/// A puzzle written out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Written {
    /// One line, with no line end.
    pub text: String,
    /// What the format left out.
    pub warnings: Vec<String>,
}

/// Writes `puzzle` in one of [`Format::WRITABLE`], unless that would change the puzzle.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<Written, WriteError> {
    let text = match format {
        Format::Json => serde_json::to_string(puzzle).map_err(|why| WriteError(why.to_string()))?,
        Format::Line if puzzle.constraints().is_empty() => puzzle.givens().to_string(),
        _ => return Err(WriteError(format!("a {} cannot carry this puzzle", format.name()))),
    };
    Ok(Written { text, warnings: Vec::new() })
}
