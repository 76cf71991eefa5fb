//! Finds where a JSON value ends, without parsing it and even if it is broken.

use super::source::Input;
use crate::formats::MAX_TEXT_BYTES;

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Structure,
    String,
    Escape,
    Slash,
    LineComment,
    BlockComment { after_star: bool },
}

/// Follows the brackets of one object, list or string.
pub(super) struct Brackets {
    within: Within,
    depth: usize,
    /// The last byte that was neither space nor comment.
    previous: u8,
    /// How far the value's first line was indented.
    indent: usize,
    on_first_line: bool,
    ended: bool,
}

impl Brackets {
    pub(super) fn new(indent: usize) -> Self {
        Self {
            within: Within::Structure,
            depth: 0,
            previous: 0,
            indent,
            on_first_line: true,
            ended: false,
        }
    }

    /// Reads the value, or gives up once it is over the limit. Calling again then reads on.
    pub(super) fn cut(&mut self, input: &mut Input) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        while !self.ended && input.peek(0).is_some() {
            let bytes = input.buffered();
            let stop = bytes.iter().position(|&byte| {
                self.ended = self.ends_at(byte);
                self.ended || byte == b'\n'
            });
            let length = stop.map_or(bytes.len(), |stop| stop + 1);
            text.extend_from_slice(&bytes[..length]);
            input.advance(length);
            input.release();
            self.ended = self.ended || stop.is_some() && self.is_before_another_puzzle(input);
            if text.len() > MAX_TEXT_BYTES {
                return None;
            }
        }
        Some(text)
    }

    fn ends_at(&mut self, byte: u8) -> bool {
        let was_first_line = self.on_first_line;
        self.on_first_line &= byte != b'\n';
        self.within = match (self.within, byte) {
            (Within::String | Within::Escape, b'\n') if was_first_line => return true,
            (Within::String, b'"') if self.depth == 0 => return true,
            (Within::String, b'"' | b'\n') | (Within::LineComment, b'\n') => Within::Structure,
            (Within::String, b'\\') => Within::Escape,
            (Within::String | Within::Escape, _) => Within::String,
            (Within::Slash, b'/') | (Within::LineComment, _) => Within::LineComment,
            (Within::BlockComment { after_star: true }, b'/') => Within::Structure,
            (Within::BlockComment { .. }, _) => Within::BlockComment { after_star: byte == b'*' },
            (Within::Slash, b'*') => Within::BlockComment { after_star: false },
            (_, b'/') => Within::Slash,
            (_, b' ' | b'\t' | b'\n') => Within::Structure,
            _ => return self.ends_at_token(byte),
        };
        false
    }

    fn ends_at_token(&mut self, byte: u8) -> bool {
        self.previous = byte;
        self.within = if byte == b'"' { Within::String } else { Within::Structure };
        match byte {
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => return false,
        }
        self.depth == 0
    }

    /// A value that was cut short must not swallow the puzzles on the lines below it.
    fn is_before_another_puzzle(&self, input: &mut Input) -> bool {
        let line = input.peek_line();
        let content = line.trim_ascii_start();
        let holds = |key: &[u8]| content.windows(key.len()).any(|window| window == key);
        content.starts_with(b"{")
            && line.len() - content.len() <= self.indent
            && (!matches!(self.previous, b'[' | b',' | b':')
                || holds(b"\"constraints\"")
                || holds(b"\"givens\"")
                || holds(b"{\"id\"")
                || holds(b"{\"size\""))
    }
}
