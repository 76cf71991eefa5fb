//! A search that the caller can share out between its own threads.

use super::model::Model;
use super::tree::{Settings, Tree};
use crate::budget::{Budget, GaveUp};
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// A search that runs a little at a time, and can give part of what is left to another.
///
/// Between them the parts find each solution once. For plain 9x9 sudoku, [`solve`](super::solve)
/// and [`count`](super::count) are several times faster.
///
/// ```
/// use fortyfive_engine::search::{Progress, Search};
/// use fortyfive_engine::{Budget, Puzzle};
///
/// let empty = Puzzle::from_json(serde_json::json!({"size": 4, "givens": "................"}))?;
/// let (mut parts, mut solutions) = (vec![Search::new(&empty)], 0);
/// while let Some(mut part) = parts.pop() {
///     match part.advance(1000, &mut Budget::unlimited())? {
///         Progress::Finished => continue,
///         Progress::Solution => solutions += 1,
///         Progress::Paused => {}
///     }
///     parts.extend(part.split());
///     parts.push(part);
/// }
/// assert_eq!(solutions, 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Search(Box<Tree>);

/// Where [`Search::advance`] stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// At a solution, which [`Search::solution`] gives.
    Solution,
    /// Where the work that it was allowed ran out.
    Paused,
    /// At the end: it has no more solutions to find.
    Finished,
}

impl Search {
    /// The search for all the solutions of a puzzle.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(Box::new(Tree::new(Model::new(puzzle), Settings::default())))
    }

    /// Goes on to the next solution, with about `work` units of `budget` at most.
    pub fn advance(&mut self, work: u64, budget: &mut Budget) -> Result<Progress, GaveUp> {
        Ok(match budget.within(work, |budget| self.0.advance(None, budget))? {
            Some(true) => Progress::Solution,
            Some(false) => Progress::Finished,
            None => Progress::Paused,
        })
    }

    /// The solution at which it has stopped, if it has.
    pub fn solution(&self) -> Option<Grid> {
        self.0.solution()
    }

    /// Gives away the largest branch that it has not begun. At some moments there is none.
    pub fn split(&mut self) -> Option<Self> {
        self.0.split().map(|tree| Self(Box::new(tree)))
    }
}
