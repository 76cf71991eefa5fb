//! Two squares whose digits stand in a relation.

use crate::grid::{Cell, Digit};
use crate::primitives::Relation;
use crate::search::board::{Board, Contradiction, require};
use crate::search::lanes::{Lanes, Row};
use std::array;

#[derive(Debug, Clone)]
pub(in crate::search) struct Pair {
    /// A lane for each digit of the first square: the digits of the second that go with it.
    partners: Row,
    first: Cell,
    second: Cell,
}

impl Pair {
    pub(in crate::search) fn new(first: Cell, second: Cell, relation: &Relation) -> Self {
        let partners = array::from_fn(|index| relation.partners(Digit::from_index(index)).bits());
        Self { partners, first, second }
    }

    #[inline(always)]
    pub(super) fn apply<V: Lanes>(&self, board: &mut Board) -> Result<(), Contradiction> {
        let pairs =
            V::load(&self.partners).only_in(board[self.first]) & V::splat(board[self.second]);
        board[self.first] = pairs.occupied();
        board[self.second] = pairs.union();
        require(pairs.any())
    }
}
