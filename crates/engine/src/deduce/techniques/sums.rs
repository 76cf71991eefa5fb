//! The rule of 45 beyond plain innies and outies: differences, split cages, and other clues' totals.

use super::balance::Balance;
use crate::arrange::Arrange;
use crate::deduce::board::{Board, Broken};
use crate::deduce::cluster::Cluster;
use crate::deduce::model::{Equation, Group, Model, Region, bits};
use crate::deduce::reason::{Draft, Reason};
use crate::deduce::scan::{Halt, Scan};
use crate::deduce::short_sum::ShortSum;
use crate::deduce::wording::{Telling, phrase};
use crate::grid::CellSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The most open squares whose fillings are all tried. Longer sums give only their bounds.
const MOST_TO_FILL: usize = 6;

/// How many equations suppositions use, and the most open squares in one.
const MOST_REMEMBERED: usize = 100;
const MOST_REMEMBERED_SQUARES: usize = 12;

struct Sum(Rc<Equation>);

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
    each_of_two_regions(scan, |scan, balance| take(scan, balance, wanted))
}

/// Works out the shortest equations once, so that each supposition need only apply them. They are
/// worked out again when a few more squares have been solved.
pub(super) fn remember(scan: &mut Scan) -> Result<(), Halt> {
    let open = scan.board().open();
    let is_inherited = scan.memory().sums_for.is_empty() && !scan.memory().sums.is_empty();
    if is_inherited || (open.len()..open.len() + 4).contains(&scan.memory().sums_for.len()) {
        return Ok(());
    }
    let mut found: Vec<(CellSet, Rc<Equation>)> = Vec::new();
    let mut note = |_: &mut Scan, balance: &Balance| {
        let cells = balance.cells & open;
        if balance.is_news()
            && cells.len() <= MOST_REMEMBERED_SQUARES
            && found.iter().all(|own| own.0 != cells)
        {
            found.push((cells, Rc::new(balance.equation())));
        }
        Ok(())
    };
    let changed = std::mem::replace(&mut scan.changed, scan.model.cells);
    let outcome = each_of_one_region(scan, MOST_REMEMBERED_SQUARES, &mut note)
        .and_then(|()| each_of_two_regions(scan, &mut note));
    scan.changed = changed;
    outcome?;
    found.arrange_by_key(|(cells, _)| cells.len());
    found.truncate(MOST_REMEMBERED);
    (scan.memory().sums, scan.memory().sums_for) = (found.into(), open);
    Ok(())
}

/// The remembered equations with so many open squares: differences, others, or with `None` both.
pub(super) fn remembered(
    scan: &mut Scan,
    sizes: RangeInclusive<usize>,
    is_difference: Option<bool>,
) -> Result<(), Halt> {
    let sums = scan.memory().sums.clone();
    scan.budget.spend(1)?;
    for (cells, equation) in sums.iter() {
        let open = *cells & scan.board().open();
        let has_sign = |sign: i32| {
            equation.terms.iter().any(|&(cell, weight)| weight * sign > 0 && open.contains(cell))
        };
        if scan.touches(*cells)
            && sizes.contains(&open.len())
            && is_difference.is_none_or(|wanted| wanted == (has_sign(1) && has_sign(-1)))
        {
            scan.apply(Sum(equation.clone()))?;
        }
    }
    Ok(())
}

fn each_of_two_regions(
    scan: &mut Scan,
    mut visit: impl FnMut(&mut Scan, &Balance) -> Result<(), Halt>,
) -> Result<(), Halt> {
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
                visit(scan, &balance)?;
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
        scan.apply(Sum(Rc::new(balance.equation())))?;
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
        draft.adopt(cluster, outcome)
    }

    fn tell(&self, telling: &mut Telling) {
        telling.derivation(&self.0);
        telling.account.look = phrase!("look-forty-five", place = telling.equation_place(&self.0));
        telling.sum_outcome(&self.0.terms, self.0.total);
    }

    fn burden(&self, board: &Board) -> u32 {
        let open = self.0.terms.iter().filter(|term| board.open().contains(term.0));
        (2 * open.count() + self.0.factors.len() / 2) as u32
    }
}
