//! Clues outside the grid, and the room that they need.

use super::grid_lines::FRAME_WIDTH;
use super::{Bounds, Marks, Sheet};
use crate::grid::Cell;
use crate::shapes::{Contour, Ink, Mark, Point, Shape, Stroke};
use crate::whole::needs_whole_engine;
use std::collections::BTreeMap;

/// How far out the first clue of a row or column stands, and each one more beyond it.
const FIRST_DEPTH: f64 = 0.48;
const FURTHER_DEPTH: f64 = 0.8;
/// Half the room that one clue takes.
const REACH: f64 = 0.4;
/// Clues beyond this many in one place lie on top of each other.
const MOST_ROWS: usize = 6;

/// A square of the ring round the grid, by row and column.
type Place = (isize, isize);

/// Returns the bounds of the whole drawing.
pub(super) fn draw(size: usize, grid: Bounds, marks: &Marks, sheet: &mut Sheet) -> Bounds {
    let frame = grid.with(grid.grown(FRAME_WIDTH / 2.0));
    if !marks.iter().any(|(_, mark)| matches!(mark, Mark::Pointer { .. } | Mark::Outside { .. })) {
        return frame;
    }
    needs_whole_engine();
    let mut pointers: BTreeMap<Place, usize> = BTreeMap::new();
    for (_, mark) in marks {
        if let Mark::Pointer { cell, step, .. } = *mark {
            *pointers.entry(place_before(cell, step)).or_default() += 1;
        }
    }
    // An arrow must stay by its corner, so any other clue of its place stands beyond it.
    let mut rows: BTreeMap<Place, usize> = pointers.keys().map(|&place| (place, 1)).collect();
    let mut centres = Vec::new();
    for (clue, mark) in marks {
        match *mark {
            Mark::Pointer { cell, step, number } => {
                let place = place_before(cell, step);
                let is_shared = pointers[&place] > 1;
                let is_beside = !(0..size as isize).contains(&place.1);
                let (centre, shapes) = pointer(cell, step, number, is_shared.then_some(is_beside));
                sheet.place(*clue, &shapes, Point::ORIGIN);
                centres.push(centre);
            }
            Mark::Outside { cell, step, ref shapes } => {
                let row = rows.entry(place_before(cell, step)).or_default();
                let depth = 0.5 + FIRST_DEPTH + *row as f64 * FURTHER_DEPTH;
                *row = (*row + 1).min(MOST_ROWS - 1);
                let centre = Point::centre_of(cell) - as_point(step) * depth;
                sheet.place(*clue, shapes, centre);
                centres.push(centre);
            }
            _ => {}
        }
    }
    let room = |&Point { x, y }: &Point| Bounds { x, y, width: 0.0, height: 0.0 }.grown(REACH);
    centres.iter().map(room).fold(frame, Bounds::with)
}

fn place_before(cell: Cell, (down, right): (isize, isize)) -> Place {
    (cell.row() as isize - down, cell.column() as isize - right)
}

fn as_point((down, right): (isize, isize)) -> Point {
    Point::new(right as f64, down as f64)
}

/// A number and its arrow, and the number's centre. In a shared place, which is either beside
/// the grid or not, it takes only the half nearest to its corner.
fn pointer(
    cell: Cell,
    step: (isize, isize),
    number: u32,
    shared_beside: Option<bool>,
) -> (Point, [Shape; 2]) {
    let step = as_point(step);
    let corner = Point::centre_of(cell) - step * 0.5;
    let (back, size, room, tail) = match shared_beside {
        None => (Point::new(0.58, 0.56), 0.42, 0.66, 0.31),
        Some(true) => (Point::new(0.56, 0.28), 0.36, 0.5, 0.27),
        Some(false) => (Point::new(0.27, 0.5), 0.36, 0.42, 0.27),
    };
    let centre = corner - Point::new(step.x * back.x, step.y * back.y);
    let tip = corner - step * 0.085;
    let head = tip.arrowhead(tip.towards(corner), 0.085);
    let arrow = Shape::path([Contour::open([corner - step * tail, tip]), Contour::open(head)]);
    let arrow = arrow.stroked(Stroke::solid(Ink::Ink, 0.028));
    (centre, [Shape::label(number, centre, size, room), arrow])
}
