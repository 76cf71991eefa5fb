//! PNG pictures, PDF sheets and whole books of fortyfive puzzles, from the engine's own shapes.
//!
//! Everything is set in Noto Sans, which is embedded. The same input gives the same bytes.
//!
//! ```
//! use fortyfive_engine::Budget;
//! use fortyfive_engine::generate::{Request, deal};
//! use fortyfive_print::{Book, Entry, Style};
//!
//! let mut book = Book::default();
//! for index in 0..4 {
//!     let puzzle = deal(&Request::new(7), index, &mut Budget::unlimited())?;
//!     book.add(Entry::graded(puzzle, &mut Budget::unlimited())?);
//! }
//! assert!(book.print(&Style::default())?.bytes.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, unreachable_pub)]

mod book;
mod flow;
mod font;
mod item;
mod pdf;
mod picture;
mod png;
mod sheet;
mod style;
mod text;
mod wording;

pub use book::{Book, Entry};
pub use png::{PIXEL_RANGE, png, png_of};
pub use sheet::{sheet, sheet_of};
pub use style::{Paper, PerPage, Style};

/// A finished PDF or PNG.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// What will not print as it was meant to.
    pub warnings: Vec<String>,
}

/// Why nothing was printed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PrintError(String);
