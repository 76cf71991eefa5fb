//! Retells a solve for a reader: each digit in turn, by the cheapest route to it.
//!
//! The reader's board is not the solver's. It lacks every elimination that has not been told, so
//! each step is derived again on it, and is put into words from just the premises that it needs.

mod premises;
mod reader;
mod route;
mod singles;
mod transcript;
mod walkthrough;

pub(super) use reader::{Reader, Told};
pub(super) use transcript::transcribe;
pub(super) use walkthrough::Walkthrough;
