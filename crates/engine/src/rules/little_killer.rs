//! Little killer diagonals.

use super::support::{lowering, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::Mark;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Little killer",
    text: "A number with an arrow, outside the grid, is the total of the diagonal that it points \
           along. Digits there may repeat.",
    input: Input::Diagonal,
    squares: Squares::at_least(1),
    fields: &[Field::TOTAL],
    example: r#"[{"type": "little-killer", "cells": ["r4c1", "r5c2", "r6c3"], "sum": 9}]"#,
    example_givens: "...... ...... ...... 2..... .2.... ..5...",
};

/// The digits of a diagonal, which may repeat, total `sum`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LittleKiller {
    /// The whole diagonal, starting beside the clue.
    pub cells: Vec<Cell>,
    /// Its total.
    pub sum: u32,
}

impl LittleKiller {
    /// The `(down, right)` step along it, if it runs along one diagonal from edge to edge.
    pub(crate) fn step(&self, geometry: &Geometry) -> Option<(isize, isize)> {
        let first = *self.cells.first()?;
        [(1, 1), (1, -1), (-1, -1), (-1, 1)].into_iter().find(|&(down, right)| {
            let diagonal =
                std::iter::successors(Some(first), |&cell| geometry.step(cell, down, right));
            geometry.step(first, -down, -right).is_none() && diagonal.eq(self.cells.iter().copied())
        })
    }
}

impl Rule for LittleKiller {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)?;
        let advice = "`cells` must run along one diagonal, in order, from edge to edge; \
                      for any other squares use the type `sum`";
        self.step(context.geometry).map(drop).ok_or_else(|| advice.into())
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at(&format!("{} diagonal", self.sum), &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        squares::total(grid, &self.cells) == self.sum
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        primitives.push(lowering::sum(&self.cells, self.sum));
    }

    fn draw(&self, geometry: &Geometry) -> Vec<Mark> {
        let pointer = |step| Mark::Pointer { cell: self.cells[0], step, number: self.sum };
        self.step(geometry).map(pointer).into_iter().collect()
    }
}
