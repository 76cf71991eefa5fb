//! A step as data: the evidence, from which its effects can be worked out in any position.

use super::Technique;
use super::board::{Board, Broken, Removal};
use super::cluster::Cluster;
use super::model::Model;
use super::wording::Telling;
use crate::grid::{Cell, CellSet, DigitSet};
use std::rc::Rc;

/// The evidence of one step.
///
/// It holds no conclusions. Deriving them again with some candidates put back shows which
/// premises it really needs, so `derive` must be sound in every position, and must find no less
/// when there are fewer candidates.
pub(super) trait Reason {
    /// The squares whose candidates it reads.
    fn scope(&self, model: &Model) -> CellSet;

    /// Notes what follows from it.
    fn derive(&self, draft: &mut Draft) -> Result<(), Broken>;

    /// Says why, from the premises that `telling` holds.
    fn tell(&self, telling: &mut Telling);

    /// Whether one short clause states all its effects, however many squares they touch.
    fn sweeps(&self) -> bool {
        false
    }

    /// What it asks of a reader beyond its technique's effort, such as a larger region to add up.
    fn burden(&self, _: &Board) -> u32 {
        0
    }

    /// How many combinations its sentence lists. The premises must leave no more than the reader
    /// has, or the sentence would list one that the reader can see is out.
    fn listed(&self, _: &Model, _: &Board) -> usize {
        0
    }

    /// The digit that it supposes and the steps that follow, if it is a contradiction.
    fn supposition(&self) -> Option<&Supposition> {
        None
    }
}

/// A step that was taken.
#[derive(Clone)]
pub(super) struct Move {
    pub(super) technique: Technique,
    pub(super) reason: Rc<dyn Reason>,
    pub(super) removals: Vec<Removal>,
}

/// A digit in a square, and the moves that lead from it to a dead end.
#[derive(Clone)]
pub(super) struct Supposition {
    pub(super) cell: Cell,
    pub(super) digit: DigitSet,
    pub(super) chain: Vec<Move>,
}

/// The effects of a reason, gathered before any is applied.
pub(super) struct Draft<'a> {
    pub(super) model: &'a Model,
    pub(super) board: &'a Board,
    /// Units of budget that deriving took.
    pub(super) work: u64,
    /// A reader drops a combination whose digits cannot be shared out among the cage's squares.
    /// The Easy toolkit, by which grades are defined, does not look that closely.
    pub(super) is_for_reader: bool,
    removals: &'a mut Vec<Removal>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(model: &'a Model, board: &'a Board, removals: &'a mut Vec<Removal>) -> Self {
        removals.clear();
        Self { model, board, work: 1, is_for_reader: false, removals }
    }

    /// The square holds one of `digits`.
    #[inline]
    pub(super) fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let gone = self.board[cell] - digits;
        if !gone.is_empty() {
            self.removals.push((cell, gone));
        }
    }

    /// Takes over the outcome of settling or sifting a cluster.
    pub(super) fn adopt(
        &mut self,
        mut cluster: Cluster,
        outcome: Result<(), Broken>,
    ) -> Result<(), Broken> {
        self.work += cluster.take_work();
        outcome?;
        cluster.candidates().for_each(|(cell, digits)| self.keep(cell, digits));
        Ok(())
    }

    /// None of the squares holds any of `digits`.
    #[inline]
    pub(super) fn remove(&mut self, cells: CellSet, digits: DigitSet) {
        let holders =
            digits.iter().fold(CellSet::EMPTY, |all, digit| all | self.board.places(digit));
        for cell in cells & holders {
            self.removals.push((cell, self.board[cell] & digits));
        }
    }
}

/// Derives reasons again, as a reader would, in positions other than those they were found in.
pub(super) struct Rederiver<'a> {
    pub(super) model: &'a Model,
    /// What the last reason removes; nothing if it found the position impossible.
    pub(super) removals: Vec<Removal>,
    /// Units of budget not yet charged for.
    pub(super) work: u64,
}

impl<'a> Rederiver<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        Self { model, removals: Vec::new(), work: 0 }
    }

    pub(super) fn derive(&mut self, reason: &dyn Reason, board: &Board) -> Result<(), Broken> {
        let mut draft = Draft::new(self.model, board, &mut self.removals);
        draft.is_for_reader = true;
        let outcome = reason.derive(&mut draft);
        self.work += draft.work;
        outcome.inspect_err(|_| self.removals.clear())
    }

    /// Derives a reason and makes its removals.
    pub(super) fn apply(&mut self, reason: &dyn Reason, board: &mut Board) -> Result<(), Broken> {
        self.derive(reason, board)?;
        board.apply(&mut self.removals)
    }

    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }
}
