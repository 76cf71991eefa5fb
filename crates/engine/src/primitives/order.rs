//! Narrows the primitives that compare digits by size: between lines and skyscrapers.

use super::distinct;
use crate::grid::{DigitSet, MAX_SIZE};
use crate::whole::needs_whole_engine;

/// The digits above the lowest of `digits`.
fn above_any(digits: DigitSet) -> DigitSet {
    let above = |value: u32| DigitSet::range(value as i32 + 1, MAX_SIZE as i32);
    digits.lowest().map_or(DigitSet::EMPTY, |digit| above(digit.value()))
}

/// The digits below the highest of `digits`.
fn below_any(digits: DigitSet) -> DigitSet {
    digits.highest().map_or(DigitSet::EMPTY, |digit| DigitSet::up_to(digit.index()))
}

/// The two ends come first.
pub(super) fn between(candidates: &mut [DigitSet]) -> bool {
    needs_whole_engine();
    let (ends, inner) = candidates.split_at_mut(2);
    let (mut kept_ends, mut kept_inner) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for (low, high) in [(0, 1), (1, 0)] {
        let gap = above_any(ends[low]) & below_any(ends[high]);
        let (mut lows, mut highs) = (ends[low], ends[high]);
        for &square in &*inner {
            lows &= below_any(square & gap);
            highs &= above_any(square & gap);
        }
        if !lows.is_empty() && !highs.is_empty() {
            kept_ends[low] |= lows;
            kept_ends[high] |= highs;
            kept_inner |= gap;
        }
    }
    ends.copy_from_slice(&kept_ends);
    inner.iter_mut().for_each(|square| *square &= kept_inner);
    !kept_inner.is_empty()
}

pub(super) fn skyscraper(count: usize, line: &mut [DigitSet]) -> bool {
    needs_whole_engine();
    let digits_left = |line: &[DigitSet]| line.iter().map(|digits| digits.len()).sum::<usize>();
    while (1..=line.len()).contains(&count) && distinct::filter(line) {
        let before = digits_left(line);
        if !follow_tallest(count, line) {
            return false;
        }
        if digits_left(line) == before {
            return true;
        }
    }
    false
}

/// Follows the tallest digit so far along the line, as if hidden digits could repeat.
pub(super) fn follow_tallest(count: usize, line: &mut [DigitSet]) -> bool {
    needs_whole_engine();
    let size = line.len();
    // By place, then by how many are seen up to there: what the tallest can be.
    let mut tallest = [[DigitSet::EMPTY; MAX_SIZE + 2]; MAX_SIZE];
    tallest[0][1] = line[0];
    for place in 1..size {
        let (before, digits) = (tallest[place - 1], line[place]);
        let tall_enough = DigitSet::range(place as i32 + 1, size as i32);
        for seen in 1..=count {
            let rising = digits & above_any(before[seen - 1]);
            tallest[place][seen] = (rising | (before[seen] & above_any(digits))) & tall_enough;
        }
    }
    // Going back, the same for only those that lead on to `count`.
    let mut useful = [DigitSet::EMPTY; MAX_SIZE + 2];
    useful[count] = tallest[size - 1][count];
    for place in (1..size).rev() {
        let (before, digits) = (tallest[place - 1], line[place]);
        let mut kept = DigitSet::EMPTY;
        for seen in 1..=count {
            let hiding = useful[seen] & before[seen] & above_any(digits);
            kept |= (useful[seen] & above_any(before[seen - 1])) | below_any(hiding);
            useful[seen] = hiding | (before[seen] & below_any(useful[seen + 1] & digits));
        }
        line[place] &= kept;
    }
    line[0] = useful[1];
    !line[0].is_empty()
}
