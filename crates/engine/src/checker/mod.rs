//! Checks the steps of an explanation or hint as a doubting reader would.
//!
//! It shares no code with the techniques, and never looks at the solution. It sees only what a
//! [`Step`] says: its premises must be on the board or have been told, and with the houses and
//! clues that it names they must leave no way to fill its squares that escapes its conclusions.

mod fillings;
mod linear;
mod sight;

use crate::deduce::{Candidate, Position, Premise, Step, Total};
use crate::grid::{Candidates, Cell, CellMap, CellSet, DigitSet, Grid};
use crate::primitives::Primitive;
use crate::puzzle::{Lowered, Puzzle};
use fillings::Problem;

/// A step that does not hold up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("step {step}: {cause}")]
#[non_exhaustive]
pub struct Unfounded {
    /// The step's `id`.
    pub step: usize,
    /// What is wrong with it.
    pub cause: String,
}

/// Checks steps that start from a position.
///
/// ```
/// use fortyfive_engine::deduce::{self, Position};
/// use fortyfive_engine::{Budget, checker, formats};
///
/// let puzzle = formats::parse(r#"{"size": 4, "givens": "12.. ..2. .3.. ...4"}"#)?;
/// let mut steps = deduce::explain(&puzzle, &mut Budget::unlimited())?.steps;
/// let start = Position::new(puzzle.givens().clone());
/// assert!(checker::check(&puzzle, &start, &steps).is_ok());
/// steps[0].premises.clear();
/// assert!(checker::check(&puzzle, &start, &steps).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(puzzle: &Puzzle, start: &Position, steps: &[Step]) -> Result<(), Unfounded> {
    let (lowered, mut grid) = (puzzle.lower(), start.grid.clone());
    puzzle.givens().filled().for_each(|(cell, digit)| grid[cell] = Some(digit));
    let (direct, sees) = sight::of(puzzle, &lowered);
    Checker { puzzle, start, lowered, direct, sees }.steps(steps, grid, Vec::new())
}

struct Checker<'a> {
    puzzle: &'a Puzzle,
    start: &'a Position,
    lowered: Vec<Lowered>,
    /// The squares that a house or one clue keeps from holding each square's digit.
    direct: CellMap<CellSet>,
    /// The same, with equal squares sharing what they see.
    sees: CellMap<CellSet>,
}

/// What a step's premises come to.
struct Granted<'a> {
    digits: Candidates,
    cells: CellSet,
    written: Vec<Candidate>,
    totals: Vec<&'a Total>,
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

impl<'a> Checker<'a> {
    fn steps(
        &self,
        steps: &'a [Step],
        mut grid: Grid,
        mut told: Vec<&'a Step>,
    ) -> Result<(), Unfounded> {
        for step in steps {
            if let Some(Candidate { cell, digit }) = step.supposed {
                let mut supposing = grid.clone();
                supposing[cell] = Some(digit);
                self.steps(&step.chain, supposing, told.clone())?;
            }
            let checked = self.granted(step, &grid, &told).and_then(|own| self.follows(step, own));
            checked.map_err(|cause| Unfounded { step: step.id, cause })?;
            step.placed.iter().for_each(|placed| grid[placed.cell] = Some(placed.digit));
            told.push(step);
        }
        Ok(())
    }

    /// Holds that each premise is on the board or was told.
    fn granted(&self, step: &Step, grid: &Grid, told: &[&'a Step]) -> Result<Granted<'a>, String> {
        let digits = Candidates::filled(self.puzzle.geometry().digits());
        let mut granted =
            Granted { digits, cells: step.cells, written: Vec::new(), totals: Vec::new() };
        let earlier = |id: usize| {
            let found = told.iter().copied().find(|earlier| earlier.id == id);
            found.ok_or_else(|| format!("it cites step {id}, which the reader has not had"))
        };
        for premise in &step.premises {
            let unknown = || format!("the reader does not know {premise:?}");
            match *premise {
                Premise::Board { cell, digit } => {
                    require(grid[cell] == Some(digit), unknown)?;
                    granted.exclude(cell, granted.digits[cell] - DigitSet::single(digit));
                    self.direct[cell].iter().for_each(|peer| granted.digits[peer].remove(digit));
                    granted.written.push(Candidate { cell, digit });
                }
                Premise::Notes { cell, without } => {
                    let notes = self.start.notes.get(&cell);
                    require(notes.is_some_and(|notes| !notes.intersects(without)), unknown)?;
                    granted.exclude(cell, without);
                }
                Premise::Step { step, cell, without } => {
                    let removed = &earlier(step)?.removed;
                    let is_told = |digit| removed.contains(&Candidate { cell, digit });
                    require(without.iter().all(is_told), unknown)?;
                    granted.exclude(cell, without);
                }
                Premise::Total { step } => granted.totals.extend(&earlier(step)?.totals),
            }
        }
        if let Some(Candidate { cell, digit }) = step.supposed {
            let is_dead_end = step.chain.last().is_some_and(|last| last.impossible);
            require(is_dead_end, || "its chain reaches no dead end".into())?;
            granted.exclude(cell, DigitSet::single(digit));
        }
        Ok(granted)
    }

    /// Holds that the premises suffice.
    fn follows(&self, step: &Step, mut granted: Granted) -> Result<(), String> {
        let houses: Vec<CellSet> = step.houses.iter().map(|house| house.cells).collect();
        let size = self.puzzle.size();
        for &house in &houses {
            let is_full = house.len() == size
                && house.iter().all(|cell| (house - self.direct[cell]).len() == 1);
            let is_cage = self.lowered.iter().any(|part| {
                step.clues.contains(&part.clue)
                    && part.primitive.cells().iter().collect::<CellSet>() == house
            });
            require(is_full || is_cage, || format!("{house:?} is no house"))?;
        }
        let houses: Vec<CellSet> = houses.into_iter().filter(|house| house.len() == size).collect();
        granted.cells |= step.placed.iter().chain(&step.removed).map(|own| own.cell).collect();
        let clues = self.conditions(step, granted.cells);
        for total in &step.totals {
            let known = linear::Known { size, houses: &houses, clues: &clues };
            let follows = known.gives(total, &granted.written);
            require(follows, || format!("its houses and clues do not add up to {total:?}"))?;
        }
        let totals = granted.totals.iter().copied().chain(&step.totals);
        let sums: Vec<Primitive> = totals.map(linear::primitive).collect();
        // What a total was worked out from is seldom needed again, and is slow to search.
        let problem =
            |houses, conditions| Problem::new(size, &self.sees, granted.cells, houses, conditions);
        let mut problems = vec![problem(&houses, clues.iter().copied().chain(&sums).collect())];
        if !sums.is_empty() {
            problems.push(problem(&[], sums.iter().collect()));
        }
        let mut refute = |cell: Option<Cell>, escape: DigitSet, claim: String| {
            let mut digits = granted.digits.clone();
            cell.into_iter().for_each(|cell| digits[cell] &= escape);
            let is_refuted =
                problems.iter_mut().rev().any(|problem| problem.is_impossible(&digits));
            require(is_refuted, || format!("its premises do not show that {claim}"))
        };
        if step.impossible {
            return refute(None, DigitSet::EMPTY, "the grid cannot be completed".into());
        }
        for &Candidate { cell, digit } in &step.removed {
            refute(Some(cell), DigitSet::single(digit), format!("{cell} is not {digit}"))?;
        }
        for &Candidate { cell, digit } in &step.placed {
            for other in DigitSet::up_to(size) - DigitSet::single(digit) {
                refute(Some(cell), DigitSet::single(other), format!("{cell} is {digit}"))?;
            }
        }
        Ok(())
    }

    /// What the step's clues demand. A rule of the whole grid counts only round the step's squares.
    fn conditions(&self, step: &Step, cells: CellSet) -> Vec<&Primitive> {
        let bears = |part: &&Lowered| {
            step.clues.contains(&part.clue)
                && (!self.puzzle.constraints()[part.clue].is_switch()
                    || part.primitive.cells().iter().any(|&cell| cells.contains(cell)))
        };
        self.lowered.iter().filter(bears).map(|part| &part.primitive).collect()
    }
}

impl Granted<'_> {
    fn exclude(&mut self, cell: Cell, digits: DigitSet) {
        self.digits[cell] -= digits;
        self.cells.insert(cell);
    }
}
