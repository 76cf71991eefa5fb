//! One line of a text grid, cut into squares.

use crate::formats::text::is_space;
use crate::grid::{Digit, DigitSet, MAX_SIZE};

/// What stands for one square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Field {
    /// Nothing between two delimiters: a blank, or a sheet's padding.
    Empty,
    Blank(char),
    /// 0 is a blank.
    Number(u32),
    /// The digits that are pencilled in, if they are not just one.
    Marks(DigitSet),
    /// A digit above 9, or a row's label.
    Letter(char),
    /// A field of a sheet that is none of these, such as a typing slip.
    Unreadable,
}

impl Field {
    pub(in crate::formats) fn from_char(mark: char) -> Option<Self> {
        match mark {
            '.' | 'x' | 'X' | '*' | '_' | '-' | '?' | '·' | '•' | '–' | '—' | '□' => {
                Some(Self::Blank(mark))
            }
            '0'..='9' => mark.to_digit(10).map(Self::Number),
            '０'..='９' => Some(Self::Number(mark as u32 - '０' as u32)),
            _ => mark.is_ascii_alphabetic().then_some(Self::Letter(mark)),
        }
    }

    /// A square that may hold these digits: with only one, that is its given.
    pub(in crate::formats) fn marks(values: impl Iterator<Item = u32>) -> Self {
        let digits: DigitSet = values.filter_map(Digit::new).collect();
        digits.only().map_or(Self::Marks(digits), |digit| Self::Number(digit.value()))
    }

    /// A whole word as one square, in the spellings of spreadsheets and data frames too.
    fn from_word(word: &str) -> Option<Self> {
        let word = whole_part(word).unwrap_or(word);
        let mut marks = word.chars();
        match (marks.next(), marks.next(), marks.next()) {
            (None, ..) => Some(Self::Empty),
            (Some(mark), None, _) => Self::from_char(mark),
            (Some('0'..='9'), Some('0'..='9'), None) => word.parse().ok().map(Self::Number),
            _ => {
                let mut nothings = ["nan", "na", "n/a", "null", "none"].into_iter();
                nothings
                    .any(|nothing| word.eq_ignore_ascii_case(nothing))
                    .then_some(Self::Blank('.'))
            }
        }
    }

    /// Its digit, or its highest pencil mark, or 0 for a blank.
    pub(super) fn value(self) -> u32 {
        match self {
            Self::Empty | Self::Blank(_) | Self::Unreadable => 0,
            Self::Number(number) => number,
            Self::Marks(digits) => digits.iter().last().map_or(0, Digit::value),
            Self::Letter(letter) => letter.to_digit(36).unwrap_or(0),
        }
    }
}

/// A line that holds only squares and the marks between them.
#[derive(Debug, Clone)]
pub(in crate::formats) struct Row {
    pub(in crate::formats) fields: Vec<Field>,
    /// Whether commas, semicolons or tabs part its squares, so that an empty one is a blank.
    pub(super) is_delimited: bool,
    /// Whether its squares are groups of digits, as in a grid of candidates.
    pub(in crate::formats) is_pencil_marks: bool,
    /// The line itself, for grids in which only the layout shows the blanks.
    pub(super) text: String,
}

pub(in crate::formats) fn is_separator(mark: char) -> bool {
    if mark.is_ascii_alphanumeric() || mark == '.' {
        return false;
    }

    is_space(mark)
        || ",;|!+:=~[](){}<>/\\\"'`¦‘’“”".contains(mark)
        || ('\u{2500}'..='\u{257f}').contains(&mark)
}

/// The comma, semicolon or tab that is most common in `line`.
pub(super) fn delimiter(line: &str) -> Option<char> {
    let counted = [',', ';', '\t'].map(|delimiter| (line.matches(delimiter).count(), delimiter));
    counted.into_iter().filter(|&(count, _)| count > 0).max().map(|(_, delimiter)| delimiter)
}

impl Row {
    /// Cuts a line into squares, unless it is prose. A border may give none.
    pub(in crate::formats) fn parse(line: &str) -> Option<Self> {
        let line = line.split_once(" #").map_or(line, |(squares, _comment)| squares);
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        let delimited = delimited(line);
        // A sheet with blanks holds a larger grid's numbers.
        let has_blanks = |fields: &Vec<Field>| fields.len() > words.len() + 2;
        let marks = pencil_marks(&words).filter(|_| !delimited.as_ref().is_some_and(has_blanks));
        let (is_pencil_marks, is_delimited) = (marks.is_some(), delimited.is_some());
        let fields = match marks.or(delimited).or_else(|| numbers(&words)) {
            Some(fields) => fields,
            None => words.concat().chars().map(Field::from_char).collect::<Option<_>>()?,
        };
        let row = Self { fields, is_delimited, is_pencil_marks, text: line.to_owned() };
        (!row.is_prose()).then_some(row)
    }

    pub(in crate::formats) fn width(&self) -> usize {
        self.fields.len()
    }

    /// Whether it has more squares than any grid has in a row, with its label.
    pub(in crate::formats) fn is_too_wide(&self) -> bool {
        let squares = self.fields.iter().filter(|&&field| field != Field::Empty);
        squares.count() > MAX_SIZE + 1 && !self.may_be_border()
    }

    pub(in crate::formats) fn has_digits(&self) -> bool {
        self.fields.iter().any(|field| field.value() > 0)
    }

    pub(in crate::formats) fn is_empty(&self) -> bool {
        self.fields.iter().all(|&field| field == Field::Empty)
    }

    /// Whether it rules off a grid or its boxes. Dashes alone may also be a row of blanks.
    pub(in crate::formats) fn may_be_border(&self) -> bool {
        let is_stroke = |field: &Field| matches!(field, Field::Blank('-' | '*' | '_' | '–' | '—'));
        !self.has_digits() && self.fields.iter().any(is_stroke) || self.fields.is_empty()
    }

    /// Words are made of letters too, but a row has few, or has them among many blanks.
    fn is_prose(&self) -> bool {
        let count = |is_counted: fn(&Field) -> bool| {
            self.fields.iter().skip(1).filter(|field| is_counted(field)).count()
        };
        let letters = count(|field| matches!(field, Field::Letter(_)));
        let late_letters = count(|field| matches!(field, Field::Letter(_)) && field.value() > 16);
        let blanks = count(|field| field.value() == 0);
        let is_large = self.width() > 9
            && (late_letters == 0 && letters + 1 < self.width()
                || 3 * blanks > self.width()
                    && !self.text.contains(|mark: char| mark.is_lowercase()));
        letters > 0 && !is_large
    }
}

/// The 8 of `8.0`, `8.` or `8E+00`.
fn whole_part(word: &str) -> Option<&str> {
    let decimal = word.strip_suffix("e+00").or(word.strip_suffix("E+00"));
    let (whole, fraction) = match decimal.unwrap_or(word).split_once('.') {
        Some(parts) => parts,
        None => (decimal?, ""),
    };
    let is_number = !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit());
    (is_number
        && fraction.bytes().all(|byte| byte == b'0')
        && (whole.len() == 1 || !fraction.is_empty()))
    .then_some(whole)
}

fn delimited(line: &str) -> Option<Vec<Field>> {
    let parts = line.split(delimiter(line)?).map(|part| part.trim_matches(is_separator));
    let fields: Vec<Field> =
        parts.map(|part| Field::from_word(part).unwrap_or(Field::Unreadable)).collect();
    let unreadable = fields.iter().filter(|&&field| field == Field::Unreadable).count();
    let numbers = fields.iter().filter(|field| matches!(field, Field::Number(_))).count();
    // A title has words and few numbers; a row with a slip in it must not pass for one.
    (fields.len() >= 4 && (unreadable == 0 || unreadable == 1 && numbers >= 2)).then_some(fields)
}

/// Words as numbers, where they cannot be groups of one-digit squares.
fn numbers(words: &[&str]) -> Option<Vec<Field>> {
    let are_all = |is_so: fn(&&str) -> bool| words.len() == 9 && words.iter().all(is_so);
    let is_padded = are_all(|word| word.len() == 2 && word.starts_with('0'));
    let is_decimal = are_all(|word| whole_part(word).is_some());
    let words = Some(words).filter(|_| words.len() > 9 || is_padded || is_decimal)?;
    let is_pair = |word: &&str| word.len() == 2 && word.ends_with('.');
    let is_clear = is_decimal || !words.iter().any(is_pair);
    words.iter().map(|word| Field::from_word(word).filter(|_| is_clear)).collect()
}

/// The squares of a row of candidates, which may have a letter for a label, or of a whole grid.
fn pencil_marks(words: &[&str]) -> Option<Vec<Field>> {
    let (label, groups) = match words {
        [label, groups @ ..] if groups.len() == 9 && label.len() == 1 => {
            let letter = label.chars().find(char::is_ascii_alphabetic)?;
            (Some(Field::Letter(letter)), groups)
        }
        _ => (None, words),
    };
    if !matches!(groups.len(), 9 | 81) || groups.iter().all(|group| group.len() == 1) {
        return None;
    }
    let squares: Vec<Field> =
        groups.iter().map(|group| candidates(group)).collect::<Option<_>>()?;
    // Nine words of nine may be the rows of a whole puzzle, whose columns repeat no digit.
    let repeats = |place: usize| {
        let marks = groups.iter().filter(|group| group.as_bytes()[place] == b'1' + place as u8);
        marks.count() > 1
    };
    let is_whole_puzzle =
        groups.len() == 9 && groups.iter().all(|group| group.len() == 9) && !(0..9).any(repeats);
    (!is_whole_puzzle).then(|| label.into_iter().chain(squares).collect())
}

/// Digits in a group, or each in its own of nine places. A `u` marks one that a player entered.
fn candidates(word: &str) -> Option<Field> {
    let group = word.strip_prefix('u').unwrap_or(word);
    let is_placed = |(mark, digit)| mark == digit || mark == b'.' || mark == b'0';
    let is_group = match group.len() {
        1..9 => group.bytes().all(|mark| matches!(mark, b'1'..=b'9')),
        length => length == 9 && group.bytes().zip(b'1'..).all(is_placed),
    };
    is_group.then(|| Field::marks(group.chars().filter_map(|mark| mark.to_digit(10))))
}
