//! PNG pictures, PDF sheets and whole books of puzzles.
