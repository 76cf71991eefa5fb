//! Tests that hold for every rule.

mod fogged;
mod positions;
mod propagation;
pub(crate) mod random_clues;
mod validation;

use crate::Puzzle;
use serde_json::{Value, json};

pub(crate) fn puzzle_of(size: usize, constraint: Value) -> Puzzle {
    Puzzle::from_json(json!({"size": size, "constraints": [constraint]})).unwrap()
}
