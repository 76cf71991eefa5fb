//! Tests of layout and SVG. Each rule's own picture is a snapshot in the documentation.

use super::*;
use crate::grid::Cell;
use crate::random::Random;
use crate::rules::tests::puzzle_of;
use crate::rules::tests::random_clues::random_puzzle;
use crate::rules::{Input, catalog};
use crate::shapes::{Contour, Figure};
use serde_json::{Value, json};

fn layout_of(constraints: Value) -> Drawing {
    layout(&Puzzle::from_json(json!({"constraints": constraints})).unwrap())
}

fn contours(shape: &Shape) -> &[Contour] {
    match &shape.figure {
        Figure::Path { contours } => contours,
        _ => &[],
    }
}

fn places(shape: &Shape) -> Vec<Point> {
    match shape.figure {
        Figure::Path { ref contours } => {
            contours.iter().flat_map(|each| each.points.clone()).collect()
        }
        Figure::Circle { x, y, .. } | Figure::Rect { x, y, .. } | Figure::Label { x, y, .. } => {
            vec![Point::new(x, y)]
        }
    }
}

fn labels(drawing: &Drawing) -> Vec<Point> {
    let is_label = |shape: &&Shape| matches!(shape.figure, Figure::Label { .. });
    drawing.shapes.iter().filter(is_label).flat_map(places).collect()
}

fn distance(one: Point, other: Point) -> f64 {
    (other - one).dot(one.towards(other))
}

fn random_area(random: &mut Random) -> CellSet {
    let mut cell = || Cell::new(random.below(5), random.below(5));
    (0..20).map(|_| cell()).collect()
}

#[test]
fn a_drawing_serialises_as_the_protocol_says() {
    let drawing =
        layout(&puzzle_of(4, json!({"type": "cage", "cells": ["r1c2", "r1c1"], "sum": 3})));
    let mut json = json!(drawing);
    assert_eq!(json["bounds"], json!({"x": -0.03, "y": -0.03, "width": 4.06, "height": 4.06}));
    assert_eq!(json["totals"], json!(["r1c1"]));
    assert_eq!(
        json["shapes"][4],
        json!({"kind": "label", "text": "3", "x": 0.065, "y": 0.18, "size": 0.3, "anchor": "start",
               "bold": false, "layer": "mark", "fill": "ink", "clue": 0})
    );
    let outline = &mut json["shapes"][3];
    assert_eq!(outline["stroke"]["dash"].take().as_array().unwrap().len(), 2);
    let points =
        [[0.3667, 0.0833], [1.9167, 0.0833], [1.9167, 0.9167], [0.0833, 0.9167], [0.0833, 0.3667]];
    assert_eq!(
        *outline,
        json!({"kind": "path", "contours": [{"points": points, "closed": false}], "layer": "outline",
               "stroke": {"ink": "cage", "width": 0.022, "cap": "butt", "dash": null, "dash_offset": 0.0},
               "clue": 0})
    );
}

#[test]
fn every_clue_is_drawn_and_lies_within_the_bounds() {
    let mut random = Random::new(3);
    for rule in catalog() {
        for _ in 0..40 {
            let Drawing { bounds, shapes, .. } = layout(&random_puzzle(&rule, &mut random));
            assert!(
                rule.input == Input::Switch || shapes.iter().any(|shape| shape.clue == Some(0))
            );
            assert!(shapes.is_sorted_by_key(|shape| shape.layer));
            for Point { x, y } in shapes.iter().flat_map(places) {
                assert!((bounds.x..bounds.x + bounds.width).contains(&x), "{}", rule.kind);
                assert!((bounds.y..bounds.y + bounds.height).contains(&y), "{}", rule.kind);
            }
        }
    }
}

#[test]
fn a_border_encloses_its_squares_whatever_their_holes_and_pieces() {
    let mut random = Random::new(4);
    for cells in (0..300).map(|_| random_area(&mut random)) {
        let twice_the_area = |corners: Vec<Point>| -> f64 {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            sides.map(|(from, &to)| from.turned().dot(to)).sum()
        };
        let area =
            border::loops(cells.into(), 0.0).into_iter().map(twice_the_area).sum::<f64>() / 2.0;
        assert_eq!(area, cells.len() as f64);
    }
}

#[test]
fn a_dash_sits_on_every_corner_and_none_in_a_total() {
    let mut random = Random::new(5);
    for _ in 0..50 {
        let mut cage = || json!({"type": "cage", "cells": random_area(&mut random), "sum": 20});
        let drawing = layout_of(json!([cage(), cage(), cage(), cage()]));
        for shape in drawing.shapes.iter().filter(|shape| shape.layer == Layer::Outline) {
            let &[dash, gap] = shape.stroke.unwrap().dash else { panic!("it is dashed") };
            for Contour { points, closed } in contours(shape) {
                let mut travelled = 0.0;
                for side in points[..points.len() - usize::from(!closed)].windows(2) {
                    travelled += distance(side[0], side[1]);
                    assert!((travelled % (dash + gap) - dash / 2.0).abs() < 0.005);
                }
                for point in points {
                    let cell = Cell::new(point.y as usize, point.x as usize);
                    let is_in_corner = point.x.fract() < 0.42 && point.y.fract() < 0.3;
                    assert!(!(is_in_corner && drawing.totals.contains(cell)));
                }
            }
        }
    }
}

#[test]
fn lines_of_different_rules_differ_without_colour() {
    let mut looks = Vec::new();
    for rule in catalog().iter().filter(|rule| matches!(rule.input, Input::Line)) {
        let mut clue = rule.example["constraints"][0].clone();
        clue["cells"] = json!(["r1c1", "r1c2", "r1c3"]);
        let mut shapes = layout(&puzzle_of(9, clue)).shapes;
        shapes.retain(|shape| shape.clue.is_some());
        let look = |shape: &Shape| (places(shape).len(), shape.stroke.map(|stroke| stroke.dash));
        let look: Vec<_> = shapes.iter().map(look).collect();
        let widths = shapes.iter().filter_map(|shape| Some(shape.stroke?.width));
        let is_cored = widths.clone().next_back() < widths.rev().nth(1);
        assert!(!looks.contains(&(look.clone(), is_cored)), "{}", rule.kind);
        looks.push((look, is_cored));
    }
}

#[test]
fn lines_that_share_a_step_run_side_by_side() {
    let drawing = layout_of(json!([
        {"type": "renban", "cells": ["r1c1", "r1c2", "r2c2"]},
        {"type": "thermo", "cells": ["r2c2", "r1c2", "r1c1"]},
    ]));
    let lines: Vec<_> = drawing.shapes.iter().filter(|shape| shape.layer == Layer::Line).collect();
    let widest = lines.iter().fold(0.0, |widest, line| line.stroke.unwrap().width.max(widest));
    for (one, other) in places(lines[0]).into_iter().zip(places(lines[1]).into_iter().rev()) {
        assert!(distance(one, other) > widest);
    }
}

#[test]
fn clues_that_share_a_place_stand_apart() {
    let labels = labels(&layout_of(json!([
        {"type": "little-killer", "cells": ["r1c2", "r2c1"], "sum": 11},
        {"type": "little-killer", "cells": ["r1c4", "r2c5", "r3c6", "r4c7", "r5c8", "r6c9"], "sum": 22},
        {"type": "sandwich", "from": "top", "index": 3, "sum": 12},
        {"type": "x-sum", "from": "top", "index": 3, "sum": 13},
        {"type": "x", "cells": ["r5c5", "r5c6"]},
        {"type": "black-dot", "cells": ["r5c6", "r5c5"], "ratio": 4},
        {"type": "cage", "cells": ["r8c1", "r8c2"], "sum": 3},
        {"type": "cage", "cells": ["r8c1", "r9c1"], "sum": 4},
    ])));
    assert_eq!(labels.len(), 8);
    for (place, &label) in labels.iter().enumerate() {
        assert!(labels[..place].iter().all(|&other| distance(label, other) > 0.3));
    }
}

#[test]
fn each_piece_of_a_broken_area_bears_its_letter() {
    let drawing = layout_of(json!([
        {"type": "cage", "cells": ["r1c1", "r1c3", "r2c1", "r2c2", "r2c3"]},
        {"type": "extra-region", "cells": ["r5c5", "r6c6", "r6c7", "r9c9"]},
    ]));
    let squares = labels(&drawing).into_iter().map(|at| Cell::new(at.y as usize, at.x as usize));
    assert_eq!(format!("{:?}", squares.collect::<Vec<_>>()), "[r5c5, r6c7, r9c9]");
}

#[test]
fn thousands_of_clues_in_one_place_take_bounded_room() {
    let clue = json!({"type": "sandwich", "from": "left", "index": 1, "sum": 0});
    assert!(layout_of(json!(vec![clue; 5000])).bounds.width < 15.0);
}

#[test]
fn a_title_stays_text_in_svg() {
    let puzzle = Puzzle::from_json(json!({"title": "</title><b>&\u{1}"})).unwrap();
    assert!(
        svg(&puzzle, &Options::default()).contains("<title>&lt;/title&gt;&lt;b&gt;&amp; </title>")
    );
}
