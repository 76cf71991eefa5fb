//! Turns a step's evidence into sentences and highlights.

mod facts;
pub(super) mod phrases;
mod rules;
mod sums;

pub(super) use sums::house_names;

use super::board::Board;
use super::model::{Group, Model, Origin, Source};
use super::reason::Removal;
use super::step::{NamedHouse, Step};
use crate::Puzzle;
use crate::grid::{CellSet, Digit, DigitSet};
use phrases::{and, capital};

/// The most combinations that a sentence lists.
pub(super) const MOST_SETS: usize = 6;

/// In a puzzle with more clues than this, two that share a label are not told apart.
const MOST_TO_COMPARE: usize = 200;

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
        let (all, geometry) = (self.puzzle.constraints(), &self.model.geometry);
        let label = all[clue].label();
        // Branches of one thermometer, or shafts of one arrow, start from the same square.
        let mut alike =
            all.iter().filter(|other| other.kind() == all[clue].kind() && **other != all[clue]);
        match all[clue].cells(geometry).last() {
            Some(end)
                if all.len() <= MOST_TO_COMPARE && alike.any(|other| other.label() == label) =>
            {
                format!("the {label} that ends at {end}")
            }
            _ => format!("the {label}"),
        }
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

    /// Sentences that say how the changed squares see these, where no shared house shows it.
    pub(super) fn sight_note(&mut self, cells: CellSet) -> String {
        let (model, mut note, mut is_indirect) = (self.model, String::new(), false);
        for (target, cell) in (self.targets() - cells)
            .iter()
            .flat_map(|target| cells.iter().map(move |cell| (target, cell)))
        {
            is_indirect |= !model.direct_peers[target].contains(cell);
            if let Some(clue) =
                model.separating_clue(target, cell).filter(|clue| !self.clues.contains(clue))
            {
                note += &format!(" {target} sees {cell} by {}.", self.clue(clue));
            }
        }
        note + if is_indirect {
            " Squares that must be equal see all that either one sees."
        } else {
            ""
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
                rules::logic(self.puzzle, self.board, *clue, group.cells)
            }
            Origin::Derived(equation) => self.open_equation(&equation.terms, equation.total),
        }
    }
}
