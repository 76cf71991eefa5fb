use super::*;
use crate::generate::DealError;
use serde_json::{Value, json};

fn request_for(mut rule: Value) -> Request {
    rule["text"] = "It holds.".into();
    let defining = Puzzle::from_json(json!({"format": 2, "definitions": [rule]})).unwrap();
    Request::new(1).size(6).grade(Grade::Easy).own_rules(defining.definitions())
}

#[test]
fn a_setters_own_rule_is_dealt_in_every_placement() {
    let prime = json!({"neighbours": "isPrime(a + b)"});
    let product = json!({"whole": "product(digits) == label"});
    for mut rule in [
        json!({"placement": "line", "logic": prime}),
        json!({"placement": "line", "squares": {"max": 2}, "logic": prime}),
        json!({"placement": "edge", "logic": prime}),
        json!({"placement": "circled-line", "logic": {"whole": "digits[0] == max(digits)"}}),
        json!({"placement": "area", "label": "Product", "logic": product}),
        json!({"placement": "corner", "label": "Product", "logic": product}),
        json!({"placement": "diagonal", "label": "Product", "logic": product}),
        json!({"placement": "square", "logic": {"each": "isPrime(digit)"}}),
        json!({"placement": "side", "label": "Pair", "logic": {"whole": "digits[0] + digits[1] == label"}}),
        json!({"placement": "switch", "logic": {"neighbours": "a + b != 7"}}),
    ] {
        rule["name"] = "Mine".into();
        let puzzle = checked(&request_for(rule), 0);
        assert_eq!(Puzzle::from_json(json!(puzzle)).unwrap(), puzzle);
    }
}

#[test]
fn it_is_mixed_with_built_in_rules_by_name() {
    let rule = json!({"name": "Prime line", "placement": "line", "logic": {"neighbours": "isPrime(a + b)"}});
    let request = request_for(rule).size(9).grade(Grade::Medium);
    checked(&request.clone().rules(["prime line", "cage"]), 0);
    let unknown = request.rules(["primes"]).check().unwrap_err().to_string();
    assert!(unknown.contains("choose from Prime line, killer"), "{unknown}");
}

#[test]
fn one_that_cannot_be_dealt_says_so() {
    let rule =
        |name| json!({"name": name, "placement": "line", "logic": {"neighbours": "a + b == 1"}});
    let never = deal(&request_for(rule("Never")).size(4), 0, &mut Budget::unlimited());
    assert!(matches!(never, Err(DealError::NotFound(_))), "{never:?}");
    assert!(request_for(rule("thermo")).check().unwrap_err().to_string().contains("another name"));
}
