//! A house must hold a digit, and has one place left for it.

use crate::deduce::board::{Broken, at_most};
use crate::deduce::model::{Model, Unit};
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::phrases::a_digit;
use crate::deduce::wording::{Telling, say};
use crate::grid::{CellSet, Digit, DigitSet};

struct HiddenSingle {
    unit: usize,
    digit: Digit,
}

pub(super) fn in_nonets(scan: &mut Scan) -> Result<(), Halt> {
    // Players look in boxes first, and those come last.
    let model = scan.model;
    let (lines, others) =
        (model.nonets().take(2 * model.size), model.nonets().skip(2 * model.size));
    find(scan, others.chain(lines))
}

pub(super) fn in_cages(scan: &mut Scan) -> Result<(), Halt> {
    find(scan, scan.model.cages())
}

fn find<'a>(scan: &mut Scan, units: impl Iterator<Item = (usize, &'a Unit)>) -> Result<(), Halt> {
    for (index, unit) in units {
        if !scan.touches(unit.cells) {
            continue;
        }
        scan.budget.spend(unit.work())?;
        let board = scan.board();
        let (mut once, mut settled) = (DigitSet::EMPTY, board.digits_in(unit.cells - board.open()));
        for cell in unit.cells & board.open() {
            settled |= once & board[cell];
            once |= board[cell];
        }
        for digit in unit.required(board) - settled {
            scan.apply(HiddenSingle { unit: index, digit })?;
        }
    }
    Ok(())
}

impl Reason for HiddenSingle {
    fn scope(&self, model: &Model) -> CellSet {
        model.units[self.unit].cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let unit = &draft.model.units[self.unit];
        let places = draft.board.places(self.digit) & unit.cells;
        if at_most(places, 1) && unit.required(draft.board).contains(self.digit) {
            draft.keep(places.first().ok_or(Broken)?, DigitSet::single(self.digit));
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (place, house) = (telling.unit_place(self.unit), telling.unit(self.unit));
        telling.look_at(&place);
        telling.mark(telling.targets());
        let cell = telling.targets().first().map(|cell| cell.to_string());
        if self.unit >= telling.model.nonet_count {
            telling.requirement(self.unit, DigitSet::single(self.digit));
            return match cell {
                Some(cell) => say!(telling, "only-taker", cell = cell, digit = self.digit.value()),
                None => say!(telling, "no-taker", digit = self.digit.value()),
            };
        }
        match cell {
            Some(cell) => {
                say!(telling, "only-place", house = house, cell = cell, digit = self.digit.value());
            }
            None => say!(telling, "no-place", house = house, digit = a_digit(self.digit)),
        }
    }
}
