//! Makes the clues of a rule from its figures, once for each placement.

use super::figures::Figure;
use super::known::Known;
use crate::grid::{Cell, Digit, Geometry};
use crate::rules::support::squares::first_visits;
use crate::rules::{Constraint, Context, FieldKind, Mention, Parts, Placement, Sign};
use crate::shapes::Point;

/// A clue, and the places of the figures that draw it.
#[derive(Debug, Clone)]
pub(super) struct Proposal {
    pub(super) clue: Constraint,
    pub(super) figures: Vec<usize>,
}

/// The clues of a rule on the `chosen` figures. One that cannot be such a clue gives none.
pub(super) fn propose(
    known: &Known,
    numbers: &[u32],
    chosen: &[usize],
    figures: &[Figure],
    geometry: &Geometry,
) -> Vec<Proposal> {
    let own = known.specimen_with(numbers);
    let Some(specimen) = own.as_ref().or(known.specimen()) else { return Vec::new() };
    let number = numbers.first().copied().filter(|_| own.is_none());
    let (mention, placement) = (known.mention, specimen.placement());
    let with = |places: &[usize], clues: Vec<Constraint>| {
        let figures = places.to_vec();
        clues.into_iter().map(move |clue| Proposal { clue, figures: figures.clone() })
    };
    let mut proposals: Vec<Proposal> = if let Some(make) = mention.maker {
        let clues_of = |group: &Vec<usize>| {
            let marks: Vec<Vec<Cell>> =
                group.iter().map(|&place| figures[place].cells.clone()).collect();
            let touched = |clue: Constraint| {
                let cells = clue.parts().cells;
                let is_touched =
                    |&place: &usize| figures[place].cells.iter().any(|cell| cells.contains(cell));
                Proposal { figures: group.iter().copied().filter(is_touched).collect(), clue }
            };
            make(&marks, geometry).into_iter().map(touched).collect::<Vec<_>>()
        };
        let groups = if mention.sign == Sign::Line {
            networks(chosen, figures, branches)
        } else {
            vec![chosen.to_vec()]
        };
        groups.iter().flat_map(clues_of).collect()
    } else if mention.sign == Sign::Unmarked {
        with(&[], vec![specimen.another(Parts { choice: mention.choice, number, ..Parts::NONE })])
            .collect()
    } else {
        let is_set = matches!(placement, Placement::Area { .. })
            || specimen.definition().foreign.is_unordered;
        let groups = match mention.sign {
            Sign::Circle | Sign::Square if is_set && !chosen.is_empty() => vec![chosen.to_vec()],
            Sign::Line if is_set => networks(chosen, figures, branches_or_crosses),
            _ => chosen.iter().map(|&place| vec![place]).collect(),
        };
        let clues_of = |group: &Vec<usize>| {
            let all: Vec<Cell> =
                group.iter().flat_map(|&place| figures[place].cells.clone()).collect();
            let cells = if is_set { first_visits(&all) } else { all };
            let clue = clue(specimen, mention, number, &figures[group[0]], &cells, geometry.size());
            with(
                group,
                clue.and_then(|clue| clue.rule().imported(geometry).ok()).unwrap_or_default(),
            )
        };
        groups.iter().flat_map(clues_of).collect()
    };
    let context = Context::new(geometry, &[]);
    proposals.retain(|proposal| proposal.clue.validate(context).is_ok());
    proposals
}

/// The lines in sets that `meet`.
fn networks(
    chosen: &[usize],
    figures: &[Figure],
    meet: fn(&Figure, &Figure) -> bool,
) -> Vec<Vec<usize>> {
    let mut networks: Vec<Vec<usize>> = Vec::new();
    for &place in chosen {
        let line = &figures[place];
        let is_met =
            |&other: &usize| figures[other].paint == line.paint && meet(line, &figures[other]);
        let met = networks.extract_if(.., |network| network.iter().any(is_met));
        let network = met.flatten().chain([place]).collect();
        networks.push(network);
    }
    networks
}

fn branches(one: &Figure, other: &Figure) -> bool {
    one.tips().any(|tip| other.passes(tip)) || other.tips().any(|tip| one.passes(tip))
}

/// Lines that cross in the middle of a square look like one, unless they are too long to be.
fn branches_or_crosses(one: &Figure, other: &Figure) -> bool {
    let is_on_both =
        |&cell: &Cell| [one, other].iter().all(|line| line.passes(Point::centre_of(cell)));
    branches(one, other)
        || one.cells.len() + other.cells.len() <= 10 && one.cells.iter().any(is_on_both)
}

/// `number` is the statement's. What is written on the figure must agree with it.
fn clue(
    specimen: &Constraint,
    mention: &Mention,
    number: Option<u32>,
    figure: &Figure,
    cells: &[Cell],
    size: usize,
) -> Option<Constraint> {
    let field = |kind| specimen.definition().fields.iter().find(|field| field.kind == kind);

    let written =
        figure.label.parse::<u32>().ok().filter(|_| figure.label.starts_with(char::is_numeric));
    let mut digits = Vec::new();
    let number = match (field(FieldKind::Number), field(FieldKind::Digits)) {
        (_, Some(_)) => {
            let marks = figure.label.chars().filter(|mark| !mark.is_whitespace() && *mark != ',');
            digits = marks.map(Digit::from_char).collect::<Option<_>>()?;
            None
        }
        // A cage's label may be another rule's to read.
        (field, _) if figure.sign == Sign::Cage => {
            let number = number.or(written).filter(|_| field.is_some());
            if number.is_none() && field.is_some_and(|field| field.required) {
                return None;
            }
            number
        }
        (None, _) if figure.label.is_empty() => None,
        (Some(field), _) if figure.label.is_empty() => {
            if number.is_none() && field.required {
                return None;
            }
            number
        }
        (Some(_), _) => Some(written.filter(|&own| number.is_none_or(|number| number == own))?),
        (None, _) => return None,
    };
    let (from, index) = figure.side.unwrap_or((Parts::NONE.from, 0));
    let choice = figure.choice.or(mention.choice);
    let parts =
        Parts { cells, circle: &figure.circle, from, index, number, digits: &digits, choice };
    let number = specimen.another(parts).rule().unusual_number(size);
    Some(specimen.another(Parts { number, ..parts }))
}
