//! The negative rule for white dots.

use super::support::{negative, pairs};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::Grid;
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "All white dots given",
    text: "Neighbours with no dot between them are not consecutive.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[],
    example: r#"[{"type": "all-white-dots"}, {"type": "white-dot", "cells": ["r2c2", "r2c3"]}]"#,
    example_givens: "...... .45... .13... ...... ...... ......",
};

/// Neighbours with no dot of either colour are not consecutive.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllWhiteDots {}

impl Rule for AllWhiteDots {
    fn label(&self) -> String {
        "rule that all white dots are given".into()
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, negative::without_dot(context), |a, b| a.abs_diff(b) != 1)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| a.abs_diff(b) != 1);
        pairs::relate(negative::without_dot(context), relation, primitives);
    }
}
