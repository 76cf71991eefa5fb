//! Seeded random draws that are the same on every platform.

use crate::grid::{Cell, CellSet};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A stream of random draws. None depends on the width of `usize`.
#[derive(Debug, Clone)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self::for_item(seed, 0)
    }

    /// The stream for item `index` of a seeded run, which needs none of the items before it.
    pub(crate) fn for_item(seed: u64, index: u64) -> Self {
        // Neighbouring PCG states and streams give related draws, so both are scrambled first.
        let state = scramble(scramble(seed) ^ index);
        Self(Pcg32::new(state, scramble(state ^ seed)))
    }

    pub(crate) fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, for a bound from 1 to `u32::MAX`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        debug_assert!(bound > 0);
        ((u64::from(self.next_u32()) * bound as u64) >> 32) as usize
    }

    /// True `percent` times in a hundred.
    pub(crate) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// One square of the set, unless it is empty.
    pub(crate) fn square(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len().max(1)))
    }

    /// A place in `weights`, each as likely as its weight. They must not all be zero.
    pub(crate) fn weighted(&mut self, weights: &[usize]) -> usize {
        let drawn = self.below(weights.iter().sum());
        let running_totals = weights.iter().scan(0, |total, weight| {
            *total += weight;
            Some(*total)
        });
        running_totals.filter(|&total| total <= drawn).count()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The SplitMix64 output function.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
