use crate::support::*;
use fortyfive_engine::formats::{self, Format};

const FIXTURE: &str = include_str!("../data/puzzle-1.json");
const LINK_FIXTURE: &str = include_str!("../data/link-1.txt");

#[test]
fn a_file_of_format_1_still_reads() {
    let puzzle = whole(FIXTURE);
    assert_eq!(puzzle.about().title.as_deref(), Some("Café ✓"));
    assert_eq!(puzzle.about().extra["series"], "kept");
    assert_eq!(puzzle.givens().to_string(), "1...............");
    assert_eq!(
        clues(&puzzle),
        "cage r1c3 r1c4 7; thermo r2c1 r2c2; arrow r4c1 r3c1 r4c3; x-sum left 1 1"
    );
    assert!(puzzle.is_solved_by(puzzle.claimed_solution().unwrap()));
    assert_eq!(whole(&written(&puzzle, Format::Json)), puzzle);
}

#[test]
fn a_link_of_version_1_still_reads_and_holds_no_answer() {
    let (linked, puzzle) = (read(LINK_FIXTURE), whole(FIXTURE));
    assert_eq!(linked.format, Format::Link);
    assert_eq!((bare(&linked.puzzle), linked.puzzle.about()), (bare(&puzzle), puzzle.about()));
    assert_eq!(whole(&written(&puzzle, Format::Link)), linked.puzzle);
    assert_eq!(linked.puzzle.claimed_solution(), None);
}

#[test]
fn a_file_and_a_link_of_version_2_still_read() {
    let text = include_str!("../data/puzzle-2.json");
    let (puzzle, linked) = (whole(text), whole(include_str!("../data/link-2.txt")));
    assert_eq!(
        written(&puzzle, Format::Json),
        text.parse::<serde_json::Value>().unwrap().to_string()
    );
    assert!(puzzle.is_solved_by(puzzle.claimed_solution().unwrap()));
    assert_eq!(
        (linked.definitions(), linked.constraints()),
        (puzzle.definitions(), puzzle.constraints())
    );
}

#[test]
fn later_versions_are_refused_by_name() {
    assert_refused(r#"{"size":"new","format":3}"#, "format 3");
    assert_refused(&LINK_FIXTURE.replace("#p1=", "#p3="), "version 3");
}

#[test]
fn an_error_names_line_field_cause_and_id() {
    let text = "\n\n{\"id\":7,\"constraints\":[{\"type\":\"anti-king\"},{\"type\":\"cage\",\"cells\":[\"r1c1\",\"q\"]}]}";
    let error = formats::parse(text).unwrap_err();
    assert_eq!((error.line(), error.field()), (Some(3), Some("constraints[1].cells[1]")));
    assert_eq!(error.id().unwrap(), 7);
    assert!(error.cause().contains("\"q\" is not a square"), "{error}");
}

#[test]
fn broken_json_names_its_own_line_and_keeps_its_id() {
    let error = formats::parse("\n{\n \"id\": \"a\",\n \"size\": 4 4\n}").unwrap_err();
    assert_eq!((error.line(), error.id().unwrap().as_str()), (Some(4), Some("a")));
    assert_refused(r#"{"size":4,"constraints":["#, "cut short");
}

#[test]
fn no_rule_is_dropped_in_silence() {
    assert_refused(r#"{"constraints":[{"type":"knightmare"}]}"#, "knightmare");
    assert_refused(
        r#"{"constraints":[{"type":"cage","cells":["r1c1"],"total":3}]}"#,
        "constraints[0].total",
    );
    assert_refused(r#"{"constraints":[{"type":"anti-king"}],"constraints":[]}"#, "appears twice");
    assert_warns(r#"{"givens":null,"Constraints":[{"type":"anti-king"}]}"#, "\"Constraints\"");
    assert_warns(r#"{"size":4,"digits":"1234"}"#, "\"digits\"");
    whole(r#"{"constraints":[],"clues":17,"checked":true}"#);
}

#[test]
fn limits_are_named() {
    let nested = |depth: usize| {
        format!(r#"{{"constraints":[],"x":{}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
    };
    whole(&nested(64));
    assert_refused(&nested(65), "limit of 64");
    assert_refused(&"[".repeat(100_000), "limit of 64");
    let cages = |count| {
        format!(
            r#"{{"constraints":[{}]}}"#,
            vec![r#"{"type":"cage","cells":["r1c1"]}"#; count].join(",")
        )
    };
    whole(&cages(5000));
    assert_refused(&cages(5001), "5,000");
    assert_refused(&".Cage~0~R1C1".repeat(5001), "5,000");
    assert_refused(r#"{"size":17}"#, "4 to 16");
}

#[test]
fn comments_and_trailing_commas_are_forgiven() {
    let text = "// mine\n{\n \"size\": 4.0, // small }\n /* \" */ \"title\": \"a//b,]\",\n \"constraints\": [{\"type\": \"anti-king\",},],\n}";
    let puzzle = whole(text);
    assert_eq!(
        (clues(&puzzle).as_str(), puzzle.about().title.as_deref()),
        ("anti-king", Some("a//b,]"))
    );
}

#[test]
fn a_data_sets_json_may_hold_another_format() {
    let puzzle = whole(&format!(r#"{{"id":5,"puzzle":"{CLASSIC}"}}"#));
    assert_eq!(
        (puzzle.givens().to_string().as_str(), puzzle.about().id.clone()),
        (CLASSIC, Some(5.into()))
    );
    let board = format!(r#"{{"board":[[{}]]}}"#, rows("0", ",").join("],["));
    assert_eq!(whole(&board).givens().to_string(), CLASSIC);
    assert_eq!(outline(&format!(r#"["{CLASSIC}", "{CLASSIC}"]"#)), "ok ok");
}

#[test]
fn a_link_quoted_as_a_source_is_not_followed() {
    let puzzle =
        whole(r#"{"size":4,"constraints":[],"source":"https://f-puzzles.com/?load=N4Igxyz"}"#);
    assert_eq!(puzzle.size(), 4);
}

#[test]
fn a_wrong_answer_and_telling_rules_text_are_reported() {
    let wrong = format!(
        r#"{{"constraints":[{{"type":"cage","cells":["r1c1"],"sum":1}}],"solution":"{ANSWER}"}}"#
    );
    assert_warns(&wrong, "breaks the 1 cage at r1c1");
    assert_warns(
        r#"{"constraints":[],"rules":"Squares a knight's move apart differ."}"#,
        "anti-knight",
    );
    let vague = r#"{"constraints":[],"rules":"Guess the secret."}"#;
    whole(vague);
    assert!(warnings_once_solved(vague).contains("Guess the secret."));
    assert_eq!(
        warnings_once_solved(&format!(r#"{{"givens":"{CLASSIC}","rules":"Guess the secret."}}"#)),
        ""
    );
}

#[test]
fn json_with_no_field_of_ours_is_no_empty_grid() {
    assert_refused(r#"{"Position": {"a": 1}, "Note": "mine"}"#, "\"Position\", \"Note\"");
    assert_eq!(whole("{}"), whole(r#"{"size": 9}"#));
}

#[test]
fn an_error_below_a_comment_keeps_its_line() {
    assert_refused("{\"size\": 4, /* a\nb */\n oops}", "line 3");
}
