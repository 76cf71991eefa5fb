//! Up to sixteen sums at once, side by side in lanes, on grids up to 9x9.
//!
//! A bundle finds the same bounds as each of its sums would as a
//! [`Linear`](super::filters::Linear), in a fraction of the time. Its terms are in tiers: one of
//! each lane at a time.

mod packing;
#[cfg(test)]
mod tests;

pub(super) use packing::pack;

use super::board::Board;
use super::lanes::{Lanes, Row};
use crate::grid::Cell;
use std::array;

const MOST_TIERS: usize = 16;

/// One term of each lane. The masks are full lanes where they hold, and empty ones elsewhere.
#[derive(Debug, Clone)]
#[repr(align(32))]
struct Tier {
    subtracted: Row,
    starts_clique: Row,
    /// A lane with no term here has a square outside the grid, which has no digits.
    cells: [Cell; 16],
}

/// What a bundle notes of a tier. Each pair is for the digits as they are, then mirrored.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
struct Note {
    /// The candidates of its squares, and in the end those that they lose.
    digits: [Row; 2],
    /// The least digits that the clique can take, up to this term.
    taken: [Row; 2],
}

/// Room for a bundle's notes during one call.
#[derive(Debug, Clone, Default)]
pub(super) struct Notes([Note; MOST_TIERS]);

#[derive(Debug, Clone)]
pub(super) struct Bundle {
    tiers: Vec<Tier>,
    /// How far each total is above what it would be with every term at its least, and below what
    /// it would be with every term at its most.
    targets: [Row; 2],
    /// The lanes whose sum takes up their pair, and those whose sum takes up their group.
    shared: [Row; 2],
    /// The filter that each lane in use stands for.
    filters: Vec<usize>,
}

impl Bundle {
    pub(super) fn filters(&self) -> &[usize] {
        &self.filters
    }

    /// The work of one call.
    pub(super) fn steps(&self) -> u64 {
        2 + 3 * self.tiers.len() as u64
    }

    /// Fails with the filter whose sum cannot be made.
    #[inline(always)]
    pub(super) fn apply<V: Lanes>(
        &self,
        board: &mut Board,
        notes: &mut Notes,
    ) -> Result<(), usize> {
        let [up, down] = self.least_used::<V>(board, notes);
        let [most_up, most_down] = [V::load(&self.targets[0]), V::load(&self.targets[1])];
        let excess = up.minus(most_up) | down.minus(most_down);
        if excess.any() {
            return Err(self.filters[excess.occupied().trailing_zeros() as usize]);
        }
        self.narrow([beyond(most_up.minus(up)), beyond(most_down.minus(down))], board, notes)
    }

    /// How much of each target the squares use up at the least.
    #[inline(always)]
    fn least_used<V: Lanes>(&self, board: &Board, notes: &mut Notes) -> [V; 2] {
        let (mut taken, mut used) = ([V::empty(); 2], [V::empty(); 2]);
        for (tier, note) in self.tiers.iter().zip(&mut notes.0) {
            let digits = V::load(&array::from_fn(|lane| board[tier.cells[lane]]));
            let mut places = [digits, mirrored(digits)];
            for end in 0..2 {
                note.digits[end] = places[end].store();
                taken[end] = taken[end].without(V::load(&tier.starts_clique));
                let free = first_free(taken[end], places[end]);
                taken[end] = taken[end] | free;
                note.taken[end] = taken[end].store();
                places[end] = place(free);
            }
            let [up, down] = swapped_in(places, &tier.subtracted);
            used = [used[0].plus(up), used[1].plus(down)];
        }
        for used in &mut used {
            *used = used.plus(used.swap_lanes() & V::load(&self.shared[0]));
            *used = used.plus(used.swap_pairs() & V::load(&self.shared[1]));
        }
        used
    }

    /// Takes away the digits that would use up more than the slack at either end.
    #[inline(always)]
    fn narrow<V: Lanes>(
        &self,
        beyond: [V; 2],
        board: &mut Board,
        notes: &mut Notes,
    ) -> Result<(), usize> {
        let (mut by_clique, mut ends_clique) = ([V::empty(); 2], V::splat(u16::MAX));
        for (tiers, notes) in self.tiers.chunks(8).zip(notes.0.chunks_mut(8)).rev() {
            let mut narrowed = 0u128;
            for (tier, note) in tiers.iter().zip(&mut *notes).rev() {
                let mut lost = swapped_in(beyond, &tier.subtracted);
                for end in 0..2 {
                    let digits = V::load(&note.digits[end]);
                    by_clique[end] =
                        by_clique[end].without(ends_clique) | V::load(&note.taken[end]);
                    // Without this square, its clique gives back at most the last digit of its run.
                    lost[end] = digits & first_free(by_clique[end], digits).times(lost[end]);
                    note.digits[end] = lost[end].store();
                }
                ends_clique = V::load(&tier.starts_clique);
                narrowed = narrowed << 16 | u128::from((lost[0] | lost[1]).occupied());
            }
            while narrowed != 0 {
                let place = narrowed.trailing_zeros() as usize;
                narrowed &= narrowed - 1;
                let (tier, lane) = (place / 16, place % 16);
                let [high, low] = &notes[tier].digits;
                let lost = high[lane] | low[lane].reverse_bits() >> 7;
                board.keep(tiers[tier].cells[lane], !lost).map_err(|_| self.filters[lane])?;
            }
        }
        Ok(())
    }
}

/// The first bit that is not `taken`, from the lowest of `digits` upwards.
#[inline(always)]
fn first_free<V: Lanes>(taken: V, digits: V) -> V {
    taken.plus(digits ^ digits.without_lowest()).without(taken)
}

/// 9 for 1, 8 for 2, and so on.
#[inline(always)]
fn mirrored<V: Lanes>(digits: V) -> V {
    const LOW: [u8; 16] = [0, 128, 64, 192, 32, 160, 96, 224, 16, 144, 80, 208, 48, 176, 112, 240];
    const HIGH: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
    (digits & V::splat(1)).times(V::splat(256))
        | (digits.shifted_down::<1>() & V::splat(15)).looked_up(&LOW)
        | digits.shifted_down::<5>().looked_up(&HIGH)
}

/// The place of each lane's one bit, by a de Bruijn sequence. It is 0 for an empty lane.
#[inline(always)]
fn place<V: Lanes>(bit: V) -> V {
    const PLACES: [u8; 16] = [0, 1, 11, 2, 14, 12, 8, 3, 15, 10, 13, 7, 9, 6, 5, 4];
    bit.times(V::splat(0x0f65)).shifted_down::<12>().looked_up(&PLACES)
}

/// Every bit from place `slack` upwards, or none if that is too far up to rule out a digit.
/// Multiplying it by a bit moves it up by that bit's place.
#[inline(always)]
fn beyond<V: Lanes>(slack: V) -> V {
    const POWERS: [u8; 16] = [0, 128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0];
    V::splat(8).minus(slack).looked_up(&POWERS).times(V::splat(u16::MAX))
}

/// The two, swapped in the lanes that are full in `mask`.
#[inline(always)]
fn swapped_in<V: Lanes>([first, second]: [V; 2], mask: &Row) -> [V; 2] {
    let difference = (first ^ second) & V::load(mask);
    [first ^ difference, second ^ difference]
}
