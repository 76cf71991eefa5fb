//! Finds rules by the names that other programs give them.

use crate::rules::{Constraint, FieldKind, Foreign, Parts, Placement, SPECIMENS};

/// One name of a rule in another program.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub(super) name: &'static str,
    pub(super) specimen: &'static Constraint,
    /// The option that the name stands for, if the rule needs a choice.
    choice: Option<usize>,
}

impl Named {
    /// Every name in one of the lists of [`Foreign`].
    pub(super) fn all(list: fn(&Foreign) -> &'static [&'static str]) -> impl Iterator<Item = Self> {
        SPECIMENS.iter().flat_map(move |specimen| {
            list(&specimen.definition().foreign).iter().enumerate().map(move |(place, name)| Self {
                name,
                specimen,
                choice: needs_a_choice(specimen).then_some(place),
            })
        })
    }

    pub(super) fn placement(self) -> Placement {
        self.specimen.placement()
    }

    pub(super) fn foreign(self) -> &'static Foreign {
        &self.specimen.definition().foreign
    }

    pub(super) fn has_number(self) -> bool {
        self.specimen.definition().fields.iter().any(|field| field.kind == FieldKind::Number)
    }

    pub(super) fn clue(self, parts: Parts) -> Constraint {
        self.specimen.another(Parts { choice: self.choice, ..parts })
    }
}

/// The one of its rule's names under which a clue is written.
pub(super) fn name_of(clue: &Constraint, names: &[&'static str]) -> Option<&'static str> {
    names.get(clue.parts().choice.filter(|_| needs_a_choice(clue)).unwrap_or(0)).copied()
}

/// Whether its number is a 0 that other programs would take for no number.
pub(super) fn looks_blank(clue: &Constraint) -> bool {
    let is_label =
        matches!(clue.placement(), Placement::Area { .. } | Placement::Diagonal | Placement::Side);
    is_label && clue.parts().number == Some(0) && !clue.definition().foreign.takes_zero
}

fn needs_a_choice(rule: &Constraint) -> bool {
    rule.definition().fields.iter().any(|field| field.required && field.kind == FieldKind::Choice)
}
