//! The order in which techniques are tried.

use super::balance::Balance;
use super::chains::alternating::{self, Shape};
use super::chains::{Links, forcing};
use super::piece::Piece;
use super::sums::Wanted;
use super::*;
use crate::deduce::Technique::{self, *};
use crate::deduce::model::Group;
use crate::deduce::scan::{Find, MOST_ROWS, Row};
use crate::grid::MAX_SIZE;
use std::rc::Rc;

const _: () = assert!(TABLE.len() <= MOST_ROWS);

/// By toolkit, and within one by effort. A technique has several rows where its small cases are
/// much the easier.
pub(in crate::deduce) const TABLE: &[Row] = &[
    (Technique::NakedSingle, naked_single::find),
    (HiddenSingle, hidden_single::in_nonets),
    (CageCombination, cage_combination::find),
    (ClueLimits, clue_limits::find),
    (SingleInnie, |scan| innies::find(scan, 1..=1)),
    // Medium
    (CageHiddenSingle, hidden_single::in_cages),
    (NakedPair, |scan| naked_subset::find(scan, 2)),
    (LockedCandidates, locked_candidates::in_houses),
    (CluePointing, |scan| with_variants(scan, locked_candidates::by_any_sight)),
    (ClueArrangement, |scan| arrangement::of_each(scan, &scan.model.variant_groups)),
    (RequiredDigit, |scan| required_digit::of_each(scan, &scan.model.variant_groups)),
    (ConfinedToClue, |scan| confined_digit::within_each(scan, &scan.model.variant_groups)),
    // Hard
    (InnieSet, |scan| innies::find(scan, 2..=2)),
    (ClueSum, |scan| clue_sums(scan, 2)),
    (InnieSet, |scan| innies::find(scan, 3..=3)),
    (NakedTriple, |scan| naked_subset::find(scan, 3)),
    (DistantPair, |scan| with_variants(scan, |scan| naked_subset::by_any_sight(scan, 2))),
    (InnieSet, |scan| innies::find(scan, 4..=4)),
    (CluesTogether, |scan| with_variants(scan, arrangement::of_touching_pairs)),
    (ClueClash, |scan| {
        with_variants(scan, |scan| clash::find(scan, &marked(scan), Piece::is_variant))
    }),
    (ClueClash, |scan| {
        with_variants(scan, |scan| packing::killer_pairs(scan, &marked(scan), Piece::is_variant))
    }),
    (ClueSum, |scan| clue_sums(scan, 4)),
    // Expert
    (CageArrangement, |scan| arrangement::of_each(scan, scan.model.cage_groups())),
    (HiddenPair, |scan| hidden_subset::find(scan, 2)),
    (ConfinedToCage, |scan| confined_digit::within_each(scan, scan.model.cage_groups())),
    (CommonPeer, locked_candidates::by_any_sight),
    (CommonPeer, |scan| naked_subset::by_any_sight(scan, 3)),
    (CommonPeer, |scan| required_digit::of_each(scan, scan.model.cage_groups())),
    (InnieOutieDifference, |scan| differences(scan, 3)),
    (CombinationClash, |scan| clash::find(scan, &marked(scan), |_| true)),
    (KillerPair, |scan| packing::killer_pairs(scan, &marked(scan), |_| true)),
    (CageSplit, |scan| {
        sums::of_one_region(scan, Wanted { most_open: 4, accepts: |sum| !sum.is_difference() })
    }),
    (HiddenTriple, |scan| hidden_subset::find(scan, 3)),
    (NakedQuad, |scan| naked_subset::find(scan, 4)),
    (HiddenQuad, |scan| hidden_subset::find(scan, 4)),
    (InnieOutieDifference, |scan| differences(scan, 4)),
    (LargeInnieSet, |scan| innies::find(scan, 5..=6)),
    (BlockedDigit, |scan| confined_digit::in_sight_of_each(scan, &scan.model.variant_groups)),
    (BlockedDigit, |scan| confined_digit::in_sight_of_each(scan, scan.model.cage_groups())),
    (JoinedClues, |scan| with_variants(scan, arrangement::of_joined_clues)),
    (HiddenCage, hidden_cages),
    // Master
    (XWing, |scan| fish::find(scan, 2)),
    (Skyscraper, |scan| alternating::two_links(scan, Shape::Skyscraper)),
    (Kite, |scan| alternating::two_links(scan, Shape::Kite)),
    (XyWing, |scan| wing::find(scan, 2)),
    (TurbotFish, |scan| alternating::two_links(scan, Shape::Turbot)),
    (XyzWing, |scan| wing::find(scan, 3)),
    (Swordfish, |scan| fish::find(scan, 3)),
    (KillerSubset, |scan| packing::whole_nonets(scan, &marked(scan))),
    (Parity, parity::find),
    (LongSum, |scan| sums::of_one_region(scan, sums::ANY)),
    (CombinedClues, arrangement::of_neighbouring_pairs),
    (OverlappingSums, |scan| sums::of_two_regions(scan, sums::ANY)),
    // Extreme
    (Colouring, |scan| alternating::find(scan, Links::OneDigit)),
    (SetEquivalence, set_equivalence::find),
    (AlternatingChain, |scan| alternating::find(scan, Links::SquaresAndClues)),
    (AlmostLockedSet, |scan| alternating::find(scan, Links::AlmostLockedSets)),
    (ForcingChain, forcing::find),
    (Contradiction, |scan| suppose(scan, Depth::Quick, MAX_SIZE, 24)),
    (Contradiction, |scan| suppose(scan, Depth::Sharp, MAX_SIZE, 24)),
    (Contradiction, |scan| contradiction::split(scan, SUPPOSING)),
];

/// The table without its last row: a dealt puzzle never needs one supposition inside another.
pub(in crate::deduce) const UNNESTED: &[Row] = TABLE.split_at(TABLE.len() - 1).0;

/// What a supposition is followed with: the first rows alone where they will do.
static SUPPOSING: &[Row] = &[
    // Quick
    (Technique::NakedSingle, naked_single::find),
    (HiddenSingle, hidden_single::in_nonets),
    (CageCombination, cage_combination::find),
    (ClueLimits, clue_limits::find),
    (SingleInnie, |scan| innies::find(scan, 1..=1)),
    (CageHiddenSingle, hidden_single::in_cages),
    (NakedPair, |scan| naked_subset::find(scan, 2)),
    (LockedCandidates, locked_candidates::in_houses),
    (CluePointing, |scan| with_variants(scan, locked_candidates::by_any_sight)),
    (InnieSet, |scan| innies::find(scan, 2..=3)),
    // Sharp
    (InnieOutieDifference, |scan| sums::remembered(scan, 1..=4, Some(true))),
    (CageSplit, |scan| sums::remembered(scan, 1..=4, Some(false))),
    (ClueArrangement, |scan| arrangement::of_each(scan, &scan.model.variant_groups)),
    (CageArrangement, |scan| arrangement::of_each(scan, scan.model.cage_groups())),
    (HiddenPair, |scan| hidden_subset::find(scan, 2)),
    (NakedTriple, |scan| naked_subset::find(scan, 3)),
    (CommonPeer, locked_candidates::by_any_sight),
    (LongSum, |scan| sums::remembered(scan, 5..=24, None)),
    // Nested
    (RequiredDigit, |scan| required_digit::of_each(scan, &scan.model.variant_groups)),
    (ConfinedToClue, |scan| confined_digit::within_each(scan, &scan.model.variant_groups)),
    (ConfinedToCage, |scan| confined_digit::within_each(scan, scan.model.cage_groups())),
    (CombinationClash, |scan| clash::find(scan, &marked(scan), |_| true)),
    (KillerPair, |scan| packing::killer_pairs(scan, &marked(scan), |_| true)),
    (CluesTogether, |scan| with_variants(scan, arrangement::of_touching_pairs)),
    (Contradiction, |scan| suppose(scan, Depth::Quick, 3, 4)),
    (Contradiction, |scan| contradiction::split(scan, SUPPOSING)),
];

/// How many rows of [`SUPPOSING`] follow a supposition that has none inside it.
#[derive(Clone, Copy)]
enum Depth {
    Quick = 10,
    Sharp = 18,
}

fn suppose(
    scan: &mut Scan,
    depth: Depth,
    most_candidates: usize,
    most_found: usize,
) -> Result<(), Halt> {
    let table = &SUPPOSING[..depth as usize];
    contradiction::find(scan, contradiction::Method { table, most_candidates, most_found })
}

/// Boards with only cages keep to the three toolkits that are defined for them.
fn with_variants(scan: &mut Scan, find: Find) -> Result<(), Halt> {
    if scan.model.has_variants() { find(scan) } else { Ok(()) }
}

/// The cages and other clues that are drawn on the grid.
fn marked<'a>(scan: &Scan<'a, '_>) -> Vec<&'a Rc<Group>> {
    scan.model.groups().filter(|group| !group.is_rule()).collect()
}

fn clue_sums(scan: &mut Scan, most_open: usize) -> Result<(), Halt> {
    if scan.model.has_variants() && scan.model.totals().iter().any(|total| total.is_variant) {
        sums::of_one_region(scan, Wanted { most_open, accepts: |sum| sum.has_variant() })?;
    }
    Ok(())
}

fn differences(scan: &mut Scan, most_open: usize) -> Result<(), Halt> {
    sums::of_one_region(scan, Wanted { most_open, accepts: |sum: &Balance| sum.is_difference() })
}

fn hidden_cages(scan: &mut Scan) -> Result<(), Halt> {
    let hidden = sums::hidden_groups(scan, 4)?;
    required_digit::of_each(scan, &hidden)?;
    confined_digit::within_each(scan, &hidden)
}
