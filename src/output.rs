//! What a command prints, gathered first so that threads can work out of order.

use crate::exit::{Failure, Outcome};
use crate::terminal::{ERROR, WARNING, plain};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};

/// Text for standard output and standard error, and how the work behind it went.
#[derive(Debug, Default)]
pub struct Output {
    results: Vec<u8>,
    /// Whether `results` may hold colours, which only a terminal should get.
    styled: bool,
    messages: Vec<u8>,
    outcome: Outcome,
}

impl Output {
    /// Adds a line for people. Users' text in it must have passed through [`plain`].
    pub fn line(&mut self, text: impl Display) {
        self.styled = true;
        writeln!(self.results, "{text}").expect("memory takes any write");
    }

    /// Adds a line of JSON.
    pub fn json(&mut self, value: &impl Serialize) {
        let mut serializer =
            serde_json::Serializer::with_formatter(&mut self.results, TerminalSafe);
        value.serialize(&mut serializer).expect("replies have only text keys");
        self.results.push(b'\n');
    }

    /// Adds a warning for standard error.
    pub fn warn(&mut self, cause: &str) {
        self.message(format_args!("{WARNING}warning:{WARNING:#} {}", plain(cause)));
    }

    /// Adds an error for standard error.
    pub fn error(&mut self, cause: &str) {
        self.message(format_args!("{ERROR}error:{ERROR:#} {}", plain(cause)));
    }

    /// Makes the exit status at least this bad.
    pub fn record(&mut self, outcome: Outcome) {
        self.outcome = self.outcome.max(outcome);
    }

    /// Writes it all out, and gives the worst outcome recorded.
    pub fn print(self) -> Result<Outcome, Failure> {
        // Results still matter when nobody reads the messages.
        let _ = anstream::stderr().write_all(&self.messages);
        let written = if self.styled {
            anstream::stdout().write_all(&self.results)
        } else {
            io::stdout().write_all(&self.results)
        };
        written.and_then(|()| io::stdout().flush()).map_err(Failure::writing)?;
        Ok(self.outcome)
    }

    fn message(&mut self, text: impl Display) {
        writeln!(self.messages, "{text}").expect("memory takes any write");
    }
}

/// Compact JSON that also escapes the controls above ASCII, which some terminals obey.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return to.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match character.is_control() {
            true => write!(to, "\\u{:04x}", u32::from(character)),
            false => write!(to, "{character}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_escapes_every_control_and_reads_back_the_same() {
        let title = "é\u{1b}[2J\u{9b}31m";
        let mut output = Output::default();
        output.json(&title);
        assert_eq!(output.results, "\"é\\u001b[2J\\u009b31m\"\n".as_bytes());
        assert_eq!(serde_json::from_slice::<String>(&output.results).unwrap(), title);
    }
}
