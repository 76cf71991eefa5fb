//! The guesses that lead to a position, and what was known before each.

use super::board::Board;
use super::guess::Guess;
use super::lanes::Row;
use crate::grid::CellSet;

/// Where a guess has been refuted it is simply missing from the boards after it. So the board
/// saved before a guess holds every solution not yet found that obeys the guesses before it.
#[derive(Debug, Clone)]
pub(super) struct Path {
    /// Each with the squares that were open before it.
    guesses: Vec<(Guess, CellSet)>,
    /// The rows of the board before each guess.
    saved: Vec<Row>,
    rows: usize,
}

impl Path {
    /// With room for `depth` guesses.
    pub(super) fn new(rows: usize, depth: usize) -> Self {
        Self { guesses: Vec::with_capacity(depth), saved: Vec::with_capacity(depth * rows), rows }
    }

    pub(super) fn clear(&mut self) {
        self.guesses.clear();
        self.saved.clear();
    }

    pub(super) fn push(&mut self, guess: Guess, open: CellSet, board: &Board) {
        self.guesses.push((guess, open));
        self.saved.extend_from_slice(&board.rows()[..self.rows]);
    }

    /// Takes back the last guess, and puts back the board that it was made on.
    pub(super) fn pop(&mut self, board: &mut Board) -> Option<(Guess, CellSet)> {
        let last = self.guesses.pop()?;
        let start = self.saved.len() - self.rows;
        board.rows_mut()[..self.rows].copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        Some(last)
    }

    /// The board before the first guess, if there is a guess.
    pub(super) fn top(&self) -> Option<Board> {
        let mut top = Board::EMPTY;
        top.rows_mut()[..self.rows].copy_from_slice(self.saved.get(..self.rows)?);
        Some(top)
    }

    /// Makes the first guess a fact. Returns a path of that guess alone.
    pub(super) fn split_off_first(&mut self) -> Option<Self> {
        let mut first = Self::new(self.rows, self.guesses.capacity());
        first.guesses.push(*self.guesses.first()?);
        first.saved.extend(self.saved.drain(..self.rows));
        self.guesses.remove(0);
        Some(first)
    }

    /// Goes back to the top from `board`, and returns what must be remembered, if anything.
    pub(super) fn abandon(&mut self, board: &mut Board) -> Option<Explored> {
        let guesses: Vec<Guess> = self.guesses.iter().map(|step| step.0).collect();
        let after = [self.saved.get(self.rows..)?, &board.rows()[..self.rows]].concat();
        while self.pop(board).is_some() {}
        Some(Explored { guesses, after, rows: self.rows })
    }
}

/// A path that was left for a fresh start. It keeps the search out of the part already done.
#[derive(Debug, Clone)]
pub(super) struct Explored {
    guesses: Vec<Guess>,
    /// For each guess, the rows of all that is left to search where it and those before it hold.
    after: Vec<Row>,
    rows: usize,
}

impl Explored {
    /// Returns whether it removed any candidate.
    pub(super) fn narrow(&self, board: &mut Board) -> bool {
        let held = self.guesses.iter().take_while(|guess| board[guess.cell] == guess.digit).count();
        if held == 0 {
            return false;
        }
        let left = self.after[(held - 1) * self.rows..held * self.rows].as_flattened();
        let mut removed = 0;
        for (digits, left) in board.rows_mut().as_flattened_mut().iter_mut().zip(left) {
            removed |= *digits & !left;
            *digits &= left;
        }
        removed != 0
    }
}
