//! Runs a few primitives together until none of them narrows anything.

use super::Primitive;
use crate::grid::{Candidates, DigitSet};

/// Narrows `candidates` by all the primitives, or returns one that cannot hold.
pub(crate) fn settle<'a>(
    size: usize,
    primitives: &'a [Primitive],
    candidates: &mut Candidates,
) -> Result<(), &'a Primitive> {
    let mut sweep: Vec<_> = primitives.iter().map(|each| (each, each.cells())).collect();
    let mut digits: Vec<DigitSet> = Vec::new();
    loop {
        let mut changed = false;
        for (primitive, cells) in &sweep {
            digits.clear();
            digits.extend(cells.iter().map(|&cell| candidates[cell]));
            if !primitive.filter(size, &mut digits) {
                return Err(primitive);
            }
            for (&cell, &kept) in cells.iter().zip(&digits) {
                changed |= std::mem::replace(&mut candidates[cell], kept) != kept;
            }
        }
        if !changed || sweep.len() == 1 {
            return Ok(());
        }
        // News travels the whole length of a line in one sweep, but only in the sweep's direction.
        sweep.reverse();
    }
}
