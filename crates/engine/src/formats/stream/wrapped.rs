//! Puts together what mail programs, forums and terminals have wrapped.

use super::answers::names_answer;
use super::captions::is_gap;
use super::source::Input;
use crate::formats::kind::Kind;
use crate::formats::plain::row::{Field, Row};
use crate::formats::plain::table::Table;
use crate::formats::text::{after, trim};
use crate::formats::{MAX_TEXT_BYTES, ReadError};

/// Past this, asking after each line whether the string is whole would take too long.
const LONGEST_CHECKED: usize = 16 << 10;

/// The most blank lines and comments in a row inside one puzzle.
const LONGEST_GAP: usize = 32;

/// The most lines of one row of a table.
const LONGEST_ROW: usize = 64;

/// Passes over blank lines and comments, and says whether there were any.
pub(super) fn skip_gap(input: &mut Input) -> bool {
    let skipped = std::iter::from_fn(|| input.take_line(|line| is_gap(line).then_some(())));
    skipped.take(LONGEST_GAP).count() > 0
}

/// The whole of a link or string that starts with the line `text`.
pub(super) fn string(input: &mut Input, kind: Kind, mut text: String) -> Result<String, ReadError> {
    let mut has_shape = names_shape(&text);
    let mut is_whole = kind.is_whole(&text);
    while !is_whole {
        let Some(line) = input.attempt(|input| {
            let is_after_gap = skip_gap(input);
            let line = input.next_line()?;
            let belongs = match kind {
                _ if names_answer(&line) && trim(&line).len() < 16 => false,
                Kind::Iss => continues_iss(&line, is_after_gap, has_shape),
                _ => {
                    kind.continues(&line)
                        && (kind == Kind::Packed
                            || Kind::detect(&line).is_none_or(|other| other == Kind::Pointer))
                }
            };
            belongs.then_some(line)
        }) else {
            break;
        };
        has_shape |= names_shape(&line);
        text.extend(["\n", &line]);
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadError::too_large());
        }
        is_whole = text.len() <= LONGEST_CHECKED && kind.is_whole(&text);
    }
    if kind == Kind::Packed && text.contains('\n') {
        // The padding after the data's end may have a line of its own.
        input
            .take_line(|line| trim(line).chars().all(|mark| "A=%3Dd".contains(mark)).then_some(()));
    }
    Ok(text)
}

fn names_shape(line: &str) -> bool {
    after(line, ".Shape").is_some()
}

/// Line ends mean nothing in an ISS string, so only a link or a second shape starts another.
fn continues_iss(line: &str, is_after_gap: bool, has_shape: bool) -> bool {
    let starts_another = line.contains("q=.") || has_shape && names_shape(line);
    match Kind::detect(line) {
        Some(Kind::Iss) => !starts_another,
        Some(_) => false,
        None => Kind::Iss.continues(line) && (!is_after_gap || line.contains('~')),
    }
}

/// The 81 squares that start with the line `text`, if it has fewer and the next lines have the rest.
pub(super) fn line_of_digits(input: &mut Input, text: &str) -> Option<String> {
    let squares = |line: &str| -> Option<String> {
        let mark = |field| match field {
            Field::Number(digit) => char::from_digit(digit, 10),
            Field::Blank('.') => Some('.'),
            _ => None,
        };
        Row::parse(line).filter(|row| !row.is_pencil_marks)?.fields.into_iter().map(mark).collect()
    };
    // 36 squares are a 6x6 puzzle.
    let mut joined =
        squares(text).filter(|start| (18..81).contains(&start.len()) && start.len() != 36)?;
    input.attempt(|input| {
        while joined.len() < 81 {
            joined += &squares(&input.next_line()?).filter(|more| !more.is_empty())?;
        }
        (joined.len() == 81).then_some(joined)
    })
}

/// The row that starts with the line `text`: a quoted field may hold line ends.
pub(super) fn table_row(input: &mut Input, table: &Table, text: &str) -> String {
    let mut row = text.to_owned();
    let closed = input.attempt(|input| {
        for _ in 0..LONGEST_ROW {
            if !table.is_open(&row) {
                return Some(row);
            }
            row.extend(["\n", &input.next_line().filter(|_| row.len() <= MAX_TEXT_BYTES)?]);
        }
        None
    });
    closed.unwrap_or_else(|| text.to_owned())
}
