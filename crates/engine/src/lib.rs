//! Solve, count, grade, explain and generate Killer Sudoku and other sudoku variants.

#![warn(missing_docs, unreachable_pub)]

mod budget;

pub mod grid;

mod primitives;

pub mod shapes;

pub mod rules;

pub mod puzzle;

pub mod search;

pub mod analysis;

pub mod deduce;

pub mod generate;

pub mod formats;

pub mod draw;

pub mod api;

mod random;

pub use budget::{Budget, GaveUp};
pub use grid::{Cell, Digit, DigitSet, Grid};
pub use puzzle::{Puzzle, PuzzleSpec};
