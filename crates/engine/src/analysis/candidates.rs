//! The digits that each square takes in some solution.

use super::rounds::settle_all;
use crate::budget::{Budget, GaveUp};
use crate::grid::{Candidates, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::search::Searcher;
use std::ops::ControlFlow;

/// A puzzle with no more solutions than this is settled by listing them, in one search.
const FEW_SOLUTIONS: usize = 64;

/// For each square in reading order, the digits that it holds in at least one solution.
/// All are empty if there is no solution.
///
/// ```
/// use fortyfive_engine::{Budget, analysis, formats};
///
/// let puzzle = formats::parse("12.. 34.. .... ....")?;
/// let candidates = analysis::true_candidates(&puzzle, &mut Budget::unlimited())?;
/// assert_eq!(candidates[2].to_string(), "34");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn true_candidates(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<DigitSet>, GaveUp> {
    let mut searcher = Searcher::new(puzzle);
    let mut possible = puzzle.givens().candidates();
    let mut seen = Candidates::filled(DigitSet::EMPTY);

    let mut listed = 0;
    searcher.for_each(&possible, budget, |solution| {
        mark(&mut seen, solution);
        listed += 1;
        if listed > FEW_SOLUTIONS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;

    if listed > FEW_SOLUTIONS {
        // Random solutions differ all over the grid, so each marks many new digits.
        let mut random = Random::new(0);
        settle_all(puzzle.geometry().cells().collect(), budget, |cell, budget| {
            while possible[cell] != seen[cell] {
                let mut unseen_here = possible.clone();
                unseen_here[cell] -= seen[cell];
                match searcher.find(&unseen_here, Some(&mut random), budget)? {
                    Some(solution) => mark(&mut seen, &solution),
                    None => possible[cell] = seen[cell],
                }
            }
            Ok(())
        })?;
    }
    Ok(puzzle.geometry().cells().map(|cell| seen[cell]).collect())
}

fn mark(seen: &mut Candidates, solution: &Grid) {
    solution.filled().for_each(|(cell, digit)| seen[cell].insert(digit));
}
