//! Squares that hold one digit, as clones do.

use super::support::{pairs, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::{Primitive, Relation};
use crate::shapes::Mark;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Equal squares",
    text: "Shaded squares that are marked with the same letter hold the same digit.",
    input: Input::Area,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[
        {"type": "equal", "cells": ["r2c2", "r4c4"]},
        {"type": "equal", "cells": ["r2c3", "r4c5"]}
    ]"#,
    example_givens: "...... .5.... ...... ...5.. ...... ......",
};

/// All the squares hold one digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equal {
    /// Its squares.
    pub cells: Vec<Cell>,
}

impl Rule for Equal {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("set of equal squares", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), |a, b| a == b)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        pairs::relate(pairs::along(&self.cells), Relation::equal(context.size()), primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::Lettered(self.cells.iter().collect())]
    }
}
