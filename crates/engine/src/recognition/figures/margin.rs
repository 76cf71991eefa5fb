//! Marks that speak of a whole row, column or diagonal.

use super::{Figure, Label, Sheet, distance, paint_of};
use crate::grid::Cell;
use crate::rules::{Side, Sign};
use crate::scene::{Element, Form};
use crate::shapes::Point;

/// An arrow outside the grid.
struct Pointer {
    element: usize,
    at: Point,
    heading: Point,
}

pub(super) fn find(sheet: &Sheet) -> Vec<Figure> {
    let elements = || sheet.drawing.iter().enumerate().filter(|(_, element)| element.is_inked());
    let outside: Vec<&Label> =
        sheet.labels.iter().filter(|label| sheet.cell(label.at).is_none()).collect();
    let pointers = elements()
        .filter_map(drawn_pointer)
        .chain(outside.iter().filter_map(|label| written_pointer(label)));
    let pointers =
        pointers.filter(|pointer| sheet.cell(pointer.at - pointer.heading * 0.1).is_none());
    let mut figures: Vec<Figure> =
        pointers.filter_map(|each| slant(sheet, &each, &outside)).collect();
    let is_free =
        |label: &&&Label| !figures.iter().any(|figure| figure.trim.contains(&label.element));
    let beside: Vec<Figure> =
        outside.iter().filter(is_free).filter_map(|label| beside(sheet, label)).collect();
    figures.extend(beside);
    figures.extend(elements().filter_map(|element| main_diagonal(sheet, element)));
    figures
}

fn drawn_pointer((place, element): (usize, &Element)) -> Option<Pointer> {
    let (tail, tip) = match &element.form {
        Form::Arrow { points, .. } => (*points.first()?, *points.last()?),
        // A short line that draws its own head.
        Form::Line { points } if (5..=7).contains(&points.len()) => {
            let reach = |point: &&Point| distance(points[0], **point);
            let tip = points.iter().max_by(|one, other| reach(one).total_cmp(&reach(other)));
            (
                points[0],
                *tip.filter(|tip| reach(tip) < 0.8 && points[0] != points[points.len() - 1])?,
            )
        }
        _ => return None,
    };
    Some(Pointer { element: place, at: (tail + tip) * 0.5, heading: tail.towards(tip) })
}

const ARROWS: [&str; 8] = ["→➡", "↘⬊🡖", "↓⬇", "↙⬋🡗", "←⬅", "↖⬉🡔", "↑⬆", "↗⬈🡕"];

fn written_pointer(label: &Label) -> Option<Pointer> {
    let eighths =
        ARROWS.iter().position(|signs| label.text.contains(|mark| signs.contains(mark)))?;
    let heading = Point::new(1.0, 0.0).rotated(45.0 * eighths as f64 + label.angle);
    Some(Pointer { element: label.element, at: label.at, heading })
}

fn slant(sheet: &Sheet, pointer: &Pointer, labels: &[&Label]) -> Option<Figure> {
    let Pointer { element, at, heading } = *pointer;
    let aside = |point: Point| (point - at).dot(heading.turned()).abs();
    let is_ahead = |&cell: &Cell| {
        let square = Point::centre_of(cell) - at;
        let across = square.x * heading.y.signum() - square.y * heading.x.signum();
        across.abs() < 0.45 && square.dot(heading) > 0.0
    };
    let mut cells: Vec<Cell> = sheet.geometry.cells().filter(is_ahead).collect();
    if heading.y < 0.0 {
        cells.reverse();
    }
    let is_arrow =
        |mark: char| ARROWS.iter().any(|signs| signs.contains(mark)) || mark == '\u{fe0f}';
    let remoteness = |label: &&&Label| distance(label.at, at - heading * 0.3) + aside(label.at);
    let written =
        labels.iter().filter(|label| !label.text.chars().all(is_arrow) && remoteness(label) < 1.0);
    let label = written.min_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
    let is_slanted = (heading.x.abs() - heading.y.abs()).abs() < 0.3;
    (is_slanted && !cells.is_empty()).then(|| Figure {
        label: label.map(|label| label.text.replace(is_arrow, "")).unwrap_or_default(),
        trim: label.iter().map(|label| label.element).collect(),
        ..Figure::new(Sign::Slant, paint_of(&sheet.drawing[element]), cells, vec![element])
    })
}

fn beside(sheet: &Sheet, label: &Label) -> Option<Figure> {
    let (size, Point { x, y }) = (sheet.geometry.size() as f64, label.at);
    let sides = [
        (Side::Left, -x, y),
        (Side::Right, x - size, y),
        (Side::Top, -y, x),
        (Side::Bottom, y - size, x),
    ];
    let (side, _, along) = sides.into_iter().find(|&(_, out, along)| {
        (0.0..1.0).contains(&out)
            && (0.0..size).contains(&along)
            && (along.fract() - 0.5).abs() < 0.25
    })?;
    let ring = sheet
        .blobs
        .iter()
        .find(|blob| distance(blob.centre, label.at) < 0.25 && blob.is_sized(0.3, 1.05));
    let paint = ring.map(|ring| ring.paint).filter(|paint| !paint.is_dull()).unwrap_or(label.paint);
    Some(Figure {
        side: Some((side, along as usize + 1)),
        label: label.text.into(),
        trim: ring.iter().map(|ring| ring.element).collect(),
        ..Figure::new(Sign::Outside, paint, Vec::new(), vec![label.element])
    })
}

/// Its choice is 0 if it runs down to the right, and 1 if up.
fn main_diagonal(sheet: &Sheet, (place, element): (usize, &Element)) -> Option<Figure> {
    let Form::Line { points } = &element.form else { return None };
    let size = sheet.geometry.size() as f64;
    let [first, .., last] = points[..] else { return None };
    let offsets = |point: &Point| [point.x - point.y, point.x + point.y - size];
    let choice = (0..2).find(|&way| points.iter().all(|point| offsets(point)[way].abs() < 0.1))?;
    let figure = Figure::new(Sign::Diagonal, paint_of(element), Vec::new(), vec![place]);
    ((first.x - last.x).abs() > size - 1.1).then_some(Figure { choice: Some(choice), ..figure })
}
