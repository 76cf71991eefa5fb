//! One square for a player who is stuck, and why.

use super::error::DeduceError;
use super::footing::Footing;
use super::model::Model;
use super::narration::{Told, Walkthrough, transcribe};
use super::step::{Candidate, Notes, Step};
use super::wording::phrase;
use super::wording::phrases::and;
use super::{Grade, Position, Technique, practice};
use crate::grid::{Cell, Digit};
use crate::{Budget, Grid, Puzzle};
use serde::Serialize;
use std::rc::Rc;

/// Deduction that needs more work than this to reach a square counts as stalled: a player will
/// not wait longer, nor follow what it would find.
const DEDUCTION_WORK: u64 = 1_000_000;
/// A digit is far off if it takes more steps than this.
const MOST_AT_ONCE: usize = 4;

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
    /// For a deduction, the steps that lead from the player's digits and notes to this one.
    pub steps: Vec<Step>,
    /// Where the digit is far off, an earlier place to stop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pause: Option<Pause>,
    /// The true digits that the player's notes have lost. The steps ignore those squares' notes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<Candidate>,
    /// A sentence that points those notes out, without giving their digits away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
}

/// The first few steps of a long [`Hint`]. With their notes written, the next hint goes on from there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pause {
    /// How many steps.
    pub steps: usize,
    /// What they leave in the squares that they narrow.
    pub notes: Notes,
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
/// most cheaply; or else reveals the square with the fewest candidates.
///
/// Under fog, `grid` holds only what the player has written, and the steps rest on the
/// [`sight`](Puzzle::sight) that this gives. With unread rules, the setter's answer is the truth.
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
    hint_at(puzzle, &Position::new(grid.clone()), None, budget)
}

/// A [`hint`] that starts from the player's notes too. If a technique is being `practised` and
/// applies, the first step uses it.
pub fn hint_at(
    puzzle: &Puzzle,
    position: &Position,
    practised: Option<Technique>,
    budget: &mut Budget,
) -> Result<Hint, DeduceError> {
    hint_within(DEDUCTION_WORK, puzzle, position, practised, budget)
}

/// A hint that gives deduction so much `work`.
pub(super) fn hint_within(
    work: u64,
    puzzle: &Puzzle,
    position: &Position,
    practised: Option<Technique>,
    budget: &mut Budget,
) -> Result<Hint, DeduceError> {
    let is_understood = puzzle.scene().unread.is_empty();
    let Footing { known, mut position, truth: solution, fogged, may_deduce } =
        Footing::new(puzzle, position, budget)?;
    let puzzle = &*known;
    let has_lost = |&(cell, digit): &(Cell, Digit)| {
        position.notes.get(&cell).is_some_and(|notes| !notes.contains(digit))
    };
    let lost: Vec<Candidate> =
        solution.filled().filter(has_lost).map(|(cell, digit)| Candidate { cell, digit }).collect();
    position.notes.retain(|&cell, _| lost.iter().all(|note| note.cell != cell));
    let cells = and(lost.iter().map(|note| note.cell));
    let is_trusted = |(cell, _)| solution[cell].is_none() && puzzle.givens()[cell].is_none();
    let caution = match lost.is_empty() {
        true => position.grid.filled().any(is_trusted).then(|| phrase!("on-trust")),
        false => Some(phrase!("lost-note", cells = cells)),
    };
    let offer = |kind, Candidate { cell, digit }, text| {
        let (steps, pause, lost, caution) = (Vec::new(), None, lost.clone(), caution.clone());
        Hint { kind, cell, digit, text, steps, pause, lost, caution }
    };

    let unsolved = || solution.filled().filter(|&(cell, digit)| position.grid[cell] != Some(digit));
    if let Some((cell, digit, wrong)) =
        unsolved().find_map(|(cell, digit)| Some((cell, digit, position.grid[cell]?)))
    {
        let (wrong, name) = (wrong.value(), cell.to_string());
        let text = phrase!("correction", wrong = wrong, cell = name, digit = digit.value());
        return Ok(offer(HintKind::Correction, Candidate { cell, digit }, text));
    }

    let model = Rc::new(Model::new(puzzle));
    let mut walkthrough = Walkthrough::new(puzzle, &model, &position);
    walkthrough.solver.run.memory.solution = Some(solution.clone()).filter(Grid::is_full);
    let mut is_taught = false;
    budget.within(work, |budget| {
        if let Some(technique) = practised {
            is_taught = practice::tell_with(technique, &mut walkthrough.reader, budget)?;
        }
        while may_deduce
            && walkthrough.reader.told.iter().all(|told| told.placed.is_empty())
            && walkthrough.next_digit(Grade::Extreme, budget)?
        {}
        Ok(())
    })?;
    let told = &walkthrough.reader.told;
    let steps = transcribe(puzzle, &model, &position, told);
    if let Some(last) = steps.last()
        && let Some(&placed) = last.placed.first()
    {
        let hint = offer(HintKind::Deduction, placed, last.text.clone());
        return Ok(Hint { pause: pause(told, is_taught), steps, ..hint });
    }
    let candidates = walkthrough.solver.candidates();
    let (cell, digit) = unsolved()
        .min_by_key(|&(cell, _)| (fogged.contains(cell), candidates[cell].len()))
        .ok_or(if solution.is_full() { DeduceError::AlreadySolved } else { DeduceError::Unread })?;
    let (name, value) = (cell.to_string(), digit.value());
    let text = match (is_understood, fogged.is_empty()) {
        (false, _) => phrase!("reveal-unread", cell = name, digit = value),
        (_, false) => phrase!("reveal-in-fog", cell = name, digit = value),
        _ => phrase!("reveal", cell = name, digit = value),
    };
    Ok(offer(HintKind::Reveal, Candidate { cell, digit }, text))
}

/// Stops after the step that is being taught, or else after the hardest of the first few.
fn pause(told: &[Told], is_taught: bool) -> Option<Pause> {
    let last = match told.len() {
        2.. if is_taught => 0,
        ..=MOST_AT_ONCE => return None,
        _ => (0..MOST_AT_ONCE - 1).max_by_key(|&at| told[at].technique.grade())?,
    };
    let narrowed = told[..=last].iter().flat_map(|step| &step.removals);
    let notes = narrowed.map(|&(cell, _)| (cell, told[last].after(cell))).collect();
    Some(Pause { steps: last + 1, notes })
}
