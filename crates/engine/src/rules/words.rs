//! What a rule and its clues are called. All are whole templates, so that they can be translated.

use super::{Constraint, Rule};
use std::fmt::Display;

/// A rule's words. In the templates, these stand for facts of one clue:
///
/// | slot | is |
/// | --- | --- |
/// | `{number}` | its number, stated or usual |
/// | `{digits}`, `{any digit}` | its digits: "1, 2 and 5", "1, 2 or 5" |
/// | `{squares}`, `{first}`, `{second}` | the names of all its squares, or of one |
/// | `{options}` | the clues that it chooses among |
/// | `{size}` | the highest digit |
/// | `{low}`, `{middle}`, `{high}` | a third of the digits: "1-3" |
#[derive(Debug, Clone, Copy)]
pub(crate) struct Words<'a> {
    /// The rule's name, which has no slot.
    pub(crate) name: &'a str,
    /// The rule, saying how its clues look.
    pub(crate) text: &'a str,
    /// What a sentence calls one clue after "the", with no place. It may use only `{number}`.
    pub(crate) noun: &'a str,
    /// One short sentence for a hint: the clue's logic with its own numbers, and no place.
    pub(crate) cited: &'a str,
}

/// The template with its slots filled for this clue. Any other braces stay as they are.
pub(crate) fn fill(template: &str, clue: &dyn Rule, size: usize) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((slot(name, clue, size)?, rest))) {
            Some((value, rest)) => text.extend([&value, rest]),
            None => text.extend(["{", piece]),
        }
    }
    text
}

fn slot(name: &str, clue: &dyn Rule, size: usize) -> Option<String> {
    let parts = clue.parts();
    let third = |place: usize| format!("{}-{}", place * size / 3 + 1, (place + 1) * size / 3);
    Some(match name {
        "number" => clue.number(size)?.to_string(),
        "digits" => listed(parts.digits, "and"),
        "any digit" => listed(parts.digits, "or"),
        "squares" => listed(parts.cells, "and"),
        "first" => parts.cells.first()?.to_string(),
        "second" => parts.cells.get(1)?.to_string(),
        "options" => listed(clue.options().iter().map(|option| labels(option)), "or"),
        "size" => size.to_string(),
        "low" => third(0),
        "middle" => third(1),
        "high" => third(2),
        _ => return None,
    })
}

fn labels(clues: &[Constraint]) -> String {
    let labels: Vec<String> = clues.iter().map(|clue| format!("the {}", clue.label())).collect();
    labels.join(" with ")
}

/// "r1c1, r1c2 and r1c3".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}
