//! Whether a total follows by adding and subtracting known ones: Gaussian elimination.

use crate::deduce::{Candidate, Total};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::primitives::Primitive;

/// A weight for each square's slot, and last the total.
type Row = Vec<f64>;
const TOTAL: usize = 256;
/// The weights are small whole numbers, so anything less than this is rounding.
const ZERO: f64 = 1e-6;

pub(super) struct Known<'a> {
    pub(super) size: usize,
    pub(super) houses: &'a [CellSet],
    pub(super) clues: &'a [&'a Primitive],
}

pub(super) fn primitive(total: &Total) -> Primitive {
    let times = |side: &[Cell], cell| side.iter().filter(|&&own| own == cell).count() as i32;
    let cells: CellSet = total.added.iter().chain(&total.taken).collect();
    let terms =
        cells.iter().map(|cell| (cell, times(&total.added, cell) - times(&total.taken, cell)));
    Primitive::Sum { terms: terms.filter(|term| term.1 != 0).collect(), total: total.total }
}

fn row(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Row {
    let mut row = vec![0.0; TOTAL + 1];
    terms.into_iter().for_each(|(cell, weight)| row[cell.slot()] += f64::from(weight));
    row[TOTAL] = f64::from(total);
    row
}

impl Known<'_> {
    pub(super) fn gives(&self, total: &Total, written: &[Candidate]) -> bool {
        let whole = DigitSet::up_to(self.size).total() as i32;
        let houses = self.houses.iter().map(|house| row(house.iter().map(|cell| (cell, 1)), whole));
        let digits = written.iter().map(|own| row([(own.cell, 1)], own.digit.value() as i32));
        let clues = self.clues.iter().filter_map(|clue| self.equation(clue));
        let mut basis: Vec<(usize, Row)> = Vec::new();
        for known in digits.chain(clues).chain(houses) {
            let rest = reduced(known, &basis);
            basis.extend(rest.iter().position(|weight| weight.abs() > ZERO).map(|at| (at, rest)));
        }
        self.equation(&primitive(total))
            .is_some_and(|wanted| reduced(wanted, &basis).iter().all(|weight| weight.abs() < ZERO))
    }

    fn equation(&self, primitive: &Primitive) -> Option<Row> {
        match primitive {
            Primitive::Sum { terms, total } => Some(row(terms.iter().copied(), *total)),
            Primitive::Cage { cells, total } => {
                Some(row(cells.iter().map(|&cell| (cell, 1)), *total as i32))
            }
            Primitive::Pair { first, second, relation } => [1, -1].into_iter().find_map(|weight| {
                let mut amounts = Vec::new();
                for one in DigitSet::up_to(self.size) {
                    let amount =
                        |other: crate::Digit| one.value() as i32 + weight * other.value() as i32;
                    amounts.extend(relation.partners(one).iter().map(amount));
                }
                amounts.dedup();
                (amounts.len() == 1).then(|| row([(*first, 1), (*second, weight)], amounts[0]))
            }),
            _ => None,
        }
    }
}

fn reduced(mut row: Row, basis: &[(usize, Row)]) -> Row {
    for (pivot, other) in basis {
        let factor = row[*pivot] / other[*pivot];
        row.iter_mut().zip(other).for_each(|(own, other)| *own -= factor * other);
    }
    row
}
