//! The rules that can be dealt.

use super::DealError;
use crate::rules::{AntiKing, AntiKnight, Constraint};

/// A rule that can be dealt. Clues are placed in this order: those that need most room first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Variant {
    Thermo,
    Arrow,
    Renban,
    Whisper,
    Between,
    Cage,
    V,
    X,
    BlackDot,
    WhiteDot,
    Odd,
    Even,
    LittleKiller,
    XSum,
    AntiKnight,
    AntiKing,
}

/// Each variant with its constraint's `type`, in the order that players are offered them.
pub(super) const VARIANTS: [(Variant, &str); 16] = [
    (Variant::Cage, "cage"),
    (Variant::Thermo, "thermo"),
    (Variant::Arrow, "arrow"),
    (Variant::Renban, "renban"),
    (Variant::Whisper, "whisper"),
    (Variant::Between, "between"),
    (Variant::WhiteDot, "white-dot"),
    (Variant::BlackDot, "black-dot"),
    (Variant::X, "x"),
    (Variant::V, "v"),
    (Variant::LittleKiller, "little-killer"),
    (Variant::XSum, "x-sum"),
    (Variant::Odd, "odd"),
    (Variant::Even, "even"),
    (Variant::AntiKnight, "anti-knight"),
    (Variant::AntiKing, "anti-king"),
];

/// The name of no rules at all.
pub(super) const CLASSIC: &str = "classic";

impl Variant {
    /// The variants that a name stands for: a constraint's `type`, or what players call a puzzle.
    pub(super) fn named(name: &str) -> Result<Vec<Self>, DealError> {
        Ok(match name.trim().to_ascii_lowercase().as_str() {
            CLASSIC => Vec::new(),
            "killer" => vec![Self::Cage],
            "kropki" => vec![Self::WhiteDot, Self::BlackDot],
            "xv" => vec![Self::X, Self::V],
            kind => {
                let known = VARIANTS.iter().map(|&(_, kind)| kind).chain([CLASSIC]);
                let unknown = || DealError::not_one_of(name, "a rule that can be dealt", known);
                vec![VARIANTS.iter().find(|(_, known)| *known == kind).ok_or_else(unknown)?.0]
            }
        })
    }

    /// Its constraint's `type`.
    pub(super) fn kind(self) -> &'static str {
        VARIANTS.iter().find(|(variant, _)| *variant == self).map_or("", |&(_, kind)| kind)
    }

    /// Its one constraint, if it is a rule of the whole grid and has no clues.
    pub(super) fn switch(self) -> Option<Constraint> {
        match self {
            Self::AntiKnight => Some(AntiKnight {}.into()),
            Self::AntiKing => Some(AntiKing {}.into()),
            _ => None,
        }
    }
}
