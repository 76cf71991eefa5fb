//! Palindromes.

use super::support::{pairs, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::{Primitive, Relation};
use crate::shapes::{Contour, Ink, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Palindrome",
    text: "A grey line with a diamond at each end reads the same in both directions.",
    input: Input::Line,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "palindrome", "cells": ["r4c2", "r3c2", "r2c3", "r2c4", "r3c4"]}]"#,
    example_givens: "...... ..15.. .5.... .2.... ...... ......",
};

const STROKES: &[Stroke] = &[Stroke::solid(Ink::Silver, 0.14)];

/// The line reads the same from both ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palindrome {
    /// Its squares, in line order.
    pub cells: Vec<Cell>,
}

impl Rule for Palindrome {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("palindrome", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        let digits = squares::values(grid, &self.cells);
        digits.iter().eq(digits.iter().rev())
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let cells = self.cells.iter().copied();
        let mirrored = cells.clone().zip(cells.rev()).take(self.cells.len() / 2);
        pairs::relate(mirrored, Relation::equal(context.size()), primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let diamond = |cell: Cell| {
            let corners = [(0.0, -0.27), (0.27, 0.0), (0.0, 0.27), (-0.27, 0.0)];
            let corners = corners.map(|(x, y)| Point::centre_of(cell) + Point::new(x, y));
            Mark::shading(Shape::path([Contour::closed(corners)]), Ink::Silver)
        };
        let [first, last] = [self.cells[0], self.cells[self.cells.len() - 1]].map(diamond);
        vec![first, last, Mark::line(&self.cells, STROKES)]
    }
}
