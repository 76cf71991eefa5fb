//! `fortyfive explain`

use crate::answers::{Answer, Puzzles};
use crate::exit::{Failure, Outcome};
use crate::terminal::{self, ACCENT, FAINT, GOOD, WARNING, counted};
use fortyfive_engine::Puzzle;
use fortyfive_engine::deduce::{self, Ending, Explanation, Step};
use fortyfive_engine::grid::CellSet;
use serde::Serialize;

/// The columns that a step may fill, its number included.
const WIDTH: usize = 96;

/// Show how a person solves puzzles, step by step
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Each digit comes after just the eliminations that it needs. A placed digit leaves every square
that it sees, with no step to say so. If time runs out, the steps so far are printed.

Examples:
  fortyfive explain puzzle.json
  fortyfive generate --grade hard --json | fortyfive explain
  fortyfive explain --json --timeout 10 collection.jsonl > traces.jsonl")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    args.puzzles.try_each("Explaining", |job| {
        let explained = deduce::explain(&job.reading.puzzle, job.budget);
        let explanation = explained.map_err(|why| why.to_string())?;
        let status = (explanation.ending == Ending::GaveUp).then_some("timeout");
        Ok(Ok(Explained { status, explanation }))
    })
}

#[derive(Serialize)]
struct Explained {
    /// What every command reports when time runs out. Here the steps so far come with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(flatten)]
    explanation: Explanation,
}

impl Answer for Explained {
    fn outcome(&self) -> Outcome {
        match self.explanation.ending {
            Ending::Solved | Ending::Stalled => Outcome::Done,
            _ => Outcome::Unsettled,
        }
    }

    fn headline(&self) -> String {
        let steps = counted(self.explanation.steps.len() as u64, "step");
        match self.explanation.steps.iter().map(|step| step.grade).max() {
            _ if !self.explanation.solved => {
                format!("{WARNING}not solved{WARNING:#} after {steps}")
            }
            Some(grade) => format!("{GOOD}solved{GOOD:#} in {steps}, the hardest {grade}"),
            None => format!("{GOOD}solved{GOOD:#}: every digit is given"),
        }
    }

    fn details(&self, puzzle: &Puzzle) -> Option<String> {
        let mut lines = vec![String::new()];
        add_steps(&self.explanation.steps, 0, &mut lines);
        let mut grid = puzzle.givens().clone();
        for placed in self.explanation.steps.iter().flat_map(|step| &step.placed) {
            grid[placed.cell] = Some(placed.digit);
        }
        lines.extend([String::new(), terminal::grid(puzzle, &grid, CellSet::EMPTY)]);
        lines.extend((!self.explanation.solved).then(|| self.explanation.ending.text().into()));
        Some(lines.join("\n"))
    }
}

/// Numbers the steps, and sets the chain of each contradiction under it.
fn add_steps(steps: &[Step], indent: usize, lines: &mut Vec<String>) {
    for (number, step) in (1..).zip(steps) {
        let label = format!("{:indent$}{number:>3}. ", "");
        let name = format!("{}:", step.name);
        let mut line = format!("{FAINT}{label}{FAINT:#}{ACCENT}{name}{ACCENT:#}");
        let mut column = label.len() + name.len();
        for word in step.text.split(' ') {
            let length = 1 + word.chars().count();
            if column + length > WIDTH {
                column = label.len() - 1;
                lines.push(std::mem::replace(&mut line, " ".repeat(column)));
            }
            line.extend([" ", word]);
            column += length;
        }
        lines.push(line);
        add_steps(&step.chain, label.len(), lines);
    }
}
