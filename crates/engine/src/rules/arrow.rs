//! Arrows.

use super::support::{lowering, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Arrow",
    text: "The digits along an arrow add up to the digit in its circle. They may repeat.",
    input: Input::CircledLine,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "arrow", "circle": ["r4c2"], "cells": ["r3c3", "r3c4", "r2c5"]}]"#,
    example_givens: "...... ....2. ..13.. .6.... ...... ......",
};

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
}
