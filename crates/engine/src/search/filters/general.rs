//! The rarer primitives, left to their own filters.

use crate::grid::{Cell, DigitSet, MAX_SIZE};
use crate::primitives::Primitive;
use crate::search::board::{Board, Contradiction, require};

#[derive(Debug, Clone)]
pub(in crate::search) struct General {
    primitive: Primitive,
    cells: Vec<Cell>,
    size: usize,
    steps: u64,
}

impl General {
    pub(in crate::search) fn new(primitive: Primitive, size: usize) -> Self {
        let cells = primitive.cells();
        let steps = ((cells.len() + primitive.extra_effort()) * size) as u64;
        Self { cells, primitive, size, steps }
    }

    /// About how much work a call is.
    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    #[inline(never)]
    pub(super) fn apply(&self, board: &mut Board) -> Result<(), Contradiction> {
        let mut candidates = [DigitSet::EMPTY; MAX_SIZE * MAX_SIZE];
        let candidates = &mut candidates[..self.cells.len()];
        for (digits, &cell) in candidates.iter_mut().zip(&self.cells) {
            *digits = DigitSet::from_bits(board[cell]);
        }
        require(!candidates.contains(&DigitSet::EMPTY))?;
        require(self.primitive.filter_in_houses(self.size, candidates))?;
        self.cells
            .iter()
            .zip(candidates)
            .try_for_each(|(&cell, left)| board.keep(cell, left.bits()))
    }
}
