//! `check --grid`: the rules that a grid breaks.

use crate::answers::Answer;
use crate::exit::Outcome;
use crate::terminal::{self, ERROR, FAINT, GOOD, counted, listed};
use fortyfive_engine::grid::CellSet;
use fortyfive_engine::puzzle::Check;
use fortyfive_engine::{Budget, GaveUp, Grid, Puzzle};
use serde::Serialize;

#[derive(Serialize)]
pub struct Checked {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    grid: Grid,
}

/// The digits of a `--grid` option.
pub fn grid_of(puzzle: &Puzzle, digits: &str) -> Result<Grid, String> {
    Grid::parse(digits, puzzle.size()).map_err(|cause| format!("--grid: {cause}"))
}

pub fn check(
    puzzle: &Puzzle,
    digits: &str,
    budget: &mut Budget,
) -> Result<Result<Checked, GaveUp>, String> {
    let grid = grid_of(puzzle, digits)?;
    Ok(puzzle.check_within(&grid, budget).map(|check| Checked { check, grid }))
}

impl Answer for Checked {
    fn outcome(&self) -> Outcome {
        if self.check.conflicts.is_empty() { Outcome::Done } else { Outcome::Unsettled }
    }

    fn headline(&self) -> String {
        match self.check.conflicts.len() {
            0 if self.check.solved => format!("{GOOD}the grid solves it{GOOD:#}"),
            0 => "the grid is not full, and breaks no rule so far".into(),
            count => format!("{ERROR}the grid has {}{ERROR:#}", counted(count as u64, "fault")),
        }
    }

    fn details(&self, puzzle: &Puzzle) -> Option<String> {
        let conflicts = &self.check.conflicts;
        let at_fault = conflicts.iter().fold(CellSet::EMPTY, |all, conflict| all | conflict.cells);
        let mut lines = vec![terminal::grid(puzzle, &self.grid, at_fault)];
        lines.extend(conflicts.iter().map(|conflict| {
            format!("{} {FAINT}({}){FAINT:#}", conflict.text, listed(conflict.cells))
        }));
        (!conflicts.is_empty()).then(|| lines.join("\n"))
    }
}
