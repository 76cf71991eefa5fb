//! Totals that allow repeats.

use super::support::{lowering, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::Mark;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Sum",
    text: "The digits in a dotted outline add up to the total in its corner. They may repeat.",
    input: Input::Area,
    squares: Squares::at_least(1),
    fields: &[Field::TOTAL],
    example: r#"[{"type": "sum", "cells": ["r2c3", "r3c3", "r3c4"], "sum": 13}]"#,
    example_givens: "...... ..6... ..16.. ...... ...... ......",
};

/// The digits, which may repeat, total `sum`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sum {
    /// Its squares.
    pub cells: Vec<Cell>,
    /// Their total.
    pub sum: u32,
}

impl Rule for Sum {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at(&format!("{} sum", self.sum), self.cells.iter().min())
    }

    fn text(&self, _: usize) -> Option<String> {
        let note = squares::pieces_note(self.cells.iter().collect(), "outline")?;
        Some(format!("{} {note}", MANUAL.text))
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        squares::total(grid, &self.cells) == self.sum
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        primitives.push(lowering::sum(&self.cells, self.sum));
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::Outline {
            cells: self.cells.iter().collect(),
            total: Some(self.sum),
            is_dotted: true,
        }]
    }
}
