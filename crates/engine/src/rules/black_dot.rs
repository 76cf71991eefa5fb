//! Black Kropki dots.

use super::support::{pairs, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Mark};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Black dot",
    text: "Of two digits with a black dot between them, one is double the other.",
    input: Input::Edge,
    squares: Squares::exactly(2),
    fields: &[Field::number("ratio", "Ratio").optional()],
    example: r#"[
        {"type": "black-dot", "cells": ["r2c2", "r2c3"]},
        {"type": "black-dot", "cells": ["r4c5", "r5c5"], "ratio": 3}
    ]"#,
    example_givens: "...... .42... ...... ....2. ....6. ......",
};

/// One of two neighbours is `ratio` times the other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlackDot {
    /// The two squares, which share an edge.
    pub cells: Vec<Cell>,
    /// Their ratio; if absent, 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratio: Option<u32>,
}

impl BlackDot {
    fn allows(&self, first: u32, second: u32) -> bool {
        first.min(second).saturating_mul(self.ratio.unwrap_or(2)) == first.max(second)
    }

    fn unusual_ratio(&self) -> Option<u32> {
        self.ratio.filter(|&ratio| ratio != 2)
    }
}

impl Rule for BlackDot {
    fn validate(&self, context: Context) -> Result<(), String> {
        if self.ratio == Some(0) {
            return Err("`ratio` must be at least 1".into());
        }
        squares::require_neighbours(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_between("black dot", &self.cells)
    }

    fn text(&self, _: usize) -> Option<String> {
        let text = "Of two digits with a numbered black dot between them, one is that many \
                    times the other.";
        self.unusual_ratio().map(|_| text.into())
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), |a, b| self.allows(a, b))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| self.allows(a, b));
        pairs::relate(pairs::along(&self.cells), relation, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::dot_between(&self.cells, Ink::Ink, self.unusual_ratio())]
    }
}
