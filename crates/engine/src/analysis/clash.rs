//! A minimal set of clues and givens that have no solution together.

use super::part::{Part, PartKind};
use super::rounds::allowances;
use crate::budget::{Budget, GaveUp};
use crate::grid::Grid;
use crate::puzzle::{Lowered, Puzzle};
use crate::search::Searcher;
use std::collections::BTreeSet;

/// Drops from `parts`, which have no solution, all that the clash can do without.
///
/// Runs of parts go first, then single ones. Every pass begins with little work a check, so the
/// clash that remains tends to be one that is easy to see.
pub(super) fn shrink(
    puzzle: &Puzzle,
    parts: &mut Vec<Part>,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let subsets = Subsets { puzzle, lowered: puzzle.lower() };
    // Without one of these the rest had a solution, and fewer parts can only have more.
    let mut needed = BTreeSet::new();
    for allowance in allowances() {
        let mut undecided: Vec<PartKind> =
            parts.iter().map(|part| part.kind).filter(|kind| !needed.contains(kind)).collect();
        if undecided.is_empty() {
            break;
        }
        // Givens go before clues: a setter has more to learn from a clash between clues.
        undecided.reverse();
        let mut runs = vec![&undecided[..]];
        while let Some(run) = runs.pop() {
            let rest = parts.iter().map(|part| part.kind).filter(|kind| !run.contains(kind));
            match (budget.within(allowance, |budget| subsets.is_solvable(rest, budget))?, run) {
                (Some(false), _) => parts.retain(|part| !run.contains(&part.kind)),
                (Some(true), &[part]) => drop(needed.insert(part)),
                (None, [_]) => {}
                _ => {
                    let (earlier, later) = run.split_at(run.len() / 2);
                    runs.extend([later, earlier]);
                }
            }
        }
    }
    Ok(())
}

/// Searches parts of a puzzle. The clues are lowered once, as a whole, so that dropping a dot
/// does not turn a negative rule against the pair that it marked.
struct Subsets<'a> {
    puzzle: &'a Puzzle,
    lowered: Vec<Lowered>,
}

impl Subsets<'_> {
    fn is_solvable(
        &self,
        parts: impl Iterator<Item = PartKind>,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let mut givens = Grid::empty(self.puzzle.size());
        let mut is_kept = vec![false; self.puzzle.constraints().len()];
        for part in parts {
            match part {
                PartKind::Clue(place) => is_kept[place] = true,
                PartKind::Given(cell) => givens[cell] = self.puzzle.givens()[cell],
            }
        }
        let kept: Vec<Lowered> =
            self.lowered.iter().filter(|lowered| is_kept[lowered.clue]).cloned().collect();
        budget.spend(1 + self.lowered.len() as u64 / 8)?;
        let mut searcher = Searcher::of_parts(self.puzzle.geometry(), &givens, kept);
        Ok(searcher.find(&givens.candidates(), None, budget)?.is_some())
    }
}
