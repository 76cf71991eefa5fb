//! Turns a step's evidence into sentences and highlights.

pub(super) mod phrases;
mod rules;
mod sums;

pub(super) use sums::house_names;

use super::board::Board;
use super::cluster::Cluster;
use super::model::{Group, Model, Origin, Source};
use super::reason::{Draft, Reason, Removal, covers};
use super::step::{NamedHouse, Step};
use crate::Puzzle;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use phrases::{and, capital, clauses, or, subject};

/// More facts than this make a sentence harder to follow than the board itself.
const MOST_FACTS: usize = 5;

/// The most combinations that a sentence lists.
pub(super) const MOST_SETS: usize = 6;

/// What a reason says for itself.
pub(super) struct Words {
    /// Where to look, giving nothing away.
    pub(super) look: String,
    pub(super) text: String,
}

impl Words {
    /// Sentences about a place, such as "row 3".
    pub(super) fn at(place: &str, text: String) -> Self {
        Self { look: format!("Look at {place}."), text }
    }
}

/// A step being put into words. Whatever is named is also highlighted.
pub(super) struct Telling<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) model: &'a Model,
    /// The position before the step.
    pub(super) board: &'a Board,
    pub(super) removals: &'a [Removal],
    /// Whether the step shows the position to be impossible.
    pub(super) broken: bool,
    pub(super) cells: CellSet,
    pub(super) houses: Vec<NamedHouse>,
    pub(super) clues: Vec<usize>,
    pub(super) sum: Option<String>,
    pub(super) chain: Vec<Step>,
}

impl Telling<'_> {
    pub(super) fn mark(&mut self, cells: CellSet) {
        self.cells |= cells;
    }

    /// "the thermometer at r1c1".
    pub(super) fn clue(&mut self, clue: usize) -> String {
        if !self.clues.contains(&clue) {
            self.clues.push(clue);
        }
        format!("the {}", self.puzzle.constraints()[clue].label(&self.model.geometry))
    }

    /// "row 3", "the 12 cage at r1c1".
    pub(super) fn unit(&mut self, unit: usize) -> String {
        let cells = self.model.units[unit].cells;
        let name = match self.model.units[unit].source {
            Source::Grid(house) => house.to_string(),
            Source::Clue(clue) if unit >= self.model.nonet_count => return self.clue(clue),
            Source::Clue(clue) if self.puzzle.constraints()[clue].kind() == "disjoint-groups" => {
                format!("the disjoint group of {}", and(cells.first()))
            }
            Source::Clue(clue) => self.clue(clue),
        };
        if self.houses.iter().all(|house| house.cells != cells) {
            self.houses.push(NamedHouse { name: name.clone(), cells });
        }
        name
    }

    /// Why a cage must hold a digit; `None` for a nonet, which holds them all.
    pub(super) fn requirement(&mut self, unit: usize, digit: Digit) -> Option<String> {
        if unit < self.model.nonet_count {
            return None;
        }
        let sets: Vec<DigitSet> =
            self.model.units[unit].viable(self.board).take(MOST_SETS + 1).collect();
        let (name, digit) = (self.unit(unit), phrases::a_digit(digit));
        Some(match sets.len() {
            1..=MOST_SETS => {
                format!("{name} is {}, so it needs {digit}", phrases::combinations(&sets))
            }
            _ => format!("{name} needs {digit} in every combination that still fits"),
        })
    }

    /// A note for a step whose squares see its targets only by way of an equal square.
    pub(super) fn sight_note(&self, cells: CellSet) -> &'static str {
        let is_direct =
            |cell: Cell| (self.targets() - cells).is_subset(self.model.direct_peers[cell]);
        if cells.iter().all(is_direct) {
            ""
        } else {
            " Equal squares see all that either one sees."
        }
    }

    /// "the arrow at r1c1", "the sum r1c1 + r1c2 = 7".
    pub(super) fn group(&mut self, group: &Group) -> String {
        match &group.origin {
            Origin::Cage(clue) | Origin::Clue(clue) => self.clue(*clue),
            Origin::Rule(clue) => format!("{} for {}", self.clue(*clue), and(group.cells)),
            Origin::Derived(_) => {
                let open = group.cells & self.board.open();
                format!("the sum over {}", and(if open.is_empty() { group.cells } else { open }))
            }
        }
    }

    /// Where to look for a group.
    pub(super) fn group_place(&mut self, group: &Group) -> String {
        match &group.origin {
            Origin::Derived(equation) => self.equation_place(equation),
            _ => self.group(group),
        }
    }

    /// A sentence that says what a group demands, and a space; nothing for a cage.
    pub(super) fn introduce(&mut self, group: &Group) -> String {
        match &group.origin {
            Origin::Cage(_) => String::new(),
            Origin::Derived(equation) => self.derivation(equation) + " ",
            Origin::Clue(_) | Origin::Rule(_) => format!("{}. ", capital(&self.logic(group))),
        }
    }

    /// A clause that says what a clue demands.
    pub(super) fn logic(&mut self, group: &Group) -> String {
        match &group.origin {
            Origin::Cage(clue) | Origin::Clue(clue) | Origin::Rule(clue) => {
                self.clue(*clue);
                rules::logic(self.puzzle, *clue, group.cells)
            }
            Origin::Derived(equation) => self.open_equation(&equation.terms, equation.total),
        }
    }

    /// The squares that the step changes.
    pub(super) fn targets(&self) -> CellSet {
        self.removals.iter().map(|&(cell, _)| cell).collect()
    }

    /// The candidates that a square has after the step.
    pub(super) fn after(&self, cell: Cell) -> DigitSet {
        let own = self.removals.iter().filter(|removal| removal.0 == cell);
        own.fold(self.board[cell], |left, &(_, gone)| left - gone)
    }

    /// Ends a sentence with what the step concludes.
    pub(super) fn so(&self, premise: &str) -> String {
        if self.broken {
            format!("{}. That cannot be done.", capital(premise))
        } else {
            format!("{}, so {}.", capital(premise), self.outcome())
        }
    }

    /// What the step concludes, in as few digits as will say it: "r1c1 is 7".
    pub(super) fn outcome(&self) -> String {
        self.outcome_by(|left, gone| {
            left.len() <= gone.len().max(2) || is_run(left) && gone.len() > 1
        })
    }

    /// The same for a step about certain digits, which says where those cannot go.
    pub(super) fn so_not(&self, premise: &str) -> String {
        if self.broken {
            return self.so(premise);
        }
        format!("{}, so {}.", capital(premise), self.exclusions())
    }

    /// What the step concludes, as digits that squares cannot hold.
    pub(super) fn exclusions(&self) -> String {
        self.outcome_by(|left, _| left.len() == 1)
    }

    fn outcome_by(&self, states_what_is_left: impl Fn(DigitSet, DigitSet) -> bool) -> String {
        let mut facts: Vec<(Fact, CellSet)> = Vec::new();
        for cell in self.targets() {
            let (left, gone) = (self.after(cell), self.board[cell] - self.after(cell));
            let fact = match left.len() {
                0 => Fact::Empty,
                _ if states_what_is_left(left, gone) => Fact::Is(left),
                _ => Fact::IsNot(gone),
            };
            add_fact(&mut facts, fact, cell);
        }
        facts.sort_by_key(|(fact, _)| !matches!(fact, Fact::Is(left) if left.len() == 1));
        self.state(&facts)
    }

    fn state(&self, facts: &[(Fact, CellSet)]) -> String {
        let all = self.model.digits;
        let clause = |&(fact, cells): &(Fact, CellSet)| match fact {
            Fact::Empty => format!("{} no digit left", subject(cells, "has", "have")),
            Fact::Is(left) => {
                format!("{} {}", subject(cells, "is", "are"), phrases::candidates(left, all))
            }
            Fact::IsNot(gone) => format!("{} cannot be {}", and(cells), or(gone)),
        };
        clauses(&facts.iter().map(clause).collect::<Vec<_>>())
    }

    /// What is known of these squares: "r1c1 is 4 and r1c2 is odd".
    pub(super) fn facts(&mut self, cells: CellSet) -> String {
        self.mark(cells);
        let mut facts = Vec::new();
        for cell in cells {
            let (left, gone) = (self.board[cell], self.model.digits - self.board[cell]);
            let is_brief = left.len() <= gone.len() + 1 || is_run(left) && gone.len() > 1;
            add_fact(&mut facts, if is_brief { Fact::Is(left) } else { Fact::IsNot(gone) }, cell);
        }
        self.state(&facts)
    }

    /// The facts `among` these squares that the step could not do without, if there are any and they are few.
    pub(super) fn premises(&mut self, reason: &dyn Reason, among: CellSet) -> Option<String> {
        let (mut board, mut removals) = (self.board.clone(), Vec::new());
        let mut needed = CellSet::EMPTY;
        // Squares that the step changes come first: "r1c1 is at most 5" is no reason for "r1c1 is 5".
        for cell in (among & self.targets()).iter().chain(among - self.targets()) {
            let missing = self.model.digits - board[cell];
            if missing.is_empty() {
                continue;
            }
            board.restore(cell, missing);
            let broken = reason.derive(&mut Draft::new(self.model, &board, &mut removals)).is_err();
            let still_goes = |&wanted: &Removal| covers(&removals, wanted);
            if !broken && (self.broken || !self.removals.iter().all(still_goes)) {
                board.remove(cell, missing);
                needed.insert(cell);
            }
        }
        self.mark(needed);
        (1..=MOST_FACTS).contains(&needed.len()).then(|| self.facts(needed))
    }

    /// The ways to fill a cluster's open squares, if they are few: "r1c1 and r1c2 can only be 1-6 or 2-5".
    pub(super) fn fillings(&self, cluster: Option<Cluster>) -> Option<String> {
        let mut cluster = cluster?;
        let fillings = cluster.fillings(6).filter(|fillings| fillings.len() > 1)?;
        let open =
            |digits| cluster.read(digits).filter(|&(cell, _)| self.board.open().contains(cell));
        let cells: CellSet = open(&fillings[0]).map(|(cell, _)| cell).collect();
        let written =
            |filling| open(filling).map(|(_, digit)| and(digit)).collect::<Vec<_>>().join("-");
        (cells.len() * fillings.len() <= 20).then(|| {
            format!("in order, {} can only be {}", and(cells), or(fillings.iter().map(written)))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Is(DigitSet),
    IsNot(DigitSet),
    Empty,
}

fn add_fact(facts: &mut Vec<(Fact, CellSet)>, fact: Fact, cell: Cell) {
    match facts.iter_mut().find(|(known, _)| *known == fact) {
        Some((_, cells)) => cells.insert(cell),
        None => facts.push((fact, CellSet::single(cell))),
    }
}

fn is_run(digits: DigitSet) -> bool {
    let shifted = u32::from(digits.bits()) >> digits.bits().trailing_zeros();
    shifted & (shifted + 1) == 0
}
