//! Chains, in which each claim follows from the one before it alone.

pub(super) mod alternating;
pub(super) mod forcing;
mod graph;
mod link;

pub(super) use graph::Links;

use super::sums;
use crate::deduce::board::at_most;
use crate::deduce::model::{Group, Model};
use crate::deduce::reason::Draft;
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::Telling;
use crate::grid::CellSet;
use link::{Link, Out, Via};
use std::rc::Rc;

/// The clues and hidden cages that links may pass through.
fn groups(scan: &mut Scan, links: Links) -> Result<Vec<Rc<Group>>, Halt> {
    if links == Links::OneDigit {
        return Ok(Vec::new());
    }
    let open = scan.board().open();
    let clues = scan.model.groups().filter(|group| !at_most(group.cells & open, 1)).cloned();
    Ok(clues.chain(sums::hidden_groups(scan, 3)?).collect())
}

/// What is out at the end of the links, if each follows from the one before.
fn follow(start: Out, links: &[Link], draft: &mut Draft) -> Option<Out> {
    links.iter().try_fold(start, |out, link| {
        link.follows(out, draft).then(|| link.claim.rules_out(draft.model))
    })
}

fn scope(links: &[Link], model: &Model) -> CellSet {
    links.iter().fold(CellSet::EMPTY, |all, link| all | link.scope(model))
}

/// Removes the candidates that are out in every case.
fn remove_common(cases: &[Out], draft: &mut Draft) {
    for cell in cases.iter().fold(draft.model.cells, |all, out| all & out.cells()) {
        let gone = cases.iter().fold(draft.model.digits, |all, out| all & out.of_square(cell));
        draft.keep(cell, draft.model.digits - gone);
    }
}

/// Works out the hidden cages that the links use, and says what their clues demand.
fn introduce<'a>(links: impl Iterator<Item = &'a Link>, telling: &mut Telling) {
    for link in links {
        if let Via::Clue(group) = &link.via {
            telling.introduce(group);
        }
    }
}
