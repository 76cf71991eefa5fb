//! What a hint may rest on: the clues that the player can see and we understand, and the answer.

use super::Position;
use super::error::{DeduceError, only_solution};
use crate::grid::{CellSet, Grid};
use crate::search::{self, Solutions};
use crate::{Budget, Puzzle};
use std::borrow::Cow;

pub(super) struct Footing<'a> {
    /// The clues that steps may cite.
    pub(super) known: Cow<'a, Puzzle>,
    pub(super) position: Position,
    /// The true digits, as far as they are known.
    pub(super) truth: Grid,
    pub(super) fogged: CellSet,
    /// False if the setter's answer breaks the known rules, which must then have been misread.
    pub(super) may_deduce: bool,
}

impl<'a> Footing<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Self, DeduceError> {
        let whole = position.in_puzzle(puzzle)?;
        if !puzzle.scene().needs_answer() {
            let (known, truth) = (Cow::Borrowed(puzzle), only_solution(puzzle, budget)?);
            let fogged = CellSet::EMPTY;
            return Ok(Self { known, position: whole, truth, fogged, may_deduce: true });
        }
        let (known, mut position, fogged) = match puzzle.sight(&position.grid) {
            Some(sight) => {
                let seen = Position { grid: sight.grid().clone(), notes: position.notes.clone() };
                let (seen, fogged) = (seen.in_puzzle(sight.known())?, sight.hidden());
                (Cow::Owned(sight.known().clone()), seen, fogged.cells(puzzle.size()))
            }
            None => (Cow::Borrowed(puzzle), whole, CellSet::EMPTY),
        };
        let truth = truth_of(puzzle, budget)?;
        let may_deduce = !truth.is_full() || puzzle.is_solved_by(&truth);
        position.notes.retain(|&cell, _| truth[cell].is_some());
        if may_deduce && !truth.is_full() {
            require_finishable(&known, &position.grid, &truth, budget)?;
        }
        Ok(Self { known, position, truth, fogged, may_deduce })
    }
}

/// The rules that were not read may leave just one of several solutions, so that is no fault.
fn truth_of(puzzle: &Puzzle, budget: &mut Budget) -> Result<Grid, DeduceError> {
    let is_understood = puzzle.scene().unread.is_empty();
    match puzzle.answer() {
        Some(answer) if !is_understood || puzzle.is_solved_by(answer) => Ok(answer.clone()),
        _ => match only_solution(puzzle, budget) {
            Err(DeduceError::SeveralSolutions) if !is_understood => Ok(Grid::empty(puzzle.size())),
            Err(DeduceError::NoSolution) if !is_understood => Err(DeduceError::Unread),
            found => found,
        },
    }
}

/// Holds to the rules the digits that cannot be held to the truth.
fn require_finishable(
    known: &Puzzle,
    grid: &Grid,
    truth: &Grid,
    budget: &mut Budget,
) -> Result<(), DeduceError> {
    if truth.filled().any(|(cell, digit)| grid[cell].is_some_and(|own| own != digit)) {
        return Ok(());
    }
    match search::solve(&known.with_givens(grid.clone()), budget)? {
        Solutions::None => Err(DeduceError::WrongDigit),
        _ => Ok(()),
    }
}
