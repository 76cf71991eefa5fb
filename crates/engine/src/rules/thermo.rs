//! Thermometers.

use super::support::{pairs, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::{Primitive, Relation};
use crate::shapes::{Ink, Line, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Thermometer",
    text: "Digits rise along a grey thermometer, starting from its bulb.",
    input: Input::Line,
    squares: Squares::at_least(2),
    fields: &[],
    example: r#"[{"type": "thermo", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..46.. .3.... .1.... ...... ......",
};

const STROKES: &[Stroke] = &[Stroke::solid(Ink::Silver, 0.28)];

/// Digits rise strictly from the bulb. A branching thermometer is one of these a branch.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thermo {
    /// Its squares, bulb first.
    pub cells: Vec<Cell>,
}

impl Rule for Thermo {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("thermometer", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), rises)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        pairs::relate(pairs::along(&self.cells), Relation::new(context.size(), rises), primitives);
        // Implied, but it tells solvers that squares far apart on the line differ too.
        if self.cells.len() > 2 {
            primitives.push(Primitive::Distinct { cells: self.cells.clone() });
        }
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let bulb = Shape::circle(Point::centre_of(self.cells[0]), 0.37);
        let stem = Line { branches: true, ..Line::new(&self.cells, STROKES) };
        vec![Mark::shading(bulb, Ink::Silver), Mark::Line(stem)]
    }
}

fn rises(first: u32, second: u32) -> bool {
    first < second
}
