//! Region sum lines.

use super::support::{lowering, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Mark, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Region sum line",
    text: "Box borders cut a hollow blue line into stretches that all have the same total.",
    input: Input::Line,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "region-sum", "cells": ["r2c2", "r2c3", "r2c4", "r3c3", "r3c2"]}]"#,
    example_givens: "...... .145.. .32... ...... ...... ......",
};

const STROKES: &[Stroke] = &[Stroke::solid(Ink::Blue, 0.24), Stroke::solid(Ink::Paper, 0.1)];

/// Each stretch of the line within one region has the same total.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionSum {
    /// Its squares, in line order.
    pub cells: Vec<Cell>,
}

impl RegionSum {
    fn stretches(&self, geometry: &Geometry) -> Vec<&[Cell]> {
        self.cells.chunk_by(|&a, &b| geometry.region_of(a) == geometry.region_of(b)).collect()
    }
}

impl Rule for RegionSum {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)?;
        match self.cells.iter().find(|&&cell| context.geometry.region_of(cell).is_none()) {
            Some(cell) => Err(format!("{cell} is in no box or region")),
            None => Ok(()),
        }
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("region sum line", &self.cells)
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        let stretches = self.stretches(context.geometry);
        stretches
            .windows(2)
            .all(|pair| squares::total(grid, pair[0]) == squares::total(grid, pair[1]))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        lowering::equal_totals(context.size(), self.stretches(context.geometry), primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::line(&self.cells, STROKES)]
    }
}
