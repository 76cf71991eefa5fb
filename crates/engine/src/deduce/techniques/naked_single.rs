//! A solved square's digit leaves every square that it sees.

use crate::deduce::board::Broken;
use crate::deduce::model::{Model, Unit};
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::{Telling, say};
use crate::grid::{Cell, CellSet};

pub(in crate::deduce) struct NakedSingle(pub(in crate::deduce) Cell);

pub(super) fn find(scan: &mut Scan) -> Result<(), Halt> {
    for cell in scan.changed - scan.board().open() {
        scan.apply(NakedSingle(cell))?;
    }
    Ok(())
}

impl Reason for NakedSingle {
    fn scope(&self, _: &Model) -> CellSet {
        CellSet::single(self.0)
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        if !draft.board.open().contains(self.0) {
            draft.remove(draft.model.direct_peers[self.0], draft.board[self.0]);
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        let (model, memory, cell) = (telling.model, telling.memory, self.0);
        let name = cell.to_string();
        telling.mark(CellSet::single(cell));
        telling.look_at(&name);
        let Some(digit) = telling.board[cell].lowest() else { return why_empty(telling, cell) };
        let is_last = |unit: &Unit| telling.blank(unit.cells) == CellSet::single(cell);
        if let Some((house, unit)) = model.nonets().find(|(_, unit)| is_last(unit)) {
            let house = telling.unit(house);
            telling.count(unit.cells);
            telling.look_at(&house);
            return say!(telling, "completes", cell = name, house = house, digit = digit.value());
        }
        let pencilled = memory.pencilled(cell);
        let id = match pencilled {
            _ if memory.seen(cell) | telling.board[cell] == model.digits => "sees-the-rest",
            Some(noted) if noted.len() == 1 => "only-note",
            _ => "sees-other-candidates",
        };
        telling.account.pencilled = Some(cell).zip(pencilled.filter(|_| id != "sees-the-rest"));
        say!(telling, id, cell = name, digit = digit.value());
    }
}

fn why_empty(telling: &mut Telling, cell: Cell) {
    let (model, memory, name) = (telling.model, telling.memory, cell.to_string());
    let twin = model.direct_peers[cell].iter().find(|&peer| memory.grid[peer] == memory.grid[cell]);
    if let Some((digit, twin)) = memory.grid[cell].zip(twin) {
        telling.mark(CellSet::single(twin));
        telling.count(CellSet::single(twin));
        say!(telling, "twins", cell = name, other = twin.to_string(), digit = digit.value());
    } else if memory.seen(cell) == model.digits {
        say!(telling, "sees-every-digit", cell = name);
    } else {
        telling.account.pencilled = memory.pencilled(cell).map(|digits| (cell, digits));
        say!(telling, "sees-every-candidate", cell = name);
    }
}
