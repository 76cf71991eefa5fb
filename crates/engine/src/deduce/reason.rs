//! A step as data: the evidence, from which its effects can be worked out in any position.

use super::Technique;
use super::board::Board;
use super::model::Model;
use super::wording::{Telling, Words};
use crate::grid::{Cell, CellSet, DigitSet};
use std::rc::Rc;

/// The position cannot be completed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Broken;

/// Candidates that leave a square.
pub(super) type Removal = (Cell, DigitSet);

/// The evidence of one step.
///
/// It holds no conclusions. Deriving them again with some candidates put back shows which earlier
/// steps it really needs, so `derive` must be sound in every position, and must find no less when
/// there are fewer candidates.
pub(super) trait Reason {
    /// The squares whose candidates it reads.
    fn scope(&self, model: &Model) -> CellSet;

    /// Notes what follows from it.
    fn derive(&self, draft: &mut Draft) -> Result<(), Broken>;

    /// Says why, for the position and the effects that `telling` holds.
    fn tell(&self, telling: &mut Telling) -> Words;

    /// Whether one short clause states all its effects, however many squares they touch.
    fn sweeps(&self) -> bool {
        false
    }
}

/// A step that was taken.
#[derive(Clone)]
pub(super) struct Move {
    pub(super) technique: Technique,
    pub(super) reason: Rc<dyn Reason>,
    pub(super) removals: Vec<Removal>,
}

/// The effects of a reason, gathered before any is applied.
pub(super) struct Draft<'a> {
    pub(super) model: &'a Model,
    pub(super) board: &'a Board,
    /// Units of budget that deriving took.
    pub(super) work: u64,
    removals: &'a mut Vec<Removal>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(model: &'a Model, board: &'a Board, removals: &'a mut Vec<Removal>) -> Self {
        removals.clear();
        Self { model, board, work: 1, removals }
    }

    /// The square holds one of `digits`.
    #[inline]
    pub(super) fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let gone = self.board[cell] - digits;
        if !gone.is_empty() {
            self.removals.push((cell, gone));
        }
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

/// Fails unless the position is still `possible`.
#[inline]
pub(super) fn require(possible: bool) -> Result<(), Broken> {
    if possible { Ok(()) } else { Err(Broken) }
}

/// Whether the removals include all of `wanted`.
pub(super) fn covers(removals: &[Removal], (cell, wanted): Removal) -> bool {
    let own = removals.iter().filter(|removal| removal.0 == cell);
    own.fold(wanted, |left, removal| left - removal.1).is_empty()
}
