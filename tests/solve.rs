//! `solve` and `count`, and through them the input and output that all commands share.

mod support;

use serde_json::json;
use support::{CLASSIC, CLASSIC_SOLUTION, COUNTED, GRADED, json_lines, run};

const NO_SOLUTION: &str = "11..............";

#[test]
fn a_batch_is_answered_in_order_on_any_number_of_threads() {
    let puzzles = json_lines(GRADED);
    for threads in ["1", "5"] {
        let done = run(&["solve", "--json", "--threads", threads], GRADED);
        assert_eq!((done.status, done.json().len()), (0, puzzles.len()));
        for (reply, puzzle) in done.json().iter().zip(&puzzles) {
            assert_eq!((&reply["id"], &reply["solution"]), (&puzzle["id"], &puzzle["solution"]));
            assert_eq!((&reply["status"], &reply["warnings"]), (&json!("unique"), &json!([])));
            assert!(reply["ms"].is_number());
        }
    }
}

#[test]
fn input_may_be_a_string_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("classic.txt");
    std::fs::write(&file, CLASSIC).unwrap();
    let done = run(&["solve", "--json", CLASSIC, file.to_str().unwrap(), "-"], CLASSIC);
    let solutions: Vec<_> = done.json().iter().map(|reply| reply["solution"].clone()).collect();
    assert_eq!(solutions, [CLASSIC_SOLUTION; 3]);
}

#[test]
fn no_single_solution_is_exit_status_one() {
    let done = run(&["solve", "--json", "12..............", NO_SOLUTION], "");
    let replies = done.json();
    assert_eq!(done.status, 1);
    assert_eq!(
        (&replies[0]["status"], &replies[1]["status"]),
        (&json!("multiple"), &json!("none"))
    );
    assert!(replies[0]["second"].is_string() && replies[0]["second"] != replies[0]["solution"]);
}

#[test]
fn a_bad_puzzle_names_its_line_and_field_and_the_rest_still_run() {
    let bad = r#"{"id": 7, "constraints": [{"type": "cage", "cells": ["r1c1", "r0c2"]}]}"#;
    let good = json!({"givens": CLASSIC});
    let done = run(&["solve", "--json"], format!("{good}\n{bad}\n{good}\n"));
    let replies = done.json();
    assert_eq!((done.status, replies.len()), (2, 3));
    assert_eq!((&replies[1]["id"], &replies[1]["status"]), (&json!(7), &json!("error")));
    let error = replies[1]["error"].as_str().unwrap();
    assert!(
        ["line 2", "constraints[0]", "r0c2"].iter().all(|part| error.contains(part)),
        "{error}"
    );
    assert_eq!(replies[2]["status"], "unique");
}

#[test]
fn bad_input_and_bad_usage_are_exit_status_two() {
    for (arguments, cause) in [
        (&["solve"][..], "empty"),
        (&["solve", "absent.json"], "no such file"),
        (&["solve", "."], "folder"),
        (&["solve", "--timeout", "0"], "seconds"),
        (&["solve", "--threads", "0"], "from 1"),
        (&["count", "--limit", "0"], "--limit"),
    ] {
        let done = run(arguments, "");
        assert!(done.status == 2 && done.stderr.contains(cause), "{arguments:?}: {done:?}");
    }
}

#[test]
fn people_get_a_drawn_grid_without_colour_on_a_pipe() {
    let done = run(&["solve", "..3434122143432."], "");
    assert!(done.stdout.starts_with("Line 1: one solution"), "{}", done.stdout);
    assert!(done.stdout.contains("│ 1 2 │ 3 4 │\n│ 3 4 │ 1 2 │"), "{}", done.stdout);
}

#[test]
fn counts_are_exact() {
    let done = run(&["count", "--json"], COUNTED);
    assert_eq!((done.status, done.json().len()), (0, COUNTED.lines().count()));
    for (reply, puzzle) in done.json().iter().zip(json_lines(COUNTED)) {
        assert_eq!((&reply["count"], &reply["complete"]), (&puzzle["count"], &json!(true)));
    }
}

#[test]
fn a_count_that_was_stopped_is_not_complete() {
    let empty = ".".repeat(81);
    let limited = run(&["count", "--json", "--limit", "50", &empty], "");
    assert_eq!((limited.status, &limited.json()[0]["count"]), (0, &json!(50)));
    let timed_out = run(&["count", "--json", "--timeout", "0.05", &empty], "");
    assert_eq!(timed_out.status, 1);
    for done in [limited, timed_out] {
        assert_eq!(done.json()[0]["complete"], false);
    }
}
