//! `combos`.

mod support;

use serde_json::json;
use support::run;

#[test]
fn digits_can_be_required_and_ruled_out() {
    let done = run(&["combos", "22", "4", "--with", "9", "--without", "1,3", "--json"], "");
    assert_eq!(done.json()[0]["combinations"], json!(["2479", "2569"]));
}

#[test]
fn people_are_told_which_digits_are_certain() {
    let expected = "8 in 3 squares: 2 combinations\n  125\n  134\nAlways: 1\nNever: 6, 7, 8, 9\n";
    assert_eq!(run(&["combos", "8", "3"], "").stdout, expected);
}

#[test]
fn a_cage_or_digit_that_cannot_exist_is_refused() {
    assert_eq!(run(&["combos", "20", "2", "--digits", "16", "--with", "12"], "").status, 2);
    assert_eq!(run(&["combos", "45", "10"], "").status, 2);
    assert!(run(&["combos", "8", "3", "--with", "0"], "").stderr.contains("--with: '0'"));
}
