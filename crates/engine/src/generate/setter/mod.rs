//! Puzzles with givens: classics, and every variant but the killer.
//!
//! A setter draws a fair number of clues and adds the givens that they need. If that is too easy,
//! it moves a given or thins the clues. Then it trades givens for better clues, staying on grade.

mod clues;
mod givens;
mod trade;

use super::Symmetry;
use super::grader::Grader;
use super::order::Order;
use super::verdict::Verdict;
use crate::arrange::Arrange;
use crate::grid::{CellSet, Grid};
use crate::random::Random;
use crate::{Budget, GaveUp, Puzzle};
use clues::{Clue, ClueFinder};

/// Sets of givens tried with one set of clues.
const TRIES: usize = 3;

/// A puzzle in the making.
#[derive(Debug, Clone, Default)]
struct Draft {
    clues: Vec<Clue>,
    givens: CellSet,
}

impl Draft {
    fn count(&self, variant: usize) -> usize {
        let of_variant = self.clues.iter().filter(|clue| clue.variant == variant);
        of_variant.map(|clue| clue.constraints.len()).sum()
    }

    /// The squares that a clue is drawn in.
    fn drawn(&self) -> CellSet {
        self.clues.iter().fold(CellSet::EMPTY, |drawn, clue| drawn | clue.filled)
    }
}

/// Work on one solution.
struct Setter<'a, 'b> {
    order: &'a Order,
    solution: &'a Grid,
    random: &'a mut Random,
    budget: &'a mut Budget<'b>,
}

/// Tries to make the ordered puzzle out of this solution.
pub(super) fn attempt(
    order: &Order,
    solution: &Grid,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, GaveUp> {
    let mut setter = Setter { order, solution, random, budget };
    let Some(mut draft) = setter.draw_clues()? else { return Ok(None) };
    let mut grader = setter.grader(&draft)?;
    let drawn = order.symmetry.orbit(draft.drawn(), order.size());
    for _ in 0..TRIES {
        draft.givens = setter.enough_givens(&grader, drawn)?;
        draft.givens = setter.fewest_givens(&mut grader, draft.givens, drawn)?;
        if grader.verdict(draft.givens, setter.budget)? != Verdict::OnGrade
            && let Some(givens) = setter.move_a_given(&mut grader, draft.givens, drawn)?
        {
            draft.givens = givens;
        }
        if let Some(on_grade) = setter.thin_to_grade(draft.clone())? {
            let best = setter.trade_givens_for_clues(on_grade)?;
            return Ok(Some(setter.grader(&best)?.puzzle(best.givens)));
        }
    }
    Ok(None)
}

impl<'a> Setter<'a, '_> {
    /// A fair number of clues of each variant, unless the solution has no room for them.
    fn draw_clues(&mut self) -> Result<Option<Draft>, GaveUp> {
        let whole_grid = CellSet::of_grid(self.order.size());
        let mut draft = Draft::default();
        for (variant, _) in self.order.clued_variants() {
            let counts = clues::counts(variant, self.order);
            let wanted = (counts.start() + counts.end()) / 2;
            while draft.count(variant) < wanted && self.add_clue(&mut draft, variant, whole_grid)? {
            }
            if draft.count(variant) < *counts.start() {
                return Ok(None);
            }
        }
        Ok(Some(draft))
    }

    /// Adds a clue about one of the `focus` squares, and says whether there was one.
    fn add_clue(
        &mut self,
        draft: &mut Draft,
        variant: usize,
        focus: CellSet,
    ) -> Result<bool, GaveUp> {
        let finder = ClueFinder::new(self.order, self.solution, draft);
        let found = finder.find(variant, focus, self.random);
        self.budget.spend(finder.work(variant))?;
        Ok(found.map(|clue| draft.clues.push(clue)).is_some())
    }

    /// The draft, which the grade's toolkit fills, with as many clues taken away as it takes to
    /// stall the toolkit below.
    fn thin_to_grade(&mut self, mut draft: Draft) -> Result<Option<Draft>, GaveUp> {
        if !self.drop_idle_clues(&mut draft) || !self.is_legible(&draft) {
            return Ok(None);
        }
        let mut verdict = self.verdict(&draft)?;
        self.random.shuffle(&mut draft.clues);
        for place in (0..draft.clues.len()).rev() {
            if verdict == Verdict::OnGrade {
                break;
            }
            let mut thinner = draft.clone();
            thinner.clues.remove(place);
            if self.has_enough_clues(&thinner) {
                match self.verdict(&thinner)? {
                    Verdict::TooHard(_) => {}
                    easier_or_right => (draft, verdict) = (thinner, easier_or_right),
                }
            }
        }
        Ok((verdict == Verdict::OnGrade).then_some(draft))
    }

    /// Takes away clues whose squares are all given, and says whether enough are left.
    fn drop_idle_clues(&self, draft: &mut Draft) -> bool {
        let givens = draft.givens;
        draft.clues.retain(|clue| !clue.cells.is_subset(givens));
        self.has_enough_clues(draft)
    }

    /// Whether no given is struck through. Symmetric givens have too little room to avoid that.
    fn is_legible(&self, draft: &Draft) -> bool {
        self.order.symmetry != Symmetry::None
            || draft.clues.iter().all(|clue| !clue.struck.intersects(draft.givens))
    }

    fn has_enough_clues(&self, draft: &Draft) -> bool {
        let mut variants = self.order.clued_variants();
        variants
            .all(|(variant, _)| draft.count(variant) >= *clues::counts(variant, self.order).start())
    }

    fn verdict(&mut self, draft: &Draft) -> Result<Verdict, GaveUp> {
        self.grader(draft)?.verdict(draft.givens, self.budget)
    }

    /// A grader of the draft's clues, which it lists by variant and then in reading order.
    fn grader(&mut self, draft: &Draft) -> Result<Grader<'a>, GaveUp> {
        let mut clues: Vec<&Clue> = draft.clues.iter().collect();
        clues.arrange_by_key(|clue| (clue.variant, clue.cells.first()));
        let constraints = clues.iter().flat_map(|clue| clue.constraints.iter().cloned());
        let puzzle = self.order.puzzle(constraints.collect());
        Grader::new(self.order, self.solution, puzzle, self.budget)
    }
}
