//! What a rule's logic is applied to.

use crate::grid::Cell;

/// A list of squares, with the label of its clue and the size of its grid.
pub(super) struct Reading {
    pub(super) size: usize,
    pub(super) label: Option<u32>,
    pub(super) cells: Vec<Cell>,
}

impl Reading {
    /// For each place, the first that has its square. With the label, it is all that compiling sees.
    pub(super) fn visits(&self) -> Vec<u8> {
        let first = |cell| self.cells.iter().position(|other| other == cell).unwrap_or(0) as u8;
        self.cells.iter().map(first).collect()
    }
}

/// The steps that a reading is charged.
pub(super) struct Cost {
    /// For compiling, which serves every reading like it.
    pub(super) once: usize,
    /// For the memory that its primitives take in a solver.
    pub(super) each_clue: usize,
}
