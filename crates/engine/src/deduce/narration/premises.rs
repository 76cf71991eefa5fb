//! Finds which of the reader's eliminations a step cannot do without.

use super::reader::Told;
use crate::deduce::Technique;
use crate::deduce::board::{Board, covers, is_run};
use crate::deduce::model::Model;
use crate::deduce::reason::Rederiver;
use crate::deduce::wording::{MOST_SETS, Memory};
use crate::grid::{Cell, CellSet, DigitSet};

/// The work that may go into one step. What has not been tried by then stays a premise.
const PREMISE_WORK: u64 = 10_000;

struct Relaxation<'a> {
    told: &'a Told,
    board: Board,
    deriver: Rederiver<'a>,
    listed: usize,
}

/// The written digits, and in the blanks every candidate that the step can bear to have back.
pub(super) fn least_board(told: &Told, model: &Model, memory: &Memory) -> Board {
    let blank: CellSet = model.cells.iter().filter(|&cell| memory.grid[cell].is_none()).collect();
    let scope = told.reason.scope(model) & blank;
    let mut board = told.before.clone();
    (blank - scope).iter().for_each(|cell| board.restore(cell, model.digits));
    if told.removals.is_empty() && told.technique == Technique::NakedSingle {
        return board;
    }
    let listed = told.reason.listed(model, &told.before);
    let mut relaxation = Relaxation { told, board, deriver: Rederiver::new(model), listed };
    // Changed squares go first: "r1c1 is at most 5" is a poor reason for "r1c1 is 5".
    let targets: CellSet = told.removals.iter().map(|&(cell, _)| cell).collect();
    let order = || (scope & targets).iter().chain(scope - targets);
    // What the reader can see is a better reason than what they must remember.
    let remembered = |cell| model.digits - memory.seen(cell);
    relaxation.put_back(scope, &remembered);
    for cell in order() {
        relaxation.put_back(CellSet::single(cell), &|_| model.digits);
    }
    for digit in model.digits {
        relaxation.put_back(scope, &|_| DigitSet::single(digit));
    }
    for only_remembered in [true, false] {
        for cell in order() {
            let choice = if only_remembered { remembered(cell) } else { memory.seen(cell) };
            for digit in choice - relaxation.board[cell] {
                relaxation.put_back(CellSet::single(cell), &|_| DigitSet::single(digit));
            }
        }
    }
    // "r1c1 is 1 or 8" reads better than a longer list of what it is not.
    let mut board = relaxation.board;
    for cell in scope {
        let (missing, known) = (model.digits - board[cell], told.before[cell]);
        if missing.len() > known.len() && (known.len() == 2 || !is_run(board[cell])) {
            board.remove(cell, board[cell] - known);
        }
    }
    board
}

impl Relaxation<'_> {
    /// Gives the squares back some digits, unless the step would no longer follow.
    fn put_back(&mut self, cells: CellSet, digits: &dyn Fn(Cell) -> DigitSet) {
        if self.deriver.work > PREMISE_WORK
            || cells.iter().all(|cell| digits(cell).is_subset(self.board[cell]))
        {
            return;
        }
        let (Told { reason, removals, broken, .. }, mut board) = (self.told, self.board.clone());
        cells.iter().for_each(|cell| board.restore(cell, digits(cell)));
        let follows = self.deriver.derive(&**reason, &board).is_err()
            || !broken && removals.iter().all(|&wanted| covers(&self.deriver.removals, wanted));
        if follows
            && (self.listed > MOST_SETS || reason.listed(self.deriver.model, &board) == self.listed)
        {
            self.board = board;
        }
    }
}
