//! The border of a set of squares, drawn a little inside it.

use crate::grid::{Place, Places};
use crate::shapes::Point;

/// Headings as `(down, right)`, clockwise from east. Heading k runs along side k of a square,
/// clockwise from its top.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The corners of each loop of the border: clockwise round a piece, anticlockwise round a hole.
/// Squares that touch only at a corner are not joined.
pub(super) fn loops(cells: Places, inset: f64) -> Vec<Vec<Point>> {
    let beyond = |cell: Place, heading: usize| {
        let (down, right) = HEADINGS[heading % 4];
        cell.moved(down, right).filter(|&cell| cells.contains(cell))
    };
    // Every loop has some square's top side in it.
    let mut tops: Places = cells.iter().filter(|&cell| beyond(cell, 3).is_none()).collect();
    let mut loops = Vec::new();
    while let Some(start) = tops.iter().next() {
        let (mut cell, mut heading, mut corners) = (start, 0, Vec::new());
        loop {
            if heading == 0 {
                tops.remove(cell);
            }
            let (forward, centre) = (direction(heading), Point::centre_of(cell));
            let on_side = centre - forward.turned() * (0.5 - inset);
            match beyond(cell, heading).map(|ahead| (ahead, beyond(ahead, heading + 3))) {
                None => {
                    corners.push(on_side + forward * (0.5 - inset));
                    heading = (heading + 1) % 4;
                }
                Some((_, Some(round_the_bend))) => {
                    corners.push(on_side + forward * (0.5 + inset));
                    (cell, heading) = (round_the_bend, (heading + 3) % 4);
                }
                Some((ahead, None)) => cell = ahead,
            }
            if (cell, heading) == (start, 0) {
                break;
            }
        }
        loops.push(corners);
    }
    loops
}

fn direction(heading: usize) -> Point {
    let (down, right) = HEADINGS[heading];
    Point::new(right as f64, down as f64)
}

/// Gives areas levels, so that those that overlap can be drawn at different insets.
#[derive(Default)]
pub(super) struct Levels([Places; Self::COUNT]);

impl Levels {
    pub(super) const COUNT: usize = 4;

    /// The lowest level on which the squares are free, or the last if none is.
    pub(super) fn take(&mut self, cells: Places) -> usize {
        let free = self.0.iter().position(|&taken| (taken & cells).is_empty());
        let level = free.unwrap_or(Self::COUNT - 1);
        self.0[level] = self.0[level] | cells;
        level
    }
}
