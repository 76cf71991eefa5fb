//! The flags that limit a search.

use fortyfive_engine::Budget;
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

#[derive(Debug, Clone, clap::Args)]
pub struct Limits {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,

    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<usize>,
}

impl Limits {
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(cores)
    }

    /// Runs one puzzle's job on a budget that ends when its time does.
    pub fn within_timeout<T>(&self, job: impl FnOnce(&mut Budget) -> T) -> T {
        match self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)) {
            Some(deadline) => {
                job(&mut Budget::unlimited().stop_when(&|| Instant::now() > deadline))
            }
            None => job(&mut Budget::unlimited()),
        }
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above zero")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn parse_threads(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
    threads.ok_or_else(|| format!("expected a number from 1 to {MAX_THREADS}"))
}
