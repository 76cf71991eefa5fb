//! Picks out of a run the few steps that one result really depends on.
//!
//! It walks back from the result. Each move that is needed is derived again with earlier removals
//! put back, and the ones that it cannot do without become needed in turn.

use super::board::{Board, Removal, covers};
use super::model::Model;
use super::reason::{Move, Reason, Rederiver};
use crate::grid::{Candidates, DigitSet};
use crate::{Budget, GaveUp};

/// A longer list with contradictions is not worth trying again with each step left out. Of one
/// without, twice as many steps are.
const MOST_TO_POLISH: usize = 24;

/// What the chosen steps must achieve.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// An open square is left with one candidate: the first that the moves solve.
    Digit,
    /// The position proves impossible, as it did at the last move.
    Break,
}

/// The moves, in order, that lead from `start` to the goal. Each keeps as its `removals` just
/// those that the goal depends on.
pub(super) fn slice(
    model: &Model,
    start: &Board,
    moves: &[Move],
    goal: Goal,
    budget: &mut Budget,
) -> Result<Vec<Move>, GaveUp> {
    Slicer { start, goal, budget, deriver: Rederiver::new(model) }.walk_back(moves)
}

/// The same, and then without any move that the others can do without once they are derived
/// afresh: `start` may know more than the run did at the time.
pub(super) fn polished_slice(
    model: &Model,
    start: &Board,
    moves: &[Move],
    goal: Goal,
    budget: &mut Budget,
) -> Result<Vec<Move>, GaveUp> {
    let mut slicer = Slicer { start, goal, budget, deriver: Rederiver::new(model) };
    let mut chosen = slicer.walk_back(moves)?;
    let is_dear = chosen.iter().any(|step| step.reason.supposition().is_some());
    let tried = if chosen.len() > MOST_TO_POLISH && is_dear { 0 } else { 2 * MOST_TO_POLISH };
    for skipped in (0..chosen.len().min(tried)).rev() {
        let others =
            chosen.iter().enumerate().filter(|&(at, _)| at != skipped).map(|(_, step)| step);
        if skipped < chosen.len()
            && let Some(fewer) = slicer.replay(others)?
        {
            chosen = slicer.walk_back(&fewer)?;
        }
    }
    Ok(chosen)
}

/// The fewest of a chain's moves that reach its dead end from `start`, if they reach it.
pub(super) fn shortened(
    model: &Model,
    start: &Board,
    chain: &[Move],
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, GaveUp> {
    let mut slicer = Slicer { start, goal: Goal::Break, budget, deriver: Rederiver::new(model) };
    let moves = slicer.replay(chain.iter())?;
    moves.map(|moves| polished_slice(model, start, &moves, Goal::Break, budget)).transpose()
}

struct Slicer<'a, 'b> {
    start: &'a Board,
    goal: Goal,
    budget: &'a mut Budget<'b>,
    deriver: Rederiver<'a>,
}

/// One move being asked which earlier removals it needs. With nothing `wanted`, it must break.
struct Question<'a> {
    reason: &'a dyn Reason,
    wanted: &'a [Removal],
    board: Board,
}

impl Slicer<'_, '_> {
    fn is_solved(&self, board: &Board) -> bool {
        self.goal == Goal::Digit && board.open() != self.start.open()
    }

    fn walk_back(&mut self, mut moves: &[Move]) -> Result<Vec<Move>, GaveUp> {
        self.budget.spend(moves.len() as u64 / 8)?;
        let mut board = self.start.clone();
        for (index, step) in moves.iter().enumerate() {
            step.removals
                .iter()
                .for_each(|&(cell, digits)| board.remove(cell, digits & board[cell]));
            if self.is_solved(&board) {
                moves = &moves[..=index];
                break;
            }
        }
        let last_square = match self.goal {
            Goal::Digit => (self.start.open() - board.open()).first(),
            Goal::Break => self.deriver.model.cells.iter().find(|&cell| board[cell].is_empty()),
        };
        let mut needed = Candidates::filled(DigitSet::EMPTY);
        last_square.into_iter().for_each(|cell| needed[cell] = self.start[cell] - board[cell]);
        let mut must_break = self.goal == Goal::Break && last_square.is_none();
        let mut chosen = Vec::new();
        for (index, step) in moves.iter().enumerate().rev() {
            let mut wanted = Vec::new();
            for &(cell, digits) in &step.removals {
                board.restore(cell, digits & self.start[cell]);
                wanted
                    .extend(Some((cell, digits & needed[cell])).filter(|part| !part.1.is_empty()));
            }
            if std::mem::take(&mut must_break) || !wanted.is_empty() {
                let spare = self.spare_removals(step, &moves[..index], &needed);
                let mut question =
                    Question { reason: &*step.reason, wanted: &wanted, board: board.clone() };
                self.budget.spend(1 + index as u64 / 32)?;
                self.put_back(&mut question, &spare, &mut needed)?;
                chosen.push(Move { removals: wanted, ..step.clone() });
            }
        }
        chosen.reverse();
        Ok(chosen)
    }

    /// The earlier removals that `step` reads and nothing needs yet, those best done without first.
    fn spare_removals(&self, step: &Move, earlier: &[Move], needed: &Candidates) -> Vec<Removal> {
        let scope = step.reason.scope(self.deriver.model);
        let (mut of_unused, mut of_used) = (Vec::new(), Vec::new());
        for other in earlier.iter().rev() {
            let is_used =
                other.removals.iter().any(|&(cell, digits)| digits.intersects(needed[cell]));
            let list = if is_used { &mut of_used } else { &mut of_unused };
            for &(cell, digits) in other.removals.iter().filter(|(cell, _)| scope.contains(*cell)) {
                let spare = (digits & self.start[cell]) - needed[cell];
                list.extend(spare.iter().map(|digit| (cell, DigitSet::single(digit))));
            }
        }
        of_unused.append(&mut of_used);
        of_unused
    }

    /// Puts back as many of the candidates as the move can bear, and notes the others as needed.
    fn put_back(
        &mut self,
        question: &mut Question,
        spare: &[Removal],
        needed: &mut Candidates,
    ) -> Result<(), GaveUp> {
        if spare.is_empty() {
            return Ok(());
        }
        spare.iter().for_each(|&(cell, digits)| question.board.restore(cell, digits));
        let is_broken = self.deriver.derive(question.reason, &question.board).is_err();
        self.budget.spend(self.deriver.take_work())?;
        if is_broken || self.gives(question.wanted) {
            return Ok(());
        }
        spare.iter().for_each(|&(cell, digits)| question.board.remove(cell, digits));
        if let [(cell, digits)] = *spare {
            needed[cell] |= digits;
            return Ok(());
        }
        let (first, second) = spare.split_at(spare.len() / 2);
        self.put_back(question, first, needed)?;
        self.put_back(question, second, needed)
    }

    fn gives(&self, wanted: &[Removal]) -> bool {
        !wanted.is_empty() && wanted.iter().all(|&wanted| covers(&self.deriver.removals, wanted))
    }

    /// The moves with all the effects that they have from the start, if those reach the goal.
    fn replay<'m>(
        &mut self,
        moves: impl Iterator<Item = &'m Move>,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let (mut board, mut replayed) = (self.start.clone(), Vec::new());
        for step in moves {
            let is_broken = self.deriver.apply(&*step.reason, &mut board).is_err();
            self.budget.spend(self.deriver.take_work())?;
            replayed.push(Move { removals: self.deriver.removals.clone(), ..step.clone() });
            if is_broken || self.is_solved(&board) {
                return Ok((is_broken == (self.goal == Goal::Break)).then_some(replayed));
            }
        }
        Ok(None)
    }
}
