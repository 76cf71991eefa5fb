//! White Kropki dots.

use super::support::{pairs, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Mark};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "White dot",
    text: "Two digits with a white dot between them are consecutive.",
    input: Input::Edge,
    squares: Squares::exactly(2),
    fields: &[Field::number("difference", "Difference").optional()],
    example: r#"[
        {"type": "white-dot", "cells": ["r2c2", "r2c3"]},
        {"type": "white-dot", "cells": ["r4c5", "r5c5"], "difference": 3}
    ]"#,
    example_givens: "...... .45... ...... ....2. ....5. ......",
};

/// Two neighbours differ by exactly `difference`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WhiteDot {
    /// The two squares, which share an edge.
    pub cells: Vec<Cell>,
    /// Their difference; if absent, 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<u32>,
}

impl WhiteDot {
    fn allows(&self, first: u32, second: u32) -> bool {
        first.abs_diff(second) == self.difference.unwrap_or(1)
    }

    fn unusual_difference(&self) -> Option<u32> {
        self.difference.filter(|&difference| difference != 1)
    }
}

impl Rule for WhiteDot {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_neighbours(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_between("white dot", &self.cells)
    }

    fn text(&self, _: usize) -> Option<String> {
        let text = "Two digits with a numbered white dot between them differ by that number.";
        self.unusual_difference().map(|_| text.into())
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), |a, b| self.allows(a, b))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| self.allows(a, b));
        pairs::relate(pairs::along(&self.cells), relation, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::dot_between(&self.cells, Ink::Paper, self.unusual_difference())]
    }
}
