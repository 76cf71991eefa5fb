//! Orders a set of squares as a line of king's moves, so that it can be drawn.

use crate::arrange::Arrange;
use crate::grid::{Cell, CellSet, MAX_SIZE};

/// The most steps tried before a set is given up as having no such line.
const MOST_STEPS: usize = 1000;

/// The squares in an order in which each touches the next, or as they are if none is found.
pub(super) fn as_path(cells: &[Cell]) -> Vec<Cell> {
    if cells.len() > MAX_SIZE || cells.windows(2).all(|step| step[0].touches(step[1])) {
        return cells.to_vec();
    }
    let (mut path, mut steps_left) = (Vec::new(), MOST_STEPS);
    if extend(&mut path, cells.iter().copied().collect(), &mut steps_left) {
        path
    } else {
        cells.to_vec()
    }
}

fn extend(path: &mut Vec<Cell>, unvisited: CellSet, steps_left: &mut usize) -> bool {
    let last = path.last().copied();
    let mut choices: Vec<Cell> =
        unvisited.iter().filter(|&next| last.is_none_or(|last| last.touches(next))).collect();
    // Straight steps draw better than diagonal ones.
    choices.arrange_by_key(|&next| last.is_some_and(|last| !last.is_beside(next)));
    for next in choices {
        let Some(left) = steps_left.checked_sub(1) else { return false };
        *steps_left = left;
        let mut rest = unvisited;
        rest.remove(next);
        path.push(next);
        if extend(path, rest, steps_left) {
            return true;
        }
        path.pop();
    }
    unvisited.is_empty()
}
