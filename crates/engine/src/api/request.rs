//! A request's fields, each read with an error that names it.

use super::{ErrorKind, MAX_REQUEST_BYTES, Reply};
use crate::deduce::Notes;
use crate::formats::{self, Reading};
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::puzzle::{Canvas, Playable, Puzzle};
use crate::whole::needs_whole_engine;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::fmt::Display;
use std::str::FromStr;

/// Reading a field takes it out. Null counts as missing.
pub(super) struct Request(Map<String, Value>);

impl Request {
    pub(super) fn parse(text: &str) -> Result<Self, Reply> {
        if text.len() > MAX_REQUEST_BYTES {
            return Err(Reply::too_large());
        }
        match formats::parse_json(text) {
            Ok(Value::Object(fields)) => Ok(Self(fields)),
            Ok(_) => Err(Reply::bad_field("request", "must be a JSON object")),
            Err(error) => Err(Reply::bad_field("request", error)),
        }
    }

    /// A misspelt field would otherwise get the answer to another question.
    pub(super) fn allow_only(&self, known: &[&str]) -> Result<(), Reply> {
        match self.0.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => {
                needs_whole_engine();
                Err(Reply::bad_field(name, format!("not one of this op's fields, {known:?}")))
            }
            None => Ok(()),
        }
    }

    pub(super) fn required<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Reply> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    pub(super) fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Reply> {
        let value = self.take(name).map(serde_json::from_value);
        value.transpose().map_err(|why| {
            needs_whole_engine();
            let cause = ["u32", "u64", "usize"].iter().fold(why.to_string(), |cause, integer| {
                cause.replace(&format!("expected {integer}"), "expected a whole number")
            });
            Reply::bad_field(name, cause)
        })
    }

    /// An optional field that holds the id of a grade, a format or the like.
    pub(super) fn named<T: FromStr<Err: Display>>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>, Reply> {
        let parsed = self.optional::<String>(name)?.map(|text| text.parse());
        parsed.transpose().map_err(|why| Reply::bad_field(name, why))
    }

    pub(super) fn puzzle(&mut self) -> Result<Puzzle, Reply> {
        let value = self.take("puzzle").ok_or_else(|| missing("puzzle"))?;
        Puzzle::from_json(value).map_err(|why| Reply::error(ErrorKind::BadPuzzle, why))
    }

    /// The `puzzle`, which may be a canvas.
    pub(super) fn playable(&mut self) -> Result<Playable, Reply> {
        let value = self.take("puzzle").ok_or_else(|| missing("puzzle"))?;
        Playable::from_json(value).map_err(|why| Reply::error(ErrorKind::BadPuzzle, why))
    }

    /// The puzzle, with the warnings that a file of it would get.
    pub(super) fn reading(&mut self) -> Result<Reading, Reply> {
        let value = self.take("puzzle").ok_or_else(|| missing("puzzle"))?;
        formats::read_native(value).map_err(|why| Reply::error(ErrorKind::BadPuzzle, why))
    }

    /// The optional `grid`, which must be of the puzzle's size.
    pub(super) fn grid(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, Reply> {
        let parsed = self.optional::<String>("grid")?.map(|text| Grid::parse(&text, puzzle.size()));
        parsed.transpose().map_err(|why| Reply::bad_field("grid", why))
    }

    /// The optional `grid` of a canvas.
    pub(super) fn writing(&mut self, canvas: &Canvas) -> Result<Option<String>, Reply> {
        let squares = canvas.rows() * canvas.columns();
        match self.optional::<String>("grid")? {
            Some(text) if text.chars().count() != squares => {
                let cause = format!("must have a character for each of {squares} squares");
                Err(Reply::bad_field("grid", cause))
            }
            text => Ok(text),
        }
    }

    /// The optional `notes`, which must fit the puzzle.
    pub(super) fn notes(&mut self, puzzle: &Puzzle) -> Result<Notes, Reply> {
        let geometry = puzzle.geometry();
        let read = |(cell, text): (&String, &Value)| {
            let cell: Cell = cell.parse().ok().filter(|&cell| geometry.contains(cell))?;
            let digits =
                text.as_str()?.chars().map(Digit::from_char).collect::<Option<DigitSet>>()?;
            digits.is_subset(geometry.digits()).then_some((cell, digits))
        };
        let notes: Map<String, Value> = self.optional("notes")?.unwrap_or_default();
        let misfit =
            |cell| format!("{cell:?} must be a square of the grid, with digits such as \"139\"");
        notes
            .iter()
            .map(|note| read(note).ok_or_else(|| Reply::bad_field("notes", misfit(note.0))))
            .collect()
    }

    fn take(&mut self, name: &str) -> Option<Value> {
        self.0.swap_remove(name).filter(|value| !value.is_null())
    }
}

pub(super) fn missing(name: &str) -> Reply {
    Reply::bad_field(name, "this field is required")
}
