//! Even squares.

use super::support::{lowering, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, DigitSet, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Mark, Point, Shape};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Even",
    text: "A digit on a grey square is even.",
    input: Input::Square,
    squares: Squares::at_least(1),
    fields: &[],
    example: r#"[{"type": "even", "cells": ["r2c2", "r3c4", "r4c3"]}]"#,
    example_givens: "...... .4.... ...6.. ...... ...... ......",
};

/// Each square holds an even digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {
    /// Its squares.
    pub cells: Vec<Cell>,
}

impl Rule for Even {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("even mark", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        self.cells.iter().all(|&cell| squares::value(grid, cell).is_multiple_of(2))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let even = DigitSet::from_bits(0xaaaa) & context.geometry.digits();
        lowering::restrict(&self.cells, even, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let square = |&cell| Shape::rect(Point::centre_of(cell), 0.66, 0.66, 0.0);
        self.cells.iter().map(square).map(Mark::parity).collect()
    }
}
