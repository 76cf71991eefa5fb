//! Finds places that look like a few squares of a grid: evenly spaced lines in two directions.

use crate::plane::{Plane, Point, place_of_greatest, quantile};
use std::f32::consts::PI;

/// The side of the window that is searched, and the spacings sought in it, in pixels. The spacings
/// span an octave, so some level of a pyramid shows any grid within them.
const WINDOW: usize = 104;
const SPACINGS: (f32, f32) = (12.5, 27.0);
const LEAST_SCORE: f32 = 0.05;

/// One crossing of lines, and the steps to its neighbours.
#[derive(Debug, Clone, Copy)]
pub struct Seed {
    pub level: usize,
    pub origin: Point,
    /// The step nearer to rightwards, and the one clockwise from it.
    pub steps: [Point; 2],
    pub score: f32,
}

impl Seed {
    /// The same, in the pixels of a finer level.
    pub fn at_level(self, level: usize) -> Self {
        let zoom = (1 << (self.level - level)) as f32;
        Self { level, origin: self.origin * zoom, steps: self.steps.map(|s| s * zoom), ..self }
    }

    /// The seed of the squares, if these lines are the boxes': faint lines fade at coarse levels.
    pub fn within_boxes(self) -> Option<Self> {
        let boxes = self.at_level(self.level.checked_sub(2)?);
        Some(Self { steps: boxes.steps.map(|step| step * (1.0 / 3.0)), ..boxes })
    }
}

/// A pixel on an edge. Its slope is capped, so that a pale line counts as much as a black one.
struct Edge {
    at: Point,
    slope: Point,
    degrees: u8,
}

/// A family of parallel lines, as the distances `phase + n * spacing` along `normal`.
struct Comb {
    normal: Point,
    spacing: f32,
    phase: f32,
    score: f32,
}

pub fn seeds(plane: &Plane, level: usize) -> Vec<Seed> {
    let slopes = slopes(plane);
    let starts = |length: usize| {
        let room = length.saturating_sub(WINDOW);
        let count = room.div_ceil(WINDOW * 2 / 3);
        (0..=count).map(move |place| room * place / count.max(1))
    };
    let windows = starts(plane.height).flat_map(|top| starts(plane.width).map(move |l| (l, top)));
    let seed = |(left, top): (usize, usize)| {
        let (width, height) = (WINDOW.min(plane.width), WINDOW.min(plane.height));
        let middle = Point::new(width as f32, height as f32) * 0.5;
        let rows = (top..top + height).map(|y| &slopes[y * plane.width + left..][..width]);
        let [first, second] = combs(&edges(rows, middle))?;
        let area = first.normal.cross(second.normal);
        let crossing = |p: f32, q: f32| {
            let (m, n) = (first.normal, second.normal);
            Point::new(p * n.y - q * m.y, q * m.x - p * n.x) * (1.0 / area)
        };
        Some(Seed {
            level,
            origin: Point::new(left as f32, top as f32)
                + middle
                + crossing(first.phase, second.phase),
            steps: upright(crossing(first.spacing, 0.0), crossing(0.0, second.spacing)),
            score: first.score.min(second.score),
        })
    };
    windows.filter_map(seed).collect()
}

fn upright(one: Point, other: Point) -> [Point; 2] {
    let is_flatter = one.x.abs() * other.length() > other.x.abs() * one.length();
    let (right, down) = if is_flatter { (one, other) } else { (other, one) };
    let right = right * right.x.signum();
    [right, down * right.cross(down).signum()]
}

/// Each pixel's slope by Scharr's operator, and its direction in degrees from 0 to 179.
fn slopes(plane: &Plane) -> Vec<(Point, u8)> {
    let mut slopes = vec![(Point::default(), 0); plane.levels.len()];
    for y in 1..plane.height - 1 {
        for x in 1..plane.width - 1 {
            let at = |i, j| f32::from(plane.get(x + i - 1, y + j - 1));
            let (falling, rising) = (at(2, 2) - at(0, 0), at(2, 0) - at(0, 2));
            let across = 10.0 * (at(2, 1) - at(0, 1)) + 3.0 * (falling + rising);
            let down = 10.0 * (at(1, 2) - at(1, 0)) + 3.0 * (falling - rising);
            let slope = Point::new(across, down) * (1.0 / 32.0);
            slopes[y * plane.width + x] = (slope, degrees(slope));
        }
    }
    slopes
}

/// An arctangent that is good to a quarter of a degree, and several times quicker than the exact.
fn degrees(slope: Point) -> u8 {
    let (x, y) = (slope.x.abs(), slope.y.abs());
    let ratio = x.min(y) / (x.max(y) + 1e-6);
    let small = ratio * (45.0 + 15.64 * (1.0 - ratio));
    let acute = if y > x { 90.0 - small } else { small };
    ((if slope.x * slope.y < 0.0 { 180.0 - acute } else { acute }) + 0.5) as u8 % 180
}

fn edges<'a>(rows: impl Iterator<Item = &'a [(Point, u8)]> + Clone, middle: Point) -> Vec<Edge> {
    let mut some: Vec<f32> =
        rows.clone().flatten().step_by(23).map(|(slope, _)| slope.length()).collect();
    let noise = (1.0 + 1.5 * quantile(&mut some, 0.2)).min(6.0);
    let mut edges = Vec::new();
    for (y, row) in rows.enumerate() {
        for (x, &(slope, degrees)) in row.iter().enumerate() {
            let at = Point::new(x as f32 + 0.5, y as f32 + 0.5) - middle;
            let length = slope.length();
            if length > noise {
                edges.push(Edge { at, slope: slope * (1.0 / (length + 2.0 * noise)), degrees });
            }
        }
    }
    edges
}

/// The two families of lines that the edges lie on, if there are two.
fn combs(edges: &[Edge]) -> Option<[Comb; 2]> {
    if edges.len() < 6 * WINDOW {
        return None;
    }
    let mut votes = [0.0; 180];
    edges.iter().for_each(|edge| votes[usize::from(edge.degrees)] += edge.slope.dot(edge.slope));
    let near = |degrees: usize| -> f32 {
        (0..9).map(|i| votes[(degrees + 176 + i) % 180] * (5 - i.abs_diff(4)) as f32).sum()
    };
    let first = place_of_greatest(&(0..180).map(near).collect::<Vec<_>>());
    let second =
        first + 60 + place_of_greatest(&(first + 60..=first + 120).map(near).collect::<Vec<_>>());
    let [first, second] = [first, second % 180].map(|degrees| profile(edges, degrees));
    let mut first = spacings(&first.1, first.0);
    first.retain(|comb| comb.score > LEAST_SCORE);
    if first.is_empty() {
        return None;
    }
    let mut second = spacings(&second.1, second.0);
    second.retain(|comb| comb.score > LEAST_SCORE);
    // Squares are about as wide as they are high.
    let pairs = (0..first.len()).flat_map(|i| (0..second.len()).map(move |j| (i, j)));
    let (i, j) = pairs
        .filter(|&(i, j)| (0.68..1.47).contains(&(first[i].spacing / second[j].spacing)))
        .max_by(|a, b| {
            let score = |&(i, j): &(usize, usize)| first[i].score * second[j].score;
            score(a).total_cmp(&score(b))
        })?;
    Some([first.swap_remove(i), second.swap_remove(j)])
}

/// The normal near `degrees` that gives the sharpest lines, and how much edge lies at each distance
/// along it. The slopes keep their signs while they are added, so that print and noise cancel.
fn profile(edges: &[Edge], degrees: usize) -> (Point, [f32; WINDOW]) {
    let is_aligned = |edge: &&Edge| !(25..=155).contains(&degrees.abs_diff(edge.degrees.into()));
    let aligned: Vec<&Edge> = edges.iter().filter(is_aligned).collect();
    let profiles = [0.0, -1.5, 1.5].map(|nudge| {
        let (sin, cos) = ((degrees as f32 + nudge) * PI / 180.0).sin_cos();
        let (normal, mut sums) = (Point::new(cos, sin), [0.0; WINDOW]);
        for edge in &aligned {
            let place = edge.at.dot(normal) + (WINDOW / 2) as f32;
            if place >= 0.0 && place < WINDOW as f32 {
                sums[place as usize] += edge.slope.dot(normal);
            }
        }
        (normal, sums.map(|sum| sum.abs() / WINDOW as f32))
    });
    let sharpness = profiles.map(|(_, sums)| sums.iter().map(|sum| sum * sum).sum::<f32>());
    profiles[place_of_greatest(&sharpness)]
}

/// The best comb of each spacing: high on every tooth, and low between the teeth.
fn spacings(profile: &[f32; WINDOW], normal: Point) -> Vec<Comb> {
    let smooth: Vec<f32> = (0..WINDOW)
        .map(|place| {
            let tap = |i: usize| profile.get((place + i).wrapping_sub(2)).unwrap_or(&0.0);
            (0.15 * (tap(0) + tap(4)) + 0.25 * (tap(1) + tap(3)) + 0.2 * tap(2) + 0.02).sqrt()
        })
        .collect();
    let mean = smooth.iter().sum::<f32>() / WINDOW as f32;
    let spacings = std::iter::successors(Some(SPACINGS.0), |spacing| Some(spacing * 1.025));
    let comb = |spacing: f32| {
        let score = |start: usize| {
            let count = ((WINDOW - 1 - start) as f32 / spacing) as usize + 1;
            let teeth =
                (0..count).map(|tooth| smooth[start + (tooth as f32 * spacing + 0.5) as usize]);
            let (sum, least) =
                teeth.fold((0.0, f32::MAX), |(sum, least), t| (sum + t, least.min(t)));
            0.6 * sum / count as f32 + 0.4 * least - mean
        };
        let scores: Vec<f32> = (0..spacing.ceil() as usize).map(score).collect();
        let start = place_of_greatest(&scores);
        let from_middle = start as f32 + 0.5 - (WINDOW / 2) as f32;
        let phase = from_middle - (from_middle / spacing).round() * spacing;
        Comb { normal, spacing, phase, score: scores[start] }
    };
    spacings.take_while(|&spacing| spacing <= SPACINGS.1).map(comb).collect()
}
