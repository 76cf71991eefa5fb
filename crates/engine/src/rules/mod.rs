//! The rules that a puzzle can add to sudoku's own, one file a rule.

mod cage;

pub use cage::Cage;

use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

/// What a rule may know of the puzzle around it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) geometry: &'a Geometry,
    /// Negative rules depend on which pairs the other clues mark.
    pub(crate) constraints: &'a [Constraint],
}

/// What every rule provides.
pub(crate) trait Rule {
    /// Why the clue makes no sense in this grid, if it does not.
    fn validate(&self, context: Context) -> Result<(), String>;
    /// The squares that it marks.
    fn cells(&self, geometry: &Geometry) -> Vec<Cell>;
    /// The plain check of a full grid: the referee of search and deduction.
    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool;
    /// Adds primitives that together hold exactly when the plain check does.
    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>);
}

/// One clue or rule of a puzzle, as the native format writes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Constraint {
    /// A killer cage.
    Cage(Cage),
}

impl Constraint {
    pub(crate) fn rule(&self) -> &dyn Rule {
        match self {
            Self::Cage(rule) => rule,
        }
    }
}
