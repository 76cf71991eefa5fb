mod support;

use serde_json::Value;
use support::{CLASSIC, CLASSIC_SOLUTION, run};

fn solutions(puzzles: &[Value]) -> Vec<&Value> {
    puzzles.iter().map(|puzzle| &puzzle["solution"]).collect()
}

#[test]
fn dealt_puzzles_keep_their_solutions_through_every_format() {
    let full = ["json", "link", "fpuzzles", "sudokupad", "iss"];
    for (rules, more) in [("cage", &["ps"][..]), ("classic", &["line"]), ("thermo,arrow", &[])] {
        let dealt = run(
            &[
                "generate", "--rules", rules, "--grade", "easy", "--count", "3", "--seed", "1",
                "--json",
            ],
            "",
        );
        for format in full.iter().chain(more) {
            let converted = run(&["convert", "--to", format], dealt.stdout.as_str());
            assert_eq!(
                (converted.status, converted.stdout.lines().count()),
                (0, 3),
                "{converted:?}"
            );
            let solved = run(&["solve", "--json"], converted.stdout);
            assert_eq!(
                (solved.status, solutions(&solved.json())),
                (0, solutions(&dealt.json())),
                "{rules} as {format}"
            );
        }
    }
}

#[test]
fn a_link_is_an_input_to_any_command() {
    let page = "http://127.0.0.1:4545/";
    let link = run(&["convert", CLASSIC, "--to", "link", "--page", page], "").stdout;
    assert!(link.starts_with("http://127.0.0.1:4545/#p1="));
    assert_eq!(run(&["solve", link.trim(), "--json"], "").json()[0]["solution"], CLASSIC_SOLUTION);
    assert_eq!(run(&["convert", CLASSIC, "--to", "iss", "--page", page], "").status, 2);
}

#[test]
fn losses_and_refusals_go_to_standard_error_and_the_rest_is_written() {
    let batch = format!(
        "{{\"id\":\"a\",\"constraints\":[{{\"type\":\"anti-king\"}}]}}\n{{\"title\":\"Mine\",\"givens\":\"{CLASSIC}\"}}"
    );
    let plain = run(&["convert", "--to", "line"], batch.as_str());
    assert_eq!((plain.status, plain.stdout.trim()), (2, CLASSIC));
    assert!(
        plain.stderr.contains("error: a: the format `line` cannot carry the anti-king"),
        "{plain:?}"
    );
    assert!(
        plain.stderr.contains("warning: Mine: this format has no place for the puzzle's title")
    );
    let lines = run(&["convert", "--to", "LINE", "--json"], batch).json();
    assert_eq!([&lines[0]["id"], &lines[0]["status"], &lines[1]["text"]], ["a", "error", CLASSIC]);
    assert_eq!(lines[1]["warnings"].as_array().unwrap().len(), 1);
}

#[test]
fn an_unknown_format_lists_the_known_ones() {
    let refused = run(&["convert", CLASSIC, "--to", "pdf"], "");
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("json, link, fpuzzles, sudokupad, iss, ps, line"));
}
