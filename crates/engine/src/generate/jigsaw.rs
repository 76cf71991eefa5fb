//! Random regions for a jigsaw.

use crate::grid::{Cell, CellSet, Geometry};
use crate::random::Random;

/// Trades tried for each square of the grid: enough that no trace of the boxes is left.
const TRADES_A_SQUARE: usize = 12;

/// The grid with no regions at all.
pub(super) fn without_boxes(size: usize) -> Geometry {
    Geometry::with_regions(size, &".".repeat(size * size)).expect("a grid may have no regions")
}

/// Regions that are joined edge to edge and plump. Some such grids have no solution.
///
/// It starts from the boxes, or the rows, and has neighbouring regions trade a square each.
pub(super) fn regions(size: usize, random: &mut Random) -> Geometry {
    let usual = Geometry::new(size).expect("the size was checked");
    let mut regions = match usual.regions() {
        [] => (0..size).map(|row| usual.row(row)).collect(),
        boxes => boxes.to_vec(),
    };
    for _ in 0..TRADES_A_SQUARE * size * size {
        let (one, other) = (random.below(size), random.below(size));
        if let Some(traded) = trade(regions[one], regions[other], random).filter(|_| one != other) {
            [regions[one], regions[other]] = traded;
        }
    }
    let letter = |cell: Cell| regions.iter().zip('a'..).find(|(region, _)| region.contains(cell));
    let map: String = usual.cells().filter_map(letter).map(|(_, letter)| letter).collect();
    Geometry::with_regions(size, &map).expect("a trade keeps the size of each region")
}

fn trade(one: CellSet, other: CellSet, random: &mut Random) -> Option<[CellSet; 2]> {
    let given = CellSet::single(random.square(one & other.neighbours())?);
    let taken = CellSet::single(random.square(other & (one - given).neighbours())?);
    let traded = [(one - given) | taken, (other - taken) | given];
    let is_fair = |(before, after): (CellSet, CellSet)| {
        after.pieces().len() == 1 && inner_edges(after) >= inner_edges(before).min(plump(after))
    };
    [one, other].into_iter().zip(traded).all(is_fair).then_some(traded)
}

fn inner_edges(region: CellSet) -> usize {
    region.steps().iter().map(|&moved| (moved & region).len()).sum::<usize>() / 2
}

/// The inner edges of a region that is no mere snake: from six squares, it holds a block of four.
fn plump(region: CellSet) -> usize {
    region.len() - 1 + region.len() / 6
}
