//! The candidates of a 9x9 grid, arranged so that all nine boxes can be worked on at once.

use super::lanes::{Lanes, Stored, lane_of};
use crate::grid::{Cell, Digit, Grid};

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// A set of digits for each square, a bit a digit. The outer index is the square's place within
/// its box, in reading order, and the lane is its box.
pub(super) type Board = [Stored; 9];

#[inline(always)]
const fn place_and_lane(row: usize, column: usize) -> (usize, usize) {
    (row % 3 * 3 + column % 3, lane_of(row / 3, column / 3))
}

/// Calls `visit` with each square, its place and its lane. The loops unroll to constants.
#[inline(always)]
fn for_each_square(mut visit: impl FnMut(Cell, usize, usize)) {
    for row in 0..9 {
        for column in 0..9 {
            let (place, lane) = place_and_lane(row, column);
            visit(Cell::new(row, column), place, lane);
        }
    }
}

pub(super) fn from_givens(givens: &Grid) -> Board {
    // A table, because a branch on each square would be mispredicted.
    const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let mut board = Board::default();
    for_each_square(|cell, place, lane| {
        board[place][lane] = CANDIDATES[givens[cell].map_or(0, Digit::value) as usize % 16];
    });
    board
}

/// The grid of a board that has one candidate in each square.
pub(super) fn to_grid(solved: &Board) -> Grid {
    const ONLY_DIGIT: [Option<Digit>; 512] = {
        let (mut digits, mut index) = ([None; 512], 0);
        while index < 9 {
            digits[1 << index] = Some(Digit::from_index(index));
            index += 1;
        }
        digits
    };
    let mut grid = Grid::empty(9);
    for_each_square(|cell, place, lane| {
        grid[cell] = ONLY_DIGIT[usize::from(solved[place][lane] & ALL_DIGITS)];
    });
    grid
}

#[inline(always)]
pub(super) fn load<L: Lanes>(board: &Board) -> [L; 9] {
    let mut squares = [L::splat(0); 9];
    for place in 0..9 {
        squares[place] = L::load(&board[place]);
    }
    squares
}

#[inline(always)]
pub(super) fn store<L: Lanes>(squares: &[L; 9]) -> Board {
    let mut board = Board::default();
    for place in 0..9 {
        board[place] = squares[place].store();
    }
    board
}
