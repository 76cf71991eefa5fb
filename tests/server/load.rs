//! Many, slow, oversized, malformed and abandoned requests.

use crate::client::{Server, receive};
use serde_json::{Value, json};
use std::net::TcpStream;

const LIMIT: usize = 4 << 20;

fn light() -> Value {
    json!({"op": "combos", "total": 8, "size": 3})
}

/// Runs until it is stopped.
fn endless() -> Value {
    json!({"op": "count", "puzzle": {}, "limit": u64::MAX})
}

#[test]
fn two_hundred_clients_are_all_answered() {
    let server = Server::start(&[]);
    let clients: Vec<TcpStream> = (0..200).map(|_| server.begin_post(light())).collect();
    for client in clients {
        assert_eq!(receive(client).json()["combinations"], json!(["125", "134"]));
    }
}

#[test]
fn a_full_queue_refuses_heavy_requests_and_still_answers_light_ones() {
    let server = Server::start(&[]);
    let places = std::thread::available_parallelism().unwrap().get().max(4) + 64;
    let clients: Vec<TcpStream> = (0..places).map(|_| server.begin_post(endless())).collect();
    // The server reads connections in the order that they came, so this one is behind them all.
    assert_eq!(server.post(light()).status, 200);
    let refused = server.post(endless());
    assert_eq!((refused.status, &refused.json()["error"]["kind"]), (503, &json!("busy")));

    // Unless their work stops with them, this waits for longer than the client will.
    drop(clients);
    assert_eq!(server.post(light()).status, 200);
    let solved = server.post(json!({"op": "solve", "puzzle": {"size": 4}}));
    assert_eq!(solved.json()["status"], "multiple");
}

#[test]
fn slow_clients_hold_up_nobody_and_are_dropped() {
    let server = Server::start(&[]);
    let silent: Vec<TcpStream> = (0..50).map(|_| server.send("POST /api HTTP/1.1\r\nHo")).collect();
    let halting = server.send(server.head("POST /api", "Content-Length: 100\r\n") + "{");
    assert_eq!(server.post(light()).status, 200);
    assert!(receive(halting).body.contains("10 seconds"));
    for mut client in silent {
        assert!(std::io::Read::read_to_end(&mut client, &mut Vec::new()).is_ok());
    }
}

#[test]
fn a_body_may_reach_the_limit_but_not_pass_it() {
    let server = Server::start(&[]);
    let request = light().to_string();
    assert_eq!(server.post(request.clone() + &" ".repeat(LIMIT - request.len())).status, 200);

    let announced = server.head("POST /api", &format!("Content-Length: {}\r\n", 100 * LIMIT));
    let chunk = format!("{:x}\r\n{}", LIMIT + 1, " ".repeat(LIMIT + 1));
    let streamed = server.head("POST /api", "Transfer-Encoding: chunked\r\n") + &chunk;
    for request in [announced, streamed] {
        let refused = receive(server.send(request));
        assert!(refused.status == 413 && refused.body.contains("4 MiB"));
    }
}

#[test]
fn a_description_may_list_100_000_squares_and_takes_under_200_mb() {
    let server = Server::start(&[]);
    // No two of these squares are side by side, so each has an outline of its own.
    let apart = (0..100).map(|place| (place / 8 + 1, place % 8 * 2 + place / 8 % 2 + 1));
    let apart: Vec<String> = apart.map(|(row, column)| format!("r{row}c{column}")).collect();
    let describe = |clue: &Value, copies| {
        let puzzle = json!({"size": 16, "constraints": vec![clue; copies]});
        server.post(json!({"op": "describe", "puzzle": puzzle}))
    };
    let sum = json!({"type": "sum", "cells": apart, "sum": 850});
    let to_and_fro = json!({"type": "whisper", "cells": (["r1c1", "r1c2"].repeat(50))});
    for clue in [sum, to_and_fro] {
        assert_eq!(describe(&clue, 1000).status, 200);
        for refused in [describe(&clue, 1001), describe(&clue, 5000)] {
            assert!(refused.status == 413 && refused.body.contains("100,000"), "{}", refused.body);
        }
    }
    #[cfg(target_os = "linux")]
    assert!(server.peak_megabytes() < 200, "{}", server.peak_megabytes());
}

#[test]
fn malformed_requests_get_errors_and_the_server_goes_on() {
    let server = Server::start(&[]);
    assert_eq!(receive(server.send(b"\xff\x00 nonsense\r\n\r\n")).status, 400);
    let not_text =
        [server.head("POST /api", "Content-Length: 2\r\n").as_bytes(), b"\xff\xfe"].concat();
    assert!(receive(server.send(not_text)).body.contains("UTF-8"));
    for body in ["", "{", "[]", r#"{"op": "dance"}"#, &"[".repeat(100_000)] {
        assert_eq!(server.post(body).json()["error"]["kind"], "bad-request");
    }
    assert_eq!(server.post(light()).status, 200);
}
