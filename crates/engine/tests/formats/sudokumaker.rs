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
        "diagonal down; odd r2c2; non-consecutive",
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
fn a_dot_lifts_the_ban_of_the_other_colour_unless_its_entry_says_not() {
    let black = |spares| json!({"type": 201, "clues": [{"edge": 1}], "overrideNegativeDifferences": spares});
    let white = json!({"type": 200, "clues": [{"edge": 3, "value": 1}]});
    for ban in [json!({"type": 15}), json!({"type": 200, "negative": [1]})] {
        for spares in [json!(true), json!(null)] {
            assert_clues(json!([ban, black(spares)]), "black-dot r1c1 r1c2; all-white-dots");
        }
        assert_clues(json!([ban, black(json!(false))]), "black-dot r1c1 r1c2; non-consecutive");
        assert_clues(json!([ban, white]), "white-dot r1c3 r1c4; all-white-dots");
        assert_clues(
            json!([ban, white, black(json!(false))]),
            "white-dot r1c3 r1c4; black-dot r1c1 r1c2; all-white-dots; one-of r1c1 r1c2 2 3 4 5 6 7 8 9",
        );
    }
    assert_clues(
        json!([{"type": 201, "negative": [2]}, {"type": 200, "clues": [{"edge": 1, "value": 3}], "overrideNegativeRatios": false}]),
        "white-dot r1c1 r1c2 3; all-black-dots; one-of r1c1 r1c2 1 2 4 5 6 7 8 9",
    );
    assert_refused(&link(json!({}), json!([{"type": 200, "negative": [1, 2]}])), "[1, 2]");
}

#[test]
fn blank_clues_bind_nothing() {
    let blanks = json!([
        {"type": 202, "clues": [{"edge": 1, "value": 0}, {"edge": 2, "value": 7}]},
        {"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 0}]},
        {"type": 502, "clues": [{"outerCell": 3, "value": 0}]},
        {"type": 501, "clues": [{"outerCell": 3, "value": 0}]},
    ]);
    assert_eq!(clues(&read(&link(json!({}), blanks)).puzzle), "sandwich top 3 0");
    let spared = json!([{"type": 202, "clues": [{"edge": 1, "value": 0}], "negative": [5, 10]}]);
    assert_refused(&link(json!({}), spared), "spares other pairs");
}

#[test]
fn lines_of_an_entry_that_share_a_square_are_one() {
    assert_clues(
        json!([{"type": 400, "lines": [[0, 1], [40, 41], [3, 2], [1, 2], [10, 1]]}, {"type": 400, "lines": [[0, 9]]}]),
        "renban r1c1 r1c2 r1c4 r1c3 r2c2; renban r5c5 r5c6; renban r1c1 r2c1",
    );
    assert_clues(
        json!([{"type": 404, "lines": [[1, 2], [4, 3, 2]]}]),
        "region-sum r1c2 r1c3 r1c4 r1c5",
    );
    // A fork within the first box, with a branch into each of two others.
    assert_clues(
        json!([{"type": 404, "lines": [[19, 20, 21], [20, 29, 38]]}]),
        "region-sum r3c2 r3c3 r3c4; region-sum r3c2 r3c3 r4c3 r5c3",
    );
}

#[test]
fn what_a_file_leaves_out_has_the_value_that_sudokumaker_gives_it() {
    let small = |key: &str, mut puzzle: Value, constraint: Value| {
        puzzle["cells"] = vec![json!({"given": true, "value": 0}); 36].into();
        puzzle["constraints"] = json!([{"type": 2003}, constraint]);
        json!({ key: puzzle }).to_string()
    };
    let whisper = json!({"type": 401, "lines": [[0, 1]]});
    let old = whole(&small("sudoku", json!({"size": 6}), whisper.clone()));
    assert_eq!(clues(&old), "whisper r1c1 r1c2 5");
    let custom = json!({"type": "custom", "width": 6, "height": 6});
    assert_refused(&small("puzzle", custom, whisper.clone()), "digits 1 to 9 in a 6x6");
    assert_refused(&small("puzzle", json!({"type": "custom", "width": 4}), whisper), "9 by 4");
}

#[test]
fn what_we_lack_is_refused_by_name() {
    let refused = |puzzle, constraints, cause| assert_refused(&link(puzzle, constraints), cause);
    refused(
        json!({}),
        json!([{"type": 16, "groups": [6, 24]}]),
        "global entropy with other groups",
    );
    refused(json!({}), json!([{"type": 1000, "definition": {"name": "Nabner"}}]), "\"Nabner\"");
    let slanted = json!([{"type": 502, "clues": [{"outerCell": 3, "diagonal": 1, "value": 9}]}]);
    refused(json!({}), slanted, "along a diagonal");
    refused(json!({}), json!([{"type": 777}]), "type 777");
    refused(json!({"width": 9, "height": 10}), json!([]), "10 by 9");
    refused(json!({"minDigit": 0, "maxDigit": 8}), json!([]), "digits 0 to 8");
    refused(json!({"type": "custom"}), json!([]), "need not hold every digit");
    whole(&link(json!({"type": "custom"}), json!([{"type": 2003}, {"type": 407, "lines": []}])));
    assert_warns(
        &link(json!({}), json!([{"type": 2002, "symbols": [[1, 1], [2, 2]]}])),
        "a symbol of an unknown kind",
    );
}

#[test]
fn a_setting_or_a_type_tells_kindred_rules_apart() {
    assert_clues(
        json!([
            {"type": 300, "slow": true, "thermometers": [[0, 1]]},
            {"type": 600, "cells": [2]},
            {"type": 601, "cells": [3]},
            {"type": 304, "cages": [{"cells": [4, 5], "value": "03"}]},
            {"type": 16, "groups": [14, 112, 896]},
            {"type": 16, "groups": [146, 292, 584]},
        ]),
        "slow-thermo r1c1 r1c2; indexing r1c3 row; indexing r1c4 column; \
         look-and-say r1c5 r1c6 3; global-entropy; global-mod",
    );
}
