use crate::support::*;
use fortyfive_engine::formats::{self, Format, MAX_TEXT_BYTES};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

fn link() -> String {
    written(&killer(), Format::Fpuzzles)
}

fn data() -> String {
    link().split_once("load=").unwrap().1.to_owned()
}

#[track_caller]
fn assert_killer(text: &str) {
    assert_eq!(bare(&whole(text)), killer(), "{text}");
}

#[test]
fn every_address_of_the_same_data_reads() {
    let starts = [
        "",
        "fpuz",
        "fpuzzles",
        "f-puzzles.com/?load=",
        "HTTPS://WWW.F-PUZZLES.COM/?LOAD=",
        "https://sudokupad.app/fpuz",
        "https://beta.sudokupad.app/sudoku/fpuzzles",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
        "sudokupad://puzzle/fpuzzles",
    ];
    for start in starts {
        assert_killer(&format!("{start}{}", data()));
    }
    assert_killer(&format!("https://sudokupad.app/fpuzzles{}?setting-nogrid=1", data()));
    assert_killer(&format!("{}&solve=1", link()));
    assert_killer(&format!(
        "https://example.org/game/editor.html{}",
        written(&killer(), Format::Link)
    ));
    assert_eq!(read(&format!("fpuz{}", data())).format, Format::SudokuPad);
}

#[test]
fn links_survive_what_mail_and_forums_do_to_them() {
    let link = link();
    assert!(data().contains('+') && data().contains('/'));
    let encode = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    assert_killer(&encode(&link));
    assert_killer(&format!(
        "https://example.org/url?q={}&s=1",
        encode(&written(&killer(), Format::SudokuPad))
    ));
    assert_killer(&link.replace('+', " "));
    assert_killer(&link.replace('+', "%20"));
    assert_killer(link.trim_end_matches('='));
    for around in [
        "<{}>",
        "[Play it]({})",
        "[url={}]here[/url]",
        "<a href=\"{}\">here</a>",
        "Try this: {} and tell me.",
    ] {
        assert_killer(&around.replace("{}", &link));
    }
    for width in 34..100 {
        assert_killer(&wrap(&link, width, "\n"));
        assert_killer(&wrap(&link.replace('+', " "), width, "\n"));
        assert_killer(&wrap(&link, width, " "));
        assert_killer(&format!(
            "> {}",
            wrap(&written(&killer(), Format::SudokuPad), width, "\n> ")
        ));
    }
}

#[test]
fn squeezed_slashes_are_restored() {
    // These characters are nearly all ones, as a slash is.
    let titled = |padding: usize| {
        let mut puzzle = killer();
        puzzle.about_mut().title =
            Some(format!("{}\u{7fff}\u{3fff}\u{5fff}", &"abcdefghijklmnopqrstuvwx"[..padding]));
        written(&puzzle, Format::Fpuzzles).split_once("load=").unwrap().1.to_owned()
    };
    let doubled: Vec<String> = (0..24).map(titled).filter(|data| data.contains("//")).collect();
    assert!(doubled.len() > 3);
    for data in doubled {
        assert_eq!(formats::parse(&data.replace("//", "/")), formats::parse(&data));
    }
}

#[test]
fn a_link_that_was_cut_short_says_so() {
    for link in [link(), written(&killer(), Format::SudokuPad), written(&killer(), Format::Link)] {
        for length in (40..link.trim_end_matches("%3D").len() - 6).step_by(13) {
            assert_refused(&link[..length], "cut short");
        }
    }
    assert_refused("https://www.f-puzzles.com/?load=", "cut short");
    assert_refused(&link().to_lowercase(), "damaged");
}

#[test]
fn a_link_that_holds_no_puzzle_says_how_to_get_one() {
    for link in [
        "https://sudokupad.app/ab12cd34",
        "sudokupad.app/setter/title",
        "fpuzzlesab12cd34",
        "https://sudokupad.app/sclera",
    ] {
        assert_refused(link, "sudokupad.app/api/puzzle/");
    }
    assert_refused("https://f-puzzles.com/?id=ab12cd34", "paste the long link");
    assert_refused("https://tinyurl.com/ab12cd34", "paste the long link");
    assert_refused("https://example.org/penpa-edit/#m=edit&p=7VVPb", "Penpa+");
    assert_refused("http://127.0.0.1:4545/?grade=hard&seed=7", "Share");
    assert_refused("https://example.org/", "not a link of a kind");
}

#[test]
fn decompression_stops_at_the_limit() {
    // Each code names the entry that is just being made, so each output is one longer than the last.
    let mut bits: Vec<bool> = Vec::new();
    let mut push =
        |number: u32, width: u32| bits.extend((0..width).map(|place| number >> place & 1 == 1));
    push(0, 2);
    push('{'.into(), 8);
    (4..100_000_u32).for_each(|code| push(code, code.ilog2() + 1));
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    let character = |bits: &[bool]| {
        char::from(alphabet[bits.iter().fold(0, |number, &bit| 2 * number + usize::from(bit))])
    };
    let bomb: String = bits.chunks(6).map(character).collect();
    assert!(bomb.len() < MAX_TEXT_BYTES / 10);
    assert_refused(&format!("#p1={bomb}"), "4 MiB");
}
