//! Parity lines.

use super::support::{pairs, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::{Primitive, Relation};
use crate::shapes::{Ink, Mark, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Parity line",
    text: "Odd and even digits alternate along a pink line of beads.",
    input: Input::Line,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "parity-line", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..34.. .6.... .1.... ...... ......",
};

const STROKES: &[Stroke] =
    &[Stroke::solid(Ink::Pink, 0.05), Stroke::solid(Ink::Pink, 0.19).dashed(&[0.001, 0.249])];

/// Odd and even digits alternate along the line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ParityLine {
    /// Its squares in line order. It may revisit them.
    pub cells: Vec<Cell>,
}

impl Rule for ParityLine {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_inside(context, "cells", &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        squares::first_visits(&self.cells)
    }

    fn label(&self) -> String {
        squares::named_at("parity line", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), alternates)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = Relation::new(context.size(), alternates);
        pairs::relate(pairs::different_steps(&self.cells), relation, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::line(&self.cells, STROKES)]
    }
}

fn alternates(first: u32, second: u32) -> bool {
    first % 2 != second % 2
}
