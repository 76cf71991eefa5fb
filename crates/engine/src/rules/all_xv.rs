//! The negative rule for X and V marks.

use super::support::{negative, pairs};
use super::{Context, Field, Input, Manual, Rule, Squares};
use crate::grid::Grid;
use crate::primitives::Primitive;
use serde::{Deserialize, Serialize};

pub(super) const MANUAL: Manual = Manual {
    name: "All X and V given",
    text: "Neighbours with no X or V between them add up to neither 10 nor 5.",
    input: Input::Switch,
    squares: Squares::NONE,
    fields: &[Field::choice("only", "Only", &["x", "v"]).optional()],
    example: r#"[{"type": "all-xv"}, {"type": "v", "cells": ["r2c2", "r2c3"]}]"#,
    example_givens: "...... .41... .35... ...... ...... ......",
};

/// One of the two marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum XvMark {
    /// A total of 10.
    X,
    /// A total of 5.
    V,
}

/// Neighbours with no X or V between them total neither 10 nor 5.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllXv {
    /// If present, only the total of this mark is banned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<XvMark>,
}

impl AllXv {
    fn banned_totals(&self) -> &[u32] {
        match self.only {
            None => &[10, 5],
            Some(XvMark::X) => &[10],
            Some(XvMark::V) => &[5],
        }
    }

    fn allows(&self, first: u32, second: u32) -> bool {
        !self.banned_totals().contains(&(first + second))
    }
}

impl Rule for AllXv {
    fn label(&self) -> String {
        "rule that all X and V marks are given".into()
    }

    fn text(&self, _: usize) -> Option<String> {
        let &[total] = self.banned_totals() else { return None };
        Some(format!("Neighbours with no X or V between them do not add up to {total}."))
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        pairs::all_allow(grid, negative::without_x_or_v(context), |a, b| self.allows(a, b))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        let relation = pairs::edge_relation(context.size(), |a, b| self.allows(a, b));
        pairs::relate(negative::without_x_or_v(context), relation, primitives);
    }
}
