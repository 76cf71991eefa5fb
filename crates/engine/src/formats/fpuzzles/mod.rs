//! The JSON of f-puzzles, which SudokuPad also takes.

mod clues;
mod cosmetics;
mod drawing;
mod entries;
mod extremes;
mod grid;
mod path;
mod read;
mod ruleset;
mod write;

pub(super) use read::read;
pub(super) use ruleset::ruleset;
pub(super) use write::write;

use super::format::OUR_KEY;

/// The direction of a little killer, and its steps down and right.
const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
