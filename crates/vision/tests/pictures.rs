//! Reads pictures that the press draws, and files that are no use.

#![cfg(feature = "decode")]

mod press;

use fastrand::Rng;
use fortyfive_vision::{
    DoubtKind, MAX_BYTES, PictureError, Scan, Status, is_picture, read, read_pixels,
};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, imageops};
use press::camera::jpeg;
use press::page::{Content, Square};
use press::specimen::Specimen;
use press::style::Cages;
use std::io::Cursor;

fn scans(picture: &RgbImage) -> Result<Vec<Scan>, PictureError> {
    let rgba: Vec<u8> = picture.pixels().flat_map(|&Rgb([r, g, b])| [r, g, b, 255]).collect();
    read_pixels(picture.width() as usize, picture.height() as usize, &rgba)
}

fn scan(picture: &RgbImage) -> Scan {
    let mut scans = scans(picture).unwrap();
    assert_eq!(scans.len(), 1);
    scans.remove(0)
}

fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn small(picture: &RgbImage, side: u32) -> RgbImage {
    imageops::thumbnail(picture, side, side)
}

#[test]
fn every_kind_of_cage_is_read_on_a_screen() {
    for (cages, seed) in Cages::ALL.into_iter().zip((200..).step_by(2)) {
        let specimen = Specimen::killer(cages, seed);
        let scan = scan(&specimen.screenshot());
        assert!(specimen.is_read_by(&scan), "{cages:?}: {scan:?}");
        assert_eq!(scan.status, Status::Unique);
    }
}

#[test]
fn photos_are_read() {
    for specimen in [Specimen::killer(Cages::Dashed, 220), Specimen::classic(222)] {
        let scans = read(&jpeg(specimen.photo(), 75)).unwrap();
        assert!(specimen.is_read_by(&scans[0]), "{scans:?}");
    }
}

#[test]
fn the_edge_of_a_shadow_is_no_line() {
    let specimen = Specimen::killer(Cages::Dashed, 200);
    let mut picture = specimen.screenshot();
    let side = picture.width() as f32;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let past = (x as f32 + 0.3 * y as f32) / side - 0.65;
        let light = 1.0 - 0.6 / (1.0 + (-30.0 * past).exp());
        pixel.0 = pixel.0.map(|level| (f32::from(level) * light) as u8);
    }
    assert!(specimen.is_read_by(&scan(&picture)));
}

#[test]
fn the_players_digits_are_kept_apart_and_notes_are_passed_over() {
    for specimen in [Specimen::killer(Cages::Dashed, 231), Specimen::classic(233)] {
        let scan = scan(&specimen.screenshot());
        assert!(specimen.is_read_by(&scan), "{scan:?}");
        assert_eq!(scan.entered, specimen.entered());
    }
}

#[test]
fn a_grid_is_read_whichever_way_up_it_is() {
    for specimen in [Specimen::killer(Cages::Dotted, 240), Specimen::classic(242)] {
        let mut picture = specimen.screenshot();
        for turns in 1..4 {
            picture = imageops::rotate90(&picture);
            assert!(specimen.is_read_by(&scan(&picture)), "{turns} turns");
        }
    }
}

#[test]
fn exif_is_honoured() {
    let specimen = Specimen::classic(250);
    // Mirrored, which nothing but the tag can put right: 5 swaps rows and columns.
    let stored = imageops::flip_horizontal(&imageops::rotate90(&specimen.screenshot()));
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x05\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    DynamicImage::from(stored).write_with_encoder(encoder).unwrap();
    assert!(specimen.is_read_by(&read(&bytes).unwrap()[0]));
}

#[test]
fn each_format_gives_the_same_quiet_reading() {
    let specimen = Specimen::classic(260);
    let picture = small(&specimen.screenshot(), 480);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = file(&picture, format);
        assert!(is_picture(&bytes[..12]));
        let scan = &read(&bytes).unwrap()[0];
        assert!(specimen.is_read_by(scan), "{format:?}");
        assert_eq!(scan.warnings(), [""; 0]);
    }
}

#[test]
fn the_straightened_picture_reads_as_the_photo_did() {
    let specimen = Specimen::killer(Cages::Dashed, 220);
    let picture = scan(&specimen.photo()).picture;
    assert_eq!((picture.width(), picture.height()), (720, 720));
    assert!(specimen.is_read_by(&read(&picture.to_jpeg()).unwrap()[0]));
}

#[test]
fn several_grids_come_in_reading_order() {
    let specimens = [270, 272, 274].map(Specimen::classic);
    let mut page = RgbImage::from_pixel(1000, 1020, Rgb([255; 3]));
    for (specimen, (x, y)) in specimens.iter().zip([(0, 20), (500, 0), (0, 520)]) {
        imageops::replace(&mut page, &small(&specimen.screenshot(), 500), x, y);
    }
    let givens: Vec<String> = scans(&page).unwrap().into_iter().map(|scan| scan.givens).collect();
    assert_eq!(givens, specimens.map(|specimen| specimen.givens()));
}

#[test]
fn yesterdays_answer_is_passed_over_and_a_small_puzzle_comes_last() {
    let [main, side, mut answer] = [270, 272, 274].map(Specimen::classic);
    answer.fill_in();
    let mut page = RgbImage::from_pixel(800, 1100, Rgb([255; 3]));
    for (specimen, side, x, y) in
        [(&answer, 400, 0, 0), (&side, 400, 400, 0), (&main, 700, 50, 400)]
    {
        imageops::replace(&mut page, &small(&specimen.screenshot(), side), x, y);
    }
    let givens: Vec<String> = scans(&page).unwrap().into_iter().map(|scan| scan.givens).collect();
    assert_eq!(givens, [main.givens(), side.givens()]);
}

#[test]
fn a_players_mistake_is_read_as_it_was_written() {
    let mut specimen = Specimen::killer(Cages::Dashed, 200);
    let wrong = specimen.solution()[40] % 9 + 1;
    specimen.board.squares[40].content = Content::Entered(wrong);
    let scan = scan(&specimen.screenshot());
    assert!(specimen.is_read_by(&scan), "{scan:?}");
    assert_eq!(scan.entered, specimen.entered());
}

#[test]
fn squares_outside_every_cage_are_left_so_and_named() {
    let mut specimen = Specimen::killer(Cages::Dashed, 200);
    let solution = specimen.solution();
    for (square, digit) in specimen.board.squares.iter_mut().zip(solution) {
        if square.cage >= Some(54) {
            *square = Square { cage: None, total: None, content: Content::Given(digit) };
        }
    }
    let scan = scan(&specimen.screenshot());
    assert!(specimen.is_read_by(&scan), "{scan:?}");
    assert!(scan.warnings().concat().contains("no cage was found around"), "{scan:?}");
}

#[test]
fn a_killer_with_several_solutions_keeps_its_totals() {
    let mut specimen = Specimen::killer(Cages::Dashed, 200);
    let solution = specimen.solution();
    // Each row is three cages, so rows can be shuffled within them.
    for (place, square) in specimen.board.squares.iter_mut().enumerate() {
        let head = place / 3 * 3;
        let total = (place == head).then(|| solution[head..head + 3].iter().sum());
        *square = Square { cage: Some(head), total, content: Content::Blank };
    }
    let scan = scan(&specimen.screenshot());
    assert!(specimen.is_read_by(&scan), "{scan:?}");
    assert_eq!(scan.status, Status::Multiple);
}

#[test]
fn a_missing_total_is_worked_out_and_named() {
    let mut specimen = Specimen::killer(Cages::Dashed, 200);
    let total = specimen.board.squares[0].total.take();
    let scan = scan(&specimen.screenshot());
    assert_eq!((scan.cages[0].sum, scan.status), (total, Status::Unique));
    assert_eq!(scan.doubts[0].kind, DoubtKind::Total);
    assert!(
        scan.warnings()[0].starts_with("the total at r1c1 could not be read"),
        "{:?}",
        scan.doubts
    );
}

#[test]
fn a_puzzle_without_one_solution_is_never_quiet() {
    let mut specimen = Specimen::classic(260);
    specimen.board.squares[..45].iter_mut().for_each(|square| square.content = Content::Blank);
    let loose = scan(&specimen.screenshot());
    assert!(specimen.is_read_by(&loose));
    assert!(loose.warnings().concat().contains("several solutions"));

    specimen.board.squares[..2].iter_mut().for_each(|square| square.content = Content::Given(7));
    let warnings = scan(&specimen.screenshot()).warnings().concat();
    assert!(warnings.contains("r1c1") && warnings.contains("r1c2"), "{warnings}");
}

#[test]
fn pictures_too_coarse_to_read_are_never_wrong_in_silence() {
    for seed in 280..288 {
        let specimen = if seed < 284 {
            Specimen::killer(Cages::Dashed, seed)
        } else {
            Specimen::classic(seed)
        };
        let coarse = jpeg(small(&specimen.photo(), if seed < 284 { 480 } else { 280 }), 40);
        for scan in read(&coarse).unwrap_or_default() {
            assert!(specimen.is_read_by(&scan) || !scan.warnings().is_empty(), "{seed}");
        }
    }
}

#[test]
fn a_picture_with_no_whole_puzzle_says_why() {
    let mut specimen = Specimen::classic(260);
    let whole = small(&specimen.screenshot(), 600);
    assert_eq!(
        scans(&imageops::crop_imm(&whole, 0, 0, 600, 420).to_image()),
        Err(PictureError::CutOff)
    );

    let mut covered = RgbImage::from_pixel(600, 800, Rgb([200; 3]));
    imageops::replace(&mut covered, &*imageops::crop_imm(&whole, 0, 0, 600, 380), 0, 100);
    assert_eq!(scans(&covered), Err(PictureError::OtherSize { rows: 6, columns: 9 }));

    specimen.board.squares.iter_mut().for_each(|square| square.content = Content::Blank);
    assert_eq!(scans(&specimen.screenshot()), Err(PictureError::Illegible));

    let mut rng = Rng::with_seed(1);
    for (width, height) in [(400, 300), (1, 1), (0, 0), (5000, 2), (100, 3000)] {
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb([rng.u8(..); 3]));
        assert_eq!(scans(&noise), Err(PictureError::NoGrid));
    }
}

#[test]
fn files_past_the_limits_or_of_other_kinds_are_refused_unread() {
    assert_eq!(read(&vec![0; MAX_BYTES + 1]), Err(PictureError::TooManyBytes));
    assert!(matches!(read_pixels(2, 2, &[0; 15]), Err(PictureError::Damaged(_))));

    let mut claim = jpeg(RgbImage::new(8, 8), 50);
    let frame = claim.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    claim[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    assert_eq!(read(&claim), Err(PictureError::TooManyPixels { width: 8192, height: 8192 }));

    for other in [&b"GIF89a\x01\0\x01\0\0\0"[..], b"\0\0\0\x18ftypheic"] {
        assert!(is_picture(other));
        assert_eq!(read(other), Err(PictureError::UnknownFormat));
    }
    assert!(!is_picture(b"BM.4........") && !is_picture(b"P1 is no picture"));
}

#[test]
fn files_that_would_take_too_much_memory_are_refused_unread() {
    let mut progressive = jpeg(RgbImage::new(8, 8), 50);
    let frame = progressive.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    progressive[frame + 1] = 0xc2;
    progressive[frame + 5..frame + 9].copy_from_slice(&[0x1b, 0, 0x1b, 0]);
    assert_eq!(read(&progressive), Err(PictureError::TooMuchMemory));

    let mut webp = file(&RgbImage::new(100, 100), ImageFormat::WebP);
    webp.extend(b"EXIF\0\0\0\xf0");
    assert!(read(&webp).unwrap_err().to_string().contains("claims more"));
}

#[test]
fn a_jpeg_that_ends_above_its_grid_is_called_damaged() {
    let whole = jpeg(small(&Specimen::classic(260).screenshot(), 480), 80);
    assert!(matches!(read(&whole[..whole.len() / 2]), Err(PictureError::Damaged(_))));
}

#[test]
fn damaged_files_give_an_error_or_an_honest_reading() {
    let specimen = Specimen::classic(260);
    let picture = small(&specimen.screenshot(), 240);
    let mut rng = Rng::with_seed(2);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let whole = file(&picture, format);
        assert!(matches!(read(&whole[..20]), Err(PictureError::Damaged(_))), "{format:?}");
        for round in 0..12 {
            let mut bytes = whole.clone();
            match round % 3 {
                0 => bytes.truncate(rng.usize(..whole.len())),
                1 => bytes[rng.usize(..200)] = rng.u8(..),
                _ => (0..8).for_each(|_| bytes[rng.usize(..whole.len())] = rng.u8(..)),
            }
            for scan in read(&bytes).unwrap_or_default() {
                assert!(
                    specimen.is_read_by(&scan) || !scan.warnings().is_empty(),
                    "{format:?} {round}"
                );
            }
        }
    }
}
