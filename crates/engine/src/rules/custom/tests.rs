//! Custom rules against plain Rust that says the same, and what is refused.

use crate::formats::{self, Format};
use crate::grid::{Candidates, DigitSet, Grid};
use crate::random::Random;
use crate::search::Searcher;
use crate::{Budget, Cell, Puzzle, api, deduce, search};
use serde_json::{Value, json};
use std::ops::ControlFlow;

type Oracle = fn(&[u32]) -> bool;

fn puzzle(size: usize, mut rule: Value, clues: &[Value]) -> Result<Puzzle, String> {
    (rule["name"], rule["text"]) = ("Own rule".into(), "It holds.".into());
    let mut clues = clues.to_vec();
    clues
        .iter_mut()
        .for_each(|clue| (clue["type"], clue["rule"]) = ("custom".into(), "Own rule".into()));
    let json = json!({"format": 2, "size": size, "definitions": [rule], "constraints": clues});
    Puzzle::from_json(json).map_err(|why| why.to_string())
}

fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    let (mut found, any) = (Vec::new(), Candidates::filled(DigitSet::up_to(puzzle.size())));
    let keep = |grid: &Grid| {
        found.push(grid.clone());
        ControlFlow::Continue(())
    };
    Searcher::new(puzzle).for_each(&any, &mut Budget::unlimited(), keep).unwrap();
    found.sort_by_key(Grid::to_string);
    found
}

fn all_grids() -> Vec<Grid> {
    solutions(&Puzzle::from_json(json!({"size": 4})).unwrap())
}

fn digits(grid: &Grid, cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|&cell| grid[cell].unwrap().value()).collect()
}

/// The search and the plain check both find just the 4x4 grids that the oracle accepts.
fn agree(puzzle: &Puzzle, grids: &[Grid], oracle: impl Fn(&Grid) -> bool) {
    let expected: Vec<Grid> = grids.iter().filter(|grid| oracle(grid)).cloned().collect();
    let json = serde_json::to_string(puzzle).unwrap();
    assert_eq!(solutions(puzzle), expected, "{json}");
    assert!(grids.iter().filter(|grid| puzzle.is_solved_by(grid)).eq(&expected), "{json}");
    assert_eq!(formats::parse(&json).as_ref(), Ok(puzzle));
}

fn count(digits: &[u32], digit: u32) -> usize {
    digits.iter().filter(|&&held| held == digit).count()
}

#[test]
fn every_form_of_logic_means_what_it_says_on_any_line() {
    let cases: [(Value, Oracle); 9] = [
        (json!({"each": "digit != n"}), |line| !line.contains(&4)),
        (json!({"neighbours": "a <= b + 1"}), |line| {
            line.windows(2).all(|pair| pair[0] <= pair[1] + 1)
        }),
        (json!({"whole": "digits[0] * label > sum(digits)"}), |line| {
            line[0] * 4 > line.iter().sum()
        }),
        (
            json!({"fold": {"start": "0", "step": "state + digit > 5 ? null : (state + digit) % 5", "accept": "state == 0"}}),
            |line| {
                line.iter()
                    .try_fold(0, |run, digit| (run + digit <= 5).then_some((run + digit) % 5))
                    == Some(0)
            },
        ),
        (
            json!({"fold": {"start": "[]", "step": "index % 2 == 0 ? state + [digit] : state", "accept": "sum(state) < length + 2"}}),
            |line| line.iter().step_by(2).sum::<u32>() < line.len() as u32 + 2,
        ),
        (
            json!({"tally": {"start": "0", "step": "digit == d ? state + 1 : state", "accept": "state <= d"}}),
            |line| line.iter().all(|&digit| count(line, digit) <= digit as usize),
        ),
        (json!({"pattern": ".* (12 | [34]{2}) .*"}), |line| {
            line.windows(2).any(|pair| pair == [1, 2] || pair[0].min(pair[1]) > 2)
        }),
        (
            json!({"machine": {"start": [0], "moves": [[0, "1234", 0], [0, "12", 1], [1, "|", 2], [2, "1234", 2]], "accept": [2], "breaks": [2]}}),
            |line| line.len() >= 2 && line[1] <= 2,
        ),
        (json!({"each": "digit > 1", "whole": "max(digits) == 4"}), |line| {
            !line.contains(&1) && line.contains(&4)
        }),
    ];
    let (grids, mut random) = (all_grids(), Random::new(1));
    for (logic, oracle) in cases.iter().flat_map(|case| [case; 12]) {
        let cells: Vec<Cell> =
            (0..1 + random.below(5)).map(|_| Cell::new(random.below(4), random.below(3))).collect();
        let rule = json!({"placement": "line", "label": "Factor", "logic": logic});
        let puzzle = puzzle(4, rule, &[json!({"cells": cells, "label": 4})]).unwrap();
        agree(&puzzle, &grids, |grid| oracle(&digits(grid, &cells)));
    }
}

#[test]
fn weighted_sums_hold_with_any_weights_and_repeated_squares() {
    let (grids, mut random) = (all_grids(), Random::new(2));
    for _ in 0..150 {
        let cells: Vec<Cell> =
            (0..1 + random.below(9)).map(|_| Cell::new(random.below(4), random.below(4))).collect();
        let weights: Vec<i32> = cells
            .iter()
            .filter_map(|_| random.pick(&[1, 1, -1, -1, 0, 2, -3, 37, 100, -100]))
            .collect();
        let total = |grid: &Grid| {
            weights
                .iter()
                .zip(digits(grid, &cells))
                .map(|(weight, digit)| weight * digit as i32)
                .sum::<i32>()
        };
        let goal = total(&grids[random.below(grids.len())]) + i32::from(random.chance(20));
        let rule =
            json!({"placement": "line", "logic": {"sum": {"weights": weights, "total": goal}}});
        agree(&puzzle(4, rule, &[json!({"cells": cells})]).unwrap(), &grids, |grid| {
            total(grid) == goal
        });
    }
}

#[test]
fn each_placement_gives_its_logic_the_right_squares() {
    let rising = json!({"neighbours": "a < b"});
    let cases: [(&str, &Value, Value, &str, Oracle); 9] = [
        ("edge", &rising, json!({"cells": ["r1c2", "r1c1"]}), "r1c2 r1c1", |d| d[0] < d[1]),
        (
            "circled-line",
            &rising,
            json!({"circle": ["r2c2"], "cells": ["r3c3"]}),
            "r2c2 r3c3",
            |d| d[0] < d[1],
        ),
        ("side", &rising, json!({"from": "bottom", "index": 2}), "r4c2 r3c2 r2c2 r1c2", |d| {
            d.is_sorted()
        }),
        ("diagonal", &rising, json!({"cells": ["r1c3", "r2c2", "r3c1"]}), "r1c3 r2c2 r3c1", |d| {
            d[0] < d[1] && d[1] < d[2]
        }),
        ("area", &rising, json!({"cells": ["r1c1", "r3c3", "r1c2"]}), "r1c1 r1c2", |d| d[0] < d[1]),
        (
            "square",
            &json!({"pairs": "a >= b"}),
            json!({"cells": ["r1c1", "r3c3", "r2c4"]}),
            "r2c4 r3c3 r1c1",
            |d| d.is_sorted(),
        ),
        (
            "area",
            &json!({"distinct": true, "whole": "digits[0] == 2"}),
            json!({"cells": ["r1c1", "r3c3"]}),
            "r1c1 r3c3",
            |d| d[0] != d[1] && d[0].min(d[1]) == 2,
        ),
        (
            "corner",
            &json!({"whole": "digits[0] == digits[3]"}),
            json!({"cells": ["r2c2", "r2c3", "r3c2", "r3c3"]}),
            "r2c2 r3c3",
            |d| d[0] == d[1],
        ),
        (
            "switch",
            &json!({"whole": "digits[0] < digits[3] || digits[0] == 4"}),
            json!({}),
            "r1c1 r1c4 r2c1 r2c4 r3c1 r3c4 r4c1 r4c4 r1c1 r4c1 r1c2 r4c2 r1c3 r4c3 r1c4 r4c4",
            |d| d.chunks(2).all(|ends| ends[0] < ends[1] || ends[0] == 4),
        ),
    ];
    let grids = all_grids();
    for (placement, logic, clue, read, oracle) in cases {
        let rule = json!({"placement": placement, "logic": logic});
        let cells: Vec<Cell> = read.split(' ').map(|name| name.parse().unwrap()).collect();
        let puzzle = puzzle(4, rule, &[clue]).unwrap();
        agree(&puzzle, &grids, |grid| oracle(&digits(grid, &cells)));
        let draws = !puzzle.constraints()[0].rule().draw(puzzle.geometry()).is_empty();
        assert_eq!(draws, placement != "switch");
    }
}

#[test]
fn a_choice_holds_when_all_of_one_option_does() {
    let one = |cell, digit| json!({"type": "one-of", "cells": [cell], "digits": [digit]});
    let thermo = json!({"type": "thermo", "cells": ["r1c1", "r1c2", "r1c3"]});
    let inner = json!({"type": "either", "options": [[one("r4c4", 1)], [one("r4c4", 2)]]});
    let choice = json!({"type": "either", "options": [[thermo, inner], [one("r1c1", 4)]]});
    let puzzle =
        Puzzle::from_json(json!({"format": 2, "size": 4, "constraints": [choice]})).unwrap();
    let cells = [(0, 0), (0, 1), (0, 2), (3, 3)].map(|(row, column)| Cell::new(row, column));
    agree(&puzzle, &all_grids(), |grid| {
        let held = digits(grid, &cells);
        held[..3].is_sorted() && held[3] <= 2 || held[0] == 4
    });
}

#[test]
fn what_cannot_be_compiled_is_refused_with_its_cause() {
    let line = |length: usize| json!({"cells": Vec::from_iter((0..length).map(|at| Cell::new(at / 9 % 9, at % 9)))});
    let fold = |step| json!({"fold": {"start": "[]", "step": step, "accept": "true"}});
    for (logic, clue, cause) in [
        (json!({}), line(2), "definitions[0]: logic: it has no condition"),
        (
            json!({"neighbors": "true"}),
            line(2),
            "definitions[0]: `logic`: unknown field `neighbors`",
        ),
        (
            json!({"pairs": "a + "}),
            line(2),
            "definitions[0]: logic.pairs, character 5: it ends too soon",
        ),
        (json!({"pairs": "a == label"}), line(2), "the rule has no label"),
        (
            json!({"pattern": "1(2"}),
            line(2),
            r#"logic.pattern, character 2 at "(2": unclosed group"#,
        ),
        (json!({"pattern": "((1{99}){99}){99}"}), line(2), "the limit is 1 MiB"),
        (
            json!({"pairs": "a + b"}),
            line(2),
            r#"constraints[0]: custom: "Own rule": logic.pairs, character 3 at "+ b": 2 is not true or false, when a = 1, b = 1"#,
        ),
        (
            json!({"whole": "true"}),
            line(9),
            "more than 65536 states, which is the limit; use fewer squares, or a fold",
        ),
        (fold("state + [0]"), line(30), "the state has more than 24 items"),
        (
            json!({"sum": {"weights": [1], "total": 1}}),
            line(2),
            "there are 1 weights for 2 squares",
        ),
        (json!({"each": "true"}), line(257), "it must have 1 to 256 squares, not 257"),
        (
            json!({"each": "true"}),
            json!({"cells": ["r1c1"], "label": 1}),
            r#""Own rule" takes no `label`"#,
        ),
        (json!({"each": "true"}), json!({}), r#""Own rule" needs `cells`"#),
    ] {
        let refusal = puzzle(9, json!({"placement": "line", "logic": logic}), &[clue]).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_limit_of_work_is_for_the_whole_puzzle() {
    let rule = json!({"placement": "edge", "label": "Any", "logic": {"pairs": "isPrime(999999937) && a != b"}});
    let clues = |label: fn(u32) -> u32| {
        Vec::from_iter((0..20).map(|at| json!({"cells": ["r1c1", "r1c2"], "label": label(at)})))
    };
    assert!(puzzle(9, rule.clone(), &clues(|at| at % 2)).is_ok());
    assert!(puzzle(9, rule, &clues(|at| at)).unwrap_err().contains("30 million steps"));
}

#[test]
fn format_1_knows_no_definitions_and_is_written_where_it_will_do() {
    let old = json!({"format": 1, "size": 4, "constraints": [], "definitions": "a setter's note"});
    assert_eq!(serde_json::to_value(Puzzle::from_json(old.clone()).unwrap()).unwrap(), old);
    assert_eq!(Puzzle::from_json(json!({"format": 2})).unwrap().format(), 1);
    let clue = json!({"type": "custom", "rule": "Lost", "cells": ["r1c1"]});
    let refusal = |format| {
        Puzzle::from_json(json!({"format": format, "constraints": [clue]})).unwrap_err().cause
    };
    assert_eq!(refusal(1), r#"the types `custom` and `either` need "format": 2"#);
    assert_eq!(refusal(2), r#"custom: `definitions` has no rule called "Lost""#);
}

#[test]
fn the_form_gets_examples_or_a_placed_fault() {
    let define = |whole: &str| -> Value {
        let logic = json!({"distinct": true, "whole": whole});
        let rule = json!({"name": "P", "text": "P.", "placement": "area", "label": "Product", "logic": logic});
        let request = json!({"op": "define", "definition": rule, "digits": [2, 3, 4]});
        api::respond(&request.to_string(), &mut Budget::unlimited()).body.parse().unwrap()
    };
    let examples = &define("product(digits) == label")["examples"];
    assert_eq!((&examples["clue"]["label"], &examples["holds"]), (&json!(24), &json!(true)));
    for (list, passes) in [("passes", true), ("fails", false)] {
        let fillings: Vec<Vec<u32>> = serde_json::from_value(examples[list].clone()).unwrap();
        assert_eq!(fillings.len(), 4);
        assert!(fillings.iter().all(|digits| (digits.iter().product::<u32>() == 24) == passes));
    }
    let fault = &define("product(digit) == label")["fault"];
    assert_eq!((&fault["field"], &fault["at"]), (&json!("logic.whole"), &json!(8)));
}

#[test]
fn the_manuals_puzzles_are_solved_explained_by_name_and_shared() {
    let manual = include_str!("../../../../../docs/custom-rules.md");
    let blocks = manual.split("```json\n").skip(1).filter_map(|rest| rest.split("```").next());
    let puzzles: Vec<&str> = blocks.filter(|block| block.contains("\"format\"")).collect();
    assert_eq!(puzzles.len(), 3);
    for text in puzzles {
        let (puzzle, budget) = (formats::parse(text).unwrap(), &mut Budget::unlimited());
        assert_eq!(search::count(&puzzle, 2, budget).count, 1, "{text}");
        let name = puzzle.definitions()[0].name();
        let steps = deduce::explain(&puzzle, budget).unwrap().steps;
        assert!(steps.iter().any(|step| step.text.contains(&name.to_lowercase())), "{name}");
        assert_eq!(puzzle.rules_in_force()[1].title, name);
        let link = formats::write(&puzzle, Format::Link).unwrap().text;
        assert!(link.starts_with("#p2="));
        assert_eq!(formats::parse(&link), Ok(puzzle));
    }
}
