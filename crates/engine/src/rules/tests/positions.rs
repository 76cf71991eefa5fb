//! Clue states and conflicts in particular positions.

use super::puzzle_of;
use crate::puzzle::ClueState::{Complete, Impossible, Open};
use crate::{Grid, Puzzle};
use serde_json::json;

/// A grid that starts with these digits.
fn starting(digits: &str, size: usize) -> Grid {
    Grid::parse(&format!("{digits:.<squares$}", squares = size * size), size).unwrap()
}

fn conflicts(puzzle: &Puzzle, digits: &str) -> Vec<String> {
    let check = puzzle.check(&starting(digits, puzzle.size()));
    check.conflicts.iter().map(|each| format!("{} {:?}", each.text, each.cells)).collect()
}

#[test]
fn a_cage_is_judged_by_its_own_digits_alone() {
    let puzzle = puzzle_of(9, json!({"type": "cage", "cells": ["r1c1", "r1c2", "r1c3"], "sum": 7}));
    let state = |digits| puzzle.check(&starting(digits, 9)).clues[0];
    assert_eq!(["", "4", "4..12", "412"].map(state), [Open, Open, Open, Complete]);
    assert_eq!(["3", "11", "8", "413", "331"].map(state), [Impossible; 5]);
}

#[test]
fn conflicts_name_the_rule_and_the_squares() {
    let cage = puzzle_of(4, json!({"type": "cage", "cells": ["r2c3", "r1c2", "r1c3"], "sum": 6}));
    assert_eq!(
        conflicts(&cage, ".1....1"),
        ["The 6 cage at r1c2 is broken: 1 repeats at r1c2 and r2c3. {r1c2, r2c3}"]
    );
    assert_eq!(
        conflicts(&cage, ".4"),
        ["The 6 cage at r1c2 cannot be finished. {r1c2, r1c3, r2c3}"]
    );
    assert_eq!(conflicts(&cage, "2..2"), ["Row 1 repeats 2 at r1c1 and r1c4. {r1c1, r1c4}"]);
    let arrow =
        puzzle_of(4, json!({"type": "arrow", "circle": ["r1c1"], "cells": ["r1c2", "r1c3"]}));
    assert_eq!(
        conflicts(&arrow, "412"),
        ["The arrow at r1c1 has a total of 3 where it needs 4. {r1c1, r1c2, r1c3}"]
    );
}

#[test]
fn a_rule_of_the_whole_grid_reports_each_breach() {
    assert_eq!(
        conflicts(&puzzle_of(6, json!({"type": "non-consecutive"})), "12.45"),
        [
            "The non-consecutive rule is broken by 1 at r1c1 and 2 at r1c2. {r1c1, r1c2}",
            "The non-consecutive rule is broken by 4 at r1c4 and 5 at r1c5. {r1c4, r1c5}"
        ]
    );
}

#[test]
fn a_repeat_in_the_row_is_not_blamed_on_an_outside_clue() {
    let puzzle = puzzle_of(6, json!({"type": "x-sum", "from": "left", "index": 1, "sum": 5}));
    assert_eq!(puzzle.check(&starting("23.66", 6)).clues, [Open]);
}

#[test]
fn a_changed_given_and_a_grid_of_another_size_are_conflicts() {
    let puzzle = Puzzle::from_json(json!({"size": 4, "givens": "1..............."})).unwrap();
    assert_eq!(conflicts(&puzzle, "2"), ["The given at r1c1 is 1, not 2. {r1c1}"]);
    assert_eq!(puzzle.check(&Grid::empty(9)).conflicts[0].text, "The grid has 9 rows, not 4.");
    assert!(puzzle.check(&starting("1234341221434321", 4)).solved);
}
