//! The sets of different digits that make a total.

use super::{Digit, DigitSet};

/// Every set of `count` different digits from `digits` that totals `total`, in the order that
/// players list them.
///
/// ```
/// use fortyfive_engine::grid::{DigitSet, combinations};
///
/// let sets = combinations(8, 3, DigitSet::up_to(9));
/// assert_eq!(sets.iter().map(DigitSet::to_string).collect::<Vec<_>>(), ["125", "134"]);
/// ```
pub fn combinations(total: u32, count: usize, digits: DigitSet) -> Vec<DigitSet> {
    let mut found = Vec::new();
    if count <= digits.len() && total <= digits.total() {
        extend_to_total(DigitSet::EMPTY, total, count as u32, digits, &mut |set| found.push(set));
    }
    found
}

/// Visits `chosen` together with each set of `count` digits from `pool` that makes `total`.
///
/// Digits are taken in rising order, so the rest of a set totals at least a run up from the newest
/// digit, and at most a run down from the pool's highest.
pub(crate) fn extend_to_total(
    chosen: DigitSet,
    total: u32,
    count: u32,
    mut pool: DigitSet,
    visit: &mut impl FnMut(DigitSet),
) {
    if count == 0 {
        if total == 0 {
            visit(chosen);
        }
        return;
    }
    let highest = pool.highest().map_or(0, Digit::value);
    let spread = count * (count - 1) / 2;
    for digit in pool {
        pool.remove(digit);
        let value = digit.value();
        if value * count + spread > total {
            break;
        }
        if value + (highest + 1) * (count - 1) >= total + spread {
            extend_to_total(
                chosen | DigitSet::single(digit),
                total - value,
                count - 1,
                pool,
                visit,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_set() {
        for (count, total) in (0..=10).flat_map(|count| (0..=46).map(move |total| (count, total))) {
            let mut found = combinations(total, count, DigitSet::up_to(9));
            found.sort();
            let every_set = (0..512).map(DigitSet::from_bits);
            assert!(every_set.filter(|set| set.len() == count && set.total() == total).eq(found));
        }
    }
}
