//! The rule of 45 gives the total of a region's innies, or of its outies.

use crate::deduce::board::at_most;
use crate::deduce::model::{Leftover, Model};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::short_sum::{self, ShortSum};
use crate::deduce::solver::{Halt, Scan};
use crate::grid::CellSet;
use std::ops::RangeInclusive;

struct Innies {
    leftover: Leftover,
    /// The most open squares that the technique can handle.
    limit: usize,
}

/// Innies and outies with so many open squares.
pub(super) fn find(scan: &mut Scan, sizes: RangeInclusive<usize>) -> Result<(), Halt> {
    debug_assert!(*sizes.end() <= short_sum::MAX_TERMS);
    let limit = *sizes.end();
    scan.budget.spend(2)?;
    for leftover in scan.model.leftovers() {
        let open = leftover.cells & scan.board().open();
        if scan.touches(leftover.cells) && at_most(open, limit) && sizes.contains(&open.len()) {
            scan.apply(Innies { leftover: *leftover, limit })?;
        }
    }
    Ok(())
}

impl Reason for Innies {
    fn scope(&self, _: &Model) -> CellSet {
        self.leftover.cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let Leftover { cells, total, .. } = self.leftover;
        let open = cells & draft.board.open();
        if !at_most(open, self.limit) {
            return Ok(());
        }
        let total = total - draft.board.solved_total(cells);
        ShortSum::new(open.iter().map(|cell| (cell, 1)), draft).narrow(total, draft)
    }
}
