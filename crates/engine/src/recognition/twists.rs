//! Sentences that were not understood, and that may change what the others mean.

use super::colours::Tint;
use super::known::{KNOWN, Known, find, is_noun, is_strange, nouns};
use super::lexicon::{LOCAL_TWISTS, TWISTS};
use super::sentences::Sentence;
use super::statements::{Statement, Text};
use super::terms::is_among;
use crate::rules::Sign;

/// A text with more unread sentences has rules of its own, which a free reading may well be part
/// of.
const MOST_UNREAD: usize = 3;

fn says(sentence: &Sentence, list: &str) -> bool {
    sentence.terms().any(|term| is_among(term, list))
}

pub(super) fn speaks_of(sentence: &Sentence, sign: Sign) -> bool {
    says(sentence, nouns(sign).0) || matches!(sign, Sign::Bulb) && says(sentence, "line")
}

/// Whether the text may give marks of this sign and these colours a meaning other than the usual.
/// Exceptions and choices count only if the marks are `ambiguous`, as a drawing is and a key is
/// not.
pub(super) fn twists(text: &Text, sign: Sign, tints: &[Tint], ambiguous: bool) -> bool {
    let is_twist = |sentence: &Sentence| {
        let own = sentence.tints();
        let is_of_others =
            !own.is_empty() && !tints.is_empty() && !own.iter().any(|tint| tints.contains(tint));
        let is_of_these = speaks_of(sentence, sign) && !is_of_others;
        let is_of_all = says(sentence, "modifier") || !sentence.terms().any(|term| is_noun(term));
        says(sentence, TWISTS) && (is_of_all || is_of_these)
            || (says(sentence, LOCAL_TWISTS) || offers_a_choice(sentence))
                && is_of_these
                && ambiguous
    };
    let has_twisted_heading =
        |sentence: &&Sentence| sentence.heading.iter().any(|term| is_among(term, TWISTS));
    let headed = text.sentences.iter().filter(has_twisted_heading);
    sign != Sign::Unmarked && text.unread().chain(headed).any(is_twist)
}

/// Whether a statement is in doubt. One about values is, if the text may say what a value is.
pub(super) fn doubts(text: &Text, statement: &Statement) -> bool {
    let own = &text.sentences[statement.sentence];
    let is_free_reading = statement.known.is_composed || !text.is_understood[statement.sentence];
    twists(text, statement.sign(), &statement.tints, true)
        || is_free_reading && text.unread().count() > MOST_UNREAD
        || statement.says("value")
            && text.unread().any(|other| !std::ptr::eq(other, own) && says(other, "value"))
        || statement.sign() == Sign::Line
            && statement.tints.is_empty()
            && text.unread().any(is_of_any_line)
        || statement.sign() != Sign::Unmarked && text.unread().any(defines_values)
}

/// Whether it is read from a part of its sentence, and only guesses which mark or rule is meant.
pub(super) fn is_a_guess(text: &Text, statement: &Statement) -> bool {
    let sign = statement.sign();
    let names_its_mark = sign == Sign::Unmarked
        || statement.is_named
        || speaks_of(&text.sentences[statement.sentence], sign);
    !text.is_understood[statement.sentence] && (statement.known.is_composed || !names_its_mark)
}

/// Whether it says that a mark follows either one rule or another.
fn offers_a_choice(sentence: &Sentence) -> bool {
    let terms: Vec<String> = sentence.terms().cloned().collect();
    let is_named = |known: &Known| {
        !is_noun(known.mention.names) && find(known.mention.names, &terms, 0).is_some()
    };
    says(sentence, "either")
        && (says(sentence, "opposite type sum product") || KNOWN.iter().any(is_named))
}

fn is_of_any_line(sentence: &Sentence) -> bool {
    says(sentence, "line")
        && says(sentence, "type divide shade shaded behave or colour")
        && !sentence.terms().any(|term| Tint::named(term).is_some())
}

/// Whether it may say that a square is worth something other than its digit.
fn defines_values(sentence: &Sentence) -> bool {
    says(sentence, "value") && says(sentence, "plus minus negative product 0 increased decreased")
}

/// Whether the text may be saying something new of a file's killer cages. It is so if no statement
/// gives them totals, and unread sentences have other logic for them, or are many and silent on
/// them.
pub(super) fn may_redefine_cages(text: &Text) -> bool {
    let of_cages = || text.statements.iter().filter(|each| each.sign() == Sign::Cage);
    let killer = KNOWN.iter().find(|known| known.mention.sign == Sign::Cage);
    let is_new =
        |term: &&String| !is_strange(term) && !killer.is_some_and(|known| known.allows(term, 0));
    let about = || text.unread().filter(|sentence| speaks_of(sentence, Sign::Cage));
    let is_unspoken = about().next().is_none() && of_cages().next().is_none();
    let mut clauses = about().flat_map(|sentence| &sentence.clauses);
    let is_listed = clauses.any(|clause| clause.terms == ["killer", "cage"]);
    !is_listed
        && !of_cages().any(|each| each.says("sum") || each.says("killer"))
        && (is_unspoken && text.unread().count() > 2
            || about().any(|sentence| sentence.terms().filter(is_new).count() > 1))
}
