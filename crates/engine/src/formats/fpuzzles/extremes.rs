//! Finds the maximum and minimum squares that a puzzle's inequalities stand for.

use crate::grid::{Cell, CellMap, CellSet, Geometry};
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, GreaterThan};

/// The maximum squares and the minimum squares, if they say exactly what the inequalities do.
pub(super) fn extremes(puzzle: &Puzzle) -> Option<[CellSet; 2]> {
    let pair = |clue: &Constraint| match clue {
        Constraint::GreaterThan(GreaterThan { cells }) => Some((cells[0], cells[1])),
        _ => None,
    };
    let mut pairs: Vec<(Cell, Cell)> = puzzle.constraints().iter().filter_map(pair).collect();
    let (mut above, mut below) = (CellMap::filled(CellSet::EMPTY), CellMap::filled(CellSet::EMPTY));
    for &(larger, smaller) in &pairs {
        above[larger].insert(smaller);
        below[smaller].insert(larger);
    }
    let is_said_by = |cells: CellSet, cell: Cell, other| {
        cells.contains(cell) && !cells.contains(other) && cell.is_beside(other)
    };
    let largest = winners(puzzle.geometry(), pairs.iter().map(|pair| pair.0).collect(), &above);
    pairs.retain(|&(larger, smaller)| !is_said_by(largest, larger, smaller));
    let smallest = winners(puzzle.geometry(), pairs.iter().map(|pair| pair.1).collect(), &below);
    pairs.retain(|&(larger, smaller)| !is_said_by(smallest, smaller, larger));
    pairs.is_empty().then_some([largest, smallest])
}

/// The most of `cells` that each beat every neighbour that is not among them.
fn winners(geometry: &Geometry, mut cells: CellSet, beaten: &CellMap<CellSet>) -> CellSet {
    loop {
        let loses = |&cell: &Cell| {
            geometry
                .neighbours(cell)
                .any(|other| !cells.contains(other) && !beaten[cell].contains(other))
        };
        match cells.iter().find(loses) {
            Some(loser) => cells.remove(loser),
            None => return cells,
        }
    }
}
