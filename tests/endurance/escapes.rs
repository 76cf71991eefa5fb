//! Terminal escapes in users' text are shown, never obeyed.

use crate::process::{capped, finish};
use crate::support::{GRADED, json_lines};
use serde_json::{Value, json};

/// Clears the screen, retitles the window and goes back along the line, in both kinds of escape.
const HOSTILE: &str = "before\u{1b}[2J\u{1b}]0;owned\u{7}\u{9b}2J\r\u{8}after";

const COMMANDS: [&[&str]; 6] =
    [&["solve"], &["count"], &["candidates"], &["check"], &["grade"], &["explain"]];

/// Everything printed, with colour on as at a terminal, and then taken out.
fn shown(arguments: &[&str], input: &str) -> String {
    let run = finish(
        capped("", arguments).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"),
        input.as_bytes(),
    );
    let printed = run.stdout + &run.stderr;
    let mut pieces = printed.split("\u{1b}[");
    let mut text = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|next: char| next.is_ascii_digit() || next == ';');
        text += rest.strip_prefix('m').unwrap_or_else(|| panic!("{arguments:?}: {printed:?}"));
    }
    assert!(
        !text.contains(|next: char| next.is_control() && next != '\n'),
        "{arguments:?}: {text:?}"
    );
    text
}

fn killer_with(fields: &[&str]) -> Value {
    let mut puzzle = json_lines(GRADED).swap_remove(0);
    fields.iter().for_each(|&field| puzzle[field] = HOSTILE.into());
    puzzle
}

#[test]
fn in_titles_and_ids() {
    for fields in [&["id"][..], &["id", "title", "author", "rules"]] {
        let puzzle = killer_with(fields).to_string();
        for command in COMMANDS {
            assert!(shown(command, &puzzle).contains("owned"), "{command:?}");
            let answer = shown(&[command, &["--json"]].concat(), &puzzle);
            assert_eq!(json_lines(&answer)[0]["id"], HOSTILE);
        }
    }
}

#[test]
fn in_converted_puzzles() {
    let puzzle = killer_with(&["title", "author", "rules"]).to_string();
    assert_eq!(json_lines(&shown(&["convert", "--to", "json"], &puzzle))[0]["title"], HOSTILE);
    for format in ["fpuzzles", "sudokupad", "iss", "ps", "line"] {
        assert!(!shown(&["convert", "--to", format], &puzzle).is_empty());
    }
}

#[test]
fn in_errors_that_quote_the_input() {
    let inputs = [
        json!({"constraints": [{"type": HOSTILE}]}).to_string(),
        json!({"constraints": [{"type": "cage", "cells": [HOSTILE]}]}).to_string(),
        json!({"constraints": [{"type": "cage", "cells": ["r1c1"], HOSTILE: 1}]}).to_string(),
        HOSTILE.to_owned(),
    ];
    for input in inputs {
        assert!(shown(&["solve"], &input).contains("error"));
        assert!(shown(&["solve", "--json"], &input).contains("error"));
    }
    assert!(shown(&["solve", &format!("./{HOSTILE}.json")], "").contains("error"));
}
