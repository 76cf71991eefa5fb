//! Paper sizes, margins and the other choices of how to print.

use crate::PrintError;
use fortyfive_engine::shapes::Palette;
use std::fmt;
use std::str::FromStr;

/// Points to an inch. All lengths in this crate's pages are in points.
const INCH: f32 = 72.0;

/// How a sheet or a book is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The size of a page, once trimmed.
    pub paper: Paper,
    /// Puzzles on each page of a book; if absent, two on large paper and otherwise one.
    pub per_page: Option<PerPage>,
    /// Whether text is at least 16 points, with larger totals and solutions.
    pub large_print: bool,
    /// Colours, or greys for a press with one ink.
    pub palette: Palette,
}

/// A size of page.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// 6 by 9 inches.
    SixByNine,
}

/// How many puzzles share a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PerPage {
    /// One, with its rules under it if there is room.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

/// Where a page's text lies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    pub(crate) inner: f32,
    pub(crate) outer: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Paper {
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::A5 => (419.528, 595.276),
            Self::Letter => (8.5 * INCH, 11.0 * INCH),
            Self::SixByNine => (6.0 * INCH, 9.0 * INCH),
        }
    }

    pub(crate) fn is_large(self) -> bool {
        matches!(self, Self::A4 | Self::Letter)
    }
}

impl Style {
    /// The size of running text.
    pub(crate) fn body_size(&self) -> f32 {
        match (self.large_print, self.paper.is_large()) {
            (true, _) => 16.0,
            (false, true) => 11.0,
            (false, false) => 9.5,
        }
    }

    /// The size of captions and notes.
    pub(crate) fn small_size(&self) -> f32 {
        self.body_size() * if self.large_print { 1.0 } else { 0.8 }
    }

    /// The frame of a loose sheet.
    pub(crate) fn sheet_frame(&self) -> Frame {
        let margin = self.outer_margin() + 0.1 * INCH;
        self.frame(margin, margin, margin)
    }

    /// The frame of a book of so many pages. The thicker it is, the more its binding hides.
    pub(crate) fn book_frame(&self, pages: usize) -> Frame {
        let steps = [150, 300, 500, 700].into_iter().filter(|&step| pages > step).count();
        let gutter = (1 + steps) as f32 * INCH / 8.0;
        let top = 0.45 * INCH + 2.3 * self.small_size();
        self.frame(self.outer_margin() + gutter, self.outer_margin(), top)
    }

    fn outer_margin(&self) -> f32 {
        INCH * if self.paper.is_large() { 0.65 } else { 0.5 }
    }

    fn frame(&self, inner: f32, outer: f32, top: f32) -> Frame {
        let (width, height) = self.paper.size();
        Frame { inner, outer, top, width: width - inner - outer, height: height - 2.0 * top }
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        match text.to_lowercase().replace('×', "x").as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" | "8.5x11" => Ok(Self::Letter),
            "6x9" => Ok(Self::SixByNine),
            _ => Err(PrintError("choose from a4, a5, letter, 6x9 and 8.5x11".into())),
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::A4 => "A4",
            Self::A5 => "A5",
            Self::Letter => "Letter",
            Self::SixByNine => "6x9",
        })
    }
}

impl FromStr for PerPage {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        match text {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "4" => Ok(Self::Four),
            "6" => Ok(Self::Six),
            _ => Err(PrintError("choose from 1, 2, 4 and 6".into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gutter_grows_with_the_page_count() {
        let style = Style { paper: Paper::SixByNine, ..Style::default() };
        let inner = [24, 150, 151, 400, 600, 828].map(|pages| style.book_frame(pages).inner / INCH);
        assert_eq!(inner, [0.625, 0.625, 0.75, 0.875, 1.0, 1.125]);
    }
}
