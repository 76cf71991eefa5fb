//! Solves as a person would, one named technique at a time: grades, explanations and hints.
//!
//! No step rests on the solution. Each is kept as data, and its sentences are written on demand
//! from its premises, which [`checker`](crate::checker) can hold it to.

mod board;
mod calculator;
mod cluster;
mod error;
mod explanation;
mod footing;
mod grades;
mod grading;
mod hints;
mod model;
mod narration;
mod position;
mod practice;
mod rating;
mod reason;
mod scan;
mod short_sum;
mod slice;
mod solver;
mod step;
mod technique;
mod techniques;
mod wording;

#[cfg(test)]
mod tests;

pub use calculator::{FortyFive, Remainder, forty_five};
pub use error::DeduceError;
pub use explanation::{Ending, Explanation, explain, explain_from};
pub use grades::{Grade, UnknownName};
pub use grading::{Grading, grade};
pub use hints::{Hint, HintKind, Pause, hint, hint_at};
pub use position::Position;
pub use practice::practice;
pub(crate) use solver::Solver;
pub use step::{Candidate, NamedHouse, Notes, Premise, Step, Term, Total};
pub use technique::Technique;
