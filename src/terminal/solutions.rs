//! A search's result, in words and in grids.

use super::board::{grid, side_by_side};
use super::{ERROR, GOOD, WARNING, counted, listed};
use fortyfive_engine::Puzzle;
use fortyfive_engine::grid::CellSet;
use fortyfive_engine::search::Solutions;

/// Longer lists of squares are only counted.
const MOST_SQUARES_LISTED: usize = 12;

pub fn verdict(solutions: &Solutions) -> String {
    match solutions {
        Solutions::None => format!("{ERROR}no solution{ERROR:#}"),
        Solutions::Unique(_) => format!("{GOOD}one solution{GOOD:#}"),
        Solutions::Multiple(..) => format!("{WARNING}more than one solution{WARNING:#}"),
    }
}

/// The solution, or two of them with their differences marked.
pub fn solution_grids(puzzle: &Puzzle, solutions: &Solutions) -> Option<String> {
    match solutions {
        Solutions::None => None,
        Solutions::Unique(solution) => Some(grid(puzzle, solution, CellSet::EMPTY)),
        Solutions::Multiple(first, second) => {
            let differences = first.differences(second);
            let [left, right] = [first, second].map(|digits| grid(puzzle, digits, differences));
            let grids = side_by_side(&left, &right);
            Some(format!("{grids}\nThese two differ in {}.", squares(differences)))
        }
    }
}

/// "r1c1, r1c2", or "40 squares".
pub fn squares(cells: CellSet) -> String {
    match cells.len() {
        count if count > MOST_SQUARES_LISTED => counted(count as u64, "square"),
        _ => listed(cells),
    }
}
