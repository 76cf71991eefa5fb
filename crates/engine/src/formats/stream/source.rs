//! Decoded input with a line count and room to look ahead. It reads only when it must.

use super::decode::{Decoder, to_text};
use crate::formats::{MAX_TEXT_BYTES, ReadError};
use std::io::{ErrorKind, Read};

const CHUNK_BYTES: usize = 32 << 10;

/// A [`Source`] of any reader, so that the cutters are compiled once.
pub(super) type Input<'a> = Source<dyn Read + 'a>;

/// A place in the input. It can be returned to until the next [`Source::release`].
#[derive(Clone, Copy)]
pub(super) struct Mark {
    offset: usize,
    line: usize,
}

pub(super) struct Source<R: ?Sized> {
    text: Vec<u8>,
    place: Mark,
    decoder: Decoder,
    ended: bool,
    failure: Option<ReadError>,
    reader: R,
}

impl<R> Source<R> {
    pub(super) fn new(reader: R) -> Self {
        let (place, decoder) = (Mark { offset: 0, line: 1 }, Decoder::default());
        Self { text: Vec::new(), place, decoder, ended: false, failure: None, reader }
    }
}

impl Input<'_> {
    pub(super) fn line(&self) -> usize {
        self.place.line
    }

    pub(super) fn mark(&self) -> Mark {
        self.place
    }

    pub(super) fn return_to(&mut self, mark: Mark) {
        self.place = mark;
    }

    /// Reads whatever `read` does, or nothing if that gives `None`.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.place;
        let result = read(self);
        if result.is_none() {
            self.place = start;
        }
        result
    }

    /// Lets go of what has been read.
    pub(super) fn release(&mut self) {
        if self.place.offset >= CHUNK_BYTES.max(self.text.len() / 2) {
            self.text.drain(..std::mem::take(&mut self.place.offset));
        }
    }

    /// Why the input ended early, if it did.
    pub(super) fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    /// The unread bytes that have already arrived.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.text[self.place.offset..]
    }

    /// The byte so far ahead, waiting for it if need be.
    pub(super) fn peek(&mut self, ahead: usize) -> Option<u8> {
        while self.buffered().len() <= ahead && self.fill() {}
        self.buffered().get(ahead).copied()
    }

    /// Passes over bytes that have arrived.
    pub(super) fn advance(&mut self, length: usize) {
        self.place.line += self.buffered()[..length].iter().filter(|&&byte| byte == b'\n').count();
        self.place.offset += length;
    }

    /// Passes over a line, and its end, whose length is known.
    pub(super) fn advance_line(&mut self, length: usize) {
        self.place = Mark { offset: self.place.offset + length + 1, line: self.place.line + 1 };
    }

    /// The rest of the line, unread, or its start if it is over the limit.
    pub(super) fn peek_line(&mut self) -> &[u8] {
        let mut length = 0;
        loop {
            let unseen = &self.buffered()[length..];
            let end = unseen.iter().position(|&byte| byte == b'\n');
            length += end.unwrap_or(unseen.len());
            if end.is_some() || length > MAX_TEXT_BYTES || !self.fill() {
                return &self.buffered()[..length];
            }
        }
    }

    /// Reads a line. At the end of the input, or at a line over the limit, it reads nothing.
    pub(super) fn next_line(&mut self) -> Option<String> {
        self.peek(0)?;
        let line = Some(self.peek_line()).filter(|line| line.len() <= MAX_TEXT_BYTES)?;
        let (text, length) = (to_text(line), line.len());
        self.advance(self.buffered().len().min(length + 1));
        Some(text)
    }

    /// Reads a line only if `parse` makes something of it.
    pub(super) fn take_line<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.attempt(|input| parse(&input.next_line()?))
    }

    /// Drops the rest of a line of any length.
    pub(super) fn discard_line(&mut self) {
        while self.peek(0).is_some() {
            if let Some(length) = self.buffered().iter().position(|&byte| byte == b'\n') {
                return self.advance_line(length);
            }
            self.place.offset = self.text.len();
            self.release();
        }
    }

    /// Reads once more, unless the input has ended.
    fn fill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        let mut chunk = [0; CHUNK_BYTES];
        match self.reader.read(&mut chunk) {
            Ok(length) => {
                self.decoder.decode(&chunk[..length], &mut self.text);
                self.ended = length == 0;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                self.failure = Some(ReadError::new(format!("the input cannot be read: {error}")));
                self.ended = true;
            }
        }
        true
    }
}
