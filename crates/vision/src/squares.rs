//! The squares of a 9 by 9 grid, numbered in reading order, and the edges between them.

use crate::plane::Point;
use fortyfive_engine::Cell;

pub const SIZE: usize = 9;
pub const SQUARES: usize = SIZE * SIZE;

/// Each pair of neighbours, the earlier first: those side by side, then those one above the other.
pub const EDGES: [[usize; 2]; 2 * SIZE * (SIZE - 1)] = {
    let mut edges = [[0; 2]; 2 * SIZE * (SIZE - 1)];
    let mut place = 0;
    while place < SIZE * (SIZE - 1) {
        let left = place + place / (SIZE - 1);
        edges[place] = [left, left + 1];
        edges[SIZE * (SIZE - 1) + place] = [place, place + SIZE];
        place += 1;
    }
    edges
};

/// The square's top-left corner, in squares.
pub fn corner(square: usize) -> Point {
    Point::new((square % SIZE) as f32, (square / SIZE) as f32)
}

pub fn box_of(square: usize) -> usize {
    square / 27 * 3 + square % SIZE / 3
}

pub fn share_a_house(a: usize, b: usize) -> bool {
    a / SIZE == b / SIZE || a % SIZE == b % SIZE || box_of(a) == box_of(b)
}

pub fn cell(square: usize) -> Cell {
    Cell::new(square / SIZE, square % SIZE)
}
