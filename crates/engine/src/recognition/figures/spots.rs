//! Marks that stay in one place: on an edge, on a corner, in a square, or over some squares.

use super::{Blob, Figure, Label, Outline, Sheet, distance, paint_of};
use crate::grid::{Cell, CellSet};
use crate::recognition::colours::Paint;
use crate::recognition::known::KNOWN;
use crate::rules::Sign;
use crate::scene::{Element, Form};
use crate::shapes::Point;
use std::collections::BTreeMap;

pub(super) fn find(sheet: &Sheet) -> Vec<Figure> {
    let elements = || sheet.drawing.iter().enumerate().filter(|(_, element)| element.is_inked());
    let mut figures: Vec<Figure> =
        sheet.blobs.iter().filter_map(|blob| shape(sheet, blob)).collect();
    figures.extend(sheet.labels.iter().filter_map(|label| letter(sheet, label)));
    figures.extend(sheet.labels.iter().filter_map(|label| written_chevron(sheet, label)));
    figures.extend(elements().filter_map(|element| drawn_chevron(sheet, element)));
    figures.extend(elements().filter_map(|element| cage(sheet, element)));
    figures.extend(shading(sheet));
    figures
}

fn shape(sheet: &Sheet, blob: &Blob) -> Option<Figure> {
    let cells = sheet.meeting(blob.centre, 0.12);
    let (sign, reach) = match (cells.len(), blob.outline) {
        (2, Outline::Round | Outline::Diamond) if blob.is_sized(0.1, 0.62) => (Sign::Dot, 0.2),
        (4, Outline::Round | Outline::Diamond) if blob.is_sized(0.1, 1.1) => (Sign::Corner, 0.42),
        (1, Outline::Round) if blob.is_sized(0.45, 1.0) => (Sign::Circle, 0.0),
        (1, Outline::Boxy) if blob.is_sized(0.45, 0.94) => (Sign::Square, 0.0),
        _ => return None,
    };
    let mut figure = Figure::new(sign, blob.paint, cells, vec![blob.element]);
    if reach > 0.0 {
        (figure.label, figure.trim) = sheet.written_near(blob.centre, reach);
    }
    Some(figure)
}

fn edge(sheet: &Sheet, point: Point) -> Option<Vec<Cell>> {
    Some(sheet.meeting(point, 0.2)).filter(|cells| cells.len() == 2)
}

fn letter(sheet: &Sheet, label: &Label) -> Option<Figure> {
    let is_it =
        |sign: &Sign| matches!(sign, Sign::Letter(own) if own.eq_ignore_ascii_case(label.text));
    let sign = KNOWN.iter().map(|known| known.mention.sign).find(is_it)?;
    let figure = Figure::new(sign, label.paint, edge(sheet, label.at)?, vec![label.element]);
    (label.angle.abs() < 1.0).then_some(figure)
}

/// An inequality sign at `at` that points along `heading`. Its larger square comes first.
fn chevron(
    sheet: &Sheet,
    at: Point,
    heading: Point,
    paint: Paint,
    element: usize,
) -> Option<Figure> {
    let mut cells = edge(sheet, at)?;
    let across = Point::centre_of(cells[0]).towards(Point::centre_of(cells[1])).dot(heading);
    if across < 0.0 {
        cells.reverse();
    }
    (across.abs() > 0.9).then(|| Figure::new(Sign::Chevron, paint, cells, vec![element]))
}

fn written_chevron(sheet: &Sheet, label: &Label) -> Option<Figure> {
    let ways = [">＞›˃❯", "v∨˅⌄ᐯ", "<＜‹˂❮", "^∧˄⌃ᐱΛʌ"];
    let is_it = |signs: &&str| label.text.chars().count() == 1 && signs.contains(label.text);
    let quarters = ways.iter().position(is_it)? as f64;
    let heading = Point::new(1.0, 0.0).rotated(90.0 * quarters + label.angle);
    chevron(sheet, label.at, heading, label.paint, label.element)
}

fn drawn_chevron(sheet: &Sheet, (place, element): (usize, &Element)) -> Option<Figure> {
    let (back, tip) = match &element.form {
        Form::Line { points } if points.len() == 3 => ((points[0] + points[2]) * 0.5, points[1]),
        Form::Arrow { points, .. } if points.len() == 2 => (points[0], points[1]),
        _ => return None,
    };
    let figure = chevron(sheet, (back + tip) * 0.5, back.towards(tip), paint_of(element), place);
    figure.filter(|_| distance(back, tip) < 0.5)
}

fn cage(sheet: &Sheet, (place, element): (usize, &Element)) -> Option<Figure> {
    let Form::Cage { cells: places, label } = &element.form else { return None };
    let cells: Vec<Cell> = places.cells(sheet.geometry.size()).iter().collect();
    let corner = Point::centre_of(*cells.first()?) - Point::new(0.3, 0.3);
    let is_whole = element.colour.is_some() && cells.len() == places.iter().count();
    let mut figure = Figure::new(Sign::Cage, paint_of(element), cells, vec![place]);
    (figure.label, figure.trim) = match label {
        Some(label) => (label.trim().into(), Vec::new()),
        None => sheet.written_near(corner, 0.2),
    };
    is_whole.then_some(figure)
}

/// Squares of one colour are one figure, or one for each piece if they are more than a house holds.
fn shading(sheet: &Sheet) -> Vec<Figure> {
    let mut washes: BTreeMap<Paint, Vec<(usize, CellSet)>> = BTreeMap::new();
    for blob in sheet.blobs.iter().filter(|blob| blob.outline == Outline::Boxy) {
        let is_under = |&cell: &Cell| {
            let offset = Point::centre_of(cell) - blob.centre;
            offset.x.abs() + 0.47 <= blob.width / 2.0 && offset.y.abs() + 0.47 <= blob.height / 2.0
        };
        let cells = sheet.geometry.cells().filter(is_under).collect();
        washes.entry(blob.paint).or_default().push((blob.element, cells));
    }
    for (place, element) in sheet.drawing.iter().enumerate() {
        if let Form::Area { cells, .. } = element.form {
            washes
                .entry(paint_of(element))
                .or_default()
                .push((place, cells.cells(sheet.geometry.size())));
        }
    }
    washes.remove(&Paint::WHITE);
    let mut figures = Vec::new();
    for (paint, parts) in washes {
        let all: CellSet = parts.iter().flat_map(|(_, cells)| *cells).collect();
        let pieces = if all.len() > sheet.geometry.size() { all.pieces() } else { vec![all] };
        for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
            let body = parts.iter().filter(|(_, cells)| cells.intersects(piece)).map(|part| part.0);
            figures.push(Figure::new(Sign::Shading, paint, piece.iter().collect(), body.collect()));
        }
    }
    figures
}
