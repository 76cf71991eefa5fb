//! Grows a lattice from a seed, a row of squares at a time, for as long as lines are where it
//! expects them. A homography gives the perspective, and local corrections follow a curled page.

use super::homography::{Homography, Sighting};
use super::probe::probe;
use super::seed::Seed;
use crate::plane::{Plane, Point};
use std::ops::Range;

/// A crossing of lines, counted from the seed.
pub type Node = [i32; 2];

/// Growth stops at this many squares each way, which is enough to tell that a grid is too large.
const LONGEST: usize = 17;
/// The mean support that the sides of a new row of squares need.
const ENOUGH: f32 = 0.5;

/// One side of a square: on the line where `axis` is constant, from `node` to the next along it.
#[derive(Debug, Clone, Copy)]
pub struct Side {
    pub node: Node,
    pub axis: usize,
    pub support: f32,
    /// Where it was seen.
    at: Point,
    /// How far that is from where the homography puts it, in squares.
    error: f32,
}

#[derive(Clone)]
pub struct Lattice<'a> {
    plane: &'a Plane,
    seed: Seed,
    homography: Homography,
    pub sides: Vec<Side>,
    /// The squares that it covers, by their top-left nodes.
    pub extent: [Range<i32>; 2],
}

impl<'a> Lattice<'a> {
    /// The seed is in the plane's pixels.
    pub fn grow(plane: &'a Plane, seed: Seed) -> Option<Self> {
        let homography = fit(seed, &[]);
        let mut lattice =
            Self { plane, seed, homography, sides: Vec::new(), extent: [-1..1, -1..1] };
        lattice.survey(0.24);
        if mean_support(&lattice.sides) < ENOUGH {
            return None;
        }
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for (axis, is_forward) in [(0, true), (1, true), (0, false), (1, false)] {
                has_grown |= lattice.extend(axis, is_forward);
            }
        }
        Some(lattice)
    }

    /// Measures every side within the extent afresh.
    pub fn survey(&mut self, range: f32) {
        self.sides =
            [0, 1].into_iter().flat_map(|axis| self.measure(&self.extent, axis, range)).collect();
        self.refit();
    }

    fn extend(&mut self, axis: usize, is_forward: bool) -> bool {
        let Range { start, end } = self.extent[axis];
        if self.extent[axis].len() >= LONGEST {
            return false;
        }
        let mut strip = self.extent.clone();
        strip[axis] = if is_forward { end..end + 1 } else { start - 1..start };
        // The lines that run on into the strip decide, as a screenshot may have lost the far one.
        let rungs = self.measure(&strip, 1 - axis, 0.17);
        if mean_support(&rungs[1..rungs.len() - 1]).max(mean_support(&rungs)) < ENOUGH {
            return false;
        }
        let far = if is_forward { end + 1 } else { start - 1 };
        strip[axis] = far..far;
        self.sides.extend(self.measure(&strip, axis, 0.24).into_iter().chain(rungs));
        self.extent[axis] = start.min(far)..end.max(far);
        self.refit();
        true
    }

    /// The sides of these squares that lie on lines where `axis` is constant.
    fn measure(&self, squares: &[Range<i32>; 2], axis: usize, range: f32) -> Vec<Side> {
        let mut sides = Vec::new();
        for line in squares[axis].start..=squares[axis].end {
            for along in squares[1 - axis].clone() {
                let node = |line, along| if axis == 0 { [line, along] } else { [along, line] };
                let ends = [along, along + 1].map(|along| self.place(node(line, along)));
                let flat = |line| self.homography.in_picture(node(line, along).map(|n| n as f32));
                let across = (flat(line + 1) - flat(line - 1)) * 0.5;
                let found = probe(self.plane, ends, across, range);
                let at = ends[0].towards(ends[1], 0.5) + across * found.offset;
                let (node, support) = (node(line, along), found.support);
                sides.push(Side { node, axis, support, at, error: 0.0 });
            }
        }
        sides
    }

    fn refit(&mut self) {
        self.homography = fit(self.seed, &self.sides);
        for side in self.sides.iter_mut().filter(|side| side.support > 0.0) {
            side.error =
                self.homography.on_lattice(side.at)[side.axis] - side.node[side.axis] as f32;
        }
    }

    /// How far its sides lie from those of a flat page, in squares.
    pub fn mean_error(&self) -> f32 {
        self.sides.iter().map(|side| side.error.abs()).sum::<f32>() / self.sides.len() as f32
    }

    /// Where a node is in the picture: by the homography, moved as the sides near it were.
    pub fn place(&self, node: Node) -> Point {
        let (mut errors, mut weights) = ([0.0; 2], [0.02; 2]);
        for side in &self.sides {
            let across = (side.node[side.axis] - node[side.axis]) as f32;
            let along = (side.node[1 - side.axis] - node[1 - side.axis]) as f32 + 0.5;
            let nearness = 1.0 / (1.0 + across * across + 0.2 * along * along);
            let weight = side.support * side.support * nearness * nearness * nearness;
            errors[side.axis] += weight * side.error;
            weights[side.axis] += weight;
        }
        self.homography.in_picture([0, 1].map(|i| node[i] as f32 + errors[i] / weights[i]))
    }
}

fn fit(seed: Seed, sides: &[Side]) -> Homography {
    let Seed { origin, steps: [right, down], .. } = seed;
    // The seed's own word counts a little, so that the fit is determined whatever was seen.
    let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
    let expected = corners.into_iter().flat_map(|place| {
        let at = origin + right * place[0] + down * place[1];
        [0, 1].map(|axis| Sighting { at, axis, line: place[axis], weight: 0.2 })
    });
    let seen = sides.iter().filter(|side| side.support > 0.0).map(|side| {
        let (line, weight) = (side.node[side.axis] as f32, side.support * side.support);
        Sighting { at: side.at, axis: side.axis, line, weight }
    });
    Homography::fit(&expected.chain(seen).collect::<Vec<_>>(), origin, right.length())
}

pub fn mean_support<'a>(sides: impl IntoIterator<Item = &'a Side>) -> f32 {
    let (sum, count) =
        sides.into_iter().fold((0.0, 0.0), |(s, n), side| (s + side.support, n + 1.0));
    sum / f32::max(count, 1.0)
}
