//! A few squares and the conditions on them, small enough to try every way of filling.
//!
//! Squares that see each other take different digits. A question that would take too long gets
//! the answer "it may be possible", which removes nothing.

mod bounds;
mod fillings;

use super::board::{Board, has_several, value};
use super::model::{Group, Model, bits};
use super::reason::{Broken, Draft};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::primitives::Primitive;
use bounds::BoundedSum;

pub(super) use fillings::Answer;

const MAX_SQUARES: usize = 32;

/// The candidates of a cluster's squares, in its own order.
pub(super) type Digits = [DigitSet; MAX_SQUARES];

fn members(squares: u32) -> impl Iterator<Item = usize> + Clone {
    bits(squares.into())
}

enum Test<'a> {
    /// With the cluster's place for each of the primitive's squares.
    Primitive(&'a Primitive, Vec<u8>),
    Sum(BoundedSum),
    /// The squares, which all differ, hold one of these sets.
    OneOf(Vec<DigitSet>),
    /// The squares hold each of these digits.
    Holds(DigitSet),
}

struct Condition<'a> {
    squares: u32,
    test: Test<'a>,
}

pub(super) struct Cluster<'a> {
    size: usize,
    cells: Vec<Cell>,
    sees: [u32; MAX_SQUARES],
    conditions: Vec<Condition<'a>>,
    digits: Digits,
    /// Conditions tested so far.
    tests: u64,
}

impl<'a> Cluster<'a> {
    /// The groups' squares and some `extra` ones, unless there are too many.
    pub(super) fn new(
        model: &Model,
        board: &Board,
        groups: impl IntoIterator<Item = &'a Group> + Clone,
        extra: CellSet,
    ) -> Option<Self> {
        // A derived sum can run over many solved squares, which only change its total.
        let squares = |group: &Group| {
            if group.is_derived() { group.cells & board.open() } else { group.cells }
        };
        let area = groups.clone().into_iter().fold(extra, |all, group| all | squares(group));
        let mut cluster = Self::of_squares(model, board, area)?;
        for group in groups {
            for primitive in &group.conditions {
                if let Primitive::Sum { terms, total } = primitive {
                    cluster.add_sum(terms, *total, board);
                }
                if !group.is_derived() {
                    cluster.add_primitive(primitive);
                }
            }
        }
        Some(cluster)
    }

    /// The squares, with no condition yet but that those which see each other differ.
    pub(super) fn of_squares(model: &Model, board: &Board, area: CellSet) -> Option<Self> {
        let cells: Vec<Cell> = area.iter().collect();
        if cells.len() > MAX_SQUARES {
            return None;
        }
        let (mut sees, mut digits) = ([0; MAX_SQUARES], [DigitSet::EMPTY; MAX_SQUARES]);
        for (square, &cell) in cells.iter().enumerate() {
            digits[square] = board[cell];
            let peers = model.peers(cell);
            let seen = cells.iter().enumerate().filter(|&(_, &other)| peers.contains(other));
            sees[square] = seen.fold(0, |all, (other, _)| all | 1 << other);
        }
        Some(Self { size: model.size, cells, sees, conditions: Vec::new(), digits, tests: 4 })
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    fn mask_of(&self, cells: CellSet) -> u32 {
        cells.iter().filter_map(|cell| self.place_of(cell)).fold(0, |all, square| all | 1 << square)
    }

    fn add_primitive(&mut self, primitive: &'a Primitive) {
        let cells = primitive.cells();
        let places = cells.iter().filter_map(|&cell| self.place_of(cell)).map(|place| place as u8);
        let test = Test::Primitive(primitive, places.collect());
        self.conditions.push(Condition { squares: self.mask_of(cells.iter().collect()), test });
    }

    fn bounded_sum(
        &self,
        terms: &[(Cell, i32)],
        total: i32,
        board: &Board,
    ) -> (u32, i32, BoundedSum) {
        let (mut inside, mut squares, mut solved) = (Vec::with_capacity(terms.len()), 0, 0);
        for &(cell, weight) in terms {
            match self.place_of(cell) {
                Some(square) => {
                    inside.push((square, weight));
                    squares |= 1 << square;
                }
                None => solved += weight * board[cell].lowest().map_or(0, value),
            }
        }
        (squares, solved, BoundedSum::new(&inside, total - solved, &self.sees))
    }

    /// Adds a sum, whose squares outside the cluster must be solved.
    pub(super) fn add_sum(&mut self, terms: &[(Cell, i32)], total: i32, board: &Board) {
        let (squares, _, sum) = self.bounded_sum(terms, total, board);
        self.conditions.push(Condition { squares, test: Test::Sum(sum) });
    }

    /// The least and the most that these terms can make on the board.
    pub(super) fn range(model: &Model, board: &Board, terms: &[(Cell, i32)]) -> Option<(i32, i32)> {
        let area = terms.iter().map(|&(cell, _)| cell).collect::<CellSet>() & board.open();
        let cluster = Self::of_squares(model, board, area)?;
        let (_, solved, sum) = cluster.bounded_sum(terms, 0, board);
        sum.range(&cluster.digits).map(|(least, most)| (least + solved, most + solved))
    }

    /// These squares, which all see each other, hold one of the sets.
    pub(super) fn add_one_of(&mut self, cells: CellSet, sets: Vec<DigitSet>) {
        self.conditions.push(Condition { squares: self.mask_of(cells), test: Test::OneOf(sets) });
    }

    /// These squares hold each of the digits.
    pub(super) fn add_holds(&mut self, cells: CellSet, digits: DigitSet) {
        self.conditions.push(Condition { squares: self.mask_of(cells), test: Test::Holds(digits) });
    }

    /// The budget used since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.tests).div_ceil(6)
    }

    /// Each of its squares, with its candidates in `digits`.
    pub(super) fn read<'b>(
        &'b self,
        digits: &'b Digits,
    ) -> impl Iterator<Item = (Cell, DigitSet)> + 'b {
        self.cells.iter().copied().zip(digits.iter().copied())
    }

    /// Applies each condition on its own until none changes anything.
    pub(super) fn settle(&mut self) -> Result<(), Broken> {
        let mut digits = self.digits;
        self.propagate(&mut digits, u32::MAX).ok_or(Broken)?;
        self.digits = digits;
        Ok(())
    }

    /// What settling gives once these squares keep only those digits, or `None` if it fails.
    pub(super) fn settled_with(&mut self, cells: CellSet, allowed: DigitSet) -> Option<Digits> {
        let others = DigitSet::up_to(self.size) - allowed;
        self.settled_without(|cell| if cells.contains(cell) { others } else { DigitSet::EMPTY })
    }

    /// What settling gives once each square loses some digits, or `None` if it fails.
    pub(super) fn settled_without(&mut self, gone: impl Fn(Cell) -> DigitSet) -> Option<Digits> {
        let (mut digits, mut changed) = (self.digits, 0);
        for (square, &cell) in self.cells.iter().enumerate() {
            digits[square] -= gone(cell);
            changed |= u32::from(digits[square] != self.digits[square]) << square;
        }
        self.propagate(&mut digits, changed).map(|()| digits)
    }

    /// Writes the outcome of settling or sifting into the draft.
    pub(super) fn report(
        mut self,
        outcome: Result<(), Broken>,
        draft: &mut Draft,
    ) -> Result<(), Broken> {
        draft.work += self.take_work();
        outcome?;
        self.read(&self.digits).for_each(|(cell, digits)| draft.keep(cell, digits));
        Ok(())
    }

    fn propagate(&mut self, digits: &mut Digits, changed: u32) -> Option<()> {
        let count = self.cells.len();
        let mut pending = if count == MAX_SQUARES { changed } else { changed & ((1 << count) - 1) };
        let mut unseen = changed;
        while unseen != 0 {
            while let Some(square) = members(pending).next() {
                pending &= pending - 1;
                digits[square].lowest()?;
                if has_several(digits[square]) {
                    continue;
                }
                for other in members(self.sees[square]) {
                    if digits[other].intersects(digits[square]) {
                        digits[other] = digits[other] - digits[square];
                        pending |= 1 << other;
                        unseen |= 1 << other;
                    }
                }
            }
            for condition in &self.conditions {
                if condition.squares & unseen != 0 || unseen == u32::MAX {
                    let before = *digits;
                    self.tests += condition.apply(self.size, digits)?;
                    let narrowed =
                        members(condition.squares).filter(|&at| digits[at] != before[at]);
                    pending |= narrowed.fold(0, |all, square| all | 1 << square);
                }
            }
            unseen = pending;
        }
        Some(())
    }
}

impl Condition<'_> {
    /// Narrows the digits and gives the effort that it took, or `None` if it cannot be met.
    fn apply(&self, size: usize, digits: &mut Digits) -> Option<u64> {
        let squares = members(self.squares);
        match &self.test {
            Test::Primitive(primitive, places) => {
                let mut own = [DigitSet::EMPTY; MAX_SQUARES];
                let own = &mut own[..places.len()];
                own.iter_mut().zip(places).for_each(|(own, &at)| *own = digits[usize::from(at)]);
                primitive.filter(size, own).then_some(())?;
                own.iter().zip(places).for_each(|(own, &at)| digits[usize::from(at)] = *own);
                return Some(filter_effort(size, primitive, places.len()));
            }
            Test::Sum(sum) => sum.narrow(digits)?,
            Test::OneOf(sets) => {
                let available = squares.clone().fold(DigitSet::EMPTY, |all, at| all | digits[at]);
                let fits = |set: &&DigitSet| {
                    set.is_subset(available) && squares.clone().all(|at| set.intersects(digits[at]))
                };
                let possible = sets.iter().filter(fits).copied().reduce(|all, set| all | set)?;
                squares.for_each(|square| digits[square] &= possible);
            }
            Test::Holds(required) => {
                for digit in *required {
                    let mut places = squares.clone().filter(|&at| digits[at].contains(digit));
                    if let (only, None) = (places.next()?, places.next()) {
                        digits[only] = DigitSet::single(digit);
                    }
                }
            }
        }
        Some(1)
    }
}

/// Roughly what one call of a primitive's filter costs, in sixths of a unit of budget.
pub(super) fn filter_effort(size: usize, primitive: &Primitive, squares: usize) -> u64 {
    let tries_combinations = matches!(
        primitive,
        Primitive::Cage { .. } | Primitive::XSum { .. } | Primitive::Sandwich { .. }
    );
    let doublings = if tries_combinations { size.saturating_sub(9).min(squares) } else { 0 };
    (squares as u64).div_ceil(2) << doublings
}
