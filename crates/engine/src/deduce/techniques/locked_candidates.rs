//! A house must hold a digit, so a square that sees all its places there cannot.

use crate::deduce::board::Broken;
use crate::deduce::model::Model;
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::phrases::or;
use crate::deduce::wording::{Telling, say};
use crate::grid::{CellSet, Digit, DigitSet};

struct Locked {
    unit: usize,
    digit: Digit,
    /// The second house that holds all the places, if the step names one.
    within: Option<usize>,
}

/// The places all lie in a second house.
pub(super) fn in_houses(scan: &mut Scan) -> Result<(), Halt> {
    each_pointer(scan, |scan, unit, digit, places| {
        scan.budget.spend(scan.model.units.len() as u64 / 256)?;
        for (second, house) in scan.model.units.iter().enumerate() {
            if second != unit && places.is_subset(house.cells) {
                scan.apply(Locked { unit, digit, within: Some(second) })?;
            }
        }
        Ok(())
    })
}

/// The places need share no house: a square sees each of them in some way.
pub(super) fn by_any_sight(scan: &mut Scan) -> Result<(), Halt> {
    each_pointer(scan, |scan, unit, digit, _| {
        scan.apply(Locked { unit, digit, within: None }).map(drop)
    })
}

/// Visits each house's required digits whose places some other candidate sees.
fn each_pointer(
    scan: &mut Scan,
    visit: impl Fn(&mut Scan, usize, Digit, CellSet) -> Result<(), Halt>,
) -> Result<(), Halt> {
    for (index, unit) in scan.model.units.iter().enumerate() {
        if !scan.touches(unit.cells) {
            continue;
        }
        scan.budget.spend(1 + unit.work())?;
        let board = scan.board();
        for digit in unit.required(board) & board.digits_in(unit.cells & board.open()) {
            let everywhere = scan.board().places(digit);
            let places = everywhere & unit.cells;
            if !scan.model.seeing_all(places, everywhere - places).is_empty() {
                visit(scan, index, digit, places)?;
            }
        }
    }
    Ok(())
}

impl Reason for Locked {
    fn scope(&self, model: &Model) -> CellSet {
        model.units[self.unit].cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (model, board) = (draft.model, draft.board);
        let unit = &model.units[self.unit];
        let places = board.places(self.digit) & unit.cells;
        let area = self.within.map_or(model.cells, |second| model.units[second].cells);
        if !places.is_empty() && places.is_subset(area) && unit.required(board).contains(self.digit)
        {
            draft.remove(model.seeing_all(places, area), DigitSet::single(self.digit));
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (place, house) = (telling.unit_place(self.unit), telling.unit(self.unit));
        let places = telling.board.places(self.digit) & self.scope(telling.model);
        let (digit, digits) = (self.digit.value(), DigitSet::single(self.digit));
        let second = self.within.map(|second| telling.unit(second));
        telling.look_at(&place);
        telling.mark(places);
        let is_cage = self.unit >= telling.model.nonet_count;
        if is_cage {
            telling.requirement(self.unit, digits);
        }
        let Some(second) = second else {
            let id = if is_cage { "takers" } else { "places" };
            say!(telling, id, house = house, digits = digit, cells = or(places));
            return telling.conclude_seen(places);
        };
        let lies_within = |second: usize| {
            telling.blank(self.scope(telling.model)).is_subset(telling.model.units[second].cells)
        };
        if !is_cage || !self.within.is_some_and(lies_within) {
            let id = if is_cage { "takers-in-second" } else { "places-in-second" };
            say!(telling, id, house = house, digit = digit, second = second.clone());
        }
        telling.conclude_cleared(digits, second);
    }

    fn sweeps(&self) -> bool {
        true
    }
}
