//! X-wing and swordfish: so many rows hold a digit in only so many columns, or the reverse.

use crate::deduce::board::Broken;
use crate::deduce::model::{Model, bits};
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::{Telling, say};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

/// Each mask has one bit for each line, by place in the model's units.
#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    bases: u64,
    covers: u64,
}

pub(super) fn find(scan: &mut Scan, size: usize) -> Result<(), Halt> {
    let lines = scan.model.size;
    for (digit, first) in scan.model.digits.iter().flat_map(|digit| [(digit, 0), (digit, lines)]) {
        let across = |cell: Cell| 1 << if first == 0 { lines + cell.column() } else { cell.row() };
        let places = scan.board().places(digit) & scan.board().open();
        let line = |base: usize| {
            let covers = (scan.model.units[base].cells & places)
                .iter()
                .fold(0, |all, cell| all | across(cell));
            Fish { digit, bases: 1 << base, covers }
        };
        let pool: Vec<Fish> =
            (first..first + lines).map(line).filter(|line| line.covers != 0).collect();
        scan.budget.spend(1)?;
        grow(scan, Fish { digit, bases: 0, covers: 0 }, &pool, size as u32)?;
    }
    Ok(())
}

fn grow(scan: &mut Scan, fish: Fish, pool: &[Fish], size: u32) -> Result<(), Halt> {
    if fish.bases.count_ones() == size {
        return scan.apply(fish).map(drop);
    }
    for (at, line) in pool.iter().enumerate() {
        let larger =
            Fish { bases: fish.bases | line.bases, covers: fish.covers | line.covers, ..fish };
        if larger.covers.count_ones() <= size {
            grow(scan, larger, &pool[at + 1..], size)?;
        }
    }
    Ok(())
}

impl Reason for Fish {
    fn scope(&self, model: &Model) -> CellSet {
        model.cells_of(self.bases)
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (bases, covers) = (draft.model.cells_of(self.bases), draft.model.cells_of(self.covers));
        if (draft.board.places(self.digit) & bases).is_subset(covers) {
            draft.remove(covers - bases, DigitSet::single(self.digit));
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (bases, covers) = (telling.nonets(bits(self.bases)), telling.nonets(bits(self.covers)));
        let digit = self.digit.value();
        telling.look_at(&bases);
        telling.mark(telling.board.places(self.digit) & self.scope(telling.model));
        say!(telling, "fish", bases = bases, digit = digit, covers = covers.clone());
        say!(telling, "fish-uses-up", digit = digit, covers = covers.clone());
        telling.conclude_cleared(DigitSet::single(self.digit), covers);
    }

    fn sweeps(&self) -> bool {
        true
    }
}
