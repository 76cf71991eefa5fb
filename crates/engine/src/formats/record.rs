//! One puzzle's text, cut from a stream and not yet parsed.

use super::kind::Kind;
use super::notes::Notes;
use super::{Format, ReadError, Reading};
use crate::grid::{Cell, Digit, Geometry, Grid};
use crate::puzzle::Puzzle;

/// One puzzle's text, cut out by [`Records`](super::Records). Parsing it is the costly part,
/// which another thread can do.
#[derive(Debug, Clone)]
pub struct Record {
    pub(super) line: usize,
    pub(super) body: Body,
    pub(super) notes: Option<Box<Notes>>,
}

#[derive(Debug, Clone)]
pub(super) enum Body {
    /// A bare line of `.` and `0`-`9`: the bulk of large files, so it takes no allocation.
    Classic([u8; 81]),
    Text(Kind, String),
    /// Rows of a grid, which had to be read to find where they end.
    Read(Box<Reading>),
}

impl Record {
    /// The line of the input on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// About how many bytes of text it holds.
    pub fn bytes(&self) -> usize {
        let notes = self.notes.as_ref().map_or(0, |notes| notes.bytes());
        notes
            + match &self.body {
                Body::Classic(squares) => squares.len(),
                Body::Text(_, text) => text.len(),
                Body::Read(_) => size_of::<Reading>(),
            }
    }

    /// Parses and validates it.
    pub fn parse(&self) -> Result<Reading, ReadError> {
        let reading = match &self.body {
            Body::Classic(squares) if self.notes.is_none() => return classic(squares),
            Body::Classic(squares) => classic(squares),
            Body::Text(kind, text) => kind.read(text),
            Body::Read(reading) => Ok(Reading::clone(reading)),
        };
        let id = || self.notes.as_ref().and_then(|notes| notes.about.id.clone());
        let reading = reading.map_err(|error| error.at_line(self.line).with_id(id()))?;
        Ok(match &self.notes {
            Some(notes) => notes.apply(reading),
            None => reading.reviewed(""),
        })
    }
}

fn classic(squares: &[u8; 81]) -> Result<Reading, ReadError> {
    let mut givens = Grid::empty(9);
    for (row, squares) in squares.as_chunks::<9>().0.iter().enumerate() {
        for (column, square) in squares.iter().enumerate() {
            givens[Cell::new(row, column)] = Digit::new(square.saturating_sub(b'0').into());
        }
    }
    Ok(Reading::new(Puzzle::new(Geometry::default(), givens, Vec::new())?, Format::Line))
}
