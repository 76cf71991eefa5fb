//! A few squares and the conditions on them, small enough to try every way of filling.
//!
//! Squares that see each other take different digits. A question that would take too long gets
//! the answer "it may be possible", which removes nothing.

mod bounds;
mod conditions;
mod fillings;

use super::board::{Board, Broken, has_several, value};
use super::model::{Group, Model, bits};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::primitives::Primitive;
use bounds::BoundedSum;
use conditions::{Condition, Test};

pub(super) use conditions::{filter_effort, narrow_pair};
pub(super) use fillings::Answer;

const MAX_SQUARES: usize = 32;
/// Clusters count their effort in steps this much finer than the budget's.
pub(super) const EFFORT_PER_WORK: u64 = 16;

/// The candidates of a cluster's squares, in its own order.
pub(super) type Digits = [DigitSet; MAX_SQUARES];

fn members(squares: u32) -> impl Iterator<Item = usize> + Clone {
    bits(squares.into())
}

pub(super) struct Cluster<'a> {
    size: usize,
    cells: Vec<Cell>,
    sees: [u32; MAX_SQUARES],
    conditions: Vec<Condition<'a>>,
    digits: Digits,
    effort: u64,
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
        Some(Self { size: model.size, cells, sees, conditions: Vec::new(), digits, effort: 8 })
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    fn mask_of(&self, cells: CellSet) -> u32 {
        cells.iter().filter_map(|cell| self.place_of(cell)).fold(0, |all, square| all | 1 << square)
    }

    fn add(&mut self, squares: u32, test: Test<'a>) {
        self.conditions.push(Condition { squares, test, is_stale: true });
    }

    fn add_primitive(&mut self, primitive: &'a Primitive) {
        if let Primitive::Pair { first, second, relation } = primitive
            && let Some((first, second)) = self.place_of(*first).zip(self.place_of(*second))
        {
            let differ = self.sees[first] >> second & 1 == 1;
            return self
                .add(1 << first | 1 << second, Test::Pair(relation, [first, second], differ));
        }
        let cells = primitive.cells();
        let places = cells.iter().filter_map(|&cell| self.place_of(cell)).map(|place| place as u8);
        self.add(
            self.mask_of(cells.iter().collect()),
            Test::Primitive(primitive, places.collect()),
        );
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
        self.add(squares, Test::Sum(sum));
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
        self.add(self.mask_of(cells), Test::OneOf(sets));
    }

    /// These squares hold each of the digits.
    pub(super) fn add_holds(&mut self, cells: CellSet, digits: DigitSet) {
        self.add(self.mask_of(cells), Test::Holds(digits));
    }

    /// The budget used since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.effort).div_ceil(EFFORT_PER_WORK)
    }

    /// Each of its squares, with its candidates in `digits`.
    pub(super) fn read<'b>(
        &'b self,
        digits: &'b Digits,
    ) -> impl Iterator<Item = (Cell, DigitSet)> + 'b {
        self.cells.iter().copied().zip(digits.iter().copied())
    }

    /// Each of its squares, with the candidates that it has now.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.read(&self.digits)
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

    /// Follows up the `changed` squares; with `u32::MAX`, every square and condition.
    fn propagate(&mut self, digits: &mut Digits, changed: u32) -> Option<()> {
        let all = u32::MAX.checked_shr((MAX_SQUARES - self.cells.len()) as u32).unwrap_or(0);
        let changed_too = self.clear_singles(digits, changed & all)?;
        for condition in &mut self.conditions {
            condition.is_stale =
                changed == u32::MAX || condition.squares & (changed | changed_too) != 0;
        }
        while let Some(next) = self.conditions.iter().position(|condition| condition.is_stale) {
            let (condition, before) = (&self.conditions[next], *digits);
            self.effort += condition.apply(self.size, digits)?;
            let narrowed = members(condition.squares).filter(|&at| digits[at] != before[at]);
            let narrowed = narrowed.fold(0, |all, square| all | 1 << square);
            let own = if condition.is_final() { 0 } else { narrowed };
            let cleared = self.clear_singles(digits, narrowed)?;
            if narrowed != 0 {
                for other in &mut self.conditions {
                    other.is_stale |= other.squares & (narrowed | cleared) != 0;
                }
            }
            let condition = &mut self.conditions[next];
            condition.is_stale = condition.squares & (own | cleared) != 0;
        }
        Some(())
    }

    /// Takes the digit of each solved square out of those that it sees, and gives the squares
    /// that this narrows.
    #[inline]
    fn clear_singles(&self, digits: &mut Digits, mut pending: u32) -> Option<u32> {
        let mut narrowed = 0;
        while let Some(square) = members(pending).next() {
            pending &= pending - 1;
            let own = digits[square];
            own.lowest()?;
            for other in members(if has_several(own) { 0 } else { self.sees[square] }) {
                let hit = u32::from(digits[other].intersects(own)) << other;
                digits[other] -= own;
                pending |= hit;
                narrowed |= hit;
            }
        }
        Some(narrowed)
    }
}
