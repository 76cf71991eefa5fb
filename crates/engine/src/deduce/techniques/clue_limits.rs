//! What one clue allows on its own, whatever its rule.

use crate::deduce::board::{Broken, require};
use crate::deduce::cluster::{Cluster, EFFORT_PER_WORK, filter_effort, narrow_pair};
use crate::deduce::model::{Group, Model};
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::wording::Telling;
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
        draft.adopt(cluster, outcome)
    }

    fn tell(&self, telling: &mut Telling) {
        let group = &*self.0;
        let place = telling.group_place(group);
        telling.look_at(&place);
        telling.introduce(group);
        telling.mark(telling.targets());
        telling.show_unsolved_targets();
        if let [Primitive::Sum { terms, total }] = &group.conditions[..] {
            telling.state_equation(terms, *total, ["clue-equation", "clue-equation-with-digits"]);
            // An equation of one square has named its digit already.
            if telling.broken
                || !matches!(telling.board.substitute(terms, *total).0[..], [(_, 1 | -1)])
            {
                telling.sum_outcome(terms, *total);
            }
            return;
        }
        telling.written_facts(group.cells);
        telling.facts(group.cells);
        telling.conclude();
    }
}
