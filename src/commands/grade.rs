//! `fortyfive grade`

use crate::answers::{Answer, Puzzles};
use crate::exit::{Failure, Outcome};
use crate::terminal::{ERROR, FAINT, GOOD, WARNING, counted};
use fortyfive_engine::deduce::{self, DeduceError, Grading, Technique};
use fortyfive_engine::{GaveUp, Puzzle};
use serde::Serialize;

/// Measure how hard puzzles are for a person
#[derive(Debug, clap::Args)]
#[command(after_help = "\
The grade is the lowest toolkit of techniques that fills the grid: easy, medium, hard, expert,
master or extreme. If all stall, it is unrated. The rating models a person's effort, on one scale
for every grade and rule; the score adds up the steps.

Examples:
  fortyfive grade puzzle.json
  fortyfive grade --json --timeout 10 collection.jsonl")]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
}

pub fn run(args: Args) -> Result<Outcome, Failure> {
    args.puzzles.answer_each("Grading", |job| {
        let refusal =
            |status, why: DeduceError| Graded::Refused { status, reason: why.to_string() };
        Ok(match deduce::grade(&job.reading.puzzle, job.budget) {
            Ok(grading) => Graded::Measured(grading),
            Err(DeduceError::GaveUp) => return Err(GaveUp),
            Err(why @ DeduceError::SeveralSolutions) => refusal("multiple", why),
            Err(why) => refusal("none", why),
        })
    })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Graded {
    Measured(Grading),
    Refused { status: &'static str, reason: String },
}

impl Answer for Graded {
    fn outcome(&self) -> Outcome {
        if matches!(self, Self::Measured(_)) { Outcome::Done } else { Outcome::Unsettled }
    }

    fn headline(&self) -> String {
        match self {
            Self::Measured(Grading { grade: Some(grade), score, rating, .. }) => {
                format!("{GOOD}{grade}{GOOD:#}, score {score}, rating {rating}")
            }
            Self::Measured(_) => format!("{WARNING}unrated{WARNING:#}: every toolkit stalls"),
            Self::Refused { reason, .. } => format!("{ERROR}no grade{ERROR:#}: {reason}"),
        }
    }

    fn details(&self, _: &Puzzle) -> Option<String> {
        let Self::Measured(grading) = self else { return None };
        let used = |(technique, count): (&Technique, &u32)| {
            format!("{count:>6} × {technique} {FAINT}({}){FAINT:#}", technique.grade())
        };
        let stalled = grading.stalls.iter().filter(|&(_, &left)| left > 0).map(|(grade, &left)| {
            format!(
                "  {FAINT}{grade} stalls with {} to remove{FAINT:#}",
                counted(left.into(), "candidate")
            )
        });
        let lines: Vec<String> = grading.techniques.iter().map(used).chain(stalled).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }
}
