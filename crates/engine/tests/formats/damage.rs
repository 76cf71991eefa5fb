//! Damaged input gives errors, never a panic.

use crate::support::*;
use fortyfive_engine::formats::{self, Format};
use fortyfive_engine::{Budget, api};

/// Inputs with which the fuzzer once broke a reader or the protocol, one JSON string a line.
const FINDS: &str = include_str!("../data/fuzz-finds.jsonl");

/// Reads the bytes; whatever is a puzzle must write, and what is written must read.
fn exercise(bytes: &[u8]) {
    let results = batch(bytes);
    assert!(!results.is_empty());
    for reading in results.into_iter().flatten() {
        for text in Format::WRITABLE
            .iter()
            .filter_map(|&format| formats::write(&reading.puzzle, format).ok())
        {
            read(&text.text);
        }
    }
}

#[test]
fn the_fuzzers_finds_stay_mended() {
    for find in FINDS.lines().map(|line| serde_json::from_str::<String>(line).unwrap()) {
        exercise(find.as_bytes());
        assert_ne!(api::respond(&find, &mut Budget::of_work(2000)).body, "");
    }
}

#[test]
fn every_sample_may_lose_or_gain_a_character_anywhere() {
    let mut samples =
        vec![rows("", ",").join("\n"), rows(".", " ").join("\n"), written(&killer(), Format::Ps)];
    samples.extend(crate::killers::samples());
    for sample in samples {
        for (place, stray) in
            (0..sample.len()).zip(["é", "\n", "0", ",", "", "~", "%"].iter().cycle())
        {
            let damaged = format!("{}{stray}{}", &sample[..place], &sample[place + 1..]);
            assert!(!batch(&damaged).is_empty() && !batch(&sample[..place]).is_empty());
        }
    }
}
