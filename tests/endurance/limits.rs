//! Each limit on input, just under and far over, in 512 MB of memory.

use crate::process::{capped, finish};
use crate::support::{CLASSIC, CLASSIC_SOLUTION, Run};
use serde_json::json;
use std::io::{self, Read};

const MAX_TEXT: usize = 4 << 20;

fn solve(input: impl Read + Send) -> Run {
    finish(&mut capped("", &["solve", "--json", "--threads", "2"]), input)
}

#[track_caller]
fn assert_solved(text: &str) {
    let run = solve(text.as_bytes());
    let answer = &run.json()[0];
    assert!(answer["solution"].is_string(), "{answer}");
}

/// The refusal names the limit, and the next puzzle still runs.
#[track_caller]
fn assert_refused(input: impl Read + Send, limit: &str) {
    let run = solve(input.chain(format!("\n{CLASSIC}\n").as_bytes()));
    let answers = run.json();
    assert_eq!((run.status, answers.len()), (2, 2), "{run:?}");
    let error = answers[0]["error"].as_str().unwrap();
    assert!(error.contains(limit) && error.len() < 300, "{error}");
    assert_eq!(answers[1]["solution"], CLASSIC_SOLUTION);
}

/// The classic as native JSON, with this text as the value of one more field.
fn with_field(name: &str, value: &str) -> String {
    format!(r#"{{"givens":"{CLASSIC}","{name}":{value}}}"#)
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

#[test]
fn text_up_to_4_mib() {
    let of_length = |length: usize| {
        let padding = length - with_field("title", r#""""#).len();
        with_field("title", &format!(r#""{}""#, "x".repeat(padding)))
    };
    assert_solved(&of_length(MAX_TEXT));
    assert_refused(of_length(MAX_TEXT + 1).as_bytes(), "4 MiB");
}

#[test]
fn a_line_longer_than_all_memory() {
    assert_refused(io::repeat(b'7').take(600 << 20), "4 MiB");
}

#[test]
fn json_far_over_4_mib() {
    let title = io::repeat(b'x').take(40 << 20);
    assert_refused(br#"{"title":""#.chain(title).chain(&br#""}"#[..]), "4 MiB");
}

#[test]
fn json_values_up_to_a_million() {
    for (item, values) in [("0", 1), (r#"{"":{"":0}}"#, 11), (&nested(60), 300)] {
        let list = |length| format!("[{}]", vec![item; length].join(","));
        let (just_under, far_over) = (999_000 / values, (MAX_TEXT - 200) / (item.len() + 1));
        let run = solve((with_field("note", &list(just_under)) + "\n").repeat(2).as_bytes());
        assert_eq!((run.status, run.json().len()), (0, 2), "{run:?}");
        assert_refused(with_field("note", &list(far_over)).as_bytes(), "a million values");
    }
}

#[test]
fn a_fault_among_a_million_values_is_named() {
    let cage = json!({"type": "cage", "cells": vec![0; 999_000]});
    assert_refused(json!({"constraints": [cage]}).to_string().as_bytes(), "constraints[0].cells");
}

#[test]
fn nesting_up_to_64() {
    assert_solved(&with_field("note", &nested(63)));
    for depth in [64, 1_000_000] {
        assert_refused(with_field("note", &nested(depth)).as_bytes(), "64");
    }
}

#[test]
fn constraints_up_to_5000() {
    let rows: Vec<_> = (1..=9)
        .map(|row| (1..=9).map(|column| format!("r{row}c{column}")).collect::<Vec<_>>())
        .map(|cells| json!({"type": "cage", "sum": 45, "cells": cells}))
        .collect();
    let with = |count| {
        let constraints: Vec<_> = rows.iter().cycle().take(count).collect();
        json!({"givens": CLASSIC, "constraints": constraints}).to_string()
    };
    assert_solved(&with(5000));
    for count in [5001, 35_000] {
        assert_refused(with(count).as_bytes(), "5,000");
    }
}

#[test]
fn sizes_from_4_to_16() {
    for size in ["4", "16"] {
        assert_solved(&format!(r#"{{"size":{size}}}"#));
    }
    for size in ["0", "3", "17", "1000000", "4294967300"] {
        assert_refused(format!(r#"{{"size":{size}}}"#).as_bytes(), "4 to 16");
    }
}

#[test]
fn compressed_text_up_to_4_mib() {
    let grid = vec![vec![json!({}); 4]; 4];
    let puzzle = json!({"size": 4, "grid": grid}).to_string() + " ";
    let link =
        |length| format!("https://f-puzzles.com/?load={}", padded_and_packed(&puzzle, length));
    assert_solved(&link(MAX_TEXT - 4000));
    for length in [MAX_TEXT + 4000, 2000 << 20] {
        assert_refused(link(length).as_bytes(), "4 MiB");
    }
}

/// The lz-string of `text` with its last character repeated up to about `length`. It is written
/// code by code, since the text itself would not fit in memory.
fn padded_and_packed(text: &str, length: usize) -> String {
    const BASE_64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const END: usize = 2;
    let mut bits = Vec::new();
    let mut push = |code: usize, width: u32| bits.extend((0..width).map(|bit| code >> bit & 1));
    let mut next_code: usize = 3;
    for (place, byte) in text.bytes().enumerate() {
        push(0, next_code.ilog2() + 1);
        push(byte.into(), 8);
        next_code += if place == 0 { 1 } else { 2 };
    }
    // The code about to be defined stands for the last run and one character more.
    for _ in 2..(2 * length).isqrt() {
        push(next_code, next_code.ilog2() + 1);
        next_code += 1;
    }
    push(END, next_code.ilog2() + 1);
    bits.resize(bits.len().next_multiple_of(24), 0);
    let character = |six: &[usize]| BASE_64[six.iter().fold(0, |value, bit| 2 * value + bit)];
    bits.chunks(6).map(character).map(char::from).collect()
}

/// A flat grey JPEG of one channel. Past its header it is all zeros, whatever its size.
fn grey_jpeg(width: u16, height: u16) -> Vec<u8> {
    let segment = |marker: u8, body: &[u8]| {
        [&[0xff, marker][..], &(body.len() as u16 + 2).to_be_bytes(), body].concat()
    };
    let only_code_means_zero = |table: u8| segment(0xc4, &[&[table, 1][..], &[0; 16]].concat());
    let ([w0, w1], [h0, h1]) = (width.to_be_bytes(), height.to_be_bytes());
    let blocks = usize::from(width.div_ceil(8)) * usize::from(height.div_ceil(8));
    [
        vec![0xff, 0xd8],
        segment(0xdb, &[&[0][..], &[1; 64]].concat()),
        segment(0xc0, &[8, h0, h1, w0, w1, 1, 1, 0x11, 0]),
        only_code_means_zero(0x00),
        only_code_means_zero(0x10),
        segment(0xda, &[1, 1, 0, 0, 63, 0]),
        vec![0; blocks.div_ceil(4)],
        vec![0xff, 0xd9],
    ]
    .concat()
}

#[test]
fn pictures_up_to_32_mib_and_50_megapixels() {
    let error = |run: Run| run.json()[0]["error"].as_str().unwrap().to_owned();
    assert!(error(solve(&grey_jpeg(10_000, 5_000)[..])).contains("no sudoku grid"));
    assert!(error(solve(&grey_jpeg(10_000, 5_001)[..])).contains("50 megapixels"));
    let endless = io::Cursor::new(grey_jpeg(200, 200)).chain(io::repeat(0).take(600 << 20));
    assert!(error(solve(endless)).contains("32 MiB"));
}
