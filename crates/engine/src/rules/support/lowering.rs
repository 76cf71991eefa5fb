//! Primitives that several rules lower to.

use crate::arrange::Arrange;
use crate::grid::{Cell, DigitSet};
use crate::primitives::{Primitive, Relation};

/// More than all the squares of any grid can total.
const OUT_OF_REACH: u32 = 9999;

/// With more groups than this, comparing every two costs more than it finds.
const MOST_GROUPS_COMPARED: usize = 5;

/// A total that is met just when `total` is, and is small enough to add up without overflow.
pub(crate) fn bounded(total: u32) -> u32 {
    total.min(OUT_OF_REACH)
}

/// The squares make the total, with repeats allowed.
pub(crate) fn sum(cells: &[Cell], total: u32) -> Primitive {
    Primitive::Sum { terms: weighted(cells, 1).collect(), total: bounded(total) as i32 }
}

pub(crate) fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> + '_ {
    cells.iter().map(move |&cell| (cell, weight))
}

/// Each square holds one of the digits.
pub(crate) fn restrict(cells: &[Cell], digits: DigitSet, primitives: &mut Vec<Primitive>) {
    primitives.extend(cells.iter().map(|&cell| Primitive::Restrict { cell, digits }));
}

/// The groups, which share no square, all have one total.
pub(crate) fn equal_totals(size: usize, mut groups: Vec<&[Cell]>, primitives: &mut Vec<Primitive>) {
    groups.arrange_by_key(|group| group.len());
    // The candidates of a lone square carry all that is known of the total from group to group.
    let has_lone_square = groups.first().is_some_and(|group| group.len() == 1);
    let compare_all = !has_lone_square && groups.len() <= MOST_GROUPS_COMPARED;
    let hubs = if compare_all { groups.len() } else { 1 };
    for (place, &hub) in groups.iter().enumerate().take(hubs) {
        primitives.extend(groups[place + 1..].iter().map(|&other| match (hub, other) {
            (&[first], &[second]) => {
                Primitive::Pair { first, second, relation: Relation::equal(size) }
            }
            _ => {
                let terms = weighted(other, 1).chain(weighted(hub, -1)).collect();
                Primitive::Sum { terms, total: 0 }
            }
        }));
    }
}
