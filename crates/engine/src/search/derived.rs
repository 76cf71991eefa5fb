//! Sums that the rule of 45 adds to a puzzle's own.

use super::model::{Model, Total};
use crate::grid::{CellSet, DigitSet};

/// Adds what is left of each house and each stack of lines without the sums inside it.
pub(super) fn add_sums(model: &mut Model) {
    if model.totals.is_empty() {
        return;
    }
    let size = model.size;
    let house_total = DigitSet::up_to(size).total() as i32;
    for first in 0..model.houses.len() {
        let end = if first < 2 * size { (first / size + 1) * size } else { first + 1 };
        let mut region = Total { cells: CellSet::EMPTY, total: 0 };
        for house in first..end {
            region.cells |= model.houses[house];
            region.total += house_total;
            let mut rest = region;
            for sum in &model.totals {
                if sum.cells.is_subset(rest.cells) {
                    rest = Total { cells: rest.cells - sum.cells, total: rest.total - sum.total };
                }
            }
            let most = if house == first { size - 1 } else { 5 };
            if (1..=most).contains(&rest.cells.len()) && !model.scopes.contains(&rest.cells) {
                model.add_total(rest);
            }
        }
    }
}
