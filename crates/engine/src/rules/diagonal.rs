//! The two long diagonals.

use super::support::squares;
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::{Ink, Layer, Mark, Point, Shape, Stroke};
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Diagonal",
    text: "Digits do not repeat on a diagonal that is marked from corner to corner.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[Field::choice("direction", "Direction", &["down", "up"])],
    example: r#"[{"type": "diagonal", "direction": "down"}]"#,
    example_givens: "3..... .1.... ..5... ...2.. ....6. .....4",
};

/// Which way a long diagonal runs, from left to right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// From the top left.
    Down,
    /// From the bottom left.
    Up,
}

/// No digit repeats on a long diagonal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diagonal {
    /// Which diagonal.
    pub direction: Direction,
}

impl Rule for Diagonal {
    fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        let size = geometry.size();
        let cell = |column| match self.direction {
            Direction::Down => Cell::new(column, column),
            Direction::Up => Cell::new(size - 1 - column, column),
        };
        (0..size).map(cell).collect()
    }

    fn label(&self) -> String {
        match self.direction {
            Direction::Down => "falling diagonal".into(),
            Direction::Up => "rising diagonal".into(),
        }
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        squares::all_differ(grid, &self.cells(context.geometry))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        primitives.push(Primitive::Distinct { cells: self.cells(context.geometry) });
    }

    fn draw(&self, geometry: &Geometry) -> Vec<Mark> {
        let far = geometry.size() as f64;
        let (left, right) = match self.direction {
            Direction::Down => (0.0, far),
            Direction::Up => (far, 0.0),
        };
        let line = Shape::polyline([Point::new(0.0, left), Point::new(far, right)]);
        vec![Mark::Fixed(line.stroked(Stroke::solid(Ink::Blue, 0.05)).on(Layer::Line))]
    }
}
