//! The rule-of-45 calculator.

use super::{killers, notation};
use crate::deduce::{FortyFive, forty_five};
use crate::grid::CellSet;
use crate::random::Random;
use crate::{Cell, Digit, Grid};

const CAGES: &str = "cage 20 r1c1:r1c4; cage 12 r1c5:r1c7; cage 18 r1c8 r1c9 r2c9";

fn worked(squares: &str, grid: Option<&Grid>) -> FortyFive {
    forty_five(
        &notation::puzzle(CAGES),
        squares.split(' ').flat_map(notation::squares).collect(),
        grid,
    )
}

#[test]
fn a_row_gives_its_innies_and_outies() {
    let row = worked("r1c1:r1c9", None);
    assert_eq!((row.total, &row.houses[..]), (Some(45), &["row 1".to_string()][..]));
    assert_eq!((&row.inside[..], &row.crossing[..]), (&[0, 1][..], &[2][..]));
    assert_eq!(
        row.text,
        "Row 1 totals 45. The cages inside it total 32, so the innies, r1c8 and r1c9, total 13. \
         The cages that reach into it total 50, so the outie, r2c9, is 5."
    );
}

#[test]
fn other_squares_are_totalled_from_cages_and_digits() {
    assert_eq!(worked("r1c1:r1c7", None).total, Some(32));
    assert_eq!(worked("r1c1:r1c8", None).text, "These eight squares total 32 without r1c8.");
    let mut grid = Grid::empty(9);
    grid[Cell::new(1, 8)] = Digit::new(5);
    assert_eq!(worked("r1c5:r1c9", Some(&grid)).total, Some(25));
    assert_eq!(worked("r5c5", None).total, None);
}

#[test]
fn every_total_agrees_with_the_solution() {
    let (random, mut known) = (&mut Random::new(3), 0);
    for puzzle in killers() {
        let solution = puzzle.claimed_solution().unwrap();
        let total = |cells: CellSet| {
            cells.iter().map(|cell| solution[cell].unwrap().value() as i32).sum::<i32>()
        };
        let mut grid = solution.clone();
        solution.cells().filter(|_| random.chance(15)).for_each(|cell| grid[cell] = None);
        let houses: Vec<_> = puzzle.geometry().houses().collect();
        let cells = (0..3).fold(CellSet::EMPTY, |all, _| all | random.pick(&houses).unwrap().cells);
        let result = forty_five(&puzzle, cells, Some(&grid));
        assert!(result.total.is_none_or(|claimed| claimed == total(cells)));
        for remainder in [result.innies, result.outies].into_iter().flatten() {
            assert_eq!(remainder.total, total(remainder.cells));
            known += 1;
        }
    }
    assert!(known > 50, "only {known} were known");
}
