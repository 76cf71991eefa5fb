//! The analyses against plain enumeration, on the puzzles whose counts are known.

use super::*;
use crate::grid::{DigitSet, Grid};
use crate::search::Searcher;
use serde_json::{Value, json};
use std::ops::ControlFlow;

fn counted_puzzles() -> impl Iterator<Item = (Puzzle, u64)> {
    include_str!("../../tests/data/counts.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let count = case["count"].as_u64().unwrap();
        (Puzzle::from_json(case).unwrap(), count)
    })
}

fn all_solutions(puzzle: &Puzzle) -> Vec<Grid> {
    let mut all = Vec::new();
    let keep = |solution: &Grid| {
        all.push(solution.clone());
        ControlFlow::Continue(())
    };
    let start = puzzle.givens().candidates();
    Searcher::new(puzzle).for_each(&start, &mut Budget::unlimited(), keep).unwrap();
    all
}

fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    search::count(puzzle, limit, &mut Budget::unlimited()).count
}

fn findings(puzzle: &Puzzle) -> Findings {
    let analysis = analyse(puzzle, &mut Budget::unlimited()).unwrap();
    assert!(analysis.thorough, "{:?}", puzzle.about().id);
    analysis.findings
}

fn only<'a>(puzzle: &Puzzle, parts: impl Iterator<Item = &'a Part>) -> Puzzle {
    let (mut givens, mut clues) = (Grid::empty(puzzle.size()), Vec::new());
    for part in parts {
        match part.kind {
            PartKind::Clue(place) => clues.push(puzzle.constraints()[place].clone()),
            PartKind::Given(cell) => givens[cell] = puzzle.givens()[cell],
        }
    }
    Puzzle::new(puzzle.geometry().clone(), givens, clues).unwrap()
}

fn has_negative_rule(puzzle: &Puzzle) -> bool {
    puzzle.constraints().iter().any(|clue| clue.kind().starts_with("all-"))
}

#[test]
fn true_candidates_are_the_union_of_the_solutions() {
    for (puzzle, _) in counted_puzzles() {
        let solutions = all_solutions(&puzzle);
        let union = |cell| solutions.iter().filter_map(|grid| grid[cell]).collect::<DigitSet>();
        let expected: Vec<DigitSet> = puzzle.geometry().cells().map(union).collect();
        let found = true_candidates(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!(found, expected, "{:?}", puzzle.about().id);
    }
}

#[test]
fn a_clash_has_no_solution_until_any_part_is_dropped() {
    let mut checked = 0;
    for (puzzle, _) in counted_puzzles().filter(|(puzzle, _)| !has_negative_rule(puzzle)).step_by(4)
    {
        // A given that no solution has makes a clash that search must find.
        let candidates = true_candidates(&puzzle, &mut Budget::unlimited()).unwrap();
        let mut blanks = puzzle.geometry().cells().zip(candidates);
        let (cell, digits) = blanks.find(|&(cell, _)| puzzle.givens()[cell].is_none()).unwrap();
        let Some(digit) = (puzzle.geometry().digits() - digits).highest() else { continue };
        let broken = Addition::Given { cell, digit }.added_to(&puzzle).unwrap();

        let Findings::Clash(parts) = findings(&broken) else { panic!("no clash") };
        assert_eq!(count(&only(&broken, parts.iter()), 1), 0);
        for dropped in &parts {
            let rest = parts.iter().filter(|&part| part != dropped);
            assert_eq!(count(&only(&broken, rest), 1), 1, "{}", dropped.label);
        }
        checked += 1;
    }
    assert!(checked > 20);
}

#[test]
fn a_negative_rule_is_not_blamed_for_a_marked_pair() {
    let puzzle = Puzzle::from_json(json!({"constraints": [
        {"type": "all-white-dots"},
        {"type": "white-dot", "cells": ["r1c1", "r1c2"]},
        {"type": "cage", "cells": ["r1c1", "r1c2"], "sum": 3},
        {"type": "cage", "cells": ["r6c1", "r6c2"], "sum": 17},
    ]}));
    let Findings::Clash(parts) = findings(&puzzle.unwrap()) else { panic!("no clash") };
    let kinds: Vec<PartKind> = parts.iter().map(|part| part.kind).collect();
    assert_eq!(kinds, [PartKind::Clue(0), PartKind::Clue(3)]);
}

#[test]
fn suggestions_leave_as_many_solutions_as_they_say() {
    let mut clues_suggested = 0;
    for (puzzle, before) in counted_puzzles().filter(|&(_, count)| count > 1).step_by(2) {
        let Findings::Suggestions(suggestions) = findings(&puzzle) else { panic!("not several") };
        assert!(suggestions[0].count < before);
        for suggestion in suggestions {
            let left = count(&suggestion.addition.added_to(&puzzle).unwrap(), u64::MAX);
            assert!(left == suggestion.count || left > suggestion.count && !suggestion.complete);
            clues_suggested += usize::from(matches!(suggestion.addition, Addition::Constraint(_)));
        }
    }
    assert!(clues_suggested > 20);
}

#[test]
fn suggestions_keep_the_solution_that_the_setter_claims() {
    let (mut puzzle, _) = counted_puzzles().find(|&(_, count)| count > 20).unwrap();
    let intended = all_solutions(&puzzle).pop().unwrap();
    puzzle.claim_solution(Some(intended.clone()));
    let Findings::Suggestions(suggestions) = findings(&puzzle) else { panic!("not several") };
    assert!(!suggestions.is_empty());
    for suggestion in suggestions {
        assert!(suggestion.addition.added_to(&puzzle).unwrap().is_solved_by(&intended));
    }
}

#[test]
fn exactly_the_redundant_parts_can_be_dropped() {
    let puzzle =
        Puzzle::from_json(json!({"size": 4, "givens": "12.. ..1. .3.. ....", "constraints": [
            {"type": "cage", "cells": ["r1c1", "r1c2"], "sum": 3},
            {"type": "thermo", "cells": ["r1c3", "r1c4"]},
            {"type": "thermo", "cells": ["r3c1", "r4c1"]},
        ]}));
    let puzzle = puzzle.unwrap();
    let Findings::Redundant(redundant) = findings(&puzzle) else { panic!("not unique") };
    let parts = Part::all_of(&puzzle);
    for dropped in &parts {
        let rest = only(&puzzle, parts.iter().filter(|&part| part != dropped));
        assert_eq!(count(&rest, 2) == 1, redundant.contains(dropped), "{}", dropped.label);
    }
    assert!(!redundant.is_empty() && redundant.len() < parts.len());
}

#[test]
fn findings_that_were_cut_short_say_so_and_stay_true() {
    let puzzle = crate::formats::parse(&format!("12345678.{:.<71}9", "........9")).unwrap();
    let mut budget = Budget::unlimited();
    search::solve(&puzzle, &mut budget).unwrap();
    let analysis = analyse(&puzzle, &mut Budget::of_work(budget.spent())).unwrap();
    assert!(!analysis.thorough);
    let Findings::Clash(parts) = analysis.findings else { panic!("no clash") };
    assert_eq!(count(&only(&puzzle, parts.iter()), 1), 0);
}
