//! Cutting a stream of any length into one record a puzzle.

mod brackets;
mod decode;
mod source;

use super::record::Body;
use super::{ReadError, Record};
use brackets::Brackets;
use source::{Input, Source};
use std::io::Read;

/// The puzzles in a file, a pipe or a string, in any formats and any usual encoding.
///
/// Memory does not grow with the input. An error stands for one puzzle, and the rest still follow.
/// Input that holds nothing gives one error.
///
/// ```
/// use fortyfive_engine::formats::Records;
///
/// let text = "{\"size\":4}\n{\"size\":3}\n{\"size\":6}\n";
/// let readings: Vec<_> = Records::new(text.as_bytes()).map(|record| record?.parse()).collect();
/// assert_eq!(readings[1].as_ref().unwrap_err().line(), Some(2));
/// assert_eq!(readings[2].as_ref().unwrap().puzzle.size(), 6);
/// ```
pub struct Records<R> {
    cutter: Cutter,
    source: Source<R>,
}

impl<R: Read> Records<R> {
    /// Reads from `reader`, which needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        Self { cutter: Cutter::default(), source: Source::new(reader) }
    }

    /// Whether the start of another record has arrived. If not, `next` may wait on a pipe.
    pub fn is_ready(&self) -> bool {
        let input: &Input = &self.source;
        input.buffered().iter().any(|byte| !b" \t\n,]".contains(byte))
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.cutter.next(&mut self.source)
    }
}

/// The rest of a puzzle that was refused for its size.
enum Oversized {
    Line,
    Json(Brackets),
}

#[derive(Default)]
struct Cutter {
    started: bool,
    in_list: bool,
    oversized: Option<Oversized>,
}

impl Cutter {
    fn next(&mut self, input: &mut Input) -> Option<Result<Record, ReadError>> {
        match self.oversized.take() {
            Some(Oversized::Line) => input.discard_line(),
            Some(Oversized::Json(mut brackets)) => while brackets.cut(input).is_none() {},
            None => {}
        }
        let record = self.cut(input).or_else(|| input.take_failure().map(Err));
        let was_started = std::mem::replace(&mut self.started, true);
        record.or_else(|| (!was_started).then(|| Err(ReadError::empty())))
    }

    fn cut(&mut self, input: &mut Input) -> Option<Result<Record, ReadError>> {
        let mut indent = 0;
        loop {
            input.release();
            let (line, first) = (input.line(), input.peek(0)?);
            if let Some(squares) = classic_line(input) {
                return Some(Ok(Record { line, body: Body::Classic(squares) }));
            }
            let body = match first {
                b'{' => self.cut_json(input, indent),
                b' ' | b'\t' | b'\n' | b',' | b'[' | b']' => {
                    self.in_list = first == b'[' || self.in_list && first != b']';
                    indent = if first == b'\n' { 0 } else { indent + 1 };
                    input.advance(1);
                    continue;
                }
                _ => input.next_line().map(Body::Line).ok_or_else(|| {
                    self.oversized = Some(Oversized::Line);
                    ReadError::too_large()
                }),
            };
            return Some(body.map(|body| Record { line, body }).map_err(|why| why.at_line(line)));
        }
    }

    fn cut_json(&mut self, input: &mut Input, indent: usize) -> Result<Body, ReadError> {
        let mut brackets = Brackets::new(indent);
        brackets.cut(input).map(|text| Body::Json(decode::to_text(&text))).ok_or_else(|| {
            self.oversized = Some(Oversized::Json(brackets));
            ReadError::too_large()
        })
    }
}

/// Takes a line of exactly 81 digits and dots, if one has arrived.
fn classic_line(input: &mut Input) -> Option<[u8; 81]> {
    let (&squares, rest) = input.buffered().split_first_chunk::<81>()?;
    // No early exit, so that this compiles to vector instructions.
    let plain = squares.iter().fold(true, |all, &byte| all & matches!(byte, b'.' | b'0'..=b'9'));
    (plain && rest.first() == Some(&b'\n')).then(|| {
        input.advance_line(81);
        squares
    })
}
