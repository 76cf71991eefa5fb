//! A short list of squares.

use crate::grid::{Cell, MAX_SIZE};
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
