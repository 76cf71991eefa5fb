//! The candidates of a position, by square and by digit.

use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE};
use std::ops::Index;

pub(super) const ODD: DigitSet = DigitSet::from_bits(0x5555);

/// The position cannot be completed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Broken;

/// Candidates that leave a square.
pub(super) type Removal = (Cell, DigitSet);

/// What is known so far. Index it with a square for that square's candidates.
#[derive(Debug, Clone)]
pub(super) struct Board {
    candidates: Candidates,
    places: [CellSet; MAX_SIZE],
    open: CellSet,
}

impl Board {
    /// The digits of `grid`, and every candidate in its blanks.
    pub(super) fn new(grid: &Grid) -> Self {
        let open: CellSet = grid.cells().filter(|&cell| grid[cell].is_none()).collect();
        let mut places = [CellSet::EMPTY; MAX_SIZE];
        places[..grid.size()].fill(open);
        grid.filled().for_each(|(cell, digit)| places[digit.index()].insert(cell));
        Self { candidates: grid.candidates(), places, open }
    }

    pub(super) fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The squares that have `digit` as a candidate, solved ones included.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The squares with more than one candidate.
    #[inline]
    pub(super) fn open(&self) -> CellSet {
        self.open
    }

    /// Every candidate of these squares.
    #[inline]
    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self[cell])
    }

    /// The total of the solved squares among these.
    pub(super) fn solved_total(&self, cells: CellSet) -> i32 {
        (cells - self.open).iter().filter_map(|cell| self[cell].lowest()).map(value).sum()
    }

    /// The open terms of a sum, and what they total once the solved ones are counted.
    pub(super) fn substitute(
        &self,
        terms: &[(Cell, i32)],
        mut total: i32,
    ) -> (Vec<(Cell, i32)>, i32) {
        let mut open = terms.to_vec();
        for (cell, weight) in open.extract_if(.., |term| !self.open.contains(term.0)) {
            total -= weight * self[cell].lowest().map_or(0, value);
        }
        (open, total)
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Cell, digits: DigitSet) {
        digits.iter().for_each(|digit| self.places[digit.index()].remove(cell));
        self.candidates[cell] -= digits;
        if !has_several(self[cell]) {
            self.open.remove(cell);
        }
    }

    /// Makes the removals, and leaves in the list only those that changed something.
    pub(super) fn apply(&mut self, removals: &mut Vec<Removal>) -> Result<(), Broken> {
        let mut possible = true;
        removals.retain_mut(|(cell, digits)| {
            *digits &= self[*cell];
            self.remove(*cell, *digits);
            possible &= !self[*cell].is_empty();
            !digits.is_empty()
        });
        require(possible)
    }

    /// Puts candidates back.
    pub(super) fn restore(&mut self, cell: Cell, digits: DigitSet) {
        digits.iter().for_each(|digit| self.places[digit.index()].insert(cell));
        self.candidates[cell] |= digits;
        if has_several(self[cell]) {
            self.open.insert(cell);
        }
    }
}

impl Index<Cell> for Board {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.candidates[cell]
    }
}

/// Fails unless the position is still `possible`.
#[inline]
pub(super) fn require(possible: bool) -> Result<(), Broken> {
    if possible { Ok(()) } else { Err(Broken) }
}

/// The digits that the removals take from one square.
pub(super) fn taken_from(cell: Cell, removals: &[Removal]) -> DigitSet {
    let own = removals.iter().filter(|removal| removal.0 == cell);
    own.fold(DigitSet::EMPTY, |all, removal| all | removal.1)
}

/// Whether the removals include all of `wanted`.
pub(super) fn covers(removals: &[Removal], (cell, wanted): Removal) -> bool {
    wanted.is_subset(taken_from(cell, removals))
}

#[inline]
pub(super) fn has_several(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) != 0
}

/// A digit as a signed number, for sums with differences in them.
#[inline]
pub(super) fn value(digit: Digit) -> i32 {
    digit.value() as i32
}

/// Whether the set has at most `limit` squares: quicker than counting them all.
#[inline]
pub(super) fn at_most(cells: CellSet, limit: usize) -> bool {
    cells.iter().nth(limit).is_none()
}

/// Whether the digits are consecutive.
pub(super) fn is_run(digits: DigitSet) -> bool {
    let shifted = u32::from(digits.bits()) >> digits.bits().trailing_zeros();
    shifted & (shifted + 1) == 0
}
