//! XY- and XYZ-wings: whatever a pivot holds, it or one of two squares that it sees holds a digit.

use crate::deduce::model::Model;
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{a_digit, and, or};
use crate::deduce::wording::{Telling, Words};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

struct Wing {
    pivot: Cell,
    /// Each with the digit that it shares with the pivot alone.
    pincers: [(Cell, DigitSet); 2],
    digit: Digit,
}

/// Wings whose pivot has so many candidates.
pub(super) fn find(scan: &mut Scan, size: usize) -> Result<(), Halt> {
    let board = scan.board().clone();
    let pairs: CellSet = board.open().iter().filter(|&cell| board[cell].len() == 2).collect();
    for pivot in board.open().iter().filter(|&cell| board[cell].len() == size) {
        let mut pool = pairs & scan.model.peers(pivot);
        scan.budget.spend(1 + pool.len().pow(2) as u64 / 256)?;
        for first in pool {
            pool.remove(first);
            for second in pool {
                let Some(digit) = (board[first] & board[second]).only() else { continue };
                let own = |cell| (cell, board[cell] - DigitSet::single(digit));
                if board[pivot] - DigitSet::single(digit) == own(first).1 | own(second).1 {
                    scan.apply(Wing { pivot, pincers: [own(first), own(second)], digit })?;
                }
            }
        }
    }
    Ok(())
}

impl Reason for Wing {
    fn scope(&self, _: &Model) -> CellSet {
        [self.pivot, self.pincers[0].0, self.pincers[1].0].iter().collect()
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (model, board, digit) = (draft.model, draft.board, DigitSet::single(self.digit));
        let is_pincer = |&(cell, own): &(Cell, DigitSet)| board[cell].is_subset(own | digit);
        let [(_, first), (_, second)] = self.pincers;
        if self.pincers.iter().all(is_pincer) && board[self.pivot].is_subset(first | second | digit)
        {
            let cells = self.scope(model);
            draft.remove(
                model.seeing_all(cells & board.places(self.digit), model.cells - cells),
                digit,
            );
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) -> Words {
        let cells = self.scope(telling.model);
        let (facts, pivot, digit) = (telling.facts(telling.board, cells), self.pivot, self.digit);
        let [first, second] =
            self.pincers.map(|(cell, own)| format!("{}, {cell} is {digit}", and(own)));
        let holders = cells & telling.board.places(digit);
        let premise = format!(
            "{facts}. If {pivot} is {first}; if it is {second}. There is always {} in {}",
            a_digit(digit),
            or(holders)
        );
        Words::at(&and(cells), telling.so_not(&premise) + &telling.sight_note(holders))
    }
}
