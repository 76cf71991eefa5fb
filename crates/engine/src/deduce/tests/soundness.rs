//! No step removes a true digit.

use super::{killers, moves_of, variants, with_givens};
use crate::deduce::board::{Board, Removal};
use crate::deduce::model::Model;
use crate::deduce::reason::Draft;
use crate::deduce::{Grade, Solver, Technique};
use crate::grid::DigitSet;
use crate::random::Random;
use crate::{Budget, Grid, Puzzle};
use std::collections::BTreeSet;

fn solved_puzzles() -> Vec<(Puzzle, Grid)> {
    let with_solution =
        |puzzle: Puzzle| (puzzle.clone(), puzzle.claimed_solution().unwrap().clone());
    killers().into_iter().step_by(4).map(with_solution).chain(variants()).collect()
}

/// The puzzle less a few clues, and with new givens. The solution still solves it.
fn varied(puzzle: &Puzzle, solution: &Grid, random: &mut Random) -> Puzzle {
    let (mut givens, share) = (Grid::empty(puzzle.size()), random.below(25));
    for cell in solution.cells() {
        let percent = if puzzle.givens()[cell].is_some() { 85 } else { share / 3 };
        givens[cell] = solution[cell].filter(|_| random.chance(percent));
    }
    let clues = puzzle.constraints().iter().filter(|_| !random.chance(share)).cloned().collect();
    let fewer = Puzzle::new(puzzle.geometry().clone(), givens.clone(), clues).unwrap();
    if fewer.is_solved_by(solution) { fewer } else { with_givens(puzzle, givens) }
}

/// The true digits, and each other candidate `percent` times in a hundred.
fn scattered(solution: &Grid, percent: usize, random: &mut Random) -> Board {
    let mut board = Board::new(&Grid::empty(solution.size()));
    for (cell, digit) in solution.filled() {
        let others = board[cell] - DigitSet::single(digit);
        board.remove(cell, others.iter().filter(|_| !random.chance(percent)).collect());
    }
    board
}

fn is_false(solution: &Grid) -> impl Fn(&Removal) -> bool {
    |&(cell, digits)| digits.contains(solution[cell].unwrap())
}

#[test]
fn the_toolkits_keep_the_solution_of_thousands_of_puzzles() {
    let (puzzles, mut filled) = (solved_puzzles(), 0);
    for seed in 0..3000 {
        let (puzzle, solution) = &puzzles[seed % puzzles.len()];
        let mut solver = Solver::new(&varied(puzzle, solution, &mut Random::new(seed as u64)));
        let work = if seed % 97 == 0 { 60_000 } else { 1500 };
        filled += usize::from(solver.run(Grade::Extreme, &mut Budget::of_work(work)) == Ok(true));
        assert!(!solver.is_broken(), "seed {seed}");
        assert!(
            solution.filled().all(|(cell, digit)| solver.candidates()[cell].contains(digit)),
            "seed {seed}"
        );
    }
    assert!(filled > 20, "only {filled} were filled");
}

/// Explanations derive each step again in positions that its finder never saw.
#[test]
fn each_technique_is_sound_in_any_position() {
    let (puzzles, mut fired) = (solved_puzzles(), BTreeSet::new());
    for (seed, (puzzle, solution)) in puzzles.iter().enumerate() {
        let (model, random) = (Model::new(puzzle), &mut Random::new(seed as u64));
        for &technique in Technique::ALL.iter().skip(seed % 2).step_by(2) {
            let board = scattered(solution, 10 + random.below(40), random);
            let work =
                if technique.grade() == Grade::Extreme && seed % 16 < 2 { 50_000 } else { 1500 };
            let moves = moves_of(technique, &model, &board, &mut Budget::of_work(work));
            assert!(
                !moves.iter().flat_map(|step| &step.removals).any(is_false(solution)),
                "{technique}, seed {seed}"
            );
            fired.extend(moves.first().map(|step| step.technique));
            for step in moves.iter().take(4) {
                let (elsewhere, mut removals) =
                    (scattered(solution, random.below(60), random), Vec::new());
                let derived =
                    step.reason.derive(&mut Draft::new(&model, &elsewhere, &mut removals));
                assert!(
                    derived.is_ok() && !removals.iter().any(is_false(solution)),
                    "{technique}, seed {seed}"
                );
            }
        }
    }
    let untested: Vec<_> =
        Technique::ALL.iter().filter(|technique| !fired.contains(technique)).collect();
    assert!(untested.is_empty(), "{untested:?} never fired");
}
