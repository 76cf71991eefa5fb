//! Odd squares.

use super::support::{lowering, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, DigitSet, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Mark, Point, Shape};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Odd",
    text: "A digit on a grey circle is odd.",
    input: Input::Square,
    squares: Squares::at_least(1),
    fields: &[],
    example: r#"[{"type": "odd", "cells": ["r2c2", "r3c4", "r4c3"]}]"#,
    example_givens: "...... .3.... ...5.. ...... ...... ......",
};

/// Each square holds an odd digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odd {
    /// Its squares.
    pub cells: Vec<Cell>,
}

impl Rule for Odd {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("odd mark", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        self.cells.iter().all(|&cell| !squares::value(grid, cell).is_multiple_of(2))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let odd = DigitSet::from_bits(0x5555) & context.geometry.digits();
        lowering::restrict(&self.cells, odd, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let circle = |&cell| Shape::circle(Point::centre_of(cell), 0.33);
        self.cells.iter().map(circle).map(Mark::parity).collect()
    }
}
