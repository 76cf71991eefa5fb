//! Extra regions.

use super::support::squares;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::Mark;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Extra region",
    text: "Digits do not repeat in a shaded region.",
    input: Input::Area,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[
        {"type": "extra-region", "cells": ["r2c3", "r2c4", "r3c3", "r3c4", "r4c3", "r4c4"]}
    ]"#,
    example_givens: "...... ..12.. ..34.. ..56.. ...... ......",
};

/// No digit repeats in the region.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraRegion {
    /// Its squares.
    pub cells: Vec<Cell>,
}

impl Rule for ExtraRegion {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("extra region", self.cells.iter().min())
    }

    fn text(&self, _: usize) -> Option<String> {
        let note = squares::pieces_note(self.cells.iter().collect(), "region")?;
        Some(format!("{} {note}", MANUAL.text))
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        squares::all_differ(grid, &self.cells)
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        primitives.push(Primitive::Distinct { cells: self.cells.clone() });
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::Region(self.cells.iter().collect())]
    }
}
