//! Tries every way to fill a few squares to a total, with different digits where they see each other.

use super::board::{Broken, require, value};
use super::reason::Draft;
use crate::grid::{Cell, DigitSet};

pub(super) const MAX_TERMS: usize = 7;

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    weight: i32,
    candidates: DigitSet,
    /// One bit for each earlier term that it sees.
    sees: u8,
    /// The least and the most that the terms after it can total.
    rest: (i32, i32),
    chosen: DigitSet,
    supported: DigitSet,
}

pub(super) struct ShortSum {
    terms: [Term; MAX_TERMS],
    count: usize,
    tries: u64,
}

impl ShortSum {
    /// The sum of at most [`MAX_TERMS`] squares, each times its weight.
    pub(super) fn new(weighted: impl Iterator<Item = (Cell, i32)>, draft: &Draft) -> Self {
        let (cell, none) = (Cell::new(0, 0), DigitSet::EMPTY);
        let blank = Term {
            cell,
            weight: 0,
            candidates: none,
            sees: 0,
            rest: (0, 0),
            chosen: none,
            supported: none,
        };
        let (mut terms, mut count) = ([blank; MAX_TERMS], 0);
        for (cell, weight) in weighted {
            let seen = (0..count).filter(|&earlier| draft.model.sees(cell, terms[earlier].cell));
            let sees = seen.fold(0, |all, earlier| all | 1 << earlier);
            terms[count] = Term { cell, weight, candidates: draft.board[cell], sees, ..blank };
            count += 1;
        }
        let mut rest = (0, 0);
        for term in terms[..count].iter_mut().rev() {
            term.rest = rest;
            let ends = [term.candidates.lowest(), term.candidates.highest()];
            let [a, b] = ends.map(|digit| digit.map_or(0, value) * term.weight);
            rest = (rest.0 + a.min(b), rest.1 + a.max(b));
        }
        Self { terms, count, tries: 0 }
    }

    /// Keeps the digits that appear in some way of making `total`.
    pub(super) fn narrow(mut self, total: i32, draft: &mut Draft) -> Result<(), Broken> {
        let possible = self.fill(0, total, false);
        draft.work += self.tries / 64;
        require(possible)?;
        self.terms[..self.count].iter().for_each(|term| draft.keep(term.cell, term.supported));
        Ok(())
    }

    /// Whether the terms from `index` on can make `total`. Unless the digits chosen so far are
    /// `novel`, it may answer no where a yes would teach nothing.
    fn fill(&mut self, index: usize, total: i32, novel: bool) -> bool {
        if index == self.count {
            return total == 0;
        }
        let Term { weight, mut candidates, sees, rest: (least, most), .. } = self.terms[index];
        for earlier in (0..index).filter(|earlier| sees >> earlier & 1 == 1) {
            candidates -= self.terms[earlier].chosen;
        }
        if weight == 1 {
            candidates &= DigitSet::range(total - most, total - least);
        }
        let mut found = false;
        for digit in candidates {
            let left = total - weight * value(digit);
            let novel = novel && !found || !self.terms[index].supported.contains(digit);
            let later = &self.terms[index + 1..self.count];
            let worthwhile = novel || later.iter().any(|term| term.supported != term.candidates);
            self.tries += 1;
            self.terms[index].chosen = DigitSet::single(digit);
            if worthwhile && (least..=most).contains(&left) && self.fill(index + 1, left, novel) {
                self.terms[index].supported.insert(digit);
                found = true;
            }
        }
        found
    }
}
