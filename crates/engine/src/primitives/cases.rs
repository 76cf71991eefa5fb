//! Primitives on different digits that split into cases, each a set of digits for every square.

use super::distinct;
use crate::grid::{DigitSet, MAX_SIZE, extend_to_total};
use crate::whole::needs_whole_engine;

pub(super) fn cage(total: u32, candidates: &mut [DigitSet]) -> bool {
    narrow(candidates, |cases| {
        let squares = cases.candidates;
        for_each_combination(total, squares, DigitSet::EMPTY, &mut |digits| {
            cases.consider(|_| digits);
        });
    })
}

pub(super) fn consecutive(size: usize, candidates: &mut [DigitSet]) -> bool {
    let length = candidates.len() as i32;
    narrow(candidates, |cases| {
        for high in length..=size as i32 {
            let run = DigitSet::range(high - length + 1, high);
            cases.consider(|_| run);
        }
    })
}

pub(super) fn x_sum(total: u32, candidates: &mut [DigitSet]) -> bool {
    needs_whole_engine();
    narrow(candidates, |cases| {
        let line = cases.candidates;
        for first in line[0] & DigitSet::up_to(line.len()) {
            let Some(rest) = total.checked_sub(first.value()) else { return };
            let (count, first) = (first.value() as usize, DigitSet::single(first));
            for_each_combination(rest, &line[1..count], first, &mut |counted| {
                let beyond = DigitSet::up_to(line.len()) - counted - first;
                cases.consider(|place| match place {
                    0 => first,
                    _ if place < count => counted,
                    _ => beyond,
                });
            });
        }
    })
}

pub(super) fn sandwich(total: u32, candidates: &mut [DigitSet]) -> bool {
    needs_whole_engine();
    let size = candidates.len();
    let fillings = DigitSet::range(2, size as i32 - 1);
    let crusts = DigitSet::up_to(size) - fillings;
    narrow(candidates, |cases| {
        let line = cases.candidates;
        let ends = (0..size).flat_map(|start| (start + 1..size).map(move |end| (start, end)));
        for (start, end) in ends {
            let (near, far) = (line[start] & crusts, line[end] & crusts);
            if near.is_empty() || far.is_empty() || near | far != crusts {
                continue;
            }
            for_each_combination(total, &line[start + 1..end], crusts, &mut |filling| {
                cases.consider(|place| match place {
                    _ if place == start || place == end => crusts,
                    _ if start < place && place < end => filling,
                    _ => fillings - filling,
                });
            });
        }
    })
}

/// The candidates of some squares, and those of them that a case has been found to use.
struct Cases<'a> {
    candidates: &'a [DigitSet],
    supported: [DigitSet; MAX_SIZE],
}

impl Cases<'_> {
    /// Takes in the case in which the square at each place holds a digit of `allowed(place)`.
    fn consider(&mut self, allowed: impl Fn(usize) -> DigitSet) {
        let mut case = [DigitSet::EMPTY; MAX_SIZE];
        let case = &mut case[..self.candidates.len()];
        let mut news = DigitSet::EMPTY;
        for (place, square) in case.iter_mut().enumerate() {
            *square = self.candidates[place] & allowed(place);
            if square.is_empty() {
                return;
            }
            news |= *square - self.supported[place];
        }
        if !news.is_empty() && distinct::filter(case) {
            self.supported.iter_mut().zip(case).for_each(|(supported, used)| *supported |= *used);
        }
    }
}

/// Keeps the candidates that some case uses.
fn narrow(candidates: &mut [DigitSet], list_cases: impl FnOnce(&mut Cases)) -> bool {
    if candidates.len() > MAX_SIZE {
        return false;
    }
    let mut cases = Cases { candidates, supported: [DigitSet::EMPTY; MAX_SIZE] };
    list_cases(&mut cases);
    let supported = cases.supported;
    candidates.copy_from_slice(&supported[..candidates.len()]);
    !supported[0].is_empty()
}

/// Visits each set of different digits, none of them `banned`, that might fill the squares and
/// makes the total.
fn for_each_combination(
    total: u32,
    squares: &[DigitSet],
    banned: DigitSet,
    visit: &mut impl FnMut(DigitSet),
) {
    let pool = squares.iter().fold(DigitSet::EMPTY, |all, &square| all | square) - banned;
    let placed: DigitSet = squares.iter().filter_map(|square| square.only()).collect();
    if let Some(rest) = total.checked_sub(placed.total()) {
        extend_to_total(placed, rest, (squares.len() - placed.len()) as u32, pool - placed, visit);
    }
}
