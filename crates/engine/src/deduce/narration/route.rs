//! The cheapest route from a reader's board to any digit.
//!
//! It works outwards in rounds. Each round lists every step that the eliminations found so far
//! allow, and asks which of those eliminations the step needs. That makes a *lead*: the step with
//! all the steps that it rests on, at the sum of their costs. Leads that cost as much as the best
//! route so far are dropped, and the search ends when a round finds nothing cheaper.

use crate::arrange::Arrange;
use crate::deduce::Grade;
use crate::deduce::board::{Board, Removal, covers, has_several};
use crate::deduce::model::Model;
use crate::deduce::reason::{Move, Rederiver};
use crate::deduce::scan::{Halt, Row, survey};
use crate::deduce::slice::{Goal, polished_slice};
use crate::deduce::techniques::TABLE;
use crate::grid::{Cell, CellMap, CellSet, DigitSet, MAX_SIZE};
use crate::{Budget, GaveUp};

/// What one more step costs a reader, in the units of a technique's effort.
const STEP_COST: u32 = 16;
const NEVER: u32 = u32::MAX / 2;

/// A step, with what it removes once the steps that it rests on are taken.
struct Lead {
    step: Move,
    /// What it alone costs.
    own_cost: u32,
    /// Itself and the leads that it rests on, in order.
    support: Vec<usize>,
    cost: u32,
    /// The squares that it narrows.
    targets: CellSet,
}

struct Search<'a> {
    start: &'a Board,
    deriver: Rederiver<'a>,
    leads: Vec<Lead>,
    /// The least that it costs to remove each candidate.
    prices: Box<CellMap<[u32; MAX_SIZE]>>,
    /// The support of the best route so far, and its cost.
    best: (Vec<usize>, u32),
}

/// The moves of the cheapest route that `work` finds with techniques up to a grade, if any.
pub(super) fn cheapest(
    model: &Model,
    start: &Board,
    toolkit: Grade,
    work: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, GaveUp> {
    let mut search = Search {
        start,
        deriver: Rederiver::new(model),
        leads: Vec::new(),
        prices: Box::new(CellMap::filled([NEVER; MAX_SIZE])),
        best: (Vec::new(), NEVER),
    };
    budget.within(work, |budget| match search.run(toolkit, budget) {
        Err(Halt::GaveUp) => Err(GaveUp),
        // The solver's own run will show where an impossible position breaks.
        Ok(()) | Err(Halt::Broken) => Ok(()),
    })?;
    let mut board = start.clone();
    let mut moves = Vec::new();
    for &lead in &search.best.0 {
        let step = &search.leads[lead].step;
        if search.deriver.apply(&*step.reason, &mut board).is_err() {
            return Ok(None);
        }
        moves.push(Move { removals: search.deriver.removals.clone(), ..step.clone() });
        if board.open() != start.open() {
            return polished_slice(model, start, &moves, Goal::Digit, budget).map(Some);
        }
    }
    Ok(None)
}

fn least_cost(row: &Row) -> u32 {
    STEP_COST + row.0.effort()
}

impl Search<'_> {
    fn run(&mut self, toolkit: Grade, budget: &mut Budget) -> Result<(), Halt> {
        let model = self.deriver.model;
        let rows = || TABLE.iter().skip(1).filter(|row| row.0.grade() <= toolkit);
        // What each row has already been shown, so that it looks only at what is new to it.
        let mut shown: Vec<Option<Board>> = rows().map(|_| None).collect();
        loop {
            let earlier = self.leads.len();
            for (row, shown) in rows().zip(&mut shown) {
                let Some(allowance) = self.best.1.checked_sub(least_cost(row) + 1) else {
                    continue;
                };
                let board = self.board_within(allowance, earlier);
                let is_news = |&cell: &Cell| {
                    shown.as_ref().is_none_or(|shown| !shown[cell].is_subset(board[cell]))
                };
                let changed: CellSet = model.cells.iter().filter(is_news).collect();
                budget.spend(2 + earlier as u64 / 16)?;
                if !changed.is_empty() {
                    for step in survey(row, model, &board, changed, budget)? {
                        self.weigh(&step, least_cost(row) + step.reason.burden(&board), earlier);
                        budget.spend(self.deriver.take_work())?;
                    }
                }
                *shown = Some(board);
            }
            if self.leads.len() == earlier {
                return Ok(());
            }
            let narrowed = self.leads[earlier..].iter().map(|lead| lead.targets);
            for cell in narrowed.fold(CellSet::EMPTY, |all, targets| all | targets) {
                self.finish_square(cell);
                budget.spend(self.deriver.take_work())?;
            }
        }
    }

    /// The start, less what the first `count` leads remove for at most `allowance`. No square is
    /// solved on it: a route ends at its first digit.
    fn board_within(&self, allowance: u32, count: usize) -> Board {
        let mut board = self.start.clone();
        for lead in self.leads[..count].iter().filter(|lead| lead.cost <= allowance) {
            for &(cell, digits) in &lead.step.removals {
                if has_several(board[cell] - digits) {
                    board.remove(cell, digits & board[cell]);
                }
            }
        }
        board
    }

    /// Makes a lead for each of a step's removals, from the first `earlier` leads.
    fn weigh(&mut self, step: &Move, own_cost: u32, earlier: usize) {
        let scope = step.reason.scope(self.deriver.model);
        let helpers = self.helpers(scope, own_cost, earlier);
        let mut done: Vec<Removal> = Vec::new();
        let each = |&(cell, digits): &Removal| {
            digits.iter().map(move |digit| (cell, DigitSet::single(digit)))
        };
        for wanted in step.removals.iter().flat_map(each) {
            if covers(&done, wanted) {
                continue;
            }
            let mut gives = |deriver: &mut Rederiver, board: &Board| {
                deriver.derive(&*step.reason, board).is_ok() && covers(&deriver.removals, wanted)
            };
            let Some(support) = self.cheapest_support(&helpers, &mut gives) else { continue };
            let mut board = self.start.clone();
            self.take(&support, &mut board);
            if self.deriver.apply(&*step.reason, &mut board).is_ok() {
                let removals = self.deriver.removals.clone();
                done.extend(&removals);
                self.add(Move { removals, ..step.clone() }, own_cost, support, &board);
            }
        }
    }

    /// The leads that narrow any of the squares and leave room for a further cost, cheapest first.
    fn helpers(&self, scope: CellSet, further: u32, count: usize) -> Vec<usize> {
        let is_helper = |&at: &usize| {
            self.leads[at].targets.intersects(scope) && self.leads[at].cost + further < self.best.1
        };
        let mut helpers: Vec<usize> = (0..count).filter(is_helper).collect();
        helpers.arrange_by_key(|&at| {
            (self.leads[at].cost, usize::MAX - (self.leads[at].targets & scope).len())
        });
        helpers
    }

    /// The support of a few of the helpers after which `holds`, as cheap as is quickly found.
    fn cheapest_support(
        &mut self,
        helpers: &[usize],
        holds: &mut dyn FnMut(&mut Rederiver, &Board) -> bool,
    ) -> Option<Vec<usize>> {
        // The shortest run of helpers that will do ends with one that is needed. Take that one,
        // and ask again of those before it.
        let (mut support, mut board, mut pool) = (Vec::new(), self.start.clone(), helpers);
        let mut taken = 0;
        while !holds(&mut self.deriver, &board) {
            let (mut trial, mut last) = (board.clone(), None);
            for (at, &helper) in pool.iter().enumerate() {
                if self.take(&self.leads[helper].support, &mut trial)
                    && holds(&mut self.deriver, &trial)
                {
                    last = Some(at);
                    break;
                }
            }
            self.deriver.work += pool.len() as u64 / 8;
            let needed = &self.leads[pool[last?]].support;
            self.take(needed, &mut board);
            support.extend(needed);
            (pool, taken) = (&pool[..last?], taken + 1);
        }
        support.arrange();
        support.dedup();
        // One dearer helper may do the work of several cheap ones.
        let cost = if taken > 1 { self.cost_of(&support) } else { 0 };
        for &helper in helpers.iter().take_while(|&&helper| self.leads[helper].cost < cost) {
            let mut trial = self.start.clone();
            self.take(&self.leads[helper].support, &mut trial);
            if holds(&mut self.deriver, &trial) {
                return Some(self.leads[helper].support.clone());
            }
        }
        Some(support)
    }

    /// Makes the removals of some leads, and says whether any was news.
    fn take(&self, support: &[usize], board: &mut Board) -> bool {
        let mut is_news = false;
        for &(cell, digits) in support.iter().flat_map(|&lead| &self.leads[lead].step.removals) {
            if board[cell].intersects(digits) {
                is_news = true;
                board.remove(cell, digits & board[cell]);
            }
        }
        is_news
    }

    fn cost_of(&self, support: &[usize]) -> u32 {
        support.iter().map(|&lead| self.leads[lead].own_cost).sum()
    }

    /// Keeps a lead that solves a square, or removes something at about the lowest price so far.
    fn add(&mut self, step: Move, own_cost: u32, mut support: Vec<usize>, after: &Board) {
        let cost = own_cost + self.cost_of(&support);
        if cost >= self.best.1 {
            return;
        }
        let mut is_useful = false;
        for &(cell, digits) in &step.removals {
            for digit in digits {
                let price = &mut self.prices[cell][digit.index()];
                is_useful |= cost < *price + STEP_COST;
                *price = cost.min(*price);
            }
        }
        let is_repeat = |lead: &Lead| {
            lead.cost <= cost && step.removals.iter().all(|&own| covers(&lead.step.removals, own))
        };
        let targets: CellSet = step.removals.iter().map(|&(cell, _)| cell).collect();
        self.deriver.work += self.leads.len() as u64 / 128;
        support.push(self.leads.len());
        if after.open() != self.start.open() {
            self.best = (support.clone(), cost);
        } else if !is_useful
            || self.leads.iter().any(|lead| targets.is_subset(lead.targets) && is_repeat(lead))
        {
            return;
        }
        self.leads.push(Lead { step, own_cost, support, cost, targets });
    }

    /// Tries for a route on which several leads between them leave a square one candidate.
    fn finish_square(&mut self, cell: Cell) {
        let prices = &self.prices[cell];
        if self.start[cell].iter().filter(|digit| prices[digit.index()] >= self.best.1).count() > 1
        {
            return;
        }
        let helpers = self.helpers(CellSet::single(cell), 0, self.leads.len());
        let support = self.cheapest_support(&helpers, &mut |_, board| !has_several(board[cell]));
        if let Some(support) = support.filter(|support| self.cost_of(support) < self.best.1) {
            self.best.1 = self.cost_of(&support);
            self.best.0 = support;
        }
    }
}
