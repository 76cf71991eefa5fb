use crate::support::*;
use fortyfive_engine::formats::Format;

/// One killer in each format: every row is cut into cages of 2, 3 and 4 squares.
pub fn samples() -> [String; 5] {
    let sumocue: String = (0..81)
        .step_by(9)
        .map(|row| format!("=3+{row}=12+{0}+{0}=30+{1}+{1}+{1}", row + 2, row + 5))
        .collect();
    let colours: String = ["112221111", "334443333"].iter().cycle().take(9).copied().collect();
    let letters: Vec<char> = ('a'..='z').chain(['A']).collect();
    let map: String = letters
        .chunks(3)
        .map(|row| {
            format!(
                "......... {}\n",
                [0, 0, 1, 1, 1, 2, 2, 2, 2].map(|cage| row[cage]).iter().collect::<String>()
            )
        })
        .collect();
    let totals: Vec<String> = letters
        .iter()
        .zip([3, 12, 30].iter().cycle())
        .map(|(letter, total)| format!("{letter}={total}"))
        .collect();
    [
        "3<C<<U<<<".repeat(9),
        format!("SumoCueV1{sumocue}"),
        format!(
            "https://example.org/killersudoku.aspx?bd={colours},{}",
            "030012000030000000".repeat(9)
        ),
        format!("3x3k:zzzc,ab{}c{},{}", "db".repeat(8), "_".repeat(72), "3a12b30c".repeat(9)),
        format!("{map}{}", totals.join(" ")),
    ]
}

#[test]
fn every_format_gives_the_same_cages() {
    let formats =
        [Format::Pointer, Format::SumoCue, Format::SudokuWiki, Format::Solo, Format::LetterMap];
    let expected = whole(&samples()[0]);
    assert!(clues(&expected).starts_with(
        "cage r1c1 r1c2 3; cage r1c3 r1c4 r1c5 12; cage r1c6 r1c7 r1c8 r1c9 30; cage r2c1"
    ));
    for (sample, format) in samples().iter().zip(formats) {
        assert_eq!((read(sample).format, whole(sample)), (format, expected.clone()));
    }
}

#[test]
fn a_ps_total_of_0_is_no_cage_and_cages_may_be_in_pieces() {
    let string = |switch: &str| format!("3x3:{switch}:k:1287:7:1287:{}", "0000:".repeat(78));
    assert_eq!(clues(&whole(&string("d"))), "diagonal down; diagonal up; cage r1c1 r1c3 5");
    assert_refused(&string("w"), "\"w\"");
    assert_refused(&string("")[..100], "cut short");
    assert_refused("2x3::k:1:2:3:", "only 3x3");
}

#[test]
fn a_pointer_total_of_0_is_a_cage_and_a_dot_is_no_blank() {
    let start = format!(".{}j0{}", "5".repeat(8), "^".repeat(70));
    assert!(clues(&whole(&start)).starts_with("cage r1c1 r2c2 r3c2"));
    assert!(clues(&whole(&start)).contains("r9c2; "));
    let [pointer, ..] = samples();
    assert_eq!(whole(&wrap(&pointer, 9, "\n")), whole(&pointer));
    assert_refused(&pointer.replacen('3', ">", 1), "loop");
    assert_refused(&pointer.replacen('C', "^", 1), "'^' at r1c3 points out of the grid");
}

#[test]
fn a_sumocue_cage_of_one_square_is_a_given() {
    let entries: String = CLASSIC
        .replace('.', "0")
        .chars()
        .enumerate()
        .map(|(index, digit)| format!("={digit}J{}", index / 9))
        .collect();
    let puzzle = whole(&format!("SumoCueV1D{entries}"));
    assert_eq!(
        (puzzle.givens().to_string().as_str(), clues(&puzzle).as_str()),
        (CLASSIC, "diagonal down; diagonal up")
    );
    assert!(puzzle.geometry().region_map().unwrap().starts_with("aaaaaaaaab"));
    assert_refused("SumoCueV1=3+0=4", "3 squares");
}

#[test]
fn sudokuwiki_links_name_what_is_wrong() {
    let link = &samples()[2];
    assert_refused(&link.replacen(",03", ",00", 1), "the cage at r1c1 has 0 totals");
    assert_refused(&link[..link.len() - 9], "cut short");
    assert_refused(&format!("killersudoku.aspx?bd={0},{0}", "a1".repeat(81)), "packed");
    assert_eq!(
        whole(&format!("https://example.org/sudoku.htm?bd={}", CLASSIC.replace('.', "0")))
            .givens()
            .to_string(),
        CLASSIC
    );
}

#[test]
fn solo_ids_may_be_of_any_shape() {
    assert_eq!(whole("2x2x:1_2l4a").givens().to_string(), "12............4.");
    assert_eq!(&whole("3x2:zj").geometry().region_map().unwrap()[..24], "aabbccaabbccaabbccddeeff");
    // The rows as regions: 30 open edges, of which z is the first 25, then 30 walls and the last.
    let rows = whole(&format!("6j:zj,ze{}", "_".repeat(30)));
    assert_eq!(&rows.geometry().region_map().unwrap()[..12], "aaaaaabbbbbb");
    assert_refused("3x3k#123456", "random seed");
    assert_refused(&samples()[3][..60], "cut short");
}

#[test]
fn a_letter_map_may_stand_below_its_givens() {
    let sample = &samples()[4];
    let map = sample.replace("......... ", "").replace('=', "").replace(' ', ",");
    let puzzle = whole(&format!("{}\n\n{map},", rows("0", "").join("\n")));
    assert_eq!(
        (puzzle.givens().to_string().as_str(), clues(&puzzle)),
        (CLASSIC, clues(&whole(sample)))
    );
    assert_refused(&sample.replace("A=30", "a=3"), "cage \"A\" has no total");
}

#[test]
fn a_string_cut_inside_its_last_number_says_so() {
    let string = written(&killer(), Format::Ps);
    whole(string.trim_end_matches(':'));
    for lost in 2..=3 {
        assert_warns(&string[..string.len() - lost], "cut short");
    }
    assert_warns(&samples()[4].replace("A=30", "A=3"), "add up to 378, not 405");
}

#[test]
fn strings_may_stand_in_forum_markup_or_after_words() {
    for string in [written(&killer(), Format::Ps), samples()[1].clone()] {
        assert_eq!(whole(&format!("[code]{string}[/code]")), whole(&string));
        assert_eq!(whole(&format!("Try this: {string}")), whole(&string));
    }
    assert_eq!(clues(&whole("[code].AntiKing[/code]")), "anti-king");
}
