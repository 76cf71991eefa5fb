//! Runs the table of techniques: the easiest first, and from the top again after any progress.

use super::board::{Board, has_several};
use super::model::Model;
use super::reason::{Broken, Draft, Move, Reason, Removal};
use super::techniques::{Suppositions, TABLE};
use super::{Grade, Technique};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use crate::{Budget, GaveUp, Puzzle};
use std::mem;
use std::rc::Rc;

/// Why a run cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    Broken,
    GaveUp,
}

impl From<Broken> for Halt {
    fn from(_: Broken) -> Self {
        Self::Broken
    }
}

impl From<GaveUp> for Halt {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// Deduction on one puzzle. A clone shares what was worked out from the clues.
#[derive(Clone)]
pub(crate) struct Solver {
    pub(super) model: Rc<Model>,
    pub(super) run: Run,
    broken: bool,
}

impl Solver {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::starting_from(puzzle, puzzle.givens())
    }

    pub(super) fn starting_from(puzzle: &Puzzle, grid: &Grid) -> Self {
        let model = Rc::new(Model::new(puzzle));
        let run = Run::new(Board::new(grid), model.cells);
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

/// A position, and what each row of the table has yet to look at.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) board: Board,
    /// For each row, changed squares that it has not seen. A row hands them on to the next.
    unseen: [CellSet; TABLE.len() + 1],
    used: [u32; Technique::ALL.len()],
    /// The steps taken, if they are wanted.
    pub(super) trace: Option<Vec<Move>>,
    /// Whether to take only steps that solve a square.
    pub(super) only_solving: bool,
    suppositions: Suppositions,
    removals: Vec<Removal>,
}

impl Run {
    /// A run in which no technique has anything to find except around the `changed` squares.
    pub(super) fn new(board: Board, changed: CellSet) -> Self {
        let mut unseen = [CellSet::EMPTY; TABLE.len() + 1];
        unseen[0] = changed;
        Self {
            board,
            unseen,
            used: [0; _],
            trace: None,
            only_solving: false,
            suppositions: Suppositions::default(),
            removals: Vec::new(),
        }
    }

    /// Keeps only these digits in the square, with no step to say why.
    pub(super) fn narrow(&mut self, cell: Cell, digits: DigitSet) {
        self.board.remove(cell, self.board[cell] - digits);
        self.unseen[0].insert(cell);
    }

    /// Makes one pass with the first allowed technique that finds anything.
    pub(super) fn advance(
        &mut self,
        model: &Model,
        allowed: impl Fn(Technique) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        let mut changed = CellSet::EMPTY;
        for (row, &(technique, find)) in TABLE.iter().enumerate() {
            self.unseen[row] |= changed;
            if !allowed(technique) || self.unseen[row].is_empty() {
                changed = self.unseen[row];
                continue;
            }
            changed = mem::take(&mut self.unseen[row]);
            let mut scan =
                Scan { model, changed, technique, run: self, budget, narrowed: CellSet::EMPTY };
            let outcome = find(&mut scan);
            let found = scan.has_found();
            if found || outcome.is_err() {
                self.unseen[row + 1] |= changed;
                if outcome.is_err() {
                    self.unseen[row] |= changed;
                }
                return outcome.map(|()| true);
            }
        }
        Ok(false)
    }
}

/// One pass of one technique over the board.
pub(super) struct Scan<'a, 'b> {
    pub(super) model: &'a Model,
    /// The squares that have changed since its last pass.
    pub(super) changed: CellSet,
    pub(super) budget: &'a mut Budget<'b>,
    technique: Technique,
    run: &'a mut Run,
    /// The squares that this pass has changed.
    narrowed: CellSet,
}

impl Scan<'_, '_> {
    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.run.board
    }

    /// Whether any of the squares has changed since the last pass.
    #[inline]
    pub(super) fn touches(&self, cells: CellSet) -> bool {
        self.changed.intersects(cells)
    }

    /// Whether the step would do anything.
    pub(super) fn would_help(&mut self, reason: &impl Reason) -> Result<bool, GaveUp> {
        let mut draft = Draft::new(self.model, &self.run.board, &mut self.run.removals);
        let broken = reason.derive(&mut draft).is_err();
        self.budget.spend(draft.work)?;
        Ok(broken || !self.run.removals.is_empty())
    }

    pub(super) fn suppositions(&mut self) -> &mut Suppositions {
        &mut self.run.suppositions
    }

    /// Whether this pass has taken a step.
    pub(super) fn has_found(&self) -> bool {
        !self.narrowed.is_empty()
    }

    /// Takes the step, if it does anything, and says whether it did.
    pub(super) fn apply(&mut self, reason: impl Reason + 'static) -> Result<bool, Halt> {
        // What this pass has changed goes to the easier techniques first, and comes round again.
        let waits = (Grade::Medium..=Grade::Master).contains(&self.technique.grade());
        if waits && self.has_found() && reason.scope(self.model).intersects(self.narrowed) {
            return Ok(false);
        }
        let Run { board, removals, unseen, used, trace, only_solving, .. } = &mut *self.run;
        let mut draft = Draft::new(self.model, board, removals);
        let derived = reason.derive(&mut draft);
        self.budget.spend(draft.work)?;
        let counts = |&(cell, gone): &Removal| !*only_solving || !has_several(board[cell] - gone);
        if derived.is_err() {
            removals.clear();
        } else if !removals.iter().any(counts) {
            return Ok(false);
        }
        let outcome = derived.and(board.apply(removals));
        let changed: CellSet = removals.iter().map(|&(cell, _)| cell).collect();
        unseen[0] |= changed;
        self.narrowed |= changed;
        used[self.technique as usize] += 1;
        if let Some(trace) = trace {
            let (reason, removals) = (Rc::new(reason), removals.clone());
            trace.push(Move { technique: self.technique, reason, removals });
        }
        outcome?;
        Ok(true)
    }
}
