//! The rules that can be dealt: those whose definitions say how.

use super::DealError;
use crate::grid::{Geometry, Grid};
use crate::rules::support::squares;
use crate::rules::{Constraint, Context, Dealing, FieldKind, Parts, Placement, SPECIMENS};

/// The name of no rules at all.
pub(super) const CLASSIC: &str = "classic";
pub(super) const CAGE: &str = "cage";

/// What players call a puzzle, and the types that it stands for.
const NICKNAMES: [(&str, &[&str]); 4] = [
    (CLASSIC, &[]),
    ("killer", &[CAGE]),
    ("kropki", &["white-dot", "black-dot"]),
    ("xv", &["x", "v"]),
];

/// A rule that can be dealt.
#[derive(Debug, Clone)]
pub(super) struct Variant {
    /// Any clue of the rule, from which others are made.
    pub(super) specimen: Constraint,
    pub(super) dealing: Dealing,
}

impl Variant {
    fn of(specimen: &Constraint) -> Option<Self> {
        Some(Self { dealing: specimen.definition().dealing?, specimen: specimen.clone() })
    }

    /// Every built-in rule that can be dealt.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        SPECIMENS.iter().filter_map(Self::of)
    }

    /// The variants that a name stands for: a constraint's `type`, or what players call a puzzle.
    pub(super) fn named(name: &str) -> Result<Vec<Self>, DealError> {
        let plain = name.trim().to_ascii_lowercase();
        let nickname = NICKNAMES.iter().find(|(nickname, _)| *nickname == plain);
        let is_meant = |kind| nickname.map_or(kind == plain, |(_, kinds)| kinds.contains(&kind));
        let variants: Vec<Self> =
            Self::all().filter(|each| is_meant(each.specimen.kind())).collect();
        if variants.is_empty() && nickname.is_none() {
            let known = Self::all().map(|each| each.specimen.kind()).chain([CLASSIC]);
            return Err(DealError::not_one_of(name, "a rule that can be dealt", known));
        }
        Ok(variants)
    }

    /// Its name in a request.
    pub(super) fn id(&self) -> &str {
        self.specimen.rule().id()
    }

    pub(super) fn placement(&self) -> Placement {
        self.specimen.placement()
    }

    /// Clues are placed in this order: those that need most room first, and rare marks before
    /// common ones.
    pub(super) fn turn(&self) -> (usize, usize, Option<usize>) {
        let (room, commonness) = match self.placement() {
            Placement::Line(_) | Placement::CircledLine => (0, 0),
            Placement::Area { .. } => (1, 0),
            Placement::Corner => (2, 0),
            Placement::Edge | Placement::Pair => (3, self.dealing.clues.1),
            Placement::Square => (4, 0),
            Placement::Diagonal | Placement::Side => (5, 0),
            Placement::Switch => (6, 0),
        };
        (room, commonness, SPECIMENS.iter().position(|rule| rule.kind() == self.specimen.kind()))
    }

    /// A clue in this place that the solution satisfies, with any number or choice that it needs.
    pub(super) fn clue(
        &self,
        place: Parts,
        geometry: &Geometry,
        solution: &Grid,
    ) -> Option<Constraint> {
        let context = Context { geometry, constraints: &[] };
        let satisfied = |parts| {
            Some(self.specimen.another(parts)).filter(|clue| {
                clue.rule().validate(context).is_ok() && clue.rule().is_satisfied(context, solution)
            })
        };
        if let Some(measure) = self.dealing.measure {
            let digits = squares::values(solution, &self.placement().cells(place, geometry));
            return satisfied(place.numbered(Some(measure(&digits, geometry.size() as u32)?)));
        }
        let mut fields = self.specimen.definition().fields.iter();
        match fields.find(|field| field.required && field.kind != FieldKind::Digits) {
            None => satisfied(place),
            Some(field) if field.kind == FieldKind::Number => {
                (0..=geometry.house_total()).find_map(|each| satisfied(place.numbered(Some(each))))
            }
            Some(field) => (0..field.options.len())
                .find_map(|option| satisfied(Parts { choice: Some(option), ..place })),
        }
    }
}
