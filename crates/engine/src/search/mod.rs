//! Solving and counting, as fast as can be and with no explanation.

mod board;
mod classic;
mod derived;
mod filters;
mod lanes;
mod model;
mod nonets;
mod propagate;
mod searcher;
mod tree;

pub(crate) use searcher::Searcher;

use crate::budget::{Budget, GaveUp};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use tree::Tree;

/// Whether a puzzle has no solution, one or more.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(clippy::large_enum_variant)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has this one and no other.
    Unique(Grid),
    /// It has these two, and perhaps more.
    Multiple(Grid, Grid),
}

impl Serialize for Solutions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::None => map.serialize_entry("status", "none")?,
            Self::Unique(solution) => {
                map.serialize_entry("status", "unique")?;
                map.serialize_entry("solution", solution)?;
            }
            Self::Multiple(first, second) => {
                map.serialize_entry("status", "multiple")?;
                map.serialize_entry("solution", first)?;
                map.serialize_entry("second", second)?;
                map.serialize_entry("differences", &first.differences(second))?;
            }
        }
        map.end()
    }
}

/// How many solutions a puzzle has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Count {
    /// The solutions found.
    pub count: u64,
    /// Whether there are no others.
    pub complete: bool,
    /// Whether the budget ran out before the count was complete or had reached its limit.
    pub gave_up: bool,
}

/// Solves a puzzle, and proves that the solution is the only one or finds a second.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solutions, GaveUp> {
    if classic::applies_to(puzzle) {
        return classic::solve(puzzle, budget);
    }
    let mut tree = Tree::new(puzzle);
    tree.reset(None);
    let Some(first) = tree.next(None, budget)? else {
        return Ok(Solutions::None);
    };
    Ok(match tree.next(None, budget)? {
        None => Solutions::Unique(first),
        Some(second) => Solutions::Multiple(first, second),
    })
}

/// Counts a puzzle's solutions, and stops at `limit`.
pub fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Count {
    if classic::applies_to(puzzle) {
        return classic::count(puzzle, limit, budget);
    }
    let mut tree = Tree::new(puzzle);
    tree.reset(None);
    for count in 0..limit {
        match tree.next(None, budget) {
            Ok(Some(_)) => {}
            Ok(None) => return Count { count, complete: true, gave_up: false },
            Err(GaveUp) => return Count { count, complete: false, gave_up: true },
        }
    }
    Count { count: limit, complete: false, gave_up: false }
}
