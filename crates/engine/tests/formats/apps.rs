use crate::support::*;
use serde_json::{Value, json};

#[track_caller]
fn assert_classic(text: &str) {
    assert_eq!(whole(text).givens().to_string(), CLASSIC, "{text}");
}

/// The classic in play: `square` gets each given or `.`, and the digit if the player placed it.
fn in_play(square: impl Fn(char, Option<char>) -> String) -> String {
    let squares = CLASSIC.chars().zip(ANSWER.chars()).enumerate();
    squares
        .map(|(index, (given, digit))| {
            square(given, (given == '.' && index % 4 == 0).then_some(digit))
        })
        .collect()
}

pub fn coach_code(puzzle: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(puzzle.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

pub fn wiki_board(is_bare: bool) -> String {
    let board = in_play(|given, placed| match (given, placed) {
        (_, Some(digit)) => format!("0{}", char::from(digit as u8 - b'1' + b'a')),
        ('.', _) => "ep".into(),
        _ => format!("0{given}"),
    });
    format!("{}S9B{board}", if is_bare { "" } else { "https://www.sudokuwiki.org/sudoku.htm?bd=" })
}

#[test]
fn hodoku_lines_lose_what_the_player_placed() {
    let grid = in_play(|given, placed| placed.map_or(given.into(), |digit| format!("+{digit}")));
    for (start, end) in
        [(":0000:x:", ":::"), (":0711-3:19:", ":164 664:964 975::16"), (":0300-x::", "")]
    {
        assert_classic(&format!("# Skyscraper\n{start}{grid}{end}"));
    }
    let (good, short) = (format!(":0000:x:{grid}:::"), format!(":0000:x:{}:::", &CLASSIC[..36]));
    assert_eq!(outline(&format!("{good}\n{short}\n{good}")), "ok 2 ok");
    assert_refused(&good.replacen("+7", "+.", 1), "before no digit");
}

#[test]
fn opensudoku_holds_a_game_for_each_puzzle() {
    let fresh = format!("<game data=\"{}\" />", CLASSIC.replace('.', "0"));
    let saved = |notes: &str| {
        let state = in_play(|given, placed| match given {
            '.' => format!("{}|{notes}1|", placed.unwrap_or('0')),
            _ => format!("{given}|{notes}0|"),
        });
        format!("<game state='0'\n data='version: 2&#10;{state}'></game>")
    };
    let file = |games: &str| {
        format!(
            "<?xml version=\"1.0\"?>\n<!-- Mine -->\n<opensudoku>\n<name>A &amp; B</name>\n\
             <author>Me</author><description>Easy\nones</description>\n{games}\n</opensudoku>\n"
        )
    };
    for game in [fresh.clone(), saved("-|"), saved("5|0|")] {
        assert_classic(&file(&game));
        assert_classic(&file(&game).replace('\n', " "));
    }
    let about = whole(&file(&fresh)).about().clone();
    assert_eq!((about.title.as_deref(), about.author.as_deref()), (Some("A & B"), Some("Me")));
    let mixed = file(&format!("{fresh}\n<game data=\"123\"/>\n<game/>\n<!-- {fresh} -->{fresh}"));
    assert_eq!(outline(&format!("{mixed}{CLASSIC}")), "ok 8 9 ok ok");
    let long = batch(file(&format!("{fresh}\n").repeat(1000)));
    assert_eq!((long.len(), long.iter().flatten().count()), (1000, 1000));
    assert_eq!(outline(&file(&format!("{fresh}\n<game data=\"00"))), "ok 8");
}

#[test]
fn a_sudoku_coach_code_holds_givens_and_regions() {
    let puzzle =
        json!({"gridSize": 9, "givenDigits": CLASSIC.replace('.', "0"), "userDigits": ANSWER});
    let code = coach_code(&puzzle);
    assert_classic(&code);
    assert_classic(&format!("https://sudoku.coach/en/play/{code}"));
    assert_classic(&puzzle.to_string());
    let regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3];
    let jigsaw = whole(&coach_code(&json!({"gridSize": 4, "regions": regions})));
    assert_eq!(jigsaw.geometry().region_map().unwrap(), "aaababbbcccdcddd");
    assert_refused(&coach_code(&json!({"givenConstraints": [{"type": "renban"}]})), "\"renban\"");
    assert_refused(&code[..code.len() - 9], "cut short");
    assert_refused(&code.replace("v7", "v6"), "SCv7_32_");
    assert_refused(&coach_code(&json!({"givenDigits": "0".repeat(5 << 20)})), "4 MiB");
    assert_refused("https://sudoku.coach/en/s/Ab12", "short sudoku.coach link");
}

#[test]
fn a_sudokuwiki_board_is_its_givens_or_else_its_candidates() {
    assert_classic(&wiki_board(true));
    assert_classic(&wiki_board(false));
    assert_refused(&wiki_board(true)[..160], "cut short");
    // A solved 3, then the candidates 1 and 3.
    let marks = whole(&format!("S9B0c0n{}", "ep".repeat(79)));
    assert_eq!(
        (&marks.givens().to_string()[..2], clues(&marks).as_str()),
        ("3.", "one-of r1c2 1 3")
    );
}
