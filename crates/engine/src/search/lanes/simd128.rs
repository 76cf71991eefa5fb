//! Lanes in two WebAssembly vectors, two groups a vector. The code that uses them comes out far
//! smaller than with plain words, which matters to a module that is downloaded.

use super::{Lanes, Row};
use std::arch::wasm32::{
    u8x16_swizzle, u16x8_add, u16x8_bitmask, u16x8_eq, u16x8_extract_lane, u16x8_min, u16x8_mul,
    u16x8_shr, u16x8_shuffle, u16x8_splat, u16x8_sub, u16x8_sub_sat, u32x4_shuffle, u64x2_shuffle,
    v128, v128_and, v128_andnot, v128_any_true, v128_or, v128_xor,
};
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
pub(super) struct Halves([v128; 2]);

impl Halves {
    #[inline(always)]
    fn map(self, change: impl Fn(v128) -> v128) -> Self {
        Self([change(self.0[0]), change(self.0[1])])
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(v128, v128) -> v128) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    /// Combines all sixteen lanes into one.
    #[inline(always)]
    fn reduce(self, combine: impl Fn(v128, v128) -> v128) -> u16 {
        let eight = combine(self.0[0], self.0[1]);
        let four = combine(eight, swap_groups(eight));
        let two = combine(four, swap_pairs(four));
        u16x8_extract_lane::<0>(combine(two, swap_lanes(two)))
    }
}

#[inline(always)]
fn swap_groups(half: v128) -> v128 {
    u64x2_shuffle::<1, 0>(half, half)
}

#[inline(always)]
fn swap_pairs(half: v128) -> v128 {
    u32x4_shuffle::<1, 0, 3, 2>(half, half)
}

#[inline(always)]
fn swap_lanes(half: v128) -> v128 {
    u16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(half, half)
}

impl BitAnd for Halves {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| v128_and(a, b))
    }
}

impl BitOr for Halves {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| v128_or(a, b))
    }
}

impl BitXor for Halves {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| v128_xor(a, b))
    }
}

impl Lanes for Halves {
    #[inline(always)]
    fn load(row: &Row) -> Self {
        // SAFETY: both types are 32 bytes of which any pattern is valid.
        Self(unsafe { transmute::<Row, [v128; 2]>(*row) })
    }

    #[inline(always)]
    fn store(self) -> Row {
        // SAFETY: as in `load`.
        unsafe { transmute::<[v128; 2], Row>(self.0) }
    }

    #[inline(always)]
    fn splat(bits: u16) -> Self {
        Self([u16x8_splat(bits); 2])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| v128_andnot(a, b))
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        self.zip(Self::empty(), |a, b| u16x8_eq(a, b))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.zip(Self::splat(1), |a, b| u16x8_sub(a, b))
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(v128_or(self.0[0], self.0[1]))
    }

    #[inline(always)]
    fn occupied(self) -> u16 {
        let [low, high] = self.where_empty().0;
        !u16::from_le_bytes([u16x8_bitmask(low), u16x8_bitmask(high)])
    }

    #[inline(always)]
    fn union(self) -> u16 {
        self.reduce(|a, b| v128_or(a, b))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| u16x8_add(a, b))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, |a, b| u16x8_sub_sat(a, b))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, |a, b| u16x8_mul(a, b))
    }

    #[inline(always)]
    fn shifted_down<const BITS: i32>(self) -> Self {
        self.map(|half| u16x8_shr(half, BITS as u32))
    }

    #[inline(always)]
    fn looked_up(self, table: &[u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes of which any pattern is valid.
        let table = unsafe { transmute::<[u8; 16], v128>(*table) };
        self.map(|half| u8x16_swizzle(table, half))
    }

    #[inline(always)]
    fn swap_lanes(self) -> Self {
        self.map(swap_lanes)
    }

    #[inline(always)]
    fn swap_pairs(self) -> Self {
        self.map(swap_pairs)
    }

    #[inline(always)]
    fn total(self) -> u16 {
        self.reduce(|a, b| u16x8_add(a, b))
    }

    #[inline(always)]
    fn least(self) -> (u16, usize) {
        let numbers = self | self.where_empty();
        let least = numbers.reduce(|a, b| u16x8_min(a, b));
        (least, (numbers ^ Self::splat(least)).occupied().trailing_ones() as usize)
    }

    #[inline(always)]
    fn other_groups(self) -> Self {
        let partners = self.map(swap_groups);
        let [low, high] = (self | partners).0;
        partners | Self([high, low])
    }

    #[inline(always)]
    fn spread_threes(self) -> Self {
        // Lane 15 is empty, and fills the gaps.
        let [low, high] = self.0;
        Self([
            u16x8_shuffle::<0, 1, 2, 15, 3, 4, 5, 15>(low, high),
            u16x8_shuffle::<6, 7, 8, 15, 15, 15, 15, 15>(low, high),
        ])
    }

    #[inline(always)]
    fn join_threes(self) -> Self {
        let [low, high] = self.0;
        Self([
            u16x8_shuffle::<0, 1, 2, 4, 5, 6, 8, 9>(low, high),
            u16x8_shuffle::<10, 15, 15, 15, 15, 15, 15, 15>(low, high),
        ])
    }
}
