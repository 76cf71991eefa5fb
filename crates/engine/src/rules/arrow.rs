//! Arrows.

use super::support::{lowering, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Layer, Line, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Arrow",
    text: "The digits along an arrow add up to the digit in its circle. They may repeat.",
    input: Input::CircledLine,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "arrow", "circle": ["r4c2"], "cells": ["r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..3... .1.... .6.... ...... ......",
};

const STROKE: Stroke = Stroke::solid(Ink::Grey, 0.045);
const RADIUS: f64 = 0.39;

/// The shaft's digits, which may repeat, total the number in the circle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    /// One square, or a pill of two or three that is read as a decimal number.
    pub circle: Vec<Cell>,
    /// The shaft, from the circle to the tip.
    pub cells: Vec<Cell>,
}

impl Rule for Arrow {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_inside(context, "circle", &self.circle)?;
        squares::require_inside(context, "cells", &self.cells)?;
        if self.circle.len() > 3 {
            return Err(format!("`circle` must list 1 to 3 squares, not {}", self.circle.len()));
        }
        squares::require_different(context, &self.cells(context.geometry))
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        [&self.circle[..], &self.cells].concat()
    }

    fn label(&self) -> String {
        squares::named_at("arrow", &self.circle)
    }

    fn text(&self, _: usize) -> Option<String> {
        let text = "The digits along an arrow that leaves a pill add up to the number written \
                    in the pill. They may repeat.";
        (self.circle.len() > 1).then(|| text.into())
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        let digits = squares::values(grid, &self.circle);
        digits.iter().fold(0, |number, digit| number * 10 + digit)
            == squares::total(grid, &self.cells)
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        let places = self.circle.iter().copied().rev().zip([-1, -10, -100]);
        let terms = lowering::weighted(&self.cells, 1).chain(places).collect();
        primitives.push(Primitive::Sum { terms, total: 0 });
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let tail = Point::centre_of(self.cells[0]);
        let distance = |&cell: &Cell| {
            let step = Point::centre_of(cell) - tail;
            step.dot(step) as u32
        };
        let start = self.circle.iter().copied().min_by_key(distance);
        let cells: Vec<Cell> = start.iter().chain(&self.cells).copied().collect();
        let shaft = Line {
            gaps: [RADIUS, -0.12],
            has_arrowhead: true,
            branches: true,
            ..Line::new(&cells, &[STROKE])
        };
        let mut marks = vec![Mark::Line(shaft)];
        marks.extend(circle_shapes(&self.circle).into_iter().map(Mark::Fixed));
        marks
    }
}

/// A circle or a pill. Squares that make no pill, or are not read in order, get a circle each
/// and their place values.
fn circle_shapes(cells: &[Cell]) -> Vec<Shape> {
    let span = Point::centre_of(cells[cells.len() - 1]) - Point::centre_of(cells[0]);
    let is_joined = cells.is_sorted() && cells.windows(2).all(|pair| pair[0].is_beside(pair[1]));
    if cells.len() > 1 && is_joined && span.x * span.y == 0.0 {
        let (width, height) = (span.x + 2.0 * RADIUS, span.y + 2.0 * RADIUS);
        let pill = Shape::rect(Point::middle_of(cells), width, height, RADIUS);
        return vec![pill.stroked(STROKE).on(Layer::Line)];
    }
    let mut shapes = Vec::new();
    for (&cell, place_value) in cells.iter().rev().zip(["x1", "x10", "x100"]) {
        let centre = Point::centre_of(cell);
        shapes.push(Shape::circle(centre, RADIUS).stroked(STROKE).on(Layer::Line));
        if cells.len() > 1 {
            shapes.push(Shape::label(place_value, centre + Point::new(0.0, 0.26), 0.16, 1.0));
        }
    }
    shapes
}
