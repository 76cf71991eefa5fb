//! Clues that stand outside the grid.

use super::{Clue, Finder, KING_MOVES, spot};
use crate::generate::variant::Variant;
use crate::grid::{Cell, CellSet};
use crate::random::Random;
use crate::rules::{LittleKiller, Side, XSum};

impl Finder<'_> {
    /// The total of a diagonal that enters the grid at `start`.
    pub(super) fn little_killer(&self, start: Cell, random: &mut Random) -> Option<Clue> {
        let geometry = &self.order.geometry;
        let inwards = KING_MOVES.into_iter().skip(1).step_by(2).filter(|&(down, across)| {
            geometry.step(start, -down, -across).is_none()
                && geometry.step(start, down, across).is_some()
        });
        let (down, across) = random.pick(&inwards.collect::<Vec<_>>())?;
        let diagonal: Vec<Cell> =
            std::iter::successors(Some(start), |&cell| geometry.step(cell, down, across)).collect();
        let (cells, sum): (CellSet, _) = (diagonal.iter().collect(), self.total(&diagonal));
        // A middling total of a long diagonal says next to nothing.
        let bias = (2 * sum as usize).abs_diff(diagonal.len() * (geometry.size() + 1));
        let is_clued = |clue: &Clue| clue.variant == Variant::LittleKiller && clue.cells == cells;
        if bias < random.below(diagonal.len() * geometry.size() / 2)
            || self.placed.iter().any(is_clued)
        {
            return None;
        }
        // The number, and the corner that its arrow points at.
        let spots = vec![spot(start, -2 * down, -2 * across), spot(start, -down, -across)];
        let clue = LittleKiller { cells: diagonal, sum }.into();
        Some(Clue::at_spots(Variant::LittleKiller, clue, cells, spots))
    }

    /// The X-sum of a row or column that begins at `start`.
    pub(super) fn x_sum(&self, start: Cell, random: &mut Random) -> Option<Clue> {
        let size = self.order.size();
        let (row, column) = (start.row() + 1, start.column() + 1);
        let sides = [
            (Side::Left, row, (0, -1)),
            (Side::Right, row, (0, 1)),
            (Side::Top, column, (-1, 0)),
            (Side::Bottom, column, (1, 0)),
        ];
        let outwards = sides.into_iter().filter(|&(_, _, (down, across))| {
            self.order.geometry.step(start, down, across).is_none()
        });
        let (from, index, (down, across)) = random.pick(&outwards.collect::<Vec<_>>())?;
        // A first digit of 1 or of the size would make the clue no more than a given.
        let length =
            Some(self.value(start) as usize).filter(|length| (2..size).contains(length))?;
        let counted = &from.line(index, size)[..length];
        let clue = XSum { from, index, sum: self.total(counted) }.into();
        let spots = vec![spot(start, 2 * down, 2 * across)];
        Some(Clue::at_spots(Variant::XSum, clue, counted.iter().collect(), spots))
    }
}
