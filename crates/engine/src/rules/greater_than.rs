//! Inequality signs.

use super::support::{pairs, squares};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::{Primitive, Relation};
use crate::shapes::{Ink, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Greater than",
    text: "An inequality sign between two squares points at the smaller digit.",
    input: Input::Edge,
    squares: Squares::exactly(2),
    fields: &[],
    example: r#"[
        {"type": "greater-than", "cells": ["r2c2", "r2c3"]},
        {"type": "greater-than", "cells": ["r5c5", "r4c5"]}
    ]"#,
    example_givens: "...... .52... ...... ...... ...... ......",
};

/// Joins two squares that are not neighbours.
const LINK: &[Stroke] = &[Stroke::solid(Ink::Grey, 0.02)];

/// The first square holds the larger digit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GreaterThan {
    /// The larger square, then the smaller.
    pub cells: Vec<Cell>,
}

impl Rule for GreaterThan {
    fn validate(&self, context: Context) -> Result<(), String> {
        squares::require_count(context, &self.cells, 2)
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn label(&self) -> String {
        squares::named_between("inequality", &self.cells)
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::along(&self.cells), |a, b| a > b)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = Relation::new(context.size(), |a, b| a > b);
        pairs::relate(pairs::along(&self.cells), relation, primitives);
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        let cells = [self.cells[0], self.cells[1]];
        let [larger, smaller] = cells.map(Point::centre_of);
        let heading = larger.towards(smaller);
        let sign = Shape::polyline((heading * 0.065).arrowhead(heading, 0.13));
        let shapes = [Stroke::solid(Ink::Paper, 0.13), Stroke::solid(Ink::Ink, 0.04)]
            .map(|stroke| sign.clone().stroked(stroke));
        let mut marks = vec![Mark::Between { cells, shapes: shapes.into() }];
        if !cells[0].is_beside(cells[1]) {
            marks.push(Mark::line(&cells, LINK));
        }
        marks
    }
}
