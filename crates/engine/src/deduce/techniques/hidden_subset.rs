//! So many digits that a house must hold have only so many places between them.

use crate::deduce::board::{Broken, at_most, require};
use crate::deduce::model::Model;
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::phrases::and;
use crate::deduce::wording::{Telling, say};
use crate::grid::{CellSet, DigitSet};

#[derive(Clone, Copy)]
struct HiddenSubset {
    unit: usize,
    digits: DigitSet,
    places: CellSet,
}

pub(super) fn find(scan: &mut Scan, size: usize) -> Result<(), Halt> {
    for (index, unit) in scan.model.units.iter().enumerate() {
        let open = unit.cells & scan.board().open();
        if scan.touches(unit.cells) && !at_most(open, size) {
            scan.budget.spend(1 + unit.work())?;
            let pool = unit.required(scan.board()) & scan.board().digits_in(open);
            grow(
                scan,
                HiddenSubset { unit: index, digits: DigitSet::EMPTY, places: CellSet::EMPTY },
                pool,
                size,
            )?;
        }
    }
    Ok(())
}

fn grow(
    scan: &mut Scan,
    chosen: HiddenSubset,
    mut pool: DigitSet,
    size: usize,
) -> Result<(), Halt> {
    if chosen.digits.len() == size {
        return scan.apply(chosen).map(drop);
    }
    for digit in pool {
        pool.remove(digit);
        let places =
            chosen.places | (scan.board().places(digit) & scan.model.units[chosen.unit].cells);
        if at_most(places, size) {
            grow(
                scan,
                HiddenSubset { digits: chosen.digits | DigitSet::single(digit), places, ..chosen },
                pool,
                size,
            )?;
        }
    }
    Ok(())
}

impl Reason for HiddenSubset {
    fn scope(&self, model: &Model) -> CellSet {
        model.units[self.unit].cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (unit, board) = (&draft.model.units[self.unit], draft.board);
        if self.digits.is_subset(unit.required(board) - board.digits_in(unit.cells - self.places)) {
            require(self.places.len() >= self.digits.len())?;
            self.places.iter().for_each(|cell| draft.keep(cell, self.digits));
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (place, house) = (telling.unit_place(self.unit), telling.unit(self.unit));
        let (digits, cells) = (and(self.digits), and(self.places));
        telling.look_at(&place);
        telling.show(self.places);
        if self.unit < telling.model.nonet_count {
            say!(telling, "places", house = house, digits = digits, cells = cells);
        } else {
            telling.requirement(self.unit, self.digits);
            say!(telling, "takers", cells = cells, digits = digits);
        }
        telling.conclude();
    }
}
