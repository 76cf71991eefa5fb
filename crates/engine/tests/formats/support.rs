//! Puzzles to read, and short ways to say what should come of reading them.

use fortyfive_engine::formats::{self, Format, ReadError, Reading, Records};
use fortyfive_engine::{Budget, Puzzle, search};
use serde_json::Value;

pub const CLASSIC: &str =
    "....8..3..46....7..3.7.9.8....8.....5.4.6...11.2..5..........9.....3.21.....2.4.6";
pub const ANSWER: &str =
    "759286134846153972231749685673812549594367821182495763425671398968534217317928456";

pub const COUNTED: &str = include_str!("../data/counts.jsonl");

/// A dealt killer, with no description.
pub fn killer() -> Puzzle {
    let line = include_str!("../data/graded.jsonl").lines().next().unwrap();
    bare(&formats::parse(line).unwrap())
}

pub fn bare(puzzle: &Puzzle) -> Puzzle {
    Puzzle::new(puzzle.geometry().clone(), puzzle.givens().clone(), puzzle.constraints().to_vec())
        .unwrap()
}

pub fn written(puzzle: &Puzzle, format: Format) -> String {
    formats::write(puzzle, format).unwrap().text
}

#[track_caller]
pub fn read(text: &str) -> Reading {
    formats::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Reads a puzzle that must raise no warning.
#[track_caller]
pub fn whole(text: &str) -> Puzzle {
    let reading = read(text);
    assert!(reading.warnings.is_empty(), "{:?}\n{text}", reading.warnings);
    reading.puzzle
}

pub fn batch(bytes: impl AsRef<[u8]>) -> Vec<Result<Reading, ReadError>> {
    Records::new(bytes.as_ref()).map(|record| record?.parse()).collect()
}

/// For each record, "ok" or the line of its error.
pub fn outline(text: &str) -> String {
    let word = |result: Result<_, ReadError>| {
        result.map_or_else(|error| error.line().unwrap().to_string(), |_| "ok".into())
    };
    batch(text).into_iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The constraints in short: "cage r1c1 r1c2 3; anti-knight".
pub fn clues(puzzle: &Puzzle) -> String {
    fn words(value: &Value) -> String {
        match value {
            Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
            Value::Object(fields) => words(&fields.values().cloned().collect()),
            _ => value.as_str().map_or_else(|| value.to_string(), str::to_owned),
        }
    }
    let clues = puzzle.constraints().iter().map(|clue| words(&serde_json::to_value(clue).unwrap()));
    clues.collect::<Vec<_>>().join("; ")
}

#[track_caller]
pub fn assert_refused(text: &str, cause: &str) {
    match formats::read(text) {
        Ok(reading) => panic!("read as {reading:?}\n{text:.300}"),
        Err(error) => assert!(error.to_string().contains(cause), "{error}\n{text:.300}"),
    }
}

/// The warnings, with those that solving adds.
pub fn warnings_once_solved(text: &str) -> String {
    let reading = read(text);
    let solutions = search::solve(&reading.puzzle, &mut Budget::unlimited()).unwrap();
    reading.warnings_for(&solutions).join("\n")
}

#[track_caller]
pub fn assert_warns(text: &str, cause: &str) {
    let warnings = read(text).warnings.join("\n");
    assert!(warnings.contains(cause), "{warnings:?}\n{text}");
}

/// The classic's rows, each square followed by `gap` and blanks written as `blank`.
pub fn rows(blank: &str, gap: &str) -> Vec<String> {
    let squares: Vec<String> =
        CLASSIC.chars().map(|mark| mark.to_string().replace('.', blank)).collect();
    squares.chunks(9).map(|row| row.join(gap)).collect()
}

pub fn wrap(text: &str, width: usize, joint: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(joint)
}
