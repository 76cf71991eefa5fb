//! Every way to state a rule, and how well some terms fit each.

use super::colours::Tint;
use super::further::{COMPOSED, Further, NAMED};
use super::lexicon::{HARMLESS, MILD, TERMS, WEIGHTY};
use super::terms::is_among;
use crate::rules::{Constraint, Mention, SPECIMENS, Sign};
use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

/// What a text may say that is no rule by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Remark {
    /// It changes nothing.
    Idle,
    Repeats,
    Decoration,
    /// Marks with no colour named follow several rules at once.
    AllRules,
    /// No digit is on two clues of one rule.
    OncePerRule,
}

const fn remark(phrases: &'static str, extras: &'static str) -> Mention {
    Mention::new("", Sign::Unmarked).saying(phrases).with(extras)
}

const SUDOKU: Mention = remark(
    "sudoku|row+column+range|row+column+distinct|row+column+once|row+column+not+repeat|range",
    "box region 3x3 2x3 3x2 2x2 2x4 4x2 4x4 5x5 6x6 7x7 8x8 9x9 irregular appear same or set \
     border block {size} latin jigsaw",
);

/// These may speak of any mark.
const REMARKS: &[(Remark, Mention)] = &[
    (Remark::Idle, remark("notall", "negative pair kropki xv or odd even differ ratio sum")),
    (
        Remark::Idle,
        remark(
            "nonoverlapping|not branch|not cross|not share|not bend",
            "or not bend share branch cross overlap other end itself themselve only \
             orthogonal otherwise",
        ),
    ),
    (Remark::Idle, remark("varying|untotalled", "other n sum")),
    (Remark::Repeats, remark("repeatable", "sum segment set killer or other either type")),
    (
        Remark::Decoration,
        remark("decoration|colour+theme", "only purely purpose colour not emphasize emphasise"),
    ),
    (Remark::AllRules, remark("all line+both", "conform")),
    (
        Remark::OncePerRule,
        remark("type+distinct|type+not+repeat", "appear below above listed range region once"),
    ),
];

pub(super) struct Known {
    pub(super) mention: &'static Mention,
    meaning: Meaning,
    /// The terms of its names, phrases and extras.
    vocabulary: BTreeSet<&'static str>,
    speaks_of_any_mark: bool,
    /// Whether it is one of the many rules that are made of a mark, a quantity and a test.
    pub(super) is_composed: bool,
}

enum Meaning {
    /// A clue of the rule with nothing filled in.
    BuiltIn(&'static Constraint),
    /// Its definition is parsed only when a text states it.
    Further(&'static Further, OnceLock<Option<Constraint>>),
    Remark(Remark),
}

pub(super) static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let known = |mention: &'static Mention, meaning| {
        let lists = [mention.names, mention.phrases, mention.extras];
        let vocabulary = lists.iter().flat_map(|list| list.split(['|', '+', ' '])).collect();
        Known { mention, meaning, vocabulary, speaks_of_any_mark: false, is_composed: false }
    };
    let built_in = SPECIMENS.iter().flat_map(|specimen| {
        specimen.definition().mentions.iter().map(|each| known(each, Meaning::BuiltIn(specimen)))
    });
    let further =
        |rule: &'static Further| known(&rule.mention, Meaning::Further(rule, OnceLock::new()));
    let composed = COMPOSED.iter().map(|rule| Known { is_composed: true, ..further(rule) });
    let remarks = REMARKS.iter().map(|(remark, each)| Known {
        speaks_of_any_mark: true,
        ..known(each, Meaning::Remark(*remark))
    });
    let rules = built_in.chain(NAMED.iter().map(further)).chain(composed);
    rules.chain(remarks).chain([known(&SUDOKU, Meaning::Remark(Remark::Idle))]).collect()
});

/// The rules that have names, which a warning or the editor may offer.
pub(super) fn named_rules() -> impl Iterator<Item = &'static Known> + Clone {
    KNOWN.iter().filter(|known| known.is_rule() && !known.is_composed)
}

/// Every term that bears on a rule.
static MEANINGFUL: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let lists = TERMS.iter().map(|&(term, _)| term).chain([HARMLESS, MILD, WEIGHTY, NOUNS]);
    let own = KNOWN.iter().flat_map(|known| known.vocabulary.iter().copied());
    lists.flat_map(str::split_whitespace).chain(own).collect()
});

/// The terms that name a mark.
pub(super) const NOUNS: &str =
    "line thermo arrow cage dot circle x v xv inequality outside diagonal region diamond";

/// The terms by which a sentence names such a mark, and those for its parts.
pub(super) fn nouns(sign: Sign) -> (&'static str, &'static str) {
    match sign {
        Sign::Arrow => ("arrow", "circle bulb pill line end path pass"),
        Sign::Bulb => ("thermo bulb", "line end circle apart long"),
        Sign::Ends => ("line", "circle diamond end between long"),
        Sign::Slant => ("outside diagonal arrow", "direction point"),
        Sign::Chevron => ("inequality arrow", "between adjacent pair end edge"),
        Sign::Letter(letter) => (letter, "between adjacent pair xv domino"),
        Sign::Dot => (
            "dot",
            "between adjacent pair kropki other circle share surround edge touch orthogonal",
        ),
        Sign::Corner => ("circle dot", "corner 2x2 region 4 cross overlap"),
        Sign::Outside => ("outside", "row column or direction side circle"),
        Sign::Diagonal => ("diagonal", "line positive negative either long {size}"),
        Sign::Cage => ("cage", "corner surround"),
        Sign::Line => ("line", "long"),
        Sign::Circle => ("circle", ""),
        Sign::Square => ("square", ""),
        Sign::Shading => ("region shaded", "background"),
        Sign::Unmarked => ("", ""),
    }
}

pub(super) fn is_noun(term: &str) -> bool {
    is_among(term, NOUNS)
}

/// Whether the term has no bearing on any rule that we know of, as the words of a theme have none.
pub(super) fn is_strange(term: &str) -> bool {
    !MEANINGFUL.contains(term) && Tint::named(term).is_none() && !term.contains(char::is_numeric)
}

/// Some terms that a phrase was found in.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Found {
    /// Where the last of its parts starts.
    pub(super) start: usize,
    /// How many of them it took.
    pub(super) length: usize,
    /// Those that stood for its first `#` and its second.
    pub(super) numbers: [Option<u32>; 2],
}

/// The longest of these phrases that the terms have.
pub(super) fn find(phrases: &str, terms: &[String], size: usize) -> Option<Found> {
    let is = |(wanted, term): (&str, &String)| match wanted {
        "#" => term.parse::<u16>().is_ok(),
        "{size}" => term.parse() == Ok(size),
        _ => wanted == term,
    };
    let with_run = |(found, from): (Found, usize), run: &str| {
        let length = run.split(' ').count();
        let start =
            from + terms[from..].windows(length).position(|own| run.split(' ').zip(own).all(is))?;
        let slots = run.split(' ').zip(&terms[start..]).filter(|(wanted, _)| *wanted == "#");
        let mut all = found
            .numbers
            .into_iter()
            .flatten()
            .chain(slots.filter_map(|(_, term)| term.parse().ok()));
        let numbers = [all.next(), all.next()];
        Some((Found { start, length: found.length + length, numbers }, start + length))
    };
    let with_part = |found, part: &str| Some(part.split(" .. ").try_fold((found, 0), with_run)?.0);
    let each = phrases.split('|').map(|all| all.split('+').try_fold(Found::default(), with_part));
    each.flatten().max_by_key(|found| found.length)
}

impl Known {
    pub(super) fn specimen(&self) -> Option<&Constraint> {
        match &self.meaning {
            Meaning::BuiltIn(specimen) => Some(specimen),
            Meaning::Further(rule, specimen) => {
                specimen.get_or_init(|| rule.specimen(&[1])).as_ref()
            }
            Meaning::Remark(_) => None,
        }
    }

    /// Its specimen, if that depends on the numbers of the statement.
    pub(super) fn specimen_with(&self, numbers: &[u32]) -> Option<Constraint> {
        match self.meaning {
            Meaning::Further(rule, _) if rule.holds_its_numbers() => rule.specimen(numbers),
            _ => None,
        }
    }

    /// The id of its rule, unless it is a remark.
    fn id(&self) -> Option<&str> {
        match self.meaning {
            Meaning::BuiltIn(specimen) => Some(specimen.rule().id()),
            Meaning::Further(rule, _) => Some(&rule.name),
            Meaning::Remark(_) => None,
        }
    }

    pub(super) fn is_rule(&self) -> bool {
        self.id().is_some()
    }

    pub(super) fn is_rule_of(&self, clue: &Constraint) -> bool {
        self.id() == Some(clue.rule().id())
    }

    /// Whether the clue is of its rule, or of one that setters call by the same names.
    pub(super) fn is_met_by(&self, clue: &Constraint) -> bool {
        self.is_rule_of(clue) || is_among(clue.kind(), self.mention.or_kinds)
    }

    pub(super) fn is_remark(&self, remark: Remark) -> bool {
        matches!(self.meaning, Meaning::Remark(own) if own == remark)
    }

    /// Whether the two are ways to state one rule on one kind of mark.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let kind = |mention: &Mention| (mention.sign, mention.choice);
        kind(self.mention) == kind(other.mention) && self.is_rule() && self.id() == other.id()
    }

    /// Whether the term is in one of its names, phrases or extras.
    pub(super) fn speaks(&self, term: &str) -> bool {
        self.vocabulary.contains(term)
    }

    /// Whether the term says something of its logic, and not only of its marks.
    pub(super) fn owns(&self, term: &str) -> bool {
        self.vocabulary.contains(term) && !is_noun(term) && !is_among(term, HARMLESS)
    }

    /// Whether a statement of it may have this term.
    pub(super) fn allows(&self, term: &str, size: usize) -> bool {
        let Mention { sign, maker, .. } = self.mention;
        let (names, parts) = nouns(*sign);
        let has =
            |term| self.vocabulary.contains(term) || is_among(term, names) || is_among(term, parts);
        let has_colours = *sign != Sign::Unmarked || maker.is_some() || self.speaks_of_any_mark;
        has(term)
            || is_among(term, HARMLESS)
            || self.speaks_of_any_mark && is_noun(term)
            || has_colours && Tint::named(term).is_some()
            || term.parse() == Ok(size) && has("{size}")
    }
}
