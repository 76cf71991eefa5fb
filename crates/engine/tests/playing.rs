//! Playing under fog, with unread rules and on a canvas, through the protocol.

use fortyfive_engine::{Budget, api};
use serde_json::{Value, json};

const SOLUTION: &str = "423165516324245631361542652413134256";
const BLANK: &str = "....................................";

fn ask(op: &str, puzzle: &Value, grid: &str) -> Value {
    respond(json!({"op": op, "puzzle": puzzle, "grid": grid}))
}

fn respond(request: Value) -> Value {
    let reply = api::respond(&request.to_string(), &mut Budget::unlimited());
    serde_json::from_str(&reply.body).unwrap()
}

fn names(cells: &str) -> Vec<&str> {
    cells.split(' ').collect()
}

fn cage(sum: u32, cells: &str) -> Value {
    json!({"type": "cage", "cells": names(cells), "sum": sum})
}

/// The first two rows are lit.
fn fogged(givens: &str, constraints: Value) -> Value {
    let lit = names("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c1 r2c2 r2c3 r2c4 r2c5 r2c6");
    json!({"format": 2, "size": 6, "fog": {"lit": lit}, "givens": givens,
           "constraints": constraints, "solution": SOLUTION})
}

fn written(digits: &[(usize, char)]) -> String {
    let at = |cell| digits.iter().find(|digit| digit.0 == cell).map_or('.', |digit| digit.1);
    (0..36).map(at).collect()
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn what_lies_under_fog_changes_no_reply() {
    let seen = [cage(6, "r1c2 r1c3 r1c4"), cage(10, "r1c1 r2c1 r2c2")];
    let givens = written(&[(4, '6')]);
    let mut more = seen.to_vec();
    more.extend([
        cage(4, "r6c1 r6c2"),
        cage(3, "r3c6 r4c6"),
        json!({"type": "thermo", "cells": names("r4c3 r5c3 r5c2")}),
        json!({"type": "white-dot", "cells": names("r4c4 r4c5")}),
    ]);
    let bare = fogged(&givens, json!(seen));
    let rich = fogged(&written(&[(4, '6'), (24, '6'), (35, '6')]), more.into());
    let wrong = written(&[(30, '6'), (31, '6'), (17, '5'), (20, '4'), (26, '1')]);
    for grid in [BLANK, &wrong] {
        for op in ["describe", "check", "hint"] {
            let reply = ask(op, &rich, grid);
            assert_eq!(reply.get("error"), None);
            assert_eq!(reply, ask(op, &bare, grid), "{op}");
        }
        let cells = names("r6c1 r6c2");
        let total = |puzzle| {
            respond(json!({"op": "forty-five", "puzzle": puzzle, "grid": grid, "cells": cells}))
        };
        assert_eq!(total(&rich), total(&bare));
    }
}

#[test]
fn a_right_digit_lights_nine_squares_a_hidden_given_one_and_a_wrong_digit_none() {
    let puzzle = fogged(&written(&[(35, '6')]), json!([]));
    let sight = |digits| {
        let mut description = ask("describe", &puzzle, &written(digits));
        (length(&description["fogged"]), description["givens"].take())
    };
    assert_eq!(sight(&[(28, '2')]), (24, json!(BLANK)));
    assert_eq!(sight(&[(28, '1')]), (15, puzzle["givens"].clone()));
    assert_eq!(sight(&[(35, '6')]), (23, puzzle["givens"].clone()));
}

#[test]
fn a_trigger_waits_for_all_its_squares_and_the_last_digit_lifts_the_rest() {
    let mut puzzle = fogged(&written(&[(12, '2')]), json!([]));
    puzzle["fog"]["triggers"] = json!([
        {"cells": ["r1c1", "r1c2"], "lifts": ["r3c1"]},
        {"cells": ["r3c1"], "lifts": ["r6c6"]},
    ]);
    let fogged = |grid: &str| length(&ask("describe", &puzzle, grid)["fogged"]);
    assert_eq!(fogged(&written(&[(0, '4')])), 24);
    assert_eq!(fogged(&written(&[(0, '4'), (1, '2')])), 22);
    assert_eq!(fogged(SOLUTION), 0);
    assert_eq!(ask("check", &puzzle, SOLUTION)["solved"], true);
}

#[test]
fn a_cage_that_runs_into_fog_forbids_repeats_and_keeps_its_total_and_extent_to_itself() {
    let puzzle = fogged(BLANK, json!([cage(21, "r2c3 r2c4 r3c3 r4c3 r4c2")]));
    let description = ask("describe", &puzzle, BLANK);
    assert_eq!(description["clues"][0]["cells"], json!(names("r2c3 r2c4 r3c3")));
    assert_eq!(description["clues"][0].get("cage"), None);
    let glimpse = json!({"text": "21 cage, partly in sight", "cells": names("r2c3 r2c4")});
    assert_eq!(description["glimpses"], json!([glimpse]));
    let conflicts = |digits| length(&ask("check", &puzzle, &written(digits))["conflicts"]);
    assert_eq!(conflicts(&[(9, '1'), (14, '1')]), 1);
    assert_eq!(conflicts(&[(9, '1'), (19, '1')]), 0);
}

#[test]
fn a_negative_rule_says_nothing_of_an_edge_under_fog() {
    let dot = json!({"type": "white-dot", "cells": names("r6c2 r6c3")});
    let puzzle = fogged(BLANK, json!([{"type": "all-white-dots"}, dot]));
    let conflicts = |digits| length(&ask("check", &puzzle, &written(digits))["conflicts"]);
    assert_eq!(conflicts(&[(31, '1'), (32, '2')]), 0);
    assert_eq!(conflicts(&[(34, '1'), (35, '2')]), 0);
    assert_eq!(conflicts(&[(6, '3'), (12, '4')]), 1);
}

fn partly_read() -> Value {
    json!({"format": 2, "size": 4, "givens": "123.............", "solution": "1234341221434321",
           "unread": {"sentences": ["The corners differ by design."]}})
}

#[test]
fn with_unread_rules_only_the_answer_wins_and_hints_own_up() {
    let puzzle = partly_read();
    let other = ask("check", &puzzle, "1234341243212143");
    assert_eq!((&other["solved"], length(&other["conflicts"])), (&json!(false), 0));
    assert_eq!(ask("check", &puzzle, "1234341221434321")["solved"], true);
    assert_eq!(ask("hint", &puzzle, "123.............")["kind"], "deduction");
    let stuck = ask("hint", &puzzle, "12343412........");
    assert_eq!(
        stuck["text"],
        "The rules that fortyfive understood give no next step. In the setter's answer, r3c1 is 2."
    );
    assert_eq!(ask("explain", &puzzle, "123.............")["ending"], "stalled");
}

#[test]
fn with_unread_rules_and_no_answer_nothing_is_claimed() {
    let mut puzzle = partly_read();
    puzzle["solution"].take();
    assert_eq!(ask("check", &puzzle, "1234341221434321")["solved"], false);
    assert_eq!(ask("hint", &puzzle, "123.............").get("caution"), None);
    assert!(ask("hint", &puzzle, "123.3...........")["caution"].is_string());
    let refusal = |grid| ask("hint", &puzzle, grid)["error"]["message"].to_string();
    assert!(refusal("12343412........").contains("understood give no next step"));
    assert!(refusal("123....4........").contains("one of your digits is wrong"));
}

#[test]
fn an_answer_that_breaks_the_known_rules_is_believed_over_them() {
    let mut puzzle = partly_read();
    puzzle["solution"] = "1233341221434321".into();
    let hint = ask("hint", &puzzle, "123.............");
    assert_eq!(hint["kind"], "reveal");
    let check = ask("check", &puzzle, "1233341221434321");
    assert_eq!((&check["solved"], length(&check["conflicts"])), (&json!(true), 0));
}

#[test]
fn a_canvas_is_judged_by_its_answer_and_has_fog_too() {
    let canvas = json!({"format": 2, "canvas": {"rows": 2, "columns": 4}, "fog": {},
                        "givens": ".7.....9", "solution": "07?11229"});
    let state = |grid| {
        let check = ask("check", &canvas, grid);
        (check["full"] == true, check["solved"] == true)
    };
    assert_eq!(state("0..112.."), (false, false));
    assert_eq!(state("0..1123."), (true, false));
    assert_eq!(state("0..1122."), (true, true));
    let description = ask("describe", &canvas, "0.......");
    assert_eq!(description["givens"], ".7......");
    assert_eq!(description["fogged"], json!(names("r1c3 r1c4 r2c3 r2c4")));
    assert_eq!(ask("check", &canvas, "0")["error"]["kind"], "bad-request");
}

#[test]
fn pieces_of_a_cage_that_fog_keeps_apart_are_not_said_to_be_one() {
    let mut puzzle = fogged(BLANK, json!([cage(10, "r1c1 r1c2 r1c3 r1c4")]));
    puzzle["fog"]["lit"] = json!(["r1c1", "r1c4"]);
    let glimpses = &ask("describe", &puzzle, BLANK)["glimpses"];
    let shows_total = |place: usize| glimpses[place]["text"].as_str().unwrap().contains("10");
    assert_eq!(
        (&glimpses[1]["cells"], shows_total(0), shows_total(1)),
        (&json!(["r1c4"]), true, false)
    );
}

#[test]
fn an_answer_that_is_known_to_be_wrong_judges_nothing() {
    let is_answered = |puzzle: &Value| ask("describe", puzzle, BLANK)["answered"] == true;
    let mut puzzle = fogged(BLANK, json!([cage(7, "r1c1 r1c2")]));
    assert!(!is_answered(&puzzle));
    puzzle["unread"] = json!({"sentences": ["One cage lies."]});
    assert!(is_answered(&puzzle));
    puzzle["givens"] = BLANK.replacen('.', "1", 1).into();
    assert!(!is_answered(&puzzle));
}

#[test]
fn a_canvas_has_a_key_for_all_that_it_shows_or_asks_for() {
    let canvas = json!({"format": 2, "canvas": {"rows": 1, "columns": 4},
                        "givens": "a#..", "solution": "a#b*"});
    assert_eq!(ask("describe", &canvas, "....")["digits"], "1234567890AB#");
    assert_eq!(ask("check", &canvas, "A#B.")["solved"], true);
}
