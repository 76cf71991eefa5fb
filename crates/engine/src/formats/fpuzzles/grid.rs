//! Writes the squares of an f-puzzles puzzle: givens, regions and given pencil marks.

use crate::grid::{Cell, CellMap, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, OneOf};
use serde_json::{Map, Value};

/// The rows, unless some square's `one-of` clues leave it no digit: no marks would mean any.
pub(super) fn grid(puzzle: &Puzzle) -> Option<Value> {
    let geometry = puzzle.geometry();
    let (allowed, is_jigsaw) = (allowed_digits(puzzle), geometry.region_map().is_some());
    let square = |cell: Cell| {
        let mut square = Map::new();
        if let Some(digit) = puzzle.givens()[cell] {
            square.insert("value".into(), digit.value().into());
            square.insert("given".into(), true.into());
        }
        if is_jigsaw {
            square.insert("region".into(), geometry.region_of(cell).into());
        }
        if let Some(digits) = allowed[cell] {
            let marks: Value = digits.iter().map(Digit::value).collect();
            // Solvers read the first of these, and SudokuPad shows the second.
            square.insert("givenPencilMarks".into(), marks.clone());
            square.insert("centerPencilMarks".into(), marks);
        }
        square
    };
    let row = |row| geometry.row(row).iter().map(square).collect::<Value>();
    let is_writable = geometry.cells().all(|cell| allowed[cell] != Some(DigitSet::EMPTY));
    is_writable.then(|| (0..puzzle.size()).map(row).collect())
}

fn allowed_digits(puzzle: &Puzzle) -> CellMap<Option<DigitSet>> {
    let mut allowed: CellMap<Option<DigitSet>> = CellMap::filled(None);
    for clue in puzzle.constraints() {
        if let Constraint::OneOf(OneOf { cells, digits }) = clue {
            let digits: DigitSet = digits.iter().copied().collect();
            for &cell in cells {
                allowed[cell] = Some(allowed[cell].unwrap_or(digits) & digits);
            }
        }
    }
    allowed
}
