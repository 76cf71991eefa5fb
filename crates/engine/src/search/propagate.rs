//! Running the sweep and the filters until none has anything left to do.

use super::board::Board;
use super::lanes::Lanes;
use super::model::Model;
use super::nonets;
use crate::grid::{Cell, CellSet};

/// What found that there is no solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Culprit {
    Houses,
    Filter(usize),
}

/// Narrows `board` as far as the model can. `settled` is a wider board on which nothing was left
/// to do, and ends equal to `board`. `steps` counts the work.
#[inline(always)]
pub(super) fn propagate<V: Lanes, const ROWS: usize>(
    model: &Model,
    board: &mut Board,
    settled: &mut Board,
    steps: &mut u64,
) -> Result<(), Culprit> {
    loop {
        *steps += 4;
        if model.has_nonets {
            nonets::sweep::<V, ROWS>(board).map_err(|_| Culprit::Houses)?;
        }
        let mut changed = [0; ROWS];
        let (mut placed, mut emptied) = (CellSet::EMPTY, V::empty());
        for (row, changed) in changed.iter_mut().enumerate() {
            let digits = board.row::<V>(row);
            let lost = settled.row::<V>(row).without(digits);
            settled.set_row(row, digits);
            *changed = lost.occupied();
            emptied = emptied | (lost & digits.where_empty() & model.start.row(row));
            placed.insert_row_bits(row, *changed & digits.singles().occupied());
        }
        if changed == [0; ROWS] {
            return Ok(());
        }
        if emptied.any() {
            return Err(Culprit::Houses);
        }
        for cell in placed & model.with_other_peers {
            *steps += 1;
            board.strike::<V, ROWS>(board[cell], &model.peers[cell]);
        }
        for (block, watched) in model.watched.as_chunks::<ROWS>().0.iter().enumerate() {
            let mut touched = V::empty();
            for (columns, &changed) in watched.iter().zip(&changed) {
                touched = touched | (V::load(columns) & V::splat(changed));
            }
            let mut woken = touched.occupied();
            *steps += u64::from(woken.count_ones());
            while woken != 0 {
                let index = block * 16 + woken.trailing_zeros() as usize;
                woken &= woken - 1;
                let filter = &model.filters[index];
                filter.apply::<V, ROWS>(board, &model.peers).map_err(|_| Culprit::Filter(index))?;
            }
        }
    }
}

/// Makes the next propagation look at every square.
pub(super) fn unsettle(settled: &mut Board) {
    (0..256).for_each(|slot| settled[Cell::from_slot(slot)] = u16::MAX);
}
