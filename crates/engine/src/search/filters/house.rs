//! Squares that hold every digit once, where the sweep over nonets does not reach.

use super::Group;
use crate::grid::DigitSet;
use crate::search::board::{Board, Contradiction, is_open, require};

/// Finds hidden singles. Placed digits are struck from their peers elsewhere.
#[derive(Debug, Clone)]
pub(in crate::search) struct House(pub(in crate::search) Group);

impl House {
    #[inline(always)]
    pub(super) fn apply(&self, board: &mut Board) -> Result<(), Contradiction> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in self.0.iter() {
            let digits = board[cell];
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
        Ok(())
    }
}
