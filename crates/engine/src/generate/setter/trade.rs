//! Trading givens for better clues.

use super::{Draft, Setter, clues};
use crate::GaveUp;
use crate::generate::verdict::{Stall, Verdict};

/// The work to spend on trades, once a puzzle is on grade.
const WORK: u64 = 120_000;
/// Changes tried to make up for one given.
const CHANGES: usize = 12;
/// Givens tried in a row without a trade, before the puzzle is taken to be as good as it gets.
const PATIENCE: usize = 25;

impl Setter<'_, '_> {
    /// A draft that is on grade like this one, with fewer givens if it can be had.
    pub(super) fn trade_givens_for_clues(&mut self, mut best: Draft) -> Result<Draft, GaveUp> {
        let end = self.budget.spent() + WORK;
        let mut setbacks = 0;
        while self.budget.spent() < end && setbacks < PATIENCE && !best.clues.is_empty() {
            let Some(cell) = self.prefer(best.givens, best.drawn()) else { break };
            let mut draft = best.clone();
            draft.givens -= self.orbit(cell);
            match self.make_up(draft)? {
                Some(better) => (best, setbacks) = (better, 0),
                None => setbacks += 1,
            }
        }
        Ok(best)
    }

    /// Changes the clues of a draft that is short of a given, keeping each change that leaves
    /// deduction no more candidates, until it is on grade again.
    fn make_up(&mut self, mut draft: Draft) -> Result<Option<Draft>, GaveUp> {
        let Verdict::TooHard(mut stall) = self.verdict(&draft)? else { return Ok(None) };
        for _ in 0..CHANGES {
            let Some(mut changed) = self.change(draft.clone(), &stall)? else { continue };
            let mut grader = self.grader(&changed)?;
            match grader.verdict(changed.givens, self.budget)? {
                Verdict::TooHard(closer) if closer.excess <= stall.excess => {
                    (draft, stall) = (changed, closer);
                }
                Verdict::TooHard(_) => {}
                Verdict::OnGrade | Verdict::TooEasy => {
                    changed.givens =
                        self.fewest_givens(&mut grader, changed.givens, changed.drawn())?;
                    if let Some(on_grade) = self.thin_to_grade(changed)? {
                        return Ok(Some(on_grade));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The draft with a new clue at the stall, in place of an old one if there are plenty.
    fn change(&mut self, mut draft: Draft, stall: &Stall) -> Result<Option<Draft>, GaveUp> {
        let place = self.random.below(draft.clues.len());
        let variant = draft.clues[place].variant;
        let counts = clues::counts(variant, self.order);
        if draft.count(variant) >= *counts.end() || self.random.chance(40) {
            draft.clues.swap_remove(place);
        }
        Ok(self.add_clue(&mut draft, variant, stall.focus)?.then_some(draft))
    }
}
