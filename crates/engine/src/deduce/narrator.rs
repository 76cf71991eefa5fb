//! Retells a run for a reader: each digit in turn, after only the steps that lead to it.
//!
//! The reader's board is not the solver's. It lacks every elimination that has not been told, so
//! each step is derived again on it, and says just what the reader can see.

use super::Technique;
use super::board::Board;
use super::model::Model;
use super::reason::{Draft, Move, Reason, Removal};
use super::slice::{Goal, slice};
use super::step::{Candidate, Step};
use super::techniques::NakedSingle;
use super::wording::Telling;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::{Budget, GaveUp, Puzzle};
use std::rc::Rc;

/// A step as the reader meets it, not yet in words.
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
    pub(super) told: Vec<Told>,
    broken: bool,
}

impl<'a> Narrator<'a> {
    /// A reader who has written in the solved squares of `board`.
    pub(super) fn new(model: &'a Model, board: Board, placed: CellSet) -> Self {
        let mut narrator =
            Self { model, board, placed: CellSet::EMPTY, told: Vec::new(), broken: false };
        narrator.place(placed);
        narrator
    }

    pub(super) fn is_broken(&self) -> bool {
        self.broken
    }

    /// Tells the steps that leave only `digit` in `cell`, which the moves do.
    pub(super) fn reach(
        &mut self,
        (cell, digit): (Cell, DigitSet),
        moves: &[Move],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.tell_singles();
        if self.placed.contains(cell) || self.broken {
            return Ok(());
        }
        let goal = Goal::Remove(cell, self.board[cell] - digit);
        for step in slice(self.model, &self.board, moves, goal, budget)? {
            if self.board.open().contains(cell) {
                self.tell(&step);
            }
        }
        self.tell_singles();
        Ok(())
    }

    /// Tells why the position is impossible, as the last of the moves found.
    pub(super) fn refute(&mut self, moves: &[Move], budget: &mut Budget) -> Result<(), GaveUp> {
        if !self.broken {
            let chosen = slice(self.model, &self.board, moves, Goal::Break, budget)?;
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
        broken |= emptied;
        self.broken = broken;
        self.place(placed);
    }

    /// Writes digits in, which takes them out of the squares that they see.
    fn place(&mut self, cells: CellSet) {
        self.placed |= cells;
        for cell in cells {
            let digit = self.board[cell];
            for peer in self.model.direct_peers[cell] {
                self.board.remove(peer, self.board[peer] & digit);
                if self.board[peer].is_empty() {
                    return self.tell_single(peer);
                }
            }
        }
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
