//! `fortyfive render`, and the page of rules that is made with it.
//!
//! The pictures of docs/rules.md are the snapshots of each rule's drawing. After a change, run
//! `UPDATE_DOCS=1 cargo test --test render`, and look at those that differ.

mod support;

use fortyfive_engine::rules::{RuleInfo, catalog};
use serde_json::Value;
use std::fs;
use std::path::Path;
use support::{CLASSIC, Run, run};

/// The run, and the file if it wrote one.
fn render(name: &str, arguments: &[&str], puzzle: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let finished = run(&[&["render", "-o", path.to_str().unwrap()], arguments].concat(), puzzle);
    (finished, fs::read(path).ok())
}

fn svg(arguments: &[&str], puzzle: &str) -> String {
    String::from_utf8(render("picture.svg", arguments, puzzle).1.unwrap()).unwrap()
}

#[test]
fn the_solution_fills_every_square() {
    let givens = CLASSIC.matches(char::is_numeric).count();
    assert_eq!(svg(&[], CLASSIC).matches("<text").count(), givens);
    assert_eq!(svg(&["--solution"], CLASSIC).matches("<text").count(), 81);
}

#[test]
fn a_puzzle_with_several_solutions_has_none_to_draw() {
    let (finished, file) = render("picture.svg", &["--solution"], &".".repeat(81));
    assert_eq!((finished.status, file), (1, None));
    assert!(finished.stderr.contains("more than one solution"));
}

#[test]
fn a_png_has_the_size_asked_for() {
    let png = render("picture.PNG", &["--size", "321"], CLASSIC).1.unwrap();
    assert_eq!(png[16..24], [321u32.to_be_bytes(); 2].concat());
    assert_eq!(render("picture.png", &["--size", "99999"], CLASSIC).0.status, 2);
}

#[test]
fn a_sheet_warns_of_characters_that_it_cannot_print() {
    let (finished, file) = render("sheet.pdf", &[], r#"{"title": "数独", "rules": "Ωμέγα"}"#);
    assert!(file.unwrap().starts_with(b"%PDF"));
    assert!(finished.stderr.contains("U+6570") && !finished.stderr.contains('Ω'));
}

#[test]
fn another_ending_is_refused() {
    let (finished, file) = render("picture.gif", &[], CLASSIC);
    assert_eq!((finished.status, file), (2, None));
    assert!(finished.stderr.contains(".svg, .png or .pdf"));
}

fn read_doc(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
    fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n")
}

fn expect_doc(name: &str, text: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name), text).unwrap();
    }
    assert!(read_doc(name) == text, "docs/{name} is stale: see the top of {}", file!());
}

#[test]
fn the_pictures_of_the_rules_are_current() {
    for rule in catalog() {
        let picture = svg(&["--size", "240"], &rule.example.to_string());
        expect_doc(&format!("rules/{}.svg", rule.kind), &picture);
    }
    for (name, size) in [("overlaps", "560"), ("jigsaw", "280")] {
        let picture = svg(&["--size", size], &read_doc(&format!("rules/{name}.json")));
        expect_doc(&format!("rules/{name}.svg"), &picture);
    }
}

#[test]
fn the_list_of_rules_is_current() {
    let page = read_doc("rules.md");
    let page = with_part(&page, "fields", &fields_table());
    let page = with_part(&page, "rules", &catalog().iter().map(section).collect::<String>());
    expect_doc("rules.md", &page);
}

/// The page with new text between the two comments that enclose a part.
fn with_part(page: &str, part: &str, text: &str) -> String {
    let start = format!("<!-- tests/render.rs writes the {part}. -->\n");
    let end = format!("<!-- End of the {part}. -->\n");
    let (before, after) = (page.split_once(&start).unwrap().0, page.split_once(&end).unwrap().1);
    format!("{before}{start}{text}\n{end}{after}")
}

fn fields_table() -> String {
    let row = |rule: &RuleInfo| {
        let anchor = rule.name.to_lowercase().replace(' ', "-");
        format!("| [`{}`](#{anchor}) | {} |\n", rule.kind, rule.usage)
    };
    let rows: String = catalog().iter().map(row).collect();
    format!("\n| `type` | fields, with optional ones in brackets |\n| --- | --- |\n{rows}")
}

fn section(rule: &RuleInfo) -> String {
    let RuleInfo { kind, name, text, .. } = rule;
    let clues = rule.example["constraints"].as_array().unwrap().iter().map(Value::to_string);
    let json = clues.collect::<Vec<_>>().join("\n").replace(',', ", ").replace(':', ": ");
    let picture = format!("![{name}](rules/{kind}.svg)");
    format!("\n### {name}\n\n{text}\n\n```json\n{json}\n```\n\n{picture}\n")
}
