//! Adds and subtracts totals, as a player does with the rule of 45, until few open squares are left.

use crate::deduce::model::{Equation, Model, Total};
use crate::grid::{CellMap, CellSet};

/// An open square left over costs as much as this many solved ones.
const OPEN_COST: u8 = 64;

/// A sum of totals in the making.
#[derive(Clone)]
pub(super) struct Balance<'a> {
    totals: &'a [Total],
    first_clue: usize,
    open: CellSet,
    /// What each square costs if it is left over.
    prices: CellMap<u8>,
    weights: CellMap<i32>,
    /// The squares whose weight is not zero.
    pub(super) cells: CellSet,
    factors: Vec<(usize, i32)>,
}

impl<'a> Balance<'a> {
    pub(super) fn new(model: &'a Model, open: CellSet) -> Self {
        let (weights, cells, factors) =
            (CellMap::filled(0), CellSet::EMPTY, Vec::with_capacity(16));
        let mut prices = CellMap::filled(1);
        open.iter().for_each(|cell| prices[cell] = OPEN_COST);
        Self {
            totals: model.totals(),
            first_clue: model.nonet_count,
            open,
            prices,
            weights,
            cells,
            factors,
        }
    }

    /// Adds a total, or with a `sign` of -1 takes it away.
    pub(super) fn add(&mut self, index: usize, sign: i32) {
        for &(cell, weight) in &self.totals[index].terms {
            self.weights[cell] += sign * weight;
            if self.weights[cell] == 0 { self.cells.remove(cell) } else { self.cells.insert(cell) }
        }
        match self.factors.iter().position(|&(known, _)| known == index) {
            Some(at) if self.factors[at].1 == -sign => drop(self.factors.remove(at)),
            Some(at) => self.factors[at].1 += sign,
            None => self.factors.push((index, sign)),
        }
    }

    /// The sign with which adding a total would lower the cost of the squares left over.
    fn helpful_sign(&self, index: usize) -> Option<i32> {
        let (mut less, mut more) = (0, 0);
        for &(cell, weight) in &self.totals[index].terms {
            let (before, price) = (self.weights[cell], i32::from(self.prices[cell]));
            // A square counted many times over, as in a pill, is too heavy to reason with.
            let cost = |weight: i32| i32::from(weight != 0) * price + weight.abs();
            less += cost(before - weight) - cost(before);
            more += cost(before + weight) - cost(before);
        }
        (less.min(more) < 0).then_some(if less < 0 { -1 } else { 1 })
    }

    /// Adds and subtracts clues, other than the one it was started from, while that helps.
    /// Gives the budget that it took.
    pub(super) fn simplify(&mut self) -> u64 {
        let start = self.factors.first().map(|&(index, _)| index);
        let mut tried = 0;
        loop {
            let mut improved = false;
            for index in (self.first_clue..self.totals.len()).filter(|&index| Some(index) != start)
            {
                if self.totals[index].cells.intersects(self.cells) {
                    tried += 1;
                    if let Some(sign) = self.helpful_sign(index) {
                        self.add(index, sign);
                        improved = true;
                    }
                }
            }
            if !improved {
                return (tried + self.totals.len() as u64 / 8).div_ceil(24);
            }
        }
    }

    /// Its squares, and those of every clue that shares one.
    pub(super) fn reach(&self) -> CellSet {
        let touching = self.totals[self.first_clue..]
            .iter()
            .filter(|total| total.cells.intersects(self.cells));
        touching.fold(self.cells, |all, total| all | total.cells)
    }

    pub(super) fn open_count(&self) -> usize {
        (self.cells & self.open).len()
    }

    /// The single changes that cancel an open square and leave at most `limit`.
    pub(super) fn variations(&self, limit: usize) -> Vec<(usize, i32)> {
        let (open, count) = (self.cells & self.open, self.open_count());
        let touching = (self.first_clue..self.totals.len())
            .filter(|&index| self.totals[index].cells.intersects(open));
        let is_small = |&(index, sign): &(usize, i32)| {
            let (mut left, mut cancels) = (count, false);
            for &(cell, weight) in
                self.totals[index].terms.iter().filter(|term| self.open.contains(term.0))
            {
                let before = self.weights[cell];
                cancels |= before + sign * weight == 0;
                left = left + usize::from(before == 0) - usize::from(before + sign * weight == 0);
            }
            cancels && left <= limit
        };
        touching.flat_map(|index| [(index, -1), (index, 1)]).filter(is_small).collect()
    }

    /// Whether it uses a clue other than a cage.
    pub(super) fn has_variant(&self) -> bool {
        self.factors.iter().any(|&(index, _)| self.totals[index].is_variant)
    }

    /// Whether it uses a clue, and does more than say that clue again.
    pub(super) fn is_news(&self) -> bool {
        self.factors.len() > 1 && self.factors.iter().any(|&(index, _)| index >= self.first_clue)
    }

    /// Whether some open squares count for the total and others against it.
    pub(super) fn is_difference(&self) -> bool {
        let signs = || (self.cells & self.open).iter().map(|cell| self.weights[cell]);
        signs().any(|weight| weight > 0) && signs().any(|weight| weight < 0)
    }

    pub(super) fn equation(&self) -> Equation {
        let terms = self.cells.iter().map(|cell| (cell, self.weights[cell])).collect();
        let total =
            self.factors.iter().map(|&(index, factor)| factor * self.totals[index].total).sum();
        Equation { factors: self.factors.clone(), terms, total }
    }
}
