//! Pictures as INPUT. They are the binary's own drawings, which the reader was not trained on.

mod support;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::Value;
use std::io::Cursor;
use support::{CLASSIC, CLASSIC_SOLUTION, GRADED, json_lines, run};

/// Pixels to the side of a drawing.
const SIDE: u32 = 560;

fn killer() -> Value {
    json_lines(GRADED).remove(0)
}

fn drawing(puzzle: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.png");
    let drawn = run(&["render", "--size", &SIDE.to_string(), "-o", path.to_str().unwrap()], puzzle);
    assert_eq!(drawn.status, 0, "{drawn:?}");
    image::open(path).unwrap().into_rgb8()
}

fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    file(picture, ImageFormat::Png)
}

#[test]
fn a_picture_is_known_by_its_contents_and_shares_a_batch() {
    let (killer, folder) = (killer(), tempfile::tempdir().unwrap());
    let path = folder.path().join("scan");
    std::fs::write(&path, file(&drawing(&killer.to_string()), ImageFormat::Jpeg)).unwrap();
    let solved = run(&["solve", "--json", path.to_str().unwrap(), CLASSIC], "");
    let answers = solved.json();
    assert_eq!((solved.status, answers.len()), (0, 2), "{solved:?}");
    assert_eq!(answers[0]["solution"], killer["solution"]);
    assert_eq!(answers[0]["warnings"], serde_json::json!([]));
    assert_eq!(answers[1]["solution"], CLASSIC_SOLUTION);
}

#[test]
fn convert_takes_a_picture_from_standard_input() {
    let converted = run(&["convert", "--to", "json"], png(&drawing(CLASSIC)));
    assert_eq!(converted.json()[0]["givens"], CLASSIC, "{converted:?}");
}

#[test]
fn each_grid_of_a_page_is_answered_by_its_number() {
    let mut page = RgbImage::from_pixel(2 * SIDE + 90, SIDE, Rgb([255; 3]));
    imageops::replace(&mut page, &drawing(CLASSIC), 0, 0);
    imageops::replace(&mut page, &drawing(&killer().to_string()), (SIDE + 90).into(), 0);
    let solved = run(&["solve"], png(&page));
    assert_eq!(solved.status, 0, "{solved:?}");
    assert!(
        solved.stdout.starts_with("Grid 1:") && solved.stdout.contains("\nGrid 2:"),
        "{solved:?}"
    );
}

#[test]
fn a_hint_goes_on_from_the_players_digits() {
    let hint = |arguments: &[&str], input: Vec<u8>| {
        run(&[&["hint", "--json"], arguments].concat(), input).json().remove(0)
    };
    let so_far = format!("{}{}", &CLASSIC_SOLUTION[..45], &CLASSIC[45..]);
    // What the second drawing adds to the first is turned blue.
    let (printed, mut picture) = (drawing(CLASSIC), drawing(&so_far));
    for (pixel, before) in picture.pixels_mut().zip(printed.pixels()) {
        pixel[2] = before[2];
    }
    let from_picture = hint(&[], png(&picture));
    assert_eq!(from_picture, hint(&["--grid", &so_far], CLASSIC.into()));
    assert_ne!(from_picture, hint(&[], CLASSIC.into()));
}

#[test]
fn a_reading_without_one_solution_warns() {
    let solved =
        run(&["solve", "--json"], png(&drawing(&format!("{}{}", ".".repeat(36), &CLASSIC[36..]))));
    let answer = &solved.json()[0];
    assert_eq!((solved.status, &answer["status"]), (1, &"multiple".into()));
    assert!(answer["warnings"].to_string().contains("several solutions"), "{answer}");
}

#[test]
fn a_bad_picture_says_what_to_do_and_the_batch_goes_on() {
    let whole = drawing(CLASSIC);
    let cases = [
        (png(&RgbImage::new(300, 300)), "no sudoku grid was found"),
        (png(&imageops::crop_imm(&whole, 0, 0, SIDE, SIDE * 2 / 3).to_image()), "cut off"),
        (png(&whole)[..2000].to_vec(), "damaged"),
        (b"\0\0\0\x18ftypheic".to_vec(), "not a PNG, JPEG or WebP"),
    ];
    for (bytes, cause) in cases {
        let solved = run(&["solve", "--json", "-", CLASSIC], bytes);
        let answers = solved.json();
        assert_eq!((solved.status, answers.len()), (2, 2), "{solved:?}");
        assert!(answers[0]["error"].as_str().unwrap().contains(cause), "{solved:?}");
        assert_eq!(answers[1]["solution"], CLASSIC_SOLUTION);
    }
}
