//! Modular lines.

use super::support::{classes, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Cap, Ink, Mark, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Modular line",
    text: "Any three digits in a row on a teal line of short bars leave three different \
           remainders when divided by 3.",
    input: Input::Line,
    squares: Squares::at_least(3),
    fields: &[],
    example: r#"[{"type": "modular", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..24.. .6.... .1.... ...... ......",
};

const STROKES: &[Stroke] =
    &[Stroke::solid(Ink::Teal, 0.22).capped(Cap::Butt).dashed(&[0.145, 0.055])];

/// Any three squares in a row leave three different remainders by 3.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modular {
    /// Its squares in line order. A loop repeats the first square last.
    pub cells: Vec<Cell>,
}

impl Rule for Modular {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, squares::without_join(&self.cells))
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        squares::without_join(&self.cells).to_vec()
    }

    fn label(&self) -> String {
        squares::named_at("modular line", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        classes::alternate(grid, &self.cells, |digit| digit % 3)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        classes::lower(context.size(), &self.cells, |digit| digit % 3, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::line(&self.cells, STROKES)]
    }
}
