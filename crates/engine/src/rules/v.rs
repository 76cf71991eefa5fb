//! V marks.

use super::support::{pairs, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::Mark;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "V",
    text: "Two digits with a V between them add up to 5.",
    input: Input::Edge,
    squares: Squares::exactly(2),
    fields: &[],
    example: r#"[
        {"type": "v", "cells": ["r2c2", "r2c3"]},
        {"type": "v", "cells": ["r4c5", "r5c5"]}
    ]"#,
    example_givens: "...... .41... ...... ...... ...... ......",
};

/// Two neighbours total 5.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct V {
    /// The two squares, which share an edge.
    pub cells: Vec<Cell>,
}

impl Rule for V {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_neighbours(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_between("V", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), |a, b| a + b == 5)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| a + b == 5);
        pairs::relate(pairs::along(&self.cells), relation, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::letter_between(&self.cells, 'V')]
    }
}
