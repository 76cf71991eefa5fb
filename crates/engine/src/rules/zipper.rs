//! Zipper lines.

use super::support::{lowering, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Cap, Ink, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Zipper line",
    text: "On a toothed yellow line, each two digits equally far from the spot in its middle \
           have the same total. A digit on the spot is that total.",
    input: Input::Line,
    squares: Squares::at_least(3),
    fields: &[],
    example: r#"[{"type": "zipper", "cells": ["r4c2", "r3c2", "r2c3", "r2c4", "r3c4"]}]"#,
    example_givens: "...... ..64.. .2.5.. .1.... ...... ......",
};

const STROKES: &[Stroke] = &[
    Stroke::solid(Ink::Yellow, 0.07),
    Stroke::solid(Ink::Yellow, 0.22).capped(Cap::Butt).dashed(&[0.04, 0.085]),
];

/// Squares equally far from the middle have one total: the middle digit, if there is one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zipper {
    /// Its squares, in line order.
    pub cells: Vec<Cell>,
}

impl Zipper {
    /// Each two squares equally far from the middle, and the middle square alone.
    fn groups(&self) -> Vec<Vec<Cell>> {
        let mirrored = self.cells.iter().zip(self.cells.iter().rev());
        let group = |(&near, &far)| if near == far { vec![near] } else { vec![near, far] };
        mirrored.take(self.cells.len().div_ceil(2)).map(group).collect()
    }
}

impl Rule for Zipper {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_different(context, &self.cells)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_at("zipper line", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        self.groups()
            .windows(2)
            .all(|pair| squares::total(grid, &pair[0]) == squares::total(grid, &pair[1]))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let groups = self.groups();
        lowering::equal_totals(
            context.size(),
            groups.iter().map(Vec::as_slice).collect(),
            primitives,
        );
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let length = self.cells.len();
        let middle = Point::middle_of(&self.cells[(length - 1) / 2..=length / 2]);
        let spot = Shape::circle(middle, if length.is_multiple_of(2) { 0.17 } else { 0.27 });
        vec![Mark::shading(spot, Ink::Yellow), Mark::line(&self.cells, STROKES)]
    }
}
