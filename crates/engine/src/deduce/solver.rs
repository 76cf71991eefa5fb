//! Runs the table of techniques on a puzzle, one toolkit after another.

use super::board::Board;
use super::model::Model;
use super::scan::{Halt, Run};
use super::techniques::{TABLE, UNNESTED};
use super::{Grade, Technique};
use crate::grid::{Candidates, Cell, Digit, DigitSet};
use crate::{Budget, GaveUp, Puzzle};
use std::rc::Rc;

/// Deduction on one puzzle. A clone shares what was worked out from the clues.
#[derive(Clone)]
pub(crate) struct Solver {
    pub(super) model: Rc<Model>,
    pub(super) run: Run,
    broken: bool,
}

impl Solver {
    /// A solver for dealing and practice, which makes no supposition inside another.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let model = Rc::new(Model::new(puzzle));
        let run = Run::new(UNNESTED, Board::new(puzzle.givens()), model.cells);
        Self { model, run, broken: false }
    }

    pub(super) fn starting_from(model: Rc<Model>, board: Board) -> Self {
        let run = Run::new(TABLE, board, model.cells);
        Self { model, run, broken: false }
    }

    /// Adds a given, before a run or between two.
    pub(crate) fn give(&mut self, cell: Cell, digit: Digit) {
        self.run.narrow(cell, DigitSet::single(digit));
        self.broken |= self.run.board[cell].is_empty();
    }

    /// Runs the grade's toolkit until it stalls, and says whether it filled the board. It may be
    /// called again with a higher grade. A puzzle with no solution is never filled.
    pub(crate) fn run(&mut self, grade: Grade, budget: &mut Budget) -> Result<bool, GaveUp> {
        while self.advance(grade, budget)? {}
        Ok(self.is_filled())
    }

    /// Applies the easiest technique that does anything, and says whether there was one.
    pub(super) fn advance(&mut self, grade: Grade, budget: &mut Budget) -> Result<bool, GaveUp> {
        if self.broken {
            return Ok(false);
        }
        let allowed = |technique: Technique| technique.grade() <= grade;
        match self.run.advance(&self.model, allowed, budget) {
            Ok(progress) => Ok(progress),
            Err(Halt::GaveUp) => Err(GaveUp),
            Err(Halt::Broken) => {
                self.broken = true;
                Ok(false)
            }
        }
    }

    /// Whether it has found that the puzzle has no solution.
    pub(super) fn is_broken(&self) -> bool {
        self.broken
    }

    pub(super) fn is_filled(&self) -> bool {
        !self.broken && self.run.board.open().is_empty()
    }

    pub(crate) fn candidates(&self) -> &Candidates {
        self.run.board.candidates()
    }

    /// The candidates left beyond one a square.
    pub(crate) fn surplus(&self) -> u32 {
        let board = &self.run.board;
        board.open().iter().map(|cell| board[cell].len() as u32 - 1).sum()
    }

    /// How many steps the technique has taken.
    pub(crate) fn used(&self, technique: Technique) -> u32 {
        self.run.used[technique as usize]
    }
}
