//! A setter's marks as the cosmetics of f-puzzles, which stand only on squares, edges and corners.

use super::drawing::SCALE;
use super::entries::Entry;
use crate::grid::{Place, Places};
use crate::scene::{Element, Form};
use crate::shapes::{Colour, Point};
use serde_json::json;

/// How far from such a place a mark may be, and still be written there.
const SLACK: f64 = 0.15;

/// Its entry, if f-puzzles has a form and a place for it in or round a grid of this size.
pub(super) fn entry(element: &Element, size: usize) -> Option<Entry> {
    let colour = |colour: Option<Colour>| colour.map_or("#ffffff00".into(), |own| own.to_string());
    let (line, fill) = (colour(element.colour), colour(element.fill));
    let figure = |centre, width: f64, height: f64, angle: f64| {
        let cells = names(squares_round(centre)?, size)?;
        Some(json!({
            "cells": cells, "baseC": fill, "outlineC": line, "fontC": "#000000",
            "width": width, "height": height, "angle": angle,
        }))
    };
    let (key, fields) = match &element.form {
        Form::Line { points } if element.fill.is_none() => {
            let name = |&point| match names(squares_round(point)?, size)?.as_slice() {
                [name] => Some(name.clone()),
                _ => None,
            };
            let squares: Vec<String> = points.iter().map(name).collect::<Option<_>>()?;
            (
                "line",
                json!({"lines": [squares], "outlineC": line, "width": element.thickness / SCALE}),
            )
        }
        &Form::Rect { centre, width, height, angle, .. } => {
            ("rectangle", figure(centre, width, height, angle)?)
        }
        &Form::Ellipse { centre, width, height, angle } => {
            ("circle", figure(centre, width, height, angle)?)
        }
        Form::Text { text, at, size: height, angle, from_left: false } => {
            let cells = names(squares_round(*at)?, size)?;
            let scale = height / SCALE;
            (
                "text",
                json!({"cells": cells, "value": text, "fontC": line, "size": scale, "angle": angle}),
            )
        }
        Form::Cage { cells, label } => {
            let (cells, label) = (names(*cells, size)?, label.as_deref().unwrap_or_default());
            ("cage", json!({"cells": cells, "value": label, "outlineC": line, "fontC": fill}))
        }
        _ => return None,
    };
    Some(Entry { key, fields })
}

/// The one, two or four squares in whose middle a point lies.
fn squares_round(point: Point) -> Option<Places> {
    let snapped =
        |along: f64| Some((2.0 * along).round() / 2.0).filter(|at| (at - along).abs() < SLACK);
    let (point, step) = (Point::new(snapped(point.x)?, snapped(point.y)?), Point::new(0.25, 0.25));
    Some(Places::between((point - step).place()?, (point + step).place()?))
}

/// Their names, if all are in the grid or in the ring round it.
pub(super) fn names(places: Places, size: usize) -> Option<Vec<String>> {
    let is_near = |line: isize| (-1..=size as isize).contains(&line);
    let name = |place: Place| {
        (is_near(place.row()) && is_near(place.column())).then(|| place.to_string().to_uppercase())
    };
    places.iter().map(name).collect()
}
