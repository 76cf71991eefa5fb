//! A solved square's digit leaves every square that it sees.

use crate::deduce::model::{Model, Source};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::and;
use crate::deduce::wording::{Telling, Words};
use crate::grid::{Cell, CellSet, HouseKind};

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
        let solved = model.cells - board.open() - CellSet::single(cell);
        let mut missing = model.digits - board[cell];
        let mut houses: Vec<_> =
            model.units.iter().enumerate().filter(|(_, unit)| unit.cells.contains(cell)).collect();
        let mut names = Vec::new();
        // The fullest house first, so that as few as possible are named.
        while let Some(best) = (0..houses.len())
            .rev()
            .max_by_key(|&at| (board.digits_in(houses[at].1.cells & solved) & missing).len())
        {
            let (index, unit) = houses.remove(best);
            let held = board.digits_in(unit.cells & solved) & missing;
            if held.is_empty() {
                break;
            }
            missing -= held;
            let name = telling.unit(index);
            names.push(match unit.source {
                Source::Grid(house) if house.kind == HouseKind::Row => "its row".into(),
                Source::Grid(house) if house.kind == HouseKind::Column => "its column".into(),
                _ => name,
            });
        }
        let seen = board.digits_in(model.direct_peers[cell] & solved);
        if missing.intersects(seen) {
            names.push("the other squares that it sees".into());
        }
        let others =
            if missing.is_subset(seen) { "every other digit" } else { "its other candidates" };
        let verb = if names.len() == 1 && !missing.intersects(seen) { "holds" } else { "hold" };
        let text = match board[cell].lowest() {
            None => format!("{cell} has no digit left."),
            Some(digit) if names.is_empty() => format!("{cell} can only be {digit}."),
            Some(digit) => {
                format!("{cell} can only be {digit}: {} already {verb} {others}.", and(names))
            }
        };
        Words::at(&cell.to_string(), text)
    }
}
