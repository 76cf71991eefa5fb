//! Shaded regions, and squares that a letter or a kind of ring ties together.

use super::border::{self, Levels};
use super::{Marks, Sheet};
use crate::grid::{CellMap, CellSet, Geometry};
use crate::shapes::{Contour, Ink, Layer, Mark, Point, Shape, Stroke};

const EDGE: Stroke = Stroke::solid(Ink::Grey, 0.018);
/// Neither has a letter that looks like a digit, or like one of the other's.
const LATIN: &str = "abcdefghijkmnpqrstuvwxyz";
const GREEK: &str = "βΔλπΣΦΩΓξΨμ";
/// They differ without colour too.
const RINGS: [Stroke; 5] = [
    Stroke::solid(Ink::Purple, 0.085),
    Stroke::solid(Ink::Teal, 0.085).dashed(&[0.17, 0.1285]),
    Stroke::solid(Ink::Orange, 0.085).dashed(&[0.001, 0.1184]),
    Stroke::solid(Ink::Pink, 0.085).dashed(&[0.45, 0.147]),
    Stroke::solid(Ink::Green, 0.085).dashed(&[0.16, 0.12, 0.001, 0.117]),
];

pub(super) fn draw(geometry: &Geometry, marks: &Marks, sheet: &mut Sheet) {
    regions(marks, sheet);
    colours(marks, sheet);
    letters(geometry, marks, sheet);
}

fn regions(marks: &Marks, sheet: &mut Sheet) {
    let mut levels = Levels::default();
    let mut edges = Vec::new();
    for (clue, mark) in marks {
        if let Mark::Region(cells) = *mark {
            let area = area(cells, 0.05 + 0.075 * levels.take(cells.into()) as f64);
            sheet.add(*clue, area.clone().filled(Ink::Mist));
            edges.push((*clue, area.stroked(EDGE)));
        }
    }
    // Edges come after all the shading, so that they show where regions overlap.
    edges.into_iter().for_each(|(clue, edge)| sheet.add(clue, edge));
}

fn colours(marks: &Marks, sheet: &mut Sheet) {
    let mut sets = 0;
    for (clue, mark) in marks {
        match *mark {
            Mark::Rim(cells, ink) => {
                sheet.add(*clue, area(cells, 1.0 / 12.0).stroked(Stroke::solid(ink, 0.11)));
            }
            Mark::Ringed(cells) => {
                for cell in cells.iter() {
                    let ring = Shape::circle(Point::centre_of(cell), 0.38).on(Layer::Line);
                    sheet.add(*clue, ring.stroked(RINGS[sets % RINGS.len()]));
                }
                sets += 1;
            }
            _ => {}
        }
    }
}

/// Latin letters tie equal squares together, and Greek ones the pieces of one area.
fn letters(geometry: &Geometry, marks: &Marks, sheet: &mut Sheet) {
    let mut widths_taken = CellMap::filled(0.0);
    let equal = marks.iter().filter_map(|(clue, mark)| match *mark {
        Mark::Lettered(cells) => Some((*clue, cells)),
        _ => None,
    });
    for (index, (clue, cells)) in equal.enumerate() {
        sheet.add(clue, area(cells, 0.0).filled(Ink::Mist));
        let labels = labels(&name(index, LATIN), cells, &mut widths_taken);
        labels.into_iter().for_each(|label| sheet.add(clue, label));
    }
    let clues = marks.iter().filter_map(|(clue, mark)| match *mark {
        Mark::Outline { cells, .. } | Mark::Region(cells) => Some((Some(*clue), cells)),
        _ => None,
    });
    let areas = geometry.regions().iter().map(|&region| (None, region)).chain(clues);
    let areas = areas.map(|(clue, cells)| (clue, cells.pieces()));
    for (index, (clue, pieces)) in areas.filter(|(_, pieces)| pieces.len() > 1).enumerate() {
        let last_squares = pieces.iter().filter_map(|piece| piece.iter().last()).collect();
        let labels = labels(&name(index, GREEK), last_squares, &mut widths_taken);
        sheet.shapes.extend(labels.into_iter().map(|label| Shape { clue, ..label }));
    }
}

/// The name in the bottom right of each square, to the left of any that is there already.
fn labels(name: &str, cells: CellSet, widths_taken: &mut CellMap<f64>) -> Vec<Shape> {
    const SIZE: f64 = 0.27;
    let width = name.chars().count() as f64 * SIZE * Shape::DIGIT_WIDTH;
    let label = |cell| {
        let place = Point::new(0.37 - widths_taken[cell] - width / 2.0, 0.25);
        widths_taken[cell] += width + 0.05;
        (place.x > -0.5).then(|| Shape::label(name, Point::centre_of(cell) + place, SIZE, 1.0))
    };
    cells.iter().filter_map(label).collect()
}

fn area(cells: CellSet, inset: f64) -> Shape {
    let contours = border::loops(cells.into(), inset).into_iter().map(Contour::closed);
    Shape::path(contours.collect::<Vec<_>>()).on(Layer::Shade)
}

/// Each letter in turn, and then each pair of them.
fn name(index: usize, letters: &str) -> String {
    let count = letters.chars().count();
    let start = (index / count).checked_sub(1).map(|index| name(index, letters));
    start.unwrap_or_default().chars().chain(letters.chars().nth(index % count)).collect()
}
