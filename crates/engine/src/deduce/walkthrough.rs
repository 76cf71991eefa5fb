//! A solver and a narrator in step: what explanations, hints and grades are all made from.

use super::board::Board;
use super::model::Model;
use super::narrator::Narrator;
use super::reason::Move;
use super::step::Step;
use super::{Grade, Solver};
use crate::grid::{Cell, DigitSet};
use crate::{Budget, GaveUp, Puzzle};

/// The most eliminations told after the last digit. Telling them is outside the budget, which may
/// be what ran out.
const MOST_LEFT_OVER: usize = 150;

pub(super) struct Walkthrough<'a> {
    pub(super) solver: Solver,
    pub(super) narrator: Narrator<'a>,
    model: &'a Model,
    /// The solver's board as far as its moves have been read.
    read: Board,
    moves_read: usize,
}

impl<'a> Walkthrough<'a> {
    /// Follows a solver that has not yet run. `model` is that solver's.
    pub(super) fn new(mut solver: Solver, model: &'a Model) -> Self {
        solver.run.trace = Some(Vec::new());
        let read = solver.run.board.clone();
        let narrator = Narrator::new(model, read.clone(), model.cells - read.open());
        Self { solver, narrator, model, read, moves_read: 0 }
    }

    /// Runs a toolkit until it stalls, telling each digit as it falls.
    pub(super) fn run(&mut self, grade: Grade, budget: &mut Budget) -> Result<(), GaveUp> {
        while self.advance(grade, budget)? {}
        Ok(())
    }

    /// Makes one pass, tells the digits that it finds, and says whether to go on.
    pub(super) fn advance(&mut self, grade: Grade, budget: &mut Budget) -> Result<bool, GaveUp> {
        self.narrator.tell_easy_digits(budget)?;
        let progress = self.solver.advance(grade, budget)?;
        let moves = self.solver.run.trace.as_deref().unwrap_or_default();
        while let Some(step) = moves.get(self.moves_read) {
            self.moves_read += 1;
            for solved in newly_solved(&mut self.read, step) {
                self.narrator.reach(solved, &moves[..self.moves_read], budget)?;
            }
        }
        if self.solver.is_broken() {
            self.narrator.refute(moves, budget)?;
        }
        Ok(progress && !self.narrator.is_broken())
    }

    /// Tells the eliminations that led to no digit, for a solve that ends unfinished.
    pub(super) fn tell_the_rest(&mut self) {
        let moves = self.solver.run.trace.as_deref().unwrap_or_default();
        let limit = self.narrator.told.len() + MOST_LEFT_OVER;
        for step in moves {
            if self.narrator.told.len() < limit {
                self.narrator.tell(step);
            }
        }
        self.narrator.tell_singles();
    }

    pub(super) fn steps(&self, puzzle: &Puzzle) -> Vec<Step> {
        self.narrator.told.iter().map(|told| told.render(puzzle, self.model)).collect()
    }
}

/// Applies a move, and gives the squares that it leaves with one candidate.
fn newly_solved(board: &mut Board, step: &Move) -> Vec<(Cell, DigitSet)> {
    let open = board.open();
    step.removals.iter().for_each(|&(cell, digits)| board.remove(cell, digits));
    let solved = (open - board.open()).iter().map(|cell| (cell, board[cell]));
    solved.filter(|(_, digit)| !digit.is_empty()).collect()
}
