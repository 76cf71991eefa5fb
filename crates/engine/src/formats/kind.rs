//! Telling links and strings apart by their first lines, and finding where they end when wrapped.

use super::apps::{self, coach, hodoku, opensudoku};
use super::killers::{self, pointer, ps, solo, sudokuwiki, sumocue};
use super::links::{self, packed, scf};
use super::text::{trim, unquote};
use super::{ReadError, Reading, iss, json, plain};

/// Whether a line starts a string of some kind.
type Starts = fn(&str) -> bool;

/// A way of writing a puzzle as one string.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Json,
    /// JSON compressed with lz-string, in a link or alone.
    Packed,
    Scf,
    /// A link that holds no puzzle, or none that we can read.
    OtherLink,
    SudokuWiki,
    Solo,
    Ps,
    SumoCue,
    Iss,
    Pointer,
    HoDoKu,
    Coach,
    /// SudokuWiki's packed board.
    WikiBoard,
    /// The data of a game in OpenSudoku's XML, which is never found alone.
    OpenSudoku,
    Line,
}

impl Kind {
    /// The kind of string that starts on this line, plain lines of digits aside.
    pub(super) fn detect(line: &str) -> Option<Self> {
        if hodoku::starts(line) {
            return Some(Self::HoDoKu);
        }
        // Most lines of a large file are digits alone.
        if !line
            .bytes()
            .any(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'<' | b'>' | b'^' | b'~'))
        {
            return sudokuwiki::starts(unquote(line)).then_some(Self::SudokuWiki);
        }
        let decoded = links::percent_decode(line);
        let bare = unquote(&decoded);
        let bare = if bare.starts_with('{') { bare } else { killers::without_introduction(bare) };
        let tests: [(Self, Starts); 11] = [
            (Self::Json, |text| text.starts_with("{\"")),
            (Self::Packed, packed::starts),
            (Self::Scf, scf::starts),
            (Self::Coach, coach::starts),
            (Self::WikiBoard, apps::sudokuwiki::starts),
            (Self::SudokuWiki, sudokuwiki::starts),
            (Self::Ps, ps::starts),
            (Self::Solo, solo::starts),
            (Self::SumoCue, sumocue::starts),
            (Self::Iss, iss::starts),
            (Self::OtherLink, |text| links::why_unreadable(text).is_some()),
        ];
        let found = tests.into_iter().find(|(_, starts)| starts(bare)).map(|(kind, _)| kind);
        found.or_else(|| pointer::starts(line).then_some(Self::Pointer))
    }

    /// Whether `text` is known to be all there, so that no more of the input need be awaited.
    pub(super) fn is_whole(self, text: &str) -> bool {
        match self {
            Self::Packed => packed::is_whole(text),
            Self::Iss | Self::SumoCue => false,
            Self::Pointer => pointer::is_whole(text),
            Self::Ps => ps::is_whole(text),
            Self::Coach => coach::is_whole(&links::join(text, "")),
            Self::Scf | Self::SudokuWiki | Self::WikiBoard | Self::Solo => self.read(text).is_ok(),
            Self::Json | Self::OtherLink | Self::HoDoKu | Self::OpenSudoku | Self::Line => true,
        }
    }

    /// Whether `line` can be more of a wrapped string, rather than the start of something else.
    pub(super) fn continues(self, line: &str) -> bool {
        let is_made_of = |others: &str, allowed: fn(&char) -> bool| {
            unquote(line).chars().all(|mark| allowed(&mark) || others.contains(mark))
        };
        let fits = match self {
            Self::Packed | Self::Scf => packed::continues(line),
            Self::SudokuWiki => {
                return is_made_of(",%Cc ", char::is_ascii_digit)
                    || line.contains('=') && !line.contains('/');
            }
            Self::Solo => is_made_of("_,%", char::is_ascii_alphanumeric),
            Self::Ps => is_made_of(": \t", char::is_ascii_digit),
            Self::SumoCue => {
                let is_a_row = trim(line).len() > 3 && !line.contains(['=', '+']);
                !is_a_row && is_made_of("=+Jj \t", char::is_ascii_digit)
            }
            Self::Iss => line.contains('~') || is_made_of("._%-", char::is_ascii_alphanumeric),
            Self::Pointer => pointer::continues(line),
            Self::Coach | Self::WikiBoard => {
                return is_made_of("", char::is_ascii_alphanumeric) && unquote(line).len() != 81;
            }
            Self::Json | Self::OtherLink | Self::HoDoKu | Self::OpenSudoku | Self::Line => false,
        };
        fits && plain::line::find(line).is_none()
    }

    pub(super) fn read(self, text: &str) -> Result<Reading, ReadError> {
        let joined = || unquote(&links::percent_decode(&links::join(text, ""))).to_owned();
        match self {
            Self::Json => json::read(text, read_string),
            Self::Packed => packed::read(text),
            Self::Scf => scf::read(&joined()),
            Self::OtherLink => Err(links::refusal(&joined())),
            Self::SudokuWiki => sudokuwiki::read(&joined()),
            Self::Solo => solo::read(&joined()),
            Self::Ps => ps::read(killers::without_introduction(&joined())),
            Self::SumoCue => sumocue::read(killers::without_introduction(&joined())),
            Self::Iss => iss::read(text),
            Self::Pointer => pointer::read(text),
            Self::HoDoKu => hodoku::read(text),
            Self::Coach => coach::read(&joined()),
            Self::WikiBoard => apps::sudokuwiki::read(&joined()),
            Self::OpenSudoku => opensudoku::read(text),
            Self::Line => plain::line::read(text),
        }
    }
}

/// Reads a puzzle that stands in a JSON string. It may not be JSON again, which could nest.
fn read_string(text: &str) -> Result<Reading, ReadError> {
    let kind = Kind::detect(text).filter(|&kind| kind != Kind::Json);
    kind.unwrap_or(Kind::Line).read(text)
}
