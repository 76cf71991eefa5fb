//! Clues that stand outside the grid.

use super::{Clue, ClueFinder, KING_MOVES, Spot, spot};
use crate::grid::{Cell, CellSet};
use crate::random::Random;
use crate::rules::support::squares;
use crate::rules::{Constraint, Parts, Side};

impl ClueFinder<'_> {
    /// A clue on a diagonal that enters the grid at `start`.
    pub(super) fn along_a_diagonal(
        &self,
        variant: usize,
        start: Cell,
        random: &mut Random,
    ) -> Option<Clue> {
        let geometry = &self.order.geometry;
        let inwards = KING_MOVES.into_iter().skip(1).step_by(2).filter(|&(down, across)| {
            geometry.step(start, -down, -across).is_none()
                && geometry.step(start, down, across).is_some()
        });
        let (down, across) = random.pick(&inwards.collect::<Vec<_>>())?;
        let diagonal: Vec<Cell> =
            std::iter::successors(Some(start), |&cell| geometry.step(cell, down, across)).collect();
        let sum = squares::total(self.solution, &diagonal);
        // A middling total of a long diagonal says next to nothing.
        let bias = (2 * sum as usize).abs_diff(diagonal.len() * (geometry.size() + 1));
        if bias < random.below(diagonal.len() * geometry.size() / 2) {
            return None;
        }
        // The number, and the corner that its arrow points at.
        let spots = vec![spot(start, -2 * down, -2 * across), spot(start, -down, -across)];
        self.outside(variant, self.constraint(variant, Parts::on(&diagonal))?, &diagonal, spots)
    }

    /// A clue on a row or column that begins at `start`.
    pub(super) fn beside_a_line(
        &self,
        variant: usize,
        start: Cell,
        random: &mut Random,
    ) -> Option<Clue> {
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
        let clue = self.constraint(variant, Parts::beside(from, index))?;
        let mut line = from.line(index, size);
        if let Some(reach) = self.order.variants[variant].dealing.reach {
            line.truncate(reach(&squares::values(self.solution, &line)));
        }
        self.outside(variant, clue, &line, vec![spot(start, 2 * down, 2 * across)])
    }

    /// The clue, unless one at the other end of its squares says the same.
    fn outside(
        &self,
        variant: usize,
        clue: Constraint,
        cells: &[Cell],
        spots: Vec<Spot>,
    ) -> Option<Clue> {
        let cells: CellSet = cells.iter().collect();
        let says_the_same = |other: &Clue| {
            (other.variant, other.cells) == (variant, cells)
                && other.constraints[0].parts().number == clue.parts().number
        };
        let is_new = !self.placed.iter().any(says_the_same);
        is_new.then(|| Clue::at_spots(variant, clue, cells, spots))
    }
}
