//! The rules that a puzzle can add to sudoku's own, one file a rule.
//!
//! ```
//! use fortyfive_engine::rules::Constraint;
//!
//! let json = r#"{"type": "cage", "cells": ["r1c1", "r1c2"], "sum": 12}"#;
//! let cage: Constraint = serde_json::from_str(json)?;
//! assert_eq!(cage.label(), "12 cage at r1c1");
//! # Ok::<(), serde_json::Error>(())
//! ```

pub(crate) mod support;
#[cfg(test)]
pub(crate) mod tests;

pub use all_xv::XvMark;
pub use diagonal::Direction;
pub use support::catalog::{RuleInfo, catalog};
pub use support::manual::{Field, FieldKind, Input, Squares};
pub use support::side::Side;

pub(crate) use support::manual::Manual;
pub(crate) use support::squares::pieces_note;

use crate::grid::{Cell, Geometry, Grid};
use crate::primitives::Primitive;
use crate::shapes::Mark;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use support::json::{self, Fields};

/// What a rule may know of the puzzle around it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) geometry: &'a Geometry,
    /// Negative rules depend on which pairs the other clues mark.
    pub(crate) constraints: &'a [Constraint],
}

impl Context<'_> {
    fn size(self) -> usize {
        self.geometry.size()
    }
}

/// What every rule provides, besides its `MANUAL`.
pub(crate) trait Rule {
    /// Why the clue makes no sense in this grid, if it does not. A clue that merely cannot be
    /// met is valid: its puzzle has no solution.
    fn validate(&self, _: Context) -> Result<(), String> {
        Ok(())
    }
    /// The squares that it marks, each once.
    fn cells(&self, _: &Geometry) -> Vec<Cell> {
        Vec::new()
    }
    /// What a sentence calls it after "the".
    fn label(&self) -> String;
    /// Its rule, where its fields or the size make that differ from the manual's text.
    fn text(&self, _size: usize) -> Option<String> {
        None
    }
    /// The plain check of a full grid: the referee of search and deduction.
    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool;
    /// Adds primitives that, in a grid with no repeat in a house, together hold exactly when the
    /// plain check does.
    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>);
    /// Its picture. Most rules of the whole grid have none.
    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        Vec::new()
    }
}

macro_rules! constraints {
    ($($kind:literal => $file:ident::$rule:ident,)*) => {
        $(pub use $file::$rule;)*

        /// One clue or rule of a puzzle, as the native format writes it.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        #[serde(tag = "type")]
        #[non_exhaustive]
        pub enum Constraint {
            $(
                #[doc = concat!("`", $kind, "`")]
                #[serde(rename = $kind)]
                $rule($rule),
            )*
        }

        $(impl From<$rule> for Constraint {
            fn from(rule: $rule) -> Self {
                Self::$rule(rule)
            }
        })*

        /// Every rule's `type` and manual.
        pub(crate) const MANUALS: &[(&str, &Manual)] = &[$(($kind, &$file::MANUAL)),*];

        impl Constraint {
            /// Its `type` in the native format.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$rule(_) => $kind,)*
                }
            }

            pub(crate) fn manual(&self) -> &'static Manual {
                match self {
                    $(Self::$rule(_) => &$file::MANUAL,)*
                }
            }

            pub(crate) fn rule(&self) -> &dyn Rule {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }

            fn from_fields(kind: &str, fields: Fields) -> Result<Self, String> {
                match kind {
                    $($kind => fields.read(kind).map(Self::$rule),)*
                    _ => Err(json::unknown_kind(kind)),
                }
            }
        }
    };
}

mod all_black_dots;
mod all_white_dots;
mod all_xv;
mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod black_dot;
mod cage;
mod diagonal;
mod disjoint_groups;
mod entropic;
mod equal;
mod even;
mod extra_region;
mod greater_than;
mod little_killer;
mod modular;
mod non_consecutive;
mod odd;
mod one_of;
mod palindrome;
mod parity_line;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod v;
mod whisper;
mod white_dot;
mod x;
mod x_sum;
mod zipper;

constraints! {
    "cage" => cage::Cage,
    "thermo" => thermo::Thermo,
    "arrow" => arrow::Arrow,
    "renban" => renban::Renban,
    "whisper" => whisper::Whisper,
    "x" => x::X,
    "v" => v::V,
    "white-dot" => white_dot::WhiteDot,
    "black-dot" => black_dot::BlackDot,
    "little-killer" => little_killer::LittleKiller,
    "x-sum" => x_sum::XSum,
    "odd" => odd::Odd,
    "even" => even::Even,
    "between" => between::Between,
    "anti-knight" => anti_knight::AntiKnight,
    "anti-king" => anti_king::AntiKing,
    "all-xv" => all_xv::AllXv,
    "all-white-dots" => all_white_dots::AllWhiteDots,
    "all-black-dots" => all_black_dots::AllBlackDots,
    "non-consecutive" => non_consecutive::NonConsecutive,
    "diagonal" => diagonal::Diagonal,
    "extra-region" => extra_region::ExtraRegion,
    "disjoint-groups" => disjoint_groups::DisjointGroups,
    "one-of" => one_of::OneOf,
    "sum" => sum::Sum,
    "palindrome" => palindrome::Palindrome,
    "sandwich" => sandwich::Sandwich,
    "skyscraper" => skyscraper::Skyscraper,
    "quadruple" => quadruple::Quadruple,
    "region-sum" => region_sum::RegionSum,
    "entropic" => entropic::Entropic,
    "modular" => modular::Modular,
    "parity-line" => parity_line::ParityLine,
    "zipper" => zipper::Zipper,
    "greater-than" => greater_than::GreaterThan,
    "equal" => equal::Equal,
}

impl Constraint {
    /// The squares that it marks, each once; none for a rule of the whole grid.
    pub fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        self.rule().cells(geometry)
    }

    /// What a sentence calls it after "the", such as "12 cage at r1c1".
    pub fn label(&self) -> String {
        self.rule().label()
    }

    /// Reads one constraint of the native format. The error names the type and the field.
    pub(crate) fn from_json(value: Value) -> Result<Self, String> {
        let (kind, fields) = json::split(value)?;
        Self::from_fields(&kind, fields)
    }

    /// Whether it is a rule of the whole grid, which says nothing new when it is listed again.
    pub(crate) fn is_switch(&self) -> bool {
        self.manual().input == Input::Switch
    }
}

impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
