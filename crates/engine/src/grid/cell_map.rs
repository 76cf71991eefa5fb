//! A value for every square.

use super::{Cell, DigitSet};
use std::ops::{Index, IndexMut};

/// A value for every square of a grid of any size.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct CellMap<T>([T; 256]);

/// The digits that each square may still take.
pub(crate) type Candidates = CellMap<DigitSet>;

impl<T: Copy> CellMap<T> {
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; 256])
    }

    /// The values row by row, in a form that the compiler can vectorise loops over.
    #[inline]
    pub(crate) fn rows(&self) -> &[[T; 16]] {
        self.0.as_chunks().0
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.slot()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.slot()]
    }
}
