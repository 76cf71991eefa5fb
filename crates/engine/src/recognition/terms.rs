//! Turns the words of a sentence into the terms of the lexicon.

use super::colours::Tint;
use super::lexicon::{FILLERS, IDIOMS, MISSPELT, NUMBER_WORDS, SIGNS, TERMS};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The most words of an entry in the lexicon.
const LONGEST_ENTRY: usize = 6;

/// The term of each entry, which is empty for a filler.
static ENTRIES: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    let entries = |&(term, words): &(&'static str, &'static str)| {
        let key = |entry: &str| entry.split('_').map(singular).collect::<Vec<_>>().join("_");
        words.split_whitespace().map(move |entry| (key(entry), term))
    };
    [("", FILLERS)].iter().chain(TERMS).flat_map(entries).collect()
});

pub(super) fn is_among(term: &str, list: &str) -> bool {
    list.split(' ').any(|entry| entry == term)
}

/// The words, numbers and marks of punctuation in `text`, in lower case.
pub(super) fn tokens(text: &str, size: usize) -> Vec<String> {
    let text: String = text.chars().filter(|mark| !"'’‘`´".contains(*mark)).map(plain).collect();
    let text = text.to_lowercase();
    let text = SIGNS.iter().fold(text, |text, (sign, words)| text.replace(sign, words));
    let mut tokens: Vec<String> = Vec::new();
    for chunk in text.split_whitespace().filter(|chunk| !is_address(chunk)) {
        let mut rest = chunk;
        while let Some(first) = rest.chars().next() {
            let length = rest.find(|mark: char| !mark.is_alphanumeric()).unwrap_or(rest.len());
            let (token, after) = rest.split_at(length.max(first.len_utf8()));
            let figure = NUMBER_WORDS.split(' ').position(|word| word == token);
            if length > 0 || ",:()[]{}-+=<>".contains(first) {
                tokens.push(figure.map_or_else(|| token.into(), |figure| figure.to_string()));
            }
            rest = after;
        }
    }
    with_numbers_joined(&tokens, size)
}

fn is_address(chunk: &str) -> bool {
    ["://", "www.", ".com", ".net", ".org", ".app"].iter().any(|part| chunk.contains(part))
}

/// The plain letter for a bold or italic one, with which setters write headings.
fn plain(mark: char) -> char {
    let nth = |first: u8, place: u32| char::from(first + place as u8);
    match u32::from(mark) {
        code @ 0x1d400..=0x1d6a3 => nth(b'a', (code - 0x1d400) % 26),
        code @ 0x1d7ce..=0x1d7ff => nth(b'0', (code - 0x1d7ce) % 10),
        _ if mark == '×' => 'x',
        _ if "–—−".contains(mark) => '-',
        _ => mark,
    }
}

/// "1-9" is `range`, "1:2" is `ratio 2`, and both "1-3" and "1, 2 or 3" are `123`.
fn with_numbers_joined(tokens: &[String], size: usize) -> Vec<String> {
    let number = |at: usize| tokens.get(at)?.parse::<usize>().ok().filter(|&number| number <= 16);
    let is = |at: usize, list: &str| tokens.get(at).is_some_and(|token| is_among(token, list));
    // "The 8 blue lines".
    let is_count = |at: usize| {
        let is_marks = |next: &String| {
            Tint::named(next).is_some() || is_among(next, "gray cages dots arrows thermometers")
        };
        number(at).is_some()
            && (at == 0 || is(at - 1, "the all"))
            && tokens.get(at + 1).is_some_and(is_marks)
    };
    let (mut joined, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (mut listed, mut end) = (String::new(), at);
        for next in std::iter::successors(Some(at), |&last| {
            let next = (last + 1..last + 4).find(|&next| !is(next, ", and or"))?;
            number(last).and(number(next)).filter(|_| next > last + 1).map(|_| next)
        }) {
            listed += &tokens[next];
            end = next;
        }
        let span = number(at).zip(number(at + 2)).filter(|_| is(at + 1, "- to through thru :"));
        match span {
            Some((1, 2) | (2, 1)) => joined.extend(["ratio".into(), "2".into()]),
            Some((1, other) | (other, 1)) if is(at + 1, ":") => {
                joined.extend(["ratio".into(), other.to_string()]);
            }
            Some((1, last)) if last == size => joined.push("range".into()),
            Some((first, last)) => {
                joined.push((first..=last.max(first)).map(|digit| digit.to_string()).collect());
            }
            None if end > at && listed.len() > 2 && listed.len() < 10 && end - at > 3 => {
                joined.push(listed);
                at = end;
            }
            None if tokens[at] == "-" || is_count(at) => {}
            None if tokens[at] == "+"
                && at > 0
                && number(at - 1).is_some()
                && number(at + 1).is_none() =>
            {
                joined.push("ormore".into())
            }
            None => joined.push(tokens[at].clone()),
        }
        at += if span.is_some() { 3 } else { 1 };
    }
    joined
}

fn singular(word: &str) -> &str {
    let is_plural = word.len() > 3 && !["ss", "us", "is"].iter().any(|end| word.ends_with(end));
    word.strip_suffix('s').filter(|_| is_plural).unwrap_or(word)
}

fn respelt(word: &str) -> &str {
    let is_meant = |right: &&str| {
        word.len().abs_diff(right.len()) <= 1
            && word.get(..1) == right.get(..1)
            && strsim::osa_distance(word, right) <= 1
    };
    MISSPELT.split(' ').find(is_meant).unwrap_or(word)
}

/// The term of each word or entry in turn, which is empty for a filler.
pub(super) fn looked_up(tokens: &[String]) -> Vec<String> {
    let words: Vec<&str> = tokens.iter().map(|token| respelt(singular(token))).collect();
    let (mut terms, mut rest) = (Vec::new(), &words[..]);
    while let Some(&word) = rest.first() {
        let whole = |length: usize| Some((*ENTRIES.get(&rest[..length].join("_"))?, length));
        let by_start = |end: usize| Some((*ENTRIES.get(&format!("{}*", word.get(..end)?))?, 1));
        let (term, length) = (1..=rest.len().min(LONGEST_ENTRY))
            .rev()
            .find_map(whole)
            .or_else(|| (4..=word.len().min(12)).find_map(by_start))
            .unwrap_or((word, 1));
        terms.extend(term.split(' ').map(String::from));
        rest = &rest[length..];
    }
    terms
}

/// The terms without fillers, and with each idiom put in its plainest way.
pub(super) fn condensed(terms: &[String]) -> Vec<String> {
    let mut terms: Vec<&str> = terms.iter().map(String::as_str).collect();
    terms.retain(|term| !matches!(*term, "" | "digit"));
    terms.dedup();
    // "5 or more" is "at least 5".
    for place in 1..terms.len() {
        let is_after_number = terms[place - 1].starts_with(char::is_numeric);
        if terms[place] == "ormore" || terms[place] == "orless" && is_after_number {
            let bound = if terms[place] == "ormore" { "least" } else { "most" };
            (terms[place - 1], terms[place]) = (bound, terms[place - 1]);
        }
    }
    let is_colour = |term: Option<&&str>| term.is_some_and(|term| Tint::named(term).is_some());
    let joins_colours = |at: usize| {
        terms[at] == "or" && is_colour(terms.get(at + 1)) && is_colour(terms[..at].last())
    };
    let terms: Vec<&str> =
        (0..terms.len()).filter(|&at| !joins_colours(at)).map(|at| terms[at]).collect();
    let put = |text: String, (idiom, meaning): &(&str, &str)| match text.contains(idiom) {
        true => text.replace(&format!(" {idiom} "), &format!(" {meaning} ")),
        false => text,
    };
    let text = IDIOMS.iter().fold(format!(" {} ", terms.join(" ")), put);
    let mut terms: Vec<String> = text.split_whitespace().map(String::from).collect();
    terms.dedup();
    close_bounds(&mut terms);
    terms
}

/// "More than 4" is "at least 5", and "not more than 4" is "at most 4".
fn close_bounds(terms: &mut Vec<String>) {
    for at in (0..terms.len()).rev() {
        let [way, than, number, ..] = &terms[at..] else { continue };
        let Some(number) = number.parse::<u8>().ok().filter(|&own| own > 1 && than == "than")
        else {
            continue;
        };
        let is_denied = at > 0 && terms[at - 1] == "not";
        let (bound, number) = match (way.as_str(), is_denied) {
            ("greater" | "more", false) => ("least", u32::from(number) + 1),
            ("greater" | "more", true) => ("most", number.into()),
            ("smaller" | "fewer", false) => ("most", u32::from(number) - 1),
            ("smaller" | "fewer", true) => ("least", number.into()),
            _ => continue,
        };
        terms.splice(at - usize::from(is_denied)..at + 3, [bound.into(), number.to_string()]);
        return;
    }
}
