//! Finds the grids in a picture, by their lattice of lines: it needs no frame, and no polarity.

mod homography;
mod lattice;
mod probe;
mod seed;

use crate::PictureError;
use crate::picture::SHORTEST_SIDE;
use crate::plane::{Plane, Point};
use crate::squares::SIZE;
use lattice::{Lattice, Node, mean_support};
use seed::Seed;

/// Seeds are sought only in the levels of the pyramid that have at most this many pixels.
const SEEDED_PIXELS: usize = 1_500_000;
/// The most seeds to grow, and the most grids to read.
const TRIES: usize = 150;
const MOST_GRIDS: usize = 12;
/// The most lattices to grow on one grid. Any one may be led astray by the cages' outlines.
const MOST_GROWN: usize = 4;
/// The most places to try for one grid, and how much less support than the best they may have.
const MOST_FRAMINGS: usize = 3;
const CLOSE_SUPPORT: f32 = 0.04;

/// Where a grid's lines cross, in the picture's pixels, row by row.
#[derive(Debug, Clone)]
pub struct Mesh {
    pub nodes: [[Point; SIZE + 1]; SIZE + 1],
    /// Higher where its lines were clearer and straighter.
    fit: f32,
}

/// The corners of a patch of the picture, clockwise from the top left.
#[derive(Debug, Clone, Copy)]
pub struct Outline([Point; 4]);

/// A lattice that is no grid.
struct Flawed {
    flaw: PictureError,
    outline: Outline,
    pitch: f32,
    /// Grows with how many of its lines were plainly seen.
    evidence: f32,
}

/// The places where one grid may be, likeliest first. There is more than one where lines run on
/// past the grid, as into an app's row of keys, or where they are hard to follow.
pub type Framings = Vec<Mesh>;

/// The grids in reading order, or else what is wrong with the clearest lattice.
pub fn locate(grey: Plane) -> Result<Vec<Framings>, PictureError> {
    let has_room = |plane: &Plane| plane.width.min(plane.height) >= SHORTEST_SIDE;
    let pyramid: Vec<Plane> = std::iter::successors(Some(grey), |plane| Some(plane.halved()))
        .take_while(has_room)
        .collect();
    let mut seeds: Vec<Seed> = (pyramid.iter().enumerate())
        .filter(|(_, plane)| plane.levels.len() <= SEEDED_PIXELS)
        .flat_map(|(level, plane)| seed::seeds(&plane.flattened(), level))
        .flat_map(|seed| [Some(seed), seed.within_boxes()])
        .flatten()
        .collect();
    // Fine levels have many windows, and a page's print fills them with false seeds.
    let promise = |seed: &Seed| seed.score * (3 + seed.level) as f32;
    seeds.sort_by(|a, b| promise(b).total_cmp(&promise(a)));

    // Each grid, with the count of lattices that were grown on it.
    let mut grids: Vec<(Framings, usize)> = Vec::new();
    let mut flaws: Vec<Flawed> = Vec::new();
    let mut tries = 0;
    for seed in seeds {
        let scale = (1 << seed.level) as f32;
        let (origin, pitch) = (seed.origin * scale, seed.steps[0].length() * scale);
        let is_like = |other: f32| (0.75..1.33).contains(&(other / pitch));
        let failures =
            flaws.iter().filter(|seen| is_like(seen.pitch) && seen.outline.contains(origin));
        let grid_at = |at: Point| grids.iter().position(|(grid, _)| grid[0].outline().contains(at));
        let is_done =
            |(grid, grown): &(Framings, usize)| *grown >= MOST_GROWN || !is_like(grid[0].pitch());
        if failures.count() >= MOST_GROWN
            || grid_at(origin).is_some_and(|place| is_done(&grids[place]))
        {
            continue;
        }
        tries += 1;
        if tries > TRIES || grids.len() == MOST_GRIDS {
            break;
        }
        // Lines are followed one level finer than they were found, where thin ones show better.
        let level = seed.level.saturating_sub(1);
        let seed = seed.at_level(level);
        let Some(lattice) = Lattice::grow(&pyramid[level], seed) else { continue };
        let scale = (1 << level) as f32;
        match framings(&lattice, &pyramid[level], scale) {
            Ok(found) => match grid_at(found[0].outline().centre()) {
                Some(place) if is_done(&grids[place]) => {}
                Some(place) => {
                    merge(&mut grids[place].0, found);
                    grids[place].1 += 1;
                }
                None => grids.push((found, 1)),
            },
            Err(PictureError::NoGrid) => {}
            Err(flaw) => {
                let evidence = lattice.sides.len() as f32 * (mean_support(&lattice.sides) - 0.5);
                flaws.push(Flawed { flaw, outline: outline(&lattice, scale), pitch, evidence });
            }
        }
    }
    let clearest = flaws.into_iter().max_by(|a, b| a.evidence.total_cmp(&b.evidence));
    match grids.is_empty() {
        true => Err(clearest.map_or(PictureError::NoGrid, |seen| seen.flaw)),
        false => Ok(in_reading_order(grids.into_iter().map(|(grid, _)| grid).collect())),
    }
}

/// Keeps the best fitting of those that differ.
fn merge(framings: &mut Framings, more: Framings) {
    let mut all = [std::mem::take(framings), more].concat();
    all.sort_by(|a, b| b.fit.total_cmp(&a.fit));
    for mesh in all {
        if framings.len() < MOST_FRAMINGS && !framings.iter().any(|kept| kept.is_like(&mesh)) {
            framings.push(mesh);
        }
    }
}

/// The lattice's best supported blocks of 9 by 9 squares, each fitted afresh.
fn framings(lattice: &Lattice, plane: &Plane, scale: f32) -> Result<Framings, PictureError> {
    let [columns, rows] = lattice.extent.clone().map(|range| range.len());
    if rows.min(columns) < 4 || mean_support(&lattice.sides) < 0.6 {
        return Err(PictureError::NoGrid);
    }
    if rows.min(columns) < SIZE {
        let is_cut = (0..2)
            .any(|axis| lattice.extent[axis].len() < SIZE && meets_edge(lattice, plane, axis));
        return Err(if is_cut {
            PictureError::CutOff
        } else {
            PictureError::OtherSize { rows, columns }
        });
    }
    if rows.min(columns) > SIZE + 2 {
        return Err(PictureError::OtherSize { rows, columns });
    }
    let side = SIZE as i32;
    let starts = |axis: usize| lattice.extent[axis].start..=lattice.extent[axis].end - side;
    let support = |corner: &[i32; 2]| {
        mean_support(lattice.sides.iter().filter(|found| {
            let [across, along] = [found.axis, 1 - found.axis].map(|i| found.node[i] - corner[i]);
            (0..=side).contains(&across) && (0..side).contains(&along)
        }))
    };
    let mut corners: Vec<[i32; 2]> =
        starts(1).flat_map(|top| starts(0).map(move |left| [left, top])).collect();
    corners.sort_by(|a, b| support(b).total_cmp(&support(a)));
    let is_close = |corner: &&[i32; 2]| support(corner) > support(&corners[0]) - CLOSE_SUPPORT;
    let close = corners.iter().take(MOST_FRAMINGS).filter(is_close);
    let meshes: Framings =
        close.filter_map(|&corner| mesh(lattice.clone(), corner, plane, scale)).collect();
    if meshes.is_empty() { Err(PictureError::CutOff) } else { Ok(meshes) }
}

/// The grid with this top-left node, if it is all in view.
fn mesh(mut lattice: Lattice, corner: Node, plane: &Plane, scale: f32) -> Option<Mesh> {
    lattice.extent = corner.map(|start| start..start + SIZE as i32);
    lattice.survey(0.2);
    lattice.survey(0.12);

    // A corner square may lose a little to the picture's edge, but not its middle.
    let Outline(corners) = outline(&lattice, 1.0);
    let is_in_view = |i: usize| plane.contains(corners[i].towards(corners[(i + 2) % 4], 0.3 / 9.0));
    let node =
        |x: usize, y: usize| lattice.place([corner[0] + x as i32, corner[1] + y as i32]) * scale;
    (0..4).all(is_in_view).then(|| Mesh {
        nodes: std::array::from_fn(|y| std::array::from_fn(|x| node(x, y))),
        fit: mean_support(&lattice.sides) - 2.0 * lattice.mean_error(),
    })
}

/// Whether the lattice has no room in the picture for one more square along `axis`.
fn meets_edge(lattice: &Lattice, plane: &Plane, axis: usize) -> bool {
    let (along, across) = (&lattice.extent[axis], &lattice.extent[1 - axis]);
    let middle = (across.start + across.end) / 2;
    [(along.start, -1), (along.end, 1)].into_iter().any(|(line, outwards)| {
        let place = |line| lattice.place(if axis == 0 { [line, middle] } else { [middle, line] });
        !plane.contains(place(line).towards(place(line + outwards), 0.7))
    })
}

fn outline(lattice: &Lattice, scale: f32) -> Outline {
    let [x, y] = &lattice.extent;
    let corners = [[x.start, y.start], [x.end, y.start], [x.end, y.end], [x.start, y.end]];
    Outline(corners.map(|node| lattice.place(node) * scale))
}

fn in_reading_order(mut grids: Vec<Framings>) -> Vec<Framings> {
    let centre = |grid: &Framings| grid[0].outline().centre();
    grids.sort_by(|a, b| centre(a).y.total_cmp(&centre(b).y));
    let is_level =
        |a: &Framings, b: &Framings| centre(b).y - centre(a).y < a[0].pitch() * SIZE as f32 / 2.0;
    for row in grids.chunk_by_mut(is_level) {
        row.sort_by(|a, b| centre(a).x.total_cmp(&centre(b).x));
    }

    grids
}

impl Mesh {
    fn outline(&self) -> Outline {
        Outline([(0, 0), (SIZE, 0), (SIZE, SIZE), (0, SIZE)].map(|(x, y)| self.nodes[y][x]))
    }

    fn is_like(&self, other: &Self) -> bool {
        let near = 0.15 * self.pitch();
        let mut pairs = self.nodes.as_flattened().iter().zip(other.nodes.as_flattened());
        pairs.all(|(&a, &b)| (a - b).length() < near)
    }

    /// The mean side of a square.
    pub fn pitch(&self) -> f32 {
        self.outline().area().sqrt() / SIZE as f32
    }
}

impl Outline {
    fn centre(self) -> Point {
        (self.0[0] + self.0[1] + self.0[2] + self.0[3]) * 0.25
    }

    fn area(self) -> f32 {
        (self.0[2] - self.0[0]).cross(self.0[3] - self.0[1]).abs() / 2.0
    }

    fn contains(self, at: Point) -> bool {
        (0..4).all(|i| (self.0[(i + 1) % 4] - self.0[i]).cross(at - self.0[i]) >= 0.0)
    }
}
