//! What a reader has been told so far, and by which step.

use crate::deduce::board::{Board, value};
use crate::deduce::model::Model;
use crate::deduce::step::{Candidate, Notes, Premise, Step, Total};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid};

#[derive(Clone)]
pub(in crate::deduce) struct Memory<'a> {
    model: &'a Model,
    /// The written digits.
    pub(in crate::deduce) grid: Grid,
    /// For each square, the written digits that it sees.
    seen: Candidates,
    /// For each square, what the last step or note about it left; nothing if there was none.
    pencilled: Candidates,
    /// Eliminations, each with the step that made it, or none for a player's note.
    struck: Vec<(Option<usize>, Cell, DigitSet)>,
    totals: Vec<(usize, Total)>,
}

impl<'a> Memory<'a> {
    pub(in crate::deduce) fn new(model: &'a Model, grid: &Grid, notes: &Notes) -> Self {
        let none = Candidates::filled(DigitSet::EMPTY);
        let mut memory = Self {
            model,
            grid: grid.clone(),
            seen: none.clone(),
            pencilled: none,
            struck: Vec::new(),
            totals: Vec::new(),
        };
        grid.filled().for_each(|(cell, digit)| memory.write(Candidate { cell, digit }));
        for (&cell, &kept) in notes {
            memory.pencilled[cell] = kept;
            memory.struck.push((None, cell, model.digits - kept));
        }
        memory
    }

    pub(in crate::deduce) fn write(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.model.direct_peers[cell].iter().for_each(|peer| self.seen[peer].insert(digit));
    }

    /// Takes in a step, which leaves `after` in each square that it narrows.
    pub(in crate::deduce) fn learn(&mut self, step: &Step, after: impl Fn(Cell) -> DigitSet) {
        for same in step.removed.chunk_by(|a, b| a.cell == b.cell) {
            let cell = same[0].cell;
            self.pencilled[cell] = after(cell);
            self.struck.push((Some(step.id), cell, same.iter().map(|gone| gone.digit).collect()));
        }
        step.placed.iter().for_each(|&placed| self.write(placed));
        self.totals.extend(step.totals.iter().map(|total| (step.id, total.clone())));
    }

    pub(in crate::deduce) fn seen(&self, cell: Cell) -> DigitSet {
        self.seen[cell]
    }

    /// The candidates last noted in a square, before the digits that it has come to see since.
    pub(in crate::deduce) fn pencilled(&self, cell: Cell) -> Option<DigitSet> {
        Some(self.pencilled[cell]).filter(|digits| !digits.is_empty())
    }

    /// What the reader has left for a blank square.
    pub(in crate::deduce) fn candidates(&self, cell: Cell) -> DigitSet {
        self.pencilled(cell).unwrap_or(self.model.digits) - self.seen[cell]
    }

    /// The written digits, with every candidate in the blanks.
    pub(in crate::deduce) fn written_board(&self) -> Board {
        Board::new(&self.grid)
    }

    /// Adds the premises by which a blank square holds none of some digits.
    pub(super) fn cite(&self, cell: Cell, without: DigitSet, premises: &mut Vec<Premise>) {
        for digit in without & self.seen[cell] {
            let holders = self.model.direct_peers[cell].iter();
            let mut written = holders
                .filter(|&peer| self.grid[peer] == Some(digit))
                .map(|cell| Premise::Board { cell, digit });
            if !written.clone().any(|premise| premises.contains(&premise)) {
                premises.extend(written.next());
            }
        }
        for &(source, _, struck) in self.struck.iter().filter(|entry| entry.1 == cell) {
            let without = struck & (without - self.seen[cell]);
            premises.extend((!without.is_empty()).then_some(match source {
                Some(step) => Premise::Step { step, cell, without },
                None => Premise::Notes { cell, without },
            }));
        }
    }

    /// The latest step's total that comes to this equation of blank squares, with what has been
    /// written since.
    pub(super) fn recall(&self, terms: &[(Cell, i32)], total: i32) -> Option<&(usize, Total)> {
        self.totals.iter().rev().find(|(_, earlier)| {
            let written = |&(cell, weight): &(Cell, i32)| {
                self.grid[cell].map(|digit: Digit| weight * value(digit))
            };
            let mut open = earlier.terms();
            let rest = earlier.total - open.iter().filter_map(written).sum::<i32>();
            open.retain(|term| written(term).is_none());
            [1, -1].into_iter().any(|sign| {
                let signed = open.iter().map(|&(cell, weight)| (cell, sign * weight));
                sign * rest == total && signed.eq(terms.iter().copied())
            })
        })
    }
}
