//! Runs a table of techniques: the easiest first, and from the top again after any progress.

use super::board::{Board, Broken, Removal};
use super::model::{Equation, Model};
use super::reason::{Draft, Move, Reason};
use super::{Grade, Technique};
use crate::grid::{Cell, CellSet, DigitSet, Grid};
use crate::{Budget, GaveUp};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The most rows that a table may have.
pub(super) const MOST_ROWS: usize = 64;

/// Makes one pass over the board.
pub(super) type Find = fn(&mut Scan) -> Result<(), Halt>;
pub(super) type Row = (Technique, Find);

/// Until a run has done this much work, every technique has its turn before a contradiction.
const PATIENCE: u64 = 150_000;
/// After that, a dear technique sits out this many times the work of its last pass.
const REST: u64 = 16;

/// What contradictions keep from one pass to the next.
#[derive(Clone, Default)]
pub(super) struct Memory {
    /// By a supposed digit and the length of the table that followed it: when it was last tried,
    /// and where it stalled.
    pub(super) suppositions: BTreeMap<(Cell, DigitSet, usize), (u64, Board)>,
    pub(super) tries: u64,
    /// The short totals of the rule of 45, worked out once for all suppositions.
    pub(super) sums: Rc<[(CellSet, Rc<Equation>)]>,
    /// The open squares when they were.
    pub(super) sums_for: CellSet,
    /// How many suppositions the run stands inside.
    pub(super) depth: usize,
    /// It proves nothing, but spares supposing a digit that can lead to no dead end.
    pub(super) solution: Option<Grid>,
}

impl Memory {
    pub(super) fn is_true(&self, cell: Cell, digit: DigitSet) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution[cell] == digit.only())
    }
}

/// Why a run cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    Broken,
    GaveUp,
}

impl From<Broken> for Halt {
    fn from(_: Broken) -> Self {
        Self::Broken
    }
}

impl From<GaveUp> for Halt {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// A position, and what each row of the table has yet to look at.
#[derive(Clone)]
pub(super) struct Run {
    table: &'static [Row],
    pub(super) board: Board,
    /// For each row, changed squares that it has not seen. A row hands them on to the next.
    unseen: [CellSet; MOST_ROWS + 1],
    pub(super) used: [u32; Technique::ALL.len()],
    /// The steps taken, if they are wanted.
    pub(super) trace: Option<Vec<Move>>,
    /// Whether steps are only listed in the trace, and leave the board as it is.
    is_survey: bool,
    pub(super) memory: Memory,
    /// The work done so far, and for each row the work after which it may run again.
    spent: u64,
    due: [u64; MOST_ROWS],
    removals: Vec<Removal>,
}

impl Run {
    /// A run in which no technique has anything to find except around the `changed` squares.
    pub(super) fn new(table: &'static [Row], board: Board, changed: CellSet) -> Self {
        let mut unseen = [CellSet::EMPTY; MOST_ROWS + 1];
        unseen[0] = changed;
        Self {
            table,
            board,
            unseen,
            used: [0; _],
            trace: None,
            is_survey: false,
            memory: Memory::default(),
            spent: 0,
            due: [0; _],
            removals: Vec::new(),
        }
    }

    /// Keeps only these digits in the square, with no step to say why.
    pub(super) fn narrow(&mut self, cell: Cell, digits: DigitSet) {
        self.board.remove(cell, self.board[cell] - digits);
        self.unseen[0].insert(cell);
    }

    /// Makes one pass with the first allowed technique that finds anything.
    pub(super) fn advance(
        &mut self,
        model: &Model,
        allowed: impl Fn(Technique) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        // Dear techniques that find little must not hold up a solve that needs contradictions.
        let is_hurried = self.spent > PATIENCE && allowed(Technique::Contradiction);
        let (mut row, mut changed, mut resting) = (0, CellSet::EMPTY, None::<usize>);
        loop {
            let Some(&(technique, _)) = self.table.get(row) else {
                // Nothing stalls while a row has yet to look.
                let Some(first) = resting.take() else { return Ok(false) };
                (self.due[first], row, changed) = (0, first, CellSet::EMPTY);
                continue;
            };
            self.unseen[row] |= changed;
            changed = self.unseen[row];
            let is_wanted = allowed(technique) && !changed.is_empty();
            if is_wanted && is_hurried && self.spent < self.due[row] {
                resting = resting.filter(|&other| self.due[other] <= self.due[row]).or(Some(row));
            } else if is_wanted {
                if self.pass(row, model, budget)? {
                    return Ok(true);
                }
                if let Some(first) = resting.take_if(|first| self.due[*first] <= self.spent) {
                    (row, changed) = (first, CellSet::EMPTY);
                    continue;
                }
            }
            row += 1;
        }
    }

    /// Shows one row the squares that it has not seen, and says whether it took a step.
    fn pass(&mut self, row: usize, model: &Model, budget: &mut Budget) -> Result<bool, Halt> {
        let ((technique, find), before) = (self.table[row], budget.spent());
        let (changed, narrowed) = (std::mem::take(&mut self.unseen[row]), CellSet::EMPTY);
        self.unseen[row + 1] |= changed;
        let mut scan = Scan { model, changed, technique, run: self, budget, narrowed };
        let outcome = find(&mut scan);
        let (found, work) = (scan.has_found(), budget.spent() - before);
        let rest = match technique {
            Technique::Contradiction => u64::from(!found),
            _ if technique.grade() >= Grade::Hard => REST,
            _ => 0,
        };
        self.spent += work;
        self.due[row] = self.spent + rest * work;
        if outcome.is_err() {
            self.unseen[row] |= changed;
        }
        outcome.map(|()| found)
    }
}

/// Every step that one row of the table could take around the `changed` squares, none of them taken.
pub(super) fn survey(
    &(technique, find): &Row,
    model: &Model,
    board: &Board,
    changed: CellSet,
    budget: &mut Budget,
) -> Result<Vec<Move>, Halt> {
    let mut run = Run::new(&[], board.clone(), changed);
    (run.trace, run.is_survey) = (Some(Vec::new()), true);
    find(&mut Scan { model, changed, technique, run: &mut run, budget, narrowed: CellSet::EMPTY })?;
    Ok(run.trace.unwrap_or_default())
}

/// One pass of one technique over the board.
pub(super) struct Scan<'a, 'b> {
    pub(super) model: &'a Model,
    /// The squares that have changed since its last pass.
    pub(super) changed: CellSet,
    pub(super) budget: &'a mut Budget<'b>,
    technique: Technique,
    run: &'a mut Run,
    /// The squares that this pass has changed.
    narrowed: CellSet,
}

impl Scan<'_, '_> {
    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.run.board
    }

    /// Whether any of the squares has changed since the last pass.
    #[inline]
    pub(super) fn touches(&self, cells: CellSet) -> bool {
        self.changed.intersects(cells)
    }

    /// Whether the step would do anything.
    pub(super) fn would_help(&mut self, reason: &impl Reason) -> Result<bool, GaveUp> {
        let mut draft = Draft::new(self.model, &self.run.board, &mut self.run.removals);
        let broken = reason.derive(&mut draft).is_err();
        self.budget.spend(draft.work)?;
        Ok(broken || !self.run.removals.is_empty())
    }

    pub(super) fn memory(&mut self) -> &mut Memory {
        &mut self.run.memory
    }

    /// A run inside a supposition, which knows the same sums.
    pub(super) fn branch(&self, table: &'static [Row], board: Board) -> Run {
        let mut run = Run::new(table, board, CellSet::EMPTY);
        run.memory.sums = self.run.memory.sums.clone();
        run.memory.depth = self.run.memory.depth + 1;
        run
    }

    /// Whether this pass has taken a step.
    pub(super) fn has_found(&self) -> bool {
        !self.narrowed.is_empty()
    }

    /// Takes the step, if it does anything, and says whether it did.
    pub(super) fn apply(&mut self, reason: impl Reason + 'static) -> Result<bool, Halt> {
        // What this pass has changed goes to the easier techniques first, and comes round again.
        let waits = (Grade::Medium..=Grade::Master).contains(&self.technique.grade());
        if waits && self.has_found() && reason.scope(self.model).intersects(self.narrowed) {
            return Ok(false);
        }
        let Run { board, removals, unseen, used, trace, is_survey, .. } = &mut *self.run;
        let mut draft = Draft::new(self.model, board, removals);
        draft.is_for_reader = *is_survey;
        let mut outcome = reason.derive(&mut draft);
        self.budget.spend(draft.work)?;
        if outcome.is_err() {
            removals.clear();
        } else if removals.is_empty() {
            return Ok(false);
        }
        if !*is_survey {
            outcome = outcome.and(board.apply(removals));
            let changed: CellSet = removals.iter().map(|&(cell, _)| cell).collect();
            unseen[0] |= changed;
            self.narrowed |= changed;
            used[self.technique as usize] += 1;
        }
        if let Some(trace) = trace {
            let (reason, removals) = (Rc::new(reason), removals.clone());
            trace.push(Move { technique: self.technique, reason, removals });
        }
        outcome?;
        Ok(true)
    }
}
