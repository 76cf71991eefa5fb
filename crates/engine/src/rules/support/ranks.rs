//! Rows and columns read as numbers, from both ends.

use super::lowering;
use crate::grid::Cell;
use crate::primitives::Primitive;
use crate::rules::Side;
use std::cmp::Ordering;

pub(crate) const SIDES: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

/// Every row and column, from each end.
pub(crate) fn lines(size: usize) -> impl Iterator<Item = Vec<Cell>> {
    SIDES.into_iter().flat_map(move |side| (1..=size).map(move |index| side.line(index, size)))
}

/// Whether they are two squares of one row or column.
pub(crate) fn are_peers(one: Cell, other: Cell) -> bool {
    one != other && (one.row() == other.row() || one.column() == other.column())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    /// It waits for the digit that makes the comparison apply.
    Gate(u32),
    Level,
    Holding(u32),
    Met,
}

/// `allows` accepts how `one` compares with `other`, whose first squares are not peers. With a
/// `start`, `other` is known to begin with that digit, and `one` is bound only if it does too.
pub(crate) fn compare(
    size: usize,
    one: &[Cell],
    other: &[Cell],
    start: Option<u32>,
    allows: impl Fn(Ordering) -> bool,
) -> Primitive {
    let mut cells = Vec::from_iter(start.map(|_| one[0]));
    let gates = cells.len();
    for (&first, &second) in one.iter().zip(other).skip(gates).filter(|pair| pair.0 != pair.1) {
        cells.extend([first, second]);
        // Peers differ, so they decide. Stopping here also keeps a crossing from being read twice.
        if are_peers(first, second) {
            break;
        }
    }
    let step = |&stage: &Stage, _, digit| match stage {
        Stage::Gate(start) => Some(if digit == start { Stage::Level } else { Stage::Met }),
        Stage::Level => Some(Stage::Holding(digit)),
        Stage::Holding(held) if held == digit => Some(Stage::Level),
        Stage::Holding(held) => allows(held.cmp(&digit)).then_some(Stage::Met),
        Stage::Met => Some(Stage::Met),
    };
    let accepts = |&end: &Stage| end == Stage::Met || allows(Ordering::Equal);
    lowering::machine(size, &cells, start.map_or(Stage::Level, Stage::Gate), step, accepts)
}
