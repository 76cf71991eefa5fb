//! Searches a cluster for ways to fill it.

use super::{Cluster, Digits, MAX_SQUARES};
use crate::arrange::Arrange;
use crate::deduce::board::{Broken, has_several};
use crate::grid::{CellSet, DigitSet};
use std::ops::ControlFlow::{self, Break, Continue};

/// The most digits that one question may try before it is left open.
const MOST_TRIES: u32 = 300;

/// Whether a cluster can be filled in a certain way.
pub(in crate::deduce) enum Answer {
    Yes(Digits),
    No,
    Unknown,
}

struct Walk<'a, F> {
    /// Digits to try last, because they are already known to be possible.
    known: &'a Digits,
    tries: u32,
    visit: F,
}

const NONE: Digits = [DigitSet::EMPTY; MAX_SQUARES];

impl Cluster<'_> {
    /// Whether it can be filled with only the `allowed` digits in these squares. Settle it first.
    pub(in crate::deduce) fn ask(&mut self, cells: CellSet, allowed: DigitSet) -> Answer {
        self.settled_with(cells, allowed).map_or(Answer::No, |digits| self.complete(digits, &NONE))
    }

    /// Keeps only the digits that some filling uses.
    pub(in crate::deduce) fn sift(&mut self) -> Result<(), Broken> {
        self.settle()?;
        let mut known = NONE;
        for square in 0..self.cells.len() {
            while let Some(digit) = (self.digits[square] - known[square]).lowest() {
                let cell = CellSet::single(self.cells[square]);
                let start = self.settled_with(cell, DigitSet::single(digit));
                match start.map_or(Answer::No, |digits| self.complete(digits, &known)) {
                    Answer::Yes(filling) => {
                        known.iter_mut().zip(filling).for_each(|(known, used)| *known |= used);
                    }
                    Answer::Unknown => known[square].insert(digit),
                    Answer::No => {
                        let others = self.digits[square] - DigitSet::single(digit);
                        self.digits = self.settled_with(cell, others).ok_or(Broken)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Every filling, if there are at most `limit`.
    pub(in crate::deduce) fn fillings(&mut self, limit: usize) -> Option<Vec<Digits>> {
        let mut found = Vec::new();
        if self.settle().is_ok() {
            let visit = |filling| {
                found.push(filling);
                if found.len() > limit { Break(()) } else { Continue(()) }
            };
            self.walk(self.digits, &mut Walk { known: &NONE, tries: 0, visit }).continue_value()?;
        }
        found.arrange_by(Ord::cmp);
        Some(found)
    }

    fn complete(&mut self, digits: Digits, known: &Digits) -> Answer {
        let mut found = None;
        let visit = |filling| {
            found = Some(filling);
            Break(())
        };
        match self.walk(digits, &mut Walk { known, tries: 0, visit }) {
            Continue(()) => Answer::No,
            Break(()) => found.map_or(Answer::Unknown, Answer::Yes),
        }
    }

    fn walk<F>(&mut self, digits: Digits, walk: &mut Walk<F>) -> ControlFlow<()>
    where
        F: FnMut(Digits) -> ControlFlow<()>,
    {
        let open = (0..self.cells.len()).filter(|&square| has_several(digits[square]));
        let Some(square) = open.min_by_key(|&square| digits[square].len()) else {
            return (walk.visit)(digits);
        };
        let (all, known) = (digits[square], walk.known[square]);
        for digit in (all - known).iter().chain(all & known) {
            walk.tries += 1;
            self.effort += 1;
            if walk.tries > MOST_TRIES {
                return Break(());
            }
            let mut next = digits;
            next[square] = DigitSet::single(digit);
            if self.propagate(&mut next, 1 << square).is_some() {
                self.walk(next, walk)?;
            }
        }
        Continue(())
    }
}
