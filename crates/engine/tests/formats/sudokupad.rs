use crate::support::*;
use serde_json::{Value, json};

/// The 4x4 boxes, moved down and right by `margin`.
fn boxes(margin: usize) -> Value {
    let place = |region: usize, index: usize| {
        json!([margin + region / 2 * 2 + index / 2, margin + region % 2 * 2 + index % 2])
    };
    (0..4).map(|region| (0..4).map(|index| place(region, index)).collect::<Value>()).collect()
}

fn puzzle(mut keys: Value) -> String {
    keys["cells"] = json!(vec![vec![json!({}); 4]; 4]);
    keys["regions"] = boxes(0);
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(keys.to_string().as_str()))
}

#[test]
fn the_compact_form_reads() {
    let compact = format!(
        r"{{id:'a',cs:50,ce:[[{{v:1}},,,],[,,,],[,,,{{v:'2'}}],[,,,]],re:{},ca:[{{v:'title: It\'s [a,,b]'}},{{unique:t,hidden:f,c:#0,c1:00FF00,c2:000100,ce:[[0,1],[0,2]],v:5}}],metadata:{{t:'x',antiknight:t}}}}",
        boxes(0)
    );
    for text in [
        format!("ctc{}", lz_str::compress_to_base64(compact.replace("t:'x',", "").as_str())),
        compact.replace("t:'x',", ""),
    ] {
        let read = whole(&text);
        assert_eq!(read.givens().to_string(), "1..........2....");
        assert_eq!(
            (clues(&read).as_str(), read.about().title.as_deref()),
            ("anti-knight; cage r1c2 r1c3 5", Some("It's [a,,b]"))
        );
    }
    assert_eq!(whole(&compact).about().title.as_deref(), Some("x"));
}

#[test]
fn a_margin_is_not_part_of_the_grid() {
    let mut cells = vec![vec![json!({}); 5]; 5];
    (cells[1][1], cells[0][2]) = (json!({"value": 3}), json!({"value": 12}));
    let text = json!({"cells": cells, "regions": boxes(1), "metadata": {"solution": "......3412.1234.4321.2143"}}).to_string();
    let reading = read(&text);
    assert_eq!(reading.puzzle.givens().to_string(), "3...............");
    assert_eq!(reading.puzzle.claimed_solution().unwrap().to_string(), "3412123443212143");
    assert_warns(&text, "drawing");
}

#[test]
fn a_cage_means_what_its_keys_and_the_rules_text_say() {
    let cage = |keys: Value, rules: &str| {
        let mut cage = keys;
        cage["cells"] = json!([[0, 0], [1, 2]]);
        puzzle(json!({"cages": [cage], "metadata": {"rules": [rules]}}))
    };
    assert_eq!(clues(&whole(&cage(json!({"unique": true, "value": "6"}), ""))), "cage r1c1 r2c3 6");
    assert_eq!(clues(&whole(&cage(json!({"hidden": true}), ""))), "extra-region r1c1 r2c3");
    assert_eq!(clues(&whole(&cage(json!({"unique": false, "sum": 6}), ""))), "sum r1c1 r2c3 6");
    assert_eq!(
        clues(&whole(&cage(json!({"value": 6}), "Digits may repeat in cages."))),
        "sum r1c1 r2c3 6"
    );
    assert_eq!(
        clues(&whole(&cage(json!({"value": 6}), "Digits cannot repeat in a cage."))),
        "cage r1c1 r2c3 6"
    );
    assert_warns(&cage(json!({"value": 6}), ""), "whether digits may repeat");
    assert_warns(&cage(json!({}), ""), "1 drawn cage");
    for rules in ["Digits don't repeat in a cage.", "No digit may repeat in a cage."] {
        assert_eq!(clues(&whole(&cage(json!({}), rules))), "cage r1c1 r2c3");
    }
    let mixed = "Digits may repeat in red cages. Digits may not repeat in black cages.";
    assert_warns(&cage(json!({"value": 6}), mixed), "whether digits may repeat");
    let extra = json!({"style": "extraregion", "unique": true, "sum": 3});
    assert_eq!(clues(&whole(&cage(extra, ""))), "extra-region r1c1 r2c3");
}

#[test]
fn hidden_cages_that_restate_a_rule_are_that_rule() {
    let group = |row: usize, column: usize| json!({"type": "disjoint", "unique": true, "cells": [[row, column], [row, column + 2], [row + 2, column], [row + 2, column + 2]]});
    let row = json!({"hidden": true, "unique": true, "cells": [[0, 0], [0, 1], [0, 2], [0, 3]]});
    assert_eq!(
        clues(&whole(&puzzle(
            json!({"cages": [row, group(0, 0), group(0, 1), group(1, 0), group(1, 1)]})
        ))),
        "disjoint-groups"
    );
}

#[test]
fn a_switch_that_drawn_marks_may_spare_is_only_reported() {
    let mark = json!({"text": "X", "center": [0.5, 1]});
    let drawn = puzzle(json!({"overlays": [mark], "global": ["antixv", "antiking"]}));
    assert_warns(&drawn, "\"antixv\"");
    assert_eq!(clues(&read(&drawn).puzzle), "anti-king");
    assert_warns(&puzzle(json!({"global": ["antiqueen"]})), "\"antiqueen\"");
    assert_refused(r#"{"cells":[[{},{},{},{},{}],[],[],[]]}"#, "4 by 5");
}

#[test]
fn scf_holds_givens_switches_and_words() {
    // 5, then 3 and two blanks, then 7 and five blanks, then 71 blanks.
    let grid = format!("5Nv{}e", "o".repeat(11));
    let read = whole(&format!("https://sudokupad.app/scf{grid}xtTwo%20**s*aMe*"));
    assert_eq!(read.givens().to_string(), format!("53..7{}", ".".repeat(76)));
    assert_eq!(
        (read.about().title.as_deref(), read.about().author.as_deref()),
        (Some("Two *s"), Some("Me"))
    );
    assert_eq!(clues(&read), "diagonal down; diagonal up");
    assert!(clues(&whole(&format!("scf{grid}*w"))).starts_with("extra-region r2c2 r2c3 r2c4 r3c2"));
    assert_refused(&format!("scf{grid}k"), "'k'");
    assert_refused(&format!("scf{}", &"123456789".repeat(3)), "cut short");
}

#[test]
fn one_square_with_a_clear_outline_only_places_a_label() {
    let labelled = |colour| {
        let cage = json!({"cells": [[0, 1]], "value": 3, "unique": true, "outlineC": colour});
        clues(&read(&puzzle(json!({"cages": [cage]}))).puzzle)
    };
    for clear in ["#fff0", "#FFFFFF00", "transparent", "rgba(0, 0, 0, 0)"] {
        assert_eq!(labelled(clear), "");
    }
    for seen in ["#000", "#ff0000", "#00ff", "rgb(0,0,0)"] {
        assert_eq!(labelled(seen), "cage r1c2 3");
    }
}

#[test]
fn the_margin_or_the_whole_canvas_may_be_a_region() {
    let canvas = (0..36).map(|index| [index / 6, index % 6]);
    let margin = canvas.clone().filter(|place| place.iter().any(|line| line % 5 == 0));
    for extra in [margin.collect::<Vec<_>>(), canvas.collect()] {
        let mut regions = boxes(1);
        regions.as_array_mut().unwrap().insert(0, json!(extra));
        let text = json!({"cells": vec![vec![json!({}); 6]; 6], "regions": regions}).to_string();
        assert_eq!(whole(&text).geometry().box_shape(), Some((2, 2)));
    }
}
