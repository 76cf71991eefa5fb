//! Narrows squares that must all hold different digits.

use crate::grid::{Digit, DigitSet, MAX_SIZE};

/// Keeps exactly the digits that some way of filling the squares with different digits uses.
pub(crate) fn filter(candidates: &mut [DigitSet]) -> bool {
    let digits = candidates.iter().fold(DigitSet::EMPTY, |all, &square| all | square);
    if digits.len() < candidates.len() {
        return false;
    }
    let mut matching = Matching { candidates, owners: [0; MAX_SIZE], free: digits };
    if !(0..candidates.len()).all(|square| matching.seat(square, &mut DigitSet::default())) {
        return false;
    }
    let Matching { owners, free, .. } = matching;
    let taken = digits - free;
    // A square can take a digit whose owner can move on, by a chain that ends at a free digit
    // or at the one that the square gives up.
    let mut reach = [DigitSet::EMPTY; MAX_SIZE];
    for digit in taken {
        reach[digit.index()] = candidates[owners[digit.index()]];
    }
    for via in taken {
        let onward = reach[via.index()];
        for set in &mut reach {
            *set |= if set.contains(via) { onward } else { DigitSet::EMPTY };
        }
    }
    for held in taken {
        let square = &mut candidates[owners[held.index()]];
        let ends = free | DigitSet::single(held);
        let is_stuck = |digit: &Digit| !reach[digit.index()].intersects(ends);
        *square -= (*square - ends).iter().filter(is_stuck).collect();
    }
    true
}

/// One way to give squares different digits, built a square at a time.
struct Matching<'a> {
    candidates: &'a [DigitSet],
    owners: [usize; MAX_SIZE],
    free: DigitSet,
}

impl Matching<'_> {
    /// Finds the square a digit, moving other squares off theirs if it must.
    fn seat(&mut self, square: usize, tried: &mut DigitSet) -> bool {
        if let Some(digit) = (self.candidates[square] & self.free).lowest() {
            self.free.remove(digit);
            self.owners[digit.index()] = square;
            return true;
        }
        while let Some(digit) = (self.candidates[square] - *tried).lowest() {
            tried.insert(digit);
            if self.seat(self.owners[digit.index()], tried) {
                self.owners[digit.index()] = square;
                return true;
            }
        }
        false
    }
}
