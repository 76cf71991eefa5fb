//! Any bytes give puzzles or errors, and whatever is written of a puzzle reads again.

#![no_main]

use fortyfive_engine::formats::{self, Format, Records};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results: Vec<_> = Records::new(bytes).map(|record| record?.parse()).collect();
    assert!(!results.is_empty(), "input without a puzzle must give an error");
    // Writing is slow beside reading, so each input tries one format.
    let format = Format::WRITABLE[bytes.len() % Format::WRITABLE.len()];
    for reading in results.iter().flatten().take(1) {
        if let Ok(written) = formats::write(&reading.puzzle, format) {
            let again = formats::parse(&written.text);
            let again = again.unwrap_or_else(|error| panic!("{error}: {}", written.text));
            assert_eq!(again.size(), reading.puzzle.size());
        }
    }
});
