//! Puzzles in JSON: ours, and those of other programs.

mod value;

use super::{Format, ReadError, Reading};
use crate::puzzle::Puzzle;

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let value = value::parse(text)?;
    let id = value.get("id").cloned();
    let puzzle = Puzzle::from_json(value).map_err(|error| ReadError::from(error).with_id(id))?;
    Ok(Reading::new(puzzle, Format::Json, Vec::new()))
}
