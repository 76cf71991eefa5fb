//! What can be dealt, for a menu of new games.

use super::variant::{CLASSIC, VARIANTS, Variant};
use super::{Symmetry, practice};
use crate::deduce::{Grade, Technique};
use crate::rules::{self, RuleInfo};
use serde::Serialize;
use serde_json::{Value, json};

/// What can be dealt promptly.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Deals {
    /// The kinds of puzzle. They may be mixed by joining their rules.
    pub variants: Vec<VariantInfo>,
    /// The symmetries.
    pub symmetries: Vec<SymmetryInfo>,
    /// The techniques that can be asked for.
    pub practice: Vec<Practice>,
}

/// A kind of puzzle.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct VariantInfo {
    /// A name for programs.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Its rule.
    pub text: &'static str,
    /// What to put in [`Request::rules`](super::Request::rules).
    pub rules: Vec<&'static str>,
    /// The grades that are dealt at 9x9.
    pub grades: Vec<Grade>,
    /// The sizes at which it is dealt, at least as an Easy puzzle.
    pub sizes: Vec<usize>,
    /// A small picture of it, as a puzzle in the native format.
    pub example: Value,
}

/// A symmetry.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SymmetryInfo {
    /// Its name in commands and JSON.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
}

/// A technique, and rules under which a 9x9 puzzle that needs it can be dealt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Practice {
    /// The technique.
    pub technique: Technique,
    /// What to put in [`Request::rules`](super::Request::rules).
    pub rules: Vec<&'static str>,
}

/// Everything that can be dealt promptly.
///
/// ```
/// let deals = fortyfive_engine::generate::catalog();
/// assert_eq!(deals.variants[0].name, "Killer");
/// ```
pub fn catalog() -> Deals {
    let rules = rules::catalog();
    let describe = |&(variant, kind): &(Variant, &str)| {
        Some(variant_info(variant, rules.iter().find(|rule| rule.kind == kind)?))
    };
    let mut variants: Vec<VariantInfo> = VARIANTS.iter().filter_map(describe).collect();
    variants.insert(1, classic_info());
    let symmetry = |symmetry: &Symmetry| SymmetryInfo { id: symmetry.id(), name: symmetry.name() };
    let common = Technique::ALL.iter().filter(|&&technique| !practice::is_rare(technique));
    let at_home = |&technique| Practice { technique, rules: vec![practice::home(technique)] };
    Deals {
        variants,
        symmetries: Symmetry::ALL.iter().map(symmetry).collect(),
        practice: common.map(at_home).collect(),
    }
}

fn variant_info(variant: Variant, rule: &RuleInfo) -> VariantInfo {
    let (id, name, highest) = match variant {
        Variant::Cage => ("killer", "Killer", Grade::Extreme),
        _ => (rule.kind, rule.name, Grade::Expert),
    };
    VariantInfo {
        id,
        name,
        text: rule.text,
        rules: vec![rule.kind],
        grades: Grade::ALL.into_iter().filter(|&grade| grade <= highest).collect(),
        sizes: match variant {
            Variant::X | Variant::AntiKing => vec![6, 9],
            _ => vec![4, 6, 9],
        },
        example: rule.example.clone(),
    }
}

fn classic_info() -> VariantInfo {
    VariantInfo {
        id: CLASSIC,
        name: "Classic",
        text: "Every row, column and box holds each digit once.",
        rules: vec![CLASSIC],
        grades: Grade::ALL.to_vec(),
        sizes: vec![4, 6, 9],
        example: json!({"size": 6, "givens": "1..4...5...3..1.6..6.2..3...4...5..2", "constraints": []}),
    }
}
