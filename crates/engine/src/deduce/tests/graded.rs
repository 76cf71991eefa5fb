//! Grades, and Easy, Medium and Hard against boards whose stalls two other graders agree on.

use super::{killers, notation, with_givens};
use crate::deduce::{DeduceError, Grade, Technique, grade};
use crate::{Budget, Grid, formats};

#[test]
fn grades_and_stalls_match_the_reference() {
    assert_eq!(killers().len(), 180);
    for puzzle in killers() {
        let (about, grading) = (puzzle.about(), grade(&puzzle, &mut Budget::unlimited()).unwrap());
        assert_eq!(grading.grade.unwrap().id(), about.extra["grade"], "{:?}", about.id);
        for toolkit in [Grade::Easy, Grade::Medium, Grade::Hard] {
            assert_eq!(
                grading.stalls[&toolkit],
                about.extra["stalls"][toolkit.id()],
                "{:?}",
                about.id
            );
        }
        assert_eq!(
            grading.techniques.keys().map(|technique| technique.grade()).max(),
            grading.grade
        );
    }
}

#[test]
fn the_budget_decides_only_whether_there_is_a_grade() {
    let puzzle = killers().pop().unwrap();
    let mut unlimited = Budget::unlimited();
    let full = grade(&puzzle, &mut unlimited).unwrap();
    for tenths in 0..10 {
        let budget = &mut Budget::of_work(unlimited.spent() * tenths / 10);
        assert_eq!(grade(&puzzle, budget), Err(DeduceError::GaveUp));
    }
    assert_eq!(grade(&puzzle, &mut Budget::of_work(unlimited.spent())), Ok(full));
}

#[test]
fn a_puzzle_without_one_solution_gets_no_grade() {
    let graded = |clues| grade(&notation::puzzle(clues), &mut Budget::unlimited());
    assert_eq!(graded("cage 3 r1c1 r1c2"), Err(DeduceError::SeveralSolutions));
    assert_eq!(graded("cage 3 r1c1 r1c2; cage 4 r1c3 r1c4"), Err(DeduceError::NoSolution));
    let full_but_wrong = formats::parse(r#"{"size": 4, "givens": "1234 3412 2143 4312"}"#).unwrap();
    assert_eq!(grade(&full_but_wrong, &mut Budget::unlimited()), Err(DeduceError::NoSolution));
}

#[test]
fn a_full_grid_that_breaks_a_clue_gets_no_grade() {
    let killer = killers().remove(0);
    let other: Grid = killers()[1].claimed_solution().unwrap().clone();
    assert_eq!(
        grade(&with_givens(&killer, other), &mut Budget::unlimited()),
        Err(DeduceError::NoSolution)
    );
}

#[test]
fn names_round_trip_and_the_table_is_in_toolkit_order() {
    assert!(Grade::ALL.iter().all(|grade| grade.name().parse() == Ok(*grade)));
    assert!(Technique::ALL.iter().all(|technique| technique.id().parse() == Ok(*technique)));
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.grade()));
    assert!(crate::deduce::techniques::TABLE.is_sorted_by_key(|(technique, _)| technique.grade()));
    assert!("medium-rare".parse::<Grade>().unwrap_err().to_string().contains("easy, medium, hard"));
}
