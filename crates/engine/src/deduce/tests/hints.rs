//! Hints, from the start of a game to its end.

use super::explanations::{EXTREME, follow};
use super::{killers, notation};
use crate::deduce::hints::hint_within;
use crate::deduce::{DeduceError, Hint, HintKind, explain_from, hint};
use crate::{Budget, Cell, Digit, Grid, Puzzle, formats};

fn hinted(puzzle: &Puzzle, grid: &Grid) -> Result<Hint, DeduceError> {
    hint(puzzle, grid, &mut Budget::unlimited())
}

#[test]
fn hints_alone_win_a_game_and_each_places_its_digit_last() {
    for puzzle in killers().iter().step_by(20) {
        let mut grid = puzzle.givens().clone();
        while !grid.is_full() {
            let Hint { kind, cell, digit, steps, .. } = hinted(puzzle, &grid).unwrap();
            assert_eq!((kind, grid[cell]), (HintKind::Deduction, None));
            assert_eq!(follow(puzzle, &grid, &steps).0[cell], Some(digit));
            assert!(steps.iter().rev().skip(1).all(|step| step.placed.is_empty()));
            for step in steps.iter().filter(|step| !step.placed.is_empty()) {
                assert!(!step.look.contains(" is "), "{}", step.look);
            }
            grid[cell] = Some(digit);
        }
        assert_eq!(Some(&grid), puzzle.claimed_solution());
        assert_eq!(hinted(puzzle, &grid), Err(DeduceError::AlreadySolved));
    }
}

#[test]
fn a_hint_is_the_first_digit_of_the_explanation() {
    for puzzle in killers().iter().step_by(6) {
        let steps = explain_from(puzzle, puzzle.givens(), &mut Budget::unlimited()).unwrap().steps;
        let before = steps.iter().position(|step| !step.placed.is_empty()).unwrap();
        let hint = hinted(puzzle, puzzle.givens()).unwrap();
        assert_eq!(hint.cell, steps[before].placed[0].cell);
        assert!(hint.steps.len() <= before + 1);
    }
}

#[test]
fn a_wrong_digit_is_corrected_first() {
    let puzzle = killers().remove(0);
    let (mut grid, cell) = (puzzle.givens().clone(), Cell::new(4, 4));
    let truth = puzzle.claimed_solution().unwrap()[cell].unwrap();
    grid[cell] = Digit::new(truth.value() % 9 + 1);
    let hint = hinted(&puzzle, &grid).unwrap();
    assert_eq!((hint.kind, hint.cell, hint.digit), (HintKind::Correction, cell, truth));
}

#[test]
fn where_deduction_stalls_a_square_is_revealed() {
    let puzzle = formats::parse(EXTREME).unwrap();
    let mut grid = puzzle.givens().clone();
    let hint = loop {
        let hint = hint_within(300, &puzzle, &grid, &mut Budget::unlimited()).unwrap();
        if hint.kind == HintKind::Reveal {
            break hint;
        }
        grid[hint.cell] = Some(hint.digit);
    };
    assert_eq!((grid[hint.cell], follow(&puzzle, &grid, &[]).1[hint.cell].len()), (None, 2));
    assert!(hint.steps.is_empty());
}

#[test]
fn a_hint_needs_one_solution_and_a_grid_that_fits() {
    let open = notation::puzzle("cage 3 r1c1 r1c2");
    assert_eq!(hinted(&open, open.givens()), Err(DeduceError::SeveralSolutions));
    assert_eq!(hinted(&open, &Grid::empty(6)), Err(DeduceError::WrongSize));
}
