//! Skyscrapers.

use super::support::{lowering, side, squares};
use super::{Context, Field, Input, Manual, Rule, Side, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Mark, Point, Shape};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Skyscraper",
    text: "A boxed number outside the grid counts the digits in its row or column that are \
           larger than all before them, seen from that side.",
    input: Input::Side,
    squares: Squares::NONE,
    fields: &[Field::number("count", "Seen")],
    example: r#"[{"type": "skyscraper", "from": "left", "index": 3, "count": 3}]"#,
    example_givens: "...... ...... 241635 ...... ...... ......",
};

/// Seen from the side, `count` digits are larger than all before them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skyscraper {
    /// The side that it stands on.
    pub from: Side,
    /// Its row or column, from 1.
    pub index: usize,
    /// How many digits are seen.
    pub count: u32,
}

impl Rule for Skyscraper {
    fn validate(&self, context: Context) -> Result<(), String> {
        side::require_index(context, self.index)
    }

    fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        self.from.line(self.index, geometry.size())
    }

    fn label(&self) -> String {
        format!("{} skyscraper clue {}", self.count, self.from.place(self.index))
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        let digits = squares::values(grid, &self.cells(context.geometry));
        let is_seen = |&place: &usize| digits[..place].iter().all(|&nearer| nearer < digits[place]);
        (0..digits.len()).filter(is_seen).count() == self.count as usize
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let cells = self.cells(context.geometry);
        primitives.push(Primitive::Skyscraper { cells, count: lowering::bounded(self.count) });
    }

    fn draw(&self, geometry: &Geometry) -> Vec<Mark> {
        let frame = Shape::rect(Point::ORIGIN, 0.6, 0.6, 0.03).stroked(side::FRAME);
        let number = Shape::label(self.count, Point::ORIGIN, 0.42, 0.5);
        vec![self.from.mark(self.index, geometry.size(), vec![frame, number])]
    }
}
