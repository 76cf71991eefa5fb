//! Depth-first search with restarts, which can be paused, resumed and split.

use super::board::Board;
use super::derived::Deriver;
use super::guess::Guesser;
use super::lanes::Instructions;
use super::model::Model;
use super::path::{Explored, Path};
use super::propagate::{Culprit, Position};
use super::refuter::{self, Refuter, Verdict};
use crate::budget::{Budget, GaveUp};
use crate::grid::{Candidates, CellSet, Grid};
use crate::random::Random;

/// When the refuter has its first turn, in multiples of the wait for the first restart.
const REFUTER_DUE: u64 = 16_000;
/// The time between its turns, in the same measure.
const REFUTER_INTERVAL: u64 = 300;

/// How a search goes about its work. No setting changes which solutions there are.
#[derive(Debug, Clone, Copy)]
pub(super) struct Settings {
    pub(super) instructions: Instructions,
    /// Whether to add sums that follow from the puzzle's own.
    pub(super) derives_sums: bool,
    /// The contradictions before the first restart: at least one.
    pub(super) patience: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { instructions: Instructions::fastest(), derives_sums: true, patience: 16 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    Searching,
    AtSolution,
    Finished,
}

#[derive(Debug, Clone)]
pub(super) struct Tree {
    model: Box<Model>,
    /// Whether every filter has had its say on the model's start.
    start_is_settled: bool,
    settings: Settings,
    deriver: Option<Deriver>,
    /// Many puzzles need no guess, so it is made for the first.
    guesser: Option<Box<Guesser>>,
    status: Status,
    position: Position,
    /// The squares that were open before the last guess or its refutation.
    was_open: CellSet,
    path: Path,
    explored: Vec<Explored>,
    /// In all searches so far.
    contradictions: u64,
    /// The contradictions between the last restart and the next.
    wait: u64,
    next_restart: u64,
    refuter: Refuter,
    refuter_turn: u64,
}

impl Tree {
    pub(super) fn new(mut model: Box<Model>, settings: Settings) -> Self {
        let derives_sums = settings.derives_sums && !model.equations.is_empty();
        let mut tree = Self {
            start_is_settled: false,
            settings,
            deriver: derives_sums.then(|| Deriver::start(&mut model)),
            guesser: None,
            status: Status::Searching,
            position: Position::new(),
            was_open: CellSet::EMPTY,
            path: Path::new(model.rows(), model.size * model.size),
            explored: Vec::new(),
            contradictions: 0,
            wait: 0,
            next_restart: 0,
            refuter: Refuter::default(),
            refuter_turn: 0,
            model,
        };
        tree.position.charge(3 + tree.model.filters.len() as u64 / 12);
        tree.reset(None);
        tree
    }

    /// Starts again from the top, within these candidates.
    pub(super) fn reset(&mut self, candidates: Option<&Candidates>) {
        self.position.board.clone_from(&self.model.start);
        self.position.seen.clone_from(&self.model.start);
        if let Some(candidates) = candidates {
            self.position.board.narrow(candidates);
        }
        self.status = if self.model.is_refuted() { Status::Finished } else { Status::Searching };
        self.was_open = CellSet::EMPTY;
        self.path.clear();
        self.explored.clear();
        self.wait = self.settings.patience;
        self.next_restart = self.contradictions + self.wait;
        self.refuter = Refuter::default();
        self.refuter_turn = self.contradictions + REFUTER_DUE * self.settings.patience;
    }

    /// Searches on to the next solution, and returns whether there is one. After giving up it
    /// can go on from where it was.
    pub(super) fn advance(
        &mut self,
        mut random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        if self.status == Status::AtSolution {
            self.back_up();
        }
        if !self.start_is_settled {
            self.settle_start(budget)?;
        }
        loop {
            budget.spend(self.position.take_work())?;
            if self.status == Status::Finished {
                return Ok(false);
            }
            match self.settle(budget)? {
                Err(culprit) => self.learn_from(culprit),
                Ok(()) if self.position.open.is_empty() => {
                    self.status = Status::AtSolution;
                    return Ok(true);
                }
                Ok(()) if self.contradictions >= self.next_restart => self.restart(budget)?,
                Ok(()) if self.contradictions >= self.refuter_turn => self.try_to_refute(),
                Ok(()) => self.guess(random.as_deref_mut()),
            }
        }
    }

    /// The solution at which [`Self::advance`] has just stopped, if it has.
    pub(super) fn solution(&self) -> Option<Grid> {
        (self.status == Status::AtSolution).then(|| self.position.board.to_grid(self.model.size))
    }

    pub(super) fn next_solution(
        &mut self,
        random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, GaveUp> {
        self.advance(random, budget).map(|_| self.solution())
    }

    /// Gives away the largest branch that is waiting, if one is.
    pub(super) fn split(&mut self) -> Option<Self> {
        let path = self.path.split_off_first()?;
        let mut other = Self { path, ..self.clone() };
        other.back_up();
        Some(other)
    }

    fn settle(&mut self, budget: &mut Budget) -> Result<Result<(), Culprit>, GaveUp> {
        loop {
            let outcome =
                self.position.propagate(&self.model, self.settings.instructions, budget)?;
            if outcome.is_err()
                || !self.explored.iter().any(|explored| explored.narrow(&mut self.position.board))
            {
                return Ok(outcome);
            }
        }
    }

    fn guess(&mut self, random: Option<&mut Random>) {
        let Position { board, open, .. } = &mut self.position;
        let guesser = self.guesser.get_or_insert_with(|| Guesser::new(&self.model));
        let guess = guesser.choose(board, *open, random, self.settings.instructions);
        self.path.push(guess, *open, board);
        self.was_open = *open;
        board[guess.cell] = guess.digit;
    }

    fn learn_from(&mut self, culprit: Culprit) {
        self.contradictions += 1;
        let mut scope = CellSet::EMPTY;
        if let Culprit::Filter(index) = culprit {
            scope = self.model.scopes[index];
            self.deriver.iter_mut().for_each(|deriver| deriver.credit(index));
        }
        if let Some(guesser) = &mut self.guesser {
            let placed = self.was_open - self.position.open;
            guesser.blame(&self.position.seen, placed, scope, self.settings.instructions);
        }
        self.back_up();
    }

    /// Goes on with the last guess ruled out.
    fn back_up(&mut self) {
        let Position { board, seen, .. } = &mut self.position;
        let Some((guess, open)) = self.path.pop(board) else {
            self.status = Status::Finished;
            return;
        };
        seen.clone_from(board);
        board[guess.cell] &= !guess.digit;
        self.was_open = open;
        self.status = Status::Searching;
    }

    /// The first guesses matter most and were made knowing least, so they are made again.
    fn restart(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        self.explored.extend(self.path.abandon(&mut self.position.board));
        self.wait += self.wait.div_ceil(2);
        self.next_restart = self.contradictions + self.wait;
        let waits = self.contradictions / self.settings.patience;
        if let Some(work) =
            self.deriver.as_mut().and_then(|deriver| deriver.review(&mut self.model, waits))
        {
            self.position.charge(work);
            self.start_is_settled = false;
            self.settle_start(budget)?;
        }
        self.model.bundle_sums();
        self.position.seen = Board::EMPTY;
        self.was_open = CellSet::EMPTY;
        Ok(())
    }

    fn try_to_refute(&mut self) {
        let top = self.path.top().unwrap_or_else(|| self.position.board.clone());
        self.position.charge(refuter::WORK_A_TURN);
        match self.refuter.take_turn(&self.model, &top) {
            Verdict::NotYet => self.refuter_turn += REFUTER_INTERVAL * self.settings.patience,
            Verdict::NoObjection => {
                (self.refuter, self.refuter_turn) = (Refuter::default(), u64::MAX)
            }
            Verdict::NoSolution => {
                self.path.clear();
                self.status = Status::Finished;
            }
        }
    }

    /// Narrows the model's start, once for all searches, and the top of this search with it.
    fn settle_start(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let top = std::mem::replace(&mut self.position.board, self.model.start.clone());
        self.position.seen = Board::EMPTY;
        let outcome = if self.model.is_refuted() {
            Ok(Err(Culprit::Houses))
        } else {
            self.position.propagate(&self.model, self.settings.instructions, budget)
        };
        let settled = std::mem::replace(&mut self.position.board, top);
        if outcome?.is_err() || !self.position.board.narrow_to(&settled) {
            self.status = Status::Finished;
        }
        match outcome? {
            Ok(()) => self.model.start = settled,
            Err(_) => self.model.refute(),
        }
        self.start_is_settled = true;
        Ok(())
    }
}
