//! Squares, digits, sets of them, and the layout of a grid.

mod cell;
mod cell_map;
mod cell_set;
mod combinations;
mod digit;
mod digit_set;
mod digits_grid;
mod geometry;
mod place;

pub use cell::{Cell, CellError};
pub(crate) use cell_map::{Candidates, CellMap};
pub use cell_set::{CellSet, CellSetIter};
pub use combinations::combinations;
pub(crate) use combinations::extend_to_total;
pub use digit::Digit;
pub use digit_set::{DigitSet, DigitSetIter};
pub use digits_grid::{Grid, GridError};
pub use geometry::{Geometry, GeometryError, House, HouseKind};
pub use place::{Place, Places};

/// The fewest rows a grid can have.
pub const MIN_SIZE: usize = 4;
/// The most rows a grid can have.
pub const MAX_SIZE: usize = 16;
