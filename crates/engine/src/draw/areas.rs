//! Shaded regions, and squares that a letter ties together.

use super::border::{self, Levels};
use super::{Marks, Sheet};
use crate::grid::{CellMap, CellSet};
use crate::shapes::{Contour, Ink, Layer, Mark, Point, Shape, Stroke};

const EDGE: Stroke = Stroke::solid(Ink::Grey, 0.018);

pub(super) fn draw(marks: &Marks, sheet: &mut Sheet) {
    regions(marks, sheet);
    letters(marks, sheet);
}

fn regions(marks: &Marks, sheet: &mut Sheet) {
    let mut levels = Levels::default();
    let mut edges = Vec::new();
    for (clue, mark) in marks {
        if let Mark::Region(cells) = *mark {
            let area = area(cells, 0.05 + 0.075 * levels.take(cells) as f64);
            sheet.add(*clue, area.clone().filled(Ink::Mist));
            edges.push((*clue, area.stroked(EDGE)));
        }
    }
    // Edges come after all the shading, so that they show where regions overlap.
    edges.into_iter().for_each(|(clue, edge)| sheet.add(clue, edge));
}

fn letters(marks: &Marks, sheet: &mut Sheet) {
    const SIZE: f64 = 0.27;
    let mut widths_taken = CellMap::filled(0.0);
    let lettered = marks.iter().filter_map(|(clue, mark)| match mark {
        Mark::Lettered(cells) => Some((*clue, *cells)),
        _ => None,
    });
    for (index, (clue, cells)) in lettered.enumerate() {
        sheet.add(clue, area(cells, 0.0).filled(Ink::Mist));
        let name = letter_name(index);
        let width = name.len() as f64 * SIZE * Shape::DIGIT_WIDTH;
        for cell in cells {
            let place = Point::new(0.39 - widths_taken[cell] - width / 2.0, 0.28);
            if place.x > -0.5 {
                sheet.add(clue, Shape::label(&name, Point::centre_of(cell) + place, SIZE, 1.0));
            }
            widths_taken[cell] += width + 0.05;
        }
    }
}

fn area(cells: CellSet, inset: f64) -> Shape {
    let contours: Vec<_> = border::loops(cells, inset).into_iter().map(Contour::closed).collect();
    Shape::path(contours).on(Layer::Shade)
}

/// `a` to `z` but for the two that look like digits, then `aa`, `ab` and so on.
fn letter_name(index: usize) -> String {
    const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz";
    let mut name = (index / LETTERS.len()).checked_sub(1).map(letter_name).unwrap_or_default();
    name.push(char::from(LETTERS[index % LETTERS.len()]));
    name
}
