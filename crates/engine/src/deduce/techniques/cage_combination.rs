//! A cage's squares keep only the digits of its viable combinations.

use crate::deduce::model::Model;
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{capital, combinations, or, subtraction};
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
        let (name, open) = (telling.unit(self.cage), cage.cells & board.open());
        let (so_far, written) =
            (board.solved_total(cage.cells), board.digits_in(cage.cells - open));
        telling.mark(open);
        let rest = match (cage.total, open.len()) {
            (Some(total), 0) => {
                return Words::at(
                    &name,
                    format!(
                        "The digits in {name} total {so_far}, and must all differ and total {total}."
                    ),
                );
            }
            (Some(total), 1) => {
                telling.sum = Some(subtraction(&[total as i32, so_far]));
                return Words::at(&name, last_square(telling, &name, open, total as i32, so_far));
            }
            _ if open == cage.cells => name.clone(),
            (Some(total), _) => format!("the remaining {} of {name}", total as i32 - so_far),
            (None, _) => format!("the rest of {name}"),
        };
        let premises = telling.premises(self, open);
        let sets: Vec<DigitSet> = cage.viable(&premises.board).map(|set| set - written).collect();
        let start = match premises.facts {
            Some(facts) => format!("as {facts}, {rest}"),
            None if premises.cells.is_empty() => rest,
            None => format!("with the candidates that are left, {rest}"),
        };
        let text = match sets.len() {
            0 => format!("{} cannot be made.", capital(&start)),
            1..=MOST_SETS => telling.so(&format!("{start} can only be {}", combinations(&sets))),
            _ => {
                telling.so(&format!("{start} has no combination with {}", or(lost_digits(telling))))
            }
        };
        Words::at(&name, text)
    }

    fn sweeps(&self) -> bool {
        true
    }
}

fn last_square(telling: &Telling, name: &str, open: CellSet, total: i32, so_far: i32) -> String {
    let start = match so_far {
        0 => format!("{name} has just one square"),
        _ => format!("{name} has {so_far} so far and one square left"),
    };
    if telling.broken {
        return format!("{}, but {} cannot be {}.", capital(&start), or(open), total - so_far);
    }
    telling.so(&start)
}

fn lost_digits(telling: &Telling) -> DigitSet {
    telling.removals.iter().fold(DigitSet::EMPTY, |all, &(_, gone)| all | gone)
}
