//! Each way of being untidy, on each kind of input.

use crate::support::*;
use fortyfive_engine::formats::Format;

fn samples() -> Vec<String> {
    let strings = Format::WRITABLE.iter().filter(|&&format| format != Format::Line);
    let mut samples: Vec<String> = strings.map(|&format| written(&killer(), format)).collect();
    samples.extend([CLASSIC.into(), rows(".", " ").join("\n"), rows("", ",").join("\n")]);
    samples.extend(crate::killers::samples());
    samples.extend([
        crate::apps::coach_code(&serde_json::json!({"givenDigits": CLASSIC})),
        crate::apps::wiki_board(true),
    ]);
    samples
        .push(crate::cage_lists::list(|row, column| format!("r{}c{}", row + 1, column + 1), " "));
    samples
}

#[track_caller]
fn assert_reads_like(clean: &str, untidy: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(untidy.as_ref());
    match &batch(&untidy)[..] {
        [Ok(reading)] => {
            assert_eq!(bare(&reading.puzzle), bare(&whole(clean)), "{shown}");
            assert!(reading.warnings.is_empty(), "{:?}\n{shown}", reading.warnings);
        }
        results => panic!(
            "{:?}\n{shown}",
            results.iter().map(|result| result.as_ref().err()).collect::<Vec<_>>()
        ),
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for clean in samples() {
        let text = format!("{clean}\n");
        for ending in ["\r\n", "\r", "\r\r\n", "\n\n", " \n"] {
            assert_reads_like(&clean, text.replace('\n', ending));
        }
        for bytes_of in [u32::to_le_bytes, u32::to_be_bytes] {
            let units = "\u{feff}".chars().chain(text.chars()).map(u32::from);
            assert_reads_like(&clean, units.flat_map(bytes_of).collect::<Vec<_>>());
        }
        for text in [format!("\u{feff}{text}"), text] {
            assert_reads_like(&clean, &text);
            assert_reads_like(
                &clean,
                text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            );
            assert_reads_like(
                &clean,
                text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn text_that_is_not_utf8_is_read_as_windows_wrote_it() {
    let reading = batch(b"{\"title\":\"Caf\xe9 \x93no. 1\x94\"}").remove(0).unwrap();
    assert_eq!(reading.puzzle.about().title.as_deref(), Some("Café “no. 1”"));
}

#[test]
fn titles_comments_and_indents_make_no_difference() {
    for clean in samples() {
        assert_reads_like(&clean, format!("\n\n# From the forum\n// 2024\n{clean}\n# the end\n\n"));
        assert_reads_like(&clean, format!("```\n{clean}\n```\n"));
        assert_reads_like(&clean, format!("   {}  ", clean.replace('\n', "\n   ")));
        if !clean.starts_with('{') {
            assert_reads_like(&clean, format!("Sunday's puzzle, no. 12\n\n{clean}"));
        }
    }
}

#[test]
fn strings_may_be_quoted_or_wrapped() {
    for clean in samples().iter().filter(|clean| !clean.contains('\n') && !clean.starts_with('{')) {
        for (open, close) in
            [("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”"), ("\u{200b}", "\u{a0}")]
        {
            assert_reads_like(clean, format!("{open}{clean}{close}"));
        }
        for width in [40, 61, 72, 76] {
            assert_reads_like(clean, wrap(clean, width, "\r\n"));
        }
    }
}

#[test]
fn letter_case_makes_no_difference_where_it_means_nothing() {
    let [_, sumocue, _, solo, _] = crate::killers::samples();
    for clean in [written(&killer(), Format::Ps), written(&killer(), Format::Iss), sumocue, solo] {
        assert_reads_like(&clean, clean.to_uppercase());
        assert_reads_like(&clean, clean.to_lowercase());
    }
}
