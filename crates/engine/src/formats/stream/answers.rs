//! Knows a full grid below a puzzle for that puzzle's answer.
//!
//! A puzzle on one line is given out at once, since more input may be long in coming. So its answer
//! is checked when it arrives, and is not kept.

use crate::formats::kind::Kind;
use crate::formats::record::Body;
use crate::formats::text::{strip_prefix, trim};
use crate::formats::{Format, ReadError, Record};
use crate::puzzle::Puzzle;

/// Whether a line is the heading of an answer.
pub(super) fn names_answer(line: &str) -> bool {
    let line = trim(line).trim_start_matches(|mark: char| !mark.is_alphanumeric());
    let line = strip_prefix(line, "the ").unwrap_or(line);
    ["solution", "answer", "solved"].iter().any(|word| strip_prefix(line, word).is_some())
}

/// What a record is to the puzzle above it.
pub(super) enum Verdict {
    AnotherPuzzle,
    RightAnswer,
    WrongAnswer(ReadError),
}

pub(super) fn judge(record: &Record, above: &Record) -> Verdict {
    let is_headed =
        record.notes.as_ref().is_some_and(|notes| notes.remarks.lines().any(names_answer));
    // Files of plain grids may hold full ones, so there only a heading makes an answer.
    if !is_plain(record) || !is_headed && is_plain(above) {
        return Verdict::AnotherPuzzle;
    }
    let answer = record.parse().ok().map(|reading| reading.puzzle.givens().clone());
    let Some(answer) = answer.filter(|answer| answer.is_full()) else {
        return Verdict::AnotherPuzzle;
    };
    let is_open = |puzzle: &Puzzle| puzzle.size() == answer.size() && !puzzle.givens().is_full();
    let Some(mut reading) = above.parse().ok().filter(|reading| is_open(&reading.puzzle)) else {
        return Verdict::AnotherPuzzle;
    };
    reading.puzzle.claim_solution(Some(answer));
    match reading.fault_of_answer() {
        None => Verdict::RightAnswer,
        Some(fault) if is_headed => {
            Verdict::WrongAnswer(ReadError::new(fault).at_line(record.line))
        }
        Some(_) => Verdict::AnotherPuzzle,
    }
}

fn is_plain(record: &Record) -> bool {
    match &record.body {
        Body::Classic(_) => true,
        Body::Text(kind, _) => *kind == Kind::Line,
        Body::Read(reading) => reading.format == Format::Grid,
    }
}
