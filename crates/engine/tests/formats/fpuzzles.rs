use crate::support::*;
use fortyfive_engine::formats::{self, Format};
use serde_json::{Value, json};

/// A 6x6 puzzle with these keys, and with these squares at the start of its grid.
fn puzzle(mut keys: Value, squares: &[Value]) -> String {
    let mut grid = vec![json!({}); 36];
    grid[..squares.len()].clone_from_slice(squares);
    keys["size"] = 6.into();
    keys["grid"] = grid.chunks(6).collect();
    keys.to_string()
}

#[track_caller]
fn assert_clues(keys: Value, expected: &str) {
    assert_eq!(clues(&whole(&puzzle(keys, &[]))), expected);
}

/// The JSON in the SudokuPad link for these native constraints.
fn export(constraints: Value) -> (Value, Vec<String>) {
    let native = whole(&json!({"constraints": constraints}).to_string());
    let link = formats::write(&native, Format::SudokuPad).unwrap();
    let data = link.text.strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    assert!(!data.contains(['/', '+']));
    let units = lz_str::decompress_from_base64(
        &percent_encoding::percent_decode_str(data).decode_utf8().unwrap(),
    );
    (serde_json::from_str(&String::from_utf16(&units.unwrap()).unwrap()).unwrap(), link.warnings)
}

#[test]
fn only_values_marked_as_given_are_givens() {
    let squares = [
        json!({"value": 1, "given": true}),
        json!({"value": 2}),
        json!({"centerPencilMarks": [3]}),
        json!({"givenPencilMarks": [1, 4]}),
    ];
    let read = whole(&puzzle(json!({}), &squares));
    assert_eq!((read.givens().filled().count(), clues(&read).as_str()), (1, "one-of r1c4 1 4"));
}

#[test]
fn only_moved_squares_name_their_region() {
    let mut squares = vec![json!({}); 10];
    (squares[2], squares[9]) = (json!({"region": 1}), json!({"region": 0}));
    let map = whole(&puzzle(json!({}), &squares)).geometry().region_map().unwrap();
    assert_eq!(&map[..12], "aabbbbaaaabb");
    assert_refused(
        &puzzle(json!({}), &[json!({"region": null})]),
        "the region at r1c2 has 5 squares",
    );
}

#[test]
fn clues_map_onto_ours() {
    assert_clues(
        json!({"diagonal+": true, "diagonal-": false, "nonconsecutive": true, "negative": ["xv"]}),
        "diagonal up; all-white-dots; all-xv",
    );
    assert_clues(
        json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}, {"cells": ["R2C1"], "value": "0"}, {"cells": ["R3C1"]}]}),
        "cage r1c1 r1c2 7; cage r2c1; cage r3c1",
    );
    assert_clues(
        json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1"], ["R1C2", "R2C3"]]}]}),
        "arrow r1c2 r1c1 r2c1; arrow r1c2 r1c1 r2c3",
    );
    assert_clues(
        json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": 3}], "ratio": [{"cells": ["R2C1", "R2C2"], "value": ""}]}),
        "white-dot r1c1 r1c2 3; black-dot r2c1 r2c2",
    );
    assert_clues(
        json!({"littlekillersum": [{"cell": "R7C3", "direction": "UL", "value": "5"}]}),
        "little-killer r6c2 r5c1 5",
    );
    assert_clues(
        json!({"sandwichsum": [{"cell": "R2C7", "value": "0"}], "xsum": [{"cell": "R0C3", "value": 9}]}),
        "sandwich right 2 0; x-sum top 3 9",
    );
    assert_clues(
        json!({"whispers": [{"lines": [["R1C1", "R1C2"]]}, {"lines": [["R2C1", "R2C2"]], "value": "2"}]}),
        "whisper r1c1 r1c2; whisper r2c1 r2c2 2",
    );
    assert_clues(
        json!({"renban": [{"lines": [["R1C1", "R1C2", "R1C1", "R2C1"], ["R5C5"]]}]}),
        "renban r1c1 r1c2 r2c1",
    );
    assert_clues(
        json!({"clone": [{"cells": ["R1C1", "R1C2"], "cloneCells": ["R4C4", "R4C5"]}]}),
        "equal r1c1 r4c4; equal r1c2 r4c5",
    );
    assert_clues(
        json!({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}]}),
        "greater-than r1c1 r2c1; greater-than r1c2 r1c3; greater-than r1c2 r2c2",
    );
}

#[test]
fn rules_that_we_lack_are_refused_by_name() {
    let refused = |keys, cause| assert_refused(&puzzle(keys, &[]), cause);
    refused(json!({"boxindexer": [{}], "tomorrow": true}), "\"boxindexer\", \"tomorrow\"");
    refused(json!({"negative": ["foglight"]}), "foglight");
    refused(
        json!({"negative": ["ratio"], "ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}),
        "ratios other than 2",
    );
    refused(
        json!({"ratio": [{"cells": ["R1C6", "R1C7"]}]}),
        "ratio[0].cells[1]: R1C7 is outside the grid",
    );
    assert_clues(json!({"boxindexer": [], "disabledlogic": ["x"]}), "");
}

#[test]
fn drawing_is_named_unless_it_copies_a_rule() {
    let line = json!([["R1C1", "R1C2"]]);
    let drawn = puzzle(
        json!({"ruleset": "Green means far.", "line": [{"lines": line}], "cage": [{"cells": ["R1C1"], "value": "5"}]}),
        &[],
    );
    assert_warns(&drawn, "1 drawn cage, 1 line");
    assert_warns(&drawn, "the rules text says: \"Green means far.\"");
    let copy = json!([{"lines": [["R1C1", "R2C2"]], "fromConstraint": "Renban"}]);
    let renban = json!([{"lines": line}]);
    assert_clues(
        json!({"line": copy, "renban": renban, "cage": [{"value": "msgcorrect: Yes"}]}),
        "renban r1c1 r1c2",
    );
    assert_warns(&puzzle(json!({"line": copy}), &[]), "1 line");
    assert_warns(&puzzle(json!({"thermometer": [{"lines": line, "slow": true}]}), &[]), "\"slow\"");
    assert_warns(
        &puzzle(json!({"arrow": [{"cells": ["R2C1"], "lines": line}]}), &[]),
        "away from its circle",
    );
    assert_clues(json!({"antiknight": "false"}), "");
    assert_clues(
        json!({"line": [{"lines": line}], "palindrome": [{"lines": line}]}),
        "palindrome r1c1 r1c2",
    );
    assert_warns(
        &puzzle(json!({"killercage": [{"cells": ["R1C1"], "value": "?"}]}), &[]),
        "the label \"?\"",
    );
    assert_warns(&puzzle(json!({"sandwichsum": [{"cell": "R0C1"}]}), &[]), "drawing");
    assert_warns(&puzzle(json!({}), &[json!({"parity": "Odd"})]), "\"parity\"");
    assert_warns(&puzzle(json!({}), &[json!({"c": "#FF0000"})]), "drawing");
}

#[test]
fn prose_is_held_against_the_rules_that_were_read() {
    let dotted =
        |rules| puzzle(json!({"ruleset": rules, "difference": [{"cells": ["R1C1", "R1C2"]}]}), &[]);
    assert_warns(
        &dotted("White dots join consecutive digits. All dots are given."),
        "All dots are",
    );
    assert_warns(&dotted("Each dot has a twin on a green line."), "Each dot has a twin");
    whole(&dotted("White dots join consecutive digits. Not all dots are given."));
}

#[test]
fn an_embedded_answer_is_tested() {
    let answer = "123456456123231564564231312645645312";
    let with = |sum, solution: Value| {
        puzzle(
            json!({"solution": solution, "killercage": [{"cells": ["R1C1", "R1C2"], "value": sum}]}),
            &[],
        )
    };
    assert_eq!(whole(&with(3, answer.into())).claimed_solution().unwrap().to_string(), answer);
    assert!(warnings_once_solved(&with(3, answer.into())).contains("came with one answer"));
    assert_warns(&with(4, answer.chars().map(String::from).collect()), "breaks the 4 cage at r1c1");
    assert_eq!(whole(&with(4, vec![0; 36].into())).claimed_solution(), None);
    let values: Vec<Value> =
        answer.chars().map(|digit| json!({"value": digit.to_digit(10)})).collect();
    assert_warns(
        &puzzle(json!({"antiking": true, "diagonal-": true}), &values),
        "the answer that came with the puzzle breaks",
    );
}

#[test]
fn written_links_carry_what_sudokupad_needs_to_draw() {
    let (json, warnings) = export(json!([
        {"type": "renban", "cells": ["r1c1", "r1c3", "r1c2"]},
        {"type": "whisper", "cells": ["r2c1", "r2c2"], "difference": 4},
        {"type": "x-sum", "from": "bottom", "index": 2, "sum": 20},
        {"type": "little-killer", "cells": ["r2c9", "r1c8"], "sum": 7},
        {"type": "arrow", "circle": ["r5c1", "r5c2"], "cells": ["r6c3", "r7c3"]},
        {"type": "white-dot", "cells": ["r9c1", "r9c2"], "difference": 1},
        {"type": "anti-knight"},
    ]));
    assert_eq!(
        json["line"][0],
        json!({"lines": [["R1C1", "R1C2", "R1C3"]], "outlineC": "#F067F0", "width": 0.25, "fromConstraint": "Renban"})
    );
    assert_eq!(
        (&json["line"][1]["fromConstraint"], &json["whispers"][0]["value"]),
        (&json!("Dutch Whispers"), &json!("4"))
    );
    assert_eq!(
        (&json["text"][0]["cells"], &json["xsum"][0]["cell"]),
        (&json!(["R10C2"]), &json!("R10C2"))
    );
    assert_eq!(
        (&json["littlekillersum"][0]["cell"], &json["littlekillersum"][0]["direction"]),
        (&json!("R3C10"), &json!("UL"))
    );
    assert_eq!(json["arrow"][0]["lines"], json!([["R5C2", "R6C3", "R7C3"]]));
    assert_eq!(json["difference"], json!([{"cells": ["R9C1", "R9C2"]}]));
    let rules = json["ruleset"].as_str().unwrap();
    assert!(
        rules.contains("knight's move") && rules.contains("orange line differ by at least 4"),
        "{rules}"
    );
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn a_rule_without_a_key_is_drawn_and_reported() {
    let (json, warnings) = export(
        json!([{"type": "greater-than", "cells": ["r5c5", "r4c5"]}, {"type": "sum", "cells": ["r1c1", "r2c4"], "sum": 9}]),
    );
    assert_eq!((&json["text"][0]["value"], &json["text"][0]["angle"]), (&json!("<"), &json!(90)));
    assert!(
        json["ruleset"].as_str().unwrap().contains("r1c1 and r2c4 (outlined in red) add up to 9")
    );
    assert!(warnings[0].contains("no key for greater-than, sum"));
    let mut edited = json;
    edited["metadata"].take();
    assert_warns(&edited.to_string(), "1 red drawn cage");
    let (corner, warnings) = export(
        json!([{"type": "greater-than", "cells": ["r1c2", "r1c1"]}, {"type": "greater-than", "cells": ["r2c1", "r1c1"]}]),
    );
    assert_eq!((&corner["minimum"], warnings.len()), (&json!([{"cell": "R1C1"}]), 0));
}

#[test]
fn what_would_be_misread_is_refused() {
    let no_lines = json!({"thermometer": [{"cells": ["R1C1", "R1C2"]}]});
    assert_refused(&puzzle(no_lines, &[]), "lines");
    let dot = json!({"cells": ["R1C1", "R1C2"], "value": "2"});
    let negative = json!({"negative": ["difference"], "difference": [dot]});
    assert_refused(&puzzle(negative, &[]), "differences other than 1");
}

#[test]
fn disjoint_groups_follow_the_regions_that_the_puzzle_has() {
    let mut squares = vec![json!({}); 10];
    (squares[2], squares[9]) = (json!({"region": 1}), json!({"region": 0}));
    let groups = clues(&whole(&puzzle(json!({"disjointgroups": true}), &squares)));
    assert!(groups.starts_with("extra-region r1c1 r1c3 r3c1 r3c4 r5c1 r5c4; "), "{groups}");
    // At a prime size the regions are the rows, so the groups are the columns.
    let prime = json!({"grid": vec![vec![json!({}); 5]; 5], "disjointgroups": true});
    assert_eq!(clues(&whole(&prime.to_string())), "");
}

#[test]
fn metadata_counts_as_it_does_in_sudokupad() {
    let notes = json!({"antiknight": true, "title": "T", "rules": "Anti-knight."});
    let read = whole(&puzzle(json!({"antiknight": true, "metadata": notes}), &[]));
    assert_eq!((clues(&read).as_str(), read.about().title.as_deref()), ("anti-knight", Some("T")));
    assert_refused(&puzzle(json!({"metadata": {"norowcol": true}}), &[]), "rows and columns");
}

#[test]
fn a_zero_that_a_rule_cannot_have_is_a_blank() {
    let clue = json!([{"cell": "R0C1", "direction": "DR", "value": "0"}]);
    let keys = json!({"littlekillersum": clue, "xsum": clue, "skyscraper": clue});
    let reading = read(&puzzle(keys, &[json!({"given": true, "value": 0})]));
    assert_eq!(clues(&reading.puzzle), "");
    assert_eq!(reading.puzzle.scene().drawing.len(), 4, "three blanks and an arrow");
    assert!(!reading.warnings.is_empty());
}

#[test]
fn a_region_sum_line_has_two_keys() {
    let lines = json!([["R1C2", "R1C3", "R1C4"]]);
    let copy = json!([{"lines": [["R6C1", "R6C2"]], "fromConstraint": "Region Sum Line"}]);
    assert_clues(
        json!({"regionsum": [{"lines": lines}], "line": copy}),
        "region-sum r1c2 r1c3 r1c4",
    );
}
