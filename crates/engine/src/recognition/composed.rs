//! Rules made of a mark, a quantity and a test: "neighbours on a line total a prime".
//!
//! Setters invent these freely, so every combination is known, and not only those that were seen.

use super::further::Further;
use crate::rules::{Mention, Sign};
use serde_json::{Value, json};

/// What a condition reads of a mark's digits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reads {
    Each,
    Pairs,
    Triples,
    Total,
    Product,
}

/// What must hold. In `phrases`, each choice is as in a [`Mention`].
struct Condition {
    reads: Reads,
    name: String,
    phrases: String,
    extras: &'static str,
    /// What is said of the digits that it reads.
    text: String,
    expression: String,
}

/// Each kind of mark: its noun, where its digits are, its placement, and what may be read of it.
const MARKS: &[(Sign, &str, &str, &str, &[Reads])] = {
    use Reads::*;
    &[
        (Sign::Line, "line", "on the line", "line", &[Each, Pairs, Triples, Total, Product]),
        (Sign::Dot, "dot", "at the dot", "edge", &[Pairs]),
        (Sign::Cage, "cage", "in the cage", "area", &[Each, Pairs, Total, Product]),
        (Sign::Corner, "corner", "round the corner", "corner", &[Total]),
        (Sign::Circle, "circle", "in a circle", "square", &[Each]),
        (Sign::Square, "square", "in a square", "square", &[Each]),
        (Sign::Shading, "shading", "in the shading", "square", &[Each]),
        (Sign::Unmarked, "rule", "in the grid", "switch", &[Pairs]),
    ]
};

/// A test of a number `_`: its name, phrases, words and expression. `@` is the quantity's term.
type Test = [&'static str; 4];

const BOUNDS: &[Test] = &[
    ["Fixed", "@ #|@ line #|@ cage #", "{label}", "_ == label"],
    ["Listed", "@ # or #", "{label}", "_ in [label]"],
    ["High", "@+least #", "at least {label}", "_ >= label"],
    ["Low", "@+most #|@+maximum #|maximum @ #", "at most {label}", "_ <= label"],
];

const KINDS: &[Test] = &[
    ["Multiple", "@+multiple #|@+divisible #", "a multiple of {label}", "_ % label == 0"],
    ["Prime", "@+prime", "a prime", "isPrime(_)"],
    ["Square", "@+squarenumber", "a square number", "isSquare(_)"],
    ["Odd", "@ .. odd", "odd", "_ % 2 == 1"],
    ["Even", "@ .. even", "even", "_ % 2 == 0"],
];

/// A number that is tested: what it reads, its term, noun and expression, and its tests.
type Quantity = (Reads, &'static str, &'static str, &'static str, &'static [&'static [Test]]);

const QUANTITIES: &[Quantity] = &[
    (Reads::Pairs, "sum", "pair-total", "(a + b)", &[BOUNDS, KINDS]),
    (Reads::Pairs, "differ", "difference", "abs(a - b)", &[BOUNDS]),
    (Reads::Triples, "sum", "triple-total", "(sum(state) + digit)", &[BOUNDS, KINDS]),
    (Reads::Total, "sum", "total", "state", &[BOUNDS, KINDS]),
];

/// The other conditions: each one's name, phrases, extras, words and expression.
const OTHERS: &[(Reads, [&str; 5])] = &[
    (Reads::Each, ["Odd-digit", "odd", "only", "is odd", "digit % 2 == 1"]),
    (Reads::Each, ["Even-digit", "even", "only", "is even", "digit % 2 == 0"]),
    (Reads::Each, ["Prime-digit", "prime", "only", "is a prime", "isPrime(digit)"]),
    (Reads::Each, ["Low-digit", "1234", "only low", "is from 1 to 4", "digit <= 4"]),
    (Reads::Each, ["High-digit", "6789", "only high", "is 6 or more", "digit >= 6"]),
    (Reads::Pairs, ["Consecutive", "consecutive", "", "are consecutive", "abs(a - b) == 1"]),
    (
        Reads::Pairs,
        [
            "Non-consecutive",
            "not .. consecutive|nonconsecutive",
            "",
            "are not consecutive",
            "abs(a - b) != 1",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Doubling",
            "double|ratio 2",
            "",
            "are a digit and its double",
            "a == 2 * b || b == 2 * a",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Non-doubling",
            "not .. double|not .. ratio 2",
            "",
            "are not a digit and its double",
            "a != 2 * b && b != 2 * a",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Kropki",
            "consecutive+or+ratio 2|consecutive+or+double",
            "either",
            "are consecutive, or a digit and its double",
            "abs(a - b) == 1 || a == 2 * b || b == 2 * a",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Non-Kropki",
            "not .. consecutive+ratio 2|not .. consecutive+double",
            "or",
            "are neither consecutive, nor a digit and its double",
            "abs(a - b) != 1 && a != 2 * b && b != 2 * a",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Factor",
            "multiple|factor|divisible|quotient",
            "or other greater smaller divide",
            "are a digit and a multiple of it",
            "a % b == 0 || b % a == 0",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Same-parity",
            "same parity|both odd or both even|both even or both odd",
            "either",
            "are both odd or both even",
            "(a + b) % 2 == 0",
        ],
    ),
    (
        Reads::Pairs,
        [
            "Mixed-parity",
            "distinct parity|opposite parity|1 odd+1 even",
            "",
            "are one odd and one even",
            "(a + b) % 2 == 1",
        ],
    ),
    (Reads::Product, ["Product", "product #|product line #|product cage #", "", "{label}", ""]),
];

/// The names of the combinations that are built-in rules.
const BUILT_IN: &str = "High difference line|Fixed difference dot|Fixed pair-total dot|\
    Fixed total line|Fixed total cage|Fixed total corner|Consecutive dot|Doubling dot|\
    Non-consecutive rule|Mixed-parity line|Odd pair-total line|Odd-digit circle|\
    Odd-digit square|Odd-digit shading|\
    Even-digit circle|Even-digit square|Even-digit shading";

pub(super) fn rules() -> Vec<Further> {
    let conditions = conditions();
    let mut rules = Vec::new();
    for &(sign, noun, place, placement, readable) in MARKS {
        for condition in conditions.iter().filter(|each| readable.contains(&each.reads)) {
            let name = format!("{} {noun}", condition.name);
            if BUILT_IN.split('|').any(|own| own == name) {
                continue;
            }
            let (scopes, extras) = condition.reads.terms(sign);
            let scoped =
                |scope| condition.phrases.split('|').map(move |own| format!("{scope}{own}"));
            let phrases: Vec<String> = scopes.iter().flat_map(scoped).collect();
            // These are made once, and last as long as the built-in rules' own words.
            let mention = Mention::new(name.to_lowercase().leak(), sign)
                .saying(phrases.join("|").leak())
                .with(format!("{extras} {}", condition.extras).leak());
            let text =
                format!("{} {}.", condition.reads.subject().replace('_', place), condition.text);
            // A loop's first square counts once in its total.
            let is_of_a_set =
                sign == Sign::Line && matches!(condition.reads, Reads::Total | Reads::Product);
            let placement = if is_of_a_set { "area" } else { placement };
            rules.push(Further { mention, name, text, placement, logic: condition.logic() });
        }
    }
    rules
}

fn conditions() -> Vec<Condition> {
    let other =
        |&(reads, [name, phrases, extras, text, expression]): &(Reads, [&'static str; 5])| {
            let [name, phrases, text, expression] =
                [name, phrases, text, expression].map(String::from);
            Condition { reads, name, phrases, extras, text, expression }
        };
    let mut conditions: Vec<Condition> = OTHERS.iter().map(other).collect();
    for &(reads, term, noun, quantity, tests) in QUANTITIES {
        let verb = if term == "differ" { "differ by" } else { "have a total that is" };
        for &[name, phrases, words, test] in tests.iter().copied().flatten() {
            let (phrases, expression) = (phrases.replace('@', term), test.replace('_', quantity));
            if !["High", "Low", "Odd", "Even"].contains(&name) {
                let denials: Vec<String> =
                    phrases.split('|').map(|own| format!("not .. {own}")).collect();
                conditions.push(Condition {
                    reads,
                    name: format!("Non-{} {noun}", name.to_lowercase()),
                    phrases: denials.join("|"),
                    extras: "",
                    text: format!("never {verb} {words}"),
                    expression: format!("!({expression})"),
                });
            }
            let (name, text) = (format!("{name} {noun}"), format!("{verb} {words}"));
            conditions.push(Condition { reads, name, phrases, extras: "", text, expression });
        }
    }
    conditions
}

impl Reads {
    /// The terms, each with a `+`, one of which says that this is read; and others that may go
    /// along.
    fn terms(self, sign: Sign) -> (&'static [&'static str], &'static str) {
        match (self, sign) {
            (Self::Pairs, Sign::Dot) => (&[""], ""),
            (Self::Pairs, Sign::Line) => (&["adjacent+", "joined+", "pair+"], "between"),
            (Self::Pairs, _) => (&["adjacent+", "domino+"], "orthogonal pair between"),
            (Self::Triples, _) => {
                (&["3 adjacent+", "adjacent 3+", "3 consecutive+", "set 3+", "segment 3+"], "")
            }
            (Self::Total, Sign::Corner) => (&[""], "surround touch"),
            (Self::Total | Self::Product, _) => (&[""], "repeatable"),
            (Self::Each, _) => (&[""], ""),
        }
    }

    fn subject(self) -> &'static str {
        match self {
            Self::Each => "Each digit _",
            Self::Pairs => "Two neighbours _",
            Self::Triples => "Any three digits in a row _",
            Self::Total => "The digits _",
            Self::Product => "The digits _ multiply to",
        }
    }
}

impl Condition {
    fn logic(&self) -> Value {
        let test = &self.expression;
        let fold = |start: &str, step: &str, accept: &str| {
            let fold = json!({"start": start, "step": step, "accept": accept});
            json!({"fold": fold})
        };
        match self.reads {
            Reads::Each => json!({"each": test}),
            Reads::Pairs => json!({"neighbours": test}),
            Reads::Triples => {
                fold("[0, 0]", &format!("index < 2 || {test} ? [state[1], digit] : null"), "true")
            }
            Reads::Total => fold("0", "state + digit", test),
            Reads::Product => {
                fold("label", "state % digit == 0 ? state / digit : null", "state == 1")
            }
        }
    }
}
