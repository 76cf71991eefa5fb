//! `fortyfive solve`

use crate::answers::{Answer, Job, Puzzles};
use crate::exit::{Failure, Outcome};
use crate::output::Output;
use crate::split;
use crate::terminal::{self, FAINT, WARNING};
use fortyfive_engine::Puzzle;
use fortyfive_engine::search::Solutions;
use serde::Serialize;
use serde_json::Value;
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

    /// Written piece by piece, because serialising it takes half as long as solving a classic.
    fn json_line(&self, id: Option<&Value>, warnings: &[String], output: &mut Output) {
        output.json_text(format_args!(r#"{{"id":"#));
        output.json_value(&id);
        match &self.verdict {
            Verdict::Settled(solutions) => write_fields(solutions, output),
            Verdict::TimedOut { status } => {
                output.json_text(format_args!(r#","status":"{status}""#))
            }
        }
        output.json_text(format_args!(r#","ms":"#));
        output.json_value(&self.ms);
        output.json_text(format_args!(r#","warnings":"#));
        output.json_value(&warnings);
        output.json_text(format_args!("}}\n"));
    }
}

/// The fields that `solutions` serialises as, each after a comma.
fn write_fields(solutions: &Solutions, output: &mut Output) {
    match solutions {
        Solutions::None => output.json_text(format_args!(r#","status":"none""#)),
        Solutions::Unique(only) => {
            output.json_text(format_args!(r#","status":"unique","solution":"{only}""#));
        }
        Solutions::Multiple(first, second) => {
            output.json_text(format_args!(
                r#","status":"multiple","solution":"{first}","second":"{second}","differences":"#
            ));
            output.json_cells(first.differences(second));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fortyfive_engine::grid::Grid;
    use serde_json::json;

    #[test]
    fn the_json_line_is_what_serialising_gives() {
        let [one, other] =
            ["1234341221434321", "1234341243212143"].map(|text| Grid::parse(text, 4).unwrap());
        let settled =
            [Solutions::None, Solutions::Unique(one.clone()), Solutions::Multiple(one, other)];
        let verdicts = settled.map(|solutions| Verdict::Settled(Box::new(solutions)));
        for verdict in verdicts.into_iter().chain([Verdict::TimedOut { status: "timeout" }]) {
            let (id, warnings) = (json!("a \"b\" \u{9b}"), ["c\\d".to_owned()]);
            let answer = Solved { verdict, ms: 0.25 };
            let (mut written, mut serialised) = (Output::default(), Output::default());
            answer.json_line(Some(&id), &warnings, &mut written);
            let mut line = json!({"id": id});
            line.as_object_mut().unwrap().append(json!(answer).as_object_mut().unwrap());
            line["warnings"] = json!(warnings);
            serialised.json(&line);
            assert_eq!(written, serialised);
        }
    }
}
