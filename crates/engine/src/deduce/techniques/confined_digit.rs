//! A nonet needs its digits, so a clue cannot be filled in a way that leaves one no place.

use crate::deduce::board::{Board, at_most};
use crate::deduce::cluster::Cluster;
use crate::deduce::model::{Group, Model};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{agree, and, capital, or};
use crate::deduce::wording::{Telling, Words};
use crate::grid::{Cell, CellSet, DigitSet, MAX_SIZE};
use std::rc::Rc;

struct Confined {
    group: Rc<Group>,
    nonet: usize,
    digits: DigitSet,
    /// The digits' places in the nonet.
    places: CellSet,
}

/// All of a digit's places in a nonet lie on the clue.
pub(super) fn within_each(scan: &mut Scan, groups: &[Rc<Group>]) -> Result<(), Halt> {
    for group in groups {
        scan.budget.spend(1)?;
        for (index, nonet) in scan.model.nonets() {
            let (board, places) = (scan.board(), nonet.cells & group.cells);
            if at_most(places & board.open(), 1)
                || places == nonet.cells
                || !scan.touches(nonet.cells | group.cells)
            {
                continue;
            }
            let confined =
                board.digits_in(places & board.open()) - board.digits_in(nonet.cells - places);
            let reason = |digits: &[_]| Confined {
                group: group.clone(),
                nonet: index,
                digits: digits.iter().copied().collect(),
                places,
            };
            super::apply_fewest(scan, confined.iter().collect(), reason)?;
        }
    }
    Ok(())
}

/// One digit on the clue would, through the clue, cover or see all of a digit's places in a nonet.
pub(super) fn in_sight_of_each(scan: &mut Scan, groups: &[Rc<Group>]) -> Result<(), Halt> {
    let model = scan.model;
    for group in groups {
        let open = group.cells & scan.board().open();
        if at_most(open, 1) {
            continue;
        }
        let Some(mut cluster) = Cluster::new(model, scan.board(), [&**group], CellSet::EMPTY)
        else {
            continue;
        };
        let mut threatened = Vec::new();
        for (cell, digit) in
            open.iter().flat_map(|cell| scan.board()[cell].iter().map(move |digit| (cell, digit)))
        {
            if let Some(digits) =
                cluster.settled_with(CellSet::single(cell), DigitSet::single(digit))
            {
                add_threatened(model, scan.board(), cluster.read(&digits), &mut threatened);
            }
        }
        scan.budget.spend(cluster.take_work() * 2)?;
        for (nonet, digits) in threatened {
            let places =
                digits.iter().fold(CellSet::EMPTY, |all, digit| all | scan.board().places(digit));
            let places = places & model.units[nonet].cells;
            scan.apply(Confined { group: group.clone(), nonet, digits, places })?;
        }
    }
    Ok(())
}

/// Notes each nonet and digit that would have no place if squares were narrowed like this.
fn add_threatened(
    model: &Model,
    board: &Board,
    narrowed: impl Iterator<Item = (Cell, DigitSet)>,
    threatened: &mut Vec<(usize, DigitSet)>,
) {
    let mut lost = [CellSet::EMPTY; MAX_SIZE];
    for (cell, left) in narrowed.filter(|&(cell, left)| left != board[cell]) {
        (board[cell] - left).iter().for_each(|digit| lost[digit.index()].insert(cell));
        left.only().into_iter().for_each(|digit| lost[digit.index()] |= model.peers(cell));
    }
    for digit in model.digits {
        let left = board.places(digit) - lost[digit.index()];
        // A nonet with only one place to lose would have had a hidden single.
        if at_most(board.places(digit) - left, 1) {
            continue;
        }
        for (nonet, _) in model.nonets().filter(|(_, nonet)| !nonet.cells.intersects(left)) {
            let threat = (nonet, DigitSet::single(digit));
            threatened.extend((!threatened.contains(&threat)).then_some(threat));
        }
    }
}

impl Reason for Confined {
    fn scope(&self, model: &Model) -> CellSet {
        self.group.cells | model.units[self.nonet].cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (model, board) = (draft.model, draft.board);
        let digits = self.digits - board.digits_in(model.units[self.nonet].cells - self.places);
        let cluster = Cluster::new(model, board, [&*self.group], self.places);
        let Some(mut cluster) = cluster.filter(|_| !digits.is_empty()) else { return Ok(()) };
        cluster.add_holds(self.places, digits);
        let outcome = cluster.sift();
        cluster.report(outcome, draft)
    }

    fn tell(&self, telling: &mut Telling) -> Words {
        let (nonet, name) = (telling.unit(self.nonet), telling.group(&self.group));
        let elsewhere =
            telling.board.digits_in(telling.model.units[self.nonet].cells - self.places);
        let digits = self.digits - elsewhere;
        let places: CellSet =
            self.places.iter().filter(|&cell| telling.board[cell].intersects(digits)).collect();
        let places = if places.is_empty() { self.places } else { places };
        telling.mark(places);
        let it = agree(digits.len(), "it", "them");
        let duty = if places.is_subset(self.group.cells) {
            format!("must hold {it}")
        } else {
            format!("must leave room for {it}")
        };
        let premise = format!(
            "the {} of {nonet} can only go in {}. {} {duty}",
            and(digits),
            or(places),
            capital(&name)
        );
        let text = telling.introduce(&self.group) + &telling.so(&premise);
        Words::at(&format!("{} and {nonet}", telling.group_place(&self.group)), text)
    }
}
