//! Picks out of a run the few steps that one result really depends on.

use super::board::Board;
use super::model::Model;
use super::reason::{Draft, Move, Reason, Removal, covers};
use crate::grid::{Candidates, Cell, DigitSet};
use crate::{Budget, GaveUp};

/// Longer lists than this are not worth trying again with each step left out.
const MOST_TO_POLISH: usize = 24;

/// What the chosen steps must achieve.
#[derive(Debug, Clone, Copy)]
pub(super) enum Goal {
    /// These candidates leave this square.
    Remove(Cell, DigitSet),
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
    Slicer { model, start, budget, removals: Vec::new() }.walk_back(moves, goal)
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
    let mut slicer = Slicer { model, start, budget, removals: Vec::new() };
    let mut chosen = slicer.walk_back(moves, goal)?;
    for skipped in (0..chosen.len()).rev().take_while(|&skipped| skipped < MOST_TO_POLISH) {
        let others =
            chosen.iter().enumerate().filter(|&(at, _)| at != skipped).map(|(_, step)| step);
        if skipped < chosen.len()
            && let Some(fewer) = slicer.replay(others, goal)?
        {
            chosen = slicer.walk_back(&fewer, goal)?;
        }
    }
    Ok(chosen)
}

struct Slicer<'a, 'b> {
    model: &'a Model,
    start: &'a Board,
    budget: &'a mut Budget<'b>,
    removals: Vec<Removal>,
}

/// One move being asked which earlier removals it needs. With nothing `wanted`, it must break.
struct Question<'a> {
    reason: &'a dyn Reason,
    wanted: &'a [Removal],
    board: Board,
}

impl Slicer<'_, '_> {
    fn walk_back(&mut self, moves: &[Move], goal: Goal) -> Result<Vec<Move>, GaveUp> {
        self.budget.spend(moves.len() as u64 / 8)?;
        let mut board = self.start.clone();
        let removals = moves.iter().flat_map(|step| &step.removals);
        removals.for_each(|&(cell, digits)| board.remove(cell, digits & board[cell]));
        let mut needed = Candidates::filled(DigitSet::EMPTY);
        let emptied = self.model.cells.iter().find(|&cell| board[cell].is_empty());
        let mut must_break = false;
        match (goal, emptied) {
            (Goal::Remove(cell, digits), _) => needed[cell] = digits & self.start[cell],
            (Goal::Break, Some(cell)) => needed[cell] = self.start[cell],
            (Goal::Break, None) => must_break = true,
        }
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
        let scope = step.reason.scope(self.model);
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
        if self.derive(question.reason, &question.board)? || self.gives(question.wanted) {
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

    /// Works out a reason's removals, and says whether it found the position impossible.
    fn derive(&mut self, reason: &dyn Reason, board: &Board) -> Result<bool, GaveUp> {
        let mut draft = Draft::new(self.model, board, &mut self.removals);
        let broken = reason.derive(&mut draft).is_err();
        self.budget.spend(draft.work)?;
        Ok(broken)
    }

    fn gives(&self, wanted: &[Removal]) -> bool {
        !wanted.is_empty() && wanted.iter().all(|&wanted| covers(&self.removals, wanted))
    }

    /// The moves with all the effects that they have from the start, if those reach the goal.
    fn replay<'m>(
        &mut self,
        moves: impl Iterator<Item = &'m Move>,
        goal: Goal,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let (mut board, mut replayed) = (self.start.clone(), Vec::new());
        for step in moves {
            let mut broken = self.derive(&*step.reason, &board)?;
            if broken {
                self.removals.clear();
            }
            broken |= board.apply(&mut self.removals).is_err();
            replayed.push(Move { removals: self.removals.clone(), ..step.clone() });
            match goal {
                Goal::Remove(cell, digits) if !board[cell].intersects(digits) => {
                    return Ok(Some(replayed));
                }
                _ if broken => return Ok(matches!(goal, Goal::Break).then_some(replayed)),
                _ => {}
            }
        }
        Ok(None)
    }
}
