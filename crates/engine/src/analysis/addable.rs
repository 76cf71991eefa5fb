//! The small clues that could be added to a puzzle, in the kinds that it already uses.
//! They are built from the rules' manuals, as an editor builds them, so no rule is named here.

use crate::grid::{Cell, CellSet};
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, FieldKind, Input, MANUALS, Manual};
use serde_json::{Value, json};

/// Each valid clue that fits in a free place, with each number that it could show.
pub(super) fn clues(puzzle: &Puzzle) -> impl Iterator<Item = Constraint> {
    let is_used = |kind: &str| puzzle.constraints().iter().any(|clue| clue.kind() == kind);
    MANUALS.iter().filter(move |(kind, _)| is_used(kind)).flat_map(move |&(kind, manual)| {
        let taken = taken_places(puzzle, manual.input);
        places(puzzle, manual)
            .into_iter()
            .flat_map(move |place| with_numbers(puzzle, manual, place))
            .filter_map(move |mut fields| {
                fields["type"] = kind.into();
                Constraint::from_json(fields).ok()
            })
            .filter(|clue| clue.rule().validate(puzzle.context()).is_ok())
            .filter(move |clue| is_free(&taken, manual.input, &clue.cells(puzzle.geometry())))
    })
}

/// The fields that put a clue in each place where one could go.
fn places(puzzle: &Puzzle, manual: &Manual) -> Vec<Value> {
    let geometry = puzzle.geometry();
    let neighbours = |cell: Cell| {
        let is_beside = move |other: &Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        geometry.cells().filter(is_beside).map(move |other| [cell, other])
    };
    let pairs = geometry.cells().flat_map(neighbours);
    match manual.input {
        Input::Square => geometry.cells().map(|cell| json!({"cells": [cell]})).collect(),
        Input::Edge => pairs.map(|cells| json!({"cells": cells})).collect(),
        Input::Area if !manual.fields.is_empty() => {
            pairs.filter(|[a, b]| a < b).map(|cells| json!({"cells": cells})).collect()
        }
        Input::Side => ["left", "right", "top", "bottom"]
            .iter()
            .flat_map(|side| (1..=geometry.size()).map(move |n| json!({"from": side, "index": n})))
            .collect(),
        _ => Vec::new(),
    }
}

/// The place once for each value of the clue's number. An edge keeps its usual meaning.
fn with_numbers(puzzle: &Puzzle, manual: &Manual, place: Value) -> Vec<Value> {
    let number = manual.fields.iter().find(|field| field.kind == FieldKind::Number);
    let Some(number) = number.filter(|_| manual.input != Input::Edge) else { return vec![place] };
    let highest = match manual.input {
        Input::Side => puzzle.geometry().house_total(),
        _ => 2 * puzzle.size() as u32,
    };
    let numbered = |value: u32| {
        let mut fields = place.clone();
        fields[number.name] = value.into();
        fields
    };
    (0..=highest).map(numbered).collect()
}

fn taken_places(puzzle: &Puzzle, input: Input) -> Vec<Vec<Cell>> {
    let alike = puzzle.constraints().iter().filter(|clue| clue.manual().input == input);
    alike.map(|clue| clue.cells(puzzle.geometry())).collect()
}

fn is_free(taken: &[Vec<Cell>], input: Input, cells: &[Cell]) -> bool {
    let set: CellSet = cells.iter().collect();
    !taken.iter().any(|other| match input {
        // The two ends of a row are different places.
        Input::Side => other == cells,
        Input::Edge => other.iter().collect::<CellSet>() == set,
        _ => other.iter().any(|&cell| set.contains(cell)),
    })
}
