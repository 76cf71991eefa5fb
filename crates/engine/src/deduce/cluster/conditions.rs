//! The conditions of a cluster, each of which narrows a few of its squares.

use super::bounds::BoundedSum;
use super::{Digits, MAX_SQUARES, members};
use crate::grid::DigitSet;
use crate::primitives::{Primitive, Relation};

pub(super) enum Test<'a> {
    /// With the cluster's place for each of the primitive's squares.
    Primitive(&'a Primitive, Vec<u8>),
    /// Two places, and whether their squares also see each other.
    Pair(&'a Relation, [usize; 2], bool),
    Sum(BoundedSum),
    /// The squares, which all differ, hold one of these sets.
    OneOf(Vec<DigitSet>),
    /// The squares hold each of these digits.
    Holds(DigitSet),
}

pub(super) struct Condition<'a> {
    pub(super) squares: u32,
    pub(super) test: Test<'a>,
    /// Whether any of its squares has changed since it was last applied.
    pub(super) is_stale: bool,
}

impl Condition<'_> {
    /// Whether applying it twice in a row does no more than once.
    pub(super) fn is_final(&self) -> bool {
        matches!(self.test, Test::Primitive(..) | Test::Pair(..))
    }

    /// Narrows the digits and gives the effort that it took, or `None` if it cannot be met.
    pub(super) fn apply(&self, size: usize, digits: &mut Digits) -> Option<u64> {
        let squares = members(self.squares);
        match self.test {
            Test::Pair(relation, [first, second], differ) => {
                [digits[first], digits[second]] =
                    narrow_pair(relation, [digits[first], digits[second]], differ)?;
                return Some(1);
            }
            Test::Primitive(primitive, ref places) => {
                let mut own = [DigitSet::EMPTY; MAX_SQUARES];
                let own = &mut own[..places.len()];
                own.iter_mut().zip(places).for_each(|(own, &at)| *own = digits[usize::from(at)]);
                primitive.filter(size, own).then_some(())?;
                own.iter().zip(places).for_each(|(own, &at)| digits[usize::from(at)] = *own);
                return Some(filter_effort(size, primitive, places.len()));
            }
            Test::Sum(ref sum) => sum.narrow(digits)?,
            Test::OneOf(ref sets) => {
                let available = squares.clone().fold(DigitSet::EMPTY, |all, at| all | digits[at]);
                let fits = |set: &&DigitSet| {
                    set.is_subset(available) && squares.clone().all(|at| set.intersects(digits[at]))
                };
                let possible = sets.iter().filter(fits).copied().reduce(|all, set| all | set)?;
                squares.for_each(|square| digits[square] &= possible);
            }
            Test::Holds(required) => {
                for digit in required {
                    let mut places = squares.clone().filter(|&at| digits[at].contains(digit));
                    if let (only, None) = (places.next()?, places.next()) {
                        digits[only] = DigitSet::single(digit);
                    }
                }
            }
        }
        Some(2)
    }
}

/// The candidates of two squares that have a partner in the other, if any do.
#[inline]
pub(in crate::deduce) fn narrow_pair(
    relation: &Relation,
    [firsts, seconds]: [DigitSet; 2],
    differ: bool,
) -> Option<[DigitSet; 2]> {
    let mut kept = [DigitSet::EMPTY; 2];
    for first in firsts {
        let itself = if differ { DigitSet::single(first) } else { DigitSet::EMPTY };
        let partners = (relation.partners(first) & seconds) - itself;
        if !partners.is_empty() {
            kept[0].insert(first);
            kept[1] |= partners;
        }
    }
    (!kept[0].is_empty()).then_some(kept)
}

/// Roughly what one call of a primitive's filter costs, in units of [`super::EFFORT_PER_WORK`].
pub(in crate::deduce) fn filter_effort(size: usize, primitive: &Primitive, squares: usize) -> u64 {
    let tries_combinations = matches!(
        primitive,
        Primitive::Cage { .. } | Primitive::XSum { .. } | Primitive::Sandwich { .. }
    );
    let doublings = if tries_combinations { size.saturating_sub(9).min(squares) } else { 0 };
    ((squares + primitive.extra_effort()) as u64) << doublings
}
