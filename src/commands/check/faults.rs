//! `check` without a grid: what is wrong with the puzzle itself.

use crate::answers::{Answer, Job};
use crate::exit::Outcome;
use crate::terminal::{self, FAINT, counted};
use fortyfive_engine::analysis::{self, Analysis, Findings, Part, Suggestion};
use fortyfive_engine::grid::CellSet;
use fortyfive_engine::search::Solutions;
use fortyfive_engine::{GaveUp, Puzzle};
use serde::Serialize;

#[derive(Serialize)]
pub struct Faults {
    #[serde(flatten)]
    analysis: Analysis,
    /// With several solutions, the squares in which any differ, if there was time to find them.
    #[serde(skip_serializing_if = "Option::is_none")]
    undetermined: Option<CellSet>,
}

pub fn find(job: Job) -> Result<Faults, GaveUp> {
    let puzzle = &job.reading.puzzle;
    let mut analysis = analysis::analyse(puzzle, job.budget)?;
    let mut undetermined = None;
    if matches!(analysis.solutions, Solutions::Multiple(..)) {
        undetermined = analysis::true_candidates(puzzle, job.budget).ok().map(|candidates| {
            let squares = puzzle.geometry().cells().zip(candidates);
            squares.filter(|(_, digits)| digits.len() > 1).map(|(cell, _)| cell).collect()
        });
        analysis.thorough &= undetermined.is_some();
    }
    job.reading.warnings = job.reading.warnings_for(&analysis.solutions);
    Ok(Faults { analysis, undetermined })
}

impl Answer for Faults {
    fn outcome(&self) -> Outcome {
        (&self.analysis.solutions).into()
    }

    fn headline(&self) -> String {
        terminal::verdict(&self.analysis.solutions)
    }

    fn details(&self, puzzle: &Puzzle) -> Option<String> {
        let Analysis { solutions, findings, thorough, .. } = &self.analysis;
        let mut lines = Vec::from_iter(terminal::solution_grids(puzzle, solutions));
        let undetermined = self.undetermined.map(terminal::squares);
        lines.extend(undetermined.map(|squares| format!("Not determined: {squares}.")));
        let (heading, items): (&str, Vec<String>) = match findings {
            Findings::Clash(parts) => {
                (clash_heading(parts, *thorough), parts.iter().map(part).collect())
            }
            Findings::Redundant(parts) if parts.is_empty() => {
                ("No clue was found to be redundant.", Vec::new())
            }
            Findings::Redundant(parts) => {
                ("Any one of these could be dropped:", parts.iter().map(part).collect())
            }
            Findings::Suggestions(found) if found.is_empty() => {
                ("No clue to add was found.", Vec::new())
            }
            Findings::Suggestions(found) => {
                ("Clues to add:", found.iter().map(suggestion).collect())
            }
        };
        lines.push(heading.into());
        lines.extend(items);
        if !thorough {
            lines.push(format!(
                "{FAINT}Some checks took too long, so there may be more to find.{FAINT:#}"
            ));
        }
        Some(lines.join("\n"))
    }
}

fn clash_heading(parts: &[Part], is_minimal: bool) -> &'static str {
    match parts {
        [] => "The regions alone cannot be filled.",
        [_] => "This cannot be met:",
        _ if is_minimal => "These clash, and stop clashing without any one of them:",
        _ => "These clash:",
    }
}

fn part(part: &Part) -> String {
    format!("  {}", part.label)
}

fn suggestion(suggestion: &Suggestion) -> String {
    let at_least = if suggestion.complete { "" } else { "at least " };
    let left = counted(suggestion.count, "solution");
    format!("  {} {FAINT}leaves {at_least}{left}{FAINT:#}", suggestion.label)
}
