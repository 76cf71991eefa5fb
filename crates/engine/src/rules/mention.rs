//! How setters draw a rule and speak of it, by which it is recognised.

use super::Constraint;
use crate::grid::{Cell, Geometry};

/// The kinds of mark that setters draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// A line from a circle or a pill to an arrowhead.
    Arrow,
    /// A line that starts in a bulb of its own colour.
    Bulb,
    /// A line with a circle, a square or a diamond at each end.
    Ends,
    /// A number outside the grid, with an arrow along a diagonal.
    Slant,
    /// An inequality sign on an edge.
    Chevron,
    /// This letter on an edge.
    Letter(&'static str),
    /// A small circle on an edge.
    Dot,
    /// A circle on a corner.
    Corner,
    /// A number beside a row or column.
    Outside,
    /// A line from one corner of the grid to the opposite one.
    Diagonal,
    Cage,
    Line,
    /// A circle in a square of the grid.
    Circle,
    /// A square in a square of the grid.
    Square,
    /// Squares of one colour.
    Shading,
    /// No mark: the words alone state the rule.
    Unmarked,
}

/// Makes a rule's clues from the squares of each of its marks.
pub(crate) type Maker = fn(&[Vec<Cell>], &Geometry) -> Vec<Constraint>;

/// One way in which a rule is drawn and stated.
///
/// Its words are the terms of recognition's lexicon, in which "must add up to a total of ten" is
/// `sum 10`. A word that the lexicon lacks is its own term, in the singular. Choices are parted by
/// `|`, and one with `+` needs all its parts, in any order. `..` stands for any terms, and `#` for
/// the rule's number.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mention {
    /// What a warning calls the rule, and the editor too.
    pub(crate) name: &'static str,
    pub(crate) sign: Sign,
    /// What setters call it.
    pub(crate) names: &'static str,
    /// What a sentence that states it must say, besides naming the mark.
    pub(crate) phrases: &'static str,
    /// What else that sentence may say, parted by spaces. `{size}` is the highest digit.
    pub(crate) extras: &'static str,
    /// The colour of its marks, where a text with several rules gives none.
    pub(crate) colour: &'static str,
    /// Its number, unless the sentence gives one. With neither, each mark shows its own.
    pub(crate) number: Option<u32>,
    /// A place among the options of its choice field.
    pub(crate) choice: Option<usize>,
    /// The types, parted by spaces, of the marks that it says are all given.
    pub(crate) completes: &'static str,
    /// Other types, parted by spaces, that setters call by the same names.
    pub(crate) or_kinds: &'static str,
    /// What makes its clues, if they are not one for each mark.
    pub(crate) maker: Option<Maker>,
}

impl Mention {
    pub(crate) const fn new(name: &'static str, sign: Sign) -> Self {
        Self {
            name,
            sign,
            names: "",
            phrases: "",
            extras: "",
            colour: "",
            number: None,
            choice: None,
            completes: "",
            or_kinds: "",
            maker: None,
        }
    }

    pub(crate) const fn called(self, names: &'static str) -> Self {
        Self { names, ..self }
    }

    pub(crate) const fn saying(self, phrases: &'static str) -> Self {
        Self { phrases, ..self }
    }

    pub(crate) const fn with(self, extras: &'static str) -> Self {
        Self { extras, ..self }
    }

    pub(crate) const fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn numbered(self, number: u32) -> Self {
        Self { number: Some(number), ..self }
    }

    pub(crate) const fn choosing(self, choice: usize) -> Self {
        Self { choice: Some(choice), ..self }
    }

    pub(crate) const fn completing(self, completes: &'static str) -> Self {
        Self { completes, ..self }
    }

    pub(crate) const fn or(self, or_kinds: &'static str) -> Self {
        Self { or_kinds, ..self }
    }

    pub(crate) const fn making(self, maker: Maker) -> Self {
        Self { maker: Some(maker), ..self }
    }
}
