//! A clue of each placement as entries of f-puzzles: for its rule's key, and as drawing.

use super::DIRECTIONS;
use super::path::as_path;
use crate::grid::{Cell, Geometry};
use crate::rules::{Constraint, Drawn, EndShape, Placement, Side, diagonal_step};
use serde_json::{Value, json};

/// A piece of drawing, and the key of its list.
pub(super) struct Entry {
    pub(super) key: &'static str,
    pub(super) fields: Value,
}

pub(super) fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(name).collect()
}

/// What stands for the clue under its rule's key.
pub(super) fn clue(clue: &Constraint, geometry: &Geometry) -> Vec<Value> {
    let (parts, size) = (clue.parts(), geometry.size());
    let entries = match clue.placement() {
        Placement::Area { .. } | Placement::Edge | Placement::Pair => {
            vec![json!({"cells": names(parts.cells)})]
        }
        Placement::Square => parts.cells.iter().map(|&cell| json!({"cell": name(cell)})).collect(),
        Placement::Line(_) => vec![json!({"lines": [names(&line(clue))]})],
        Placement::CircledLine => {
            vec![json!({"lines": [names(&line(clue))], "cells": names(parts.circle)})]
        }
        Placement::Corner => vec![json!({"cells": names(parts.cells), "values": parts.digits})],
        Placement::Diagonal => {
            let step = diagonal_step(parts.cells, geometry);
            let direction =
                DIRECTIONS.iter().find(|known| Some(known.1) == step).map(|known| known.0);
            let (cell, cells) = (in_the_margin(clue, geometry), names(parts.cells));
            vec![json!({"cell": cell, "cells": cells, "direction": direction})]
        }
        Placement::Side => vec![json!({"cell": in_the_margin(clue, geometry)})],
        Placement::Switch => Vec::new(),
    };
    // Solvers differ on the usual number of a line, and a dot would be printed with its own.
    let number = match clue.placement() {
        Placement::Line(_) => clue.rule().number(size),
        _ => clue.rule().unusual_number(size),
    };
    entries.into_iter().map(|entry| with_number(entry, number)).collect()
}

/// The clue as plain drawing, for a player whose program does not draw its key.
pub(super) fn drawing(clue: &Constraint, drawn: Drawn, geometry: &Geometry) -> Vec<Entry> {
    let (cells, number) = (clue.parts().cells, clue.rule().unusual_number(geometry.size()));
    let Drawn { colour, width, ends, .. } = drawn;
    let entry = |key, fields| Entry { key, fields: with_number(fields, number) };
    let shape = |cells: &[Cell], shape: EndShape, across: f64| {
        let (key, angle, across) = match shape {
            EndShape::Circle => ("circle", 0, across),
            EndShape::Diamond => ("rectangle", 45, across * 0.7),
        };
        let fields = json!({"cells": names(cells), "baseC": "#FFFFFF", "outlineC": colour, "fontC": "#000000", "width": across, "height": across, "angle": angle});
        Entry { key, fields }
    };
    let badge =
        |cells: &[Cell], across| entry("circle", shape(cells, EndShape::Circle, across).fields);
    let line_with = |marked_ends: usize| {
        let line = line(clue);
        let fields = json!({"lines": [names(&line)], "outlineC": colour, "width": width});
        let marked = [line[0], line[line.len() - 1]].into_iter().take(marked_ends);
        let marks = marked.map(|end| shape(&[end], ends, 0.8));
        std::iter::once(Entry { key: "line", fields }).chain(marks).collect()
    };
    match clue.placement() {
        Placement::Area { .. } => {
            vec![entry("cage", json!({"cells": names(cells), "outlineC": colour, "fontC": colour}))]
        }
        Placement::Square => cells.chunks(1).map(|cell| badge(cell, 0.8)).collect(),
        Placement::Line(path) => line_with(path.marked_ends),
        Placement::CircledLine => line_with(1),
        Placement::Edge | Placement::Corner => vec![badge(cells, 0.3)],
        Placement::Pair => {
            let sign = if cells[0] < cells[1] { ">" } else { "<" };
            let angle = if cells[0].row() == cells[1].row() { 0 } else { 90 };
            vec![entry(
                "text",
                json!({"cells": names(cells), "value": sign, "angle": angle, "fontC": colour, "size": 0.6}),
            )]
        }
        Placement::Diagonal | Placement::Side => {
            vec![entry(
                "text",
                json!({"cells": [in_the_margin(clue, geometry)], "fontC": colour, "size": 0.7}),
            )]
        }
        Placement::Switch => Vec::new(),
    }
}

fn with_number(mut entry: Value, number: Option<u32>) -> Value {
    if let Some(number) = number {
        entry["value"] = number.to_string().into();
    }
    entry
}

/// Its squares as they are drawn: from the nearest square of any circle.
fn line(clue: &Constraint) -> Vec<Cell> {
    let parts = clue.parts();
    if clue.definition().foreign.is_unordered {
        return as_path(parts.cells);
    }
    let first = parts.cells[0];
    let distance =
        |cell: &&Cell| cell.row().abs_diff(first.row()) + cell.column().abs_diff(first.column());
    parts.circle.iter().min_by_key(distance).into_iter().chain(parts.cells).copied().collect()
}

/// The name of the place where an outside clue stands.
fn in_the_margin(clue: &Constraint, geometry: &Geometry) -> String {
    let parts = clue.parts();
    let (index, beyond) = (parts.index as isize, geometry.size() as isize + 1);
    let (row, column) = match (diagonal_step(parts.cells, geometry), parts.from) {
        (Some((down, right)), _) => {
            (parts.cells[0].row() as isize + 1 - down, parts.cells[0].column() as isize + 1 - right)
        }
        (None, Side::Left) => (index, 0),
        (None, Side::Right) => (index, beyond),
        (None, Side::Top) => (0, index),
        (None, Side::Bottom) => (beyond, index),
    };
    format!("R{row}C{column}")
}
