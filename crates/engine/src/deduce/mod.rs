//! Solves as a person would, one named technique at a time: grades, explanations and hints.
//!
//! No step looks at the solution. Each is kept as data, and its sentences are written on demand.

mod board;
mod calculator;
mod cluster;
mod error;
mod explanation;
mod grades;
mod grading;
mod hints;
mod model;
mod narrator;
mod reason;
mod short_sum;
mod slice;
mod solver;
mod step;
mod technique;
mod techniques;
mod walkthrough;
mod wording;

#[cfg(test)]
mod tests;

pub use calculator::{FortyFive, Remainder, forty_five};
pub use error::DeduceError;
pub use explanation::{Ending, Explanation, explain, explain_from};
pub use grades::{Grade, UnknownName};
pub use grading::{Grading, grade};
pub use hints::{Hint, HintKind, hint};
pub(crate) use solver::Solver;
pub use step::{Candidate, NamedHouse, Step};
pub use technique::Technique;
