//! Sandwich sums.

use super::support::{lowering, side, squares};
use super::{Context, Field, Input, Manual, Rule, Side, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Mark, Point, Shape};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Sandwich",
    text: "A plain number outside the grid is the total of the digits between the 1 and the 9 in \
           its row or column.",
    input: Input::Side,
    squares: Squares::NONE,
    fields: &[Field::TOTAL],
    example: r#"[{"type": "sandwich", "from": "left", "index": 3, "sum": 7}]"#,
    example_givens: "...... ...... .1526. ...... ...... ......",
};

/// The digits between the lowest and the highest of a row or column total `sum`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    /// The side that it stands on.
    pub from: Side,
    /// Its row or column, from 1.
    pub index: usize,
    /// The total, which may be 0.
    pub sum: u32,
}

impl Rule for Sandwich {
    fn validate(&self, context: Context) -> Result<(), String> {
        side::require_index(context, self.index)
    }

    fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        self.from.line(self.index, geometry.size())
    }

    fn label(&self) -> String {
        format!("{} sandwich {}", self.sum, self.from.place(self.index))
    }

    fn text(&self, size: usize) -> Option<String> {
        Some(MANUAL.text.replace('9', &size.to_string()))
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        let digits = squares::values(grid, &self.cells(context.geometry));
        let is_filling = |&&digit: &&u32| digit != 1 && digit as usize != context.size();
        let filling = digits.iter().skip_while(is_filling).skip(1).take_while(is_filling);
        filling.sum::<u32>() == self.sum
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let cells = self.cells(context.geometry);
        primitives.push(Primitive::Sandwich { cells, total: lowering::bounded(self.sum) });
    }

    fn draw(&self, geometry: &Geometry) -> Vec<Mark> {
        let number = Shape::label(self.sum, Point::ORIGIN, 0.5, 0.78);
        vec![self.from.mark(self.index, geometry.size(), vec![number])]
    }
}
