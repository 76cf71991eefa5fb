use crate::support::*;
use fortyfive_engine::rules::Constraint;

/// The killer's cages, each its total, `joint` and its squares, whose places count from 0.
pub fn list(square: impl Fn(usize, usize) -> String, joint: &str) -> String {
    let line = |clue: &Constraint| {
        let Constraint::Cage(cage) = clue else { panic!("{clue:?}") };
        let squares: Vec<String> =
            cage.cells.iter().map(|cell| square(cell.row(), cell.column())).collect();
        format!(
            "{}{joint}{}",
            cage.sum.unwrap(),
            squares.join(if joint == "=" { "+" } else { " " })
        )
    };
    killer().constraints().iter().map(line).collect::<Vec<_>>().join("\n")
}

fn pairs() -> String {
    list(|row, column| format!("({row},{column})"), "=")
}

#[test]
fn squares_may_be_names_or_pairs_from_0_or_1() {
    for text in [
        pairs(),
        list(|row, column| format!("({}, {})", row + 1, column + 1), ": "),
        list(|row, column| format!("R{}C{},", row + 1, column + 1), "\t"),
    ] {
        assert_eq!(whole(&text), killer(), "{text}");
        assert_eq!(outline(&format!("{text}\n{text}\n\n{text}")), "ok ok ok");
    }
    assert_eq!(
        clues(&whole("r1c1+r1c2 = 3\nCage 4: r9c8 r9c9")),
        "cage r1c1 r1c2 3; cage r9c8 r9c9 4"
    );
}

#[test]
fn the_size_is_that_of_the_grid_which_the_cages_fill() {
    let row = |row| format!("10 r{row}c1 r{row}c2 r{row}c3 r{row}c4\n");
    assert_eq!(whole(&(1..=4).map(row).collect::<String>()).size(), 4);
    let with_givens = whole(&format!("1...\n....\n....\n....\nCages:\n{}", row(1)));
    assert_eq!((with_givens.givens().filled().count(), with_givens.constraints().len()), (1, 1));
}

#[test]
fn a_doubtful_list_says_so() {
    assert_warns("3=(1,1)+(1,2)", "may count from 0");
    assert!(warnings_once_solved("3 r1c1 r1c2").contains("cover 2 of 81"));
    assert_refused("3 r1c1 r1c2\n7 r2c1 r2x2\n9 r3c1 r3c2", "line 2");
    assert_refused("3 r1c1 r1c12", "outside");
}
