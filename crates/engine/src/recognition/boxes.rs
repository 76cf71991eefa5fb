//! Regions that are only drawn.

use super::colours::Paint;
use super::groups::edges_along;
use crate::grid::{Cell, CellSet, Geometry};
use crate::scene::Element;
use std::collections::BTreeSet;

/// The grid with the regions that heavy dark lines enclose, if each has a square for every digit.
pub(super) fn drawn(drawing: &[Element], plain: &Geometry) -> Option<Geometry> {
    let size = plain.size();
    let is_heavy = |element: &&Element| {
        element.thickness >= 0.03
            && element.colour.is_some_and(|ink| Paint::of(ink).lightness() < 0.5)
    };
    let edges =
        drawing.iter().filter(is_heavy).filter_map(|line| edges_along(line, size)).flatten();
    let walls: BTreeSet<(Cell, Cell)> =
        edges.filter_map(|(one, other)| Some((one.min(other)?, one.max(other)?))).collect();
    let (mut map, mut seen) = (vec!['.'; size * size], CellSet::EMPTY);
    for mark in ('a'..).take(size) {
        let mut region = vec![plain.cells().find(|&cell| !seen.contains(cell))?];
        seen.insert(region[0]);
        while let Some(cell) = region.pop() {
            map[plain.index(cell)] = mark;
            for next in plain.neighbours(cell) {
                if !seen.contains(next) && !walls.contains(&(cell.min(next), cell.max(next))) {
                    seen.insert(next);
                    region.push(next);
                }
            }
        }
    }
    Geometry::with_regions(size, &String::from_iter(map)).ok().filter(|_| seen.len() == size * size)
}
