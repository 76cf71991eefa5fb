//! One puzzle's text, cut from a stream and not yet parsed.

use super::{Format, ReadError, Reading, json};
use crate::grid::{Digit, Geometry, Grid};
use crate::puzzle::Puzzle;

/// One puzzle's text, cut out by [`Records`](super::Records). Parsing it is the costly part,
/// which another thread can do.
#[derive(Debug, Clone)]
pub struct Record {
    pub(super) line: usize,
    pub(super) body: Body,
}

#[derive(Debug, Clone)]
pub(super) enum Body {
    /// A bare line of `.` and `0`-`9`: the bulk of large files, so it takes no allocation.
    Classic([u8; 81]),
    Json(String),
    Line(String),
}

impl Record {
    /// The line of the input on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Parses and validates it.
    pub fn parse(&self) -> Result<Reading, ReadError> {
        let reading = match &self.body {
            Body::Classic(squares) => classic(squares),
            Body::Json(text) => json::read(text),
            Body::Line(text) => line(text),
        };
        reading.map_err(|error| error.at_line(self.line))
    }
}

fn classic(squares: &[u8; 81]) -> Result<Reading, ReadError> {
    let mut givens = Grid::empty(9);
    for (row, squares) in squares.as_chunks::<9>().0.iter().enumerate() {
        for (column, square) in squares.iter().enumerate() {
            givens[crate::grid::Cell::new(row, column)] =
                Digit::new(square.saturating_sub(b'0').into());
        }
    }
    let puzzle = Puzzle::new(Geometry::default(), givens, Vec::new())?;
    Ok(Reading { puzzle, format: Format::Line, warnings: Vec::new() })
}

fn line(text: &str) -> Result<Reading, ReadError> {
    let size = text.split_whitespace().map(str::len).sum::<usize>().isqrt();
    let spec = crate::PuzzleSpec { size, givens: Some(text.into()), ..Default::default() };
    Ok(Reading::new(spec.validate()?, Format::Line, Vec::new()))
}
