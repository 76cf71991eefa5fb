//! Assumes a digit, and follows easier techniques until something breaks.

use crate::deduce::board::Board;
use crate::deduce::model::Model;
use crate::deduce::narrator::Narrator;
use crate::deduce::reason::{Broken, Draft, Move, Reason};
use crate::deduce::slice::{Goal, polished_slice, slice};
use crate::deduce::solver::{Halt, Run, Scan};
use crate::deduce::wording::phrases::{and, number};
use crate::deduce::wording::{Telling, Words};
use crate::deduce::{Grade, Technique};
use crate::grid::{Candidates, Cell, CellSet, DigitSet};

/// How far an assumption is followed.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) toolkit: Grade,
    pub(super) passes: usize,
}

struct Contradiction {
    cell: Cell,
    digit: DigitSet,
    /// The moves that the break depends on.
    chain: Vec<Move>,
}

/// Tries every candidate, and takes the contradictions with the shortest chains.
pub(super) fn find(scan: &mut Scan, reach: Reach) -> Result<(), Halt> {
    let board = scan.board().clone();
    let mut harmless = Candidates::filled(DigitSet::EMPTY);
    let mut found = Vec::new();
    for cell in board.open() {
        for digit in (board[cell] - harmless[cell]).iter().map(DigitSet::single) {
            let mut run = Run::new(board.clone(), CellSet::EMPTY);
            run.trace = Some(Vec::new());
            run.narrow(cell, digit);
            let start = run.board.clone();
            match follow(&mut run, scan, reach) {
                // Whatever follows from an assumption that stalls would stall too.
                Ok(true) => (board.open() - run.board.open())
                    .iter()
                    .for_each(|cell| harmless[cell] |= run.board[cell]),
                Ok(false) => {}
                Err(Halt::GaveUp) => return Err(Halt::GaveUp),
                Err(Halt::Broken) => {
                    let moves = run.trace.unwrap_or_default();
                    let chain = slice(scan.model, &start, &moves, Goal::Break, scan.budget)?;
                    found.push(Contradiction { cell, digit, chain });
                }
            }
        }
    }
    // Polishing is slow, and worth it only for the chains that stand a chance.
    let shortest = found.iter().map(|found| found.chain.len()).min().unwrap_or(0);
    found.retain(|found| found.chain.len() <= 2 * shortest + 1);
    for found in &mut found {
        found.chain = polished_slice(
            scan.model,
            &found.assumed(&board),
            &found.chain,
            Goal::Break,
            scan.budget,
        )?;
    }
    super::apply_shortest(scan, found, |found| found.chain.len())
}

/// Runs on from an assumption, and says whether it stalled.
fn follow(run: &mut Run, scan: &mut Scan, reach: Reach) -> Result<bool, Halt> {
    scan.budget.spend(2)?;
    let allowed = |technique: Technique| technique.grade() <= reach.toolkit;
    for _ in 0..reach.passes {
        if !run.advance(scan.model, allowed, scan.budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Contradiction {
    fn assumed(&self, board: &Board) -> Board {
        let mut board = board.clone();
        board.remove(self.cell, board[self.cell] - self.digit);
        board
    }
}

impl Reason for Contradiction {
    fn scope(&self, model: &Model) -> CellSet {
        // No move need read the square that the chain leaves empty.
        model.cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        if !draft.board[self.cell].intersects(self.digit) {
            return Ok(());
        }
        let (mut board, mut removals) = (self.assumed(draft.board), Vec::new());
        for step in &self.chain {
            let mut inner = Draft::new(draft.model, &board, &mut removals);
            let derived = step.reason.derive(&mut inner);
            draft.work += inner.work;
            if derived.and_then(|()| board.apply(&mut removals)).is_err() {
                draft.remove(CellSet::single(self.cell), self.digit);
                break;
            }
        }
        Ok(())
    }

    fn tell(&self, telling: &mut Telling) -> Words {
        let (model, cell, digit) = (telling.model, self.cell, and(self.digit));
        let placed = (model.cells - telling.board.open()) | CellSet::single(cell);
        let mut narrator = Narrator::new(model, self.assumed(telling.board), placed);
        self.chain.iter().for_each(|step| narrator.tell(step));
        telling.chain =
            narrator.told.iter().map(|told| told.render(telling.puzzle, model)).collect();
        telling.mark(CellSet::single(cell));
        let end = telling.chain.last().map_or("", |step| &step.text);
        let lead = match telling.chain.len() {
            0 | 1 => String::new(),
            2 => " One step later:".into(),
            length => format!(" After {} steps:", number(length - 1)),
        };
        let text = format!(
            "Suppose that {cell} is {digit}.{lead} {end} {}",
            telling.so_not("the supposition is wrong")
        );
        Words { look: format!("Try a digit in {cell}, and follow it."), text }
    }
}
