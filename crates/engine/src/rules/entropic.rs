//! Entropic lines.

use super::support::{classes, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Mark, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Entropic line",
    text: "Any three squares in a row on an orange line with a dotted core hold one low digit \
           (1-3), one middle (4-6) and one high (7-9).",
    input: Input::Line,
    squares: Squares::at_least(3),
    fields: &[],
    example: r#"[{"type": "entropic", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..32.. .6.... .1.... ...... ......",
};

const STROKES: &[Stroke] =
    &[Stroke::solid(Ink::Orange, 0.22), Stroke::solid(Ink::Paper, 0.1).dashed(&[0.001, 0.249])];

/// Any three squares in a row hold one low, one middle and one high digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entropic {
    /// Its squares in line order. A loop repeats the first square last.
    pub cells: Vec<Cell>,
}

impl Rule for Entropic {
    fn validate(&self, context: Context) -> Result<(), String> {
        let size = context.size();
        if !size.is_multiple_of(3) {
            return Err(format!("needs a size that is divisible by 3, not {size}"));
        }
        squares::require_different(context, squares::without_join(&self.cells))
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        squares::without_join(&self.cells).to_vec()
    }

    fn label(&self) -> String {
        squares::named_at("entropic line", &self.cells)
    }

    fn text(&self, size: usize) -> Option<String> {
        let range = |third: usize| format!("{}-{}", third * size / 3 + 1, (third + 1) * size / 3);
        let [low, middle, high] = [0, 1, 2].map(range);
        Some(format!(
            "Any three squares in a row on an orange line with a dotted core hold one low digit \
             ({low}), one middle ({middle}) and one high ({high})."
        ))
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        classes::alternate(grid, &self.cells, |digit| third(digit, context.size()))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let size = context.size();
        classes::lower(size, &self.cells, |digit| third(digit, size), primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::line(&self.cells, STROKES)]
    }
}

/// 1 for a low digit, 2 for a middle one and 3 for a high one.
fn third(digit: u32, size: usize) -> u32 {
    digit.div_ceil(size as u32 / 3)
}
