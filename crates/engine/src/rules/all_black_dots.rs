//! The negative rule for black dots.

use super::support::{negative, pairs};
use super::{Context, Input, Manual, Rule, Squares};
use crate::grid::Grid;
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "All black dots given",
    text: "Of two neighbours with no dot between them, neither is double the other.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[],
    example: r#"[{"type": "all-black-dots"}, {"type": "black-dot", "cells": ["r2c2", "r2c3"]}]"#,
    example_givens: "...... .42... .13... ...... ...... ......",
};

/// Neighbours with no dot of either colour are not in ratio 2.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllBlackDots {}

impl Rule for AllBlackDots {
    fn label(&self) -> String {
        "rule that all black dots are given".into()
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, negative::without_dot(context), |a, b| a != 2 * b && b != 2 * a)
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| a != 2 * b && b != 2 * a);
        pairs::relate(negative::without_dot(context), relation, primitives);
    }
}
