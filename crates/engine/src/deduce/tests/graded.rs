//! Easy, Medium and Hard against boards whose stalls two other graders agree on.

use crate::deduce::{Grade, Solver};
use crate::{Budget, Puzzle};
use serde_json::Value;

pub(super) fn boards() -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("../../../tests/data/graded.jsonl").lines();
    lines.map(|line| Puzzle::from_json(serde_json::from_str::<Value>(line).unwrap()).unwrap())
}

#[test]
fn each_toolkit_stalls_where_the_reference_does() {
    assert_eq!(boards().count(), 180);
    for puzzle in boards() {
        let mut solver = Solver::new(&puzzle);
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            let filled = solver.run(grade, &mut Budget::unlimited()).unwrap();
            let expected = &puzzle.about().extra["stalls"][grade.id()];
            assert_eq!(solver.surplus(), *expected, "{:?} at {grade}", puzzle.about().id);
            assert_eq!(filled, *expected == 0);
        }
    }
}
