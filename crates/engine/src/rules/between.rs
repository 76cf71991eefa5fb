//! Between lines.

use super::support::squares;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Between line",
    text: "The digits on a line that joins two circles lie strictly between the digits in the \
           circles.",
    input: Input::Line,
    squares: Squares::at_least(3),
    fields: &[],
    example: r#"[{"type": "between", "cells": ["r4c2", "r3c3", "r3c4", "r2c5"]}]"#,
    example_givens: "...... ....6. ..53.. .2.... ...... ......",
};

/// Every inner digit lies strictly between the two ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Between {
    /// Its squares, with the two circles first and last.
    pub cells: Vec<Cell>,
}

impl Rule for Between {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)?;
        if self.cells.len() < 2 {
            return Err("`cells` must list both circles".into());
        }
        Ok(())
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("between line", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        let digits = squares::values(grid, &self.cells);
        let [first, ref inner @ .., last] = digits[..] else { return true };
        inner.iter().all(|&digit| first.min(last) < digit && digit < first.max(last))
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        if let [first, ref inner @ .., last] = self.cells[..]
            && !inner.is_empty()
        {
            primitives.push(Primitive::Between { ends: [first, last], inner: inner.to_vec() });
        }
    }
}
