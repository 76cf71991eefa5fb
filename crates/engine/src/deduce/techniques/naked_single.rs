//! A solved square's digit leaves every square that it sees.

use crate::arrange::Arrange;
use crate::deduce::model::{Model, Source};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{agree, and};
use crate::deduce::wording::{Telling, Words};
use crate::grid::{Cell, CellSet, DigitSet, HouseKind};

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

    fn tell(&self, telling: &mut Telling) -> Words {
        let (model, board, cell) = (telling.model, telling.board, self.0);
        telling.mark(CellSet::single(cell));
        let Some(digit) = board[cell].lowest() else {
            return Words::at(&cell.to_string(), why_empty(telling, cell));
        };
        let (mut names, unexplained) = houses_holding(telling, cell, model.digits - board[cell]);
        let seen = board.digits_in(model.direct_peers[cell] - board.open());
        let mut verb = agree(names.len(), "holds", "hold");
        if unexplained.intersects(seen) {
            names.push("the other squares that it sees".into());
            verb = "hold";
        }
        let others =
            if unexplained.is_subset(seen) { "every other digit" } else { "its other candidates" };
        let why = if names.is_empty() {
            String::new()
        } else {
            format!(": {} {verb} {others}", and(names))
        };
        Words::at(&cell.to_string(), format!("{cell} can only be {digit}{why}."))
    }
}

fn why_empty(telling: &Telling, cell: Cell) -> String {
    let givens = telling.puzzle.givens();
    let twin = telling.model.direct_peers[cell].iter().find(|&peer| givens[peer] == givens[cell]);
    match givens[cell].zip(twin) {
        Some((digit, twin)) => {
            format!("{twin} and {cell} see each other, but both are given as {digit}.")
        }
        None => format!("{cell} has no digit left."),
    }
}

/// As few of a square's houses as hold these digits elsewhere, and the digits that none holds.
fn houses_holding(
    telling: &mut Telling,
    cell: Cell,
    mut digits: DigitSet,
) -> (Vec<String>, DigitSet) {
    let (model, board) = (telling.model, telling.board);
    let own = model.units.iter().enumerate().filter(|(_, unit)| unit.cells.contains(cell));
    let held: Vec<_> =
        own.map(|(index, unit)| (index, board.digits_in(unit.cells - board.open()))).collect();
    let mut chosen = Vec::new();
    while let Some(&(unit, most)) = held.iter().rev().max_by_key(|(_, held)| (*held & digits).len())
        && most.intersects(digits)
    {
        chosen.push(unit);
        digits -= most;
    }
    chosen.arrange();
    let name = |unit: usize| {
        let name = telling.unit(unit);
        match model.units[unit].source {
            Source::Grid(house) if house.kind == HouseKind::Row => "its row".into(),
            Source::Grid(house) if house.kind == HouseKind::Column => "its column".into(),
            Source::Grid(house) if house.kind == HouseKind::Box => "its box".into(),
            _ => name,
        }
    };
    (chosen.into_iter().map(name).collect(), digits)
}
