//! Rules that are one condition on each of many pairs of squares.

use super::squares::value;
use crate::grid::{Cell, CellMap, CellSet, DigitSet, Geometry, Grid};
use crate::primitives::{Primitive, Relation};

pub(crate) type Pair = (Cell, Cell);

/// Each square of a line with the next.
pub(crate) fn along(line: &[Cell]) -> impl Iterator<Item = Pair> + '_ {
    line.windows(2).map(|pair| (pair[0], pair[1]))
}

/// The steps of a line that may revisit squares, each once whichever way it is taken.
pub(crate) fn different_steps(line: &[Cell]) -> Vec<Pair> {
    let mut taken = CellMap::filled(CellSet::EMPTY);
    let is_new = |&(from, to): &Pair| {
        let is_new = !taken[from.min(to)].contains(from.max(to));
        taken[from.min(to)].insert(from.max(to));
        is_new
    };
    along(line).filter(is_new).collect()
}

/// Every pair of squares that lie one of these `(down, right)` moves apart.
pub(crate) fn apart<'a>(
    geometry: &'a Geometry,
    moves: &'a [(isize, isize)],
) -> impl Iterator<Item = Pair> + 'a {
    geometry.cells().flat_map(move |cell| {
        let reached = moves.iter().filter_map(move |step| geometry.step(cell, step.0, step.1));
        reached.map(move |other| (cell, other))
    })
}

/// Every pair of squares that share an edge, the earlier in reading order first.
pub(crate) fn edges(geometry: &Geometry) -> impl Iterator<Item = Pair> + '_ {
    apart(geometry, &[(0, 1), (1, 0)])
}

/// Whether `allows` holds for the digits of every pair.
pub(crate) fn all_allow(
    grid: &Grid,
    pairs: impl IntoIterator<Item = Pair>,
    allows: impl Fn(u32, u32) -> bool,
) -> bool {
    pairs.into_iter().all(|(first, second)| allows(value(grid, first), value(grid, second)))
}

/// Puts every pair in the relation.
pub(crate) fn relate(
    pairs: impl IntoIterator<Item = Pair>,
    relation: Relation,
    primitives: &mut Vec<Primitive>,
) {
    primitives.extend(pairs.into_iter().map(|(first, second)| {
        if first == second {
            Primitive::Restrict { cell: first, digits: own_partners(&relation) }
        } else {
            Primitive::Pair { first, second, relation }
        }
    }));
}

/// Gives every pair different digits.
pub(crate) fn separate(pairs: impl Iterator<Item = Pair>, primitives: &mut Vec<Primitive>) {
    primitives.extend(pairs.map(|pair| Primitive::Distinct { cells: vec![pair.0, pair.1] }));
}

/// The relation of two squares that share an edge, and so a row or column.
pub(crate) fn edge_relation(size: usize, allows: impl Fn(u32, u32) -> bool) -> Relation {
    Relation::new(size, |first, second| first != second && allows(first, second))
}

fn own_partners(relation: &Relation) -> DigitSet {
    let digits = DigitSet::up_to(crate::grid::MAX_SIZE).iter();
    digits.filter(|&digit| relation.partners(digit).contains(digit)).collect()
}
