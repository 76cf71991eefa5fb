//! Supposes a digit, and follows easier techniques until something breaks.

use crate::GaveUp;
use crate::deduce::Grade;
use crate::deduce::board::Board;
use crate::deduce::model::Model;
use crate::deduce::narrator::Narrator;
use crate::deduce::reason::{Broken, Draft, Move, Reason, require};
use crate::deduce::slice::{Goal, polished_slice, slice};
use crate::deduce::solver::{Halt, Run, Scan};
use crate::deduce::wording::phrases::{and, number};
use crate::deduce::wording::{Telling, Words};
use crate::grid::{Candidates, Cell, CellSet, DigitSet};
use std::collections::BTreeMap;

/// Failing suppositions are retraced for so many passes, and further only if none fails by then.
const DEPTHS: [usize; 4] = [6, 12, 24, usize::MAX];

/// Where each supposition has led, so that the next pass need follow only what has changed since.
#[derive(Clone, Default)]
pub(in crate::deduce) struct Suppositions(BTreeMap<(Grade, Cell, DigitSet), Result<Board, Broken>>);

struct Contradiction {
    cell: Cell,
    digit: DigitSet,
    /// The moves that the break depends on.
    chain: Vec<Move>,
}

/// Follows every candidate with a toolkit, and takes the contradictions with the shortest chains.
pub(super) fn find(scan: &mut Scan, toolkit: Grade) -> Result<(), Halt> {
    let board = scan.board().clone();
    let failing = failing_candidates(scan, &board, toolkit)?;
    let mut found = Vec::new();
    for passes in DEPTHS {
        for &(cell, digit) in &failing {
            let mut run = Run::new(board.clone(), CellSet::EMPTY);
            run.trace = Some(Vec::new());
            run.narrow(cell, digit);
            let start = run.board.clone();
            if follow(&mut run, scan, toolkit, passes)?.is_err() {
                let chain = slice(
                    scan.model,
                    &start,
                    &run.trace.unwrap_or_default(),
                    Goal::Break,
                    scan.budget,
                )?;
                found.push(Contradiction { cell, digit, chain });
            }
        }
        if !found.is_empty() {
            break;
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

fn failing_candidates(
    scan: &mut Scan,
    board: &Board,
    toolkit: Grade,
) -> Result<Vec<(Cell, DigitSet)>, GaveUp> {
    let mut harmless = Candidates::filled(DigitSet::EMPTY);
    let mut failing = Vec::new();
    for cell in board.open() {
        for digit in (board[cell] - harmless[cell]).iter().map(DigitSet::single) {
            let key = (toolkit, cell, digit);
            let earlier = scan.suppositions().0.remove(&key).unwrap_or_else(|| Ok(board.clone()));
            let outcome = match earlier
                .and_then(|earlier| resumed(scan.model, earlier, board, (cell, digit)))
            {
                Ok(mut run) => follow(&mut run, scan, toolkit, usize::MAX)?.map(|()| run.board),
                Err(Broken) => Err(Broken),
            };
            match &outcome {
                // Whatever follows from a supposition that stalls would stall too.
                Ok(stall) => (board.open() - stall.open())
                    .iter()
                    .for_each(|cell| harmless[cell] |= stall[cell]),
                Err(Broken) => failing.push((cell, digit)),
            }
            scan.suppositions().0.insert(key, outcome);
        }
    }
    Ok(failing)
}

/// A run from where a supposition stalled, told of all that the board has lost since.
fn resumed(
    model: &Model,
    earlier: Board,
    board: &Board,
    (supposed, digit): (Cell, DigitSet),
) -> Result<Run, Broken> {
    let mut run = Run::new(earlier, CellSet::EMPTY);
    for cell in model.cells {
        let allowed = if cell == supposed { digit } else { board[cell] };
        if !run.board[cell].is_subset(allowed) {
            run.narrow(cell, allowed);
            require(!run.board[cell].is_empty())?;
        }
    }
    Ok(run)
}

/// Runs on from a supposition, until it stalls or breaks or has made so many passes.
fn follow(
    run: &mut Run,
    scan: &mut Scan,
    toolkit: Grade,
    passes: usize,
) -> Result<Result<(), Broken>, GaveUp> {
    scan.budget.spend(2)?;
    for _ in 0..passes {
        match run.advance(scan.model, |technique| technique.grade() <= toolkit, scan.budget) {
            Ok(true) => {}
            Ok(false) => break,
            Err(Halt::Broken) => return Ok(Err(Broken)),
            Err(Halt::GaveUp) => return Err(GaveUp),
        }
    }
    Ok(Ok(()))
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
