//! What a rule asks to have drawn. Layout turns marks into shapes that keep clear of each other.

use super::{Ink, Layer, Point, Shape, Stroke};
use crate::grid::{Cell, CellSet};

/// One part of a clue's picture.
#[derive(Debug, Clone)]
pub(crate) enum Mark {
    /// A shape that stays where it is.
    Fixed(Shape),
    /// A line through squares, moved aside where another takes the same step.
    Line(Line),
    /// A broken outline just inside the squares, with a total or other label in its corner.
    Outline { cells: CellSet, label: Option<String>, is_dotted: bool },
    /// A band of colour just inside the squares, under any outline.
    Rim(CellSet, Ink),
    /// A ring in each square, unlike those of the clues before it.
    Ringed(CellSet),
    /// Shading over the squares.
    Region(CellSet),
    /// A letter in each square, which no other clue has.
    Lettered(CellSet),
    /// Shapes, drawn round the origin, that stand halfway between two squares.
    Between { cells: [Cell; 2], shapes: Vec<Shape> },
    /// Shapes, drawn round the origin, that stand on the bottom right corner of a square.
    Corner { cell: Cell, shapes: Vec<Shape> },
    /// Shapes, drawn round the origin, that stand in the margin and look in along `(down, right)`.
    Outside { cell: Cell, step: (isize, isize), shapes: Vec<Shape> },
    /// A number in the margin, with an arrow along the diagonal `(down, right)` into the square.
    Pointer { cell: Cell, step: (isize, isize), number: u32 },
}

/// A line through the centres of squares. It is a loop if it ends where it starts.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub(crate) cells: Vec<Cell>,
    /// Painted one over another, to make its pattern.
    pub(crate) strokes: &'static [Stroke],
    /// How far short of its first and last centres it stops.
    pub(crate) gaps: [f64; 2],
    pub(crate) has_arrowhead: bool,
    /// Whether two of its kind that start in one square are branches, and may run as one.
    pub(crate) branches: bool,
}

impl Line {
    pub(crate) fn new(cells: &[Cell], strokes: &'static [Stroke]) -> Self {
        let cells = cells.to_vec();
        Self { cells, strokes, gaps: [0.0; 2], has_arrowhead: false, branches: false }
    }
}

impl Mark {
    pub(crate) fn line(cells: &[Cell], strokes: &'static [Stroke]) -> Self {
        Self::Line(Line::new(cells, strokes))
    }

    /// A broken outline with a total, if there is one.
    pub(crate) fn outline(cells: &[Cell], total: Option<u32>, is_dotted: bool) -> Self {
        let label = total.map(|total| total.to_string());
        Self::Outline { cells: cells.iter().collect(), label, is_dotted }
    }

    /// A cage that its colour and label tell from a killer cage.
    pub(crate) fn tinted_cage(cells: &[Cell], ink: Ink, label: String) -> Vec<Self> {
        let cells = cells.iter().collect();
        vec![Self::Rim(cells, ink), Self::Outline { cells, label: Some(label), is_dotted: false }]
    }

    /// A line's number, on its first step or in the corner of its only square.
    pub(crate) fn tag(cells: &[Cell], ink: Ink, number: u32) -> Self {
        match *cells {
            [first, second, ..] => {
                let tag = Shape::rect(Point::ORIGIN, 0.4, 0.32, 0.1).filled(Ink::Paper);
                let label = Shape::label(number, Point::ORIGIN, 0.26, 0.32).bold();
                let shapes = vec![tag.stroked(Stroke::solid(ink, 0.035)), label];
                Self::Between { cells: [first, second], shapes }
            }
            _ => {
                let corner = Point::centre_of(cells[0]) - Point::new(0.3, 0.33);
                Self::Fixed(Shape::label(number, corner, 0.26, 0.32).bold())
            }
        }
    }

    /// A shape that lies under every line.
    pub(crate) fn shading(shape: Shape, ink: Ink) -> Self {
        Self::Fixed(shape.filled(ink).on(Layer::Shade))
    }

    /// A grey shape with a rim, which sets it off from a thermometer or shading in its square.
    pub(crate) fn parity(shape: Shape) -> Self {
        Self::Fixed(
            shape.filled(Ink::Silver).stroked(Stroke::solid(Ink::Grey, 0.014)).on(Layer::Line),
        )
    }

    /// A letter on a disc of paper, between two squares.
    pub(crate) fn letter_between(cells: &[Cell], letter: char) -> Self {
        let disc = Shape::circle(Point::ORIGIN, 0.155).filled(Ink::Paper);
        let shapes = vec![disc, Shape::label(letter, Point::ORIGIN, 0.32, 1.0).bold()];
        Self::Between { cells: [cells[0], cells[1]], shapes }
    }

    /// A dot between two squares, larger if it bears a number.
    pub(crate) fn dot_between(cells: &[Cell], fill: Ink, number: Option<u32>) -> Self {
        let dot = Shape::circle(Point::ORIGIN, if number.is_some() { 0.145 } else { 0.11 });
        let mut shapes = vec![dot.filled(fill).stroked(Stroke::solid(Ink::Ink, 0.022))];
        let ink = if fill == Ink::Ink { Ink::Paper } else { Ink::Ink };
        let label = |number| Shape::label(number, Point::ORIGIN, 0.23, 0.23).bold().filled(ink);
        shapes.extend(number.map(label));
        Self::Between { cells: [cells[0], cells[1]], shapes }
    }
}
