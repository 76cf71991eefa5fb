//! Which squares can never hold the same digit.

use super::Puzzle;
use crate::grid::{CellMap, CellSet};

impl Puzzle {
    /// For each square, the others that a house or a single clue keeps from holding its digit.
    pub(crate) fn peers(&self) -> CellMap<CellSet> {
        let mut peers = CellMap::filled(CellSet::EMPTY);
        let mut separate = |these: CellSet, those: CellSet| {
            these.iter().for_each(|cell| peers[cell] |= those - CellSet::single(cell));
            (those - these).iter().for_each(|cell| peers[cell] |= these);
        };
        self.geometry.houses().for_each(|house| separate(house.cells, house.cells));
        for lowered in self.lower() {
            if let Some((these, those)) = lowered.primitive.differing() {
                separate(these, those);
            }
        }
        peers
    }
}
