//! What is taken to be sure of a clue in fog, against the plain check of the whole clue.

use super::random_clues::random_puzzle;
use crate::grid::{Cell, CellSet, Grid, Places};
use crate::random::Random;
use crate::rules::{Partial, SPECIMENS, Veil, catalog};

#[test]
fn whatever_meets_a_clue_meets_each_part_of_it_that_is_in_sight() {
    let mut random = Random::new(45);
    for rule in catalog() {
        let specimen = SPECIMENS.iter().find(|clue| clue.kind() == rule.kind);
        if specimen.is_none_or(|clue| clue.rule().partial() == Partial::Nothing) {
            continue;
        }
        let mut met = 0;
        for _ in 0..150 {
            let puzzle = random_puzzle(&rule, &mut random);
            let (geometry, clue) = (puzzle.geometry(), &puzzle.constraints()[0]);
            let hidden: CellSet = geometry.cells().filter(|_| random.chance(40)).collect();
            let mut parts = Veil::new(geometry, Places::from(hidden)).parts_of(clue);
            parts.retain(|part| part.validate(puzzle.context()).is_ok());
            let digits: Vec<_> = geometry.digits().iter().collect();
            for _ in 0..20 {
                let mut grid = Grid::empty(puzzle.size());
                geometry.cells().for_each(|cell: Cell| grid[cell] = random.pick(&digits));
                if clue.rule().is_satisfied(puzzle.context(), &grid) {
                    met += parts.len();
                    for part in &parts {
                        let holds = part.rule().is_satisfied(puzzle.context(), &grid);
                        assert!(holds, "{part:?} of {clue:?} in {grid}");
                    }
                }
            }
        }
        assert!(met > 0, "no part of a {} was tried", rule.kind);
    }
}
