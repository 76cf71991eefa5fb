//! Dots and letters between squares, odd and even marks, and cages among other clues.

use super::{Clue, Finder, KING_MOVES, outline, spot};
use crate::deduce::Grade;
use crate::generate::killer::{Piece, Style, Tiler};
use crate::generate::variant::Variant;
use crate::grid::{Cell, CellSet};
use crate::random::Random;
use crate::rules::{BlackDot, Constraint, Even, Odd, V, WhiteDot, X};

impl Finder<'_> {
    /// A mark between `start` and one of its neighbours.
    pub(super) fn dot(&self, variant: Variant, start: Cell, random: &mut Random) -> Option<Clue> {
        let first_side = random.below(4);
        (first_side..first_side + 4).find_map(|side| {
            let (down, across) = KING_MOVES[2 * side % 8];
            let other = self.order.geometry.step(start, down, across)?;
            let edge = Some(spot(start, down, across)).filter(|&edge| self.is_clear(edge))?;
            let pair = [start.min(other), start.max(other)];
            let dot = self.dot_between(variant, pair)?;
            Some(Clue::at_spots(variant, dot, pair.iter().collect(), vec![edge]))
        })
    }

    fn dot_between(&self, variant: Variant, pair: [Cell; 2]) -> Option<Constraint> {
        let [first, second] = pair.map(|cell| self.value(cell));
        let (low, high, cells) = (first.min(second), first.max(second), pair.to_vec());
        match variant {
            Variant::V if low + high == 5 => Some(V { cells }.into()),
            Variant::X if low + high == 10 => Some(X { cells }.into()),
            Variant::BlackDot if high == 2 * low => Some(BlackDot { cells, ratio: None }.into()),
            Variant::WhiteDot if high == low + 1 => {
                Some(WhiteDot { cells, difference: None }.into())
            }
            _ => None,
        }
    }

    pub(super) fn parity_mark(&self, variant: Variant, cell: Cell) -> Option<Clue> {
        let constraint = match (variant, self.value(cell) % 2) {
            (Variant::Odd, 1) => Odd { cells: vec![cell] }.into(),
            (Variant::Even, 0) => Even { cells: vec![cell] }.into(),
            _ => return None,
        };
        Some(covering(variant, vec![constraint], CellSet::single(cell)))
    }

    /// A cage that holds `start`, with its symmetric copies.
    pub(super) fn cage(&self, start: Cell, random: &mut Random) -> Option<Clue> {
        let (symmetry, size) = (self.order.symmetry, self.order.size());
        let free = self.free - symmetry.orbit(CellSet::of_grid(size) - self.free, size);
        let tiler = Tiler { solution: self.solution, symmetry, style: &Style::of(Grade::Medium) };
        let mut cages = Vec::new();
        let cage = free.contains(start).then(|| tiler.cage_from(start, free, random))??;
        let cells = tiler.lay(cage, &mut cages);
        Some(covering(Variant::Cage, cages.iter().map(Piece::constraint).collect(), cells))
    }
}

fn covering(variant: Variant, constraints: Vec<Constraint>, cells: CellSet) -> Clue {
    let spots = cells.iter().flat_map(outline).collect();
    Clue { variant, constraints, cells, filled: cells, circles: CellSet::EMPTY, spots }
}
