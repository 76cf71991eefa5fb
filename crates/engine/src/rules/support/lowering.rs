//! Primitives that several rules lower to.

use super::pairs;
use crate::arrange::Arrange;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::primitives::{Automaton, Primitive, Relation};
use std::hash::Hash;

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

/// Two lists have one total. A square counts as often as it is listed; `None` if all cancel out.
pub(crate) fn same_total(one: &[Cell], other: &[Cell]) -> Option<Primitive> {
    let count = |list: &[Cell], cell| list.iter().filter(|&&each| each == cell).count() as i32;
    let cells: CellSet = one.iter().chain(other).collect();
    let terms = cells.iter().map(|cell| (cell, count(one, cell) - count(other, cell)));
    let terms: Vec<_> = terms.filter(|term| term.1 != 0).collect();
    (!terms.is_empty()).then_some(Primitive::Sum { terms, total: 0 })
}

/// A machine, as for [`Automaton::build`], reads these different squares and accepts them. The
/// caller sees to it that its states are within the limit.
pub(crate) fn machine<S: Clone + Eq + Hash>(
    size: usize,
    cells: &[Cell],
    start: S,
    step: impl FnMut(&S, usize, u32) -> Option<S>,
    accepts: impl FnMut(&S) -> bool,
) -> Primitive {
    let automaton = Automaton::build(size, cells.len(), start, step, accepts);
    automaton.and_then(|each| each.on(cells)).expect("a built-in rule's machine is small")
}

/// The digits differ and make a set that `accepts`. `may_hold` passes every part of such a set.
pub(crate) fn digit_set(
    size: usize,
    cells: &[Cell],
    may_hold: impl Fn(DigitSet) -> bool,
    accepts: impl Fn(DigitSet) -> bool,
) -> Vec<Primitive> {
    let step = |&used: &DigitSet, _, digit| {
        let more = used | DigitSet::single(Digit::new(digit)?);
        (more != used && may_hold(more)).then_some(more)
    };
    let exact = machine(size, cells, DigitSet::EMPTY, step, |&used| accepts(used));
    // Implied, but it tells solvers that the squares see each other.
    let peers = (cells.len() > 2).then(|| Primitive::Distinct { cells: cells.to_vec() });
    [exact].into_iter().chain(peers).collect()
}

/// The number of the squares that hold the digit is one of `counts`, which rise.
pub(crate) fn held(size: usize, cells: &[Cell], digit: u32, counts: &[u32]) -> Primitive {
    let step = |&count: &u32, _, read| {
        Some(count + u32::from(read == digit)).filter(|count| Some(count) <= counts.last())
    };
    machine(size, cells, 0, step, |count| counts.contains(count))
}

/// The digit in `pointer` says which square of a whole row or column, from 1, holds `digit`.
pub(crate) fn point_at(pointer: Cell, line: &[Cell], digit: u32, primitives: &mut Vec<Primitive>) {
    for (place, &cell) in (1..).zip(line) {
        let agrees = |named, held| (named == place) == (held == digit);
        pairs::relate([(pointer, cell)], Relation::new(line.len(), agrees), primitives);
    }
}

/// All of at least one option holds. With no option, `blamed` can hold no digit.
pub(crate) fn any_of(blamed: Cell, mut options: Vec<Vec<Primitive>>) -> Vec<Primitive> {
    match options.len() {
        0 => vec![Primitive::Restrict { cell: blamed, digits: DigitSet::EMPTY }],
        1 => options.remove(0),
        _ => either(options).into_iter().collect(),
    }
}

/// A choice among the options, unless one of them always holds.
pub(crate) fn either(options: Vec<Vec<Primitive>>) -> Option<Primitive> {
    let cells: CellSet = options.iter().flatten().flat_map(Primitive::cells).collect();
    let binds = !options.iter().any(Vec::is_empty);
    binds.then(|| Primitive::Either { cells: cells.iter().collect(), options: options.into() })
}
