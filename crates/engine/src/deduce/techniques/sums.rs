//! The rule of 45 beyond plain innies and outies: differences, split cages, and other clues' totals.

use super::balance::Balance;
use crate::deduce::cluster::Cluster;
use crate::deduce::model::{Equation, Group, Model, Region, bits};
use crate::deduce::reason::{Broken, Draft, Reason};
use crate::deduce::short_sum::ShortSum;
use crate::deduce::solver::{Halt, Scan};
use crate::deduce::wording::{Telling, Words};
use crate::grid::CellSet;
use std::rc::Rc;

/// The most open squares whose fillings are all tried. Longer sums give only their bounds.
const MOST_TO_FILL: usize = 6;

struct Sum(Equation);

/// Which equations a technique takes.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) most_open: usize,
    pub(super) accepts: fn(&Balance) -> bool,
}

/// Any equation that a person could hold in mind.
pub(super) const ANY: Wanted = Wanted { most_open: 24, accepts: |_| true };

/// Equations from one region, or from one clue that is no cage, and the clues around it.
pub(super) fn of_one_region(scan: &mut Scan, wanted: Wanted) -> Result<(), Halt> {
    each_of_one_region(scan, wanted.most_open, |scan, balance| take(scan, balance, wanted))
}

/// Equations from two overlapping regions, added together or one taken from the other.
pub(super) fn of_two_regions(scan: &mut Scan, wanted: Wanted) -> Result<(), Halt> {
    let (model, open) = (scan.model, scan.board().open());
    if model.totals().len() == model.nonet_count {
        return Ok(());
    }
    for (at, first) in model.regions().iter().enumerate() {
        for second in &model.regions()[..at] {
            if !overlap_well(model, first, second) || !scan.touches(first.cells | second.cells) {
                continue;
            }
            // Sums are worth trying only where lines cross; boxes along a line just double it.
            let is_crossing = (first.nonets | second.nonets) >> (2 * model.size) == 0;
            for sign in [-1, 1].into_iter().filter(|&sign| sign < 0 || is_crossing) {
                let mut balance = Balance::new(model, open);
                bits(first.nonets).for_each(|nonet| balance.add(nonet, 1));
                bits(second.nonets).for_each(|nonet| balance.add(nonet, sign));
                scan.budget.spend(1 + balance.simplify())?;
                take(scan, &balance, wanted)?;
            }
        }
    }
    Ok(())
}

/// Whether the regions are of different kinds, and cross or share a third of the larger.
fn overlap_well(model: &Model, larger: &Region, smaller: &Region) -> bool {
    let kind = |region: &Region| (region.nonets.trailing_zeros() as usize / model.size).min(2);
    let shared = (larger.cells & smaller.cells).len();
    let is_crossing = kind(larger) + kind(smaller) == 1;
    kind(larger) != kind(smaller) && (is_crossing || 3 * shared >= larger.cells.len())
}

/// The short sums that the rule of 45 gives, as clues that other techniques can use.
pub(super) fn hidden_groups(scan: &mut Scan, most_open: usize) -> Result<Vec<Rc<Group>>, Halt> {
    let (mut groups, mut seen) = (Vec::new(), Vec::new());
    let changed = std::mem::replace(&mut scan.changed, scan.model.cells);
    let outcome = each_of_one_region(scan, most_open, |scan, balance| {
        let open = balance.cells & scan.board().open();
        if balance.is_news() && (2..=most_open).contains(&open.len()) && !seen.contains(&open) {
            seen.push(open);
            groups.push(Group::of_equation(balance.equation()));
        }
        Ok(())
    });
    scan.changed = changed;
    outcome.map(|()| groups)
}

fn each_of_one_region(
    scan: &mut Scan,
    most_open: usize,
    mut visit: impl FnMut(&mut Scan, &Balance) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let (model, open) = (scan.model, scan.board().open());
    let totals = model.totals();
    if totals.len() == model.nonet_count {
        return Ok(());
    }
    let regions = model.regions().iter().map(|region| bits(region.nonets).collect::<Vec<_>>());
    let extra = 2 * model.size + model.geometry.regions().len();
    let others = (extra..totals.len())
        .filter(|&index| index < model.nonet_count || totals[index].is_variant);
    for start in regions.chain(others.map(|index| vec![index])) {
        let mut balance = Balance::new(model, open);
        start.into_iter().for_each(|index| balance.add(index, 1));
        let area = balance.cells;
        if !area.intersects(open) {
            continue;
        }
        scan.budget.spend(1 + balance.simplify())?;
        if balance.open_count() > most_open || !scan.touches(area | balance.reach()) {
            continue;
        }
        visit(scan, &balance)?;
        for (index, sign) in balance.variations(most_open) {
            balance.add(index, sign);
            visit(scan, &balance)?;
            balance.add(index, -sign);
        }
    }
    Ok(())
}

pub(super) fn take(scan: &mut Scan, balance: &Balance, wanted: Wanted) -> Result<(), Halt> {
    if balance.open_count() <= wanted.most_open && balance.is_news() && (wanted.accepts)(balance) {
        scan.apply(Sum(balance.equation()))?;
    }
    Ok(())
}

impl Reason for Sum {
    fn scope(&self, _: &Model) -> CellSet {
        self.0.terms.iter().map(|&(cell, _)| cell).collect()
    }

    fn derive(&self, draft: &mut Draft) -> Result<(), Broken> {
        let (terms, total) = draft.board.substitute(&self.0.terms, self.0.total);
        if terms.len() <= MOST_TO_FILL {
            return ShortSum::new(terms.into_iter(), draft).narrow(total, draft);
        }
        let open = terms.iter().map(|&(cell, _)| cell).collect();
        let Some(mut cluster) = Cluster::of_squares(draft.model, draft.board, open) else {
            return Ok(());
        };
        cluster.add_sum(&terms, total, draft.board);
        let outcome = cluster.settle();
        cluster.report(outcome, draft)
    }

    fn tell(&self, telling: &mut Telling) -> Words {
        let text = telling.derivation(&self.0)
            + " "
            + &telling.sum_outcome(self, &self.0.terms, self.0.total);
        telling.sum = telling.brief_equation(&self.0);
        Words {
            look: format!("Add up the totals around {}.", telling.equation_place(&self.0)),
            text,
        }
    }
}
