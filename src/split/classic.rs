//! Counting plain sudoku on several threads. Its solver is the fastest but cannot be paused, so
//! the puzzle is cut up beforehand, by filling blanks in every way.

use super::{WORK_ALONE, tally};
use fortyfive_engine::search::{self, Count};
use fortyfive_engine::{Budget, Puzzle};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;

/// Parts differ widely in size, so it takes many to keep each thread busy to the end.
const PARTS_A_THREAD: usize = 64;

pub fn is_classic(puzzle: &Puzzle) -> bool {
    puzzle.constraints().is_empty() && puzzle.geometry().box_shape() == Some((3, 3))
}

pub fn count(puzzle: &Puzzle, limit: u64, threads: usize, budget: &mut Budget) -> Count {
    let alone = search::count(puzzle, limit, &mut Budget::of_work(WORK_ALONE));
    if !alone.gave_up {
        return alone;
    }
    let parts = cut_up(puzzle, threads * PARTS_A_THREAD);
    let (next, found, gave_up) = (AtomicUsize::new(0), AtomicU64::new(0), AtomicBool::new(false));
    let work = |mut budget: Budget| {
        while let Some(part) = parts.get(next.fetch_add(1, Relaxed))
            && let wanted @ 1.. = limit.saturating_sub(found.load(Relaxed))
            && !gave_up.load(Relaxed)
        {
            let counted = search::count(part, wanted, &mut budget);
            found.fetch_add(counted.count, Relaxed);
            gave_up.fetch_or(counted.gave_up, Relaxed);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, || work(budget.clone()));
        }
        work(budget.clone());
    });
    tally(found.into_inner(), limit, gave_up.into_inner())
}

/// Puzzles that have this one's solutions between them, each once.
fn cut_up(puzzle: &Puzzle, wanted: usize) -> Vec<Puzzle> {
    let mut parts = vec![puzzle.clone()];
    for blank in puzzle.givens().cells().filter(|&cell| puzzle.givens()[cell].is_none()) {
        if parts.len() >= wanted {
            break;
        }
        let with_digit = |part: &Puzzle, digit| {
            let mut givens = part.givens().clone();
            givens[blank] = Some(digit);
            Puzzle::new(part.geometry().clone(), givens, Vec::new()).ok()
        };
        let digits = puzzle.geometry().digits();
        let filled =
            parts.iter().flat_map(|part| digits.iter().filter_map(|digit| with_digit(part, digit)));
        parts = filled
            .filter(|part| search::count(part, 1, &mut Budget::unlimited()).count > 0)
            .collect();
    }
    parts
}
