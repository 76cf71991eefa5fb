//! Houses: nonets and cages.

use super::combinations;
use crate::deduce::board::Board;
use crate::grid::{CellSet, DigitSet, House, MAX_SIZE};
use crate::primitives::keep_distinct;

/// Where a house or a total comes from.
#[derive(Debug, Clone, Copy)]
pub(in crate::deduce) enum Source {
    Grid(House),
    Clue(usize),
}

/// Squares in which no digit repeats: a nonet, which holds every digit, or a cage.
#[derive(Debug)]
pub(in crate::deduce) struct Unit {
    pub(in crate::deduce) cells: CellSet,
    pub(in crate::deduce) source: Source,
    pub(in crate::deduce) total: Option<u32>,
    pub(in crate::deduce) combinations: &'static [DigitSet],
}

impl Unit {
    pub(super) fn new(size: usize, cells: CellSet, source: Source, total: Option<u32>) -> Self {
        Self { cells, source, total, combinations: combinations::of(size, cells.len(), total) }
    }

    /// The combinations in which every square has a candidate, and every digit a place.
    pub(in crate::deduce) fn viable(
        &self,
        board: &Board,
    ) -> impl Iterator<Item = DigitSet> + use<> {
        viable(self.combinations, self.cells, board)
    }

    /// The viable combinations whose digits can be shared out among its squares.
    pub(in crate::deduce) fn fitting<'a>(
        &self,
        board: &'a Board,
    ) -> impl Iterator<Item = DigitSet> + use<'a> {
        fitting(self.combinations, self.cells, board)
    }

    /// The digits that it must hold.
    pub(in crate::deduce) fn required(&self, board: &Board) -> DigitSet {
        match self.combinations {
            [only] => *only,
            _ => self.viable(board).reduce(|all, set| all & set).unwrap_or_default(),
        }
    }

    /// The budget that one look at its combinations takes.
    pub(in crate::deduce) fn work(&self) -> u64 {
        self.combinations.len() as u64 / 128
    }
}

/// The sets in which each of the squares has a candidate, and each digit a place among them.
pub(in crate::deduce) fn viable(
    sets: &'static [DigitSet],
    cells: CellSet,
    board: &Board,
) -> impl Iterator<Item = DigitSet> + use<> {
    let mut candidates = [DigitSet::EMPTY; MAX_SIZE];
    let (mut count, mut available) = (0, DigitSet::EMPTY);
    for (slot, cell) in candidates.iter_mut().zip(cells) {
        *slot = board[cell];
        available |= *slot;
        count += 1;
    }
    sets.iter().copied().filter(move |set| {
        set.is_subset(available) && candidates[..count].iter().all(|&own| set.intersects(own))
    })
}

/// The viable sets whose digits can be shared out among the squares.
pub(in crate::deduce) fn fitting<'a>(
    sets: &'static [DigitSet],
    cells: CellSet,
    board: &'a Board,
) -> impl Iterator<Item = DigitSet> + use<'a> {
    viable(sets, cells, board).filter(move |&set| {
        let mut squares = [DigitSet::EMPTY; MAX_SIZE];
        squares.iter_mut().zip(cells).for_each(|(square, cell)| *square = board[cell] & set);
        let squares = &mut squares[..set.len()];
        squares.iter().all(|&square| square == set) || keep_distinct(squares)
    })
}
