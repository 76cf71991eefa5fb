//! Solves as a person would, one named technique at a time: grades, explanations and hints.
//!
//! No step looks at the solution. Each is kept as data, and its sentences are written on demand.

mod board;
mod grades;
mod model;
mod reason;
mod short_sum;
mod solver;
mod technique;
mod techniques;

#[cfg(test)]
mod tests;

pub use grades::{Grade, UnknownName};
pub(crate) use solver::Solver;
pub use technique::Technique;
