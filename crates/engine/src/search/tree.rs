//! Depth-first search, which can be paused, resumed and split.

use super::board::{Board, is_open};
use super::derived;
use super::lanes::{self, Job, Lanes, Row};
use super::model::Model;
use super::propagate::{Culprit, propagate, unsettle};
use crate::budget::{Budget, GaveUp};
use crate::grid::{Candidates, Cell, CellMap, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::random::Random;

/// The steps of propagation in one unit of a budget.
const STEPS_A_UNIT: u64 = 64;

/// A square holds one of these digits.
#[derive(Debug, Clone, Copy)]
struct Guess {
    cell: Cell,
    digits: u16,
}

#[derive(Debug, Clone)]
pub(super) struct Tree {
    model: Model,
    referee: Option<Puzzle>,
    board: Board,
    settled: Board,
    guesses: Vec<Guess>,
    /// The rows of the board before each guess.
    saved: Vec<Row>,
    finished: bool,
    blame: CellMap<f32>,
    bump: f32,
    steps: u64,
}

impl Tree {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut tree =
            Self::of_model(Model::new(puzzle.geometry(), puzzle.givens(), puzzle.lower()));
        if tree
            .model
            .filters
            .iter()
            .any(|filter| matches!(filter, super::filters::Filter::General(_)))
        {
            tree.referee = Some(puzzle.clone());
        }
        tree
    }

    pub(super) fn of_model(mut model: Model) -> Self {
        derived::add_sums(&mut model);
        let depth = model.size * model.size;
        Self {
            referee: None,
            board: Board::EMPTY,
            settled: Board::EMPTY,
            guesses: Vec::with_capacity(depth),
            saved: Vec::with_capacity(depth * model.rows()),
            finished: false,
            blame: CellMap::filled(1.0),
            bump: 1.0,
            steps: 8 * (32 + model.filters.len() as u64),
            model,
        }
    }

    /// Starts again from the top, within these candidates.
    pub(super) fn reset(&mut self, candidates: Option<&Candidates>) {
        self.board = self.model.start.clone();
        if let Some(candidates) = candidates {
            self.board.narrow(candidates);
        }
        unsettle(&mut self.settled);
        self.guesses.clear();
        self.saved.clear();
        let size = self.model.size;
        self.finished = self.board.rows()[..size].iter().any(|row| row[..size].contains(&0));
    }

    pub(super) fn grid(&self) -> Grid {
        self.settled.to_grid(self.model.size)
    }

    /// Searches on to the next solution.
    pub(super) fn next(
        &mut self,
        random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, GaveUp> {
        lanes::run(Descent { tree: self, random, budget }, false)
    }

    #[inline(always)]
    fn descend<V: Lanes, const ROWS: usize>(
        &mut self,
        mut random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, GaveUp> {
        while !self.finished {
            let units = self.steps / STEPS_A_UNIT;
            self.steps %= STEPS_A_UNIT;
            budget.spend(units)?;
            let (board, settled) = (&mut self.board, &mut self.settled);
            if let Err(culprit) = propagate::<V, ROWS>(&self.model, board, settled, &mut self.steps)
            {
                self.lay_blame(culprit);
                self.back_up::<ROWS>();
            } else if let Some(guess) = self.choose(random.as_deref_mut()) {
                self.saved.extend_from_slice(&self.board.rows()[..ROWS]);
                self.guesses.push(guess);
                self.board[guess.cell] &= guess.digits;
            } else {
                let solution = self.grid();
                self.back_up::<ROWS>();
                if self.referee.as_ref().is_none_or(|puzzle| puzzle.is_solved_by(&solution)) {
                    return Ok(Some(solution));
                }
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn back_up<const ROWS: usize>(&mut self) {
        let Some(guess) = self.guesses.pop() else {
            self.finished = true;
            return;
        };
        let start = self.saved.len() - ROWS;
        self.board.rows_mut()[..ROWS].copy_from_slice(&self.saved[start..]);
        self.settled.rows_mut()[..ROWS].copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        self.board[guess.cell] &= !guess.digits;
    }

    fn lay_blame(&mut self, culprit: Culprit) {
        if let Some(guess) = self.guesses.last() {
            self.blame[guess.cell] += self.bump;
        }
        if let Culprit::Filter(index) = culprit {
            let cells = self.model.scopes[index];
            let share = self.bump / cells.len() as f32;
            cells.iter().for_each(|cell| self.blame[cell] += share);
        }
    }

    #[inline(always)]
    fn choose(&self, random: Option<&mut Random>) -> Option<Guess> {
        let mut best = (0.0, None);
        for row in 0..self.model.size {
            for cell in (0..self.model.size).map(|column| Cell::new(row, column)) {
                let score = self.blame[cell] / self.board[cell].count_ones() as f32;
                if is_open(self.board[cell]) && score > best.0 {
                    best = (score, Some(cell));
                }
            }
        }
        let cell = best.1?;
        let digits = DigitSet::from_bits(self.board[cell]);
        let digit = digits.iter().nth(random.map_or(0, |random| random.below(digits.len())))?;
        Some(Guess { cell, digits: DigitSet::single(digit).bits() })
    }
}

struct Descent<'a, 'b> {
    tree: &'a mut Tree,
    random: Option<&'a mut Random>,
    budget: &'a mut Budget<'b>,
}

impl Job for Descent<'_, '_> {
    type Output = Result<Option<Grid>, GaveUp>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        match self.tree.model.rows() {
            9 => self.tree.descend::<V, 9>(self.random, self.budget),
            _ => self.tree.descend::<V, 16>(self.random, self.budget),
        }
    }
}
