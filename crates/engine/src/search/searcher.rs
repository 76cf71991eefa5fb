//! One puzzle, searched many times over.

use super::model::Model;
use super::tree::{Settings, Tree};
use crate::budget::{Budget, GaveUp};
use crate::grid::{Candidates, Geometry, Grid};
use crate::puzzle::{Lowered, Puzzle};
use crate::random::Random;
use std::ops::ControlFlow;

/// A puzzle compiled once. Each search starts with what those before it learnt about where to
/// guess, so which solution it finds depends on them, though never on the platform.
#[derive(Debug, Clone)]
pub(crate) struct Searcher(Tree);

impl Searcher {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self(Tree::new(Model::new(puzzle), Settings::default()))
    }

    /// For a puzzle that has only these of its primitives.
    pub(crate) fn of_parts(geometry: &Geometry, givens: &Grid, lowered: Vec<Lowered>) -> Self {
        Self(Tree::new(Model::of_parts(geometry, givens, lowered), Settings::default()))
    }

    /// A solution within these candidates and the givens: with `random`, one drawn at random.
    pub(crate) fn find(
        &mut self,
        candidates: &Candidates,
        random: Option<&mut Random>,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, GaveUp> {
        self.0.reset(Some(candidates));
        self.0.next_solution(random, budget)
    }

    /// Visits each solution within these candidates and the givens once, until told to stop.
    pub(crate) fn for_each(
        &mut self,
        candidates: &Candidates,
        budget: &mut Budget,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        self.0.reset(Some(candidates));
        while self.0.next_solution(None, budget)?.is_some_and(|grid| visit(&grid).is_continue()) {}
        Ok(())
    }
}
