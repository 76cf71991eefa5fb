//! Retells a run for a reader: each digit in turn, after only the steps that lead to it.
//!
//! The reader's board is not the solver's. It lacks every elimination that has not been told, so
//! each step is derived again on it, and says just what the reader can see.

use super::board::Board;
use super::model::Model;
use super::reason::{Draft, Move, Reason, Removal};
use super::slice::{Goal, polished_slice};
use super::solver::{Halt, Run};
use super::step::{Candidate, Step};
use super::techniques::NakedSingle;
use super::wording::Telling;
use super::{Grade, Technique};
use crate::arrange::Arrange;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::{Budget, GaveUp, Puzzle};
use std::rc::Rc;

/// The most different outcomes that one sentence states without being asked for them.
const MOST_OUTCOMES: usize = 4;

/// A step as the reader meets it, not yet in words.
#[derive(Clone)]
pub(super) struct Told {
    pub(super) technique: Technique,
    reason: Rc<dyn Reason>,
    before: Board,
    removals: Vec<Removal>,
    pub(super) placed: CellSet,
    broken: bool,
}

pub(super) struct Narrator<'a> {
    model: &'a Model,
    board: Board,
    /// The squares whose digits the reader has written in.
    placed: CellSet,
    /// The squares that have changed since the last look for an easy digit.
    unchecked: CellSet,
    pub(super) told: Vec<Told>,
    /// The hardest toolkit that the solve has needed so far.
    grade: Grade,
    broken: bool,
}

impl<'a> Narrator<'a> {
    /// A reader who has written in the solved squares of `board`.
    pub(super) fn new(model: &'a Model, board: Board, placed: CellSet) -> Self {
        let mut narrator = Self {
            model,
            board,
            placed: CellSet::EMPTY,
            unchecked: model.cells,
            grade: Grade::Easy,
            told: Vec::new(),
            broken: false,
        };
        narrator.place(placed);
        narrator
    }

    pub(super) fn is_broken(&self) -> bool {
        self.broken
    }

    /// Tells the steps that leave only `digit` in `cell`, which the moves do. Any other digit
    /// that comes within one easy step on the way is told at once.
    pub(super) fn reach(
        &mut self,
        (cell, digit): (Cell, DigitSet),
        moves: &[Move],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.tell_easy_digits(budget)?;
        while !self.placed.contains(cell) && !self.broken {
            let (placed, told) = (self.placed, self.told.len());
            let goal = Goal::Remove(cell, self.board[cell] - digit);
            for step in polished_slice(self.model, &self.board, moves, goal, budget)? {
                if step.technique.grade() > self.grade {
                    (self.grade, self.unchecked) = (step.technique.grade(), self.model.cells);
                    self.tell_easy_digits(budget)?;
                }
                if self.placed == placed {
                    self.tell(&step);
                    self.tell_easy_digits(budget)?;
                }
                if self.placed != placed {
                    break;
                }
            }
            if self.told.len() == told {
                break;
            }
        }
        Ok(())
    }

    /// Tells every digit that one single or one clue places, until there is none.
    pub(super) fn tell_easy_digits(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        loop {
            self.tell_singles();
            if self.broken || self.unchecked.is_empty() {
                return Ok(());
            }
            let mut run = Run::new(self.board.clone(), self.unchecked);
            (run.trace, run.only_solving) = (Some(Vec::new()), true);
            let is_easy = |technique: Technique| {
                technique.grade() <= self.grade
                    && technique <= Technique::CageHiddenSingle
                    && technique != Technique::NakedSingle
            };
            budget.spend(2)?;
            if run.advance(self.model, is_easy, budget) == Err(Halt::GaveUp) {
                return Err(GaveUp);
            }
            match run.trace.unwrap_or_default().first() {
                Some(step) => self.tell(&Move { removals: Vec::new(), ..step.clone() }),
                None => self.unchecked = CellSet::EMPTY,
            }
        }
    }

    /// A fresh telling of the first digit, with only the steps that it depends on.
    pub(super) fn first_digit_alone(&self, budget: &mut Budget) -> Result<Vec<Told>, GaveUp> {
        let Some(last) = self.told.iter().position(|told| !told.placed.is_empty()) else {
            return Ok(Vec::new());
        };
        let start = &self.told[0].before;
        let mut fresh = Self {
            board: start.clone(),
            placed: self.model.cells - start.open(),
            told: Vec::new(),
            ..*self
        };
        let Some(cell) = self.told[last].placed.first().filter(|_| last > 0) else {
            return Ok(self.told[..=last].to_vec());
        };
        let as_move = |told: &Told| Move {
            technique: told.technique,
            reason: told.reason.clone(),
            removals: told.removals.clone(),
        };
        let moves: Vec<Move> = self.told[..=last].iter().map(as_move).collect();
        let goal = Goal::Remove(cell, start[cell] - self.board[cell]);
        for step in polished_slice(self.model, start, &moves, goal, budget)? {
            if fresh.told.last().is_none_or(|told| told.placed.is_empty()) {
                fresh.tell(&step);
            }
        }
        Ok(fresh.told)
    }

    /// Tells why the position is impossible, as the last of the moves found.
    pub(super) fn refute(&mut self, moves: &[Move], budget: &mut Budget) -> Result<(), GaveUp> {
        if !self.broken {
            let chosen = polished_slice(self.model, &self.board, moves, Goal::Break, budget)?;
            chosen.iter().for_each(|step| self.tell(step));
        }
        Ok(())
    }

    /// Tells every square that has only one candidate left.
    pub(super) fn tell_singles(&mut self) {
        while let Some(cell) = (self.model.cells - self.board.open() - self.placed).first()
            && !self.broken
        {
            self.tell_single(cell);
        }
    }

    fn tell_single(&mut self, cell: Cell) {
        self.broken = self.board[cell].is_empty();
        let placed = if self.broken { CellSet::EMPTY } else { CellSet::single(cell) };
        self.told.push(Told {
            technique: Technique::NakedSingle,
            reason: Rc::new(NakedSingle(cell)),
            before: self.board.clone(),
            removals: Vec::new(),
            placed,
            broken: self.broken,
        });
        self.place(placed);
    }

    /// Tells one move, unless the reader already knows all that it shows.
    pub(super) fn tell(&mut self, step: &Move) {
        if self.broken {
            return;
        }
        let is_known = |&(cell, digits): &Removal| !self.board[cell].intersects(digits);
        if !step.removals.is_empty() && step.removals.iter().all(is_known) {
            return;
        }
        let solved = step.reason.scope(self.model) - self.board.open() - self.placed;
        for cell in solved {
            if !self.broken {
                self.tell_single(cell);
            }
        }
        if self.broken || step.technique == Technique::NakedSingle {
            return;
        }
        let mut removals = Vec::new();
        let mut broken =
            step.reason.derive(&mut Draft::new(self.model, &self.board, &mut removals)).is_err();
        if !step.reason.sweeps() {
            keep_to_the_point(&self.board, &step.removals, &mut removals);
        }
        removals.extend(&step.removals);
        if broken {
            removals.clear();
        }
        let before = self.board.clone();
        let emptied = self.board.apply(&mut removals).is_err();
        if !broken && removals.is_empty() {
            return;
        }
        let changed: CellSet = removals.iter().map(|&(cell, _)| cell).collect();
        let placed = if emptied { CellSet::EMPTY } else { changed - self.board.open() };
        let (technique, reason) = (step.technique, step.reason.clone());
        self.told.push(Told { technique, reason, before, removals, placed, broken });
        self.unchecked |= changed;
        broken |= emptied;
        self.broken = broken;
        self.place(placed);
    }

    /// Writes digits in, which takes them out of the squares that they see.
    fn place(&mut self, cells: CellSet) {
        self.placed |= cells;
        for cell in cells {
            let digit = self.board[cell];
            self.unchecked |= self.model.direct_peers[cell];
            for peer in self.model.direct_peers[cell] {
                self.board.remove(peer, self.board[peer] & digit);
                if self.board[peer].is_empty() {
                    return self.tell_single(peer);
                }
            }
        }
    }
}

/// Where a step has many different effects, keeps those that solve a square or touch one that is
/// `needed`. If another is needed later, the step is told again then.
fn keep_to_the_point(board: &Board, needed: &[Removal], removals: &mut Vec<Removal>) {
    let mut outcomes: Vec<DigitSet> =
        removals.iter().map(|&(cell, gone)| board[cell] - gone).collect();
    outcomes.arrange();
    outcomes.dedup();
    if outcomes.len() > MOST_OUTCOMES {
        removals.retain(|&(cell, gone)| {
            (board[cell] - gone).len() < 2 || needed.iter().any(|need| need.0 == cell)
        });
    }
}

impl Told {
    pub(super) fn render(&self, puzzle: &Puzzle, model: &Model) -> Step {
        let mut telling = Telling {
            puzzle,
            model,
            board: &self.before,
            removals: &self.removals,
            broken: self.broken,
            cells: CellSet::EMPTY,
            houses: Vec::new(),
            clues: Vec::new(),
            sum: None,
            chain: Vec::new(),
        };
        let words = self.reason.tell(&mut telling);
        let each = |cell: Cell, digits: DigitSet| {
            digits.iter().map(move |digit| Candidate { cell, digit })
        };
        let narrowed = telling.targets() - self.placed;
        Step {
            technique: self.technique,
            name: self.technique.name(),
            grade: self.technique.grade(),
            look: words.look,
            text: words.text,
            placed: self.placed.iter().flat_map(|cell| each(cell, telling.after(cell))).collect(),
            removed: narrowed
                .iter()
                .flat_map(|cell| each(cell, self.before[cell] - telling.after(cell)))
                .collect(),
            cells: telling.cells,
            houses: telling.houses,
            clues: telling.clues,
            sum: telling.sum,
            chain: telling.chain,
        }
    }
}
