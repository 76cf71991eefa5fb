//! A combination that would leave nothing for another clue or square of the same nonet.

use super::piece::{self, Piece};
use crate::deduce::model::{Group, Model};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::{and, capital, clauses, combinations};
use crate::deduce::wording::{MOST_SETS, Telling, Words};
use crate::grid::{CellSet, DigitSet};
use std::rc::Rc;

struct Clash {
    nonet: usize,
    target: Piece,
    rivals: Vec<Piece>,
}

/// Clashes among these clues and single squares, in which a `wanted` piece takes part.
pub(super) fn find(
    scan: &mut Scan,
    groups: &[&Rc<Group>],
    wanted: fn(&Piece) -> bool,
) -> Result<(), Halt> {
    piece::each_nonet(scan, groups, 3, |scan, index, choices| {
        for target in choices.iter().filter(|choice| choice.piece.group.is_some()) {
            let rivals = choices.iter().filter(|rival| {
                (wanted(&target.piece) || wanted(&rival.piece))
                    && !rival.piece.cells.intersects(target.piece.cells)
                    && target.sets.iter().any(|&set| blocks(set, &rival.sets))
            });
            let rivals = rivals.map(|rival| rival.piece.clone()).collect();
            let reason = |rivals: &[Piece]| Clash {
                nonet: index,
                target: target.piece.clone(),
                rivals: rivals.to_vec(),
            };
            super::apply_fewest(scan, rivals, reason)?;
        }
        Ok(())
    })
}

fn blocks(set: DigitSet, others: &[DigitSet]) -> bool {
    others.iter().all(|other| other.intersects(set))
}

impl Reason for Clash {
    fn scope(&self, _: &Model) -> CellSet {
        self.rivals.iter().fold(self.target.scope(), |all, rival| all | rival.scope())
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (model, board) = (draft.model, draft.board);
        let Some(all) = self.target.sets(model, board, &mut draft.work) else { return Ok(()) };
        let mut sets = all.to_vec();
        for others in
            self.rivals.iter().filter_map(|rival| rival.sets(model, board, &mut draft.work))
        {
            sets.retain(|&set| !blocks(set, &others));
        }
        if sets.len() == all.len() { Ok(()) } else { self.target.narrow(sets, draft) }
    }

    fn tell(&self, telling: &mut Telling) -> Words {
        let (model, board) = (telling.model, telling.board);
        let nonet = telling.unit(self.nonet);
        let mut text = Piece::derivations(std::slice::from_ref(&self.target), telling)
            + &Piece::derivations(&self.rivals, telling);
        let options: Vec<String> = self.rivals.iter().map(|rival| rival.options(telling)).collect();
        let rival_sets: Vec<_> =
            self.rivals.iter().filter_map(|rival| rival.sets(model, board, &mut 0)).collect();
        let all = self.target.sets(model, board, &mut 0).unwrap_or_default();
        let (gone, left): (Vec<DigitSet>, Vec<_>) =
            all.iter().partition(|&&set| rival_sets.iter().any(|others| blocks(set, others)));
        let name = self.target.name(telling);
        text += &format!("In {nonet}, {}. ", clauses(&options));
        let room = if self.rivals.len() == 1 {
            "To leave room for that"
        } else {
            "To leave room for those"
        };
        let premise = match (gone.len(), left.len()) {
            (1.., 1..=MOST_SETS) if gone.len() <= MOST_SETS => {
                format!(
                    "{room}, {name} cannot be {}. That leaves {}",
                    combinations(&gone),
                    combinations(&left)
                )
            }
            (_, 1..=MOST_SETS) => format!("{room}, {name} must be {}", combinations(&left)),
            (1..=MOST_SETS, _) => format!("{room}, {name} cannot be {}", combinations(&gone)),
            _ => format!("{} must leave room", capital(&name)),
        };
        let pieces =
            [&self.target].into_iter().chain(&self.rivals).map(|piece| piece.place(telling));
        let place = and(pieces.collect::<Vec<_>>());
        Words::at(&format!("{place} in {nonet}"), text + &telling.so(&premise))
    }
}
