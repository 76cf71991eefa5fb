//! Why there is no grade or hint.

use crate::search::{self, Solutions};
use crate::{Budget, GaveUp, Grid, Puzzle};

/// Why a puzzle gets no grade, explanation or hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeduceError {
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has more than one solution.
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
    /// Some rules are unread, the others lead nowhere, and the puzzle claims no solution.
    #[error(
        "the rules that fortyfive understood give no next step, and the puzzle came without its \
         answer"
    )]
    Unread,
    /// The puzzle claims no solution, so all that can be said is that the digits lead to none.
    #[error("one of your digits is wrong: with them, the grid cannot be finished")]
    WrongDigit,
    /// The grid is not of the puzzle's size.
    #[error("the grid is not of the puzzle's size")]
    WrongSize,
    /// The grid is already the solution, so there is nothing to hint at.
    #[error("the puzzle is already solved")]
    AlreadySolved,
    /// The budget ran out. This says nothing about the puzzle.
    #[error("gave up before finding the answer")]
    GaveUp,
}

impl From<GaveUp> for DeduceError {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// The puzzle's one solution.
pub(super) fn only_solution(puzzle: &Puzzle, budget: &mut Budget) -> Result<Grid, DeduceError> {
    match search::solve(puzzle, budget)? {
        Solutions::Unique(solution) => Ok(solution),
        Solutions::None => Err(DeduceError::NoSolution),
        Solutions::Multiple(..) => Err(DeduceError::SeveralSolutions),
    }
}
