//! Explanations, followed as a reader would follow them.

use super::{killers, notation, variants, with_givens};
use crate::deduce::{
    Candidate, Ending, Explanation, Step, Technique, explain, explain_from, grade,
};
use crate::grid::{Candidates, DigitSet, Geometry};
use crate::random::Random;
use crate::rules::{Cage, Constraint, Sum, Thermo};
use crate::search::{self, Solutions};
use crate::{Budget, Cell, Grid, Puzzle, formats};

/// A classic that needs contradictions.
pub(super) const EXTREME: &str =
    "2....7....8.14..3.....5..7..9.6.....6..3..4.1......3...2.......3....1.58.45..69..";

/// Follows the steps from `start`, checking that each acts on what is still there.
pub(super) fn follow(puzzle: &Puzzle, start: &Grid, steps: &[Step]) -> (Grid, Candidates) {
    let (peers, mut grid, mut candidates) = (puzzle.peers(), start.clone(), start.candidates());
    let place = |candidates: &mut Candidates, cell, digit| {
        candidates[cell] = DigitSet::single(digit);
        peers[cell].iter().for_each(|peer| candidates[peer].remove(digit));
    };
    start.filled().for_each(|(cell, digit)| place(&mut candidates, cell, digit));
    for step in steps {
        assert!(step.text.ends_with('.') && step.look.ends_with('.'), "{step:?}");
        assert!(!["  ", " ,", " .", "so ."].iter().any(|gap| step.text.contains(gap)), "{step:?}");
        assert!(!step.placed.is_empty() || !step.removed.is_empty(), "{step:?}");
        assert!(
            !step.cells.is_empty()
                && step.clues.iter().all(|&clue| clue < puzzle.constraints().len()),
            "{step:?}"
        );
        assert_eq!(step.chain.is_empty(), step.technique != Technique::Contradiction, "{step:?}");
        for &Candidate { cell, digit } in step.removed.iter().chain(&step.placed) {
            assert!(grid[cell].is_none() && candidates[cell].contains(digit), "{step:?}");
        }
        step.removed.iter().for_each(|gone| candidates[gone.cell].remove(gone.digit));
        for &Candidate { cell, digit } in &step.placed {
            grid[cell] = Some(digit);
            place(&mut candidates, cell, digit);
        }
    }
    (grid, candidates)
}

fn explained(puzzle: &Puzzle) -> Explanation {
    explain(puzzle, &mut Budget::unlimited()).unwrap()
}

/// The puzzle with just enough digits of its solution given to make that the only one.
pub(super) fn made_unique(puzzle: &Puzzle, solution: &Grid) -> Puzzle {
    let mut puzzle = puzzle.clone();
    while let Ok(Solutions::Multiple(one, other)) = search::solve(&puzzle, &mut Budget::unlimited())
    {
        let (mut givens, cell) =
            (puzzle.givens().clone(), one.differences(&other).first().unwrap());
        givens[cell] = solution[cell];
        puzzle = with_givens(&puzzle, givens);
    }
    puzzle
}

#[test]
fn killers_are_explained_to_the_end_in_few_steps() {
    for puzzle in killers().iter().step_by(2) {
        let Explanation { solved, steps, .. } = explained(puzzle);
        assert!(solved && steps.len() < 160, "{} steps", steps.len());
        assert_eq!(Some(&follow(puzzle, puzzle.givens(), &steps).0), puzzle.claimed_solution());
    }
}

#[test]
fn every_rule_is_explained_truly() {
    let mut finished = 0;
    for (puzzle, solution) in variants() {
        let puzzle = made_unique(&puzzle, &solution);
        let Explanation { solved, steps, .. } =
            explain(&puzzle, &mut Budget::of_work(60_000)).unwrap();
        let (grid, candidates) = follow(&puzzle, puzzle.givens(), &steps);
        assert!(solution.filled().all(|(cell, digit)| candidates[cell].contains(digit)));
        assert_eq!(solved, grid == solution);
        finished += usize::from(solved);
    }
    assert!(finished > 100, "only {finished} were finished");
}

#[test]
fn an_innie_is_told_with_its_sum() {
    let puzzle = notation::puzzle("cage 45 r1c1:r1c9; cage 10 r2c1:r2c4; cage 28 r2c6:r2c9");
    let step = explained(&puzzle).steps.remove(0);
    assert_eq!(step.text, "Row 2 totals 45. The cages inside make 38, leaving 7 for r2c5.");
    assert_eq!((step.sum.as_deref(), &step.clues[..]), (Some("45 − 38 = 7"), &[1, 2][..]));
    assert_eq!((&step.houses[0].name[..], step.cells.first()), ("row 2", Some(Cell::new(1, 4))));
}

#[test]
fn a_contradiction_shows_a_chain_that_ends_in_a_break() {
    let puzzle = formats::parse(EXTREME).unwrap();
    let Explanation { solved, steps, .. } = explained(&puzzle);
    assert!(solved && puzzle.is_solved_by(&follow(&puzzle, puzzle.givens(), &steps).0));
    let ends: Vec<&Step> = steps.iter().filter_map(|step| step.chain.last()).collect();
    assert!(!ends.is_empty() && ends.iter().all(|end| end.impossible));
    let counts = grade(&puzzle, &mut Budget::unlimited()).unwrap().techniques;
    assert!(counts[&Technique::Contradiction] > 0);
}

#[test]
fn each_way_of_stopping_short_is_named() {
    let several = explained(&notation::puzzle("cage 3 r1c1 r1c2"));
    assert_eq!((several.solved, several.ending), (false, Ending::SeveralSolutions));
    assert_eq!(several.steps[0].text, "The 3 cage must be 1+2.");

    let none = explained(&notation::puzzle("cage 3 r1c1 r1c2; cage 4 r1c3 r1c4"));
    assert_eq!((none.solved, none.ending), (false, Ending::NoSolution));

    let (puzzle, mut unlimited) = (killers().pop().unwrap(), Budget::unlimited());
    explain(&puzzle, &mut unlimited).unwrap();
    let cut = explain(&puzzle, &mut Budget::of_work(unlimited.spent() / 3)).unwrap();
    assert_eq!((cut.solved, cut.ending), (false, Ending::GaveUp));
    assert!(!cut.steps.is_empty() && !follow(&puzzle, puzzle.givens(), &cut.steps).0.is_full());
}

#[test]
fn any_grid_can_be_started_from() {
    let (random, puzzles) = (&mut Random::new(1), variants());
    for (puzzle, solution) in puzzles.iter().step_by(2) {
        let mut grid = puzzle.givens().clone();
        for cell in solution.cells().filter(|&cell| puzzle.givens()[cell].is_none()) {
            let wrong = random.pick(&puzzle.geometry().digits().iter().collect::<Vec<_>>());
            grid[cell] =
                if random.chance(5) { wrong } else { solution[cell].filter(|_| random.chance(30)) };
        }
        let Explanation { ending, steps, .. } =
            explain_from(puzzle, &grid, &mut Budget::of_work(20_000)).unwrap();
        assert!(steps.iter().all(|step| step.text.ends_with('.')));
        if ending == Ending::Solved {
            assert!(puzzle.is_solved_by(&follow(puzzle, &grid, &steps).0));
        }
    }
}

#[test]
fn thousands_of_overlapping_clues_at_the_largest_size_keep_to_the_budget() {
    let (geometry, random) = (Geometry::new(16).unwrap(), &mut Random::new(2));
    let digit = |cell: &Cell| ((cell.row() * 4 + cell.row() / 4 + cell.column()) % 16 + 1) as u32;
    let clue = |index: usize| -> Constraint {
        let mut cells: Vec<Cell> = geometry.row(random.below(16)).iter().collect();
        random.shuffle(&mut cells);
        cells.truncate(7 + random.below(3));
        let sum = cells.iter().map(digit).sum();
        match index % 1000 {
            0 => {
                cells.sort_by_key(digit);
                Thermo { cells }.into()
            }
            1..500 => Cage { cells, sum: Some(sum) }.into(),
            _ => Sum { cells, sum }.into(),
        }
    };
    let puzzle =
        Puzzle::new(geometry.clone(), Grid::empty(16), (0..5000).map(clue).collect()).unwrap();
    let mut budget = Budget::of_work(200_000);
    let steps = explain(&puzzle, &mut budget).unwrap().steps;
    assert!(budget.spent() < 250_000, "{} spent", budget.spent());
    assert!(
        !steps.is_empty()
            && steps
                .iter()
                .flat_map(|step| &step.removed)
                .all(|gone| gone.digit.value() != digit(&gone.cell))
    );
}
