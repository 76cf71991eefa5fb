//! The strings of the Interactive Sudoku Solver: items of the form `.Name~argument~argument`.

mod clues;
mod general;
mod groups;
mod idioms;
mod item;
mod nfa;
mod primitives;
mod read;
mod tables;
mod write;

pub(super) use read::{read, starts};
pub(super) use write::write;
