//! The rules text of a written puzzle. In SudokuPad it is all that tells a player the rules.

use crate::arrange::Arrange;
use crate::puzzle::Puzzle;

/// The setter's own words, then each rule that they do not already state word for word.
pub(in crate::formats) fn ruleset(puzzle: &Puzzle) -> String {
    let own_words = puzzle.about().rules.as_deref().unwrap_or_default().trim();
    // Our sentences describe our own drawing, and the setter's theirs.
    if !puzzle.scene().is_empty() && !own_words.is_empty() {
        return own_words.into();
    }
    let mut stated: Vec<&str> = own_words.lines().collect();
    stated.arrange();
    let mut sentences: Vec<String> = Vec::new();
    for sentence in puzzle.rules_as_drawn_elsewhere() {
        if !sentences.contains(&sentence) && stated.binary_search(&sentence.as_str()).is_err() {
            sentences.push(sentence);
        }
    }
    format!("{own_words}\n\n{}", sentences.join("\n")).trim().to_owned()
}
