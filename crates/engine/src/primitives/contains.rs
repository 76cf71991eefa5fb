//! Narrows a few squares that must hold some listed digits.

use crate::grid::{Digit, DigitSet, MAX_SIZE};
use crate::whole::needs_whole_engine;

/// Tries every way to seat the digits, which suits the four squares of a quadruple.
pub(super) fn filter(digits: &[Digit], candidates: &mut [DigitSet]) -> bool {
    needs_whole_engine();
    let mut supported = [DigitSet::EMPTY; MAX_SIZE];
    seat(digits, 0, candidates, &mut supported);
    candidates.copy_from_slice(&supported[..candidates.len()]);
    !supported[0].is_empty()
}

/// Bit k of `seated` says that square k already holds a listed digit.
fn seat(digits: &[Digit], seated: u32, squares: &mut [DigitSet], supported: &mut [DigitSet]) {
    let Some((&digit, rest)) = digits.split_first() else {
        supported.iter_mut().zip(squares).for_each(|(supported, used)| *supported |= *used);
        return;
    };
    for place in 0..squares.len() {
        let before = squares[place];
        if seated >> place & 1 == 0 && before.contains(digit) {
            squares[place] = DigitSet::single(digit);
            seat(rest, seated | 1 << place, squares, supported);
            squares[place] = before;
        }
    }
}
