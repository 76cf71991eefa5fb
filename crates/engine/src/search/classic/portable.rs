//! [`Lanes`] for any processor: each band's three numbers share a 64-bit word.

use super::lanes::{Lanes, Stored, lane_of};
use std::array;
use std::ops::{Add, BitAnd, BitOr, Sub};

const LANE_BITS: usize = 16;
const LOWEST_BITS: u64 = 0x0001_0001_0001;
/// The top bit of each lane is never part of its number, so it can catch a borrow.
const GUARD_BITS: u64 = LOWEST_BITS << 15;
const THREE_LANES: u64 = LOWEST_BITS * 0xffff;

#[derive(Clone, Copy)]
pub(super) struct Portable([u64; 3]);

impl Portable {
    #[inline(always)]
    fn each(self, operation: impl Fn(u64) -> u64) -> Self {
        let [top, middle, bottom] = self.0;
        Self([operation(top), operation(middle), operation(bottom)])
    }

    #[inline(always)]
    fn each_with(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let ([top, middle, bottom], other) = (self.0, other.0);
        Self([operation(top, other[0]), operation(middle, other[1]), operation(bottom, other[2])])
    }
}

/// Fifteen set bits in each lane where `left` is at least `right`, and none in the others.
#[inline(always)]
fn at_least(left: u64, right: u64) -> u64 {
    let guards = ((left | GUARD_BITS) - right) & GUARD_BITS;
    guards - (guards >> 15)
}

#[inline(always)]
fn rotate(word: u64, lanes: usize) -> u64 {
    (word >> (lanes * LANE_BITS) | word << ((3 - lanes) * LANE_BITS)) & THREE_LANES
}

macro_rules! word_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.each_with(other, u64::$method)
            }
        }
    };
}

word_operator!(BitAnd, bitand);
word_operator!(BitOr, bitor);
word_operator!(Add, add);
word_operator!(Sub, sub);

impl Lanes for Portable {
    #[inline(always)]
    fn load(stored: &Stored) -> Self {
        let lane = |band, stack| u64::from(stored[lane_of(band, stack)]) << (stack * LANE_BITS);
        let word = |band| lane(band, 0) | lane(band, 1) | lane(band, 2);
        Self([word(0), word(1), word(2)])
    }

    #[inline(always)]
    fn store(self) -> Stored {
        array::from_fn(|lane| {
            self.0.get(lane / 4).map_or(0, |word| (word >> (lane % 4 * LANE_BITS)) as u16)
        })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.each_with(other, |word, other| word & !other)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.each(|word| word & ((word | GUARD_BITS) - LOWEST_BITS))
    }

    #[inline(always)]
    fn only_where(self, condition: Self) -> Self {
        self.each_with(condition, |word, condition| word & at_least(condition, LOWEST_BITS))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.each_with(other, |word, other| other ^ ((word ^ other) & at_least(word, other)))
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        [self.each(|word| rotate(word, 1)), self.each(|word| rotate(word, 2))]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        let [top, middle, bottom] = self.0;
        [Self([middle, bottom, top]), Self([bottom, top, middle])]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }
}
