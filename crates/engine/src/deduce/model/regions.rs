//! The regions of the rule of 45, and the squares that cages leave over in them.

use super::{Model, Unit};
use crate::arrange::Arrange;
use crate::grid::{CellSet, Geometry};

/// Whole rows, whole columns or whole boxes, side by side.
#[derive(Debug, Clone, Copy)]
pub(in crate::deduce) struct Region {
    /// One bit for each of its nonets, by place in the model's units.
    pub(in crate::deduce) nonets: u64,
    pub(in crate::deduce) cells: CellSet,
}

impl Region {
    pub(in crate::deduce) fn total(&self, model: &Model) -> i32 {
        (self.nonets.count_ones() * model.digits.total()) as i32
    }
}

/// A region's innies or its outies, and what they total.
#[derive(Debug, Clone, Copy)]
pub(in crate::deduce) struct Leftover {
    pub(in crate::deduce) cells: CellSet,
    pub(in crate::deduce) total: i32,
    pub(in crate::deduce) region: Region,
}

pub(super) fn leftovers(model: &Model) -> Vec<Leftover> {
    let cages: Vec<(CellSet, i32)> =
        counted_cages(model).map(|(cage, total)| (cage.cells, total)).collect();
    let regions = model.regions();
    let mut found = Vec::with_capacity(2 * regions.len());
    for &region in regions {
        let (mut inside, mut touching) = (CellSet::EMPTY, CellSet::EMPTY);
        let (mut inside_total, mut touching_total) = (0, 0);
        for &(cells, total) in cages.iter().filter(|(cells, _)| cells.intersects(region.cells)) {
            touching |= cells;
            touching_total += total;
            if cells.is_subset(region.cells) {
                inside |= cells;
                inside_total += total;
            }
        }
        let total = region.total(model);
        found.push(Leftover { cells: region.cells - inside, total: total - inside_total, region });
        if region.cells.is_subset(touching) {
            let cells = touching - region.cells;
            found.push(Leftover { cells, total: touching_total - total, region });
        }
    }
    found.retain(|leftover| !leftover.cells.is_empty());
    found
}

/// The cages that take part: those with a total that overlap no other with one.
pub(in crate::deduce) fn counted_cages(model: &Model) -> impl Iterator<Item = (&Unit, i32)> {
    let totalled = model.cages().filter_map(|(_, cage)| Some((cage, cage.total? as i32)));
    let (mut covered, mut shared) = (CellSet::EMPTY, CellSet::EMPTY);
    for (cage, _) in totalled.clone() {
        shared |= covered & cage.cells;
        covered |= cage.cells;
    }
    totalled.filter(move |(cage, _)| !cage.cells.intersects(shared))
}

/// One to four adjacent rows or columns, and one to three boxes joined edge to edge.
pub(super) fn regions(model: &Model) -> Vec<Region> {
    let size = model.size;
    let mut masks: Vec<u64> = Vec::with_capacity(128);
    for (first, length) in [0, size].into_iter().flat_map(|first| (1..=4).map(move |n| (first, n)))
    {
        masks.extend((0..=size - length).map(|start| ((1 << length) - 1) << (first + start)));
    }
    masks.extend(joined_boxes(&model.geometry).into_iter().map(|mask| mask << (2 * size)));
    masks.arrange_by_key(|mask| mask.count_ones());
    masks.into_iter().map(|nonets| Region { nonets, cells: model.cells_of(nonets) }).collect()
}

fn joined_boxes(geometry: &Geometry) -> Vec<u64> {
    let boxes = geometry.regions();
    let borders: Vec<CellSet> = boxes.iter().map(|cells| cells.with_neighbours()).collect();
    let joined = |a: usize, b: usize| usize::from(borders[a].intersects(boxes[b]));
    let mut masks = Vec::new();
    for a in 0..boxes.len() {
        masks.push(1 << a);
        for b in a + 1..boxes.len() {
            masks.extend((joined(a, b) == 1).then_some(1 << a | 1 << b));
            let thirds =
                (b + 1..boxes.len()).filter(|&c| joined(a, b) + joined(a, c) + joined(b, c) > 1);
            masks.extend(thirds.map(|c| 1 << a | 1 << b | 1 << c));
        }
    }
    masks
}

/// The places of the set bits, lowest first.
pub(in crate::deduce) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
