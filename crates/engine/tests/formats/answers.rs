use crate::support::*;
use fortyfive_engine::formats::Format;
use fortyfive_engine::{Budget, search};

fn answer() -> String {
    match search::solve(&killer(), &mut Budget::unlimited()).unwrap() {
        search::Solutions::Unique(grid) => grid.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_full_grid_that_solves_the_puzzle_above_is_its_answer() {
    let answer = answer();
    let strings =
        [Format::Ps, Format::Link, Format::Fpuzzles].map(|format| written(&killer(), format));
    for puzzle in strings {
        for heading in ["", "\n", "solution:\n", "\nThe answer\n"] {
            for grid in [answer.clone(), wrap(&answer, 9, "\n")] {
                let text = format!("{puzzle}\n{heading}{grid}\n{CLASSIC}");
                assert_eq!(outline(&text), "ok ok", "{text}");
            }
        }
    }
    assert_eq!(outline(&format!("{}\nSolution: {answer}", written(&killer(), Format::Iss))), "ok");
}

#[test]
fn a_grid_that_does_not_solve_it_is_a_fault_only_under_a_heading() {
    let killer = written(&killer(), Format::Ps);
    let wrong: String = answer().chars().rev().collect();
    assert_eq!(outline(&format!("{killer}\n{wrong}")), "ok ok");
    assert_refused(&format!("{killer}\nSolution:\n{wrong}"), "line 3: the answer that came with");
}

#[test]
fn among_plain_grids_only_a_heading_makes_an_answer() {
    assert_eq!(outline(&format!("{CLASSIC}\n{ANSWER}")), "ok ok");
    assert_eq!(outline(&format!("{CLASSIC}\nSolution\n{ANSWER}")), "ok");
    assert_eq!(outline(&format!("Solution 1:\n{ANSWER}\nSolution 2:\n{ANSWER}")), "ok ok");
}
