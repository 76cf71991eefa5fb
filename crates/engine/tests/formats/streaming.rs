use crate::support::*;
use fortyfive_engine::formats::{Format, MAX_TEXT_BYTES, Records};
use std::io::{self, Read};

/// A pipe whose writer waits for an answer: reading past what it wrote would hang.
struct Waiting<'a>(&'a [u8]);

impl Read for Waiting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "the reader waited for input that it did not need");
        self.0.read(buffer)
    }
}

/// Gives a byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn one_of_each() -> Vec<String> {
    let formats = [Format::Json, Format::Link, Format::Fpuzzles, Format::SudokuPad, Format::Ps];
    let lines = [CLASSIC.into(), format!("{CLASSIC}:1:{ANSWER}")];
    lines.into_iter().chain(formats.map(|format| written(&killer(), format))).collect()
}

#[test]
fn a_whole_line_is_given_without_waiting_for_the_next() {
    for line in one_of_each() {
        let text = format!("{line}\n{line}\r\nnonsense\n{}\n", &CLASSIC[1..]);
        let mut records = Records::new(Waiting(text.as_bytes()));
        let are_read: Vec<bool> = (0..4)
            .map(|_| records.next().unwrap().is_ok_and(|record| record.parse().is_ok()))
            .collect();
        assert_eq!(are_read, [true, true, false, false], "{line}");
        assert!(!records.is_ready());
    }
}

#[test]
fn it_is_ready_only_once_a_line_has_arrived() {
    let text = format!("{CLASSIC}\n{CLASSIC}\n{}", &CLASSIC[..40]);
    let mut records = Records::new(Waiting(text.as_bytes()));
    assert_eq!([(); 2].map(|()| records.next().is_some() && records.is_ready()), [true, false]);
}

#[test]
fn formats_mix_however_the_input_arrives() {
    let text = format!(
        "\u{feff}{}\r\n\r\nGrid\r\n{}\r\n",
        one_of_each().join("\r\n"),
        rows(".", " ").join("\r\n")
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let at_once = batch(&text);
    assert_eq!(outline(&text), ["ok"; 8].join(" "));
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(
            Records::new(Trickle(bytes)).map(|record| record?.parse()).collect::<Vec<_>>(),
            at_once
        );
    }
}

#[test]
fn an_endless_list_streams() {
    struct Endless(usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0 += 1;
            br#"{"size":4},"#.as_slice().read(buffer)
        }
    }
    let mut endless = Endless(0);
    assert!(Records::new(b"[".chain(&mut endless)).take(10_000).all(|record| record.is_ok()));
    assert!(endless.0 <= 10_001);
}

#[test]
fn json_may_be_lines_a_list_or_pretty() {
    let puzzle = serde_json::to_value(killer()).unwrap();
    let (line, pretty) = (puzzle.to_string(), format!("{puzzle:#}"));
    let flush_left: String = pretty.lines().map(|line| format!("{}\n", line.trim())).collect();
    let list = serde_json::json!([puzzle, puzzle]);
    for text in [
        format!("{line}\n{line}"),
        format!("{line},{line}"),
        format!("{pretty}\n\n{flush_left}"),
        list.to_string(),
        format!("{list:#}\n"),
    ] {
        assert_eq!(outline(&text), "ok ok", "{text:.200}");
    }
}

#[test]
fn one_bad_puzzle_does_not_stop_the_rest() {
    let good = r#"{"size":4}"#;
    assert_eq!(outline("1.....2..3.....4\n................\n1.....2..3.....4"), "ok ok ok");
    for bad in [
        r#"{"size":3}"#,
        r#"{"size":4"#,
        r#"{"title":"ab"#,
        r#"{"constraints":["#,
        r#"{"size":4,"#,
        "{",
        "nonsense",
        "[1,2]",
        "42",
    ] {
        assert_eq!(outline(&format!("{good}\n{bad}\n{good}\n")), "ok 2 ok", "{bad}");
        assert_eq!(outline(&format!("{bad}\n{good}\n")), "1 ok", "{bad}");
    }
    assert_eq!(outline(&format!("[{good}, 5, {{\"size\":3}},\n null, {good}]")), "ok 1 1 2 ok");
    assert_eq!(outline(&format!("[{good},\n{good}")), "ok ok 1");
    for bad in [
        &CLASSIC[1..],
        &CLASSIC[..30],
        "12345",
        "nonsense",
        &CLASSIC.replacen('.', "Z", 1),
        &format!("{CLASSIC}1"),
    ] {
        assert_eq!(outline(&format!("{CLASSIC}\n{bad}\n{CLASSIC}\n{bad}")), "ok 2 ok 4", "{bad}");
    }
    let (grid, short) = (rows(".", "").join("\n"), rows(".", "")[1..].join("\n"));
    assert_eq!(outline(&format!("{grid}\n\n{short}\n\n{grid}")), "ok 11 ok");
    for line in one_of_each() {
        assert_eq!(outline(&format!("{line}\n{}\n{line}", &line[..60])), "ok 2 ok", "{line}");
    }
}

#[test]
fn a_puzzle_over_the_limit_is_refused_and_the_next_is_read() {
    let filler = "a".repeat(MAX_TEXT_BYTES);
    for huge in [format!("{filler}a"), format!("{{\"title\":\"{filler}\"}}")] {
        let results = batch(format!("{huge}\n{CLASSIC}\n"));
        assert!(results[0].as_ref().unwrap_err().cause().contains("4 MiB"));
        assert_eq!((results.len(), results[1].is_ok()), (2, true));
    }
    assert!(Records::new(io::repeat(b'1')).next().unwrap().unwrap_err().cause().contains("4 MiB"));
}

#[test]
fn input_without_a_puzzle_gives_one_error() {
    for text in ["", " \n\n", "[]", "# nothing\n", "\u{feff}", "just some words\nand more"] {
        assert!(matches!(batch(text)[..], [Err(_)]), "{text:?}");
    }
    assert_refused("PK\u{3}\u{4}\n\n", "save the sheet as CSV");
    assert_refused("\0\0\0\0\0\0\0\0", "not text");
    assert_refused(&format!("{CLASSIC}\n{CLASSIC}"), "line 2: a second puzzle");
}

#[test]
fn a_failure_to_read_is_reported() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let text = format!("{CLASSIC}\n");
    let records: Vec<_> = Records::new(text.as_bytes().chain(Failing)).collect();
    assert!(
        matches!(&records[..], [Ok(_), Err(error)] if error.cause().contains("the disk is gone"))
    );
}
