//! German whispers.

use super::support::{pairs, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::{Primitive, Relation};
use crate::shapes::{Cap, Ink, Mark, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "German whisper",
    text: "Neighbours on a green line with a dashed core differ by at least 5.",
    input: Input::Line,
    squares: Squares::at_least(2),
    fields: &[Field::number("difference", "Least difference").optional()],
    example: r#"[{"type": "whisper", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..16.. .6.... .1.... ...... ......",
};

const STROKES: &[Stroke] = &[
    Stroke::solid(Ink::Green, 0.22),
    Stroke::solid(Ink::Paper, 0.06).capped(Cap::Butt).dashed(&[0.2, 0.1333]),
];

/// Neighbours on the line differ by at least `difference`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    /// Its squares in line order. It may revisit them.
    pub cells: Vec<Cell>,
    /// The least difference; if absent, half the size, rounded up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<u32>,
}

impl Whisper {
    /// The least difference that it asks for in a grid of this size.
    pub fn least_difference(&self, size: usize) -> u32 {
        self.difference.unwrap_or(size.div_ceil(2) as u32)
    }

    fn unusual_difference(&self, size: usize) -> Option<u32> {
        self.difference.filter(|&least| least as usize != size.div_ceil(2))
    }
}

impl Rule for Whisper {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_inside(context, "cells", &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        squares::first_visits(&self.cells)
    }

    fn label(&self) -> String {
        squares::named_at("whisper line", &self.cells)
    }

    fn text(&self, size: usize) -> Option<String> {
        let least = self.least_difference(size);
        let is_usual = self.unusual_difference(size).is_none();
        let line = if is_usual { "with a dashed core".into() } else { format!("marked {least}") };
        Some(format!("Neighbours on a green line {line} differ by at least {least}."))
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        let least = self.least_difference(context.size());
        pairs::all_allow(grid, pairs::along(&self.cells), |a, b| a.abs_diff(b) >= least)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let least = self.least_difference(context.size());
        let relation = Relation::new(context.size(), |a, b| a.abs_diff(b) >= least);
        pairs::relate(pairs::different_steps(&self.cells), relation, primitives);
    }

    fn draw(&self, geometry: &Geometry) -> Vec<Mark> {
        let mut marks = vec![Mark::line(&self.cells, STROKES)];
        if self.cells.len() > 1 {
            let unusual = self.unusual_difference(geometry.size());
            marks.extend(
                unusual.map(|least| Mark::dot_between(&self.cells, Ink::Green, Some(least))),
            );
        }
        marks
    }
}
