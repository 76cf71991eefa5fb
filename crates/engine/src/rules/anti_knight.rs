//! The anti-knight rule.

use super::support::pairs;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::Grid;
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Anti-knight",
    text: "Squares a chess knight's move apart hold different digits.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[],
    example: r#"[{"type": "anti-knight"}]"#,
    example_givens: ".2.3.. 4...5. ..1... 5...2. .3.4.. ......",
};

/// The moves that go down the grid; the others join the same pairs.
const MOVES: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];

/// Squares a knight's move apart differ.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiKnight {}

impl Rule for AntiKnight {
    fn label(&self) -> String {
        "anti-knight rule".into()
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::apart(context.geometry, MOVES), |a, b| a != b)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        pairs::separate(pairs::apart(context.geometry, MOVES), primitives);
    }
}
