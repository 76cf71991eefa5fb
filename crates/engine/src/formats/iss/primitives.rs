//! A clue for which ISS has no item, written as the general items of its primitives.

use super::item::{cell_name, with_cells};
use super::{nfa, tables};
use crate::grid::{Cell, Digit};
use crate::primitives::Primitive;

/// `label` is the name that ISS shows for a table. `None` means that some primitive has no item.
pub(super) fn items(primitives: &[Primitive], label: &str, size: usize) -> Option<Vec<String>> {
    let share_an_item = |one: &Primitive, other: &Primitive| match (one, other) {
        (Primitive::Pair { relation: one, .. }, Primitive::Pair { relation: other, .. }) => {
            one == other
        }
        (Primitive::Restrict { .. }, Primitive::Restrict { .. }) => true,
        _ => false,
    };
    primitives.chunk_by(share_an_item).map(|alike| item(alike, label, size)).collect()
}

fn item(alike: &[Primitive], label: &str, size: usize) -> Option<String> {
    let head = match &alike[0] {
        Primitive::Restrict { .. } => return alike.iter().map(given).collect(),
        Primitive::Pair { relation, .. } => {
            let lines: Vec<Vec<Cell>> = alike.iter().map(Primitive::cells).collect();
            return Some(table("Pair", &tables::key(relation, size), label, &lines));
        }
        Primitive::Distinct { .. } => "AllDifferent".into(),
        Primitive::Cage { total: total @ 1.., .. } => format!("Cage~{total}"),
        Primitive::Sum { terms, total } if terms.iter().all(|term| term.1 == 1) => {
            format!("Sum~{total}")
        }
        Primitive::Sum { terms, total } if terms.iter().all(|term| term.1.abs() <= 100) => {
            let weights: Vec<String> = terms.iter().map(|term| term.1.to_string()).collect();
            format!("Sum~{total}_=_{}", weights.join("_"))
        }
        Primitive::Consecutive { .. } => "Renban".into(),
        Primitive::Contains { digits, .. } => {
            let digits: Vec<String> = digits.iter().map(Digit::to_string).collect();
            format!("ContainAtLeast~{}", digits.join("_"))
        }
        Primitive::Automaton { automaton, .. } => {
            format!("NFA~{}~_{label}", nfa::write(automaton, size)?)
        }
        _ => return None,
    };
    Some(with_cells(&head, &alike[0].cells()))
}

fn given(primitive: &Primitive) -> Option<String> {
    let &Primitive::Restrict { cell, digits } = primitive else { return None };
    let digits: String = digits.iter().map(|digit| format!("_{digit}")).collect();
    (!digits.is_empty()).then(|| format!("~{}{digits}", cell_name(cell)))
}

/// An item that puts one table on several lines.
pub(super) fn table(name: &str, key: &str, label: &str, lines: &[Vec<Cell>]) -> String {
    let lines: Vec<String> = lines.iter().map(|cells| with_cells("", cells)).collect();
    format!("{name}~{key}~_{label}{}", lines.join("~"))
}
