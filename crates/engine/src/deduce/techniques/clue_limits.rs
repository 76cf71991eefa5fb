//! What one clue allows on its own, whatever its rule.

use crate::deduce::cluster::{Cluster, EFFORT_PER_WORK, filter_effort, narrow_pair};
use crate::deduce::model::{Group, Model};
use crate::deduce::reason::{Broken, Draft, Reason, require};
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::phrases::capital;
use crate::deduce::wording::{Telling, Words};
use crate::grid::{CellSet, DigitSet};
use crate::primitives::Primitive;
use std::rc::Rc;

struct ClueLimits(Rc<Group>);

pub(super) fn find(scan: &mut Scan) -> Result<(), Halt> {
    for group in scan.model.restrictions.iter().chain(&scan.model.variant_groups) {
        if scan.touches(group.cells) {
            scan.apply(ClueLimits(group.clone()))?;
        }
    }
    Ok(())
}

/// One primitive's own filter: quicker than a cluster, and with no limit on its squares.
fn filter(primitive: &Primitive, draft: &mut Draft) -> Result<(), Broken> {
    if let Primitive::Pair { first, second, relation } = *primitive {
        let (digits, differ) =
            ([draft.board[first], draft.board[second]], draft.model.sees(first, second));
        let [firsts, seconds] = narrow_pair(&relation, digits, differ).ok_or(Broken)?;
        draft.keep(first, firsts);
        draft.keep(second, seconds);
        return Ok(());
    }
    let cells = primitive.cells();
    let mut digits: Vec<DigitSet> = cells.iter().map(|&cell| draft.board[cell]).collect();
    draft.work += filter_effort(draft.model.size, primitive, cells.len()) / EFFORT_PER_WORK;
    require(primitive.filter(draft.model.size, &mut digits))?;
    cells.into_iter().zip(digits).for_each(|(cell, digits)| draft.keep(cell, digits));
    Ok(())
}

impl Reason for ClueLimits {
    fn scope(&self, _: &Model) -> CellSet {
        self.0.cells
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let is_simple =
            matches!(&self.0.conditions[..], [only] if !matches!(only, Primitive::Sum { .. }));
        let cluster = (!is_simple)
            .then(|| Cluster::new(draft.model, draft.board, [&*self.0], CellSet::EMPTY));
        let Some(mut cluster) = cluster.flatten() else {
            return self.0.conditions.iter().try_for_each(|primitive| filter(primitive, draft));
        };
        let outcome = cluster.settle();
        cluster.report(outcome, draft)
    }

    fn tell(&self, telling: &mut Telling) -> Words {
        let group = &*self.0;
        let (name, logic) = (telling.group(group), telling.logic(group));
        telling.mark(telling.targets());
        let text = if let [Primitive::Sum { terms, total }] = &group.conditions[..] {
            telling.clue_sum(group, terms, *total) + " " + &telling.sum_outcome(self, terms, *total)
        } else {
            match telling.premises(self, group.cells).facts {
                Some(facts) if telling.broken => {
                    format!("{}. But {facts}, so that cannot be done.", capital(&logic))
                }
                Some(facts) => format!("{}. {}", capital(&logic), telling.so(&facts)),
                None => telling.so(&logic),
            }
        };
        Words::at(&name, text)
    }
}
