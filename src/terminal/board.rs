//! Grids drawn in box characters.

use super::{ACCENT, FAINT, STRONG, WARNING};
use anstream::adapter::strip_str;
use fortyfive_engine::Puzzle;
use fortyfive_engine::grid::{Cell, CellSet, Geometry, Grid};
use std::fmt::Write;

/// Corners, indexed by which arms they have: up 1, down 2, left 4, right 8.
const CORNERS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// `digits` in the puzzle's regions: givens in bold, and the `marked` squares in yellow.
pub fn grid(puzzle: &Puzzle, digits: &Grid, marked: CellSet) -> String {
    board(puzzle.geometry(), 1, |cell| {
        let style = match digits[cell] {
            _ if marked.contains(cell) => WARNING,
            None => FAINT,
            Some(_) if puzzle.givens()[cell].is_some() => STRONG,
            Some(_) => ACCENT,
        };
        format!("{style}{}{style:#}", digits[cell].map_or('·', |digit| digit.to_char()))
    })
}

/// A grid with lines round its regions. `text` gives each square's `width` characters.
pub fn board(geometry: &Geometry, width: usize, text: impl Fn(Cell) -> String) -> String {
    areas(geometry.size(), geometry.regions(), width, text)
}

/// As [`board`], with the lines round any areas that do not overlap.
pub fn areas(
    size: usize,
    areas: &[CellSet],
    width: usize,
    text: impl Fn(Cell) -> String,
) -> String {
    let walls = Walls { size, regions: areas };
    // Only the gaps that hold a line somewhere take up room.
    let lined: Vec<bool> =
        (0..=size).map(|column| (0..size).any(|row| walls.left_of(row, column))).collect();
    let mut lines = Vec::new();
    for row in 0..=size {
        if (0..size).any(|column| walls.above(row, column)) {
            lines.push(format!("{FAINT}{}{FAINT:#}", rule(&walls, row, &lined, width).trim_end()));
        }
        if row == size {
            break;
        }
        let mut line = String::new();
        for (column, &is_lined) in lined.iter().enumerate() {
            if is_lined {
                let wall = if walls.left_of(row, column) { '│' } else { ' ' };
                let _ = write!(line, "{FAINT}{wall}{FAINT:#} ");
            }
            if column < size {
                let _ = write!(line, "{} ", text(Cell::new(row, column)));
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// Two drawings of the same height, next to each other.
pub fn side_by_side(left: &str, right: &str) -> String {
    let shown_width = |line| strip_str(line).map(|part| part.chars().count()).sum::<usize>();
    let widest = left.lines().map(shown_width).max().unwrap_or(0);
    let joined = left.lines().zip(right.lines()).map(|(left, right)| {
        format!("{left}{}{right}", " ".repeat(widest - shown_width(left) + 3))
    });
    joined.collect::<Vec<_>>().join("\n")
}

/// The horizontal line above a row.
fn rule(walls: &Walls, row: usize, lined: &[bool], width: usize) -> String {
    let mut line = String::new();
    for (column, &is_lined) in lined.iter().enumerate() {
        let stroke = if walls.above(row, column) { "─" } else { " " };
        if is_lined {
            line.push(walls.corner(row, column));
        }
        line.push_str(&stroke.repeat(width + 1 + usize::from(is_lined)));
    }
    line
}

/// Where regions meet each other or the outside. Rows and columns run one past the grid.
struct Walls<'a> {
    size: usize,
    regions: &'a [CellSet],
}

impl Walls<'_> {
    /// `None` outside the grid; `Some(None)` for a square in no region.
    fn region(&self, row: usize, column: usize) -> Option<Option<usize>> {
        let cell = (row.max(column) < self.size).then(|| Cell::new(row, column))?;
        Some(self.regions.iter().position(|region| region.contains(cell)))
    }

    fn left_of(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row, column.wrapping_sub(1))
    }

    fn above(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row.wrapping_sub(1), column)
    }

    fn corner(&self, row: usize, column: usize) -> char {
        let arms = [
            self.left_of(row.wrapping_sub(1), column),
            self.left_of(row, column),
            self.above(row, column.wrapping_sub(1)),
            self.above(row, column),
        ];
        CORNERS[arms.iter().rev().fold(0, |index, &arm| index << 1 | usize::from(arm))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(geometry: &Geometry) -> String {
        strip_str(&board(geometry, 1, |cell| cell.column().to_string())).to_string()
    }

    #[test]
    fn boxes_get_lines_only_between_them() {
        let expected = "\
┌─────┬─────┐
│ 0 1 │ 2 3 │
│ 0 1 │ 2 3 │
├─────┼─────┤
│ 0 1 │ 2 3 │
│ 0 1 │ 2 3 │
└─────┴─────┘";
        assert_eq!(drawn(&Geometry::new(4).unwrap()), expected);
    }

    #[test]
    fn jigsaw_lines_follow_the_regions() {
        let expected = "\
┌───────────┬───┐
│ 0   1   2 │ 3 │
│   ┌───────┘   │
│ 0 │ 1   2   3 │
├───┴───┬───────┤
│ 0   1 │ 2   3 │
│ 0   1 │ 2   3 │
└───────┴───────┘";
        assert_eq!(drawn(&Geometry::with_regions(4, "aaababbbccddccdd").unwrap()), expected);
    }
}
