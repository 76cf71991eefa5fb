//! Slips, and the words for them. These name only what the copy holds, never what would mend it.

use crate::analysis::Part;
use crate::grid::{Cell, CellSet};
use crate::puzzle::Puzzle;
use crate::rules::listed;
use serde::Serialize;

/// Something to compare with the original.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Slip {
    /// What may be wrong.
    pub kind: SlipKind,
    /// A sentence for the player.
    pub text: String,
    /// Where to look. The first is the square to correct.
    pub cells: Vec<Cell>,
}

/// What may be wrong with a copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SlipKind {
    /// A total, or two that changed places.
    Total,
    /// A square is in the wrong cage.
    Edge,
    /// A given is wrong, misplaced or missing.
    Digit,
    /// No one slip explains the lack of a solution, but these clues cannot all be right.
    Clash,
    /// No one slip explains the many solutions, but they differ in these squares.
    Open,
}

/// One slip. Cages go by their places among the puzzle's constraints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Suspect {
    Total(usize),
    SwappedTotals(usize, usize),
    WrongCage { cell: Cell, rightful: usize },
    Given(Cell),
    SwappedGivens(Cell, Cell),
    MisplacedGiven(Cell),
    MissingGiven(Cell),
}

impl Suspect {
    pub(super) fn slip(self, copy: &Puzzle) -> Slip {
        let cage = |place: usize| copy.constraints()[place].label();
        let squares = |place: usize| copy.constraints()[place].cells(copy.geometry());
        let given = |cell: Cell| format!("{} at {cell}", listed(copy.givens()[cell], ""));
        let (kind, text, cells) = match self {
            Self::Total(place) => (
                SlipKind::Total,
                format!("Check the total of the {}.", cage(place)),
                squares(place),
            ),
            Self::SwappedTotals(one, other) => (
                SlipKind::Total,
                format!("Have the {} and the {} swapped totals?", cage(one), cage(other)),
                [squares(one), squares(other)].concat(),
            ),
            Self::WrongCage { cell, rightful } => (
                SlipKind::Edge,
                format!("Does {cell} belong to the {}?", cage(rightful)),
                vec![cell],
            ),
            Self::Given(cell) => {
                (SlipKind::Digit, format!("Check the {}.", given(cell)), vec![cell])
            }
            Self::SwappedGivens(one, other) => (
                SlipKind::Digit,
                format!("Have the {} and the {} changed places?", given(one), given(other)),
                vec![one, other],
            ),
            Self::MisplacedGiven(cell) => (
                SlipKind::Digit,
                format!("Is the {} in the right square?", given(cell)),
                vec![cell],
            ),
            Self::MissingGiven(cell) => {
                (SlipKind::Digit, format!("Is a digit printed at {cell}?"), vec![cell])
            }
        };
        Slip { kind, text, cells }
    }
}

impl Slip {
    pub(super) fn clash(parts: &[Part]) -> Self {
        let names = listed(parts.iter().map(|part| format!("the {}", part.label)), "and");
        let cells: CellSet = parts.iter().flat_map(|part| &part.cells).collect();
        let text = match parts {
            [_] => format!("Check {names}: it cannot be right."),
            _ => format!("Check {names}: they cannot all be right."),
        };
        Self { kind: SlipKind::Clash, text, cells: cells.iter().collect() }
    }

    pub(super) fn open(cells: CellSet) -> Self {
        let text = "The marked squares can be filled in two ways. Is a clue missing there?".into();
        Self { kind: SlipKind::Open, text, cells: cells.iter().collect() }
    }
}
