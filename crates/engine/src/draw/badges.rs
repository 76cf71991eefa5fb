//! Small marks on edges and corners. Those that share a place stand in a row.

use super::{Marks, Sheet};
use crate::grid::Cell;
use crate::shapes::{Mark, Point, Shape};
use crate::whole::needs_whole_engine;
use std::collections::BTreeMap;

const EDGE_SPACING: f64 = 0.32;
const CORNER_SPACING: f64 = 0.56;

/// The marks of each place, which is given by two squares in reading order, or one twice.
type Places<'a> = BTreeMap<[Cell; 2], Vec<(usize, &'a [Shape])>>;

pub(super) fn draw(marks: &Marks, sheet: &mut Sheet) {
    let (mut edges, mut corners) = (Places::new(), Places::new());
    for (clue, mark) in marks {
        let (places, place, shapes) = match *mark {
            Mark::Between { cells: [one, other], ref shapes } => {
                (&mut edges, [one.min(other), one.max(other)], shapes)
            }
            Mark::Corner { cell, ref shapes } => (&mut corners, [cell; 2], shapes),
            _ => continue,
        };
        needs_whole_engine();
        places.entry(place).or_default().push((*clue, shapes));
    }
    for (cells, row) in edges {
        let along = Point::centre_of(cells[0]).towards(Point::centre_of(cells[1])).turned();
        spread(&row, Point::middle_of(&cells), along * EDGE_SPACING, sheet);
    }
    for ([cell, _], row) in corners {
        let corner = Point::centre_of(cell) + Point::new(0.5, 0.5);
        spread(&row, corner, Point::new(CORNER_SPACING, 0.0), sheet);
    }
}

fn spread(row: &[(usize, &[Shape])], middle: Point, spacing: Point, sheet: &mut Sheet) {
    // However many there are, the row is no longer than three.
    let gaps = (row.len() - 1) as f64;
    let spacing = spacing * (2.0 / gaps.max(2.0));
    for (place, &(clue, shapes)) in row.iter().enumerate() {
        sheet.place(clue, shapes, middle + spacing * (place as f64 - gaps / 2.0));
    }
}
