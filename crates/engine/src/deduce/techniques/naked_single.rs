//! A solved square's digit leaves every square that it sees.

use crate::deduce::model::Model;
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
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
            draft.remove(draft.model.peers[self.0], draft.board[self.0]);
        }
        Ok(())
    }
}
