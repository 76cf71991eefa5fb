//! Runs a few primitives together until none of them narrows anything.

use super::Primitive;
use crate::grid::{Candidates, Cell, DigitSet};

/// The most digits that are tried in looking for one way to meet a clue.
const MOST_GUESSES: u32 = 100;
/// With more squares than this, a clue is not worth guessing at.
const MOST_GUESSED_SQUARES: usize = 32;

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

/// Whether a short search shows that primitives on these squares, though settled, cannot all hold.
pub(crate) fn is_refuted(
    size: usize,
    primitives: &[Primitive],
    cells: &[Cell],
    settled: &Candidates,
) -> bool {
    let is_exact = matches!(primitives, [only] if !matches!(only, Primitive::Skyscraper { .. } | Primitive::Either { .. }));
    let mut guesses = MOST_GUESSES;
    !is_exact
        && cells.len() <= MOST_GUESSED_SQUARES
        && every_guess_fails(size, primitives, cells, settled, &mut guesses)
}

fn every_guess_fails(
    size: usize,
    primitives: &[Primitive],
    cells: &[Cell],
    settled: &Candidates,
    guesses: &mut u32,
) -> bool {
    let open = cells.iter().copied().filter(|&cell| settled[cell].len() > 1);
    let Some(cell) = open.min_by_key(|&cell| settled[cell].len()) else { return false };
    settled[cell].iter().all(|digit| {
        let Some(left) = guesses.checked_sub(1) else { return false };
        *guesses = left;
        let mut trial = settled.clone();
        trial[cell] = DigitSet::single(digit);
        settle(size, primitives, &mut trial).is_err()
            || every_guess_fails(size, primitives, cells, &trial, guesses)
    })
}
