//! The built-in rules, one file each, and the [`Constraint`] that is made from their list.

use super::support::json::{self, Fields};
use super::{Custom, Definition, Either, Parts, Placed, Rule};
use serde::Serialize;
use std::sync::LazyLock;

macro_rules! rules {
    ($($file:ident::$clue:ident,)*) => {
        $(mod $file;)*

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
                $clue($file::$clue),
            )*
            /// A clue of a rule that the puzzle defines.
            Custom(Custom),
            /// A choice among clues.
            Either(Either),
        }

        $(impl From<$file::$clue> for Constraint {
            fn from(clue: $file::$clue) -> Self {
                Self::$clue(clue)
            }
        })*

        /// A clue of each rule with nothing filled in, to ask about the rule and to make real ones.
        pub(crate) static SPECIMENS: LazyLock<Vec<Constraint>> =
            LazyLock::new(|| vec![$($file::$clue::from_parts(Parts::NONE).into()),*]);

        impl Constraint {
            pub(crate) fn rule(&self) -> &dyn Rule {
                match self {
                    $(Self::$clue(clue) => clue,)*
                    Self::Custom(clue) => clue,
                    Self::Either(clue) => clue,
                }
            }

            pub(crate) fn definition(&self) -> &Definition {
                match self {
                    $(Self::$clue(clue) => clue.definition(),)*
                    Self::Custom(clue) => clue.definition(),
                    Self::Either(clue) => clue.definition(),
                }
            }

            pub(super) fn from_fields(kind: &str, fields: Fields) -> Result<Self, String> {
                $(if kind == $file::DEFINITION.kind {
                    return fields.read(kind).map(Self::$clue);
                })*
                match kind {
                    "custom" => fields.read(kind).map(Self::Custom),
                    "either" => fields.read(kind).map(Self::Either),
                    _ => Err(json::unknown_kind(kind)),
                }
            }
        }
    };
}

// The commonest come first. A clue's name, in kebab case, is its `type`.
rules! {
    cage::Cage,
    thermo::Thermo,
    arrow::Arrow,
    renban::Renban,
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
