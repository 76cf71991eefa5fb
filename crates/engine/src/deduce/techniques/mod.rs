//! The techniques, and the order in which they are tried.

mod arrangement;
mod balance;
mod cage_combination;
mod chains;
mod clash;
mod clue_limits;
mod confined_digit;
mod contradiction;
mod fish;
mod hidden_single;
mod hidden_subset;
mod innies;
mod locked_candidates;
mod naked_single;
mod naked_subset;
mod packing;
mod parity;
mod piece;
mod required_digit;
mod set_equivalence;
mod sums;
mod table;
mod wing;

pub(super) use naked_single::NakedSingle;
pub(super) use table::{TABLE, UNNESTED};

use super::reason::Reason;
use super::scan::{Halt, Scan};
use crate::arrange::Arrange;

/// Takes a step made of these parts, if it does anything, with as few of them as will do.
fn apply_fewest<T: Clone, R: Reason + 'static>(
    scan: &mut Scan,
    mut parts: Vec<T>,
    reason: impl Fn(&[T]) -> R,
) -> Result<(), Halt> {
    if parts.is_empty() || parts.len() > 1 && !scan.would_help(&reason(&parts))? {
        return Ok(());
    }
    for index in (0..parts.len()).rev() {
        let part = parts.remove(index);
        if parts.is_empty() || !scan.would_help(&reason(&parts))? {
            parts.insert(index, part);
        }
    }
    scan.apply(reason(&parts)).map(drop)
}

/// Takes the shortest of these steps, and those not much longer: looking again after each would
/// repeat the whole search, and an explanation leaves out those that it does not need.
fn apply_shortest<R: Reason + 'static>(
    scan: &mut Scan,
    mut found: Vec<R>,
    length: fn(&R) -> usize,
) -> Result<(), Halt> {
    found.arrange_by_key(length);
    let mut limit = usize::MAX;
    for reason in found {
        let own = length(&reason);
        if own <= limit && scan.apply(reason)? {
            limit = limit.min(near_enough(own));
        }
    }
    Ok(())
}

/// The longest step that is taken along with one of this length.
fn near_enough(shortest: usize) -> usize {
    shortest + shortest / 2 + 1
}
