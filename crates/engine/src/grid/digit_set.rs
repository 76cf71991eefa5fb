//! Sets of digits.

use super::{Digit, MAX_SIZE};
use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of digits, one bit each. It iterates upwards and prints as `139`;
/// `&`, `|` and `-` combine sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set with no digits.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`, or to 16 if that is less.
    #[inline]
    pub const fn up_to(size: usize) -> Self {
        Self(if size >= MAX_SIZE { u16::MAX } else { (1 << size) - 1 })
    }

    /// The set of one digit.
    #[inline]
    pub const fn single(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The digits from `low` to `high` inclusive; either may lie outside 1 to 16.
    #[inline]
    pub(crate) fn range(low: i32, high: i32) -> Self {
        Self::up_to(high.max(0) as usize) - Self::up_to(low.max(1) as usize - 1)
    }

    /// Bit 0 stands for the digit 1.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Whether it holds this digit.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Adds a digit.
    #[inline]
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    /// Takes a digit out.
    #[inline]
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.index());
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all its digits are in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether the sets share a digit.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Its digit, if it holds exactly one.
    #[inline]
    pub const fn only(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.lowest() } else { None }
    }

    /// Its lowest digit.
    #[inline]
    pub const fn lowest(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() + 1)
    }

    /// Its highest digit.
    #[inline]
    pub const fn highest(self) -> Option<Digit> {
        Digit::new(u16::BITS - self.0.leading_zeros())
    }

    /// The total of its digits.
    #[inline]
    pub const fn total(self) -> u32 {
        // Each mask picks the digits whose index has one given bit.
        self.0.count_ones()
            + (self.0 & 0xaaaa).count_ones()
            + 2 * (self.0 & 0xcccc).count_ones()
            + 4 * (self.0 & 0xf0f0).count_ones()
            + 8 * (self.0 & 0xff00).count_ones()
    }

    /// Its digits, lowest first.
    #[inline]
    pub const fn iter(self) -> DigitSetIter {
        DigitSetIter(self)
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign_op:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_op for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// The digits of a [`DigitSet`], lowest first.
#[derive(Debug, Clone)]
pub struct DigitSetIter(DigitSet);

impl Iterator for DigitSetIter {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.lowest()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = DigitSetIter;

    #[inline]
    fn into_iter(self) -> DigitSetIter {
        self.iter()
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::single(digit))
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_agrees_with_its_list_of_digits() {
        for set in (0..=u16::MAX).map(DigitSet) {
            let digits: Vec<Digit> =
                (0..16).map(Digit::from_index).filter(|&digit| set.contains(digit)).collect();
            assert!(set.iter().eq(digits.iter().copied()));
            assert_eq!(set.total(), digits.iter().map(|digit| digit.value()).sum::<u32>());
            assert_eq!(set.highest(), digits.last().copied());
            assert_eq!(set.only().is_some(), digits.len() == 1);
        }
    }

    #[test]
    fn a_range_is_cut_to_the_digits() {
        assert_eq!(DigitSet::range(-3, 2).to_string(), "12");
        assert_eq!(DigitSet::range(15, 99).to_string(), "FG");
        assert!(DigitSet::range(5, 4).is_empty());
    }
}
