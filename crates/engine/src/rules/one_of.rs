//! Given pencil marks.

use super::support::{lowering, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Digit, DigitSet, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Mark, Point, Shape};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Given candidates",
    text: "A square with small digits printed along its foot holds one of them.",
    input: Input::Square,
    squares: Squares::at_least(1),
    fields: &[Field::DIGITS],
    example: r#"[{"type": "one-of", "cells": ["r2c2", "r3c4"], "digits": [1, 3, 4]}]"#,
    example_givens: "...... .3.... ...... ...... ...... ......",
};

/// Each square holds one of the digits.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OneOf {
    /// Its squares.
    pub cells: Vec<Cell>,
    /// The digits that they may hold.
    pub digits: Vec<Digit>,
}

impl Rule for OneOf {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)?;
        squares::require_digits(context, &self.digits)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("list of candidates", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        self.cells.iter().all(|&cell| grid[cell].is_some_and(|digit| self.digits.contains(&digit)))
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        lowering::restrict(&self.cells, self.digits.iter().copied().collect(), primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let digits: DigitSet = self.digits.iter().copied().collect();
        let foot = |&cell| Point::centre_of(cell) + Point::new(0.0, 0.35);
        self.cells
            .iter()
            .map(|cell| Mark::Fixed(Shape::label(digits, foot(cell), 0.21, 0.84)))
            .collect()
    }
}
