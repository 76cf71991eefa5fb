//! One square for a player who is stuck, and why.

use super::error::{DeduceError, only_solution, with_givens};
use super::step::{Candidate, Step};
use super::walkthrough::Walkthrough;
use super::{Grade, Solver};
use crate::grid::{Cell, Digit};
use crate::{Budget, GaveUp, Grid, Puzzle};
use serde::Serialize;

/// Deduction that needs more work than this to reach a square counts as stalled: a player will
/// not wait longer, nor follow what it would find.
const DEDUCTION_WORK: u64 = 1_000_000;

/// A square's true digit, and the reason for offering it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// How the square was chosen.
    pub kind: HintKind,
    /// The square.
    pub cell: Cell,
    /// Its digit in the solution.
    pub digit: Digit,
    /// The hint in a sentence or two.
    pub text: String,
    /// For a deduction, the steps that lead from the player's digits to this one.
    pub steps: Vec<Step>,
}

/// How a [`Hint`] chose its square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// The player's digit there is wrong.
    Correction,
    /// Deduction reaches it next.
    Deduction,
    /// Deduction stalls, and it has the fewest candidates.
    Reveal,
}

/// Corrects the first wrong digit of `grid`; or else fills the square that deduction reaches
/// next; or else reveals the square with the fewest candidates.
///
/// ```
/// use fortyfive_engine::deduce::{self, HintKind};
/// use fortyfive_engine::{Budget, formats};
///
/// let puzzle = formats::parse(r#"{"size": 4, "givens": "12.. ..2. .3.. ...4"}"#)?;
/// let hint = deduce::hint(&puzzle, puzzle.givens(), &mut Budget::unlimited())?;
/// assert_eq!(hint.kind, HintKind::Deduction);
/// assert_eq!(hint.steps.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(puzzle: &Puzzle, grid: &Grid, budget: &mut Budget) -> Result<Hint, DeduceError> {
    hint_within(DEDUCTION_WORK, puzzle, grid, budget)
}

/// A hint that gives deduction so much `work`.
pub(super) fn hint_within(
    work: u64,
    puzzle: &Puzzle,
    grid: &Grid,
    budget: &mut Budget,
) -> Result<Hint, DeduceError> {
    let grid = with_givens(puzzle, grid)?;
    let solution = only_solution(puzzle, budget)?;
    let unsolved = solution.filled().filter(|&(cell, digit)| grid[cell] != Some(digit));
    if let Some((cell, digit, wrong)) =
        unsolved.into_iter().find_map(|(cell, digit)| Some((cell, digit, grid[cell]?)))
    {
        let text = format!("The {wrong} in {cell} is wrong: that square is {digit}.");
        return Ok(Hint { kind: HintKind::Correction, cell, digit, text, steps: Vec::new() });
    }
    let solver = Solver::starting_from(puzzle, &grid);
    let model = solver.model.clone();
    let mut walkthrough = Walkthrough::new(solver, &model);
    budget.within(work, |budget| walk_to_a_digit(&mut walkthrough, budget))?;
    walkthrough.narrator.told = walkthrough.narrator.first_digit_alone(budget)?;
    let steps = walkthrough.steps(puzzle);
    if let Some(last) = steps.last()
        && let Some(&Candidate { cell, digit }) = last.placed.first()
    {
        let text = last.text.clone();
        return Ok(Hint { kind: HintKind::Deduction, cell, digit, text, steps });
    }
    let candidates = walkthrough.solver.candidates();
    let blanks = solution.filled().filter(|&(cell, _)| grid[cell].is_none());
    let (cell, digit) =
        blanks.min_by_key(|&(cell, _)| candidates[cell].len()).ok_or(DeduceError::AlreadySolved)?;
    let text = format!(
        "No short reasoning reaches a square from here. In the solution, {cell} is {digit}."
    );
    Ok(Hint { kind: HintKind::Reveal, cell, digit, text, steps })
}

fn walk_to_a_digit(walkthrough: &mut Walkthrough, budget: &mut Budget) -> Result<(), GaveUp> {
    walkthrough.narrator.tell_easy_digits(budget)?;
    while walkthrough.narrator.told.is_empty() && walkthrough.advance(Grade::Extreme, budget)? {}
    Ok(())
}
