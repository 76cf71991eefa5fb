//! Common rules that are no built-ins. A puzzle that states one gets it as a rule of its own.

use super::composed;
use crate::rules::custom::Work;
use crate::rules::{Constraint, CustomRule, Mention, Parts, Sign};
use serde_json::{Value, json};
use std::sync::LazyLock;

/// How a rule is stated, and the fields of its definition.
pub(super) struct Further {
    pub(super) mention: Mention,
    pub(super) name: String,
    /// `{label}` is a clue's number.
    pub(super) text: String,
    pub(super) placement: &'static str,
    pub(super) logic: Value,
}

/// The rules that setters have names for.
pub(super) static NAMED: LazyLock<Vec<Further>> = LazyLock::new(|| {
    let further = |&(mention, [name, text, placement, logic]): &(Mention, [&'static str; 4])| {
        let logic = serde_json::from_str(logic).unwrap_or_default();
        Further { mention, name: name.into(), text: text.into(), placement, logic }
    };
    DEFINITIONS.iter().map(further).collect()
});

pub(super) static COMPOSED: LazyLock<Vec<Further>> = LazyLock::new(composed::rules);

impl Further {
    /// A clue of it with nothing filled in, if this build compiles such rules.
    pub(super) fn specimen(&self, numbers: &[u32]) -> Option<Constraint> {
        Some(self.rule(numbers)?.clue(Parts::NONE).into())
    }

    /// Whether its numbers are written into its definition, since no clue's label can hold them.
    pub(super) fn holds_its_numbers(&self) -> bool {
        self.mention.phrases.contains("# or #")
            || self.placement == "switch" && self.text.contains("{label}")
    }

    fn rule(&self, numbers: &[u32]) -> Option<CustomRule> {
        let (mut name, mut text, mut logic) =
            (self.name.clone(), self.text.clone(), self.logic.to_string());
        if self.holds_its_numbers() {
            let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();
            name += &format!(" ({})", numbers.join(" or "));
            text = text.replace("{label}", &numbers.join(" or "));
            logic = logic.replace("label", &numbers.join(", "));
        }
        let label = text.contains("{label}").then_some("Number");
        let definition = json!({
            "name": name,
            "text": text.replace("{label}", "its number"),
            "hint": label.map(|_| &text),
            "placement": self.placement,
            "label": label,
            "logic": serde_json::from_str::<Value>(&logic).ok()?,
        });
        CustomRule::read(definition, &mut Work::default()).ok()
    }
}

/// Whether the rule is one of these.
pub(super) fn has(rule: &CustomRule) -> bool {
    let (name, numbers) = rule.name().split_once(" (").unwrap_or((rule.name(), ""));
    let numbers: Vec<u32> =
        numbers.split([' ', ')']).filter_map(|word| word.parse().ok()).collect();
    let is_it = |each: &Further| each.name == name && each.rule(&numbers).as_ref() == Some(rule);
    NAMED.iter().chain(&*COMPOSED).any(is_it)
}

/// Each mention, and the `name`, `text`, `placement` and `logic` of its definition.
const DEFINITIONS: &[(Mention, [&str; 4])] = &[
    (
        Mention::new("same-difference lines", Sign::Line)
            .saying("adjacent+same differ|adjacent+differ same")
            .with("pair other between amount varying")
            .coloured("turquoise"),
        [
            "Same-difference line",
            "All neighbours on the line differ by the same amount.",
            "line",
            r#"{"fold": {"start": "[0, -1]", "accept": "true", "step":
                "index == 0 ? [digit, -1] : index == 1 || abs(digit - state[0]) == state[1] ? [digit, abs(digit - state[0])] : null"}}"#,
        ],
    ),
    (
        Mention::new("lines that rise from either end", Sign::Line)
            .called("ambiguous thermo|bulbless thermo")
            .saying("increase+1 end|increase+1 direction|thermo+increase+either")
            .with("or thermo bulb other order"),
        [
            "Rising line",
            "Digits rise along the line, from one end or from the other.",
            "line",
            r#"{"fold": {"start": "[0, true]", "accept": "true", "step":
                "index == 0 ? [digit, true] : digit != state[0] && (index == 1 || (digit > state[0]) == state[1]) ? [digit, digit > state[0]] : null"}}"#,
        ],
    ),
    (
        Mention::new("split-pea lines", Sign::Ends)
            .called("divide pea")
            .saying("sum+concatenation+circle|sum+twodigit+circle")
            .with("order 10 unit")
            .coloured("green"),
        [
            "Split-pea line",
            "The digits between two circles total a number that is written with the circles' \
             digits, in either order.",
            "line",
            r#"{"fold": {"start": "[0, 0]", "accept": "true", "step":
                "index == 0 ? [digit, 0] : index < length - 1 ? [state[0], state[1] + digit] : state[1] == 10 * state[0] + digit || state[1] == 10 * digit + state[0] ? [0, 0] : null"}}"#,
        ],
    ),
    (
        Mention::new("product-sum lines", Sign::Ends)
            .called("product sum")
            .saying("sum+product")
            .with("repeatable"),
        [
            "Product-sum line",
            "The digits between the two ends total the product of the ends.",
            "line",
            r#"{"fold": {"start": "[0, 0]", "accept": "true", "step":
                "index == 0 ? [digit, 0] : index < length - 1 ? [state[0], state[1] + digit] : state[1] == state[0] * digit ? [0, 0] : null"}}"#,
        ],
    ),
    (
        Mention::new("average arrows", Sign::Arrow)
            .called("average arrow")
            .saying("average+circle")
            .with("arithmetic repeatable"),
        [
            "Average arrow",
            "The digit in the circle is the average of those along its arrow.",
            "circled-line",
            r#"{"fold": {"start": "0", "accept": "state == 0", "step":
                "index == 0 ? digit * (length - 1) : state < digit ? null : state - digit"}}"#,
        ],
    ),
    (
        Mention::new("quad sums", Sign::Corner)
            .called("quad sum")
            .saying("1+sum+3")
            .with("dot surround 4 other"),
        [
            "Quad sum",
            "One of the four digits round the dot is the total of the other three.",
            "corner",
            r#"{"whole": "2 * max(digits) == sum(digits)"}"#,
        ],
    ),
    (
        Mention::new("lines of one parity", Sign::Line)
            .saying("same parity|all odd or all even|all even or all odd")
            .with("either odd even or"),
        [
            "One-parity line",
            "The digits on the line are all odd or all even.",
            "line",
            r#"{"neighbours": "(a + b) % 2 == 0"}"#,
        ],
    ),
    (
        Mention::new("cages of one parity", Sign::Cage)
            .saying("same parity|all odd or all even|all even or all odd")
            .with("either only odd even or"),
        [
            "One-parity cage",
            "The digits in the cage are all odd or all even.",
            "area",
            r#"{"pairs": "(a + b) % 2 == 0"}"#,
        ],
    ),
    (
        Mention::new("lines of runs", Sign::Line)
            .saying("set #+consecutive|# adjacent+consecutive")
            .with("order distinct long"),
        [
            "Run line",
            "Each stretch of the line that is {label} long holds a run of \
             consecutive digits, in any order.",
            "line",
            r#"{"fold": {"start": "[]", "accept": "true", "step":
                "digit in state || state.exists(d, abs(d - digit) >= label) ? null : slice(state + [digit], size(state) < label - 1 ? 0 : 1, size(state) + 1)"}}"#,
        ],
    ),
    (
        Mention::new("fast thermometers", Sign::Bulb).saying("increase least #").with("time fast"),
        [
            "Fast thermometer",
            "From the bulb, each digit is larger than the last by at least {label}.",
            "line",
            r#"{"neighbours": "b - a >= label"}"#,
        ],
    ),
    (
        Mention::new("anti-quadruples", Sign::Corner)
            .called("anti quadruple|anti quad")
            .saying("not .. surround|not .. touch")
            .with("appear"),
        [
            "Anti-quadruple",
            "None of the digits of {label} is in the four squares round it.",
            "corner",
            r#"{"each": "[1, 10, 100, 1000].all(place, label / place % 10 != digit)"}"#,
        ],
    ),
    (
        Mention::new("digits among the first three", Sign::Outside)
            .saying("appear+first 3|appear+adjacent 3")
            .with("least once"),
        [
            "Outside clue",
            "Each digit of {label} is among the first three from that side.",
            "side",
            r#"{"fold": {"start": "0", "accept": "state == (label < 10 ? 1 : label < 100 ? 2 : 3)", "step":
                "index < 3 && [1, 10, 100].exists(place, label / place % 10 == digit) ? state + 1 : state"}}"#,
        ],
    ),
    (
        Mention::new("frame sums", Sign::Outside).saying("sum+first 3|sum+adjacent 3"),
        [
            "Frame sum",
            "The first three digits from that side total {label}.",
            "side",
            r#"{"fold": {"start": "0", "accept": "state == label", "step":
                "index < 3 ? state + digit : state"}}"#,
        ],
    ),
    (
        Mention::new("rising starts", Sign::Outside).saying("sum+first+increase").with("set"),
        [
            "Rising start",
            "From that side, the digits total {label} before the first that falls.",
            "side",
            r#"{"fold": {"start": "[0, 0]", "accept": "state[0] == label", "step":
                "digit > state[1] ? [state[0] + digit, digit] : [state[0], n]"}}"#,
        ],
    ),
    (
        Mention::new("no three of one parity", Sign::Unmarked)
            .saying(
                "not+3+row+column+same parity|not+3+row+column+all odd or all even|\
                 not+3+row+column+all even or all odd",
            )
            .with("adjacent consecutive single"),
        [
            "Parity limit",
            "No three digits in a row, across or down, are all odd or all even.",
            "switch",
            r#"{"fold": {"start": "[2, 2]", "accept": "true", "step":
                "state[0] == state[1] && state[1] == digit % 2 ? null : [state[1], digit % 2]"}}"#,
        ],
    ),
];
