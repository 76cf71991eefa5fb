//! A puzzle compiled for the search.

use super::board::Board;
use super::filters::{Combinations, Filter, General, House, Linear, Pair, Peers};
use super::lanes::Row;
use crate::grid::{Cell, CellSet, DigitSet, Geometry, Grid};
use crate::primitives::Primitive;
use crate::puzzle::Lowered;

/// Squares whose digits make a known total.
#[derive(Debug, Clone, Copy)]
pub(super) struct Total {
    pub(super) cells: CellSet,
    pub(super) total: i32,
}

#[derive(Debug, Clone)]
pub(super) struct Model {
    pub(super) size: usize,
    /// The candidates that the givens and the one-square rules leave.
    pub(super) start: Board,
    /// Whether the rows, columns and boxes are left to the sweep over nonets.
    pub(super) has_nonets: bool,
    pub(super) peers: Peers,
    /// The squares with peers that neither the sweep nor a filter looks after.
    pub(super) with_other_peers: CellSet,
    /// The rows, the columns, then all other squares that hold every digit once.
    pub(super) houses: Vec<CellSet>,
    /// The puzzle's plain sums.
    pub(super) totals: Vec<Total>,
    pub(super) filters: Vec<Filter>,
    /// The squares of each filter.
    pub(super) scopes: Vec<CellSet>,
    /// For each sixteen filters and each row of the grid, a lane a filter with its columns there.
    pub(super) watched: Vec<Row>,
}

impl Model {
    pub(super) fn new(geometry: &Geometry, givens: &Grid, lowered: Vec<Lowered>) -> Self {
        let mut model = Self::of_houses(geometry);
        for (cell, digit) in givens.filled() {
            model.start[cell] = DigitSet::single(digit).bits();
        }
        model.filters.reserve(lowered.len() + 32);
        model.scopes.reserve(lowered.len() + 32);
        model.totals.reserve(lowered.len());
        // Sums come second: they make use of all the peers.
        lowered.iter().for_each(|lowered| model.add_peers_of(&lowered.primitive));
        lowered.into_iter().for_each(|lowered| model.add(lowered.primitive));
        model
    }

    /// The rows that a pass over the board must cover.
    pub(super) fn rows(&self) -> usize {
        if self.size <= 9 { 9 } else { 16 }
    }

    fn of_houses(geometry: &Geometry) -> Self {
        let mut model = Self {
            size: geometry.size(),
            start: Board::open(geometry.size()),
            has_nonets: matches!(geometry.box_shape(), Some((3, 3) | (4, 4))),
            peers: Peers::filled(CellSet::EMPTY),
            with_other_peers: CellSet::EMPTY,
            houses: Vec::with_capacity(3 * geometry.size()),
            totals: Vec::new(),
            filters: Vec::new(),
            scopes: Vec::new(),
            watched: Vec::new(),
        };
        for house in geometry.houses() {
            if model.has_nonets {
                model.houses.push(house.cells);
                model.make_peers(house.cells);
            } else {
                model.add_distinct(house.cells);
            }
        }
        model
    }

    fn make_peers(&mut self, cells: CellSet) {
        for cell in cells {
            self.peers[cell] |= cells;
            self.peers[cell].remove(cell);
        }
    }

    fn add_distinct(&mut self, cells: CellSet) {
        self.make_peers(cells);
        self.with_other_peers |= cells;
        if cells.len() > self.size {
            self.refute();
        } else if cells.len() == self.size && !self.houses.contains(&cells) {
            self.houses.push(cells);
            self.push(Filter::House(House(cells.iter().collect())), cells);
        }
    }

    fn add_peers_of(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Distinct { cells } => self.add_distinct(cells.iter().collect()),
            Primitive::Cage { cells, .. } | Primitive::Consecutive { cells } => {
                if self.size > 9 || cells.len() >= self.size {
                    self.add_distinct(cells.iter().collect());
                } else {
                    self.make_peers(cells.iter().collect());
                }
            }
            Primitive::Pair { first, second, relation } => {
                let mut digits = DigitSet::up_to(self.size).iter();
                if digits.all(|digit| !relation.partners(digit).contains(digit)) {
                    self.peers[*first].insert(*second);
                    self.peers[*second].insert(*first);
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, primitive: Primitive) {
        match primitive {
            Primitive::Restrict { cell, digits } => self.start[cell] &= digits.bits(),
            Primitive::Distinct { .. } => {}
            Primitive::Cage { cells, total } => {
                let total = i32::try_from(total).unwrap_or(i32::MAX);
                self.add_given_total(Total { cells: cells.iter().collect(), total });
            }
            Primitive::Sum { terms, total } if terms.iter().all(|term| term.1 == 1) => {
                let cells = terms.iter().map(|term| term.0).collect();
                self.add_given_total(Total { cells, total });
            }
            Primitive::Sum { terms, total } => self.add_linear(&terms, total),
            Primitive::Pair { first, second, relation } => {
                let pair = Pair::new(first, second, &relation);
                self.push(Filter::Pair(pair), [first, second].iter().collect());
            }
            Primitive::Consecutive { cells } if cells.len() > self.size => self.refute(),
            Primitive::Consecutive { cells } => {
                let run = Combinations::run(cells.iter().copied().collect(), self.size);
                self.push(Filter::Combinations(run), cells.iter().collect());
            }
            primitive => {
                let cells = primitive.cells().iter().collect();
                self.push(Filter::General(General::new(primitive, self.size)), cells);
            }
        }
    }

    fn add_given_total(&mut self, sum: Total) {
        if (0..=(sum.cells.len() * self.size) as i32).contains(&sum.total) {
            self.totals.push(sum);
            self.add_total(sum);
        } else {
            self.refute();
        }
    }

    pub(super) fn add_total(&mut self, Total { cells, total }: Total) {
        if (1..=self.size).contains(&cells.len())
            && self.all_differ(cells)
            && let Ok(total) = u32::try_from(total)
            && let Some(cage) = Combinations::cage(cells.iter().collect(), total, self.size)
        {
            self.push(Filter::Combinations(cage), cells);
        } else {
            self.add_linear(&cells.iter().map(|cell| (cell, 1)).collect::<Vec<_>>(), total);
        }
    }

    pub(super) fn add_linear(&mut self, terms: &[(Cell, i32)], total: i32) {
        if terms.is_empty() && total != 0 {
            self.refute();
        }
        let linear = Linear::new(terms, total, self.size, &self.peers);
        self.push(Filter::Linear(linear), terms.iter().map(|term| term.0).collect());
    }

    pub(super) fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells - self.peers[cell] == CellSet::single(cell))
    }

    /// Records that there is no solution.
    pub(super) fn refute(&mut self) {
        self.start[Cell::new(0, 0)] = 0;
    }

    fn push(&mut self, filter: Filter, cells: CellSet) {
        let (rows, lane) = (self.rows(), self.filters.len() % 16);
        let start = self.filters.len() / 16 * rows;
        self.watched.resize(start + rows, [0; 16]);
        for (row, watched) in self.watched[start..].iter_mut().enumerate() {
            watched[lane] = cells.row_bits(row);
        }
        self.filters.push(filter);
        self.scopes.push(cells);
    }
}
