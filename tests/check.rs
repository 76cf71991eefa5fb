//! `check` and `candidates`.

mod support;

use serde_json::json;
use support::run;

const THERMO: &str = r#"{"size": 4, "givens": "...4 3... .1.. ..2.",
    "constraints": [{"type": "thermo", "cells": ["r1c1", "r1c2"]}]}"#;
const TWO_SOLUTIONS: &str = "1234 3412 2.4. 4.2.";

#[test]
fn a_grid_that_solves_the_puzzle_passes() {
    let done = run(&["check", "--grid", "1234341221434321"], THERMO);
    assert!(done.status == 0 && done.stdout.contains("solves it"), "{done:?}");
}

#[test]
fn each_broken_rule_is_named_with_its_squares() {
    let done = run(&["check", "--json", "--grid", "21.4 3... .1.. ..2."], THERMO);
    let conflicts = &done.json()[0]["conflicts"];
    assert_eq!(done.status, 1);
    assert!(conflicts[0]["text"].as_str().unwrap().to_lowercase().contains("column 2"));
    assert_eq!(conflicts[0]["cells"], json!(["r1c2", "r3c2"]));
    assert_eq!(
        (&conflicts[1]["clue"], &conflicts[1]["cells"]),
        (&json!(0), &json!(["r1c1", "r1c2"]))
    );
}

#[test]
fn a_grid_of_the_wrong_size_is_bad_input() {
    let done = run(&["check", "--grid", "123"], THERMO);
    assert!(done.status == 2 && done.stderr.contains("--grid: has 3 squares"), "{done:?}");
}

#[test]
fn a_puzzle_with_no_solution_shows_what_clashes() {
    let done = run(&["check"], THERMO.replace("...4", "4..3"));
    assert_eq!(done.status, 1);
    assert!(done.stdout.contains("no solution") && done.stdout.contains("These clash"), "{done:?}");
}

#[test]
fn a_puzzle_with_two_solutions_shows_its_open_squares_and_a_cure() {
    let reply = &run(&["check", "--json", TWO_SOLUTIONS], "").json()[0];
    assert_eq!(reply["undetermined"], json!(["r3c2", "r3c4", "r4c2", "r4c4"]));
    assert_eq!(reply["suggestions"][0]["count"], 1);
}

#[test]
fn a_puzzle_with_one_solution_shows_what_it_could_lose() {
    let done = run(&["check", "--json", "1234 3412 214. 4.2."], "");
    let redundant = done.json()[0]["redundant"].as_array().unwrap().clone();
    assert_eq!(done.status, 0);
    assert!(redundant.iter().any(|part| part["given"] == "r1c1"));
    assert!(redundant.iter().all(|part| part["given"] != "r3c2"));
}

#[test]
fn candidates_are_a_string_a_square() {
    let reply = &run(&["candidates", "--json", TWO_SOLUTIONS], "").json()[0];
    assert_eq!(reply["candidates"].as_array().unwrap()[8..12], ["2", "13", "4", "13"]);
    assert!(run(&["candidates", TWO_SOLUTIONS], "").stdout.contains("4 squares not determined"));
}
