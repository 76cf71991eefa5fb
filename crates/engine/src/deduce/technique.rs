//! The name, toolkit and description of each technique.

use super::grades::{Grade, UnknownName, parse_id};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::str::FromStr;

struct Entry {
    id: &'static str,
    name: &'static str,
    grade: Grade,
    effort: u32,
    text: &'static str,
}

macro_rules! techniques {
    ($($variant:ident, $id:literal, $name:literal, $grade:ident, $effort:literal, $text:literal;)*) => {
        /// A kind of step that a person can take. They order by toolkit, easiest first.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $text] $variant,)*
        }

        const ENTRIES: &[Entry] = &[
            $(Entry { id: $id, name: $name, grade: Grade::$grade, effort: $effort, text: $text },)*
        ];

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }
    };
}

techniques! {
    NakedSingle, "naked-single", "Naked single", Easy, 1,
        "A square has one digit left, which then leaves every square that it sees.";
    HiddenSingle, "hidden-single", "Hidden single", Easy, 1,
        "A digit has one place left in a row, column or box.";
    CageCombination, "cage-combination", "Cage combination", Easy, 2,
        "A cage's squares keep only the digits of the combinations that can still make its total.";
    SingleInnie, "single-innie-outie", "Single innie or outie", Easy, 4,
        "The rule of 45 leaves one square over, inside or outside some rows, columns or boxes.";

    CageHiddenSingle, "cage-hidden-single", "Hidden single in a cage", Medium, 5,
        "A digit that is in all of a cage's combinations has one place left in the cage.";
    LockedCandidates, "locked-candidates", "Locked candidates", Medium, 6,
        "A house must hold a digit where it overlaps a second house, so the rest of that one cannot.";
    NakedPair, "naked-pair", "Naked pair", Medium, 6,
        "Two squares of a house share two digits, which leave the rest of the house.";

    InnieSet, "innie-outie-set", "Innie or outie set", Hard, 12,
        "The rule of 45 gives the total of two to four squares, which limits their digits.";
    NakedTriple, "naked-triple", "Naked triple", Hard, 12,
        "Three squares of a house share three digits, which leave the rest of the house.";
}

impl Technique {
    const fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    /// Its name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        self.entry().id
    }

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// What it is, in a sentence.
    pub const fn text(self) -> &'static str {
        self.entry().text
    }

    /// The lowest toolkit that has it.
    pub const fn grade(self) -> Grade {
        self.entry().grade
    }

    /// What one use of it adds to a score.
    pub const fn effort(self) -> u32 {
        self.entry().effort
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        parse_id(text, "technique", Self::ALL, Self::id)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
