//! Marks on edges, on corners and in squares.

use super::{Clue, ClueFinder, KING_MOVES, spot};
use crate::arrange::Arrange;
use crate::grid::{Cell, CellSet, Digit};
use crate::random::Random;
use crate::rules::{Parts, Placement};

/// The odds that a corner shows 2, 3 or 4 of its digits.
const DIGITS_SHOWN: [usize; 3] = [3, 4, 3];

impl ClueFinder<'_> {
    /// A mark between `start` and one of its neighbours.
    pub(super) fn on_an_edge(
        &self,
        variant: usize,
        start: Cell,
        random: &mut Random,
    ) -> Option<Clue> {
        let rule = &self.order.variants[variant];
        let (has_order, size) = (rule.placement() == Placement::Pair, self.order.size());
        let first_side = random.below(4);
        (first_side..first_side + 4).find_map(|side| {
            let (down, across) = KING_MOVES[2 * side % 8];
            let other = self.order.geometry.step(start, down, across)?;
            let digits = [start, other].map(|cell| self.value(cell));
            rule.dealing.allows_start(&digits, 2, size).then_some(())?;
            let edge = Some(spot(start, down, across)).filter(|&edge| self.is_clear(edge))?;
            let pair =
                if has_order { [start, other] } else { [start.min(other), start.max(other)] };
            let mark = self.constraint(variant, Parts::on(&pair))?;
            Some(Clue::at_spots(variant, mark, pair.iter().collect(), vec![edge]))
        })
    }

    /// A mark on the bottom right corner of `start`.
    pub(super) fn on_a_corner(
        &self,
        variant: usize,
        start: Cell,
        random: &mut Random,
    ) -> Option<Clue> {
        let block = self.order.geometry.block_from(start)?;
        let mut digits: Vec<Digit> = block.iter().filter_map(|&cell| self.solution[cell]).collect();
        random.shuffle(&mut digits);
        digits.truncate(2 + random.weighted(&DIGITS_SHOWN));
        digits.arrange();
        let mark = self.constraint(variant, Parts { digits: &digits, ..Parts::on(&block) })?;
        Some(Clue::at_spots(variant, mark, block.iter().collect(), vec![spot(start, 1, 1)]))
    }

    pub(super) fn in_a_square(&self, variant: usize, cell: Cell) -> Option<Clue> {
        let mark = self.constraint(variant, Parts::on(&[cell]))?;
        Some(Clue::covering(variant, vec![mark], CellSet::single(cell)))
    }
}
