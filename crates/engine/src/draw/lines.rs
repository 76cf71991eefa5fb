//! Lines through squares. Those that take the same step run side by side, and thinner.

use super::{Marks, Sheet};
use crate::arrange::Arrange;
use crate::grid::Cell;
use crate::shapes::{Contour, Layer, Line, Mark, Point, Shape, Stroke};
use std::collections::BTreeMap;

const LANE_WIDTH: f64 = 0.19;
/// Lines beyond this many on one step lie on top of each other.
const MOST_LANES: usize = 4;
const WIDEST_BESIDE_ANOTHER: f64 = 0.16;
const ARROWHEAD_LENGTH: f64 = 0.15;

pub(super) fn draw(marks: &Marks, sheet: &mut Sheet) {
    let lines = marks.iter().filter_map(|(clue, mark)| match mark {
        Mark::Line(line) => Some((*clue, line)),
        _ => None,
    });
    let mut lines: Vec<(usize, &Line)> = lines.collect();
    // Wide lines go under thin ones.
    lines.arrange_by(|one, other| width(other.1).total_cmp(&width(one.1)));
    let mut lanes = Lanes::default();
    lines.iter().for_each(|&(_, line)| lanes.add(line));
    for (clue, line) in lines {
        let offsets: Vec<_> = line.cells.windows(2).map(|step| lanes.offset(line, step)).collect();
        let is_crowded = offsets.iter().any(Option::is_some);
        let scale = if is_crowded { (WIDEST_BESIDE_ANOTHER / width(line)).min(1.0) } else { 1.0 };
        // Where it runs alone it keeps to its lane, so that straight stretches stay straight.
        let mut held = offsets.iter().find_map(|&offset| offset).unwrap_or_default();
        let hold = |offset: Option<f64>| {
            held = offset.unwrap_or(held);
            held
        };
        let offsets: Vec<f64> = offsets.into_iter().map(hold).collect();
        let contours = contours(line, &offsets);
        for stroke in line.strokes {
            let stroke = Stroke { width: stroke.width * scale, ..*stroke };
            sheet.add(clue, Shape::path(contours.clone()).stroked(stroke).on(Layer::Line));
        }
    }
}

fn width(line: &Line) -> f64 {
    line.strokes.iter().fold(0.0, |widest, stroke| stroke.width.max(widest))
}

/// For each step, by its squares in reading order: the square from which the first line takes
/// it, and the lines that take it, from that line's left to its right.
#[derive(Default)]
struct Lanes<'a>(BTreeMap<[Cell; 2], (Cell, Vec<&'a Line>)>);

impl<'a> Lanes<'a> {
    fn add(&mut self, line: &'a Line) {
        for step in line.cells.windows(2) {
            let (_, lanes) = self.0.entry(in_order(step)).or_insert((step[0], Vec::new()));
            if lanes.len() < MOST_LANES && !lanes.iter().any(|other| runs_with(line, other)) {
                lanes.push(line);
            }
        }
    }

    /// How far to its right the line keeps on this step, if it shares it.
    fn offset(&self, line: &Line, step: &[Cell]) -> Option<f64> {
        let (from, lanes) = self.0.get(&in_order(step)).filter(|(_, lanes)| lanes.len() > 1)?;
        let lane = lanes.iter().position(|other| runs_with(line, other))?;
        let offset = (lane as f64 - (lanes.len() - 1) as f64 / 2.0) * LANE_WIDTH;
        Some(if *from == step[0] { offset } else { -offset })
    }
}

fn in_order(step: &[Cell]) -> [Cell; 2] {
    [step[0].min(step[1]), step[0].max(step[1])]
}

fn runs_with(line: &Line, other: &Line) -> bool {
    std::ptr::eq(line, other)
        || (line.branches && line.strokes == other.strokes && line.cells[0] == other.cells[0])
}

/// The line, with each step moved to its right by its offset, and its arrowhead.
fn contours(line: &Line, offsets: &[f64]) -> Vec<Contour> {
    let centres: Vec<Point> = line.cells.iter().copied().map(Point::centre_of).collect();
    let Some(last) = offsets.len().checked_sub(1) else {
        let nudge = Point::new(0.1, 0.0);
        return vec![Contour::open([centres[0] - nudge, centres[0] + nudge])];
    };
    let heading = |step: usize| centres[step].towards(centres[step + 1]);
    let is_loop = last > 1 && centres[0] == centres[last + 1];
    let corner = |place: usize| {
        let (before, after) = match place {
            0 if is_loop => (last, 0),
            _ => (place.saturating_sub(1), place.min(last)),
        };
        centres[place]
            + meeting([before, after].map(|step| (heading(step).turned(), offsets[step])))
    };
    if is_loop {
        return vec![Contour::closed((0..=last).map(corner).collect::<Vec<_>>())];
    }
    let mut points: Vec<Point> = (0..=last + 1).map(corner).collect();
    points[0] = points[0] + heading(0) * line.gaps[0];
    points[last + 1] = points[last + 1] - heading(last) * line.gaps[1];
    let head = points[last + 1].arrowhead(heading(last), ARROWHEAD_LENGTH);
    let head = line.has_arrowhead.then(|| Contour::open(head));
    std::iter::once(Contour::open(points)).chain(head).collect()
}

/// Where two steps meet, from the centre of their common square, when each is moved along its
/// normal by its offset.
fn meeting([(first, first_offset), (second, second_offset)]: [(Point, f64); 2]) -> Point {
    let sine = first.turned().dot(second);
    if sine.abs() > 0.5 {
        (first.turned() * second_offset - second.turned() * first_offset) * (1.0 / sine)
    } else if first_offset.abs() > second_offset.abs() {
        first * first_offset
    } else {
        second * second_offset
    }
}
