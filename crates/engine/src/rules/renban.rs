//! Renban lines.

use super::support::squares;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Mark, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Renban line",
    text: "A plain purple line holds a run of consecutive digits, in any order and with no \
           repeat.",
    input: Input::Line,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "renban", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..53.. .2.... .4.... ...... ......",
};

const STROKES: &[Stroke] = &[Stroke::solid(Ink::Purple, 0.2)];

/// The digits differ and form a run, in any order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renban {
    /// Its squares in line order. A loop repeats the first square last.
    pub cells: Vec<Cell>,
}

impl Rule for Renban {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, squares::without_join(&self.cells))
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        squares::without_join(&self.cells).to_vec()
    }

    fn label(&self) -> String {
        squares::named_at("renban line", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        let mut digits = squares::values(grid, squares::without_join(&self.cells));
        digits.sort_unstable();
        digits.windows(2).all(|pair| pair[0] + 1 == pair[1])
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        primitives.push(Primitive::Consecutive { cells: self.cells(context.geometry) });
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::line(&self.cells, STROKES)]
    }
}
