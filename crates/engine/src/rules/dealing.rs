//! What the dealer needs to know of a rule, beyond its placement and its plain check.

use super::Constraint;

/// Whether the digits, the newest last, can still start a clue of `length` squares.
pub(crate) type MayStart = fn(digits: &[u32], length: usize, size: u32) -> bool;

/// The number that a clue on these digits shows, unless such a clue is not worth dealing.
pub(crate) type Measure = fn(digits: &[u32], size: u32) -> Option<u32>;

/// The clues that every board of this size has, or what the rule needs and the size lacks.
pub(crate) type Fixed = fn(size: usize) -> Result<Vec<Constraint>, &'static str>;

/// How the squares of an area are chosen.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Area {
    /// As for a killer: joined, of different digits, and with any symmetry that is asked for.
    Cage,
    /// Joined, as `lengths` and `may_start` say.
    Patch,
    /// All over the grid, holding a digit either so many times or not at all.
    Scattered(fn(digit: u32) -> u32),
}

/// How a rule is dealt.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dealing {
    /// Why it is not dealt after all, to follow "as".
    pub(crate) refusal: Option<&'static str>,
    /// The fewest and the most clues on a 9x9 board that has no other rule.
    pub(crate) clues: (usize, usize),
    /// Its clues, if they are the same on every board. A rule of the whole grid needs none.
    pub(crate) fixed: Option<Fixed>,
    /// For a negative rule, the types of the marks that are then drawn on every edge that they fit.
    pub(crate) marks: &'static [&'static str],
    /// What players call such a puzzle, if not by the rule's name: for programs, and for people.
    pub(crate) title: Option<(&'static str, &'static str)>,
    /// The odds that a line has 3 squares, 4 squares, and so on; for a patch, from 2.
    pub(crate) lengths: &'static [usize],
    pub(crate) area: Area,
    /// Spares the dealer from making clues that the plain check would refuse, or that are dull.
    pub(crate) may_start: Option<MayStart>,
    /// Without it, a clue that needs a number gets the first that its plain check accepts.
    pub(crate) measure: Option<Measure>,
    /// How many of a row's digits an outside clue speaks of, if not all.
    pub(crate) reach: Option<fn(digits: &[u32]) -> usize>,
    /// Whether its line is so thin that it would strike a given through.
    pub(crate) is_thin: bool,
    /// How many grades, from Easy up, are offered at each of [`Self::SIZES`]: those at which trial
    /// deals find a board well within the dealer's allowance of work.
    pub(crate) grades: [usize; 3],
    /// Likewise, the most rules in a mix that has this one.
    pub(crate) mixes: [usize; 3],
}

impl Dealing {
    /// The sizes that a menu offers.
    pub(crate) const SIZES: [usize; 3] = [4, 6, 9];
    /// For a rule of the whole grid.
    pub(crate) const SWITCH: Self = Self::clues(0, 0);

    pub(crate) const fn clues(fewest: usize, most: usize) -> Self {
        Self {
            refusal: None,
            clues: (fewest, most),
            fixed: None,
            marks: &[],
            title: None,
            lengths: &[1],
            area: Area::Cage,
            may_start: None,
            measure: None,
            reach: None,
            is_thin: false,
            grades: [1, 4, 4],
            mixes: [1, 2, 6],
        }
    }

    pub(crate) const fn never(refusal: &'static str) -> Self {
        Self { refusal: Some(refusal), ..Self::SWITCH }
    }

    /// For one clue that takes in squares from all over the grid.
    pub(crate) const fn scattered(times: fn(u32) -> u32) -> Self {
        Self { area: Area::Scattered(times), ..Self::clues(1, 1) }
    }

    pub(crate) const fn fixed(clues: Fixed) -> Self {
        Self { fixed: Some(clues), mixes: [1, 1, 2], ..Self::SWITCH }
    }

    pub(crate) const fn marking(marks: &'static [&'static str]) -> Self {
        Self { marks, mixes: [1; 3], ..Self::SWITCH }
    }

    pub(crate) const fn titled(self, id: &'static str, name: &'static str) -> Self {
        Self { title: Some((id, name)), ..self }
    }

    pub(crate) const fn lengths(self, lengths: &'static [usize]) -> Self {
        Self { lengths, ..self }
    }

    pub(crate) const fn patches(self, lengths: &'static [usize]) -> Self {
        Self { area: Area::Patch, lengths, ..self }
    }

    pub(crate) const fn starting(self, may_start: MayStart) -> Self {
        Self { may_start: Some(may_start), ..self }
    }

    /// For clues in which no digit repeats.
    pub(crate) const fn distinct(self) -> Self {
        self.starting(|digits, _, _| {
            digits.split_last().is_none_or(|(newest, earlier)| !earlier.contains(newest))
        })
    }

    pub(crate) const fn measured(self, measure: Measure) -> Self {
        Self { measure: Some(measure), ..self }
    }

    /// For clues that show the total of their squares.
    pub(crate) const fn totalled(self) -> Self {
        self.measured(|digits, _| Some(digits.iter().sum()))
    }

    pub(crate) const fn reaching(self, reach: fn(&[u32]) -> usize) -> Self {
        Self { reach: Some(reach), ..self }
    }

    pub(crate) const fn thin(self) -> Self {
        Self { is_thin: true, ..self }
    }

    pub(crate) const fn grades(self, grades: [usize; 3]) -> Self {
        Self { grades, ..self }
    }

    pub(crate) const fn mixes(self, mixes: [usize; 3]) -> Self {
        Self { mixes, ..self }
    }

    pub(crate) fn allows_start(&self, digits: &[u32], length: usize, size: usize) -> bool {
        self.may_start.is_none_or(|may_start| may_start(digits, length, size as u32))
    }
}
