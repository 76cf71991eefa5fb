//! Reads a rules text as statements of known rules, and finds which sentences are something else.
//!
//! A run of clauses states a rule if it has one of that rule's phrases, names its mark, and has no
//! other term that could bear on a rule.

use super::colours::{Paint, Tint};
use super::fitting::{candidates, fit};
use super::known::{KNOWN, Known, is_noun, is_strange};
use super::lexicon::{HARMLESS, LOCAL_TWISTS};
use super::sentences::{self, Clause, LONGEST_TEXT, Role, Sentence};
use super::terms::is_among;
use crate::rules::Sign;

use std::cell::Cell;
use std::collections::BTreeSet;

/// No setter writes a third as much. What follows is not read.
const MOST_SENTENCES: usize = 150;
const MOST_CLAUSES: usize = 20;
const MOST_TERMS: usize = 80;
pub(super) const MOST_TRIES: usize = 4000;

/// What a sentence about fog may say, besides words that bear on no rule.
const OF_FOG: &str = "fog guess grey middle liar type 3 not or other surround adjacent 3x3 \
    region part most only once hidden block see orthogonal diagonal touch more appear 8 9 deduce \
    find until pass first";

#[derive(Clone)]
pub(super) struct Statement {
    pub(super) known: &'static Known,
    /// The place of its sentence.
    pub(super) sentence: usize,
    pub(super) tints: Vec<Tint>,
    /// The rule's number, or those that it lists.
    pub(super) numbers: Vec<u32>,
    /// Whether it gives the rule's logic, and not only its name.
    pub(super) is_described: bool,
    pub(super) is_named: bool,
    /// The kind of mark that it speaks of, if that is another rule's: a whisper along an arrow.
    pub(super) host: Option<Sign>,
    /// Its own terms, and the nouns that it takes from what went before.
    pub(super) terms: Vec<String>,
}

impl Statement {
    pub(super) fn sign(&self) -> Sign {
        self.known.mention.sign
    }

    pub(super) fn suits(&self, paint: Paint) -> bool {
        self.tints.iter().any(|tint| tint.distance(paint).is_some())
    }

    pub(super) fn says(&self, term: &str) -> bool {
        self.terms.iter().any(|own| own == term)
    }
}

pub(super) struct Text {
    pub(super) sentences: Vec<Sentence>,
    /// For each sentence, whether all that it says is among the statements.
    pub(super) is_understood: Vec<bool>,
    pub(super) statements: Vec<Statement>,
}

/// What a text is read against.
pub(super) struct Setting<'a> {
    pub(super) size: usize,
    pub(super) has_fog: bool,
    /// How many more runs of clauses may be held against the rules.
    pub(super) tries_left: Cell<usize>,
    /// What we would write of the clues that its file states, which needs no reading.
    pub(super) own_words: &'a BTreeSet<String>,
    /// Whether such a mark is drawn, in one of these colours if there are any.
    pub(super) is_drawn: &'a dyn Fn(Sign, &[Tint]) -> bool,
}

/// What the clauses before have said, that the next may lean on.
#[derive(Clone, Default)]
pub(super) struct Context {
    pub(super) heading: Vec<String>,
    /// The last nouns, and their colours.
    pub(super) subject: Vec<String>,
    /// The terms of clauses that have not yet stated anything.
    pending: Vec<String>,
    pub(super) last: Option<&'static Known>,
    /// Whether the sentence has stated anything yet.
    pub(super) has_stated: bool,
    pub(super) leeway: Leeway,
}

/// How much of a sentence may be passed over. With any but the first two, it is listed as unread.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Leeway {
    #[default]
    None,
    /// What follows "that is".
    Restatements,
    Brackets,
    MildTerms,
    /// Any clause after a statement.
    Clauses,
    /// All but the terms of logic.
    Gist,
}

impl Leeway {
    const ALL: [Self; 6] = [
        Self::None,
        Self::Restatements,
        Self::Brackets,
        Self::MildTerms,
        Self::Clauses,
        Self::Gist,
    ];

    fn keeps(self, role: Role) -> bool {
        match role {
            Role::Main => true,
            Role::Bracketed => self != Self::Brackets,
            Role::Restating => self == Self::None,
        }
    }
}

enum Piece {
    Statements(Vec<Statement>),
    /// It states nothing, but has only the terms of these rules. If it has no logic, there are
    /// none.
    Gloss(Vec<&'static Known>),
}

impl Text {
    pub(super) fn read(text: &str, setting: &Setting) -> Self {
        let is_too_long = text.len() > LONGEST_TEXT;
        let mut sentences = sentences::split(text, setting.size);
        let mut text = Self { sentences: vec![], is_understood: vec![], statements: vec![] };
        let (mut context, mut glosses) = (Context::default(), Vec::new());
        let mut themes = BTreeSet::new();
        for (place, mut sentence) in sentences.by_ref().take(MOST_SENTENCES).enumerate() {
            drop_themes(&mut sentence, &mut themes);
            let follows_title = text.sentences.last().is_some_and(is_title);
            context.begin(&sentence, follows_title);
            let (pieces, is_whole) = read_sentence(&sentence, &mut context, setting);
            for piece in pieces {
                match piece {
                    Piece::Gloss(rules) => glosses.push((place, rules)),
                    Piece::Statements(some) => {
                        let placed = |each| Statement { sentence: place, ..each };
                        text.statements.extend(some.into_iter().map(placed));
                    }
                }
            }
            text.is_understood.push(is_whole);
            text.sentences.push(sentence);
        }
        for (place, rules) in glosses {
            let is_stated = |rule: &&Known| text.states(|known| std::ptr::eq(known, *rule));
            text.is_understood[place] &= rules.is_empty() || rules.iter().any(is_stated);
        }
        if sentences.next().is_some() || is_too_long || setting.tries_left.get() == 0 {
            let unread =
                Sentence { text: "(the rest, which is too long)".into(), ..Sentence::default() };
            text.sentences.push(unread);
            text.is_understood.push(false);
            text.statements.clear();
        }
        text.join_restatements();
        text
    }

    pub(super) fn states(&self, is_it: impl Fn(&Known) -> bool) -> bool {
        self.statements.iter().any(|statement| is_it(statement.known))
    }

    pub(super) fn unread(&self) -> impl Iterator<Item = &Sentence> + Clone {
        self.sentences.iter().zip(&self.is_understood).filter(|(_, is)| !**is).map(|(each, _)| each)
    }

    /// "Pink lines are renbans" and "A renban holds a run" each lend the other what it lacks.
    fn join_restatements(&mut self) {
        let all = self.statements.clone();
        for statement in &mut self.statements {
            let fellows = all.iter().filter(|other| std::ptr::eq(other.known, statement.known));
            if !statement.is_described {
                let shares_colour = |other: &&Statement| {
                    other.tints == statement.tints
                        || other.tints.is_empty()
                        || statement.tints.is_empty()
                };
                let described =
                    fellows.clone().filter(shares_colour).find(|each| each.is_described);
                if let Some(described) = described {
                    statement.numbers.clone_from(&described.numbers);
                }
            }
            if statement.tints.is_empty() && !statement.says("all") && statement.is_named {
                let agrees =
                    |other: &&Statement| !other.is_described || other.numbers == statement.numbers;
                statement.tints =
                    fellows.filter(agrees).flat_map(|each| each.tints.clone()).collect();
            }
        }
    }
}

/// Takes out the words that only name a mark, as in "green tinsel", here and wherever they recur.
fn drop_themes(sentence: &mut Sentence, themes: &mut BTreeSet<String>) {
    // "Green means far" would be left with nothing to say.
    if sentence.text.ends_with('.')
        && sentence.terms().all(|term| is_strange(term) || Tint::named(term).is_some())
    {
        return;
    }
    for terms in sentence.clauses.iter_mut().map(|clause| &mut clause.terms) {
        for run in terms.split_inclusive(|term| Tint::named(term).is_some()).skip(1) {
            themes.extend(run.iter().take_while(|term| is_strange(term)).take(2).cloned());
        }
        terms.retain(|term| !themes.contains(term));
    }
}

/// Whether it only announces what the next line is about.
fn is_title(sentence: &Sentence) -> bool {
    sentence.clauses.is_empty() && !sentence.heading.is_empty()
        || sentence.opens_paragraph
            && sentence.word_count <= 4
            && !sentence.text.ends_with('.')
            && !sentence.terms().any(|term| term == "apply")
}

impl Context {
    fn begin(&mut self, sentence: &Sentence, follows_title: bool) {
        if !sentence.heading.is_empty() {
            *self = Self { heading: sentence.heading.clone(), ..Self::default() };
            self.turn_to(&sentence.heading);
        } else if follows_title {
            self.heading.append(&mut self.pending);
        } else if sentence.opens_paragraph {
            *self = Self::default();
        }
    }

    fn turn_to(&mut self, terms: &[String]) {
        if names_a_mark(terms) {
            let is_subject = |term: &&String| {
                is_noun(term) || Tint::named(term).is_some() || is_among(term, "light dark square")
            };
            self.subject = terms.iter().filter(is_subject).cloned().collect();
        }
    }
}

pub(super) fn names_a_mark(terms: &[String]) -> bool {
    terms.iter().any(|term| is_noun(term) || Tint::named(term).is_some())
}

/// Its pieces, and whether they are all that it says.
fn read_sentence(
    sentence: &Sentence,
    context: &mut Context,
    setting: &Setting,
) -> (Vec<Piece>, bool) {
    if is_idle(sentence, setting) || setting.own_words.contains(&sentence.text) {
        return (Vec::new(), true);
    }
    let is_short = sentence.clauses.len() <= MOST_CLAUSES && sentence.terms().count() <= MOST_TERMS;
    if is_short && setting.tries_left.get() > 0 {
        for leeway in Leeway::ALL {
            (context.leeway, context.has_stated) = (leeway, false);
            let kept = sentence.clauses.iter().filter(|clause| leeway.keeps(clause.role));
            let clauses: Vec<&Clause> = kept.collect();
            let mut is_dead_end = vec![false; clauses.len() + 1];
            if let Some((pieces, after)) =
                read_clauses(&clauses, context, setting, &mut is_dead_end)
            {
                *context = after;
                let is_plain = |piece: &Piece| match piece {
                    Piece::Statements(some) => {
                        some.iter().all(|each| !each.terms.iter().any(|term| is_strange(term)))
                    }
                    Piece::Gloss(_) => true,
                };
                // "All thermometers are given" has no term of logic, but is a rule.
                let says = |wanted| sentence.terms().any(|term| term == wanted);
                let is_negative = says("all")
                    && says("given")
                    && pieces.iter().all(|piece| matches!(piece, Piece::Gloss(_)));
                let is_whole =
                    leeway <= Leeway::Restatements && pieces.iter().all(is_plain) && !is_negative;
                return (pieces, is_whole);
            }
        }
    }
    *context = Context::default();
    (Vec::new(), false)
}

/// Whether it is a greeting, a story, an example, or an account of the puzzle's fog.
fn is_idle(sentence: &Sentence, setting: &Setting) -> bool {
    let says_only = |more: &str| {
        let mut terms = sentence.clauses.iter().flat_map(|clause| &clause.terms);
        terms.all(|term| is_strange(term) || is_among(term, HARMLESS) || is_among(term, more))
    };
    let says = |list: &str| sentence.terms().any(|term| is_among(term, list));
    let is_chatter = !sentence.has_digits && !says("square") && says_only("not or more find guess");
    sentence.is_english
        && (is_chatter || setting.has_fog && says("fog guess reveal") && says_only(OF_FOG))
}

/// The longest runs of clauses that each make a piece, and the context after them.
fn read_clauses(
    clauses: &[&Clause],
    context: &Context,
    setting: &Setting,
    is_dead_end: &mut [bool],
) -> Option<(Vec<Piece>, Context)> {
    if clauses.is_empty() {
        return Some((Vec::new(), context.clone()));
    }
    for wants_statement in [true, false] {
        for length in (1..=clauses.len()).rev() {
            let (run, rest) = clauses.split_at(length);
            if is_dead_end[rest.len()] || length > 1 && !(wants_statement && may_be_one(run)) {
                continue;
            }
            let terms: Vec<String> = run.iter().flat_map(|clause| clause.terms.clone()).collect();
            let mut after = context.clone();
            let piece = match wants_statement {
                true => state(&terms, &mut after, setting),
                false => gloss(&terms, &mut after, setting.size),
            };
            let Some(piece) = piece else { continue };
            after.turn_to(&terms);
            if let Some((mut pieces, after)) = read_clauses(rest, &after, setting, is_dead_end) {
                pieces.insert(0, piece);
                return Some((pieces, after));
            }
        }
    }

    if context.leeway >= Leeway::Clauses && context.has_stated && !may_narrow(&clauses[0].terms) {
        let after = Context { leeway: context.leeway, has_stated: true, ..Context::default() };
        if let Some(read) = read_clauses(&clauses[1..], &after, setting, is_dead_end) {
            return Some(read);
        }
    }
    is_dead_end[clauses.len()] = true;
    None
}

/// Whether these clauses may be one statement. A denial in brackets turns no rule round, and once
/// something is said of a mark of one colour, another colour starts another rule.
fn may_be_one(run: &[&Clause]) -> bool {
    let is_aside = |clause: &&Clause| clause.role != Role::Main && clause.terms == ["not"];
    let is_said = |clause: &&Clause| {
        let is_logic = |term: &String| !is_bare(term) && !is_among(term, "adjacent between pair");
        clause.terms.iter().any(|term| is_noun(term)) && clause.terms.iter().any(is_logic)
    };
    let coloured = run
        .iter()
        .filter(|clause| clause.role == Role::Main && !Tint::among(&clause.terms).is_empty());
    let mut from_first =
        coloured.skip_while(|clause| !is_said(clause)).map(|clause| Tint::among(&clause.terms));
    let first = from_first.next();
    !run.iter().any(is_aside) && from_first.all(|tints| Some(tints) == first)
}

/// Whether the term only names a mark, or may be in any statement.
fn is_bare(term: &str) -> bool {
    is_noun(term) || Tint::named(term).is_some() || is_among(term, HARMLESS)
}

/// Whether a clause may take back part of the one before it.
fn may_narrow(terms: &[String]) -> bool {
    terms
        .iter()
        .any(|term| is_among(term, "or orless ormore either only") || is_among(term, LOCAL_TWISTS))
}

fn gloss(terms: &[String], context: &mut Context, size: usize) -> Option<Piece> {
    let has_subject = names_a_mark(terms) || !context.subject.is_empty() || context.last.is_some();
    if terms.iter().any(|term| term == "behave" || term == "distinct" && !has_subject) {
        return None;
    }
    let logic = || terms.iter().filter(|term| !is_bare(term));
    let covers = |known: &&Known| terms.iter().all(|term| known.allows(term, size));
    if context.has_stated && may_narrow(terms) && !context.last.iter().any(covers) {
        return None;
    }
    let rules: Vec<&Known> = KNOWN.iter().filter(covers).collect();
    context.pending.extend_from_slice(terms);
    context.pending.truncate(MOST_TERMS);
    match logic().next() {
        None => Some(Piece::Gloss(Vec::new())),
        Some(_) => (!rules.is_empty()).then_some(Piece::Gloss(rules)),
    }
}

/// The rules that these terms state best, with the pending ones if they can.
fn state(terms: &[String], context: &mut Context, setting: &Setting) -> Option<Piece> {
    let best = |terms: &[String]| {
        setting.tries_left.set(setting.tries_left.get().checked_sub(1)?);
        let rules = candidates(terms, &context.heading).into_iter();
        let mut fits: Vec<_> =
            rules.filter_map(|each| fit(each, terms, context, setting)).collect();
        let rank = fits.iter().map(|(rank, _)| *rank).max()?;
        // A name may stand for several rules, and so may a sentence of X and V, or that all are
        // given.
        fits.retain(|(own, each)| *own == rank || !each.known.mention.completes.is_empty());
        let is_shared = |each: &Statement| {
            !each.is_described
                || !each.known.mention.completes.is_empty()
                || matches!(each.sign(), Sign::Letter(_))
        };
        let count = if fits.iter().all(|(_, each)| is_shared(each)) { fits.len() } else { 1 };
        fits.sort_by_key(|(own, _)| *own != rank);
        Some(fits.into_iter().take(count).map(|(_, each)| each).collect::<Vec<_>>())
    };
    let joined = Some([&context.pending[..], terms].concat()).filter(|all| all.len() > terms.len());
    let statements = joined.and_then(|all| best(&all).filter(|some| some[0].is_described));
    // "No repeat in a cage or on a diagonal" is two bans.
    let both = || {
        let or = terms
            .iter()
            .position(|term| term == "or")
            .filter(|&at| at > 0 && at + 1 < terms.len())?;
        let next = (or + 1..terms.len()).find(|&at| !is_among(&terms[at], HARMLESS))?;
        let halves = [
            [&terms[..or], &terms[next + 1..]].concat(),
            [&terms[..or - 1], &terms[or + 1..]].concat(),
        ];
        let is_ban = terms.iter().any(|term| is_among(term, "distinct not"));
        is_ban.then(|| Some([best(&halves[0])?, best(&halves[1])?].concat()))?
    };
    let statements = statements.or_else(|| best(terms)).or_else(both)?;
    context.has_stated |= statements[0].known.is_rule();
    context.pending.clear();
    context.last = Some(statements[0].known).filter(|each| each.is_rule()).or(context.last);
    Some(Piece::Statements(statements))
}
