//! Two squares whose digits stand in a relation.

use super::Peers;
use crate::grid::{Cell, Digit};
use crate::primitives::Relation;
use crate::search::board::{Board, Contradiction, is_open, require};
use crate::search::lanes::{LANE_BITS, Lanes, Row};
use std::array;

#[derive(Debug, Clone)]
pub(in crate::search) struct Pair {
    /// A lane for each digit of the first square: the digits of the second that go with it.
    pub(in crate::search) partners: Row,
    pub(in crate::search) cells: [Cell; 2],
}

impl Pair {
    pub(in crate::search) fn new(cells: [Cell; 2], relation: &Relation) -> Self {
        let partners = array::from_fn(|index| relation.partners(Digit::from_index(index)).bits());
        Self { partners, cells }
    }

    #[inline(always)]
    pub(super) fn apply<V: Lanes, const ROWS: usize>(
        &self,
        board: &mut Board,
        peers: &Peers,
    ) -> Result<(), Contradiction> {
        let [first, second] = self.cells;
        let pairs = V::load(&self.partners).only_in(board[first]) & V::splat(board[second]);
        require(pairs.any())?;
        let (firsts, seconds) = (pairs.occupied(), pairs.union());
        (board[first], board[second]) = (firsts, seconds);
        // A digit can be in every pair left only where there are few.
        if is_open(firsts) & is_open(seconds) & (firsts & seconds != 0) & (firsts.count_ones() <= 3)
        {
            let certain = V::load(&LANE_BITS) | pairs.singles() | pairs.where_empty();
            peers.point::<V, ROWS>(&self.cells, certain.intersection(), board);
        }
        Ok(())
    }
}
