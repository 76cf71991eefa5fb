//! What a player has written on a board.

use super::error::DeduceError;
use super::step::Notes;
use crate::{Grid, Puzzle};
use serde::Serialize;

/// A player's digits and notes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// The digits. A puzzle's givens need not be among them.
    pub grid: Grid,
    /// For some blank squares, every digit that the player thinks possible there.
    pub notes: Notes,
}

impl Position {
    /// These digits, and no notes.
    pub fn new(grid: Grid) -> Self {
        Self { grid, notes: Notes::new() }
    }

    /// The same digits, with these notes.
    #[must_use]
    pub fn with_notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// With the puzzle's givens in its blanks, and only the notes of squares that are still blank.
    pub(super) fn in_puzzle(&self, puzzle: &Puzzle) -> Result<Self, DeduceError> {
        let (Self { mut grid, mut notes }, geometry) = (self.clone(), puzzle.geometry());
        let fits = grid.size() == puzzle.size()
            && grid.highest() <= grid.size()
            && notes.iter().all(|(&cell, digits)| {
                geometry.contains(cell) && digits.is_subset(geometry.digits())
            });
        if !fits {
            return Err(DeduceError::WrongSize);
        }
        for (cell, digit) in puzzle.givens().filled() {
            grid[cell].get_or_insert(digit);
        }
        notes.retain(|&cell, digits| grid[cell].is_none() && !digits.is_empty());
        Ok(Self { grid, notes })
    }
}
