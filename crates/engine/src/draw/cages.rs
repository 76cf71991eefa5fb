//! Dashed outlines, and the totals in their corners.

use super::border::{self, Levels};
use super::{Marks, Sheet};
use crate::grid::{Cell, CellMap, CellSet};
use crate::shapes::{Anchor, Cap, Contour, Figure, Ink, Layer, Mark, Point, Shape, Stroke};

pub(super) const TOTAL_SIZE: f64 = 0.3;
pub(super) const LARGE_TOTAL_SIZE: f64 = 0.37;
/// The top left of a total's digits, within its square.
const TOTAL_PLACE: Point = Point::new(0.065, 0.072);
/// The most width that a total takes, as a multiple of its size.
const TOTAL_ROOM: f64 = 1.3;
/// Likewise for a longer label, or one with a sign.
const LABEL_ROOM: f64 = 2.1;
/// No dash is centred nearer than this beside a total, and below it.
const CLEARANCE: Point = Point::new(0.06, 0.065);
/// How much of the corner a quadruple's circle covers.
const CORNER_MARK_WIDTH: f64 = 0.25;

/// An inset, and patterns of a period that divides both 1 and twice the inset. Every side is then
/// a whole number of periods long, so that a dash sits squarely on every corner.
struct Style {
    inset: f64,
    dashes: &'static [f64; 2],
    dots: &'static [f64; 2],
}

macro_rules! style {
    (inset $inset:expr, period $period:expr) => {
        Style {
            inset: $inset,
            dashes: &[$period * 0.6, $period * 0.4],
            dots: &[$period * 0.024, $period * 0.976],
        }
    };
}

const STYLES: [Style; Levels::COUNT] = [
    style!(inset 1.0 / 12.0, period 1.0 / 6.0),
    style!(inset 1.0 / 6.0, period 1.0 / 6.0),
    style!(inset 1.0 / 4.0, period 1.0 / 6.0),
    style!(inset 1.0 / 8.0, period 1.0 / 8.0),
];

/// Returns the squares that hold totals.
pub(super) fn draw(marks: &Marks, total_size: f64, sheet: &mut Sheet) -> CellSet {
    let mut corners = Corners::new(marks, total_size);
    for (clue, mark) in marks {
        if let Mark::Outline { cells, label: Some(ref label), .. } = *mark {
            sheet.add(*clue, corners.write(label, cells));
        }
    }
    let mut levels = Levels::default();
    for (clue, mark) in marks {
        let Mark::Outline { cells, is_dotted, .. } = *mark else { continue };
        let style = &STYLES[levels.take(cells)];
        let stroke = if is_dotted {
            Stroke::solid(Ink::Cage, 0.042).dashed(style.dots)
        } else {
            Stroke::solid(Ink::Cage, 0.022).capped(Cap::Butt).dashed(style.dashes)
        };
        let loops = border::loops(cells, style.inset);
        let contours = loops.iter().flat_map(|points| corners.cut(points, stroke.dash));
        let outline = Shape::path(contours.collect::<Vec<_>>());
        sheet.add(*clue, outline.stroked(stroke).on(Layer::Outline));
    }
    corners.totals
}

/// What is in the top left corner of each square.
struct Corners {
    total_size: f64,
    widths_taken: CellMap<f64>,
    totals: CellSet,
    /// The squares inside more than one outline.
    shared: CellSet,
}

impl Corners {
    fn new(marks: &Marks, total_size: f64) -> Self {
        let mut widths_taken = CellMap::filled(0.0);
        let (mut outlined, mut shared) = (CellSet::EMPTY, CellSet::EMPTY);
        for (_, mark) in marks {
            match *mark {
                Mark::Corner { cell, .. } => {
                    widths_taken[Cell::new(cell.row() + 1, cell.column() + 1)] = CORNER_MARK_WIDTH;
                }
                Mark::Outline { cells, .. } => {
                    shared |= outlined & cells;
                    outlined |= cells;
                }
                _ => {}
            }
        }
        Self { total_size, widths_taken, totals: CellSet::EMPTY, shared }
    }

    /// Puts a total in the first of the squares, or if that would leave in doubt whose it is, in
    /// a later one that also lies under the outline's top.
    fn write(&mut self, text: &str, cells: CellSet) -> Shape {
        let is_top = |cell: &Cell| {
            cell.row() == 0 || !cells.contains(Cell::new(cell.row() - 1, cell.column()))
        };
        let first_top = |among: CellSet| among.iter().find(is_top);
        let free = first_top(cells - self.shared).or_else(|| first_top(cells - self.totals));
        let cell = free.or(cells.first()).expect("a valid clue has a square");
        let is_total = text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
        let room = if is_total { TOTAL_ROOM } else { LABEL_ROOM };
        let width = (text.chars().count() as f64 * Shape::DIGIT_WIDTH).min(room) * self.total_size;
        let left = self.widths_taken[cell].min(0.5) + TOTAL_PLACE.x;
        self.widths_taken[cell] = left + width + CLEARANCE.x;
        self.totals.insert(cell);
        let middle = TOTAL_PLACE.y + self.total_height() / 2.0;
        let start = Point::new(cell.column() as f64 + left, cell.row() as f64 + middle);
        let mut label = Shape::label(text, start, self.total_size, room * self.total_size);
        if let Figure::Label { anchor, .. } = &mut label.figure {
            *anchor = Anchor::Start;
        }
        label
    }

    fn total_height(&self) -> f64 {
        self.total_size * Shape::DIGIT_HEIGHT
    }

    fn hides(&self, point: Point) -> bool {
        // A dash on a square's top or left edge is in that square, however its place is rounded.
        let point = point + Point::new(1e-6, 1e-6);
        let cell = Cell::new(point.y as usize, point.x as usize);
        self.totals.contains(cell)
            && point.y.fract() < TOTAL_PLACE.y + self.total_height() + CLEARANCE.y
            && point.x.fract() < self.widths_taken[cell]
    }

    /// A loop without the dashes that would touch a total. Each contour starts with a whole dash.
    fn cut(&self, corners: &[Point], pattern: &[f64]) -> Vec<Contour> {
        let mut dashes = dashes_round(corners, pattern[0] + pattern[1]);
        let half = pattern[0] / 2.0;
        let Some(hidden) = dashes.iter().position(|dash| self.hides(dash.centre)) else {
            let start = dashes[0].centre - dashes[0].arriving * half;
            return vec![Contour::closed([&[start], corners].concat())];
        };
        dashes.rotate_left(hidden);
        let contour = |run: &[Dash]| {
            let (first, last) = (run.first()?, run.last()?);
            let mut points = vec![first.centre - first.arriving * half];
            points.extend(run.iter().filter(|dash| dash.is_corner).map(|dash| dash.centre));
            points.push(last.centre + last.leaving * half);
            Some(Contour::open(points))
        };
        dashes.split(|dash| self.hides(dash.centre)).filter_map(contour).collect()
    }
}

struct Dash {
    centre: Point,
    arriving: Point,
    leaving: Point,
    is_corner: bool,
}

fn dashes_round(corners: &[Point], period: f64) -> Vec<Dash> {
    let mut dashes = Vec::new();
    for (place, &corner) in corners.iter().enumerate() {
        let previous = corners[(place + corners.len() - 1) % corners.len()];
        let next = corners[(place + 1) % corners.len()];
        let leaving = corner.towards(next);
        let count = ((next - corner).dot(leaving) / period).round() as usize;
        dashes.extend((0..count).map(|step| Dash {
            centre: corner + leaving * (step as f64 * period),
            arriving: if step == 0 { previous.towards(corner) } else { leaving },
            leaving,
            is_corner: step == 0,
        }));
    }
    dashes
}
