//! The rules under which each technique is practised.

use super::variant::CLASSIC;
use crate::deduce::Technique::{self, *};

/// The rule whose puzzles call for the technique most readily: cages, if they call for it often.
pub(super) fn home(technique: Technique) -> &'static str {
    match technique {
        ClueLimits | ConfinedToClue | ClueClash => "thermo",
        ClueArrangement | RequiredDigit | ClueSum | BlockedDigit => "arrow",
        CluesTogether | JoinedClues => "white-dot",
        CluePointing | DistantPair => "anti-knight",
        HiddenPair | HiddenTriple | NakedQuad | HiddenQuad => CLASSIC,
        XWing | Swordfish | Skyscraper | Kite | TurbotFish | XyWing | XyzWing => CLASSIC,
        Colouring | AlternatingChain | AlmostLockedSet | ForcingChain => CLASSIC,
        _ => "cage",
    }
}

/// Whether a puzzle that needs the technique takes a second or more to find, even at home.
pub(super) fn is_rare(technique: Technique) -> bool {
    const RARE: &[Technique] = &[
        CageSplit,
        HiddenTriple,
        NakedQuad,
        HiddenQuad,
        Swordfish,
        Parity,
        LongSum,
        CombinedClues,
        OverlappingSums,
        SetEquivalence,
        AlmostLockedSet,
        ForcingChain,
        Contradiction,
    ];
    RARE.contains(&technique)
}

/// Whether the technique has nothing to work on in a puzzle with no clues.
pub(super) fn needs_cages(technique: Technique) -> bool {
    matches!(technique, CageCombination | CageHiddenSingle | CageArrangement | ConfinedToCage)
}
