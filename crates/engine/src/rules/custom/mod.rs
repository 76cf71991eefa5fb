//! Rules that a setter defines inside a puzzle.
//!
//! A [`CustomRule`] is read and its expressions are parsed. For each length and label among its
//! clues, they are then run on every way to fill the squares, and the outcome is kept as
//! primitives. The plain check runs the expressions themselves.

mod bill;
mod clue;
mod examples;
mod fault;
mod logic;
mod look;
#[cfg_attr(not(feature = "custom-rules"), path = "no_program.rs")]
mod program;
mod reading;
mod rule;
#[cfg(test)]
mod tests;

pub use clue::Custom;
pub use rule::CustomRule;

pub(crate) use bill::Bill;
pub(crate) use examples::{Examples, Trial};
pub(crate) use fault::{Fault, Work};

/// How the error ends when a build without the `custom-rules` feature meets a definition.
#[cfg(not(feature = "custom-rules"))]
pub(crate) const NOT_BUILT_IN: &str = "this build leaves out custom rules";
