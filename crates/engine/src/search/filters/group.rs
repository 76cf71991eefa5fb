//! A short list of squares.

use super::Peers;
use crate::grid::{Cell, CellSet, DigitSet, MAX_SIZE};
use crate::search::board::Board;
use crate::search::lanes::Lanes;
use std::hint::select_unpredictable;
use std::ops::Deref;

/// Up to a houseful of squares.
#[derive(Debug, Clone, Copy)]
pub(in crate::search) struct Group {
    cells: [Cell; MAX_SIZE],
    len: u8,
}

impl FromIterator<Cell> for Group {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut group = Self { cells: [Cell::new(0, 0); MAX_SIZE], len: 0 };
        for cell in cells {
            group.cells[usize::from(group.len)] = cell;
            group.len += 1;
        }
        group
    }
}

impl Deref for Group {
    type Target = [Cell];

    #[inline(always)]
    fn deref(&self) -> &[Cell] {
        &self.cells[..usize::from(self.len).min(MAX_SIZE)]
    }
}

/// Each of `digits` is somewhere in `cells`, so it leaves the squares that see all its places there.
#[inline(always)]
pub(super) fn point<V: Lanes, const ROWS: usize>(
    cells: &[Cell],
    digits: u16,
    board: &mut Board,
    peers: &Peers,
) {
    for digit in DigitSet::from_bits(digits) {
        let digit = DigitSet::single(digit).bits();
        let mut seeing_all = CellSet::FULL;
        for &cell in cells {
            seeing_all &=
                *select_unpredictable(board[cell] & digit != 0, &peers[cell], &CellSet::FULL);
        }
        board.strike::<V, ROWS>(digit, &seeing_all);
    }
}
