//! Finds rules that a setter's words name and the puzzle, as read, does not have.

use super::text::is_among;
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, Mention, SPECIMENS};
use crate::whole::needs_whole_engine;

/// The most characters of a rules text that a warning shows.
const LONGEST_CITATION: usize = 400;

/// The most characters that are searched. No setter writes a tenth of this.
const LONGEST_SEARCHED: usize = 50_000;

/// How setters speak of what is no rule of ours. A definition's mention of the same name wins.
const OTHER_MENTIONS: &[Mention] = &[
    Mention::new("jigsaw regions", "jigsaw|irregular").or("jigsaw"),
    Mention::new("no normal sudoku rules", "sudoku rules do not apply|sudoku rules don't apply"),
    Mention::new("knightmare", "knightmare"),
    Mention::new("XVXV", "xvxv"),
    Mention::new("doublers", "doubler"),
    Mention::new("fog", "fog "),
    Mention::new("shading", "yin yang|yin-yang|shade some"),
    Mention::new("a path to draw", "snake|draw a |draw an "),
];

/// Phrases that would be mistaken for others, and what they are searched as.
const REWORDINGS: &[(&str, &str)] = &[
    ("naked quadruple", "technique"),
    ("hidden quadruple", "technique"),
    ("disjoint subset", "technique"),
    ("no digit may repeat", "digits may not repeat"),
    ("no digits may repeat", "digits may not repeat"),
    ("no digit can repeat", "digits may not repeat"),
    ("no digits can repeat", "digits may not repeat"),
    ("no value may repeat", "digits may not repeat"),
    ("no number may repeat", "digits may not repeat"),
];

/// The starts of words, one of which nearly any statement of a rule has.
const RULE_WORDS: &str = "digit|numbers|value|cell|square|row |rows|column|box|region|line|dot|\
    circle|diagonal|neighbo|adjacent|touch|sum |sums|total|add up|repeat|consecutive|odd |even |\
    differ|must|cannot|can't|may not|apply|applies|constraint|mean|shade|colo|king|queen|bishop|\
    anti|outside|skyscraper|variant|ziffer|zahl|chiffre|cijfer|cifr|dígito|número";

/// A sentence of so many words is no heading, and may be a rule in any language.
const WORDS_OF_A_STATEMENT: usize = 12;

/// The text, but for a statement of the rules that every sudoku has.
fn beyond_the_usual(text: &str) -> String {
    let without = |text: String, usual| text.replace(&format!("{usual} sudoku rules apply"), "");
    ["normal", "standard", "classic", "regular"].iter().fold(searchable(text), without)
}

/// Whether a rules text says more than that it is a sudoku.
pub(super) fn adds_to_sudoku(rules: &str) -> bool {
    beyond_the_usual(rules).contains(char::is_alphabetic)
}

/// Whether words around a puzzle could state a rule, as a name or a date cannot.
pub(super) fn could_state_a_rule(text: &str) -> bool {
    let text = beyond_the_usual(text);
    let could_be_one = |sentence: &str| {
        // Scripts without spaces take about a letter for a word.
        let wide_letters = sentence.chars().filter(|&mark| mark >= '\u{2e80}').count();
        let words = sentence.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
        words.count() + wide_letters >= WORDS_OF_A_STATEMENT
            || says(&format!("{sentence} "), RULE_WORDS)
    };
    text.split(['.', '\n']).any(could_be_one) || !missing_rules(&text, None).is_empty()
}

/// The rules that `text` speaks of and that `puzzle`, if there is one, does not have.
pub(super) fn missing_rules(text: &str, puzzle: Option<&Puzzle>) -> Vec<&'static str> {
    let text = searchable(text).replace([',', ':', '(', ')', '"'], " ");
    let sentences: Vec<String> =
        text.split(['.', '\n', ';', '!']).map(|sentence| format!("{sentence} ")).collect();
    let accounts_for = |clue: &Constraint, kind: &str| {
        let resembles = |mention: &Mention| is_among(kind, mention.resembles);
        clue.kind() == kind || clue.definition().mentions.iter().any(resembles)
    };
    let has_kind = |kind: &str| {
        puzzle.is_some_and(|puzzle| match kind {
            "" => false,
            "jigsaw" => puzzle.geometry().box_shape().is_none(),
            _ => puzzle.constraints().iter().any(|clue| accounts_for(clue, kind)),
        })
    };
    let ours = SPECIMENS
        .iter()
        .flat_map(|rule| rule.definition().mentions.iter().map(|mention| (mention, rule.kind())));
    let is_ours = |other: &&Mention| ours.clone().any(|(mention, _)| mention.name == other.name);
    let others = OTHER_MENTIONS.iter().filter(|other| !is_ours(other)).map(|other| (other, ""));
    let mut missing = Vec::new();
    for (mention, kind) in ours.clone().chain(others) {
        let speaks_of_it = |sentence: &String| {
            says(sentence, mention.phrases)
                && (!mention.is_negative || says_all_are_given(sentence))
        };
        if sentences.iter().any(speaks_of_it)
            && !mention.or_kinds.split(' ').chain([kind]).any(has_kind)
        {
            missing.push(mention.name);
        }
    }
    missing
}

/// Whether `text` lets digits repeat in a cage, if it says so one way only.
pub(super) fn lets_cages_repeat(text: &str) -> Option<bool> {
    let text = searchable(text).replace("n't", "n not").replace("cannot", "can not");
    let of_cages = |phrases: &str| {
        let mut sentences = text.split(['.', '\n']);
        sentences.any(|sentence| {
            says(sentence, "cage|killer")
                && !says(sentence, "little killer")
                && says(sentence, phrases)
        })
    };
    let allows =
        of_cages("may repeat|can repeat|may be repeated|can be repeated|repeats are allowed");
    let forbids = of_cages(
        "not repeat|no repeat|without repeat|not be repeated|never repeat|not contain repeat|\
         repeats are not|digits+all different|digits+must be different|digits+are distinct|\
         digits+must be distinct|digits+must be unique",
    );
    match (allows, forbids) {
        (true, true) => None,
        (false, false) => of_cages("killer+rules").then_some(false),
        _ => Some(allows),
    }
}

/// The end of a warning that shows the rules text.
pub(super) fn cite(rules: &str) -> String {
    let words = rules.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    let mut shown: String =
        words.filter(|character| !character.is_control()).take(LONGEST_CITATION + 1).collect();
    if shown.chars().count() > LONGEST_CITATION {
        shown.push_str("...");
    }
    format!("; the rules text says: \"{}\"", shown.trim_end())
}

fn searchable(text: &str) -> String {
    needs_whole_engine();
    let plain = |mark: char| if mark == '’' { '\'' } else { mark.to_ascii_lowercase() };
    let text: String = text.chars().take(LONGEST_SEARCHED).map(plain).collect();
    REWORDINGS.iter().fold(text, |text, (phrase, meaning)| text.replace(phrase, meaning))
}

fn says_all_are_given(sentence: &str) -> bool {
    says(sentence, "all +are given|all +are shown|all +are marked|all +have been given")
        && !says(sentence, "not |no |necessarily")
}

fn says(sentence: &str, phrases: &str) -> bool {
    let starts_a_word = |part: &str| {
        let mut starts = sentence.match_indices(part).map(|(start, _)| start);
        starts.any(|start| !sentence[..start].ends_with(char::is_alphabetic))
    };
    phrases.split('|').any(|phrase| phrase.split('+').all(starts_a_word))
}
