//! `fortyfive count`

use crate::answers::{Answer, Puzzles};
use crate::exit::{Failure, Outcome};
use crate::split;
use crate::terminal::{WARNING, counted};
use fortyfive_engine::search::Count;
use std::num::NonZeroU64;

/// Count the solutions of puzzles
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  fortyfive count draft.json
  fortyfive count --limit 1000 --timeout 10 --json drafts.jsonl")]
pub struct Args {
    /// Stop once this many are found [default: no limit]
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,

    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    let limit = args.limit.map_or(u64::MAX, NonZeroU64::get);
    args.puzzles.answer_each("Counting", |job| {
        Ok(split::count(&job.reading.puzzle, limit, job.threads, job.budget))
    })
}

impl Answer for Count {
    fn outcome(&self) -> Outcome {
        if self.gave_up { Outcome::Unsettled } else { Outcome::Done }
    }

    fn headline(&self) -> String {
        let solutions = counted(self.count, "solution");
        match (self.complete, self.gave_up) {
            (true, _) => solutions,
            (_, true) => format!("{WARNING}time ran out{WARNING:#} with {solutions} found"),
            _ => format!("at least {solutions}"),
        }
    }
}
