//! The whole state of a search: the candidates of every square.

use super::lanes::{Lanes, Row};
use crate::grid::{Candidates, Cell, CellSet, DigitSet, Grid};
use std::ops::{Index, IndexMut};

/// The candidates admit no solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Contradiction;

/// Fails unless `possible`.
#[inline(always)]
pub(super) fn require(possible: bool) -> Result<(), Contradiction> {
    if possible { Ok(()) } else { Err(Contradiction) }
}

/// Whether a set of digits holds more than one.
#[inline(always)]
pub(super) fn is_open(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) != 0
}

/// The bits of a [`DigitSet`] for each square, and none outside the grid. A row fills one vector.
///
/// Methods with a `ROWS` parameter look at only so many rows.
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Board([u16; 256]);

impl Board {
    pub(super) const EMPTY: Self = Self([0; 256]);

    /// Every digit in every square.
    pub(super) fn open(size: usize) -> Self {
        let mut board = Self::EMPTY;
        let mut row = [0; 16];
        row[..size].fill(DigitSet::up_to(size).bits());
        board.rows_mut()[..size].fill(row);
        board
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> &[Row] {
        self.0.as_chunks().0
    }

    #[inline(always)]
    pub(super) fn rows_mut(&mut self) -> &mut [Row] {
        self.0.as_chunks_mut().0
    }

    #[inline(always)]
    pub(super) fn row<V: Lanes>(&self, row: usize) -> V {
        V::load(&self.rows()[row])
    }

    #[inline(always)]
    pub(super) fn set_row<V: Lanes>(&mut self, row: usize, digits: V) {
        self.rows_mut()[row] = digits.store();
    }

    /// Keeps only these digits in a square, and fails if none is left.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: Cell, digits: u16) -> Result<(), Contradiction> {
        self[cell] &= digits;
        require(self[cell] != 0)
    }

    /// Takes digits out of a set of squares.
    #[inline(always)]
    pub(super) fn strike<V: Lanes, const ROWS: usize>(&mut self, digits: u16, cells: &CellSet) {
        for row in 0..ROWS {
            let struck = V::splat(digits).only_in(cells.row_bits(row));
            self.set_row(row, self.row::<V>(row).without(struck));
        }
    }

    /// Keeps only these candidates.
    pub(super) fn narrow(&mut self, candidates: &Candidates) {
        for (slot, digits) in self.0.iter_mut().enumerate() {
            *digits &= candidates[Cell::from_slot(slot)].bits();
        }
    }

    /// Keeps only the candidates of `other`, and returns whether all its squares keep one.
    pub(super) fn narrow_to(&mut self, other: &Self) -> bool {
        self.0.iter_mut().zip(&other.0).for_each(|(digits, kept)| *digits &= kept);
        !self.has_emptied(other)
    }

    /// Whether a square that had candidates `before` has none.
    pub(super) fn has_emptied(&self, before: &Self) -> bool {
        let emptied = |(&now, &then): (&u16, &u16)| (now == 0) & (then != 0);
        self.0.iter().zip(&before.0).map(emptied).fold(false, |any, this| any | this)
    }

    /// The lowest candidate of each square.
    pub(super) fn to_grid(&self, size: usize) -> Grid {
        let mut grid = Grid::empty(size);
        grid.cells().for_each(|cell| grid[cell] = DigitSet::from_bits(self[cell]).lowest());
        grid
    }
}

impl Index<Cell> for Board {
    type Output = u16;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &u16 {
        &self.0[cell.slot()]
    }
}

impl IndexMut<Cell> for Board {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut u16 {
        &mut self.0[cell.slot()]
    }
}
