//! Deals a great many puzzles, and checks each as a stranger would: from its JSON alone.

use clap::Parser;
use fortyfive_engine::deduce::{self, Grade};
use fortyfive_engine::generate::{Request, deal};
use fortyfive_engine::search::{self, Solutions};
use fortyfive_engine::{Budget, Puzzle, formats};
use std::error::Error;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// Deal puzzles, read each back from its JSON, prove it unique by search and grade it again
#[derive(Parser)]
#[command(after_help = "\
Examples:
  cargo run --release --example soak
  cargo run --release --example soak -- --count 200 --rules thermo --grades hard,expert")]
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

    /// Threads to use [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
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
    match deduce::grade(&puzzle, budget)?.grade {
        found if found == Some(grade) => Ok(()),
        found => Err(format!("it is graded {}", found.map_or("unrated", Grade::id)).into()),
    }
}
