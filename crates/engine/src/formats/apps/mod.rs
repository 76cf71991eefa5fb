//! How programs for classic sudoku save a game: the givens, with a player's progress among them.

pub(super) mod coach;
pub(super) mod hodoku;
pub(super) mod opensudoku;
pub(super) mod sudokuwiki;

const SQUARES: usize = 81;
