//! X-sums.

use super::support::{lowering, side, squares};
use super::{Context, Field, Input, Manual, Rule, Side, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Mark, Point, Shape};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "X-sum",
    text: "A circled number outside the grid is the total of the first X digits from that side, \
           where X is the first of them.",
    input: Input::Side,
    squares: Squares::NONE,
    fields: &[Field::TOTAL],
    example: r#"[{"type": "x-sum", "from": "left", "index": 3, "sum": 11}]"#,
    example_givens: "...... ...... 362... ...... ...... ......",
};

/// The digit nearest the side says how many squares, its own included, total `sum`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XSum {
    /// The side that it stands on.
    pub from: Side,
    /// Its row or column, from 1.
    pub index: usize,
    /// The total.
    pub sum: u32,
}

impl Rule for XSum {
    fn validate(&self, context: Context) -> Result<(), String> {
        side::require_index(context, self.index)
    }

    fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        self.from.line(self.index, geometry.size())
    }

    fn label(&self) -> String {
        format!("{} X-sum {}", self.sum, self.from.place(self.index))
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        let line = self.cells(context.geometry);
        let counted = line.get(..squares::value(grid, line[0]) as usize);
        counted.is_some_and(|cells| squares::total(grid, cells) == self.sum)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let cells = self.cells(context.geometry);
        primitives.push(Primitive::XSum { cells, total: lowering::bounded(self.sum) });
    }

    fn draw(&self, geometry: &Geometry) -> Vec<Mark> {
        let ring = Shape::circle(Point::ORIGIN, 0.34).stroked(side::FRAME);
        let number = Shape::label(self.sum, Point::ORIGIN, 0.4, 0.52);
        vec![self.from.mark(self.index, geometry.size(), vec![ring, number])]
    }
}
