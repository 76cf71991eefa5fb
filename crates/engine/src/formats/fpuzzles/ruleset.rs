//! The rules text of a written puzzle. In SudokuPad it is all that tells a player the rules.

use crate::arrange::Arrange;
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, Placement};

/// The setter's own words, then each rule that they do not already state word for word.
pub(in crate::formats) fn ruleset(puzzle: &Puzzle) -> String {
    let own_words = puzzle.about().rules.as_deref().unwrap_or_default().trim();
    // Our sentences describe our own drawing, and the setter's theirs.
    if !puzzle.scene().is_empty() && !own_words.is_empty() {
        return own_words.into();
    }
    let mut stated: Vec<&str> = own_words.lines().collect();
    stated.arrange();
    let is_outside = |clue: &&Constraint| clue.placement() == Placement::Side;
    let has_lookalikes = puzzle.one_clue_of_each_rule().into_iter().filter(is_outside).count() > 1;
    let mut sentences: Vec<String> = Vec::new();
    for rule in puzzle.rules_in_force() {
        let clues = puzzle.constraints().iter().filter(|clue| clue.kind() == rule.kind);
        let reworded: Vec<String> =
            clues.filter_map(|clue| as_drawn_there(clue, puzzle, has_lookalikes)).collect();
        for sentence in if reworded.is_empty() { vec![rule.text] } else { reworded } {
            if !sentences.contains(&sentence) && stated.binary_search(&sentence.as_str()).is_err() {
                sentences.push(sentence);
            }
        }
    }
    format!("{own_words}\n\n{}", sentences.join("\n")).trim().to_owned()
}

/// The rule of a clue that is drawn otherwise than we draw it, or not clearly enough.
/// Numbers in the margin all look alike there, so where kinds are mixed each is named by its place.
fn as_drawn_there(clue: &Constraint, puzzle: &Puzzle, has_lookalikes: bool) -> Option<String> {
    let template =
        Some(clue.rule().foreign(puzzle.context()).text).filter(|text| !text.is_empty())?;
    let outside = match has_lookalikes {
        true => format!("The number {}", clue.parts().from.place(clue.parts().index)),
        false => "A number with no arrow outside the grid".into(),
    };
    Some(clue.worded(&template.replace("{outside}", &outside), puzzle.size()))
}
