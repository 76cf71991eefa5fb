//! What a setter needs to know about a puzzle: why it has no solution, what would settle it, and
//! what it could do without.
//!
//! ```
//! use fortyfive_engine::analysis::{self, Findings};
//! use fortyfive_engine::{Budget, formats};
//!
//! let puzzle = formats::parse("1..1 .2.. .... ....")?;
//! let analysis = analysis::analyse(&puzzle, &mut Budget::unlimited())?;
//! let Findings::Clash(parts) = analysis.findings else { unreachable!() };
//! assert_eq!(parts[0].label, "given 1 at r1c1");
//! assert_eq!(parts[1].label, "given 1 at r1c4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod addable;
mod candidates;
mod clash;
mod part;
mod proofreading;
mod redundancy;
mod rounds;
mod suggestions;
#[cfg(test)]
mod tests;

pub use candidates::true_candidates;
pub use part::{Part, PartKind};
pub use proofreading::{Proofreading, Slip, SlipKind, Status, proofread};
pub use suggestions::{Addition, Suggestion};

use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;
use crate::search::{self, Solutions};
use serde::Serialize;

/// The most work spent on the findings, once the puzzle is solved: some ten seconds.
const FINDINGS_WORK: u64 = 10_000_000;

/// A puzzle's solutions, and what a setter could do about them.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// Whether it has no solution, one or more.
    #[serde(flatten)]
    pub solutions: Solutions,
    /// What follows from that.
    #[serde(flatten)]
    pub findings: Findings,
    /// False if some checks ran out of work. The findings are still true, but a clash may not be
    /// minimal, nor a list complete.
    pub thorough: bool,
}

/// Advice for a puzzle with no solution, several or one.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Findings {
    /// Parts that have no solution together, but have one without any one of them. A negative
    /// rule among them still spares the pairs that the puzzle marks. Empty if the regions alone
    /// have no solution.
    Clash(Vec<Part>),
    /// Clues to add, best first.
    Suggestions(Vec<Suggestion>),
    /// Parts that could each be dropped, alone, and leave the same one solution.
    Redundant(Vec<Part>),
}

/// Solves a puzzle, and finds what clashes, what would settle it or what is redundant.
/// It gives up only if the budget does not stretch to solving it.
pub fn analyse(puzzle: &Puzzle, budget: &mut Budget) -> Result<Analysis, GaveUp> {
    let solutions = search::solve(puzzle, budget)?;
    let mut findings = match solutions {
        Solutions::None => Findings::Clash(Part::all_of(puzzle)),
        Solutions::Unique(_) => Findings::Redundant(Vec::new()),
        Solutions::Multiple(..) => Findings::Suggestions(Vec::new()),
    };
    // Each search improves the findings in place, so they stand wherever it is cut off.
    let finished = budget.within(FINDINGS_WORK, |budget| match (&mut findings, &solutions) {
        (Findings::Redundant(found), Solutions::Unique(solution)) => {
            redundancy::find(puzzle, solution, found, budget)
        }
        (Findings::Suggestions(found), Solutions::Multiple(first, second)) => {
            suggestions::find(puzzle, [first, second], found, budget)
        }
        (Findings::Clash(parts), _) => clash::shrink(puzzle, parts, budget),
        _ => unreachable!("the findings were chosen by the solutions"),
    });
    Ok(Analysis { solutions, findings, thorough: finished == Ok(Some(())) })
}
