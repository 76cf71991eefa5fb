//! `fortyfive check`

mod faults;
mod position;

pub use position::grid_of;

use crate::answers::Puzzles;
use crate::exit::{Failure, Outcome};

/// Find a puzzle's faults, or the rules that a grid breaks
///
/// Without --grid: a puzzle with no solution gets a minimal set of clues that clash; one with
/// several gets its open squares and clues that would settle it; one with a single solution gets
/// its redundant clues.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  fortyfive check draft.json
  fortyfive check puzzle.json --grid 534678912672195348...")]
pub struct Args {
    /// Digits to check, in reading order, with . or 0 for a blank
    #[arg(long, value_name = "DIGITS")]
    grid: Option<String>,

    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    match &args.grid {
        Some(digits) => args
            .puzzles
            .try_each("Checking", |job| position::check(&job.reading.puzzle, digits, job.budget)),
        None => args.puzzles.answer_each("Checking", faults::find),
    }
}
