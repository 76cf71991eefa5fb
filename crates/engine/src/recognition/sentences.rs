//! Cuts a rules text into sentences, and each into a heading and clauses.

use super::colours::Tint;
use super::known::is_strange;
use super::terms::{condensed, is_among, looked_up, tokens};
use crate::whole::needs_whole_engine;

/// The most bytes of a text that are read. No setter writes a third as much.
pub(super) const LONGEST_TEXT: usize = 30_000;

/// The most words of a heading.
const LONGEST_HEADING: usize = 7;

#[derive(Debug, Default)]
pub(super) struct Sentence {
    /// As the setter wrote it.
    pub(super) text: String,
    /// Whether it is the first of its line.
    pub(super) opens_paragraph: bool,
    /// The terms of a title before it: "Killer cages: ...".
    pub(super) heading: Vec<String>,
    /// Its parts between commas, brackets and "and". Examples are left out.
    pub(super) clauses: Vec<Clause>,
    /// Whether it speaks of digits or squares, which its terms do not show.
    pub(super) has_digits: bool,
    /// Whether it has enough words that we know to be English.
    pub(super) is_english: bool,
    pub(super) word_count: usize,
}

#[derive(Debug)]
pub(super) struct Clause {
    pub(super) terms: Vec<String>,
    pub(super) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Main,
    Bracketed,
    /// It follows "that is", and so adds nothing.
    Restating,
}

impl Sentence {
    /// Its terms, with those of its heading.
    pub(super) fn terms(&self) -> impl Iterator<Item = &String> + Clone {
        self.heading.iter().chain(self.clauses.iter().flat_map(|clause| &clause.terms))
    }

    /// The colours that it names.
    pub(super) fn tints(&self) -> Vec<Tint> {
        Tint::among(&self.terms().cloned().collect::<Vec<_>>())
    }

    fn new(text: &str, opens_paragraph: bool, size: usize) -> Self {
        let text = without_bullet(text);
        let (heading, body) = split_heading(text);
        let [heading, body] =
            [heading, &body.replace(" - ", ", ").replace(" – ", ", ").replace('—', ", ")]
                .map(|part| looked_up(&tokens(part, size)));
        let words = body.iter().filter(|term| term.chars().all(char::is_alphabetic));
        let word_count = words.clone().count();
        let is_foreign = |term: &&String| !term.is_ascii();
        let fillers = words.clone().filter(|term| term.is_empty()).count();
        let is_word = |term: &String| term.starts_with(char::is_alphanumeric);
        Self {
            text: text.into(),
            opens_paragraph,
            heading: condensed(&heading).into_iter().filter(is_word).collect(),
            clauses: clauses(&body),
            has_digits: body.iter().any(|term| term == "digit"),
            is_english: (word_count < 5 || 6 * fillers >= word_count)
                && 3 * words.filter(is_foreign).count() <= word_count,
            word_count,
        }
    }
}

/// The sentences of `text`, for a grid of this size.
pub(super) fn split(text: &str, size: usize) -> impl Iterator<Item = Sentence> {
    needs_whole_engine();
    let text =
        text.char_indices().find(|&(at, _)| at > LONGEST_TEXT).map_or(text, |(at, _)| &text[..at]);
    // Some editors store a line break as the two characters that spell it.
    let lines = text.split("\\n").flat_map(str::lines);
    let of_line = move |line| {
        let sentences = sentences_of(line).filter(|text| text.contains(char::is_alphabetic));
        sentences.enumerate().map(move |(place, text)| Sentence::new(text, place == 0, size))
    };
    lines.flat_map(of_line)
}

pub(super) fn sentences_of(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let ends_one = |&(at, mark): &(usize, &str)| {
            let (before, after) = (&line[..at], &line[at + mark.len()..]);
            let word = before.rsplit([' ', '(']).next().unwrap_or_default();
            let is_short = |short: &&str| word.eq_ignore_ascii_case(short);
            let goes_on = after.starts_with(|next: char| next.is_lowercase() || next.is_numeric());
            let is_stop = !["e", "i", "e.g", "i.e", "eg", "ie", "ex"].iter().any(is_short);
            mark != "." || is_stop && !goes_on
        };
        let end = line.match_indices(['.', '!', '?', ';', '•']).find(ends_one);
        let mut end = end.map_or(line.len(), |(at, mark)| at + mark.len());
        end += usize::from(line[end..].starts_with(')'));
        let (sentence, rest) = line.split_at(end);
        line = rest;
        (!sentence.is_empty()).then_some(sentence)
    })
}

/// Without what marks it as an item of a list: a dash, "2)" or "b)".
pub(super) fn without_bullet(text: &str) -> &str {
    let text =
        text.trim().trim_start_matches(['-', '*', '–', '>', ' ', '\t']).trim_end_matches('•');
    let is_counter = |start: &str| start.len() <= 2 && start.chars().all(char::is_alphanumeric);
    text.split_once(") ").filter(|(start, _)| is_counter(start)).map_or(text, |(_, rest)| rest)
}

fn split_heading(text: &str) -> (&str, &str) {
    let is_ratio = |at: usize| {
        text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
    };
    let colon = text.find(':').filter(|&at| !is_ratio(at) && !text[at..].starts_with("://"));
    let dashes = ["- ", "– ", "—"].iter().filter_map(|dash| Some((text.find(dash)?, dash.len())));
    let is_heading = |start: &str| {
        let terms = looked_up(&tokens(start, 0));
        start.split_whitespace().count() <= LONGEST_HEADING
            && start.matches('(').count() == start.matches(')').count()
            && !terms.iter().any(|term| is_among(term, "apply example"))
            && (start.split_whitespace().count() < 5 || !terms.iter().any(|term| term == "digit"))
    };
    let first = colon.map(|at| (at, 1)).into_iter().chain(dashes).min();
    let parts = first.map(|(at, length)| (&text[..at], &text[at + length..]));
    parts.filter(|(start, _)| is_heading(start)).unwrap_or(("", text))
}

fn clauses(terms: &[String]) -> Vec<Clause> {
    let is_break = |term: &String| is_among(term, ", : ( ) [ ] { } and ie example");
    // The role at each depth of brackets, or none within an example.
    let mut roles = vec![Some(Role::Main)];
    let mut clauses = Vec::new();
    for part in terms.split_inclusive(is_break) {
        let ending = part.last().filter(|term| is_break(term));
        let terms = condensed(&part[..part.len() - usize::from(ending.is_some())]);
        let depth = roles.len() - 1;
        let role = roles[depth];
        // Initials in brackets: "(GW)".
        let is_tag = depth > 0 && matches!(&terms[..], [tag] if tag.len() <= 2 && is_strange(tag));
        clauses.extend(
            role.filter(|_| !terms.is_empty() && !is_tag).map(|role| Clause { terms, role }),
        );
        match ending.map(String::as_str) {
            Some("(") => roles.push(role.map(|role| role.max(Role::Bracketed))),
            Some(")") if depth > 0 => drop(roles.pop()),
            Some("ie") => roles[depth] = role.map(|_| Role::Restating),
            Some("example") => roles[depth] = None,
            _ => {}
        }
    }
    clauses
}
