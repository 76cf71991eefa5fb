//! `fortyfive candidates`

use crate::answers::{Answer, Puzzles};
use crate::exit::{Failure, Outcome};
use crate::terminal::{self, ACCENT, STRONG, counted};
use fortyfive_engine::search::Solutions;
use fortyfive_engine::{DigitSet, Puzzle, analysis};
use serde::Serialize;

/// Show the digits that each square takes in some solution
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  fortyfive candidates draft.json
  fortyfive candidates --json --timeout 10 draft.json")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    args.puzzles.answer_each("Searching", |job| {
        Ok(Found { candidates: analysis::true_candidates(&job.reading.puzzle, job.budget)? })
    })
}

#[derive(Serialize)]
struct Found {
    candidates: Vec<DigitSet>,
}

impl Found {
    fn is_solvable(&self) -> bool {
        self.candidates.iter().all(|digits| !digits.is_empty())
    }
}

impl Answer for Found {
    fn outcome(&self) -> Outcome {
        if self.is_solvable() { Outcome::Done } else { Outcome::Unsettled }
    }

    fn headline(&self) -> String {
        match self.candidates.iter().filter(|digits| digits.len() > 1).count() {
            _ if !self.is_solvable() => terminal::verdict(&Solutions::None),
            0 => "every square is determined".into(),
            open => format!("{} not determined", counted(open as u64, "square")),
        }
    }

    fn details(&self, puzzle: &Puzzle) -> Option<String> {
        let width = self.candidates.iter().map(|digits| digits.len()).max()?;
        self.is_solvable().then(|| {
            terminal::board(puzzle.geometry(), width, |cell| {
                let digits = self.candidates[cell.row() * puzzle.size() + cell.column()];
                let style = if digits.len() == 1 { STRONG } else { ACCENT };
                format!("{style}{digits:^width$}{style:#}")
            })
        })
    }
}
