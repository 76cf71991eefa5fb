//! Choosing as few givens as a set of clues allows.

use super::Setter;
use crate::GaveUp;
use crate::deduce::Grade;
use crate::generate::grader::Grader;
use crate::generate::verdict::Verdict;
use crate::grid::{Cell, CellSet};

/// Squares tried for each given, of which the most telling is kept.
const SQUARES_TRIED: usize = 4;

impl Setter<'_, '_> {
    /// Adds givens wherever the Easy toolkit stalls until it no longer does, off the `drawn` squares if
    /// it can.
    pub(super) fn enough_givens(
        &mut self,
        grader: &Grader,
        drawn: CellSet,
    ) -> Result<CellSet, GaveUp> {
        let mut givens = CellSet::EMPTY;
        let mut solver = grader.solver(givens);
        solver.run(Grade::Easy, self.budget)?;
        loop {
            let mut open = grader.open_cells(&solver);
            if !open.is_subset(drawn) {
                open -= drawn;
            }
            let mut trials = Vec::new();
            while let Some(cell) = self.random.square(open).filter(|_| trials.len() < SQUARES_TRIED)
            {
                let (added, mut trial) = (self.orbit(cell), solver.clone());
                open -= added;
                grader.give(&mut trial, added);
                trial.run(Grade::Easy, self.budget)?;
                trials.push((added, trial));
            }
            let Some((added, best)) = trials.into_iter().min_by_key(|(_, trial)| trial.surplus())
            else {
                return Ok(givens);
            };
            givens |= added;
            solver = best;
        }
    }

    /// Takes away every given that the grade's toolkit can do without, first those on `drawn`
    /// squares. Fewer givens never help a toolkit, so one pass finds them all.
    pub(super) fn fewest_givens(
        &mut self,
        grader: &mut Grader,
        mut givens: CellSet,
        drawn: CellSet,
    ) -> Result<CellSet, GaveUp> {
        let mut untried = givens;
        while let Some(cell) = self.prefer(untried, drawn) {
            let taken = self.orbit(cell);
            untried -= taken;
            if grader.fills(givens - taken, self.budget)? {
                givens -= taken;
            }
        }
        Ok(givens)
    }

    /// For givens that are too easy: the same with one moved, so that they are on grade.
    ///
    /// Without one of its givens a puzzle often keeps one solution but is too hard. Each open square
    /// is then a chance to ease it just enough, for far less work than a new set of givens.
    pub(super) fn move_a_given(
        &mut self,
        grader: &mut Grader,
        givens: CellSet,
        drawn: CellSet,
    ) -> Result<Option<CellSet>, GaveUp> {
        let mut unmoved = givens;
        while let Some(cell) = self.prefer(unmoved, drawn) {
            let kept = givens - self.orbit(cell);
            unmoved &= kept;
            let Some(stalled) = grader.unique_stall(kept, self.budget)? else { continue };
            let mut untried = grader.open_cells(&stalled) - drawn - givens;
            while let Some(cell) = self.random.square(untried) {
                let (added, mut trial) = (self.orbit(cell), stalled.clone());
                untried -= added;
                grader.give(&mut trial, added);
                if trial.run(self.order.grade, self.budget)?
                    && grader.verdict(kept | added, self.budget)? == Verdict::OnGrade
                {
                    return self.fewest_givens(grader, kept | added, drawn).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// One of `cells`, from among the `preferred` if any is.
    pub(super) fn prefer(&mut self, cells: CellSet, preferred: CellSet) -> Option<Cell> {
        self.random.square(if cells.intersects(preferred) { cells & preferred } else { cells })
    }

    /// A square with its symmetric copies.
    pub(super) fn orbit(&self, cell: Cell) -> CellSet {
        self.order.symmetry.orbit(CellSet::single(cell), self.order.size())
    }
}
