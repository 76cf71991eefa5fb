//! The techniques, and the order in which they are tried.

mod cage_combination;
mod hidden_single;
mod innies;
mod locked_candidates;
mod naked_single;
mod naked_subset;

use super::Technique::{self, *};
use super::solver::{Halt, Scan};

type Find = fn(&mut Scan) -> Result<(), Halt>;

/// Least effort first. A technique has several rows where its small cases are much the easier.
pub(super) const TABLE: &[(Technique, Find)] = &[
    (NakedSingle, naked_single::find),
    (HiddenSingle, hidden_single::in_nonets),
    (CageCombination, cage_combination::find),
    (SingleInnie, |scan| innies::find(scan, 1..=1)),
    (CageHiddenSingle, hidden_single::in_cages),
    (NakedPair, |scan| naked_subset::find(scan, 2)),
    (LockedCandidates, locked_candidates::in_houses),
    (InnieSet, |scan| innies::find(scan, 2..=2)),
    (InnieSet, |scan| innies::find(scan, 3..=3)),
    (NakedTriple, |scan| naked_subset::find(scan, 3)),
    (InnieSet, |scan| innies::find(scan, 4..=4)),
];
