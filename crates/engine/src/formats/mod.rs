//! Reading and writing the formats in which people trade puzzles.
