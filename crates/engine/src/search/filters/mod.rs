//! Filters: each takes candidates away from a few squares, and keeps no state.
//!
//! A filter never removes a digit that a solution of its condition uses, and it fails on squares
//! that are all filled unless they meet the condition. It need not finish its work in one call:
//! it is called again whenever one of its squares has changed.

mod combinations;
mod house;
mod linear;
mod pair;

pub(super) use combinations::Combinations;
pub(super) use house::House;
pub(super) use linear::Linear;
pub(super) use pair::Pair;

use super::board::{Board, Contradiction, require};
use super::lanes::Lanes;
use crate::grid::{Cell, CellMap, CellSet, DigitSet, MAX_SIZE};
use crate::primitives::Primitive;
use std::ops::Deref;

/// For each square, the squares that cannot hold the same digit.
pub(super) type Peers = CellMap<CellSet>;

/// Up to a houseful of squares.
#[derive(Debug, Clone, Copy)]
pub(super) struct Group {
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

impl Group {
    /// Each of `digits` is somewhere in the group, so it leaves the squares that see all its
    /// places there.
    #[inline(always)]
    fn point<V: Lanes, const ROWS: usize>(&self, digits: u16, board: &mut Board, peers: &Peers) {
        for digit in DigitSet::from_bits(digits) {
            let digit = DigitSet::single(digit).bits();
            let mut seeing_all = CellSet::FULL;
            for &cell in self.iter() {
                seeing_all &= *std::hint::select_unpredictable(
                    board[cell] & digit != 0,
                    &peers[cell],
                    &CellSet::FULL,
                );
            }
            board.strike::<V, ROWS>(digit, &seeing_all);
        }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Filter {
    Pair(Pair),
    Combinations(Combinations),
    Linear(Linear),
    House(House),
    General(General),
}

impl Filter {
    #[inline(always)]
    pub(super) fn apply<V: Lanes, const ROWS: usize>(
        &self,
        board: &mut Board,
        peers: &Peers,
    ) -> Result<(), Contradiction> {
        match self {
            Self::Pair(pair) => pair.apply::<V>(board),
            Self::Combinations(combinations) => combinations.apply::<V, ROWS>(board, peers),
            Self::Linear(linear) => linear.apply(board),
            Self::House(house) => house.apply(board),
            Self::General(general) => general.apply(board),
        }
    }
}

/// A rarer primitive, left to its own filter.
#[derive(Debug, Clone)]
pub(super) struct General {
    primitive: Primitive,
    cells: Vec<Cell>,
    size: usize,
}

impl General {
    pub(super) fn new(primitive: Primitive, size: usize) -> Self {
        Self { cells: primitive.cells(), primitive, size }
    }

    #[inline(never)]
    fn apply(&self, board: &mut Board) -> Result<(), Contradiction> {
        let mut candidates = [DigitSet::EMPTY; MAX_SIZE * MAX_SIZE];
        let candidates = &mut candidates[..self.cells.len()];
        for (digits, &cell) in candidates.iter_mut().zip(&self.cells) {
            *digits = DigitSet::from_bits(board[cell]);
        }
        require(!candidates.contains(&DigitSet::EMPTY))?;
        require(self.primitive.filter(self.size, candidates))?;
        self.cells
            .iter()
            .zip(candidates)
            .try_for_each(|(&cell, left)| board.keep(cell, left.bits()))
    }
}

/// Until a primitive has a filter of its own, solutions are checked only when complete.
trait Unfiltered {
    fn filter(&self, _size: usize, _candidates: &mut [DigitSet]) -> bool {
        true
    }
}

impl Unfiltered for Primitive {}
