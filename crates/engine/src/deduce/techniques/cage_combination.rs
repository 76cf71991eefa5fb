//! A cage's squares keep only the digits of its viable combinations.

use crate::deduce::model::Model;
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::grid::CellSet;

struct CageCombination {
    cage: usize,
}

pub(super) fn find(scan: &mut Scan) -> Result<(), Halt> {
    for (index, cage) in scan.model.cages() {
        if scan.touches(cage.cells) {
            scan.apply(CageCombination { cage: index })?;
        }
    }
    Ok(())
}

impl Reason for CageCombination {
    fn scope(&self, model: &Model) -> CellSet {
        model.units[self.cage].cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let cage = &draft.model.units[self.cage];
        draft.work += cage.work();
        let possible = cage.viable(draft.board).reduce(|all, set| all | set).ok_or(Broken)?;
        cage.cells.iter().for_each(|cell| draft.keep(cell, possible));
        Ok(())
    }
}
