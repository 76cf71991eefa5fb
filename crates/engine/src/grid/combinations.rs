//! The sets of different digits that make a total.

use super::DigitSet;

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
    extend(DigitSet::EMPTY, total, count, digits, &mut found);
    found
}

fn extend(
    chosen: DigitSet,
    total: u32,
    count: usize,
    mut pool: DigitSet,
    found: &mut Vec<DigitSet>,
) {
    if count == 0 {
        found.extend((total == 0).then_some(chosen));
        return;
    }
    for digit in pool {
        if digit.value() > total || pool.len() < count || pool.total() < total {
            break;
        }
        pool.remove(digit);
        extend(chosen | DigitSet::single(digit), total - digit.value(), count - 1, pool, found);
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
