//! What a setter waits for after each edit.

use crate::puzzles::{self, bench_each};
use criterion::Criterion;
use fortyfive_engine::analysis::true_candidates;
use fortyfive_engine::{Puzzle, PuzzleSpec};

/// A board in the making: the last third of its clues are still to come.
fn unfinished(puzzle: &Puzzle) -> Puzzle {
    let mut spec = PuzzleSpec::default();
    spec.constraints = puzzle.constraints()[..puzzle.constraints().len() * 2 / 3].to_vec();
    spec.validate().expect("fewer clues are still valid")
}

pub fn candidates(criterion: &mut Criterion) {
    let drafts: Vec<_> = puzzles::everyday_killers().iter().step_by(10).map(unfinished).collect();
    bench_each(criterion, ("true-candidates", "killer-drafts"), &drafts, true_candidates);
    bench_each(criterion, ("true-candidates", "variants"), &puzzles::variants(), true_candidates);
}
