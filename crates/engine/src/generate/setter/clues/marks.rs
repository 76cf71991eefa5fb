//! Marks on edges, on corners and in squares, and areas among other clues.

use super::{Clue, ClueFinder, KING_MOVES, outline, spot};
use crate::arrange::Arrange;
use crate::deduce::Grade;
use crate::generate::killer::{Piece, Style, Tiler};
use crate::grid::{Cell, CellSet, Digit};
use crate::random::Random;
use crate::rules::{Constraint, Parts, Placement};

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
        let (has_order, size) = (rule.placement() == Placement::Pair, self.order.size() as u32);
        let first_side = random.below(4);
        (first_side..first_side + 4).find_map(|side| {
            let (down, across) = KING_MOVES[2 * side % 8];
            let other = self.order.geometry.step(start, down, across)?;
            let digits = [start, other].map(|cell| self.value(cell));
            rule.dealing
                .may_start
                .is_none_or(|may_start| may_start(&digits, 2, size))
                .then_some(())?;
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
        Some(covering(variant, vec![mark], CellSet::single(cell)))
    }

    /// An area of different digits that holds `start`, with its symmetric copies.
    pub(super) fn area(&self, variant: usize, start: Cell, random: &mut Random) -> Option<Clue> {
        let (symmetry, size) = (self.order.symmetry, self.order.size());
        let free = self.free - symmetry.orbit(CellSet::of_grid(size) - self.free, size);
        let tiler = Tiler { solution: self.solution, symmetry, style: &Style::of(Grade::Medium) };
        let mut pieces = Vec::new();
        let piece = free.contains(start).then(|| tiler.cage_from(start, free, random))??;
        let cells = tiler.lay(piece, &mut pieces);
        let area = |piece: &Piece| {
            self.constraint(variant, Parts::on(&piece.cells.iter().collect::<Vec<_>>()))
        };
        Some(covering(variant, pieces.iter().map(area).collect::<Option<_>>()?, cells))
    }
}

fn covering(variant: usize, constraints: Vec<Constraint>, cells: CellSet) -> Clue {
    let spots = cells.iter().flat_map(outline).collect();
    let [circles, struck] = [CellSet::EMPTY; 2];
    Clue { variant, constraints, cells, filled: cells, circles, struck, spots }
}
