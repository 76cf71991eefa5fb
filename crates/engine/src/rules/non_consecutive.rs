//! The non-consecutive rule.

use super::support::pairs;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::Grid;
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Non-consecutive",
    text: "Squares that share an edge never hold consecutive digits.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[],
    example: r#"[{"type": "non-consecutive"}]"#,
    example_givens: "135... 462... ...... ...... ...... ......",
};

/// No neighbours are consecutive, dotted or not.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NonConsecutive {}

impl Rule for NonConsecutive {
    fn label(&self) -> String {
        "non-consecutive rule".into()
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::edges(context.geometry), |a, b| a.abs_diff(b) != 1)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| a.abs_diff(b) != 1);
        pairs::relate(pairs::edges(context.geometry), relation, primitives);
    }
}
