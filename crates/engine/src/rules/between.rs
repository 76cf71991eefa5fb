//! Between lines.

use super::support::squares;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Cap, Ink, Layer, Line, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Between line",
    text: "The digits on a line that joins two circles lie strictly between the digits in the \
           circles.",
    input: Input::Line,
    squares: Squares::at_least(3),
    fields: &[],
    example: r#"[{"type": "between", "cells": ["r4c2", "r3c2", "r2c3", "r2c4"]}]"#,
    example_givens: "...... ..36.. .5.... .2.... ...... ......",
};

const STROKES: &[Stroke] = &[
    Stroke::solid(Ink::Grey, 0.1).capped(Cap::Butt),
    Stroke::solid(Ink::Silver, 0.056).capped(Cap::Butt),
];
const RING: Stroke = Stroke::solid(Ink::Grey, 0.022);
const RADIUS: f64 = 0.41;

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

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let line = Line { gaps: [RADIUS; 2], ..Line::new(&self.cells, STROKES) };
        let ends = [self.cells[0], self.cells[self.cells.len() - 1]].map(Point::centre_of);
        // Two rings tell an end from an arrow's circle.
        let rings = ends
            .into_iter()
            .flat_map(|end| [RADIUS, RADIUS - 0.055].map(|radius| Shape::circle(end, radius)));
        let rings = rings.map(|ring| Mark::Fixed(ring.stroked(RING).on(Layer::Line)));
        rings.chain([Mark::Line(line)]).collect()
    }
}
