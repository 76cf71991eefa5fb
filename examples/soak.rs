//! Deals a great many puzzles, and checks each as a stranger would: from its JSON alone.

use clap::Parser;
use fortyfive_engine::deduce::{self, Grade};
use fortyfive_engine::generate::{Request, deal};
use fortyfive_engine::search::{self, Solutions};
use fortyfive_engine::{Budget, formats};
use std::error::Error;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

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
    let (next, failed, started) = (AtomicU64::new(0), AtomicU64::new(0), Instant::now());
    let work = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for turn in turns.take_while(|&turn| turn < cli.count) {
            let grades = cli.grades.len() as u64;
            let (grade, index) = (cli.grades[(turn % grades) as usize], turn / grades);
            let request = Request::new(cli.seed).rules(&cli.rules).grade(grade);
            if let Err(fault) = check(&request, index) {
                failed.fetch_add(1, Ordering::Relaxed);
                eprintln!("--grade {} --seed {} --skip {index}: {fault}", grade.id(), cli.seed);
            }
        }
    };
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let (failed, seconds) = (failed.into_inner(), started.elapsed().as_secs_f64());
    println!("{} puzzles dealt and checked in {seconds:.1} s: {failed} failed", cli.count);
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn check(request: &Request, index: u64) -> Result<(), Box<dyn Error>> {
    let budget = &mut Budget::unlimited();
    let dealt = deal(request, index, budget)?;
    let puzzle = formats::parse(&serde_json::to_string(&dealt)?)?;
    if puzzle != dealt {
        return Err("it reads back as another puzzle".into());
    }
    let Solutions::Unique(solution) = search::solve(&puzzle, budget)? else {
        return Err("it has no solution, or several".into());
    };
    if puzzle.claimed_solution() != Some(&solution) || !puzzle.is_solved_by(&solution) {
        return Err("its solution is wrong".into());
    }
    match deduce::grade(&puzzle, budget)?.grade {
        grade if grade == request.grade => Ok(()),
        grade => Err(format!("it is graded {}", grade.map_or("unrated", Grade::id)).into()),
    }
}
