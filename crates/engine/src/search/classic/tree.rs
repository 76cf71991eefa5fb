//! Depth-first search.

use super::board::{self, Board};
use super::guess;
use super::lanes::Lanes;
use super::propagate::{Outcome, propagate};
use crate::{Budget, GaveUp};
use std::ops::ControlFlow;

/// Takes each solution, and says whether to look for more.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Board) -> ControlFlow<()>;

/// [`explore`] for one kind of [`Lanes`].
pub(super) type Explore = fn(&Board, &mut Budget, Visitor) -> Result<(), GaveUp>;

const NODES_PER_UNIT_OF_WORK: u64 = 8;

/// After so many dead ends with no solution between them, guesses go to the box that failed last.
/// Without that, a flaw in one corner of a nearly empty grid is found again under every way of
/// filling the rest. The hardest proper puzzles seldom get this far.
const PATIENCE: u64 = 1024;

/// Visits the solutions of `start`, in an order that is the same for every kind of [`Lanes`].
///
/// It and all that it calls are inlined, so as to be compiled with the caller's instruction set.
#[inline(always)]
pub(super) fn explore<L: Lanes>(
    start: &Board,
    budget: &mut Budget,
    visit: Visitor,
) -> Result<(), GaveUp> {
    let mut squares = board::load::<L>(start);
    let mut untried: Vec<Board> = Vec::new();
    let (mut nodes, mut dead_ends, mut suspects) = (0, 0, L::splat(0));
    loop {
        budget.spend(u64::from(nodes % NODES_PER_UNIT_OF_WORK == 0))?;
        nodes += 1;
        match propagate(&mut squares) {
            Outcome::Stalled => {
                squares = split(&squares, suspects, &mut untried);
                continue;
            }
            Outcome::Solved => {
                if visit(&board::store(&squares)).is_break() {
                    return Ok(());
                }
                (dead_ends, suspects) = (0, L::splat(0));
            }
            Outcome::Broken(faults) => {
                dead_ends += 1;
                if dead_ends > PATIENCE {
                    suspects = faults;
                }
            }
        }
        let Some(next) = untried.last() else { return Ok(()) };
        squares = board::load(next);
        untried.pop();
    }
}

/// Returns the board with a square set to its lowest candidate, and keeps the board with that
/// candidate removed for later.
#[inline(always)]
fn split<L: Lanes>(squares: &[L; 9], suspects: L, untried: &mut Vec<Board>) -> [L; 9] {
    let (place, in_box) = guess::choose(squares, suspects);
    let (mut with, mut without) = (board::store(squares), board::store(squares));
    let digits = L::load(&with[place]);
    let others = digits.without_lowest();
    with[place] = digits.without(others & in_box).store();
    without[place] = digits.without(digits.without(others) & in_box).store();
    if untried.capacity() == 0 {
        untried.reserve(16);
    }
    untried.push(without);
    board::load(&with)
}
