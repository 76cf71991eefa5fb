//! A house must hold a digit, and has one place left for it.

use crate::deduce::board::at_most;
use crate::deduce::model::{Model, Unit};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{a_digit, capital};
use crate::deduce::wording::{Telling, Words};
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

    fn tell(&self, telling: &mut Telling) -> Words {
        let (name, digit) = (telling.unit(self.unit), self.digit);
        telling.mark(telling.targets());
        let place = telling.targets().first();
        let text = match (telling.requirement(self.unit, digit), place) {
            (None, Some(cell)) => {
                format!("The only place for {} in {name} is {cell}.", a_digit(digit))
            }
            (None, None) => format!("{} has no place left for {}.", capital(&name), a_digit(digit)),
            (Some(why), Some(cell)) => {
                format!("{}, and the only place for it is {cell}.", capital(&why))
            }
            (Some(why), None) => format!("{}, but has no place left for it.", capital(&why)),
        };
        Words::at(&name, text)
    }
}
