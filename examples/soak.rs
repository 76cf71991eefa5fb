//! Deals a great many puzzles, and checks each as a stranger would: from its JSON alone.

use clap::Parser;
use fortyfive_engine::deduce::{self, Grade, Position};
use fortyfive_engine::generate::{Request, deal};
use fortyfive_engine::search::{self, Solutions};
use fortyfive_engine::{Budget, Puzzle, checker, formats};
use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// About five seconds. The steps of a longer solve are checked as far as they go.
const EXPLAINING_WORK: u64 = 5_000_000;

/// Deal puzzles, read each back from its JSON, prove it unique by search, grade it again, and hold
/// each step of its explanation to its premises
#[derive(Parser)]
#[command(after_help = "\
Examples:
  cargo run --release --example soak
  cargo run --release --example soak -- --count 200 --rules thermo --grades hard,expert
  cargo run --release --example soak -- --explain collection.jsonl")]
struct Cli {
    /// How many puzzles to deal in all
    #[arg(long, default_value_t = 100_000)]
    count: u64,

    /// The grades, which take turns
    #[arg(long, value_delimiter = ',', default_value = "easy,medium,hard")]
    grades: Vec<Grade>,

    /// The rules of every puzzle
    #[arg(long, value_delimiter = ',', default_value = "cage")]
    rules: Vec<String>,

    /// The series of puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Deal nothing, and check the explanations of these files' puzzles, one a line
    #[arg(long, value_name = "FILE", num_args = 1..)]
    explain: Vec<PathBuf>,

    /// Threads to use [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    if !cli.explain.is_empty() {
        return check_files(&cli.explain);
    }
    let threads = cli.threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let (next, started) = (AtomicU64::new(0), Instant::now());
    let work = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.take_while(|&turn| turn < cli.count).filter_map(|turn| cli.take(turn)).collect()
    };
    let mut passed: Vec<(Grade, Duration)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| -> Vec<_> { worker.join().unwrap_or_default() })
            .collect()
    });
    passed.sort();
    for boards in passed.chunk_by(|a, b| a.0 == b.0) {
        let ((grade, median), (_, worst)) = (boards[boards.len() / 2], boards[boards.len() - 1]);
        println!(
            "{grade:8}{:>7} passed, dealt in {median:.2?} (median), {worst:.2?} (worst)",
            boards.len()
        );
    }
    let failed = cli.count - passed.len() as u64;
    println!("{} puzzles in {:.1?}: {failed} failed", cli.count, started.elapsed());
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Cli {
    /// Deals and checks one puzzle. Gives its grade and the time to deal it, or reports its fault.
    fn take(&self, turn: u64) -> Option<(Grade, Duration)> {
        let grades = self.grades.len() as u64;
        let (grade, index) = (self.grades[(turn % grades) as usize], turn / grades);
        let request = Request::new(self.seed).rules(&self.rules).grade(grade);
        let started = Instant::now();
        let dealt = deal(&request, index, &mut Budget::unlimited());
        let took = started.elapsed();
        let checked = dealt.map_err(Box::from).and_then(|dealt| check(&dealt, grade));
        let report = |fault| {
            eprintln!("--grade {} --seed {} --skip {index}: {fault}", grade.id(), self.seed)
        };
        checked.map_err(report).ok().map(|()| (grade, took))
    }
}

fn check(dealt: &Puzzle, grade: Grade) -> Result<(), Box<dyn Error>> {
    let budget = &mut Budget::unlimited();
    let puzzle = formats::parse(&serde_json::to_string(dealt)?)?;
    if puzzle != *dealt {
        return Err("it reads back as another puzzle".into());
    }
    let Solutions::Unique(solution) = search::solve(&puzzle, budget)? else {
        return Err("it has no solution, or several".into());
    };
    if puzzle.claimed_solution() != Some(&solution) || !puzzle.is_solved_by(&solution) {
        return Err("its solution is wrong".into());
    }
    check_steps(&puzzle)?;
    match deduce::grade(&puzzle, budget)?.grade {
        found if found == Some(grade) => Ok(()),
        found => Err(format!("it is graded {}", found.map_or("unrated", Grade::id)).into()),
    }
}

/// Gives the number of steps that held.
fn check_steps(puzzle: &Puzzle) -> Result<usize, Box<dyn Error>> {
    let steps = deduce::explain(puzzle, &mut Budget::of_work(EXPLAINING_WORK))?.steps;
    checker::check(puzzle, &Position::new(puzzle.givens().clone()), &steps)?;
    Ok(steps.len())
}

fn check_files(paths: &[PathBuf]) -> ExitCode {
    let mut failed = 0;
    for path in paths {
        let mut report = |fault: String| {
            eprintln!("{}: {fault}", path.display());
            failed += 1;
        };
        let text = std::fs::read_to_string(path).map_err(|why| report(why.to_string()));
        let (mut puzzles, mut steps) = (0, 0);
        for (number, line) in (1..).zip(text.unwrap_or_default().lines()) {
            match formats::parse(line).map_err(Box::from).and_then(|own| check_steps(&own)) {
                Ok(count) => (puzzles, steps) = (puzzles + 1, steps + count),
                Err(fault) => report(format!("line {number}: {fault}")),
            }
        }
        println!("{}: {steps} steps of {puzzles} puzzles hold", path.display());
    }
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
