//! Whether some terms state one rule, and how good a reading that is.

use super::colours::Tint;
use super::known::{KNOWN, Known, NOUNS, find, is_noun, is_strange, nouns};
use super::lexicon::{HARMLESS, LOOSE, MILD};
use super::statements::{Context, Leeway, Setting, Statement, names_a_mark};
use super::terms::is_among;
use crate::rules::Sign;
use std::cmp::Reverse;

/// Whether a reading gives logic, the length of the name in it, whether its marks are drawn, how
/// many terms it leaves over, and the length of its phrase.
type Rank = (bool, usize, bool, Reverse<usize>, usize);

/// Some terms, held against one rule.
struct Fitting<'a> {
    known: &'static Known,
    terms: &'a [String],
    context: &'a Context,
    setting: &'a Setting<'a>,
}

fn has(terms: &[String], list: &str) -> bool {
    terms.iter().any(|term| is_among(term, list))
}

/// The rules that may be stated with these terms: a quick test, which spares most of them a
/// [`fit`].
pub(super) fn candidates(terms: &[String], heading: &[String]) -> Vec<&'static Known> {
    let is_logic = |term: &&String| {
        let is_light =
            [HARMLESS, MILD, LOOSE, NOUNS, "bulb pill"].iter().any(|list| is_among(term, list));
        !is_light
            && !is_strange(term)
            && Tint::named(term).is_none()
            && !term.starts_with(char::is_numeric)
    };
    let logic: Vec<&String> = terms.iter().filter(is_logic).collect();
    let is_candidate = |known: &&Known| {
        terms.iter().chain(heading).any(|term| known.speaks(term))
            && logic.iter().all(|term| known.allows(term, 0))
    };
    KNOWN.iter().filter(is_candidate).collect()
}

/// The statement of this rule that the terms make, if they make one.
pub(super) fn fit(
    known: &'static Known,
    terms: &[String],
    context: &Context,
    setting: &Setting,
) -> Option<(Rank, Statement)> {
    let (mention, size) = (known.mention, setting.size);

    // In "killer cages, odd, even", the last two are names.
    if known.is_composed && terms.len() == 1 {
        return None;
    }
    let fitting = Fitting { known, terms, context, setting };
    let (described, own_name) =
        (find(mention.phrases, terms, size), find(mention.names, terms, size));
    let name = own_name.or_else(|| find(mention.names, &context.heading, size));
    described.or(name)?;
    let mut numbers: Vec<u32> =
        described.iter().flat_map(|found| found.numbers).flatten().collect();
    let host = fitting.host(own_name.is_some());
    let left_over = fitting.left_over(&numbers, host)?;

    let tints = fitting.tints(own_name.is_some());
    let is_drawn =
        mention.sign == Sign::Unmarked || (setting.is_drawn)(host.unwrap_or(mention.sign), &tints);
    let is_in_name = |term: &str| mention.names.split(['|', ' ']).any(|own| own == term);
    let is_told = described.is_some()
        || name.is_some() && terms.iter().any(|term| known.owns(term) && !is_in_name(term));
    let is_stated = is_told || left_over == 0 && own_name.is_some() && fitting.asserts_name(&tints);
    if !is_stated || name.is_none() && host.is_none() && !fitting.names_its_mark(is_drawn) {
        return None;
    }
    let [name_length, length] =
        [name, described].map(|found| found.map_or(0, |found| found.length));
    let rank = (is_told, name_length, is_drawn, Reverse(left_over), length);
    let mut terms = terms.to_vec();
    if !fitting.has_own_subject() {
        terms.extend(context.subject.iter().cloned());
    }
    let (is_described, is_named) = (described.is_some(), name.is_some());
    if numbers.is_empty() {
        numbers.extend(mention.number);
    }
    Some((
        rank,
        Statement { known, sentence: 0, tints, numbers, is_described, is_named, host, terms },
    ))
}

impl Fitting<'_> {
    fn sign(&self) -> Sign {
        self.known.mention.sign
    }

    fn has_noun(&self) -> bool {
        self.terms.iter().any(|term| is_noun(term))
    }

    fn has_own_subject(&self) -> bool {
        names_a_mark(self.terms) || has(self.terms, "square") && self.sign() == Sign::Square
    }

    /// A line's rule may be said of arrows or thermometers.
    fn host(&self, is_named: bool) -> Option<Sign> {
        let may_ride = self.sign() == Sign::Line && (is_named || has(self.terms, "adjacent"));
        let is_host = |&(noun, _): &(&str, Sign)| {
            may_ride && has(self.terms, noun) && !self.known.speaks(noun)
        };
        [("arrow", Sign::Arrow), ("thermo", Sign::Bulb)]
            .into_iter()
            .find(is_host)
            .map(|(_, sign)| sign)
    }

    /// How many terms the rule is not stated with, unless they may change it.
    fn left_over(&self, numbers: &[u32], host: Option<Sign>) -> Option<usize> {
        let Self { known, terms, context, setting } = self;
        let is_own = |term: &str| {
            known.allows(term, setting.size)
                || term.parse().is_ok_and(|own| numbers.contains(&own))
                || host.is_some() && is_among(term, "arrow circle pill thermo bulb")
        };
        let (strange, mild): (Vec<&String>, Vec<&String>) =
            terms.iter().filter(|term| !is_own(term)).partition(|term| is_strange(term));
        // A rule of the whole grid has no mark to bear it out.
        let (most, most_mild, tolerated) = match (self.sign(), context.leeway) {
            (Sign::Unmarked, _) if known.is_composed => (0, 0, ""),
            (Sign::Unmarked, leeway) => (1, usize::from(leeway >= Leeway::MildTerms), ""),
            (_, Leeway::Gist) if !known.is_composed => (6, 4, LOOSE),
            (_, leeway) => (3, 2 * usize::from(leeway >= Leeway::MildTerms), ""),
        };
        let count = strange.len() + mild.len();
        let is_mild = |term: &&String| is_among(term, MILD) || is_among(term, tolerated);
        (count <= most && mild.len() <= most_mild && mild.iter().all(is_mild)).then_some(count)
    }

    /// The colours that the terms name, or those of the mark that they go on about.
    fn tints(&self, is_named: bool) -> Vec<Tint> {
        let Self { known, terms, context, .. } = self;
        // "A blue line is both a renban line and a whisper line."
        let is_second_name = is_named && context.has_stated && terms.len() <= 3;
        let goes_on = !self.has_own_subject()
            || is_second_name
            || context.last.is_some_and(|last| last.is_like(known));
        let is_same_mark =
            has(&context.subject, nouns(self.sign()).0) || !has(&context.subject, NOUNS);
        let is_headed = context.last.is_none() && !context.heading.is_empty();
        match Tint::among(terms) {
            own if own.is_empty()
                && (goes_on || is_headed)
                && is_same_mark
                && !has(terms, "all") =>
            {
                Tint::among(&context.subject)
            }
            own => own,
        }
    }

    /// Whether the terms say that the rule which they name is in force.
    fn asserts_name(&self, tints: &[Tint]) -> bool {
        match is_noun(self.known.mention.names) {
            // "These lines act as thermometers" does not say from which end.
            true => has(self.terms, "apply") || has(self.terms, "behave") && !tints.is_empty(),
            false => {
                has(self.terms, "apply all behave")
                    || !tints.is_empty() && !has(self.terms, "thermo")
                    || self.sign() == Sign::Unmarked
            }
        }
    }

    fn names_its_mark(&self, is_drawn: bool) -> bool {
        let Self { known, terms, context, .. } = self;
        let own_nouns = nouns(self.sign()).0;
        let is_square = |pair: &[String]| Tint::named(&pair[0]).is_some() && pair[1] == "square";
        let by_theme = |link| {
            context.leeway == Leeway::Gist
                && has(terms, link)
                && terms.iter().any(|term| is_strange(term))
        };
        let by_other_words = match self.sign() {
            // After a mark, "neighbours differ by 2" is said of that mark.
            Sign::Unmarked => {
                return !known.is_composed
                    || context.subject.is_empty()
                    || has(terms, "orthogonal domino");
            }
            // "A 1 and a 2 may have either dot."
            Sign::Dot if has(terms, "may") && !has(terms, "not") => return false,
            Sign::Circle if terms.windows(2).any(is_square) => return false,
            Sign::Dot => {
                has(terms, "circle") && has(terms, "joined between")
                    || !self.has_noun() && by_theme("joined")
            }
            Sign::Bulb => has(terms, "line") && has(terms, "circle"),
            Sign::Corner => !self.has_noun() && has(terms, "cross corner"),
            Sign::Line => !self.has_noun() && by_theme("adjacent"),
            _ => false,
        };
        has(terms, own_nouns)
            || !self.has_noun() && has(&context.subject, own_nouns)
            || is_drawn && (by_other_words || !self.has_noun() && self.has_own_subject())
    }
}
