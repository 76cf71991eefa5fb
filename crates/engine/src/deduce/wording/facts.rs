//! Statements about squares: what a step starts from, and what it concludes.

use super::Telling;
use super::phrases::{self, agree, all_of, and, capital, clauses, or, subject};
use crate::deduce::board::{Board, ODD};
use crate::deduce::cluster::Cluster;
use crate::deduce::reason::{Draft, Reason, Removal, covers};
use crate::grid::{Cell, CellSet, DigitSet};

/// More facts than this make a sentence harder to follow than the board itself.
const MOST_FACTS: usize = 5;
/// More squares than this are described, where that can be done, and not named.
const MOST_TO_NAME: usize = 3;
/// The work that may go into finding which facts one step needs.
const PREMISE_WORK: u64 = 10_000;

/// What a step could not do without.
pub(in crate::deduce) struct Premises {
    /// The position with every other candidate put back.
    pub(in crate::deduce) board: Board,
    /// The squares whose candidates matter.
    pub(in crate::deduce) cells: CellSet,
    /// What is known of those, unless there are none or too many to list.
    pub(in crate::deduce) facts: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Is(DigitSet),
    IsNot(DigitSet),
    Empty,
}

impl Telling<'_> {
    /// The squares that the step changes.
    pub(in crate::deduce) fn targets(&self) -> CellSet {
        self.removals.iter().map(|&(cell, _)| cell).collect()
    }

    /// The candidates that a square has after the step.
    pub(in crate::deduce) fn after(&self, cell: Cell) -> DigitSet {
        let own = self.removals.iter().filter(|removal| removal.0 == cell);
        own.fold(self.board[cell], |left, &(_, gone)| left - gone)
    }

    /// Ends a sentence with what the step concludes.
    pub(in crate::deduce) fn so(&self, premise: &str) -> String {
        self.conclude(premise, &self.outcome())
    }

    /// The same for a step about certain digits, which says where those cannot go.
    pub(in crate::deduce) fn so_not(&self, premise: &str) -> String {
        self.conclude(premise, &self.exclusions())
    }

    /// The same for a step that clears digits from the rest of a house.
    pub(in crate::deduce) fn so_cleared(
        &self,
        premise: &str,
        digits: DigitSet,
        house: &str,
    ) -> String {
        if self.targets().iter().filter(|&cell| self.after(cell).len() > 1).count() < 3 {
            return self.so_not(premise);
        }
        self.conclude(premise, &format!("the rest of {house} cannot be {}", or(digits)))
            + &self.then_settled()
    }

    /// Sentences for squares that lose digits because they see all of `cells`.
    pub(in crate::deduce) fn so_seen(&mut self, cells: CellSet, digits: DigitSet) -> String {
        let targets = self.targets();
        if self.broken {
            return "That cannot be done.".into();
        }
        let lost = self.board.digits_in(targets) & digits;
        let (all, lost) = (all_of(cells.len()), or(lost));
        let sentence = match targets.len() {
            count @ ..=MOST_TO_NAME => {
                format!(
                    "{} {all}, so {} cannot be {lost}.",
                    subject(targets, "sees", "see"),
                    agree(count, "it", "they")
                )
            }
            _ => format!("So no square that sees {all} can be {lost}."),
        };
        sentence + &self.sight_note(cells) + &self.then_settled()
    }

    fn then_settled(&self) -> String {
        let settled = self.targets().iter().filter(|&cell| self.after(cell).len() < 2);
        let facts = self.state(settled.map(|cell| (cell, self.settled(cell))));
        if facts.is_empty() { facts } else { format!(" Then {facts}.") }
    }

    fn conclude(&self, premise: &str, conclusion: &str) -> String {
        if self.broken {
            format!("{}. That cannot be done.", capital(premise))
        } else {
            format!("{}, so {conclusion}.", capital(premise))
        }
    }

    /// What the step concludes, in as few digits as will say it: "r1c1 is 7".
    pub(in crate::deduce) fn outcome(&self) -> String {
        self.outcome_by(|left, gone| {
            left.len() <= gone.len().max(2)
                || left == self.model.digits & ODD
                || is_run(left) && gone.len() > 1
        })
    }

    /// What the step concludes, as digits that squares cannot hold.
    pub(in crate::deduce) fn exclusions(&self) -> String {
        self.outcome_by(|_, _| false)
    }

    fn settled(&self, cell: Cell) -> Fact {
        if self.after(cell).is_empty() { Fact::Empty } else { Fact::Is(self.after(cell)) }
    }

    fn outcome_by(&self, states_what_is_left: impl Fn(DigitSet, DigitSet) -> bool) -> String {
        let (settled, open): (Vec<Cell>, Vec<Cell>) =
            self.targets().iter().partition(|&cell| self.after(cell).len() < 2);
        let gone = |cell: Cell| self.board[cell] - self.after(cell);
        let own = |cell: Cell| {
            let left = self.after(cell);
            if states_what_is_left(left, gone(cell)) {
                Fact::Is(left)
            } else {
                Fact::IsNot(gone(cell))
            }
        };
        // One clause will do for all where they all lack the digits that any of them loses.
        let all_gone = open.iter().fold(DigitSet::EMPTY, |all, &cell| all | gone(cell));
        let is_mixed = open.windows(2).any(|pair| own(pair[0]) != own(pair[1]));
        let is_shared = is_mixed
            && all_gone.len() < 5
            && open.iter().all(|&cell| !self.after(cell).intersects(all_gone));
        let open = open
            .iter()
            .map(|&cell| (cell, if is_shared { Fact::IsNot(all_gone) } else { own(cell) }));
        self.state(settled.iter().map(|&cell| (cell, self.settled(cell))).chain(open))
    }

    /// One clause for each fact, naming together the squares that share it.
    fn state(&self, facts: impl IntoIterator<Item = (Cell, Fact)>) -> String {
        let mut shared: Vec<(Fact, CellSet)> = Vec::new();
        for (cell, fact) in facts {
            match shared.iter_mut().find(|(known, _)| *known == fact) {
                Some((_, cells)) => cells.insert(cell),
                None => shared.push((fact, CellSet::single(cell))),
            }
        }
        let clause = |(fact, cells)| match fact {
            Fact::Empty => format!("{} no digit left", subject(cells, "has", "have")),
            Fact::Is(left) => format!(
                "{} {}",
                subject(cells, "is", "are"),
                phrases::candidates(left, self.model.digits)
            ),
            Fact::IsNot(gone) => format!("{} cannot be {}", phrases::squares(cells), or(gone)),
        };
        clauses(&shared.into_iter().map(clause).collect::<Vec<_>>())
    }

    /// What a board says of these squares: "r1c1 is 4 and r1c2 is odd".
    pub(in crate::deduce) fn facts(&mut self, board: &Board, cells: CellSet) -> String {
        self.mark(cells);
        self.state(cells.iter().map(|cell| {
            let (left, gone) = (board[cell], self.model.digits - board[cell]);
            let is_brief = left.len() <= gone.len() + 1 || is_run(left) && gone.len() > 1;
            (cell, if is_brief { Fact::Is(left) } else { Fact::IsNot(gone) })
        }))
    }

    /// The facts about these squares that the step needs.
    pub(in crate::deduce) fn premises(&mut self, reason: &dyn Reason, among: CellSet) -> Premises {
        let (mut board, mut cells, mut work) = (self.board.clone(), CellSet::EMPTY, 0);
        let mut relax = |board: &mut Board, cell, digits| {
            board.restore(cell, digits);
            let holds = work < PREMISE_WORK && self.still_follows(reason, board, &mut work);
            board.remove(cell, if holds { DigitSet::EMPTY } else { digits });
            holds
        };
        // Changed squares go first: "r1c1 is at most 5" is a poor reason for "r1c1 is 5".
        for cell in (among & self.targets()).iter().chain(among - self.targets()) {
            let missing = self.model.digits - board[cell];
            if !missing.is_empty() && !relax(&mut board, cell, missing) {
                cells.insert(cell);
            }
        }
        for cell in cells.iter().filter(|&cell| self.board[cell].len() > 2) {
            for digit in self.model.digits - self.board[cell] {
                relax(&mut board, cell, DigitSet::single(digit));
            }
            if (self.model.digits - board[cell]).len() >= self.board[cell].len()
                && !is_run(board[cell])
            {
                board.remove(cell, board[cell] - self.board[cell]);
            }
        }
        self.mark(cells);
        let facts = (1..=MOST_FACTS).contains(&cells.len()).then(|| self.facts(&board, cells));
        Premises { board, cells, facts }
    }

    fn still_follows(&self, reason: &dyn Reason, board: &Board, work: &mut u64) -> bool {
        let mut removals = Vec::new();
        let mut draft = Draft::new(self.model, board, &mut removals);
        let broken = reason.derive(&mut draft).is_err();
        *work += draft.work;
        broken
            || !self.broken
                && self.removals.iter().all(|&wanted: &Removal| covers(&removals, wanted))
    }

    /// The ways to fill a cluster's open squares, if they are few:
    /// "the only ways to fill r1c1 and r1c2 are 1-6 and 2-5".
    pub(in crate::deduce) fn fillings(&self, cluster: Option<Cluster>) -> Option<String> {
        let mut cluster = cluster?;
        let fillings = cluster.fillings(6).filter(|fillings| fillings.len() > 1)?;
        let open =
            |digits| cluster.read(digits).filter(|&(cell, _)| self.board.open().contains(cell));
        let cells: CellSet = open(&fillings[0]).map(|(cell, _)| cell).collect();
        let written =
            |filling| open(filling).map(|(_, digit)| and(digit)).collect::<Vec<_>>().join("-");
        let ways = and(fillings.iter().map(written));
        (cells.len() * fillings.len() <= 20)
            .then(|| format!("the only ways to fill {} are {ways}", and(cells)))
    }
}

fn is_run(digits: DigitSet) -> bool {
    let shifted = u32::from(digits.bits()) >> digits.bits().trailing_zeros();
    shifted & (shifted + 1) == 0
}
