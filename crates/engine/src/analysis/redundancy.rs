//! The clues and givens that a puzzle with one solution could do without.

use super::part::{Part, PartKind};
use super::rounds::settle_all;
use crate::budget::{Budget, GaveUp};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::search::{self, Solutions};

/// Adds to `found`, in the puzzle's order, each part without which `solution` is still the only one.
pub(super) fn find(
    puzzle: &Puzzle,
    solution: &Grid,
    found: &mut Vec<Part>,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let parts = Part::all_of(puzzle);
    settle_all(parts.iter().collect(), budget, |part, budget| {
        budget.spend(1 + parts.len() as u64 / 4)?;
        if let Some(rest) = without(puzzle, part.kind)
            && matches!(search::solve(&rest, budget)?, Solutions::Unique(only) if only == *solution)
        {
            found.insert(found.partition_point(|other| other.kind < part.kind), part.clone());
        }
        Ok(())
    })
}

fn without(puzzle: &Puzzle, part: PartKind) -> Option<Puzzle> {
    let (mut givens, mut constraints) = (puzzle.givens().clone(), puzzle.constraints().to_vec());
    match part {
        PartKind::Clue(place) => drop(constraints.remove(place)),
        PartKind::Given(cell) => givens[cell] = None,
    }
    Puzzle::new(puzzle.geometry().clone(), givens, constraints).ok()
}
