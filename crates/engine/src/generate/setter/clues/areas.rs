//! Cages and other sets of squares, among other clues.

use super::{Clue, ClueFinder};
use crate::deduce::Grade;
use crate::generate::Symmetry;
use crate::generate::killer::{Piece, Style, Tiler};
use crate::grid::{Cell, CellSet, MAX_SIZE};
use crate::random::Random;
use crate::rules::{Area, Parts};

/// The odds, in a hundred, that scattered squares hold any one digit.
const DIGIT_ODDS: usize = 65;

impl ClueFinder<'_> {
    /// An area that holds `start`, unless it is scattered.
    pub(super) fn area(
        &self,
        variant: usize,
        start: Cell,
        length: usize,
        random: &mut Random,
    ) -> Option<Clue> {
        let areas = match self.order.variants[variant].dealing.area {
            Area::Cage => self.cage_and_copies(start, random)?,
            Area::Patch => vec![self.patch(variant, start, length, random)?],
            Area::Scattered(times) => vec![self.scattered(times, random)?],
        };
        let clue = |area: &CellSet| self.constraint(variant, Parts::on(&Vec::from_iter(*area)));
        let cells = areas.iter().fold(CellSet::EMPTY, |cells, &area| cells | area);
        Some(Clue::covering(variant, areas.iter().map(clue).collect::<Option<_>>()?, cells))
    }

    fn cage_and_copies(&self, start: Cell, random: &mut Random) -> Option<Vec<CellSet>> {
        let (symmetry, size) = (self.order.symmetry, self.order.size());
        let free = self.free - symmetry.orbit(CellSet::of_grid(size) - self.free, size);
        let tiler = Tiler { solution: self.solution, symmetry, style: &Style::of(Grade::Medium) };
        let mut pieces: Vec<Piece> = Vec::new();
        let piece = free.contains(start).then(|| tiler.cage_from(start, free, random))??;
        tiler.lay(piece, &mut pieces);
        Some(pieces.iter().map(|piece| piece.cells).collect())
    }

    fn patch(
        &self,
        variant: usize,
        start: Cell,
        length: usize,
        random: &mut Random,
    ) -> Option<CellSet> {
        let (dealing, size) = (self.order.variants[variant].dealing, self.order.size());
        let (mut cells, mut digits, mut untried) = (CellSet::EMPTY, Vec::new(), self.free);
        while digits.len() < length {
            let reach = if cells.is_empty() { CellSet::single(start) } else { cells.neighbours() };
            let next = random.square(reach & untried)?;
            untried.remove(next);
            digits.push(self.value(next));
            if dealing.allows_start(&digits, length, size) {
                cells.insert(next);
            } else {
                digits.pop();
            }
        }
        Some(cells)
    }

    /// A fifth to two fifths of the grid, in a pattern that a half turn leaves alone, holding each
    /// of a few digits exactly so many `times`.
    fn scattered(&self, times: fn(u32) -> u32, random: &mut Random) -> Option<CellSet> {
        let size = self.order.size();
        let mut wanted = [0; MAX_SIZE + 1];
        for digit in (1..=size).filter(|_| random.chance(DIGIT_ODDS)) {
            wanted[digit] = times(digit as u32) as usize;
        }
        let count: usize = wanted.iter().sum();
        (size * size..=2 * size * size).contains(&(5 * count)).then_some(())?;
        let (mut cells, mut untried) = (CellSet::EMPTY, self.free);
        while let Some(cell) = random.square(untried) {
            let pair = Symmetry::Rotational.orbit(CellSet::single(cell), size);
            let take = |mut left: [usize; MAX_SIZE + 1], cell| {
                let digit = self.value(cell) as usize;
                left[digit] = left[digit].checked_sub(1)?;
                Some(left)
            };
            if pair.is_subset(untried)
                && let Some(left) = pair.iter().try_fold(wanted, take)
            {
                (cells, wanted) = (cells | pair, left);
            }
            untried -= pair;
        }
        (cells.len() == count).then_some(cells)
    }
}
