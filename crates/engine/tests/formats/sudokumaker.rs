use crate::support::*;
use serde_json::{Value, json};

fn link(mut puzzle: Value, constraints: Value) -> String {
    let boxes: Vec<usize> = (0..81).map(|index| index / 27 * 3 + index % 9 / 3).collect();
    let mut all = vec![json!({"type": 0}), json!({"type": 1, "regions": boxes})];
    all.extend(constraints.as_array().unwrap().iter().cloned());
    puzzle["constraints"] = all.into();
    if puzzle["cells"].is_null() {
        puzzle["cells"] = vec![json!({}); 81].into();
    }
    let json = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(json.as_str())
    )
}

#[track_caller]
fn assert_clues(constraints: Value, expected: &str) {
    assert_eq!(clues(&whole(&link(json!({}), constraints))), expected);
}

#[test]
fn values_that_are_not_given_are_the_answer() {
    let square =
        |(given, digit): (char, char)| json!({"value": digit.to_digit(10), "given": given != '.'});
    let cells: Vec<Value> = CLASSIC.chars().zip(ANSWER.chars()).map(square).collect();
    let puzzle = whole(&link(json!({"cells": cells}), json!([])));
    assert_eq!(
        (
            puzzle.givens().to_string().as_str(),
            puzzle.claimed_solution().unwrap().to_string().as_str()
        ),
        (CLASSIC, ANSWER)
    );
    assert_warns(
        &link(json!({"cells": cells}), json!([{"type": 100, "cells": [0]}])),
        "breaks the even",
    );
}

#[test]
fn types_map_onto_our_rules() {
    assert_clues(
        json!([{"type": 10}, {"type": 13, "disabled": true}, {"type": 15}, {"type": 101, "cells": [10]}]),
        "diagonal down; non-consecutive; odd r2c2",
    );
    assert_clues(
        json!([{"type": 202, "clues": [{"edge": 1, "value": 10}, {"edge": 28, "value": 5}], "negative": [5]}]),
        "x r1c1 r1c2; v r2c2 r3c2; all-xv v",
    );
    assert_clues(
        json!([{"type": 303, "clues": [{"corner": 12, "digits": [1, 1]}]}]),
        "quadruple r1c2 r1c3 r2c2 r2c3 1 1",
    );
    assert_clues(
        json!([{"type": 404, "lines": [[1, 2, 3, 12, 11, 1]]}]),
        "region-sum r1c4 r2c4 r2c3 r1c2 r1c3",
    );
    let line = |groups| json!({"type": 406, "groups": groups, "lines": [[0, 1, 2]]});
    assert_clues(
        json!([line(json!([14, 112, 896])), line(json!([146, 292, 584])), line(json!([340, 682]))]),
        "entropic r1c1 r1c2 r1c3; modular r1c1 r1c2 r1c3; parity-line r1c1 r1c2 r1c3",
    );
    assert_clues(
        json!([{"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[1, 2, 3]]}]}]),
        "arrow r1c1 r1c2 r1c3 r1c4",
    );
    assert_clues(
        json!([{"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 4}]}, {"type": 503, "clues": [{"outerCell": 32, "value": 2}]}]),
        "little-killer r1c2 r2c1 4; skyscraper right 2 2",
    );
}

#[test]
fn a_negative_rule_is_read_only_if_it_spares_the_other_colour() {
    let dots = |spares| json!([{"type": 200, "negative": [1]}, {"type": 201, "clues": [{"edge": 1}], "overrideNegativeDifferences": spares}]);
    assert_clues(dots(true), "black-dot r1c1 r1c2; all-white-dots");
    assert_refused(&link(json!({}), dots(false)), "other colour");
    assert_refused(&link(json!({}), json!([{"type": 200, "negative": [1, 2]}])), "[1, 2]");
}

#[test]
fn what_we_lack_is_refused_by_name() {
    let refused = |puzzle, constraints, cause| assert_refused(&link(puzzle, constraints), cause);
    refused(
        json!({}),
        json!([{"type": 300, "slow": true, "thermometers": [[0, 1]]}]),
        "slow thermometers",
    );
    refused(json!({}), json!([{"type": 1000, "definition": {"name": "Nabner"}}]), "\"Nabner\"");
    refused(json!({}), json!([{"type": 777}]), "type 777");
    refused(json!({"width": 9, "height": 10}), json!([]), "10x9");
    refused(json!({"minDigit": 0, "maxDigit": 8}), json!([]), "digits 0 to 8");
    refused(json!({"type": "custom"}), json!([]), "custom grid");
    whole(&link(json!({"type": "custom"}), json!([{"type": 2003}, {"type": 407, "lines": []}])));
    assert_warns(
        &link(json!({}), json!([{"type": 2002, "symbols": [[1, 1], [2, 2]]}])),
        "2 symbols",
    );
}
