use crate::support::*;

#[track_caller]
fn assert_classic(text: &str) {
    assert_eq!(whole(text).givens().to_string(), CLASSIC, "{text}");
}

fn map_rows(rows: &[String], change: impl Fn(usize, &str) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| change(index, row) + "\n").collect()
}

/// Rows with a bar between boxes, and `rule` between bands.
fn bordered(blank: &str, rule: &str) -> String {
    let line = |index: usize, row: &str| {
        let rule = if index % 3 == 2 { format!("\n{rule}") } else { String::new() };
        format!("| {} | {} | {} |{rule}", &row[..5], &row[6..11], &row[12..])
    };
    format!("{rule}\n{}", map_rows(&rows(blank, " "), line))
}

#[test]
fn a_line_may_write_blanks_and_gaps_in_many_ways() {
    for blank in [".", "0", "X", "x", "*", "_", "-", " "] {
        assert_classic(&rows(blank, "").concat());
    }
    for gap in [" ", ",", ";", "\t", ", "] {
        assert_classic(&rows("0", gap).join(gap));
        assert_classic(&rows(".", "").join(gap));
    }
    assert_classic(&rows("", ",").join(","));
    assert_classic(&format!("  \"{CLASSIC}\",  "));
    assert_classic(&wrap(CLASSIC, 27, "\n"));
    assert_classic(&wrap(CLASSIC, 80, "\n"));
}

#[test]
fn what_stands_beside_a_line_is_never_taken_as_givens() {
    for line in [
        format!("{CLASSIC}:1:{ANSWER}"),
        format!("{ANSWER},{CLASSIC}"),
        format!("00ab12cd34ef {CLASSIC} 7.2 #3"),
        format!("{CLASSIC} ED=11.9/1.2/1.2"),
    ] {
        assert_classic(&line);
    }
    assert_eq!(
        whole(&format!("{CLASSIC},{ANSWER}")).claimed_solution().unwrap().to_string(),
        ANSWER
    );
    assert_warns(&format!("{CLASSIC} {}", "aaabbbccc".repeat(9)), "second grid");
    assert_warns(&format!("{CLASSIC} # anti-knight"), "anti-knight");
}

#[test]
fn a_faulty_line_names_its_fault() {
    assert_refused(&CLASSIC[..80], "80 squares");
    assert_refused(&CLASSIC.replacen('8', "o", 1), "'o' at r1c5");
    assert_refused(&CLASSIC.replacen('8', "@", 1), "'@' at r1c5");
    assert_refused(&CLASSIC.replace('.', "0")[4..], "leading zeros");
}

#[test]
fn grids_may_have_borders_labels_and_brackets() {
    for rule in [
        "+-------+-------+-------+",
        "*-----------*",
        ".-------.-------.-------.",
        "├───────┼───────┤",
        "",
        "-------------",
    ] {
        for blank in [".", "0", "-", "_", " "] {
            assert_classic(&bordered(blank, rule));
        }
    }
    assert_classic(&rows(" ", "").join("\n"));
    assert_classic(&format!(
        "    1 2 3 4 5 6 7 8 9\n{}",
        map_rows(&rows(".", " "), |index, row| format!("{} | {row}", &"ABCDEFGHJ"[index..=index]))
    ));
    assert_classic(&format!("1 2 3 4 5 6 7 8 9\n{}", rows("0", " ").join("\n")));
    for joint in ["],[", "],\n ["] {
        assert_classic(&format!("[[{}]]", rows("0", ", ").join(joint)));
        assert_classic(&format!("[[\"{}\"]]", rows(".", "\",\"").join(&format!("\"{joint}\""))));
    }
    assert_classic(&format!("{{{{{}}}}}", rows("0", ",").join("},\n{")));
}

#[test]
fn a_row_of_dashes_is_blanks_where_dashes_are() {
    assert_eq!(whole("1--2\n----\n-3--\n4---").givens().to_string(), "1..2.....3..4...");
    assert_eq!(whole("1..2\n....\n----\n.3..\n4...").givens().to_string(), "1..2.....3..4...");
}

#[test]
fn captions_hold_digits_that_are_not_givens() {
    let grid = rows("0", "").join("\n");
    for caption in
        ["Grid 01", "2024", "03-08-2006", "Difficult", "Puzzle 12345678:", "Daily\n=====\n"]
    {
        assert_classic(&format!("{caption}\n{grid}"));
    }
    assert_eq!(
        outline(&format!("Grid 01\n{grid}\nGrid 02\n{grid}\n{grid}\n\n{grid}")),
        "ok ok ok ok"
    );
    assert_eq!(batch(format!("{grid}\n").repeat(40)).iter().flatten().count(), 40);
    assert_eq!(outline(&format!("Puzzle 1\n{CLASSIC}\nPuzzle 2\n{CLASSIC}\n\nThe end")), "ok ok");
    assert_classic(&format!("Puzzle:\n{grid}\n\nSolution:\n{}", wrap(ANSWER, 9, "\n")));
}

#[test]
fn prose_around_a_grid_may_be_a_rule() {
    let grid = rows(".", "").join("\n");
    assert_warns(&format!("Anti-knight sudoku\n{grid}"), "anti-knight");
    assert_warns(&format!("{grid}\n\nBoth diagonals hold 1 to 9."), "diagonals");
    assert_warns(&format!("#Anti-king\n{grid}"), "anti-king");
    assert_refused(&format!("{CLASSIC}\n\nWith thermometers."), "thermometers");
}

#[test]
fn sdk_files_keep_their_description_and_lose_their_progress() {
    let grid = rows(".", "").join("\n");
    let puzzle = whole(&format!("#AA. Setter\n#DNumber 12\n#B03-08-2006\n#LEasy\n{grid}\n"));
    assert_eq!(
        (puzzle.about().author.as_deref(), puzzle.about().title.as_deref()),
        (Some("A. Setter"), Some("Number 12"))
    );
    assert_classic(&format!(
        "[Properties]\nLevel=3\n[Puzzle]\n{grid}\n[State]\n{}\n[PencilMarks]\n12,34,,5\n",
        wrap(ANSWER, 9, "\n")
    ));
}

#[test]
fn pencil_marks_limit_their_squares() {
    // The first square may be 6 or 7, and the other blanks anything.
    let squares = |first: &str, given: &dyn Fn(char) -> String| -> Vec<String> {
        let square = |mark| if mark == '.' { "123456789".into() } else { given(mark) };
        [first.to_owned()].into_iter().chain(CLASSIC.chars().skip(1).map(square)).collect()
    };
    let in_place = |digit| "123456789".replace(|mark| mark != digit, ".");
    let (groups, places) = (squares("67", &String::from), squares(".....67..", &in_place));
    let rows =
        |squares: &[String], gap| squares.chunks(9).map(|row| row.join(gap)).collect::<Vec<_>>();
    let rule = "*-----------*-----------*\n";
    for text in [
        rows(&groups, " ").join("\n"),
        rows(&groups, ",").join("\n"),
        rows(&squares("67", &|digit| format!("u{digit}")), " ").join("\n"),
        map_rows(&rows(&groups, "  "), |index, row| {
            format!(
                "{}{} | {row} |",
                if index % 3 == 0 { rule } else { "" },
                &"ABCDEFGHJ"[index..=index]
            )
        }),
        groups.join(" "),
        rows(&places, " ").join("\n"),
        places.concat(),
        places.concat().replace('.', "0"),
    ] {
        assert_classic(&text);
        assert_eq!(clues(&whole(&text)), "one-of r1c1 6 7", "{text}");
    }
    assert_refused(&squares(".........", &in_place).concat(), "r1c1 has no pencil marks");
    assert_refused(&rows(&groups, " ")[..8].join("\n"), "8 rows of 9");
}

#[test]
fn no_smaller_grid_is_cut_out_of_a_line() {
    let small = "1.....2..3.....4";
    for mark in ["+", "/", ":", " ", "~"] {
        for line in [format!("{small}{mark}{}", &CLASSIC[..50]), format!("..5.6{mark}{small}")] {
            assert!(batch(&line).iter().all(Result::is_err), "{line}");
        }
    }
    assert!(batch(format!("x:+{small}+5")).iter().all(Result::is_err));
    assert_eq!(whole(&format!("1041 {small} 2024-01-07 7.2 easy")).givens().to_string(), small);
}

#[test]
fn sheets_read_as_spreadsheets_save_them() {
    for delimiter in [",", ";", "\t"] {
        let (sheet, empty) = (rows("", delimiter), delimiter.repeat(8));
        assert_classic(&sheet.join("\n"));
        assert_classic(&format!(
            "My puzzle{empty}\n{empty}\n{}\n{empty}\n{empty}",
            sheet.join("\n")
        ));
        assert_classic(&map_rows(&sheet, |_, row| {
            format!("{delimiter}{row}{delimiter}{delimiter}")
        }));
        assert_classic(&map_rows(&sheet, |index, row| {
            if index == 3 { format!("{empty}\n{row}") } else { row.into() }
        }));
        assert_classic(&map_rows(&rows("", &format!("\"{delimiter}\"")), |_, row| {
            format!("\"{row}\"")
        }));
        assert_eq!(outline(&format!("{0}\n{empty}\n{0}", sheet.join("\n"))), "ok ok");
    }
    for fraction in [".0", ".00", "E+00"] {
        assert_classic(&map_rows(&rows("0", &format!("{fraction},")), |_, row| {
            format!("{row}{fraction}")
        }));
    }
    assert_classic(&map_rows(&rows("0", ". "), |_, row| format!("[{row}.]")));
    assert_refused(
        &format!("{}\n,,,,,,,,", rows("", ",").join("\n").replacen(",,,,8", "o.k,,,,8", 1)),
        "at r1c1",
    );
    assert_classic(&format!("Clues,24,1,,,,,,\n{}", rows("", ",").join("\n")));
    let frame = map_rows(&rows("0", ".0,"), |index, row| format!("{index},{row}.0"));
    assert_classic(&format!(",0,1,2,3,4,5,6,7,8\n{frame}"));
    assert_classic(&format!("A,B,C,D,E,F,G,H,I\n{}", rows("", ",").join("\n")));
}

#[test]
fn a_sheets_empty_rows_count_unless_that_is_unclear() {
    assert_eq!(whole(",,,\n1,,,2\n,3,,\n,,4,").givens().to_string(), "....1..2.3....4.");
    assert_refused(",,,\n1,,,2\n,3,,\n,,4,\n,,,", "unclear");
    assert_warns("2,,1,\nMy puzzle,,,\n,,,\n1,,,2\n,3,,\n,,4,", "line 1 looks like a row");
}

#[test]
fn a_faulty_grid_names_its_fault() {
    let mut grid = rows(".", " ");
    assert_refused(&grid[1..].join("\n"), "8 rows of 9");
    assert_refused(&format!("{}\n{}", grid.join("\n"), grid[0]), "10 rows of 9");
    grid[4].push_str(" 3");
    assert_refused(&grid.join("\n"), "row 5 of the grid has 10 squares");
}

#[test]
fn tables_hold_one_puzzle_a_row() {
    let zeros = CLASSIC.replace('.', "0");
    let table = format!(
        "id;Solution;notes;Puzzle\n7;{ANSWER};\"a;\"\"b\"\"\nc\";=\"{zeros}\"\n;;;\n8;;;4,3E+80\n9;;;\n10;;;'{zeros}\n"
    );
    let results = batch(&table);
    assert_eq!(outline(&table), "ok 5 6 ok");
    let (first, spoilt) = (&results[0].as_ref().unwrap().puzzle, results[1].as_ref().unwrap_err());
    assert_eq!(
        (
            first.givens().to_string().as_str(),
            first.claimed_solution().unwrap().to_string().as_str()
        ),
        (CLASSIC, ANSWER)
    );
    assert_eq!(
        (first.about().id.clone(), spoilt.id().cloned()),
        (Some("7".into()), Some("8".into()))
    );
    assert!(spoilt.cause().contains("format the column as text"));
    assert_classic(&format!("quizzes,solutions\n{zeros},{ANSWER}"));
    assert_classic(&format!("first,second\n{zeros},{ANSWER}"));
    assert_classic(&format!("Sudoku,,,,,,,,\n{}", rows("", ",").join("\n")));
    assert_eq!(
        clues(&whole("name,link\nMine,.Cage~3~R1C1~R1C2.AntiKing")),
        "cage r1c1 r1c2 3; anti-king"
    );
    assert_warns(&format!("puzzle,cages\n{CLASSIC},aab"), "\"cages\"");
}

#[test]
fn other_sizes_read_where_their_digits_are_clear() {
    assert_eq!(whole("12|34\n..|..\n--+--\n4.|..\n..|.1").size(), 4);
    assert_eq!(whole(&format!("6{}", ".".repeat(35))).size(), 6);
    let blanks = format!("\n{}", ". ".repeat(16)).repeat(15);
    assert_eq!(
        whole(&format!("16 10 1 {}{blanks}", ". ".repeat(13))).givens().to_string()[..4],
        *"GA1."
    );
    let large = |start: &str| format!("{start}{}", ".".repeat(256 - start.len()));
    assert_warns(&large("1A"), "A for 10");
    assert_warns(&wrap(&large("1G"), 16, "\n"), "A for 10");
    assert_refused(&large("ABP"), "programs differ");
    assert_refused(&large("01F"), "programs differ");
}

#[test]
fn only_words_that_could_state_a_rule_raise_an_alarm() {
    let open = |above: &str| format!("{above}\n1...\n....\n....\n....");
    for heading in ["Sunday puzzle\nby Ann", "Sunday\nNo. 12, hard\nNormal sudoku rules apply."] {
        assert_eq!(warnings_once_solved(&open(heading)), "");
    }
    assert_eq!(whole(&open("Sunday puzzle\nby Ann")).about().author.as_deref(), Some("Ann"));
    for rule in ["The corners hold even digits.", "Die Ziffern steigen an.", "Skyscraper"] {
        assert!(warnings_once_solved(&open(&format!("Sunday\n{rule}"))).contains("may add a rule"));
    }
    for technique in ["Skyscraper", "Naked Quadruple", "disjoint subsets"] {
        whole(&format!("# practice: {technique}\n{CLASSIC}"));
    }
    assert_warns(&format!("# Skyscraper sudoku\n{CLASSIC}"), "skyscrapers");
}
