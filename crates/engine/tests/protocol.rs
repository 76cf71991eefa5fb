//! The JSON protocol: each request's reply, and each way to fail.

use fortyfive_engine::{Budget, api};
use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    let reply = api::respond(&request.to_string(), &mut Budget::unlimited());
    if let Some(in_play) = api::respond_in_play(&request.to_string(), &mut Budget::unlimited()) {
        assert_eq!(in_play, reply);
    }
    let body: Value = serde_json::from_str(&reply.body).unwrap();
    assert_eq!(reply.status == 200, body.get("error").is_none(), "{body}");
    body
}

fn killer() -> Value {
    ask(json!({"op": "deal", "grade": "medium", "seed": 7}))["puzzle"].take()
}

fn error(request: Value) -> String {
    let error = &ask(request)["error"];
    format!("{}: {}", error["kind"].as_str().unwrap(), error["message"].as_str().unwrap())
}

#[test]
fn a_dealt_killer_solves_grades_and_checks_as_it_claims() {
    let puzzle = killer();
    let solution = puzzle["solution"].as_str().unwrap();
    assert_eq!(ask(json!({"op": "solve", "puzzle": puzzle}))["solution"], solution);
    assert_eq!(ask(json!({"op": "count", "puzzle": puzzle, "limit": 5}))["count"], 1);
    assert_eq!(ask(json!({"op": "candidates", "puzzle": puzzle}))["candidates"][0], solution[..1]);
    assert_eq!(ask(json!({"op": "grade", "puzzle": puzzle}))["grade"], "medium");
    assert_eq!(ask(json!({"op": "explain", "puzzle": puzzle}))["solved"], true);
    assert_eq!(ask(json!({"op": "check", "puzzle": puzzle, "grid": solution}))["solved"], true);
    assert!(ask(json!({"op": "analyse", "puzzle": puzzle}))["redundant"].is_array());
    let proofread = ask(json!({"op": "proofread", "puzzle": puzzle}));
    assert_eq!(proofread, json!({"status": "unique", "slips": []}));

    let last_blank = format!("{}.", &solution[..80]);
    let hint = ask(json!({"op": "hint", "puzzle": puzzle, "grid": last_blank}));
    assert_eq!(
        (hint["cell"].as_str(), &*hint["digit"].to_string()),
        (Some("r9c9"), &solution[80..])
    );
}

#[test]
fn a_description_has_all_that_the_page_draws_and_says() {
    let puzzle = killer();
    let description = ask(json!({"op": "describe", "puzzle": puzzle}));
    let length = |value: &Value| value.as_array().unwrap().len();
    assert_eq!(length(&description["clues"]), length(&puzzle["constraints"]));
    assert_eq!(length(&description["drawing"]["totals"]), length(&puzzle["constraints"]));
    assert_eq!((length(&description["houses"]), length(&description["peers"])), (27, 81));
    assert_eq!(description["rules"][1]["type"], "cage");

    let row = &description["houses"][0];
    assert_eq!((&row["name"], &row["kind"]), (&json!("row 1"), &json!("row")));
    assert_eq!(
        ask(json!({"op": "forty-five", "puzzle": puzzle, "cells": row["cells"]}))["total"],
        45
    );
}

#[test]
fn every_example_in_the_catalog_can_be_described() {
    let catalog = ask(json!({"op": "catalog"}));
    let offers = [&catalog["rules"], &catalog["deals"]["variants"]];
    for offer in offers.into_iter().flat_map(|list| list.as_array().unwrap()) {
        assert!(ask(json!({"op": "describe", "puzzle": offer["example"]}))["size"].is_number());
    }
}

#[test]
fn what_is_converted_can_be_read() {
    let puzzle = killer();
    let link = ask(json!({"op": "convert", "puzzle": puzzle, "to": "link"}));
    let read = ask(json!({"op": "read", "text": link["text"]}));
    assert_eq!(read["puzzles"][0]["puzzle"]["constraints"], puzzle["constraints"]);
    assert_eq!((&read["errors"], &read["more"]), (&json!([]), &json!(false)));
}

#[test]
fn a_game_and_its_link_need_no_more_than_the_part_for_play() {
    let mut puzzle = killer();
    puzzle["rules"] = "Digits rise along a thermometer.".into();
    let text_in = |to| ask(json!({"op": "convert", "puzzle": puzzle, "to": to}))["text"].take();
    let link = format!("https://example.org/games/?seed=1{}", text_in("link").as_str().unwrap());
    let blank = ".".repeat(81);
    for (request, is_in_play) in [
        (json!({"op": "catalog"}), true),
        (json!({"op": "deal", "seed": 1, "size": 4}), true),
        (json!({"op": "describe", "puzzle": puzzle}), true),
        (json!({"op": "solve", "puzzle": puzzle, "work": 0}), true),
        (json!({"op": "check", "puzzle": puzzle, "grid": blank}), true),
        (json!({"op": "hint", "puzzle": puzzle, "grid": blank}), true),
        (json!({"op": "convert", "puzzle": puzzle, "to": "link"}), true),
        (json!({"op": "read", "text": link}), true),
        (json!({"op": "read", "text": link[..100]}), false),
        (json!({"op": "read", "text": format!("{link}\n{link}")}), false),
        (json!({"op": "read", "text": text_in("fpuzzles")}), false),
        (json!({"op": "convert", "puzzle": puzzle, "to": "iss"}), false),
        (json!({"op": "count", "puzzle": puzzle, "limit": 2}), false),
        (json!({"op": "describe", "puzzle": {"size": 17}}), false),
    ] {
        let reply = api::respond_in_play(&request.to_string(), &mut Budget::unlimited());
        assert_eq!(reply.is_some(), is_in_play, "{request}");
        ask(request);
    }
}

#[test]
fn reading_stops_at_a_hundred_puzzles() {
    let read = ask(json!({"op": "read", "text": format!("1{}\n", ".".repeat(80)).repeat(101)}));
    assert_eq!((read["puzzles"].as_array().unwrap().len(), &read["more"]), (100, &json!(true)));
}

#[test]
fn errors_have_a_kind_and_name_the_cause() {
    let deep = (0..70).fold(json!(0), |inner, _| json!([inner]));
    for (request, start, cause) in [
        (json!({}), "bad-request: op", "required"),
        (json!({"op": "dance"}), "bad-request: op", "catalog, describe"),
        (json!({"op": "catalog", "note": deep}), "bad-request", "64"),
        (json!({"op": "combos", "total": -1, "size": 2}), "bad-request: total", "-1"),
        (json!({"op": "check", "puzzle": {}, "grid": "12"}), "bad-request: grid", "2 squares"),
        (json!({"op": "deal", "seed": 1, "grade": "mild"}), "bad-request: grade", "mild"),
        (json!({"op": "deal", "seed": 1, "grad": "hard"}), "bad-request: grad", "grade"),
        (json!({"op": "solve", "puzzle": {"size": 17}}), "bad-puzzle: size", "4 to 16"),
        (json!({"op": "grade", "puzzle": {}}), "impossible", "solution"),
        (json!({"op": "convert", "puzzle": killer(), "to": "line"}), "impossible", "cage"),
        (json!({"op": "candidates", "puzzle": {}, "work": 5}), "gave-up", "gave up"),
    ] {
        let error = error(request);
        assert!(error.starts_with(start) && error.contains(cause), "{error}");
    }
}

#[test]
fn only_requests_that_cannot_search_count_as_light() {
    assert!(!api::is_heavy(r#"{"puzzle": {"op": "solve"}, "op": "check"}"#));
    assert!(api::is_heavy(r#"{"op": "solve"}"#));
    assert!(api::is_heavy(r#"{"op": /* a comment */ "solve"}"#));
}
