//! Disjoint groups.

use super::support::squares;
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "Disjoint groups",
    text: "Squares at the same place in their boxes hold different digits.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[],
    example: r#"[{"type": "disjoint-groups"}]"#,
    example_givens: "1..2.. ...... 3..4.. ...... 5..6.. ......",
};

/// Squares at the same place in their boxes differ.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DisjointGroups {}

impl Rule for DisjointGroups {
    fn validate(&self, context: Context) -> Result<(), String> {
        match context.geometry.box_shape() {
            Some(_) => Ok(()),
            None => Err("needs the usual boxes, which this grid does not have".into()),
        }
    }

    fn label(&self) -> String {
        "disjoint groups rule".into()
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        groups(context.geometry).iter().all(|group| squares::all_differ(grid, group))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        primitives.extend(
            groups(context.geometry).into_iter().map(|cells| Primitive::Distinct { cells }),
        );
    }
}

fn groups(geometry: &Geometry) -> Vec<Vec<Cell>> {
    let mut groups = vec![Vec::new(); geometry.size()];
    for region in geometry.regions() {
        groups.iter_mut().zip(*region).for_each(|(group, cell)| group.push(cell));
    }
    groups
}
