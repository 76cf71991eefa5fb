//! How a game stands, as far as its player may be told.

use super::{Canvas, Check, Puzzle};
use crate::grid::{Grid, Places};

impl Puzzle {
    /// A [`check`](Self::check) for a player. Under fog it is of the [`sight`](Self::sight) that
    /// the digits give. With unread rules, only the setter's answer is solved.
    pub fn check_in_play(
        &self,
        written: &Grid,
        budget: &mut crate::Budget,
    ) -> Result<Check, crate::GaveUp> {
        let sight = self.sight(written);
        let (known, grid) = sight.as_ref().map_or((self, written), |at| (at.known(), at.grid()));
        let mut check = known.check_within(grid, budget)?;
        if !self.scene().unread.is_empty() {
            let is_kept = |answer: &Grid| answer.filled().all(|(at, own)| grid[at] == Some(own));
            check.solved = check.full && self.answer().is_some_and(is_kept);
            // Rules that were not understood may bend even those of sudoku.
            check.conflicts.retain(|_| !check.solved);
        } else if sight.is_some() {
            check.solved = self.is_solved_by(grid);
        }
        Ok(check)
    }

    /// The solution that it claims, unless that says no more than its givens do, or is known to be
    /// wrong. Only a rule that was not read can excuse an answer that breaks the others.
    pub(crate) fn answer(&self) -> Option<&Grid> {
        let answer = self.solution.as_ref()?;
        let says_more = answer.filled().any(|(at, _)| self.givens[at].is_none());
        let keeps_givens =
            answer.filled().all(|(at, own)| self.givens[at].is_none_or(|given| given == own));
        let can_be_judged = self.scene().unread.is_empty() && answer.is_full();
        let holds = keeps_givens && (!can_be_judged || self.is_solved_by(answer));
        (says_more && holds).then_some(answer)
    }
}

impl Canvas {
    /// The squares that its answer fills, and its givens do not.
    pub(crate) fn answered(&self) -> Places {
        let places = |text| self.written(text).map(|(place, _)| place).collect::<Places>();
        places(self.solution().unwrap_or_default()) - places(self.givens())
    }

    /// The squares in which a grid lacks what the givens or the answer have.
    pub(crate) fn differences(&self, grid: &str) -> Places {
        let marks: Vec<char> = grid.chars().collect();
        let truths = self.written(self.givens()).chain(self.written(self.solution().unwrap_or("")));
        let differing = truths.filter(|(place, truth)| {
            let at = place.row() as usize * self.columns() + place.column() as usize;
            marks.get(at).is_none_or(|mark| !mark.eq_ignore_ascii_case(truth))
        });
        differing.map(|(place, _)| place).collect()
    }

    /// A canvas has no rules, so a grid is full once it has all that the answer asks for, and is
    /// solved if that is right.
    pub(crate) fn check(&self, grid: &str) -> Check {
        let places = |text| self.written(text).map(|(place, _)| place).collect::<Places>();
        let (answered, filled) = (self.answered(), places(grid) | places(self.givens()));
        let all = Places::of_grid(self.rows(), self.columns());
        let full = (if answered.is_empty() { all } else { answered } - filled).is_empty();
        let solved = !answered.is_empty() && (answered & self.differences(grid)).is_empty();
        Check { full, solved, clues: Vec::new(), conflicts: Vec::new() }
    }
}
