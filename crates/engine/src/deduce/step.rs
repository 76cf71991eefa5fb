//! A step as a player reads it.

use super::{Grade, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use serde::Serialize;
use std::collections::BTreeMap;

/// Candidates for some squares. In JSON, `{"r1c1": "139"}`.
pub type Notes = BTreeMap<Cell, DigitSet>;

/// One deduction, with what it rests on, its reasoning and what to highlight.
///
/// To follow the candidates, start with all of them, take out what each step has `removed`, and
/// take each `placed` digit out of the squares that it sees.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The number by which later steps cite it. Steps count from 1, those of chains among them.
    pub id: usize,
    /// The kind of step.
    pub technique: Technique,
    /// The technique's name.
    pub name: &'static str,
    /// The technique's toolkit.
    pub grade: Grade,
    /// Where to look, without giving the step away.
    pub look: String,
    /// The reasoning.
    pub text: String,
    /// The players' terms that the reasoning uses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<Term>,
    /// The facts that it rests on, besides its `houses` and `clues`.
    pub premises: Vec<Premise>,
    /// The squares that it solves.
    pub placed: Vec<Candidate>,
    /// The candidates that it takes from other squares.
    pub removed: Vec<Candidate>,
    /// The totals that it works out, which later steps may cite.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub totals: Vec<Total>,
    /// Whether it shows that the grid cannot be completed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub impossible: bool,
    /// The squares that it reasons about.
    pub cells: CellSet,
    /// What the squares whose candidates it talks of could hold before it.
    #[serde(skip_serializing_if = "Notes::is_empty")]
    pub candidates: Notes,
    /// The rows, columns and regions that it reasons about.
    pub houses: Vec<NamedHouse>,
    /// The clues that it uses, by place among the puzzle's constraints.
    pub clues: Vec<usize>,
    /// For a step that adds up, the arithmetic in brief, such as "90 − 83 = 7".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<String>,
    /// For a contradiction, the digit that it supposes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supposed: Option<Candidate>,
    /// For a contradiction, the steps that would follow from the supposition. They are not true.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Step>,
}

/// A fact that a step rests on, and where the reader has it from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "from", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Premise {
    /// A digit is written in, so no square that sees it holds it.
    Board {
        /// Its square.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
    /// The player's notes for a square leave some digits out.
    Notes {
        /// The square.
        cell: Cell,
        /// The digits.
        without: DigitSet,
    },
    /// An earlier step took some digits from a square.
    Step {
        /// That step's `id`.
        step: usize,
        /// The square.
        cell: Cell,
        /// The digits.
        without: DigitSet,
    },
    /// An earlier step worked out a total.
    Total {
        /// That step's `id`.
        step: usize,
    },
}

/// What some squares come to: those `added`, less those `taken`. One may be listed several times.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Total {
    /// The squares that count for the total.
    pub added: Vec<Cell>,
    /// The squares that count against it.
    pub taken: Vec<Cell>,
    /// The total.
    pub total: i32,
}

impl Total {
    pub(super) fn new(terms: &[(Cell, i32)], total: i32) -> Self {
        let side = |sign: i32| {
            let times = |&(cell, weight): &(Cell, i32)| (0..weight * sign).map(move |_| cell);
            terms.iter().flat_map(times).collect()
        };
        Self { added: side(1), taken: side(-1), total }
    }

    /// Each square in order, with the number of times that it counts.
    pub(super) fn terms(&self) -> Vec<(Cell, i32)> {
        let times = |side: &[Cell], cell| side.iter().filter(|&&own| own == cell).count() as i32;
        let cells: CellSet = self.added.iter().chain(&self.taken).collect();
        cells
            .iter()
            .map(|cell| (cell, times(&self.added, cell) - times(&self.taken, cell)))
            .collect()
    }
}

/// A word that a beginner may want explained.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Term {
    /// Its entry in the guide, such as `sees`.
    pub id: String,
    /// The word as the step's text has it.
    pub text: String,
}

/// A digit in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Candidate {
    /// The square.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    pub(super) fn each(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Self> {
        digits.iter().map(move |digit| Self { cell, digit })
    }
}

/// A row, column or other house that holds every digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NamedHouse {
    /// What a sentence calls it, such as "row 3".
    pub name: String,
    /// Its squares.
    pub cells: CellSet,
}
