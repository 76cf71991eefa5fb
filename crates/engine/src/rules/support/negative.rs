//! The edges that a negative rule speaks of: those with no mark.

use super::pairs::{self, Pair};
use crate::grid::{Cell, CellMap, CellSet};
use crate::rules::{Constraint, Context};

/// The neighbours with no dot of either colour between them.
pub(crate) fn without_dot(context: Context) -> Vec<Pair> {
    unmarked(context, |constraint| match constraint {
        Constraint::WhiteDot(dot) => &dot.cells,
        Constraint::BlackDot(dot) => &dot.cells,
        _ => &[],
    })
}

/// The neighbours with no X or V between them.
pub(crate) fn without_x_or_v(context: Context) -> Vec<Pair> {
    unmarked(context, |constraint| match constraint {
        Constraint::X(mark) => &mark.cells,
        Constraint::V(mark) => &mark.cells,
        _ => &[],
    })
}

fn unmarked(context: Context, marked_by: fn(&Constraint) -> &[Cell]) -> Vec<Pair> {
    let mut marked = CellMap::filled(CellSet::EMPTY);
    for constraint in context.constraints {
        if let &[first, second] = marked_by(constraint) {
            marked[first.min(second)].insert(first.max(second));
        }
    }
    let edges = pairs::edges(context.geometry);
    edges.filter(|&(first, second)| !marked[first].contains(second)).collect()
}
