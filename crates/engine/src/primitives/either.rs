//! Narrows squares on which at least one of several lists of primitives must hold.

use super::Primitive;
use crate::grid::{Candidates, Cell, DigitSet};
use crate::whole::needs_whole_engine;

/// Keeps the digits that some option keeps when it is settled alone.
pub(super) fn filter(
    size: usize,
    cells: &[Cell],
    options: &[Vec<Primitive>],
    candidates: &mut [DigitSet],
) -> bool {
    needs_whole_engine();
    let mut before = Candidates::filled(DigitSet::EMPTY);
    for (&cell, digits) in cells.iter().zip(&mut *candidates) {
        before[cell] = std::mem::take(digits);
    }
    for option in options {
        let mut settled = before.clone();
        if super::settle(size, option, &mut settled).is_ok() {
            cells.iter().zip(&mut *candidates).for_each(|(&cell, kept)| *kept |= settled[cell]);
            if cells.iter().zip(&*candidates).all(|(&cell, &kept)| kept == before[cell]) {
                break;
            }
        }
    }
    !candidates[0].is_empty()
}
