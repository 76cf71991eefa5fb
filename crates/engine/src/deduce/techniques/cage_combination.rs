//! A cage's squares keep only the digits of its viable combinations.

use crate::deduce::model::Model;
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{capital, combinations, number, or, subtraction};
use crate::deduce::wording::{MOST_SETS, Telling, Words};
use crate::grid::{CellSet, DigitSet};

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

    fn tell(&self, telling: &mut Telling) -> Words {
        let (cage, board) = (&telling.model.units[self.cage], telling.board);
        let name = telling.unit(self.cage);
        let open = cage.cells & board.open();
        telling.mark(open);
        let (so_far, written) =
            (board.solved_total(cage.cells), board.digits_in(cage.cells - open));
        let sets: Vec<DigitSet> = cage.viable(board).map(|set| set - written).collect();
        let start = match cage.total {
            _ if open == cage.cells || open.is_empty() => capital(&name),
            Some(total) if open.len() == 1 && sets.len() == 1 => {
                telling.sum = Some(subtraction(&[total as i32, so_far]));
                let text = telling.so(&format!("{name} has {so_far} so far and one square left"));
                return Words::at(&name, text);
            }
            Some(total) => {
                format!("{} needs {} more, which", capital(&name), total as i32 - so_far)
            }
            None => format!("The rest of {name}"),
        };
        let all = cage.combinations.iter().filter(|set| written.is_subset(**set)).count();
        let since = match telling.premises(self, open).filter(|_| sets.len() < all) {
            Some(facts) => format!(", as {facts}"),
            None if sets.len() < all => " with the candidates left".into(),
            None => String::new(),
        };
        let text = match sets.len() {
            0 => format!("{start} cannot be made{since}."),
            1..=MOST_SETS => format!(
                "{start} can only be {}{since}. So {}.",
                combinations(&sets),
                telling.outcome()
            ),
            _ => {
                let gone = board.digits_in(open)
                    - sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
                let squares = number(open.len());
                format!(
                    "{start} cannot be made from {squares} digits that include {}{since}.",
                    or(gone)
                )
            }
        };
        Words::at(&name, text)
    }
}
