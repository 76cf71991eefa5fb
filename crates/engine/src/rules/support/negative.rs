//! The edges that a negative rule speaks of: those with no mark.

use super::pairs::{self, Pair};
use crate::grid::{CellMap, CellSet};
use crate::rules::{Constraint, Context};

const DOTS: [&str; 2] = ["white-dot", "black-dot"];

/// The neighbours with no dot of either colour between them.
pub(crate) fn without_dot(context: Context) -> Vec<Pair> {
    unmarked(context, DOTS)
}

/// The neighbours with no X or V between them.
pub(crate) fn without_x_or_v(context: Context) -> Vec<Pair> {
    unmarked(context, ["x", "v"])
}

/// The puzzle's dots of either colour.
pub(crate) fn dots(context: Context<'_>) -> impl Iterator<Item = &Constraint> {
    context.constraints.iter().filter(|clue| DOTS.contains(&clue.kind()))
}

/// Whether all dots of both colours are given, and none bears a number.
pub(crate) fn is_strict_kropki(context: Context) -> bool {
    let has = |kind| context.constraints.iter().any(|clue| clue.kind() == kind);
    has("all-white-dots")
        && has("all-black-dots")
        && dots(context).all(|dot| dot.rule().unusual_number(context.size()).is_none())
}

fn unmarked(context: Context, marks: [&str; 2]) -> Vec<Pair> {
    let mut marked = CellMap::filled(CellSet::EMPTY);
    for mark in context.constraints.iter().filter(|clue| marks.contains(&clue.kind())) {
        if let &[first, second] = mark.parts().cells {
            marked[first.min(second)].insert(first.max(second));
        }
    }
    let edges = pairs::edges(context.geometry);
    let is_hidden = |(first, second)| [first, second].iter().all(|&at| context.unsure.contains(at));
    edges
        .filter(|&(first, second)| !marked[first].contains(second) && !is_hidden((first, second)))
        .collect()
}
