//! ISS's general items. The counts in the data are those of ISS itself, at commit e373f98.

use crate::support::*;
use fortyfive_engine::formats::{self, Format};
use fortyfive_engine::{Budget, Puzzle, search};

#[test]
fn counts_equal_those_of_iss_and_survive_being_written() {
    let count = |puzzle: &Puzzle| search::count(puzzle, 10_000, &mut Budget::unlimited()).count;
    for line in include_str!("../data/iss-general.jsonl").lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let puzzle = whole(case["input"].as_str().unwrap());
        assert_eq!(count(&puzzle), case["count"], "{line}");
        assert_eq!(whole(&written(&puzzle, Format::Json)), puzzle, "{line}");
        match formats::write(&puzzle, Format::Iss) {
            Ok(again) => assert_eq!(count(&whole(&again.text)), case["count"], "{line}"),
            // ISS has no item for a square that can hold nothing.
            Err(why) => assert!(why.to_string().contains("cannot carry"), "{line}"),
        }
    }
}

#[test]
fn a_setters_name_for_a_line_names_its_rule() {
    let puzzle = whole(".PairX~8H_xf8H_xf8H_B~_Far%20apart~R1C1~R1C2~R1C3");
    assert_eq!(puzzle.constraints()[0].label(), "far apart line at r1c1");
    assert!(puzzle.definitions()[0].text().contains("1 allows 3456789, 2 allows 456789"));
}

#[test]
fn a_damaged_or_endless_item_is_refused_with_its_cause() {
    for (text, cause) in [
        (".Or.Thermo~R1C1~R1C2", "it has no End"),
        (".Or.AntiKnight.Thermo~R1C1~R1C2.End", "a rule of the whole grid"),
        (".Or.Windoku.End", "cannot stand in this group"),
        (".Replicate~AE.Thermo~R1C1~R1C2.End", "reaches outside the grid"),
        (".NFA~_w~_~R1C1~R1C2", "damaged or cut short"),
        (".Regex~XGQ~R1C1~R1C2", "cannot stand in its pattern"),
        (".SameValues~2~R1C1~R1C2~R1C3", "do not make 2 sets"),
        (".Sum~0_=_1_101~R1C1~R1C2", "100 for a weight"),
        (&".And".repeat(10_000), "nest too deeply"),
        (&format!(".Replicate~{}{}.End", "_".repeat(13), ".~R1C1_1".repeat(9000)), "4 MiB"),
    ] {
        assert_refused(text, cause);
    }
}
