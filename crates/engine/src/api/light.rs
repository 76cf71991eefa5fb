//! The requests that never search.

use super::request::{Request, missing};
use super::{Answer, ErrorKind, Reply};
use crate::budget::Budget;
use crate::deduce::{self, Grade, Technique};
use crate::formats::{self, Format, Records};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE, MIN_SIZE, combinations};
use crate::puzzle::{Clue, RuleText};
use crate::{draw, generate, rules};
use serde::Serialize;
use serde_json::{Value, json};

const MOST_PUZZLES_READ: usize = 100;

pub(super) fn catalog(_: Request) -> Answer {
    let grades = Grade::ALL
        .iter()
        .map(|grade| json!({"id": grade.id(), "name": grade.name(), "text": grade.text()}));
    let techniques = Technique::ALL.iter().map(|technique| {
        json!({
            "id": technique.id(),
            "name": technique.name(),
            "text": technique.text(),
            "grade": technique.grade().id(),
        })
    });
    let formats = Format::WRITABLE.iter().map(|to| json!({"id": to.id(), "name": to.name()}));
    Reply::of(&json!({
        "version": env!("CARGO_PKG_VERSION"),
        "rules": rules::catalog(),
        "grades": grades.collect::<Value>(),
        "techniques": techniques.collect::<Value>(),
        "deals": generate::catalog(),
        "formats": formats.collect::<Value>(),
    }))
}

pub(super) fn read(mut request: Request) -> Answer {
    let text: String = request.required("text")?;
    let mut records = Records::of_text(&text);
    let (mut puzzles, mut errors) = (Vec::new(), Vec::new());
    // Each link may unpack to 4 MiB, so the reply is cut at that size too.
    let mut reply_bytes = 0;
    while puzzles.len() + errors.len() < MOST_PUZZLES_READ
        && reply_bytes < formats::MAX_TEXT_BYTES
        && let Some(record) = records.next()
    {
        match record.and_then(|record| record.parse()) {
            Ok(reading) => {
                let written = Reply::of(&reading)?.body;
                reply_bytes += written.len();
                puzzles.push(written);
            }
            Err(error) => errors.push(error.to_string()),
        }
    }
    Ok(readings(&puzzles, &errors, records.next().is_some()))
}

/// The reply to `read`, from the JSON of each puzzle.
pub(super) fn readings(puzzles: &[String], errors: &[String], more: bool) -> Reply {
    let (puzzles, errors) = (puzzles.join(","), json!(errors));
    Reply::of_json(format!(r#"{{"puzzles":[{puzzles}],"errors":{errors},"more":{more}}}"#))
}

/// Written straight to text: as a [`Value`], a drawing would take twenty times the memory.
#[derive(Serialize)]
struct Description<'a> {
    size: usize,
    givens: &'a Grid,
    drawing: draw::Drawing,
    houses: Value,
    peers: Vec<CellSet>,
    clues: Vec<Clue>,
    rules: Vec<RuleText>,
}

pub(super) fn describe(mut request: Request) -> Answer {
    let puzzle = request.puzzle()?;
    puzzle.require_drawable().map_err(|why| Reply::error(ErrorKind::TooLarge, why))?;
    let (geometry, peers) = (puzzle.geometry(), puzzle.peers());
    let houses = geometry
        .houses()
        .map(|house| json!({"name": house.to_string(), "kind": house.kind, "cells": house.cells}));
    Reply::of(&Description {
        size: puzzle.size(),
        givens: puzzle.givens(),
        drawing: draw::layout(&puzzle),
        houses: houses.collect(),
        peers: geometry.cells().map(|cell| peers[cell]).collect(),
        clues: puzzle.clues(),
        rules: puzzle.rules_in_force(),
    })
}

pub(super) fn check(mut request: Request, budget: &mut Budget) -> Answer {
    let puzzle = request.puzzle()?;
    let grid = request.grid(&puzzle)?.ok_or_else(|| missing("grid"))?;
    Reply::of(&puzzle.check_within(&grid, budget)?)
}

pub(super) fn combos(mut request: Request) -> Answer {
    let highest = request.optional("digits")?.unwrap_or(9);
    if !(MIN_SIZE..=MAX_SIZE).contains(&highest) {
        return Err(Reply::bad_field("digits", "must be from 4 to 16"));
    }
    let mut digits = |name| -> Result<DigitSet, Reply> {
        let text: String = request.optional(name)?.unwrap_or_default();
        let digits: Option<DigitSet> = text.chars().map(Digit::from_char).collect();
        digits.ok_or_else(|| Reply::bad_field(name, "must be a string of digits"))
    };
    let (with, without) = (digits("with")?, digits("without")?);
    let pool = DigitSet::up_to(highest) - without;
    let mut found = combinations(request.required("total")?, request.required("size")?, pool);
    found.retain(|&combination| with.is_subset(combination));
    Reply::of(&json!({"combinations": found}))
}

pub(super) fn forty_five(mut request: Request) -> Answer {
    let puzzle = request.puzzle()?;
    let cells: Vec<Cell> = request.required("cells")?;
    if let Some(outside) = cells.iter().find(|&&cell| !puzzle.geometry().contains(cell)) {
        return Err(Reply::bad_field("cells", format!("{outside} is outside the grid")));
    }
    let grid = request.grid(&puzzle)?;
    Reply::of(&deduce::forty_five(&puzzle, cells.iter().collect(), grid.as_ref()))
}

pub(super) fn convert(mut request: Request) -> Answer {
    let puzzle = request.puzzle()?;
    let written = formats::write(&puzzle, request.named("to")?.ok_or_else(|| missing("to"))?);
    Reply::of(&written.map_err(|why| Reply::error(ErrorKind::Impossible, why))?)
}
