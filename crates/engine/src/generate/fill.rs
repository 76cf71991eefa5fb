//! Random full grids.

use super::order::Order;
use crate::grid::{Cell, Digit, DigitSet, Geometry, Grid, MAX_SIZE};
use crate::random::Random;
use crate::search::Searcher;
use crate::{Budget, GaveUp};

/// Digits written in one try. Most tries need a few hundred, and the rest are best abandoned.
const STEPS_A_TRY: usize = 1000;

/// The work of a first search for a grid. An unlucky start is best abandoned too, but each search
/// gets more than the last, so that one can prove that there is no grid.
const FIRST_SEARCH_WORK: u64 = 2000;
const MOST_JIGSAW_WORK: u64 = 2 * FIRST_SEARCH_WORK;

/// A random full grid that obeys the order's rules of the whole grid, unless there is none.
/// For a jigsaw it soon gives up, as other regions are easily had.
pub(super) fn solution(
    order: &Order,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Grid>, GaveUp> {
    if order.size() <= 9 && order.has_plain_solutions() {
        budget.spend(10)?;
        return Ok(Some(plain_grid(&order.geometry, random)));
    }
    let candidates = Grid::empty(order.size()).candidates();
    let mut searcher = Searcher::new(&order.puzzle(Vec::new()));
    let mut work = FIRST_SEARCH_WORK;
    loop {
        match budget.within(work, |part| searcher.find(&candidates, Some(random), part))? {
            Some(found) => return Ok(found),
            None if order.is_jigsaw && work > MOST_JIGSAW_WORK => return Ok(None),
            None => work += work / 4,
        }
    }
}

/// A random solution of plain sudoku, by backtracking in reading order: for up to nine rows,
/// that is several times quicker than setting up a search.
fn plain_grid(geometry: &Geometry, random: &mut Random) -> Grid {
    let size = geometry.size();
    let (height, width) = geometry.box_shape().unwrap_or((1, size));
    let houses = |cell: Cell| {
        let region = cell.row() / height * height + cell.column() / width;
        [cell.row(), MAX_SIZE + cell.column(), 2 * MAX_SIZE + region]
    };
    let squares: Vec<_> = geometry.cells().map(|cell| (cell, houses(cell))).collect();
    loop {
        let grid = Grid::empty(size);
        let mut filler = Filler { grid, used: [DigitSet::EMPTY; _], steps: 0, random };
        if filler.fill(&squares) {
            return filler.grid;
        }
    }
}

struct Filler<'a> {
    grid: Grid,
    used: [DigitSet; 3 * MAX_SIZE],
    steps: usize,
    random: &'a mut Random,
}

impl Filler<'_> {
    fn fill(&mut self, squares: &[(Cell, [usize; 3])]) -> bool {
        let Some((&(cell, houses), rest)) = squares.split_first() else { return true };
        let all = DigitSet::up_to(self.grid.size());
        let mut options = houses.iter().fold(all, |left, &house| left - self.used[house]);
        while let Some(digit) = self.draw(options) {
            options.remove(digit);
            houses.iter().for_each(|&house| self.used[house].insert(digit));
            self.grid[cell] = Some(digit);
            if self.fill(rest) {
                return true;
            }
            houses.iter().for_each(|&house| self.used[house].remove(digit));
        }
        false
    }

    fn draw(&mut self, options: DigitSet) -> Option<Digit> {
        if options.is_empty() || self.steps == STEPS_A_TRY {
            return None;
        }
        self.steps += 1;
        options.iter().nth(self.random.below(options.len()))
    }
}
