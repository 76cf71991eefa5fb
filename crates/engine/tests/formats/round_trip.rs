//! What is written reads back as the same puzzle, by the rules' plain checks and by counting.

use crate::support::*;
use fortyfive_engine::formats::{self, Format};
use fortyfive_engine::search::{self, Solutions};
use fortyfive_engine::{Budget, Digit, Grid, Puzzle, rules};
use serde_json::json;

const FULL_FORMATS: [Format; 5] =
    [Format::Json, Format::Link, Format::Fpuzzles, Format::SudokuPad, Format::Iss];

/// Clues that each format must spell in a way of its own.
const AWKWARD: &str = include_str!("../data/awkward.jsonl");

fn count(puzzle: &Puzzle) -> u64 {
    search::count(puzzle, 20_000, &mut Budget::unlimited()).count
}

/// Solutions of the puzzle, and the same with their digits renamed, most of which break it.
fn trial_grids(puzzle: &Puzzle) -> Vec<Grid> {
    let solution = match search::solve(puzzle, &mut Budget::unlimited()).unwrap() {
        Solutions::Unique(solution) | Solutions::Multiple(solution, _) => solution,
        Solutions::None => return Vec::new(),
    };
    let size = puzzle.size() as u32;
    let swapped = |first: u32, second: u32| {
        let mut grid = solution.clone();
        for (cell, digit) in solution.filled() {
            let value = [(first, second), (second, first)]
                .iter()
                .find(|pair| pair.0 == digit.value())
                .map_or(digit.value(), |pair| pair.1);
            grid[cell] = Digit::new(value);
        }
        grid
    };
    (1..=size)
        .flat_map(|first| (first..=size).map(move |second| (first, second)))
        .map(|(first, second)| swapped(first, second))
        .collect()
}

#[test]
fn counts_survive_every_format() {
    for puzzle in COUNTED.lines().map(whole) {
        let expected = puzzle.about().extra["count"].as_u64().unwrap();
        for format in FULL_FORMATS {
            let back = whole(&written(&puzzle, format));
            assert!(
                bare(&back) == bare(&puzzle) || count(&back) == expected,
                "{format}: {}",
                clues(&puzzle)
            );
        }
    }
}

#[test]
fn every_rule_keeps_its_meaning_in_every_format() {
    let examples =
        rules::catalog().into_iter().map(|rule| serde_json::to_string(&rule.example).unwrap());
    for puzzle in examples.chain(AWKWARD.lines().map(String::from)).map(|text| whole(&text)) {
        // Without givens, only the clues tell the trial grids apart.
        let (geometry, constraints) = (puzzle.geometry().clone(), puzzle.constraints().to_vec());
        let puzzle = Puzzle::new(geometry, Grid::empty(puzzle.size()), constraints).unwrap();
        let grids = trial_grids(&puzzle);
        for format in FULL_FORMATS {
            let back = whole(&written(&puzzle, format));
            let context = format!("{format}: {} came back as {}", clues(&puzzle), clues(&back));
            assert!(
                grids.iter().all(|grid| back.is_solved_by(grid) == puzzle.is_solved_by(grid)),
                "{context}"
            );
            assert!(puzzle.size() > 4 || count(&back) == count(&puzzle), "{context}");
            assert!(
                trial_grids(&back)
                    .iter()
                    .all(|grid| back.is_solved_by(grid) == puzzle.is_solved_by(grid)),
                "{context}"
            );
        }
    }
}

#[test]
fn killers_and_classics_come_back_exactly() {
    let sorted = |puzzle: &Puzzle| {
        let cage = |clue: &rules::Constraint| {
            (
                clue.label(),
                clue.cells(puzzle.geometry())
                    .into_iter()
                    .collect::<std::collections::BTreeSet<_>>(),
            )
        };
        puzzle.constraints().iter().map(cage).collect::<std::collections::BTreeSet<_>>()
    };
    for &format in Format::WRITABLE {
        let puzzle = if format == Format::Line { whole(CLASSIC) } else { killer() };
        let back = read(&written(&puzzle, format));
        assert_eq!(
            (back.format, back.puzzle.givens(), sorted(&back.puzzle)),
            (format, puzzle.givens(), sorted(&puzzle))
        );
    }
}

#[test]
fn rules_text_does_not_grow_with_each_trip() {
    let once = whole(&written(
        &whole(r#"{"rules":"Mine.","constraints":[{"type":"anti-king"}]}"#),
        Format::SudokuPad,
    ));
    assert!(once.about().rules.as_ref().unwrap().starts_with("Mine.\n\nEvery row"));
    assert_eq!(whole(&written(&once, Format::SudokuPad)), once);
}

#[test]
fn a_format_refuses_what_would_change_the_puzzle_and_reports_the_rest() {
    let refusal = |puzzle: serde_json::Value, format| {
        formats::write(&whole(&puzzle.to_string()), format).unwrap_err().to_string()
    };
    let cage = json!({"type": "cage", "cells": ["r1c5", "r1c6"], "sum": 9});
    assert!(refusal(json!({"constraints": [cage]}), Format::Line).contains("the 9 cage at r1c5"));
    assert!(
        refusal(json!({"size": 4, "regions": "aaababbbcccdcddd"}), Format::Line)
            .contains("regions")
    );
    assert!(refusal(json!({"constraints": [cage, cage]}), Format::Ps).contains("overlap"));
    assert!(
        refusal(json!({"constraints": [cage], "givens": CLASSIC}), Format::Ps)
            .contains("a given inside a cage")
    );
    assert!(
        refusal(json!({"constraints": [{"type": "cage", "cells": ["r1c1"]}]}), Format::Ps)
            .contains("without a total")
    );
    assert!(
        refusal(json!({"constraints": [{"type": "diagonal", "direction": "up"}]}), Format::Ps)
            .contains("one diagonal")
    );
    assert!(refusal(json!({"size": 6}), Format::Ps).contains("9x9"));
    assert!(refusal(json!({}), Format::Solo).contains("not written"));
    let titled = whole(&json!({"title": "Mine", "givens": CLASSIC}).to_string());
    assert_eq!(
        formats::write(&titled, Format::Line).unwrap().warnings,
        ["this format has no place for the puzzle's title"]
    );
    assert_eq!(count(&whole(&written(&titled, Format::Ps))), 1);
}
