//! Narrows the squares of a weighted sum.

use crate::grid::{Cell, Digit, DigitSet};

/// Exact once the total is within 127 of the least or the most that the squares can make;
/// until then it keeps the digits that those two bounds allow.
pub(super) fn filter(terms: &[(Cell, i32)], total: i32, candidates: &mut [DigitSet]) -> bool {
    loop {
        let (mut above_least, mut below_most) = (total, -total);
        for (&(_, weight), &digits) in terms.iter().zip(&*candidates) {
            above_least -= least(weight, digits);
            below_most -= least(-weight, digits);
        }
        let (slack, sign) =
            if above_least <= below_most { (above_least, 1) } else { (below_most, -1) };
        if slack < 0 {
            return false;
        }
        if slack < u128::BITS as i32 {
            return keep_supported(terms, sign, 1, 1 << slack, candidates) != 0;
        }
        let mut changed = false;
        for (&(_, weight), digits) in terms.iter().zip(&mut *candidates) {
            let before = *digits;
            let fits = |&digit: &Digit| {
                excess(weight, before, digit) <= above_least as u32
                    && excess(-weight, before, digit) <= below_most as u32
            };
            *digits = before.iter().filter(fits).collect();
            if digits.is_empty() {
                return false;
            }
            changed |= *digits != before;
        }
        if !changed {
            return true;
        }
    }
}

/// The least that a square can add.
fn least(weight: i32, digits: DigitSet) -> i32 {
    let digit = if weight > 0 { digits.lowest() } else { digits.highest() };
    weight * digit.map_or(0, Digit::value) as i32
}

/// How much more than its least a square adds by holding `digit`.
fn excess(weight: i32, digits: DigitSet, digit: Digit) -> u32 {
    (weight * digit.value() as i32 - least(weight, digits)) as u32
}

/// Bit k of `reached` says that the squares before these can exceed their least by k. Returns
/// those bits from which these squares can go on to `goal`, and keeps the digits that do so.
fn keep_supported(
    terms: &[(Cell, i32)],
    sign: i32,
    reached: u128,
    goal: u128,
    candidates: &mut [DigitSet],
) -> u128 {
    let Some(open) = candidates.iter().position(|digits| digits.only().is_none()) else {
        return reached & goal;
    };
    let (weight, digits) = (sign * terms[open].1, candidates[open]);
    let steps = digits.iter().map(|digit| (digit, excess(weight, digits, digit)));
    let steps = steps.filter(|&(_, step)| step < u128::BITS);
    let onward = steps.clone().fold(0, |all, (_, step)| all | reached << step);
    let rest = open + 1;
    let useful = keep_supported(&terms[rest..], sign, onward, goal, &mut candidates[rest..]);
    let (mut starts, mut kept) = (0, DigitSet::EMPTY);
    for (digit, step) in steps {
        let from = useful >> step & reached;
        starts |= from;
        if from != 0 {
            kept.insert(digit);
        }
    }
    candidates[open] = kept;
    starts
}
