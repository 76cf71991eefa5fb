//! Which pairs of digits two squares may hold.

use crate::grid::{Digit, DigitSet, MAX_SIZE};

/// For each digit in a first square, the digits that a second square may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Relation([DigitSet; MAX_SIZE]);

impl Relation {
    /// The pairs of digits up to `size` for which `allows(first, second)` holds.
    pub(crate) fn new(size: usize, allows: impl Fn(u32, u32) -> bool) -> Self {
        let digits = DigitSet::up_to(size);
        let mut partners = [DigitSet::EMPTY; MAX_SIZE];
        for first in digits {
            partners[first.index()] =
                digits.iter().filter(|second| allows(first.value(), second.value())).collect();
        }
        Self(partners)
    }

    /// Both squares hold one digit.
    pub(crate) fn equal(size: usize) -> Self {
        Self::new(size, |first, second| first == second)
    }

    /// Whether it allows no digit in both squares.
    pub(crate) fn forces_different(&self) -> bool {
        DigitSet::up_to(MAX_SIZE).iter().all(|digit| !self.partners(digit).contains(digit))
    }

    /// The second square's digits that go with `first`.
    #[inline]
    pub(crate) fn partners(&self, first: Digit) -> DigitSet {
        self.0[first.index()]
    }

    /// The second square's digits that go with any of `firsts`.
    #[inline]
    pub(crate) fn support(&self, firsts: DigitSet) -> DigitSet {
        firsts.iter().fold(DigitSet::EMPTY, |all, first| all | self.partners(first))
    }
}
