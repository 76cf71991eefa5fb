//! A sum in which every square but one is known to be odd or even settles that one too.

use super::balance::Balance;
use crate::deduce::board::{Board, Broken, ODD};
use crate::deduce::model::{Equation, Model, bits};
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::phrases::squares;
use crate::deduce::wording::{Telling, phrase, say};
use crate::grid::{Cell, CellSet};

struct Parity {
    equation: Equation,
    cell: Cell,
}

pub(super) fn find(scan: &mut Scan) -> Result<(), Halt> {
    let mixed = mixed_squares(scan.board(), scan.board().open());
    if mixed == scan.board().open() {
        return Ok(());
    }
    for region in scan.model.regions() {
        let mut balance = Balance::new(scan.model, mixed);
        bits(region.nonets).for_each(|nonet| balance.add(nonet, 1));
        scan.budget.spend(1 + balance.simplify())?;
        let equation = balance.equation();
        let unknown = counting(&equation) & mixed;
        if let (Some(cell), 1) = (unknown.first(), unknown.len()) {
            scan.apply(Parity { equation, cell })?;
        }
    }
    Ok(())
}

fn mixed_squares(board: &Board, cells: CellSet) -> CellSet {
    cells
        .iter()
        .filter(|&cell| board[cell].intersects(ODD) && !board[cell].is_subset(ODD))
        .collect()
}

/// The squares that are counted an odd number of times.
fn counting(equation: &Equation) -> CellSet {
    equation.terms.iter().filter(|term| term.1 % 2 != 0).map(|term| term.0).collect()
}

fn odd_squares(board: &Board, cells: CellSet) -> CellSet {
    cells.iter().filter(|&cell| board[cell].is_subset(ODD)).collect()
}

impl Reason for Parity {
    fn scope(&self, _: &Model) -> CellSet {
        counting(&self.equation)
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let others = counting(&self.equation) - CellSet::single(self.cell);
        if mixed_squares(draft.board, others).is_empty() {
            let is_odd =
                (self.equation.total + odd_squares(draft.board, others).len() as i32) % 2 != 0;
            draft.keep(self.cell, if is_odd { ODD } else { draft.model.digits - ODD });
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) {
        telling.derivation(&self.equation);
        let place = telling.equation_place(&self.equation);
        telling.account.look = phrase!("look-parity", place = place);
        let others = (counting(&self.equation) & telling.board.open()) - CellSet::single(self.cell);
        let odd = odd_squares(telling.board, others);
        telling.show(others);
        for (cells, parity) in [(odd, "odd"), (others - odd, "even")] {
            if !cells.is_empty() {
                let (count, cells) = (cells.len(), squares(cells));
                let claim = phrase!("is", cells = cells, count = count, digits = phrase!(parity));
                say!(telling, "fact", claim = claim);
            }
        }
        telling.conclude();
    }
}
