//! Any condition on a list of squares, as a layered automaton.
//!
//! There is a layer of states for each square. A state stands for all the ways of filling the
//! squares before it that leave the same ways to finish, and each digit moves it to a state of the
//! next layer or nowhere. The fillings that meet the condition are the paths through all layers.

mod build;
#[cfg(test)]
mod tests;

pub(crate) use build::TooLarge;

use super::{Primitive, Relation};
use crate::grid::{Cell, Digit, DigitSet, MAX_SIZE};
use crate::whole::needs_whole_engine;
use std::ops::Range;
use std::sync::Arc;

/// A minimal automaton, so two are equal when they accept the same. A clone shares its states.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Automaton(Arc<Layers>);

#[derive(Debug, PartialEq, Eq)]
struct Layers {
    size: usize,
    /// Layer after layer. The first layer has the start, and one beyond the last square has the
    /// end. Every state is on a path between them; with no path, there are no states.
    states: Vec<State>,
    /// Where each layer begins in `states`, and where the last one ends.
    bounds: Vec<usize>,
}

/// Where each digit leads from one state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The digits that lead anywhere.
    digits: DigitSet,
    /// For each of them, a place in the next layer.
    targets: [u16; MAX_SIZE],
}

impl State {
    /// Each of these digits that leads anywhere, with its place in the next layer.
    #[inline]
    pub(crate) fn moves(&self, among: DigitSet) -> impl Iterator<Item = (Digit, usize)> {
        (self.digits & among).iter().map(|digit| (digit, self.targets[digit.index()].into()))
    }
}

impl Automaton {
    /// The number of squares that it reads.
    pub(crate) fn length(&self) -> usize {
        self.0.bounds.len() - 2
    }

    /// The number of its states.
    pub(crate) fn state_count(&self) -> usize {
        self.0.states.len()
    }

    /// The states that read the square at this place.
    pub(crate) fn layer(&self, place: usize) -> &[State] {
        &self.0.states[self.span(place)]
    }

    fn span(&self, place: usize) -> Range<usize> {
        self.0.bounds[place]..self.0.bounds[place + 1]
    }

    /// Where a digit leads from a state of the layer at `place`. The start is state 0 of layer 0.
    pub(crate) fn follow(&self, place: usize, state: usize, digit: u32) -> Option<usize> {
        let digit = DigitSet::single(Digit::new(digit)?);
        Some(self.layer(place).get(state)?.moves(digit).next()?.1)
    }

    /// Whether these digits, one a square, meet the condition.
    pub(crate) fn accepts(&self, digits: &[u32]) -> bool {
        let follow = |state, (place, &digit)| self.follow(place, state, digit);
        digits.len() == self.length()
            && self.state_count() > 0
            && digits.iter().enumerate().try_fold(0, follow).is_some()
    }

    /// The simplest primitive that holds these squares to it: one or more, as many as it reads.
    /// A square may be listed again, which multiplies the states until its last visit.
    pub(crate) fn on(&self, cells: &[Cell]) -> Result<Primitive, TooLarge> {
        debug_assert!(cells.len() == self.length() && !cells.is_empty());
        let (cells, automaton) = self.without_repeats(cells, &mut |_| true)?;
        Ok(match (&cells[..], automaton.layer(0).first()) {
            (&[cell, ..], None) => Primitive::Restrict { cell, digits: DigitSet::EMPTY },
            (&[cell], Some(start)) => Primitive::Restrict { cell, digits: start.digits },
            (&[first, second], _) => {
                let relation = Relation::new(self.0.size, |a, b| automaton.accepts(&[a, b]));
                Primitive::Pair { first, second, relation }
            }
            _ => Primitive::Automaton { cells, automaton },
        })
    }

    /// Keeps exactly the digits on some path: it marks the states that the candidates reach, then
    /// goes back and unmarks those that lead to no marked state.
    pub(super) fn filter(&self, candidates: &mut [DigitSet]) -> bool {
        needs_whole_engine();
        let (states, words) = (&self.0.states, self.state_count().div_ceil(64));
        if states.is_empty() {
            return false;
        }
        let (mut few, mut many) = ([0; 32], Vec::new());
        let mut marks = Marks(few.get_mut(..words).unwrap_or_else(|| {
            many.resize(words, 0);
            &mut many
        }));
        marks.insert(0);
        for (place, &digits) in candidates.iter().enumerate() {
            let mut span = self.span(place);
            while let Some(state) = marks.next_in(&mut span) {
                states[state].moves(digits).for_each(|(_, to)| marks.insert(span.end + to));
            }
        }
        if !marks.contains(states.len() - 1) {
            return false;
        }
        for (place, digits) in candidates.iter_mut().enumerate().rev() {
            let (mut span, mut kept) = (self.span(place), 0);
            while let Some(state) = marks.next_in(&mut span) {
                let used = states[state].moves(*digits).fold(0, |used, (digit, to)| {
                    used | u16::from(marks.contains(span.end + to)) << digit.index()
                });
                kept |= used;
                if used == 0 {
                    marks.remove(state);
                }
            }
            *digits = DigitSet::from_bits(kept);
        }
        true
    }
}

/// A bit for each state.
struct Marks<'a>(&'a mut [u64]);

impl Marks<'_> {
    fn contains(&self, state: usize) -> bool {
        self.0[state / 64] >> (state % 64) & 1 == 1
    }

    fn insert(&mut self, state: usize) {
        self.0[state / 64] |= 1 << (state % 64);
    }

    fn remove(&mut self, state: usize) {
        self.0[state / 64] &= !(1 << (state % 64));
    }

    /// The first marked state of the span, which then starts after it.
    #[inline]
    fn next_in(&self, span: &mut Range<usize>) -> Option<usize> {
        while span.start < span.end {
            let ahead = self.0[span.start / 64] >> (span.start % 64);
            if ahead != 0 {
                span.start += ahead.trailing_zeros() as usize;
                return span.next();
            }
            span.start = (span.start + 1).next_multiple_of(64);
        }
        None
    }
}
