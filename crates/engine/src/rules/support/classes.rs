//! Lines on which any three squares in a row hold digits of three different classes.

use super::{pairs, squares};
use crate::grid::{Cell, Grid};
use crate::primitives::{Primitive, Relation};
use crate::rules::{Constraint, Rule};

/// Elsewhere the two digits of a line so short would have to differ in class.
pub(crate) fn imported(line: &dyn Rule) -> Result<Vec<Constraint>, &'static str> {
    let warning = "an entropic or modular line of two squares was not read: our rule speaks only \
                   of three squares in a row";
    if line.parts().cells.len() < 3 { Err(warning) } else { Ok(vec![line.another(line.parts())]) }
}

pub(crate) fn alternate(grid: &Grid, line: &[Cell], class: impl Fn(u32) -> u32) -> bool {
    let classes: Vec<u32> = squares::values(grid, &run_on(line)).into_iter().map(class).collect();
    classes.windows(3).all(|run| run[0] != run[1] && run[1] != run[2] && run[0] != run[2])
}

/// Whether the newest digit differs in class from the two before it.
pub(crate) fn may_start(digits: &[u32], class: impl Fn(u32) -> u32) -> bool {
    let [ref earlier @ .., last] = *digits else { return true };
    earlier.iter().rev().take(2).all(|&digit| class(digit) != class(last))
}

pub(crate) fn lower(
    size: usize,
    line: &[Cell],
    class: impl Fn(u32) -> u32,
    primitives: &mut Vec<Primitive>,
) {
    if line.len() < 3 {
        return;
    }
    let cells = run_on(line);
    let apart = |gap: usize| cells.iter().copied().zip(cells[gap..].iter().copied());
    let different = Relation::new(size, |first, second| class(first) != class(second));
    pairs::relate(pairs::along(line).chain(apart(2)), different, primitives);
    // Implied, but pairs alone would find it only once two classes in a row are known.
    let same = Relation::new(size, |first, second| class(first) == class(second));
    pairs::relate(apart(3), same, primitives);
}

/// The line, going on one square past the join if it is a loop, so that it holds every triple.
fn run_on(line: &[Cell]) -> Vec<Cell> {
    let is_loop = squares::without_join(line).len() < line.len();
    line.iter().chain(line.get(1).filter(|_| is_loop)).copied().collect()
}
