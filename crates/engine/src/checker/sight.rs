//! Which squares must differ, worked out apart from the solvers.

use crate::grid::{Cell, CellMap, CellSet};
use crate::primitives::Primitive;
use crate::puzzle::{Lowered, Puzzle};

/// For each square, those that a house or one clue keeps different from it; and the same once
/// squares that must be equal share what they see.
pub(super) fn of(puzzle: &Puzzle, lowered: &[Lowered]) -> (CellMap<CellSet>, CellMap<CellSet>) {
    let geometry = puzzle.geometry();
    let mut direct = CellMap::filled(CellSet::EMPTY);
    let mut equal = CellMap::filled(CellSet::EMPTY);
    geometry.cells().for_each(|cell| equal[cell].insert(cell));
    let mut part = |these: &[Cell], those: &[Cell]| {
        for (&this, &that) in
            these.iter().flat_map(|this| those.iter().map(move |that| (this, that)))
        {
            if this != that {
                direct[this].insert(that);
                direct[that].insert(this);
            }
        }
    };
    for house in geometry.houses() {
        let cells: Vec<Cell> = house.cells.iter().collect();
        part(&cells, &cells);
    }
    for Lowered { primitive, .. } in lowered {
        match primitive {
            Primitive::Distinct { cells }
            | Primitive::Cage { cells, .. }
            | Primitive::Consecutive { cells } => part(cells, cells),
            Primitive::Between { ends, .. } => part(ends, &primitive.cells()),
            Primitive::Pair { first, second, relation } => {
                let partners = || geometry.digits().iter().map(|own| (own, relation.partners(own)));
                if partners().all(|(own, others)| !others.contains(own)) {
                    part(&[*first], &[*second]);
                } else if partners().all(|(own, others)| others.iter().all(|other| other == own)) {
                    let class = equal[*first] | equal[*second];
                    class.iter().for_each(|cell| equal[cell] = class);
                }
            }
            _ => {}
        }
    }
    let spread = |cells: CellSet, map: &CellMap<CellSet>| {
        cells.iter().fold(CellSet::EMPTY, |all, cell| all | map[cell])
    };
    let mut shared = direct.clone();
    for cell in geometry.cells() {
        shared[cell] = spread(spread(equal[cell], &direct), &equal) - CellSet::single(cell);
    }
    (direct, shared)
}
