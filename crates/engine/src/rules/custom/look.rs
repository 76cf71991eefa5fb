//! How the clues of a setter's own rule are drawn.

use super::rule::is_default;
use crate::rules::diagonal_step;
use crate::rules::prelude::*;
use serde::{Deserialize, Serialize};

const RIM: Stroke = Stroke::solid(Ink::Ink, 0.022);
/// Of a shape round a digit.
const RADIUS: f64 = 0.37;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object such as {\"colour\": \"green\"}")]
pub(super) struct Look {
    #[serde(skip_serializing_if = "is_default")]
    colour: Colour,
    #[serde(skip_serializing_if = "is_default")]
    pattern: Pattern,
    #[serde(skip_serializing_if = "is_default")]
    shape: Figure,
    #[serde(skip_serializing_if = "is_default")]
    marked: Marked,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Colour {
    #[default]
    Blue,
    Green,
    Orange,
    Purple,
    Pink,
    Teal,
    Yellow,
    Grey,
}

/// In the order of [`Colour`].
const INKS: [Ink; 8] = [
    Ink::Blue,
    Ink::Green,
    Ink::Orange,
    Ink::Purple,
    Ink::Pink,
    Ink::Teal,
    Ink::Yellow,
    Ink::Silver,
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pattern {
    #[default]
    Solid,
    Dashed,
    Dotted,
}

/// By colour, then by pattern. They are thinner than any built-in line of their colour.
static STROKES: [[Stroke; 3]; INKS.len()] = {
    let mut strokes = [[RIM; 3]; INKS.len()];
    let mut colour = 0;
    while colour < INKS.len() {
        let solid = Stroke::solid(INKS[colour], 0.13);
        strokes[colour] = [solid, solid.dashed(&[0.13, 0.2033]), solid.dashed(&[0.001, 0.199])];
        colour += 1;
    }
    strokes
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    #[default]
    Circle,
    Square,
    Diamond,
}

/// Which squares of a line or an area bear the shape.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Marked {
    #[default]
    None,
    First,
    Ends,
    All,
}

impl Look {
    pub(super) fn draw(self, placement: Placement, parts: Parts, geometry: &Geometry) -> Vec<Mark> {
        let (cells, label) = (parts.cells, parts.number);
        match placement {
            Placement::Area { .. } => self.area(cells, label),
            Placement::Square => {
                cells.iter().flat_map(|&cell| self.in_square(cell, label)).collect()
            }
            Placement::Line(_) => self.line(cells, label, false),
            Placement::CircledLine => Self { marked: Marked::First, ..self }.line(
                &[parts.circle, cells].concat(),
                label,
                true,
            ),
            Placement::Edge | Placement::Pair => {
                vec![Mark::Between { cells: [cells[0], cells[1]], shapes: self.badge(0.13, label) }]
            }
            Placement::Corner => self.corner(cells, label),
            Placement::Diagonal => {
                let pointer = diagonal_step(cells, geometry).zip(label);
                let pointer =
                    pointer.map(|(step, number)| Mark::Pointer { cell: cells[0], step, number });
                self.line(cells, None, false).into_iter().chain(pointer).collect()
            }
            Placement::Side => {
                vec![parts.from.mark(parts.index, geometry.size(), self.badge(0.3, label))]
            }
            Placement::Switch => Vec::new(),
        }
    }

    fn ink(self) -> Ink {
        INKS[self.colour as usize]
    }

    fn figure(self, centre: Point, radius: f64) -> Shape {
        match self.shape {
            Figure::Circle => Shape::circle(centre, radius),
            Figure::Square => Shape::rect(centre, 1.8 * radius, 1.8 * radius, 0.1 * radius),
            Figure::Diamond => {
                let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
                Shape::path([Contour::closed(
                    corners.map(|(x, y)| centre + Point::new(x, y) * (1.2 * radius)),
                )])
            }
        }
    }

    /// The shape round the origin, grown to hold any label.
    fn badge(self, radius: f64, label: Option<u32>) -> Vec<Shape> {
        let radius = match label {
            None => radius,
            Some(0..100) => radius.max(0.17),
            Some(_) => radius.max(0.23),
        };
        let number = label
            .map(|label| Shape::label(label, Point::ORIGIN, 1.35 * radius, 1.6 * radius).bold());
        [self.figure(Point::ORIGIN, radius).filled(self.ink()).stroked(RIM)]
            .into_iter()
            .chain(number)
            .collect()
    }

    /// The shape, hollow, round the digit of each marked square.
    fn rings(self, cells: &[Cell], ink: Ink) -> Vec<Mark> {
        let marked = match self.marked {
            Marked::None => Vec::new(),
            Marked::First => vec![cells[0]],
            Marked::Ends => squares::first_visits(&[cells[0], cells[cells.len() - 1]]),
            Marked::All => squares::first_visits(cells),
        };
        let ring =
            |cell| self.figure(Point::centre_of(cell), RADIUS).stroked(Stroke::solid(ink, 0.06));
        marked.into_iter().map(|cell| Mark::Fixed(ring(cell).on(Layer::Line))).collect()
    }

    fn area(self, cells: &[Cell], label: Option<u32>) -> Vec<Mark> {
        let shade =
            |&cell| Mark::shading(Shape::rect(Point::centre_of(cell), 1.0, 1.0, 0.0), self.ink());
        let is_dotted = self.pattern == Pattern::Dotted;
        let outline = Mark::outline(cells, label, is_dotted);
        cells.iter().map(shade).chain(self.rings(cells, Ink::Paper)).chain([outline]).collect()
    }

    fn in_square(self, cell: Cell, label: Option<u32>) -> Vec<Mark> {
        let centre = Point::centre_of(cell);
        let number = label.map(|label| {
            Mark::Fixed(Shape::label(label, centre - Point::new(0.33, 0.35), 0.22, 0.3))
        });
        [Mark::shading(self.figure(centre, 0.34), self.ink())].into_iter().chain(number).collect()
    }

    fn line(self, cells: &[Cell], label: Option<u32>, has_arrowhead: bool) -> Vec<Mark> {
        let stroke = std::slice::from_ref(&STROKES[self.colour as usize][self.pattern as usize]);
        let gaps = match self.marked {
            Marked::None => [0.0; 2],
            Marked::First => [RADIUS + 0.04, 0.0],
            Marked::Ends | Marked::All => [RADIUS + 0.04; 2],
        };
        let line = |cells| Mark::Line(Line { gaps, has_arrowhead, ..Line::new(cells, stroke) });
        let pieces = if self.marked == Marked::All {
            cells.windows(2).map(line).collect()
        } else {
            vec![line(cells)]
        };
        let number = label.map(|_| {
            let shapes = Self { shape: Figure::Circle, ..self }.badge(0.0, label);
            match *cells {
                [first, second, ..] => Mark::Between { cells: [first, second], shapes },
                _ => Mark::Corner { cell: cells[0], shapes },
            }
        });
        pieces.into_iter().chain(self.rings(cells, self.ink())).chain(number).collect()
    }

    fn corner(self, cells: &[Cell], label: Option<u32>) -> Vec<Mark> {
        let top_left = cells.iter().copied().min().unwrap_or(cells[0]);
        let is_in_block = |cell: &Cell| {
            cell.row() - top_left.row() < 2 && cell.column().wrapping_sub(top_left.column()) < 2
        };
        if cells.iter().all(is_in_block) {
            vec![Mark::Corner { cell: top_left, shapes: self.badge(0.2, label) }]
        } else {
            self.area(cells, label)
        }
    }
}
