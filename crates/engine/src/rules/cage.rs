//! Killer cages.

use super::support::{lowering, squares};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::Mark;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Killer cage",
    text: "Digits do not repeat in a dashed cage, and add up to the total in its corner if it \
           shows one.",
    input: Input::Area,
    squares: Squares::at_least(1),
    fields: &[Field::TOTAL.optional()],
    example: r#"[
        {"type": "cage", "cells": ["r2c2", "r2c3", "r3c2"], "sum": 7},
        {"type": "cage", "cells": ["r4c4", "r4c5", "r5c5"], "sum": 15}
    ]"#,
    example_givens: "...... .12... .4.... ...... ...... ......",
};

/// No digit repeats in the cage; with a `sum`, its digits total exactly that.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// Its squares.
    pub cells: Vec<Cell>,
    /// Its total, if it shows one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<u32>,
}

impl Rule for Cage {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        let noun = self.sum.map_or_else(|| "cage".into(), |sum| format!("{sum} cage"));
        squares::named_at(&noun, self.cells.iter().min())
    }

    fn text(&self, _: usize) -> Option<String> {
        let note = squares::pieces_note(self.cells.iter().collect(), "cage")?;
        Some(format!("{} {note}", MANUAL.text))
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        squares::all_differ(grid, &self.cells)
            && self.sum.is_none_or(|sum| squares::total(grid, &self.cells) == sum)
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        let cells = self.cells.clone();
        primitives.push(match self.sum {
            Some(sum) => Primitive::Cage { cells, total: lowering::bounded(sum) },
            None => Primitive::Distinct { cells },
        });
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::Outline {
            cells: self.cells.iter().collect(),
            total: self.sum,
            is_dotted: false,
        }]
    }
}
