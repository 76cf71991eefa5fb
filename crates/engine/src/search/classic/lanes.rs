//! A number for each of the nine boxes, worked on together.

use std::ops::{Add, BitAnd, BitOr, Sub};

/// The numbers of [`Lanes`] in memory: four for each band of boxes, of which the last is
/// padding, and then a band of padding.
pub(super) type Stored = [u16; 16];

/// Where a box's number lies in [`Stored`].
#[inline(always)]
pub(super) const fn lane_of(band: usize, stack: usize) -> usize {
    band * 4 + stack
}

/// `value` for every box, and zero for the padding.
#[inline(always)]
pub(super) const fn for_every_box(value: u16) -> Stored {
    [value, value, value, 0, value, value, value, 0, value, value, value, 0, 0, 0, 0, 0]
}

/// Nine numbers below 2^15, one a box. Every operation treats each box alike. No sum may reach
/// 2^15, and no difference may be negative.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    fn load(stored: &Stored) -> Self;

    fn store(self) -> Stored;

    /// Clears the bits of `other`.
    fn without(self, other: Self) -> Self;

    /// Clears the lowest set bit. Of a set of digits, nothing is left unless it held several.
    fn without_lowest(self) -> Self;

    /// Zero in the boxes where `condition` is zero, and unchanged in the others.
    fn only_where(self, condition: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// The numbers of the boxes one and two to the right, wrapping round.
    fn along_band(self) -> [Self; 2];

    /// The numbers of the boxes one and two below, wrapping round.
    fn along_stack(self) -> [Self; 2];

    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&for_every_box(value))
    }
}
