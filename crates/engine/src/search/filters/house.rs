//! Squares that hold every digit once, where the sweep over nonets does not reach.

use super::{Group, Peers};
use crate::grid::DigitSet;
use crate::search::board::{Board, Contradiction, is_open, require};
use crate::search::lanes::Lanes;

/// Finds hidden singles and locked candidates. Placed digits leave their peers elsewhere.
#[derive(Debug, Clone)]
pub(in crate::search) struct House(pub(in crate::search) Group);

impl House {
    #[inline(always)]
    pub(super) fn apply<V: Lanes, const ROWS: usize>(
        &self,
        board: &mut Board,
        peers: &Peers,
    ) -> Result<(), Contradiction> {
        // The digits with more than none, one, two and three places.
        let (mut once, mut twice, mut thrice, mut often) = (0, 0, 0, 0);
        let mut placed = 0;
        for &cell in self.0.iter() {
            let digits = board[cell];
            often |= thrice & digits;
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
            placed |= if is_open(digits) { 0 } else { digits };
        }
        require(once == DigitSet::up_to(self.0.len()).bits())?;
        let hidden = once & !twice & !placed;
        if hidden != 0 {
            for &cell in self.0.iter() {
                let needed = board[cell] & hidden;
                require(!is_open(needed))?;
                board[cell] = if needed == 0 { board[cell] } else { needed };
            }
        }
        peers.point::<V, ROWS>(&self.0, twice & !often & !placed, board);
        Ok(())
    }
}
