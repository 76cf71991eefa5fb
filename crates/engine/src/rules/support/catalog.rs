//! The list of all rules, for editors and manuals.

use super::manual::{Field, Input, Manual, Squares};
use crate::rules::MANUALS;
use serde::Serialize;
use serde_json::{Value, json};

/// A rule, and how a setter enters one of its clues.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RuleInfo {
    /// Its `type` in the native format.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// Its name.
    pub name: &'static str,
    /// The rule at size 9, with every optional field left out.
    pub text: &'static str,
    /// What a setter marks.
    pub input: Input,
    /// How many squares a setter marks.
    pub squares: Squares,
    /// What else a setter gives.
    pub fields: &'static [Field],
    /// A small puzzle in the native format that shows the rule.
    pub example: Value,
}

/// Every rule, the commonest first.
///
/// ```
/// let rules = fortyfive_engine::rules::catalog();
/// assert_eq!((rules[0].kind, rules[0].name), ("cage", "Killer cage"));
/// ```
pub fn catalog() -> Vec<RuleInfo> {
    let info = |&(kind, manual): &(&'static str, &Manual)| {
        let &Manual { name, text, input, squares, fields, example, example_givens } = manual;
        let constraints: Value = example.parse().expect("a test reads every example");
        let givens = example_givens.replace(' ', "");
        let example = json!({"size": 6, "givens": givens, "constraints": constraints});
        RuleInfo { kind, name, text, input, squares, fields, example }
    };
    MANUALS.iter().map(info).collect()
}
