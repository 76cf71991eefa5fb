//! Short links, against a stand-in for SudokuPad.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use support::*;

const LINK: &str = "https://sudokupad.app/setter/first-try?setting-nogrid=1";

/// A server that gives every request this answer. Returns its address and the paths asked for.
fn stand_in(head: &str, body: &str) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let answer = format!("HTTP/1.1 {head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    let (sender, paths) = mpsc::channel();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map_while(Result::ok) {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let _ = sender.send(request[0].split(' ').nth(1).unwrap().to_owned());
            let _ = stream.write_all(answer.as_bytes());
        }
    });
    (address, paths)
}

/// The exit status and the first line of JSON.
fn solve(address: &str, arguments: &[&str]) -> (i32, serde_json::Value) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fortyfive"));
    command.env("FORTYFIVE_SUDOKUPAD", address).env("NO_PROXY", "*");
    let output = command.args(["solve", "--json"]).args(arguments).output().unwrap();
    let replies = json_lines(&String::from_utf8(output.stdout).unwrap());
    (output.status.code().unwrap(), replies[0].clone())
}

#[test]
fn a_short_link_is_fetched_only_on_request() {
    let long = run(&["convert", CLASSIC, "--to", "sudokupad"], "").stdout;
    let (address, paths) = stand_in("200 OK", long.trim_start_matches("https://sudokupad.app/"));

    let (status, reply) = solve(&address, &[LINK]);
    assert_eq!((status, paths.try_iter().count()), (2, 0));
    assert!(reply["error"].as_str().unwrap().contains("--fetch"), "{reply}");

    let (status, reply) = solve(&address, &[LINK, "--fetch"]);
    assert_eq!((status, reply["solution"].as_str()), (0, Some(CLASSIC_SOLUTION)));
    assert_eq!(paths.try_iter().collect::<Vec<_>>(), ["/api/puzzle/setter/first-try"]);
}

#[test]
fn a_failure_says_what_to_paste_instead() {
    let (elsewhere, visits) = stand_in("200 OK", CLASSIC);
    let redirect = format!("302 Found\r\nlocation: {elsewhere}/");
    for (head, body, cause) in [
        ("404 Not Found", String::new(), "has no such puzzle"),
        (redirect.as_str(), String::new(), "gave no puzzle"),
        ("200 OK", "N".repeat(5 << 20), "sent over 4 MiB"),
        ("200 OK", "<html>Down for a while</html>".into(), "is no puzzle"),
        ("200 OK", LINK.into(), "is no puzzle"),
    ] {
        let (address, paths) = stand_in(head, &body);
        let (status, reply) = solve(&address, &[LINK, "--fetch"]);
        let error = reply["error"].as_str().unwrap();
        assert!(error.contains(cause) && error.contains("long link"), "{error}");
        assert_eq!((status, paths.try_iter().count()), (2, 1));
    }
    assert_eq!(visits.try_iter().count(), 0);
}

#[test]
fn no_other_link_is_fetched() {
    let (address, paths) = stand_in("200 OK", CLASSIC);
    for link in ["https://sudokupad.app/../../admin", "https://f-puzzles.com/?id=abc"] {
        assert_eq!(solve(&address, &[link, "--fetch"]).0, 2);
    }
    assert_eq!(paths.try_iter().count(), 0);
}
