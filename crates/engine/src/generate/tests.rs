//! Dealt puzzles, checked from outside: by the search, a fresh solver and the plain checks.

use super::*;
use crate::deduce::Solver;
use crate::search::{self, Solutions};

fn dealt(request: &Request, index: u64) -> Puzzle {
    deal(request, index, &mut Budget::unlimited()).unwrap()
}

fn fills(puzzle: &Puzzle, toolkit: Grade) -> bool {
    Solver::new(puzzle).run(toolkit, &mut Budget::unlimited()).unwrap()
}

#[test]
fn killers_are_unique_and_on_grade() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        for index in 0..100 {
            let puzzle = dealt(&Request::new(1).grade(grade), index);
            let solution = puzzle.claimed_solution().unwrap().clone();
            let found = search::solve(&puzzle, &mut Budget::unlimited());
            assert_eq!(found, Ok(Solutions::Unique(solution)));
            assert_eq!(
                Grade::ALL.into_iter().find(|&toolkit| fills(&puzzle, toolkit)),
                Some(grade)
            );
        }
    }
}
