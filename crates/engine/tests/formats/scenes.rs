//! Drawings, fog and canvases: read, kept and drawn.

use crate::support::*;
use fortyfive_engine::draw::{self, Options};
use fortyfive_engine::formats::{self, Format};
use fortyfive_engine::puzzle::{Canvas, Playable};
use serde_json::{Value, json};

const RULES: &str = "Find the path of the wombat.";

fn scl(rows: usize, columns: usize, mut keys: Value) -> String {
    if keys["cells"].is_null() {
        keys["cells"] = json!(vec![vec![json!({}); columns]; rows]);
    }
    keys["metadata"]["rules"] = RULES.into();
    keys.to_string()
}

fn playable(text: &str) -> Playable {
    match formats::read(text) {
        Ok(reading) => reading.puzzle.into(),
        Err(error) => error.canvas().unwrap_or_else(|| panic!("{error}")).clone().into(),
    }
}

fn canvas(text: &str) -> Canvas {
    formats::read(text).unwrap_err().canvas().unwrap().clone()
}

fn drawing(text: &str) -> Value {
    json!(playable(text))["drawing"].take()
}

fn svg(text: &str) -> String {
    draw::svg_of(&playable(text), &Options::default())
}

/// A mark of each kind, under fog.
fn sampler(rows: usize, columns: usize) -> String {
    let keys = json!({
        "lines": [
            {"wayPoints": [[0.5, 0.5], [1.5, 1.5]], "color": "#f0f", "thickness": 16},
            {"d": "M0 0Q64 64 128 0ZM64 128h64", "color": "teal", "stroke-dasharray": "4,2"},
        ],
        "arrows": [{"wayPoints": [[2.5, 0.5], [2.5, 2.5]], "color": "#0", "headLength": 0.3}],
        "underlays": [{"center": [3.5, 3.5], "width": 1, "height": 0.5, "angle": 45, "backgroundColor": "EB7532"}],
        "overlays": [{"center": [-0.5, 1.5], "width": 0.8, "height": 0.8, "rounded": true, "borderColor": "#0", "text": 17}],
        "cages": [{"cells": [[0, 2], [0, 3]], "value": "<6", "outlineC": "#ff0000"}],
        "foglight": [[0, 0]],
        "triggereffect": [{"trigger": {"cell": "r1c1"}, "effect": {"type": "foglight", "cells": "r1c2-r2c3r4c4"}}],
        "metadata": {"solution": &"12343412214343211234"[..rows * columns]},
    });
    scl(rows, columns, keys)
}

#[test]
fn marks_are_measured_from_the_grid_and_in_squares() {
    let keys = json!({
        "regions": [[[1, 1], [1, 2], [2, 1], [2, 2]], [[1, 3], [1, 4], [2, 3], [2, 4]],
                    [[3, 1], [3, 2], [4, 1], [4, 2]], [[3, 3], [3, 4], [4, 3], [4, 4]]],
        "lines": [{"wayPoints": [[1.5, 1.5], [1.5, 2.5]], "color": "#aaaf", "thickness": 16}],
        "underlays": [{"center": [2.5, 3.5], "width": 1, "height": 1, "backgroundColor": "#FF0000"}],
        "overlays": [{"center": [0.5, 1.5], "text": "a", "fontSize": 28, "stroke": "none"},
                     {"center": [0, 0], "width": 1, "height": 1, "backgroundColor": "#0000"}],
    });
    assert_eq!(
        drawing(&scl(6, 6, keys)),
        json!([
            {"kind": "line", "points": [[0.5, 0.5], [1.5, 0.5]], "colour": "#aaaaaa", "thickness": 0.25, "layer": "line"},
            {"kind": "rect", "centre": [2.5, 1.5], "width": 1.0, "height": 1.0, "fill": "#ff000080", "layer": "shade"},
            {"kind": "text", "text": "a", "at": [0.5, -0.5], "size": 0.5, "colour": "#000000", "layer": "mark"},
        ])
    );
}

#[test]
fn a_scene_survives_every_format_that_can_hold_it() {
    for (rows, formats) in [
        (4, &[Format::Json, Format::Link, Format::SudokuPad, Format::Fpuzzles][..]),
        (5, &[Format::Json, Format::Link, Format::SudokuPad]),
    ] {
        let original = playable(&sampler(rows, 4));
        assert_eq!(original.scene().drawing.len(), 7);
        for &format in formats {
            let text = formats::write_playable(&original, format).unwrap().text;
            assert_eq!(playable(&text), original, "{format}");
        }
    }
    let lost = formats::write(&read(&sampler(4, 4)).puzzle, Format::Iss).unwrap().warnings;
    assert!(lost[0].contains("drawing, fog"), "{lost:?}");
}

#[test]
fn stored_scenes_still_open() {
    for line in include_str!("../data/scenes-2.jsonl").lines() {
        assert_eq!(json!(playable(line)), serde_json::from_str::<Value>(line).unwrap());
    }
}

/// SudokuPad does not read our own copy of the puzzle, so the rest must show it.
#[test]
fn sudokupad_is_sent_the_same_picture() {
    let original = playable(&sampler(4, 4));
    let link = formats::write_playable(&original, Format::SudokuPad).unwrap().text;
    let data = link.split_once("/scl").unwrap().1;
    let data = data.replace("%2B", "+").replace("%2F", "/").replace("%3D", "=");
    let text = String::from_utf16(&lz_str::decompress_from_base64(&data).unwrap()).unwrap();
    let mut scl: Value = serde_json::from_str(&text).unwrap();
    scl["metadata"]["fortyfive"].take();
    let copy = playable(&scl.to_string());
    assert_eq!(copy.scene().fog, original.scene().fog);
    let mut options = Options::default();
    options.lifts_fog = true;
    let picture = |playable| {
        let mut elements: Vec<_> =
            draw::svg_of(playable, &options).lines().map(String::from).collect();
        elements.sort();
        elements
    };
    let (ours, theirs) = (picture(&original), picture(&copy));
    assert_eq!(ours.len(), theirs.len());
    for exact in
        ours.iter().filter(|element| element.starts_with("<text") || element.starts_with("<circle"))
    {
        assert!(theirs.contains(exact), "{exact}");
    }
}

#[test]
fn text_stays_text_and_paths_are_parsed() {
    let keys = json!({
        "overlays": [{"center": [1, 1], "text": "<script>&", "color": "red\" onload=\"x"}],
        "lines": [{"d": "M0 0L64 64\"/><image href=\"x", "color": "url(#x)"}],
        "metadata": {"bgimage": "https://example.org/picture.png"},
    });
    let (text, forbidden) = (scl(4, 4, keys), ["<script", "onload", "<image", "url(", "example"]);
    let picture = svg(&text);
    assert!(picture.contains(">&lt;script&gt;&amp;<") && picture.contains("M0 0L100 100"));
    assert!(forbidden.iter().all(|word| !picture.contains(word)), "{picture}");
    assert_warns(&text, "a background picture");
}

#[test]
fn a_picture_holds_nothing_of_what_is_under_fog() {
    let mut cells = vec![vec![json!({}); 4]; 4];
    (cells[0][0], cells[3][3]) = (json!({"value": 1}), json!({"value": 2}));
    let cages = json!([
        {"cells": [[0, 0], [0, 1]], "value": "FOGLIGHT"},
        {"cells": [[0, 1], [1, 1]], "value": 5, "unique": true},
        {"cells": [[3, 0], [3, 1]], "value": 7, "unique": true},
    ]);
    let picture = svg(&scl(4, 4, json!({"cells": cells, "cages": cages})));
    let shown = [">1<", ">5<", ">2<", ">7<"].map(|label| picture.contains(label));
    assert_eq!(shown, [true, true, false, false]);
}

#[test]
fn each_editor_s_fog_is_read() {
    let grid = json!(vec![vec![json!({}); 4]; 4]);
    let lit = |text: String| json!(playable(&text))["fog"]["lit"].take();
    let corner = json!(["r1c1", "r1c2", "r2c1", "r2c2"]);
    assert_eq!(lit(json!({"grid": grid, "fogofwar": ["R1C1"]}).to_string()), corner);
    assert_eq!(lit(scl(4, 4, json!({"cages": [{"value": "foglight: r1c1-r2c2"}]}))), corner);
    let constraints = json!([{"type": 4000, "lightCells": [0, 1, 4, 5]}]);
    let cells = vec![json!({}); 16];
    assert_eq!(
        lit(json!({"puzzle": {"cells": cells, "constraints": constraints}}).to_string()),
        corner
    );
}

#[test]
fn the_drawing_of_the_other_editors_is_kept() {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][1] = json!({"c": "#FF0000"});
    let fpuzzles = json!({
        "grid": grid,
        "line": [{"lines": [["R1C1", "R2C2"]], "outlineC": "#123456", "width": 0.5}],
        "circle": [{"cells": ["R1C1", "R1C2"], "baseC": "#FFFFFF", "width": 0.3, "height": 0.3, "value": "7"}],
        "sandwichsum": [{"cell": "R0C2", "value": "<9"}],
    });
    let maker = json!({"puzzle": {"cells": vec![json!({}); 16], "constraints": [
        {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 1.5, "y": 1.5}]], "style": {"color": "#123456", "thickness": 0.25}},
        {"type": 2001, "cages": [{"cells": [0, 1], "value": "?"}]},
        {"type": 2002, "params": [{"type": "text", "text": "7", "size": 0.4, "fill": "#000"}], "symbols": [[1, 0.5]]},
    ]}});
    for (text, kinds) in [(fpuzzles, "text rect line ellipse text"), (maker, "line cage text")] {
        let marks = drawing(&text.to_string());
        let found = marks.as_array().unwrap().iter().map(|mark| mark["kind"].as_str().unwrap());
        assert_eq!(found.collect::<Vec<_>>().join(" "), kinds);
        let picture = svg(&text.to_string());
        assert!(
            picture.contains(r##"M50 50L150 150" fill="none" stroke="#123456" stroke-width="25""##)
        );
        assert!(picture.contains(">7<"));
    }
}

#[test]
fn a_clue_is_drawn_once_and_as_its_setter_drew_it() {
    let cage = |colour| json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 3, "unique": true, "outlineC": colour}]});
    let dashed = |colour| svg(&scl(4, 4, cage(colour))).matches("dasharray").count();
    assert_eq!(["#000000", "#ff0000", "#00000000"].map(dashed), [1, 1, 0]);
    assert!(svg(&scl(4, 4, cage("#ff0000"))).contains("#ff0000"));
}

#[test]
fn what_is_no_sudoku_is_a_canvas_that_says_why() {
    let answered = |answer: &str| scl(4, 4, json!({"metadata": {"solution": answer}}));
    for (text, why) in [
        (scl(3, 24, json!({})), "its grid is 3 by 24"),
        (scl(20, 20, json!({})), "its grid is 20 by 20"),
        (answered("0123230110323210"), "digits from 1 to 4"),
        (answered("1123341221434321"), "repeats digits"),
        (scl(4, 4, json!({"metadata": {"norowcol": true}})), "digits may repeat"),
    ] {
        assert!(canvas(&text).why().contains(why), "{why}");
        assert_refused(&text, "can be played and drawn, but not solved");
        assert_refused(&json!(canvas(&text)).to_string(), why);
    }
    assert_eq!(canvas(&answered("01a3230110323210")).digits(), "1234567890A");
    let (cells, thermo) =
        (json!([{}, {"given": true, "value": 0}]), json!({"type": 300, "thermometers": [[3, 4]]}));
    let maker =
        json!({"puzzle": {"width": 3, "height": 5, "cells": cells, "constraints": [thermo]}});
    let tall = canvas(&maker.to_string());
    assert_eq!((tall.rows(), tall.givens()), (5, ".0............."));
    assert_eq!(json!(tall)["drawing"][0]["clue"]["cells"], json!(["r2c1", "r2c2"]));
    assert_refused(&scl(25, 4, json!({})), "24");
}

#[test]
fn a_drawing_past_its_limits_is_refused_by_name() {
    let native = |drawing: Value| json!({"format": 2, "drawing": drawing}).to_string();
    let line = |points: Value| json!({"kind": "line", "points": points, "colour": "#000000"});
    assert_refused(&native(json!(vec![line(json!([[0, 0]])); 20_001])), "the limit is 20,000");
    assert_refused(&native(json!([line(json!([[0, 1e9]]))])), "drawing[0]: places must be");
    assert_refused(&native(json!([{"kind": "blob"}])), "drawing[0]: unknown variant");
    let mut dotted = line(json!([[-1000, 0], [1000, 0]]));
    (dotted["dash"], dotted["thickness"]) = (json!([1e-9, 0]), json!(0.1));
    assert!(svg(&native(json!([dotted]))).len() < 10_000);
}

#[test]
fn format_1_gives_the_new_fields_no_meaning() {
    let text = json!({"givens": CLASSIC, "fog": "thick", "drawing": 7, "canvas": {}}).to_string();
    assert_eq!(json!(whole(&text))["fog"], "thick");
}
