//! The grid's own lines: thin between squares, heavy between regions and round the edge.

use crate::grid::{Cell, Geometry};
use crate::shapes::{Cap, Contour, Ink, Layer, Point, Shape, Stroke};

/// The width of the line round the grid.
pub(super) const FRAME_WIDTH: f64 = 0.06;

const THIN: Stroke = Stroke::solid(Ink::Grid, 0.016).capped(Cap::Butt);
const HEAVY: Stroke = Stroke::solid(Ink::Ink, 0.045).capped(Cap::Square);
const FRAME: Stroke = Stroke { width: FRAME_WIDTH, ..HEAVY };

pub(super) fn shapes(geometry: &Geometry) -> Vec<Shape> {
    let size = geometry.size();
    let inner = |divides: &dyn Fn(Cell, Cell) -> bool| -> Vec<Contour> {
        let rows = runs(size, |line, at| divides(Cell::new(line - 1, at), Cell::new(line, at)));
        let columns = runs(size, |line, at| divides(Cell::new(at, line - 1), Cell::new(at, line)));
        let upright = columns.into_iter().map(|ends| ends.map(|end| Point::new(end.y, end.x)));
        rows.into_iter().chain(upright).map(Contour::open).collect()
    };
    let thin = inner(&|_, _| true);
    let heavy = inner(&|one, other| geometry.region_of(one) != geometry.region_of(other));
    // Four lines with square caps, since a path's joins are round.
    let far = size as f64;
    let corners = [(0.0, 0.0), (far, 0.0), (far, far), (0.0, far), (0.0, 0.0)];
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let frame = corners.windows(2).map(Contour::open).collect();
    [(thin, THIN), (heavy, HEAVY), (frame, FRAME)]
        .into_iter()
        .filter(|(contours, _)| !contours.is_empty())
        .map(|(contours, stroke)| Shape::path(contours).stroked(stroke).on(Layer::Grid))
        .collect()
}

/// The lines of a canvas, all thin: its setter draws any others.
pub(super) fn of_canvas(rows: usize, columns: usize) -> Shape {
    let at = |row: usize, column: usize| Point::new(column as f64, row as f64);
    let level = (0..=rows).map(|row| [at(row, 0), at(row, columns)]);
    let upright = (0..=columns).map(|column| [at(0, column), at(rows, column)]);
    let lines: Vec<_> = level.chain(upright).map(Contour::open).collect();
    Shape::path(lines).stroked(THIN).on(Layer::Grid)
}

/// The unbroken stretches of the inner horizontal lines along which `is_drawn(line, at)` holds.
fn runs(size: usize, is_drawn: impl Fn(usize, usize) -> bool) -> Vec<[Point; 2]> {
    let mut runs: Vec<[Point; 2]> = Vec::new();
    let edges = (1..size).flat_map(|line| (0..size).map(move |at| (line, at)));
    for (line, at) in edges.filter(|&(line, at)| is_drawn(line, at)) {
        let [start, end] = [at, at + 1].map(|x| Point::new(x as f64, line as f64));
        match runs.last_mut() {
            Some(run) if run[1] == start => run[1] = end,
            _ => runs.push([start, end]),
        }
    }
    runs
}
