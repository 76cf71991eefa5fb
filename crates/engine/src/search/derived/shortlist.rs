//! Ranking derived sums by how soon they are likely to rule something out.

use super::blocks::Sources;
use crate::arrange::Arrange;
use crate::search::equation::Equation;
use crate::search::filters::Linear;
use crate::search::model::Model;

pub(super) struct Shortlist {
    sources: Sources,
    /// The sums that the search has already, houses included.
    known: Vec<Equation>,
    /// Each with its looseness, the tightest first.
    ranked: Vec<(i32, Equation)>,
    considered: usize,
}

impl Shortlist {
    pub(super) fn new(model: &Model, derived: &[Equation]) -> Self {
        let sources = Sources::new(model);
        let derived = derived.iter().map(|sum| sum.without_placed(sources.placed, &model.start));
        let all = derived.chain(sources.sums.iter().chain(&sources.houses).copied());
        let known = all.filter(|sum| !sum.cells().is_empty()).map(Equation::upright).collect();
        Self { sources, known, ranked: Vec::new(), considered: 0 }
    }

    pub(super) fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The units of work done so far.
    pub(super) fn work(&self) -> u64 {
        30 + self.considered as u64 / 4
    }

    pub(super) fn consider(&mut self, equations: Vec<Equation>, model: &Model) {
        let mut scratch = [0; 256];
        self.considered += equations.len();
        for equation in equations.into_iter().map(Equation::upright) {
            if equation == Equation::default()
                || self.ranked.iter().any(|ranked| ranked.1 == equation)
            {
                continue;
            }
            // One that is known is of no use itself, but its differences may be.
            if !self.follows_plainly(&equation) || self.known.contains(&equation) {
                let sum = Linear::new(&equation.terms(), equation.total, &model.peers);
                let looseness =
                    sum.tightest_slack(&model.start, &mut scratch) + 2 * sum.len() as i32;
                self.ranked.push((looseness, equation));
            }
        }
        self.ranked.arrange_by_key(|ranked| ranked.0);
    }

    /// What is left, in up to `longest` terms, when one of the `best` cancels with another sum.
    pub(super) fn differences(&self, best: usize, longest: usize) -> Vec<Equation> {
        let best = || self.ranked.iter().take(best).map(|ranked| &ranked.1);
        let mut found = Vec::new();
        for (index, equation) in best().enumerate() {
            let others = self.known.iter().chain(best().take(index));
            let overlapping = others.filter(|other| other.cells().intersects(equation.cells()));
            let differences = overlapping.filter_map(|other| equation.cancelled_with(other));
            found.extend(differences.filter(|difference| difference.len() <= longest));
        }
        found
    }

    /// Gives the model up to `most` sums that are no looser than `loosest`, and returns them.
    pub(super) fn add_best(&mut self, most: usize, loosest: i32, model: &mut Model) -> &[Equation] {
        let start = self.known.len();
        for (looseness, equation) in std::mem::take(&mut self.ranked) {
            if looseness <= loosest
                && self.known.len() < start + most
                && !self.follows_plainly(&equation)
            {
                model.add_equation(equation);
                self.known.push(equation);
            }
        }
        &self.known[start..]
    }

    /// Whether it only lengthens a known sum, which would do its work sooner.
    fn follows_plainly(&self, equation: &Equation) -> bool {
        self.known.iter().any(|known| equation.includes(known))
    }
}
