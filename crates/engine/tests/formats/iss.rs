use crate::support::*;
use fortyfive_engine::formats::Format;

#[track_caller]
fn assert_clues(string: &str, expected: &str) {
    assert_eq!(clues(&whole(string)), expected);
}

#[test]
fn rows_and_columns_are_one_character_in_base_17() {
    let puzzle = whole(".~RcCc_16~R1Cg_10.Shape~16x16.Thermo~RaCg~rbcg");
    assert_eq!(clues(&puzzle), "thermo r10c16 r11c16");
    let givens: Vec<String> =
        puzzle.givens().filled().map(|(cell, digit)| format!("{cell}={digit}")).collect();
    assert_eq!(givens, ["r1c16=10", "r12c12=16"]);
}

#[test]
fn items_map_onto_our_rules() {
    assert_clues(
        ".Given~R1C1_1_3_5_7_9~R1C2_2_4_6_8~R1C3_1_2",
        "odd r1c1; even r1c2; one-of r1c3 1 2",
    );
    assert_clues(".Cage~0~R1C1~R1C2.Sum~9~R2C1~R3C5", "cage r1c1 r1c2; sum r2c1 r3c5 9");
    assert_clues(
        ".Shape~6x6.Whisper~R1C1~R1C2.Modular~2~R2C1~R2C2",
        "whisper r1c1 r1c2 5; parity-line r2c1 r2c2",
    );
    assert_clues(".PillArrow~2~R1C2~R1C1~R2C1", "arrow r1c1 r1c2 r2c1");
    assert_clues(
        ".GreaterThan~R2C2~R5C5~R1C2~R2C1",
        "greater-than r2c2 r1c2; greater-than r2c2 r2c1",
    );
    assert_clues(
        ".XSum~R3~~12.Skyscraper~C2~3.Sandwich~0~C1",
        "x-sum right 3 12; skyscraper top 2 3; sandwich top 1 0",
    );
    assert_clues(
        ".Quad~R1C1~1~2.SameValues~2~R5C5~R9C9.Diagonal~1",
        "quadruple r1c1 r1c2 r2c1 r2c2 1 2; equal r5c5 r9c9; diagonal up",
    );
    assert_clues(
        ".StrictKropki.AntiConsecutive",
        "all-white-dots; all-black-dots; non-consecutive",
    );
    assert_clues(
        ".LittleKiller~3~R8C1.LittleKiller~4~R1C2.LittleKiller~5~R2C9.LittleKiller~6~R9C8",
        "little-killer r8c1 r9c2 3; little-killer r1c2 r2c1 4; little-killer r2c9 r1c8 5; little-killer r9c8 r8c9 6",
    );
    assert_eq!(whole(".Windoku").constraints().len(), 4);
}

#[test]
fn boxes_hold_beside_a_jigsaw_unless_they_are_switched_off() {
    let jigsaw = ".Shape~4x4.Jigsaw~0001011122232333";
    assert_eq!(
        whole(&format!("{jigsaw}.NoBoxes")).geometry().region_map().unwrap(),
        "aaababbbcccdcddd"
    );
    let both = whole(jigsaw);
    assert_eq!((both.geometry().region_map(), both.constraints().len()), (None, 4));
}

#[test]
fn what_we_lack_is_refused_by_name() {
    assert_refused(".Doppelganger~4~R1C1~R1C2.Var~A", "\"Doppelganger\", \"Var\"");
    assert_refused(".Shape~6x8", "square grids");
    assert_refused(".Shape~9x9~0-8", "digits");
    assert_refused(".Cage~9~R1C1~R1", "\"R1\" is not a square");
}

#[test]
fn white_space_and_comments_mean_nothing() {
    let expected = "cage r1c1 r1c2 3; anti-king";
    assert_clues("\n  ..Cage~3~R1C1\n ~R1C2.\n\n# the king\n .AntiKing\n", expected);
    assert_clues("https://example.org/iss/?q=.Cage%7E3%7ER1C1%7ER1C2+.AntiKing&mode=all", expected);
}

#[test]
fn a_second_shape_starts_another_puzzle() {
    let string = written(&killer(), Format::Iss);
    assert_eq!(outline(&format!("{string}\n{string}\n{CLASSIC}")), "ok ok ok");
    assert!(warnings_once_solved(".~R1C1_1\n.~R1C2_1").contains("read as one ISS string"));
}

#[test]
fn what_cannot_apply_is_never_dropped_in_silence() {
    assert_refused(".Shape~7x7.Windoku", "no boxes");
    assert_refused(".Shape~7x7.DisjointSets", "no boxes");
    assert_refused(".Shape~4x4.Shape~6x6", "another Shape");
    assert_warns(".Shape~4x4.WhiteDot~R1C1~R3C3", "joins no neighbours");
}

#[test]
fn the_last_clue_at_a_place_holds() {
    let string = ".Quad~R1C1~1.XSum~R1~9~8.Sandwich~5~C1.Quad~R1C1~2.XSum~R1~~7.Sandwich~6~C1";
    assert_eq!(
        clues(&read(string).puzzle),
        "x-sum left 1 9; quadruple r1c1 r1c2 r2c1 r2c2 2; x-sum right 1 7; sandwich top 1 6"
    );
    assert_warns(string, "\"Quad~R1C1~1\" gives way");
    let both = whole(".Quad~R1C1~1.And.Quad~R1C1~2.End");
    assert_eq!(clues(&whole(&written(&both, Format::Iss))), clues(&both));
    assert_eq!(both.constraints().len(), 2);
}

#[test]
fn the_later_digits_of_a_pill_are_decimal() {
    assert_clues(
        ".Shape~12x12.PillArrow~2~R1C1~R1C2~R2C3~R3C4",
        "one-of r1c2 1 2 3 4 5 6 7 8 9; arrow r1c1 r1c2 r2c3 r3c4",
    );
    let free = whole(
        r#"{"size":12,"constraints":[{"type":"arrow","circle":["r1c1","r1c2"],"cells":["r2c3"]}]}"#,
    );
    assert_eq!(clues(&whole(&written(&free, Format::Iss))), clues(&free));
}

#[test]
fn a_region_sum_line_is_never_a_loop() {
    assert_clues(
        ".RegionSumLine~R1C3~R1C4~R2C4~R2C3~R1C3",
        "region-sum r1c3 r1c4 r2c4; region-sum r1c4 r2c4 r2c3 r1c3",
    );
}

#[test]
fn sum_lines_close_with_a_word_and_equal_sums_come_in_groups() {
    let string = ".Shape~9x9.SumLine~7~R1C1~R1C2~R2C2~LOOP";
    assert_clues(string, "sum-line r1c1 r1c2 r2c2 r1c1 7");
    assert_eq!(written(&whole(string), Format::Iss), string);
    assert_refused(".SumLine~10~R1C1~R1C2~R1C1", "a square twice");
    assert_clues(
        ".EqualSum~R1C1~-~R2C1~R2C2.EqualSum~R5C1~-~R6C1~R6C2",
        "equal-sum r1c1; equal-sum r2c1 r2c2; equal-sum r5c1 2; equal-sum r6c1 r6c2 2",
    );
    assert_refused(".Or.EqualSum~R1C1~-~R2C1~R2C2.~R1C1_1.End", "hold only together");
}
