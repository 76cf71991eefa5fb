//! [`Lanes`] in one AVX2 register.
//!
//! Running an AVX2 instruction on a processor without them is undefined, hence the `unsafe`.
//! It is sound because [`Avx2`] is private to this file, and is used only by [`plain`] and
//! [`extended`], which ask the processor first.

#![allow(unsafe_code)]

use super::board::Board;
use super::lanes::{Lanes, Stored};
use super::tree::{self, Explore, Visitor};
use crate::{Budget, GaveUp};
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Sub};

/// The search in AVX2, if the processor has it.
pub(super) fn plain() -> Option<Explore> {
    #[target_feature(enable = "avx2")]
    fn explore(start: &Board, budget: &mut Budget, visit: Visitor) -> Result<(), GaveUp> {
        tree::explore::<Avx2>(start, budget, visit)
    }

    // SAFETY: it is handed out only if the processor has the feature.
    let checked: Explore = |start, budget, visit| unsafe { explore(start, budget, visit) };
    is_x86_feature_detected!("avx2").then_some(checked)
}

/// The same, where AVX-512 lets the compiler use twice the registers and fuse the logic.
pub(super) fn extended() -> Option<Explore> {
    #[target_feature(enable = "avx2,avx512vl,avx512bw")]
    fn explore(start: &Board, budget: &mut Budget, visit: Visitor) -> Result<(), GaveUp> {
        tree::explore::<Avx2>(start, budget, visit)
    }

    // SAFETY: it is handed out only if the processor has the features, which imply AVX2.
    let checked: Explore = |start, budget, visit| unsafe { explore(start, budget, visit) };
    (is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw"))
        .then_some(checked)
}

/// Laid out as [`Stored`]. The padding stays zero.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Evaluates AVX2 intrinsics that touch no memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: the processor has AVX2, as the top of this file explains.
        unsafe { $intrinsics }
    };
}

macro_rules! register_operator {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    };
}

register_operator!(BitAnd, bitand, _mm256_and_si256);
register_operator!(BitOr, bitor, _mm256_or_si256);
register_operator!(Add, add, _mm256_add_epi16);
register_operator!(Sub, sub, _mm256_sub_epi16);

/// Shuffles of four items that rotate the first three and leave the padding.
const ROTATE_ONCE: i32 = 0b11_00_10_01;
const ROTATE_TWICE: i32 = 0b11_01_00_10;

impl Avx2 {
    #[inline(always)]
    fn shuffle_bands<const ORDER: i32>(self) -> Self {
        Self(avx2!(_mm256_shufflehi_epi16::<ORDER>(_mm256_shufflelo_epi16::<ORDER>(self.0))))
    }

    #[inline(always)]
    fn shuffle_stacks<const ORDER: i32>(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<ORDER>(self.0)))
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn load(stored: &Stored) -> Self {
        // SAFETY: both types are 32 bytes of integers, for which any bits are valid.
        Self(unsafe { transmute::<Stored, __m256i>(*stored) })
    }

    #[inline(always)]
    fn store(self) -> Stored {
        // SAFETY: as in `load`.
        unsafe { transmute::<__m256i, Stored>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & Self(avx2!(_mm256_add_epi16(self.0, _mm256_set1_epi16(-1))))
    }

    #[inline(always)]
    fn only_where(self, condition: Self) -> Self {
        // This multiplies by the condition's sign, which below 2^15 is zero or one.
        Self(avx2!(_mm256_sign_epi16(self.0, condition.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(avx2!(_mm256_max_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        [self.shuffle_bands::<ROTATE_ONCE>(), self.shuffle_bands::<ROTATE_TWICE>()]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        [self.shuffle_stacks::<ROTATE_ONCE>(), self.shuffle_stacks::<ROTATE_TWICE>()]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }
}
