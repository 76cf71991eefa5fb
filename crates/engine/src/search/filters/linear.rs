//! Digits that, each times its weight, make a total.

use super::Peers;
use crate::grid::{Cell, CellSet};
use crate::search::board::{Board, Contradiction, is_open, require};

#[derive(Debug, Clone, Copy)]
struct Term {
    cell: Cell,
    /// Terms come in cliques: squares of one weight that all see each other.
    /// This has no bits for the first of a clique, and all for the others.
    clique_mask: u32,
    weight: i32,
}

/// Bounds each digit by what the others can make, and is exact once three are left.
#[derive(Debug, Clone)]
pub(in crate::search) struct Linear {
    terms: Vec<Term>,
    total: i32,
    widest_step: i32,
}

/// The lowest and the highest digits that the squares of a clique can take together.
/// The high ones count down from bit 0 for the digit 16.
#[derive(Clone, Copy, Default)]
struct Extremes {
    low: u32,
    high: u32,
}

impl Extremes {
    /// Adds a square, and returns the lowest and highest digit that this adds to the clique.
    #[inline(always)]
    fn add(&mut self, term: &Term, digits: u16) -> (i32, i32) {
        let take = |taken: &mut u32, wanted: u32| {
            *taken &= term.clique_mask;
            // The carry runs past the digits already taken.
            let free = taken.wrapping_add(wanted) & !*taken;
            *taken |= free;
            free.trailing_zeros() as i32
        };
        let low = take(&mut self.low, 1 << digits.trailing_zeros());
        let high = take(&mut self.high, 1 << digits.leading_zeros());
        (low + 1, 16 - high)
    }
}

impl Linear {
    pub(in crate::search) fn new(
        terms: &[(Cell, i32)],
        total: i32,
        size: usize,
        peers: &Peers,
    ) -> Self {
        let mut ordered = Vec::with_capacity(terms.len());
        let mut done = CellSet::EMPTY;
        for &(cell, weight) in terms {
            if done.contains(cell) {
                continue;
            }
            let mut left: CellSet =
                terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect();
            done |= left;
            while !left.is_empty() {
                let (mut pool, mut clique_mask) = (left, 0);
                while let Some(cell) = pool.iter().max_by_key(|&cell| (peers[cell] & pool).len()) {
                    ordered.push(Term { cell, clique_mask, weight });
                    left.remove(cell);
                    pool &= peers[cell];
                    clique_mask = u32::MAX;
                }
            }
        }
        let heaviest = terms.iter().map(|term| term.1.abs()).max().unwrap_or(0);
        Self { terms: ordered, total, widest_step: heaviest * (size as i32 - 1) }
    }

    #[inline(always)]
    pub(super) fn apply(&self, board: &mut Board) -> Result<(), Contradiction> {
        let mut extremes = Extremes::default();
        let (mut least, mut most, mut open) = (0, 0, 0);
        for term in &self.terms {
            let digits = board[term.cell];
            let (low, high) = extremes.add(term, digits);
            let (low, high) = (low * term.weight, high * term.weight);
            least += if term.weight > 0 { low } else { high };
            most += if term.weight > 0 { high } else { low };
            open += u32::from(is_open(digits));
        }
        require(least <= self.total && self.total <= most)?;
        let (up, down) = (self.total - least, most - self.total);
        if open == 0 || up.min(down) >= self.widest_step {
            return Ok(());
        }
        self.bound(up, down, board)
    }

    /// No term can add more than `up` to the least total, or take more than `down` from the most.
    #[inline(always)]
    fn bound(&self, up: i32, down: i32, board: &mut Board) -> Result<(), Contradiction> {
        let mut extremes = Extremes::default();
        let mut start = 0;
        for (index, term) in self.terms.iter().enumerate() {
            extremes.add(term, board[term.cell]);
            if self.terms.get(index + 1).is_some_and(|next| next.clique_mask != 0) {
                continue;
            }
            let (rise, fall) = match term.weight {
                1 => (up, down),
                -1 => (down, up),
                weight if weight > 0 => (up / weight, down / weight),
                weight => (down / -weight, up / -weight),
            };
            for term in &self.terms[start..=index] {
                let digits = board[term.cell];
                // Without this square, the clique gives back at most the end of its run of digits.
                let run_end = |taken: u32, own: u32| (own + (taken >> own).trailing_ones()) as i32;
                let highest = run_end(extremes.low, digits.trailing_zeros()) + rise;
                let lowest = 17 - run_end(extremes.high, digits.leading_zeros()) - fall;
                board.keep(term.cell, crate::grid::DigitSet::range(lowest, highest).bits())?;
            }
            start = index + 1;
        }
        Ok(())
    }
}
