//! One link of a chain: because some candidates are out, a claim holds.

use crate::deduce::cluster::Cluster;
use crate::deduce::model::{Group, Model};
use crate::deduce::reason::Draft;
use crate::deduce::wording::phrases::{a_digit, and, candidates, or};
use crate::deduce::wording::{Telling, phrase, say};
use crate::grid::{Cell, CellSet, DigitSet};
use std::rc::Rc;

/// One of the squares holds one of the digits. Either there is one square, or one digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
}

/// Candidates that are out: none of either claim's squares holds any of its digits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Out(pub(super) [Claim; 2]);

/// What makes a claim hold.
#[derive(Clone)]
pub(super) enum Via {
    /// Its square has nothing else left.
    Square,
    /// This nonet has no other place for its digit.
    Nonet(usize),
    /// This clue allows its square nothing else.
    Clue(Rc<Group>),
    /// These squares see each other, and have one digit more than they can hold. Another is out.
    AlmostLocked(CellSet, DigitSet),
}

#[derive(Clone)]
pub(super) struct Link {
    pub(super) via: Via,
    pub(super) claim: Claim,
}

const NOTHING: Claim = Claim { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };

impl Claim {
    pub(super) fn of(cell: Cell, digits: DigitSet) -> Self {
        Self { cells: CellSet::single(cell), digits }
    }

    /// What is out if it holds.
    pub(super) fn rules_out(self, model: &Model) -> Out {
        let seen = Self { cells: model.seeing_all(self.cells, model.cells), ..self };
        let others = Self { digits: model.digits - self.digits, ..self };
        Out([
            if self.digits.only().is_some() { seen } else { NOTHING },
            if self.cells.len() == 1 { others } else { NOTHING },
        ])
    }

    /// What is out if it fails.
    pub(super) fn denied(self) -> Out {
        Out([self, NOTHING])
    }

    pub(super) fn text(self, model: &Model) -> String {
        let digits = candidates(self.digits, model.digits);
        phrase!("is", cells = or(self.cells), count = 1, digits = digits)
    }
}

impl Out {
    pub(super) fn cells(self) -> CellSet {
        self.0[0].cells | self.0[1].cells
    }

    /// The digits that are out of one square.
    pub(super) fn of_square(self, cell: Cell) -> DigitSet {
        let own = self.0.iter().filter(|part| part.cells.contains(cell));
        own.fold(DigitSet::EMPTY, |all, part| all | part.digits)
    }

    /// The squares that one digit is out of.
    pub(super) fn of_digit(self, digit: DigitSet) -> CellSet {
        let own = self.0.iter().filter(|part| part.digits.intersects(digit));
        own.fold(CellSet::EMPTY, |all, part| all | part.cells)
    }
}

impl Link {
    pub(super) fn scope(&self, model: &Model) -> CellSet {
        match &self.via {
            Via::Square => self.claim.cells,
            Via::Nonet(nonet) => model.units[*nonet].cells,
            Via::Clue(group) => group.cells,
            Via::AlmostLocked(cells, _) => *cells,
        }
    }

    /// Whether its claim follows when these candidates are out.
    pub(super) fn follows(&self, out: Out, draft: &mut Draft) -> bool {
        let (model, board, Claim { cells, digits }) = (draft.model, draft.board, self.claim);
        let left = |cells: CellSet| {
            cells
                .iter()
                .fold(DigitSet::EMPTY, |all, cell| all | (board[cell] - out.of_square(cell)))
        };
        let is_confined = || !left(self.scope(model) - cells).intersects(digits);
        match &self.via {
            Via::Square => left(cells).is_subset(digits),
            Via::Nonet(_) => is_confined(),
            Via::AlmostLocked(squares, _) => {
                (left(*squares) | digits).len() <= squares.len() && is_confined()
            }
            Via::Clue(group) => {
                Cluster::new(model, board, [&**group], cells).is_some_and(|mut cluster| {
                    let settled = cluster
                        .settle()
                        .ok()
                        .and_then(|()| cluster.settled_without(|cell| out.of_square(cell)));
                    draft.work += cluster.take_work();
                    settled.is_none_or(|all| {
                        cluster
                            .read(&all)
                            .all(|(cell, own)| !cells.contains(cell) || own.is_subset(digits))
                    })
                })
            }
        }
    }

    pub(super) fn tell(&self, telling: &mut Telling) {
        let Claim { cells, digits } = self.claim;
        telling.show(cells);
        match &self.via {
            Via::Square => say!(telling, "link-square", cell = and(cells), digits = or(digits)),
            Via::Nonet(nonet) => {
                let house = telling.unit(*nonet);
                say!(telling, "link-house", digit = and(digits), house = house, cells = or(cells));
            }
            Via::Clue(group) => {
                let (clue, digits) =
                    (telling.group(group), candidates(digits, telling.model.digits));
                telling.show(group.cells);
                say!(telling, "link-clue", clue = clue, cell = and(cells), digits = digits);
            }
            Via::AlmostLocked(squares, all) => {
                telling.show(*squares);
                let (squares, all) = (and(*squares), and(*all));
                let (digit, cells) = (and(digits.iter().map(a_digit)), or(cells));
                say!(
                    telling,
                    "link-almost-locked",
                    squares = squares,
                    all = all,
                    digit = digit,
                    cells = cells
                );
            }
        }
    }
}
