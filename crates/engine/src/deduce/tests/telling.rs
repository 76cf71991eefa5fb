//! Steps say only what their premises support, and few of them lead to each digit.

use super::explanations::{EXTREME, made_unique};
use super::{killers, variants};
use crate::checker::check;
use crate::deduce::{Candidate, Grade, Position, Premise, Step, explain};
use crate::generate::{Request, deal};
use crate::grid::{Cell, Digit, DigitSet};
use crate::{Budget, Puzzle, formats};

fn checked_steps(puzzle: &Puzzle, work: u64) -> Vec<Step> {
    let steps = explain(puzzle, &mut Budget::of_work(work)).unwrap().steps;
    if let Err(fault) = check(puzzle, &Position::new(puzzle.givens().clone()), &steps) {
        panic!("{fault}\n{}", serde_json::to_string(puzzle).unwrap());
    }
    steps
}

fn dealt(grade: Grade, seed: u64) -> Puzzle {
    deal(&Request::new(seed).grade(grade), 0, &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_checker_accepts_every_rule() {
    for (puzzle, solution) in variants() {
        checked_steps(&puzzle, 20_000);
        checked_steps(&made_unique(&puzzle, &solution), 150_000);
    }
}

#[test]
fn the_checker_accepts_every_grade() {
    for grade in Grade::ALL {
        let steps = checked_steps(&dealt(grade, 3), u64::MAX);
        assert_eq!(steps.iter().map(|step| step.placed.len()).sum::<usize>(), 81, "{grade}");
    }
    checked_steps(&formats::parse(EXTREME).unwrap(), u64::MAX);
}

#[test]
fn the_checker_refuses_what_was_not_told_or_does_not_follow() {
    let puzzle = dealt(Grade::Hard, 8);
    let (steps, start) = (checked_steps(&puzzle, u64::MAX), Position::new(puzzle.givens().clone()));
    let cites = |premise: &Premise| matches!(premise, Premise::Step { .. });
    let citing = steps.iter().position(|step| step.premises.iter().any(cites)).unwrap();
    let adding = steps.iter().position(|step| !step.totals.is_empty()).unwrap();
    let fault_of = |at: usize, spoil: &dyn Fn(&mut Step)| {
        let mut spoilt = steps[..=at].to_vec();
        spoil(&mut spoilt[at]);
        check(&puzzle, &start, &spoilt).map_err(|fault| fault.step)
    };
    let (cell, digit) = (Cell::new(4, 4), Digit::new(1).unwrap());
    let truth = Candidate { cell, digit: puzzle.claimed_solution().unwrap()[cell].unwrap() };
    let notes = Premise::Notes { cell, without: DigitSet::single(digit) };
    type Spoil<'a> = &'a dyn Fn(&mut Step);
    let spoilers: [(usize, Spoil); 6] = [
        (citing, &|step| step.premises.clear()),
        (0, &|step| step.premises.push(Premise::Board { cell, digit })),
        (0, &|step| step.premises.push(notes)),
        (0, &|step| step.removed.push(truth)),
        (adding, &|step| step.totals[0].total += 1),
        (adding, &|step| step.houses.clear()),
    ];
    for (at, spoil) in spoilers {
        assert_eq!(fault_of(at, spoil), Err(steps[at].id));
    }
}

/// Reads the sentences that speak of the written digits alone, against those digits.
#[test]
fn a_square_completes_or_sees_just_what_is_written() {
    for puzzle in killers().iter().step_by(6) {
        let (mut grid, peers) = (puzzle.givens().clone(), puzzle.peers());
        for step in checked_steps(puzzle, u64::MAX) {
            let seen =
                |cell| peers[cell].iter().filter_map(|peer| grid[peer]).collect::<DigitSet>();
            if step.text.contains(" completes ") {
                let house = step.houses.first().map(|house| house.cells.iter().collect());
                let cage = || puzzle.constraints()[step.clues[0]].cells(puzzle.geometry());
                let cells: Vec<Cell> = house.unwrap_or_else(cage);
                assert_eq!(cells.iter().filter(|&&cell| grid[cell].is_none()).count(), 1);
            }
            for sentence in step.text.split(". ") {
                let Some((square, rest)) = sentence.split_once(" sees ") else { continue };
                let Ok(cell) = square.parse::<Cell>() else { continue };
                if rest.starts_with("every digit but") {
                    assert_eq!(seen(cell).len(), 8, "{}", step.text);
                } else if rest.starts_with(|first: char| first.is_ascii_digit()) {
                    let named =
                        rest.split(", so").next().unwrap().chars().filter_map(Digit::from_char);
                    let named: DigitSet = named.filter(|digit| digit.value() < 10).collect();
                    assert!(named.is_subset(seen(cell)), "{}", step.text);
                }
            }
            step.placed.iter().for_each(|placed| grid[placed.cell] = Some(placed.digit));
        }
    }
}

#[test]
fn a_cage_lists_only_combinations_that_its_premises_allow() {
    // The 1 and 8 are used up, so 3+4+8 is out although each square has a digit of it.
    let puzzle = super::notation::puzzle("cage 15 r1c1 r1c2 r2c1");
    let notes = ["r1c1#18", "r1c2#18", "r2c1#3467"].map(super::notation::candidate);
    let start = Position::new(puzzle.givens().clone()).with_notes(notes.into());
    let step = super::told(crate::deduce::Technique::CageCombination, &puzzle, &start, |_| true);
    assert!(step.text.contains("must be 1+6+8."), "{}", step.text);
}

#[test]
fn digits_come_soon_and_a_total_is_worked_out_once() {
    let mut recalled = 0;
    for puzzle in killers().iter().step_by(5) {
        let steps = checked_steps(puzzle, u64::MAX);
        let waits = steps.split_inclusive(|step| !step.placed.is_empty()).map(<[Step]>::len);
        assert!(waits.max() <= Some(14));
        let totals: Vec<_> = steps.iter().flat_map(|step| &step.totals).collect();
        assert!((1..totals.len()).all(|at| !totals[..at].contains(&totals[at])));
        assert!(steps.iter().all(|step| step.text.chars().count() <= 300));
        let premises = steps.iter().flat_map(|step| &step.premises);
        recalled += premises.filter(|premise| matches!(premise, Premise::Total { .. })).count();
    }
    assert!(recalled > 10, "only {recalled} totals were cited");
}
