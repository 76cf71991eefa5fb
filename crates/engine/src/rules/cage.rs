//! Killer cages.

use super::{Context, Rule};
use crate::grid::{Cell, CellSet, DigitSet, Geometry, Grid};
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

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
        let inside = self.cells.iter().filter(|&&cell| context.geometry.contains(cell));
        if self.cells.is_empty() || inside.collect::<CellSet>().len() != self.cells.len() {
            return Err("`cells` must list different squares of the grid".into());
        }
        Ok(())
    }

    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        self.cells.clone()
    }

    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        let digits: DigitSet = self.cells.iter().filter_map(|&cell| grid[cell]).collect();
        digits.len() == self.cells.len() && self.sum.is_none_or(|sum| digits.total() == sum)
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        let cells = self.cells.clone();
        primitives.push(match self.sum {
            Some(total) => Primitive::Cage { cells, total },
            None => Primitive::Distinct { cells },
        });
    }
}
