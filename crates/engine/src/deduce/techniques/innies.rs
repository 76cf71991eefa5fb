//! The rule of 45 gives the total of a region's innies, or of its outies.

use crate::deduce::board::at_most;
use crate::deduce::model::{Leftover, Model, Source, bits, counted_cages};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::short_sum::{self, ShortSum};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{agree, and, capital, clauses, subtraction};
use crate::deduce::wording::{Telling, Words};
use crate::grid::CellSet;
use std::ops::RangeInclusive;

/// The most open squares that the Hard toolkit takes, with or without a cage.
const MOST_IN_HARD: usize = 4;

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
        // With no cage to count, a long sum would only try fillings of the nonets blindly.
        let is_blind = limit > MOST_IN_HARD && leftover.cells == leftover.region.cells;
        if !is_blind
            && scan.touches(leftover.cells)
            && at_most(open, limit)
            && sizes.contains(&open.len())
        {
            scan.apply(Innies { leftover: *leftover, limit })?;
        }
    }
    Ok(())
}

impl Innies {
    /// What is set against the region's total: "the cages inside it total 38".
    fn counted(&self, telling: &mut Telling) -> String {
        let Leftover { cells, region, .. } = self.leftover;
        let are_innies = cells.is_subset(region.cells);
        let area = if are_innies { region.cells } else { region.cells | cells };
        let (mut names, mut total) = (Vec::new(), 0);
        for (cage, sum) in
            counted_cages(telling.model).filter(|(cage, _)| cage.cells.is_subset(area))
        {
            if let Source::Clue(clue) = cage.source
                && cage.cells.intersects(region.cells)
            {
                names.push(telling.clue(clue));
                total += sum;
            }
        }
        let it = agree(region.nonets.count_ones() as usize, "it", "them");
        let cages = match (names.len(), are_innies) {
            (0, _) => String::new(),
            (1, true) => format!("the one cage inside {it} totals {total}"),
            (_, true) => format!("the cages inside {it} total {total}"),
            (_, false) => format!("the cages that cover {it} total {total}"),
        };
        let (solved, open) = (cells - telling.board.open(), cells & telling.board.open());
        let digits = telling.board.solved_total(cells);
        let written = match solved.len() {
            _ if open.is_empty() => String::new(),
            0 => String::new(),
            1 => format!("{} is {digits}", and(solved)),
            2 | 3 => format!("{} total {digits}", and(solved)),
            _ if are_innies => format!(
                "the solved squares{} total {digits}",
                if names.is_empty() { "" } else { " beside those" }
            ),
            _ => format!("their solved squares outside total {digits}"),
        };
        let parts: Vec<String> =
            [cages, written].into_iter().filter(|part| !part.is_empty()).collect();
        if parts.is_empty() { format!("no cage lies wholly inside {it}") } else { clauses(&parts) }
    }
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

    fn tell(&self, telling: &mut Telling) -> Words {
        let Leftover { cells, total, region } = self.leftover;
        let (model, board) = (telling.model, telling.board);
        let (names, count) =
            (telling.nonets(bits(region.nonets)), region.nonets.count_ones() as usize);
        let open = cells & board.open();
        telling.mark(cells);
        let mut text = format!(
            "{} {} {}. ",
            capital(&names),
            agree(count, "totals", "total"),
            region.total(model)
        );
        let counted = self.counted(telling);
        let left = if cells.is_subset(region.cells) { "left" } else { "outside" };
        let (whole, written) = (region.total(model), board.solved_total(cells));
        let rest = total - written;
        let amounts = if cells.is_subset(region.cells) {
            [whole, whole - total, written]
        } else {
            [whole + total, whole, written]
        };
        telling.sum = Some(subtraction(&amounts));
        if telling.broken && open.len() < 2 {
            let wanted = if open.is_empty() {
                format!("{} would have to total {total}", and(cells))
            } else {
                format!("{} would have to be {rest}", and(open))
            };
            text += &format!("{}, so {wanted}. That cannot be done.", capital(&counted));
        } else if open.len() == 1 {
            text += &format!(
                "{}, so {}, the only square {left}, is {rest}.",
                capital(&counted),
                and(open)
            );
        } else {
            text += &format!(
                "{}, so {}, the squares {left}, total {rest}. ",
                capital(&counted),
                and(open)
            );
            let terms: Vec<_> = open.iter().map(|cell| (cell, 1)).collect();
            text += &telling.sum_outcome(self, &terms, rest);
        }
        Words { look: format!("Use the rule of {} on {names}.", model.digits.total()), text }
    }
}
