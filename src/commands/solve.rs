//! `fortyfive solve`

use crate::answers::{Answer, Job, Puzzles};
use crate::exit::{Failure, Outcome};
use crate::split;
use crate::terminal::{self, FAINT, WARNING};
use fortyfive_engine::Puzzle;
use fortyfive_engine::search::Solutions;
use serde::Serialize;
use std::time::Instant;

/// Solve puzzles, and prove that each has just one solution
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  fortyfive solve puzzle.json
  fortyfive solve 'https://sudokupad.app/fpuzzlesN4Ig...'
  fortyfive solve --json --timeout 5 collection.txt > answers.jsonl")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    args.puzzles.answer_each("Solving", |job| Ok(solve(job)))
}

fn solve(job: Job) -> Solved {
    let started = Instant::now();
    let solutions = split::solve(&job.reading.puzzle, job.threads, job.budget);
    let ms = started.elapsed().as_nanos() as f64 / 1e6;
    let Ok(solutions) = solutions else {
        return Solved { verdict: Verdict::TimedOut { status: "timeout" }, ms };
    };
    job.reading.warnings = job.reading.warnings_for(&solutions);
    Solved { verdict: Verdict::Settled(Box::new(solutions)), ms }
}

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    verdict: Verdict,
    ms: f64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Settled(Box<Solutions>),
    TimedOut { status: &'static str },
}

impl Answer for Solved {
    fn outcome(&self) -> Outcome {
        match &self.verdict {
            Verdict::Settled(solutions) => solutions.as_ref().into(),
            Verdict::TimedOut { .. } => Outcome::Unsettled,
        }
    }

    fn headline(&self) -> String {
        let verdict = match &self.verdict {
            Verdict::Settled(solutions) => terminal::verdict(solutions),
            Verdict::TimedOut { .. } => format!("{WARNING}time ran out{WARNING:#}"),
        };
        let places = if self.ms < 1.0 { 3 } else { 1 };
        format!("{verdict} {FAINT}({:.places$} ms){FAINT:#}", self.ms)
    }

    fn details(&self, puzzle: &Puzzle) -> Option<String> {
        match &self.verdict {
            Verdict::Settled(solutions) => terminal::solution_grids(puzzle, solutions),
            Verdict::TimedOut { .. } => None,
        }
    }
}
