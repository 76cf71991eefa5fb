//! Quadruples.

use super::support::squares;
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Digit, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Contour, Ink, Layer, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Quadruple",
    text: "The digits in a circle on a corner all appear in the four squares round it.",
    input: Input::Corner,
    squares: Squares::exactly(4),
    fields: &[Field::DIGITS],
    example: r#"[
        {"type": "quadruple", "cells": ["r2c3", "r2c4", "r3c3", "r3c4"], "digits": [1, 2, 2, 5]}
    ]"#,
    example_givens: "...... ..25.. ..12.. ...... ...... ......",
};

const RING: Stroke = Stroke::solid(Ink::Ink, 0.02);

/// Four squares hold each listed digit, at least as often as it is listed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quadruple {
    /// The four squares.
    pub cells: Vec<Cell>,
    /// One to four digits.
    pub digits: Vec<Digit>,
}

impl Quadruple {
    /// Its first square, if the four lie round one corner.
    fn top_left_of_block(&self) -> Option<Cell> {
        let first = *self.cells.iter().min()?;
        let is_in_block = |cell: &Cell| {
            cell.row() <= first.row() + 1
                && (first.column()..=first.column() + 1).contains(&cell.column())
        };
        self.cells.iter().all(is_in_block).then_some(first)
    }
}

impl Rule for Quadruple {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_count(context, &self.cells, 4)?;
        if self.digits.len() > 4 {
            return Err(format!("`digits` must list 1 to 4 digits, not {}", self.digits.len()));
        }
        squares::require_digits(context, &self.digits)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("quadruple", self.cells.iter().min())
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        self.digits.iter().all(|&digit| {
            let held = self.cells.iter().filter(|&&cell| grid[cell] == Some(digit)).count();
            held >= self.digits.iter().filter(|&&listed| listed == digit).count()
        })
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        primitives
            .push(Primitive::Contains { cells: self.cells.clone(), digits: self.digits.clone() });
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let mut shapes = vec![Shape::circle(Point::ORIGIN, 0.27).filled(Ink::Paper).stroked(RING)];
        let rows = self.digits.chunks(2);
        let top = if rows.len() > 1 { -0.097 } else { 0.0 };
        for (row, y) in rows.zip([top, -top]) {
            let text: Vec<String> = row.iter().map(|digit| digit.to_char().into()).collect();
            shapes.push(Shape::label(text.join(" "), Point::new(0.0, y), 0.215, 1.0));
        }
        if let Some(cell) = self.top_left_of_block() {
            return vec![Mark::Corner { cell, shapes }];
        }
        let middle = Point::middle_of(&self.cells);
        let spokes = self.cells.iter().map(|&cell| Contour::open([middle, Point::centre_of(cell)]));
        let spokes = Shape::path(spokes.collect::<Vec<_>>()).stroked(RING).on(Layer::Line);
        shapes
            .into_iter()
            .map(|shape| shape.moved(middle))
            .chain([spokes])
            .map(Mark::Fixed)
            .collect()
    }
}
