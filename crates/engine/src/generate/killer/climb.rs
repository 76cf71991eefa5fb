//! Repairing a layout of cages until it is on grade.

use super::tiler::{Piece, Tiler};
use crate::generate::verdict::Verdict;
use crate::grid::CellSet;
use crate::random::Random;
use crate::{Budget, GaveUp};

/// Layouts graded in a row without getting closer, before the solution is given up.
const PATIENCE: usize = 30;
/// Recuts tried on one solution, including those that spoil the style and are never graded.
const MOST_RECUTS: usize = 2000;

/// Cuts the tiler's solution into cages, then recuts them where deduction stalls, keeping each
/// change that leaves no more candidates.
pub(super) fn climb<'a>(
    tiler: &Tiler,
    random: &mut Random,
    budget: &mut Budget<'a>,
    mut grader: impl FnMut(&[Piece], &mut Budget<'a>) -> Result<Verdict, GaveUp>,
) -> Result<Option<Vec<Piece>>, GaveUp> {
    let whole_grid = CellSet::of_grid(tiler.solution.size());
    let mut best = Vec::new();
    let (mut fewest_flaws, mut least_excess, mut focus) = (usize::MAX, usize::MAX, whole_grid);
    let mut draft = Vec::new();
    let mut setbacks = 0;
    for _ in 0..MOST_RECUTS {
        budget.spend(1)?;
        draft.clone_from(&best);
        let cut = match random.square(focus) {
            Some(cell) if !best.is_empty() => tiler.recut(&mut draft, cell, random),
            _ => tiler.cover(&mut draft, whole_grid, random),
        };
        let flaws = tiler.flaws(&draft);
        if cut.is_none() || flaws > fewest_flaws || is_same_layout(&draft, &best) {
            continue;
        }
        fewest_flaws = flaws;
        if flaws == 0 {
            let (excess, stalled) = match grader(&draft, budget)? {
                Verdict::OnGrade => return Ok(Some(draft)),
                Verdict::TooEasy => (usize::MAX, whole_grid),
                Verdict::TooHard(stall) if stall.is_ambiguous => (usize::MAX - 1, stall.focus),
                Verdict::TooHard(stall) => (stall.excess, stall.focus),
            };
            setbacks = if excess < least_excess { 0 } else { setbacks + 1 };
            if setbacks == PATIENCE {
                break;
            }
            if excess > least_excess {
                continue;
            }
            (least_excess, focus) = (excess, stalled);
        }
        std::mem::swap(&mut best, &mut draft);
    }
    Ok(None)
}

/// Whether a recut, whose new cages come last, has only put back what was there.
fn is_same_layout(recut: &[Piece], before: &[Piece]) -> bool {
    let was_there = |cage: &Piece| before.iter().any(|old| old.cells == cage.cells);
    recut.len() == before.len() && recut.iter().rev().take(3).all(was_there)
}
