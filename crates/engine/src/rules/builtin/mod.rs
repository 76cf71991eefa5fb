//! The built-in rules, one file each, and the [`Constraint`] that is made from their list.

use super::support::json::{self, Fields};
use super::{Custom, Definition, Either, Parts, Placed, Rule};
use crate::whole::{IS_WHOLE, needs_whole_engine};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use std::sync::LazyLock;

/// A clue of each rule with nothing filled in, to ask about the rule and to make real ones.
pub(crate) static SPECIMENS: LazyLock<&[Constraint]> = LazyLock::new(|| {
    needs_whole_engine();
    &SPECIMENS_AT_HAND
});

/// A type of clue in the list below.
trait Listed {
    /// Whether the site's small module holds its rule.
    const IS_IN_PLAY: bool = false;

    /// Every way to a rule's code starts with this.
    #[inline(always)]
    fn require() {
        if !Self::IS_IN_PLAY {
            needs_whole_engine();
        }
    }

    #[inline(always)]
    fn at_hand(&self) -> &Self {
        Self::require();
        self
    }
}

impl Listed for Custom {}
impl Listed for Either {}

fn read<T: Listed + DeserializeOwned>(kind: &str, fields: Fields) -> Result<T, String> {
    T::require();
    fields.read(kind)
}

fn write<S: Serializer>(clue: &(impl Listed + Serialize), to: S) -> Result<S::Ok, S::Error> {
    clue.at_hand().serialize(to)
}

macro_rules! rules {
    ($($(#[$in_play:ident])? $file:ident::$clue:ident,)*) => {
        $(mod $file;)*

        $(impl Listed for $file::$clue {
            const IS_IN_PLAY: bool = matches!(stringify!($($in_play)?).as_bytes(), b"in_play");
        })*

        /// The public types of every rule.
        pub(super) mod types {
            $(pub use super::$file::*;)*
        }

        /// One clue or rule of a puzzle, as the native format writes it.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        #[serde(tag = "type", rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Constraint {
            $(
                #[doc = concat!("A [`", stringify!($clue), "`](super::", stringify!($clue), ").")]
                #[serde(serialize_with = "write")]
                $clue($file::$clue),
            )*
            /// A clue of a rule that the puzzle defines.
            #[serde(serialize_with = "write")]
            Custom(Custom),
            /// A choice among clues.
            #[serde(serialize_with = "write")]
            Either(Either),
        }

        $(impl From<$file::$clue> for Constraint {
            fn from(clue: $file::$clue) -> Self {
                Self::$clue(clue)
            }
        })*

        /// The [`SPECIMENS`] of the rules that this build holds.
        pub(crate) static SPECIMENS_AT_HAND: LazyLock<Vec<Constraint>> = LazyLock::new(|| {
            let mut specimens = Vec::new();
            $(if IS_WHOLE || $file::$clue::IS_IN_PLAY {
                specimens.extend([$file::$clue::from_parts(Parts::NONE).into()]);
            })*
            specimens
        });

        impl Constraint {
            pub(crate) fn rule(&self) -> &dyn Rule {
                match self {
                    $(Self::$clue(clue) => clue.at_hand(),)*
                    Self::Custom(clue) => clue.at_hand(),
                    Self::Either(clue) => clue.at_hand(),
                }
            }

            pub(crate) fn definition(&self) -> &Definition {
                match self {
                    $(Self::$clue(clue) => clue.at_hand().definition(),)*
                    Self::Custom(clue) => clue.at_hand().definition(),
                    Self::Either(clue) => clue.at_hand().definition(),
                }
            }

            pub(super) fn from_fields(kind: &str, fields: Fields) -> Result<Self, String> {
                $(if kind == $file::DEFINITION.kind {
                    return read(kind, fields).map(Self::$clue);
                })*
                match kind {
                    "custom" => read(kind, fields).map(Self::Custom),
                    "either" => read(kind, fields).map(Self::Either),
                    _ => Err(json::unknown_kind(kind)),
                }
            }
        }
    };
}

// The commonest come first. A clue's name, in kebab case, is its `type`. The static site's first
// load holds those marked `in_play`, which are the ones that New Game shows first.
rules! {
    #[in_play] cage::Cage,
    #[in_play] thermo::Thermo,
    #[in_play] arrow::Arrow,
    #[in_play] renban::Renban,
    whisper::Whisper,
    x::X,
    v::V,
    white_dot::WhiteDot,
    black_dot::BlackDot,
    little_killer::LittleKiller,
    x_sum::XSum,
    odd::Odd,
    even::Even,
    between::Between,
    anti_knight::AntiKnight,
    anti_king::AntiKing,
    all_xv::AllXv,
    all_white_dots::AllWhiteDots,
    all_black_dots::AllBlackDots,
    non_consecutive::NonConsecutive,
    diagonal::Diagonal,
    extra_region::ExtraRegion,
    disjoint_groups::DisjointGroups,
    one_of::OneOf,
    sum::Sum,
    palindrome::Palindrome,
    sandwich::Sandwich,
    skyscraper::Skyscraper,
    quadruple::Quadruple,
    region_sum::RegionSum,
    entropic::Entropic,
    modular::Modular,
    parity_line::ParityLine,
    zipper::Zipper,
    greater_than::GreaterThan,
    equal::Equal,
    lockout::Lockout,
    double_arrow::DoubleArrow,
    nabner::Nabner,
    slow_thermo::SlowThermo,
    sum_line::SumLine,
    equal_sum::EqualSum,
    sequence::Sequence,
    lunchbox::Lunchbox,
    product_cage::ProductCage,
    look_and_say::LookAndSay,
    rellik_cage::RellikCage,
    equality_cage::EqualityCage,
    counting_circles::CountingCircles,
    magic_square::MagicSquare,
    indexing::Indexing,
    numbered_room::NumberedRoom,
    hidden_skyscraper::HiddenSkyscraper,
    full_rank::FullRank,
    full_rank_ties::FullRankTies,
    global_entropy::GlobalEntropy,
    global_mod::GlobalMod,
    anti_taxicab::AntiTaxicab,
    dutch_flatmates::DutchFlatmates,
}
