//! Graded puzzles from a seed.
