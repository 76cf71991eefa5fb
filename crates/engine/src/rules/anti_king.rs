//! The anti-king rule.

use super::support::pairs;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::Grid;
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Anti-king",
    text: "Squares a chess king's move apart hold different digits.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[],
    example: r#"[{"type": "anti-king"}]"#,
    example_givens: "...... .2.3.. ..1... .4.5.. ...... ......",
};

/// The diagonal moves that go down the grid; rows and columns see to the straight ones.
const MOVES: &[(isize, isize)] = &[(1, -1), (1, 1)];

/// Squares a king's move apart differ.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntiKing {}

impl Rule for AntiKing {
    fn label(&self) -> String {
        "anti-king rule".into()
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, pairs::apart(context.geometry, MOVES), |a, b| a != b)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        pairs::separate(pairs::apart(context.geometry, MOVES), primitives);
    }
}
