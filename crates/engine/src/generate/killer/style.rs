//! What the cages of each grade look like.

use super::tiler::Piece;
use crate::deduce::Grade;
use crate::random::Random;
use std::ops::RangeInclusive;

/// The most squares in a dealt cage.
pub(super) const LARGEST_CAGE: usize = 7;
/// A cage of this many squares counts as large.
const LARGE_CAGE: usize = 5;

/// The look of a grade's boards.
#[derive(Debug, Clone)]
pub(in crate::generate) struct Style {
    /// How often to aim for a cage of two squares, of three, and so on, in a hundred.
    size_odds: [usize; LARGEST_CAGE - 1],
    /// How many shapes to try for each cage, keeping the one with the most telling total.
    pub(super) shapes_tried: usize,
    /// How many cages a 9x9 board has.
    cages: RangeInclusive<usize>,
    /// The most that cages of two squares may be of them, in a hundred.
    most_pairs: usize,
    /// The fewest large cages on a 9x9 board.
    fewest_large: usize,
}

impl Style {
    pub(in crate::generate) fn of(grade: Grade) -> Self {
        let (size_odds, shapes_tried, cages, most_pairs, fewest_large) = match grade {
            Grade::Easy => ([58, 29, 9, 4, 0, 0], 3, 29..=33, 66, 1),
            Grade::Medium => ([46, 33, 13, 7, 1, 0], 2, 27..=30, 56, 1),
            Grade::Hard => ([34, 34, 18, 10, 3, 1], 2, 24..=27, 46, 2),
            Grade::Expert => ([26, 36, 22, 11, 4, 1], 1, 23..=27, 42, 2),
            _ => ([20, 38, 24, 12, 5, 1], 1, 22..=26, 38, 2),
        };
        Self { size_odds, shapes_tried, cages, most_pairs, fewest_large }
    }

    /// Draws a number of squares for the next cage.
    pub(super) fn cage_size(&self, random: &mut Random) -> usize {
        2 + random.weighted(&self.size_odds)
    }

    /// How far the cages of a 9x9 board are from this look: 0 if they have it.
    pub(super) fn flaws(&self, cages: &[Piece]) -> usize {
        let count = cages.len();
        let pairs = cages.iter().filter(|cage| cage.size == 2).count();
        let large = cages.iter().filter(|cage| cage.size >= LARGE_CAGE).count();
        count.abs_diff(count.clamp(*self.cages.start(), *self.cages.end()))
            + pairs.saturating_sub(count * self.most_pairs / 100)
            + self.fewest_large.saturating_sub(large)
    }
}
