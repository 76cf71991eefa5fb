//! Decides which figures each statement speaks of: by their shape, and then by their colour.

use super::colours::{Paint, Tint};
use super::figures::Figure;
use super::known::Remark;
use super::sentences::Sentence;
use super::statements::{Statement, Text};
use super::twists::speaks_of;
use crate::rules::{Placement, Sign};
use std::collections::BTreeSet;

/// More colours of one kind of mark than this are a picture's.
const MOST_PAINTS: usize = 24;

/// For each statement, the places of its figures. `figures` are in the order of their signs.
pub(super) fn bind(text: &Text, figures: &[Figure]) -> Vec<Vec<usize>> {
    let mut bound = vec![Vec::new(); text.statements.len()];
    let (mut taken, mut bulbs) = (BTreeSet::new(), BTreeSet::new());
    let signs: BTreeSet<Sign> = text.statements.iter().map(Statement::sign).collect();
    for sign in signs {
        let all = || (0..figures.len()).filter(|&place| figures[place].sign == sign);
        let outside = |taken: &BTreeSet<usize>| -> Vec<usize> {
            let is_free =
                |&place: &usize| !figures[place].body.iter().any(|each| taken.contains(each));
            all().filter(is_free).collect()
        };
        let (free, but_bulbs) = (outside(&taken), outside(&bulbs));
        for (statement, bound) in text.statements.iter().zip(&mut bound) {
            let Some(specimen) = statement.known.specimen().filter(|_| statement.sign() == sign)
            else {
                continue;
            };
            if let Some(host) = statement.host {
                let suits = |paint| statement.tints.is_empty() || statement.suits(paint);
                bound.extend(
                    (0..figures.len())
                        .filter(|&at| figures[at].sign == host && suits(figures[at].paint)),
                );
                continue;
            }
            // A circle that is counted may belong to an arrow too, and a line may follow two rules.
            let counts_all =
                sign == Sign::Circle && matches!(specimen.placement(), Placement::Area { .. });
            let free = free.iter().copied().filter(|&place| !figures[place].is_part).collect();
            *bound =
                chosen(statement, text, figures, if counts_all { but_bulbs.clone() } else { free });
            if bound.is_empty()
                && sign == Sign::Line
                && (!statement.tints.is_empty() || statement.says("all"))
            {
                *bound = chosen(statement, text, figures, all().collect());
            }
        }
        taken.extend(bound.iter().flatten().flat_map(|&place| figures[place].elements()));
        if sign == Sign::Bulb {
            let stems = bound.iter().flatten().filter(|&&place| figures[place].sign == sign);
            bulbs.extend(stems.flat_map(|&place| figures[place].elements()));
        }
    }
    bound
}

/// The colours that a statement names, or else those that are usual for its rule.
fn tints_of(statement: &Statement) -> Vec<Tint> {
    match statement.tints.is_empty() {
        true => Tint::named(statement.known.mention.colour).into_iter().collect(),
        false => statement.tints.clone(),
    }
}

/// Those of the `candidates` that are of the statement's colours.
fn chosen(
    statement: &Statement,
    text: &Text,
    figures: &[Figure],
    mut candidates: Vec<usize>,
) -> Vec<usize> {
    let sign = statement.sign();
    let paints: BTreeSet<Paint> = candidates.iter().map(|&place| figures[place].paint).collect();
    let is_rival = |other: &&Statement| {
        other.sign() == sign
            && other.host.is_none()
            && !(other.known.is_like(statement.known) && other.numbers == statement.numbers)
    };
    let rivals = || text.statements.iter().filter(is_rival);
    let shares = |rival: &Statement| {
        sign == Sign::Cage
            && rival.known.mention.names.is_empty() | statement.known.mention.names.is_empty()
            || rival.sentence == statement.sentence && sign != Sign::Dot
            || text.states(|known| known.is_remark(Remark::AllRules))
    };
    let is_contested = rivals().any(|rival| rival.tints.is_empty() && !shares(rival));
    let is_general =
        statement.says("all") || !statement.is_named && statement.known.mention.colour.is_empty();

    let unread = || text.unread().filter(|sentence| speaks_of(sentence, sign));
    let is_decoration = |other: &&Statement| other.known.is_remark(Remark::Decoration);
    let others = rivals().chain(text.statements.iter().filter(is_decoration));
    let mut spoken: Vec<Tint> = others
        .flat_map(|other| other.tints.clone())
        .chain(unread().flat_map(Sentence::tints))
        .collect();
    let has_own_colour =
        !statement.tints.is_empty() || is_contested && !is_general || sign == Sign::Dot;
    let own = if has_own_colour { tints_of(statement) } else { Vec::new() };
    if is_contested && statement.tints.is_empty() || sign == Sign::Dot {
        spoken.extend(rivals().flat_map(tints_of));
    }
    if !statement.tints.is_empty() {
        spoken
            .extend(text.statements.iter().filter(|other| other.sign() == sign).flat_map(tints_of));
    }
    spoken.extend(&own);
    if paints.len() > MOST_PAINTS {
        return Vec::new();
    }
    let names = named(&paints, &spoken);
    let name_of = |place: &usize| {
        names.iter().find(|(paint, _)| *paint == figures[*place].paint).map(|named| named.1)
    };
    let is_unnamed = |place: &usize| name_of(place).is_none();
    let is_own = |place: &usize| name_of(place).is_some_and(|name| own.contains(&name));
    // A setter may have misnamed the one colour that is left.
    let is_misnamed = || {
        let mut left =
            candidates.iter().filter(|place| is_unnamed(place)).map(|&place| figures[place].paint);
        let is_near = |paint| statement.tints.iter().any(|tint| tint.is_near(paint));
        !matches!(sign, Sign::Dot | Sign::Circle | Sign::Square | Sign::Shading)
            && !candidates.iter().any(is_own)
            && unread().next().is_none()
            && rivals().all(|rival| names.iter().any(|(_, name)| rival.tints.contains(name)))
            && left
                .next()
                .is_some_and(|first| is_near(first) && left.all(|paint| paint.is_like(first)))
    };
    let may_take_all = is_general || sign < Sign::Dot && rivals().next().is_none();
    if !own.is_empty() && !is_misnamed() {
        candidates.retain(is_own);
    } else if !own.is_empty()
        || !statement.says("all") && (candidates.iter().any(is_unnamed) || !may_take_all)
    {
        candidates.retain(is_unnamed);
    }
    candidates
}

/// The name that the text has for each paint. Every name gets a paint if it can.
fn named(paints: &BTreeSet<Paint>, spoken: &[Tint]) -> Vec<(Paint, Tint)> {
    let pairs = |&paint: &Paint| {
        spoken.iter().filter_map(move |&tint| Some((tint.distance(paint)?, paint, tint)))
    };
    let mut pairs: Vec<(f64, Paint, Tint)> = paints.iter().flat_map(pairs).collect();
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut names: Vec<(Paint, Tint)> = Vec::new();
    for is_name_shared in [false, true] {
        for &(_, paint, tint) in &pairs {
            let clashes = |&(own, name): &(Paint, Tint)| {
                own == paint || !is_name_shared && (name == tint || own.is_like(paint))
            };
            if !names.iter().any(clashes) {
                names.push((paint, tint));
            }
        }
    }
    names
}
