//! A rule's logic as a puzzle writes it.

use serde::{Deserialize, Serialize};
use std::ops::Not;

/// Conditions on the squares of a clue, all of which must hold.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object of conditions")]
pub(super) struct Logic {
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) distinct: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) each: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) neighbours: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pairs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) whole: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fold: Option<Fold>,
    /// A fold that must hold for each digit `d`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tally: Option<Fold>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sum: Option<WeightedSum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pattern: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) machine: Option<Machine>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `start`, `step` and `accept`")]
pub(super) struct Fold {
    pub(super) start: String,
    pub(super) step: String,
    pub(super) accept: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `weights` and `total`")]
pub(super) struct WeightedSum {
    pub(super) weights: Vec<i32>,
    pub(super) total: i32,
}

/// A state machine that may be in several states at once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `start`, `moves` and `accept`")]
pub(super) struct Machine {
    pub(super) start: Vec<u16>,
    /// A state, the digits that lead from it, and the state that they lead to.
    pub(super) moves: Vec<(u16, String, u16)>,
    pub(super) accept: Vec<u16>,
    /// The places before which it reads a `|` as well.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) breaks: Vec<u16>,
}
