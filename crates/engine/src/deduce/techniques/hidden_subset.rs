//! So many digits that a house must hold have only so many places between them.

use crate::deduce::board::at_most;
use crate::deduce::model::Model;
use crate::deduce::reason::{Broken, Draft, Reason, require};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::and;
use crate::deduce::wording::{Telling, Words};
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

    fn tell(&self, telling: &mut Telling) -> Words {
        let (name, digits, places) = (telling.unit(self.unit), and(self.digits), and(self.places));
        telling.mark(self.places);
        let premise = if self.unit < telling.model.nonet_count {
            format!("the {digits} of {name} can only go in {places}. They fill those squares")
        } else {
            format!("{name} needs {digits}, which can only go in {places}. They fill those squares")
        };
        Words::at(&name, telling.so(&premise))
    }
}
