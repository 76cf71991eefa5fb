//! Hints, from the start of a game to its end.

use super::explanations::{EXTREME, follow};
use super::{killers, notation};
use crate::checker::check;
use crate::deduce::hints::hint_within;
use crate::deduce::{
    Candidate, DeduceError, Grade, Hint, HintKind, Notes, Position, Premise, Technique,
    explain_from, hint, hint_at, practice,
};
use crate::generate::{Request, deal};
use crate::{Budget, Cell, Digit, DigitSet, Grid, Puzzle, formats};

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
            check(puzzle, &Position::new(grid.clone()), &steps).unwrap();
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
        assert_eq!(hint.steps, steps[..=before]);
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
        let hint =
            hint_within(300, &puzzle, &Position::new(grid.clone()), None, &mut Budget::unlimited())
                .unwrap();
        if hint.kind == HintKind::Reveal {
            break hint;
        }
        grid[hint.cell] = Some(hint.digit);
    };
    assert!(grid[hint.cell].is_none() && follow(&puzzle, &grid, &[]).1[hint.cell].len() <= 3);
    assert!(hint.steps.is_empty());
}

#[test]
fn a_hint_needs_one_solution_and_a_grid_that_fits() {
    let open = notation::puzzle("cage 3 r1c1 r1c2");
    assert_eq!(hinted(&open, open.givens()), Err(DeduceError::SeveralSolutions));
    assert_eq!(hinted(&open, &Grid::empty(6)), Err(DeduceError::WrongSize));
}

fn hinted_at(puzzle: &Puzzle, position: &Position, technique: Option<Technique>) -> Hint {
    let hint = hint_at(puzzle, position, technique, &mut Budget::unlimited()).unwrap();
    check(puzzle, position, &hint.steps).unwrap();
    hint
}

#[test]
fn writing_each_pause_into_the_notes_leads_to_a_digit() {
    let puzzle = deal(&Request::new(7).grade(Grade::Expert), 0, &mut Budget::unlimited()).unwrap();
    let (mut position, mut pauses, mut cited) = (Position::new(puzzle.givens().clone()), 0, 0);
    while !position.grid.is_full() {
        let hint = hinted_at(&puzzle, &position, None);
        let premises = hint.steps.iter().flat_map(|step| &step.premises);
        cited += premises.filter(|premise| matches!(premise, Premise::Notes { .. })).count();
        assert!(hint.lost.is_empty() && pauses < 60);
        match hint.pause {
            Some(pause) => {
                pauses += 1;
                position.notes.extend(pause.notes);
            }
            None => position.grid[hint.cell] = Some(hint.digit),
        }
    }
    assert!(pauses > 0 && cited > 0);
}

#[test]
fn notes_that_have_lost_their_digit_are_pointed_out_and_not_used() {
    let (puzzle, cell) = (killers().remove(0), Cell::new(4, 4));
    let digit = puzzle.claimed_solution().unwrap()[cell].unwrap();
    let wrong = DigitSet::single(Digit::new(digit.value() % 9 + 1).unwrap());
    let plain = Position::new(puzzle.givens().clone());
    let hint = hinted_at(&puzzle, &plain.clone().with_notes(Notes::from([(cell, wrong)])), None);
    assert_eq!(hint.lost, [Candidate { cell, digit }]);
    assert!(hint.caution.unwrap().contains("r5c5"));
    assert_eq!(hint.steps, hinted_at(&puzzle, &plain, None).steps);
}

#[test]
fn practice_opens_where_its_technique_is_the_next_step() {
    use Technique::*;
    let killer =
        [NakedSingle, HiddenSingle, SingleInnie, LockedCandidates, InnieSet, CageArrangement];
    let orders = killer.map(|own| (own, "cage")).into_iter().chain([(XWing, "classic")]);
    for (technique, rule) in orders {
        let request = Request::new(1).rules([rule]).technique(technique);
        let puzzle = deal(&request, 0, &mut Budget::unlimited()).unwrap();
        let start = practice(&puzzle, technique, &mut Budget::unlimited()).unwrap().unwrap();
        let hint = hinted_at(&puzzle, &start, Some(technique));
        assert_eq!((hint.steps[0].technique, hint.lost.len()), (technique, 0));
    }
}
