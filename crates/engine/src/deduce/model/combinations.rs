//! Every set of digits, sorted once so that a cage's combinations are a slice.

use crate::arrange::Arrange;
use crate::grid::{DigitSet, MAX_SIZE};
use std::cmp::Reverse;
use std::sync::OnceLock;

type Key = (u8, u8);

struct Table {
    /// The length and total of each set.
    keys: Vec<Key>,
    sets: Vec<DigitSet>,
}

impl Table {
    fn new(size: usize) -> Self {
        let key = |set: &DigitSet| (set.len() as u8, set.total() as u8);
        let mut sets: Vec<DigitSet> =
            (0..=DigitSet::up_to(size).bits()).map(DigitSet::from_bits).collect();
        sets.arrange_by_key(|set| (key(set), Reverse(set.bits().reverse_bits())));
        Self { keys: sets.iter().map(key).collect(), sets }
    }
}

/// The sets of `count` digits up to `size` that make `total`, or any total, as players list them.
pub(in crate::deduce) fn of(size: usize, count: usize, total: Option<u32>) -> &'static [DigitSet] {
    static TABLES: [OnceLock<Table>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
    let table = TABLES[size].get_or_init(|| Table::new(size));
    let (low, high) = total.map_or((0, u32::MAX), |total| (total, total));
    let wide = |&(count, total): &Key| (usize::from(count), u32::from(total));
    let start = table.keys.partition_point(|key| wide(key) < (count, low));
    let end = table.keys.partition_point(|key| wide(key) <= (count, high));
    &table.sets[start..end]
}
