//! The rules text of a written puzzle. In SudokuPad it is all that tells a player the rules.

use crate::arrange::Arrange;
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::rules::*;

/// The setter's own words, then each rule that they do not already state word for word.
pub(super) fn ruleset(puzzle: &Puzzle) -> String {
    let own_words = puzzle.about().rules.as_deref().unwrap_or_default().trim();
    let mut stated: Vec<&str> = own_words.lines().collect();
    stated.arrange();
    let mut sentences: Vec<String> = Vec::new();
    for rule in puzzle.rules_in_force() {
        let clues = puzzle.constraints().iter().filter(|clue| clue.kind() == rule.kind);
        let reworded: Vec<String> = clues.filter_map(|clue| as_drawn_there(clue, puzzle)).collect();
        for sentence in if reworded.is_empty() { vec![rule.text] } else { reworded } {
            if !sentences.contains(&sentence) && stated.binary_search(&sentence.as_str()).is_err() {
                sentences.push(sentence);
            }
        }
    }
    format!("{own_words}\n\n{}", sentences.join("\n")).trim().to_owned()
}

/// The rule of a clue that is drawn otherwise than we draw it, or not clearly enough.
fn as_drawn_there(clue: &Constraint, puzzle: &Puzzle) -> Option<String> {
    let size = puzzle.size();
    let third = size / 3;
    Some(match clue {
        Constraint::Renban(_) => "A purple line holds a run of consecutive digits, in any order and with no repeat.".into(),
        Constraint::Whisper(whisper) => {
            let least = whisper.least_difference(size);
            let line = match whisper_colour(whisper, size) {
                Some((colour, ..)) => format!("each {colour} line"),
                None => format!("the red line from {}", whisper.cells[0]),
            };
            format!("Neighbours on {line} differ by at least {least}.")
        }
        Constraint::Palindrome(_) => "A grey line with no bulb or circle reads the same in both directions.".into(),
        Constraint::RegionSum(_) => "Box borders cut a blue line into stretches that all have the same total.".into(),
        Constraint::Entropic(_) => format!(
            "Any three squares in a row on a peach line hold one low digit (1-{third}), one middle ({}-{}) and one high ({}-{size}).",
            third + 1, 2 * third, 2 * third + 1
        ),
        Constraint::Modular(_) => "Any three digits in a row on a teal line leave three different remainders when divided by 3.".into(),
        Constraint::ParityLine(_) => "Odd and even digits alternate along a pink line.".into(),
        Constraint::Zipper(_) => "On a lavender line, each two digits equally far from its middle have the same total. A digit at the very middle is that total.".into(),
        Constraint::OneOf(_) => "A square that starts with small digits in it holds one of them.".into(),
        Constraint::Equal(Equal { cells }) => format!("{} hold the same digit.", list(cells)),
        Constraint::GreaterThan(GreaterThan { cells }) if !cells[0].is_beside(cells[1]) => {
            format!("The digit in {} is larger than that in {}.", cells[0], cells[1])
        }
        Constraint::GreaterThan(_) => "An inequality sign on the edge of a square points at the smaller digit.".into(),
        Constraint::Sum(Sum { cells, sum }) => format!("The digits in {} (outlined in red) add up to {sum}. They may repeat.", list(cells)),
        Constraint::Sandwich(clue) => format!(
            "{} is the total of the digits between the 1 and the {size} in its row or column.",
            outside_number(puzzle, clue.from, clue.index)
        ),
        Constraint::XSum(clue) => format!(
            "{} is the total of the first X digits from that side, where X is the first of them.",
            outside_number(puzzle, clue.from, clue.index)
        ),
        Constraint::Skyscraper(clue) => format!(
            "{} counts the digits in its row or column that are larger than all before them, seen from that side.",
            outside_number(puzzle, clue.from, clue.index)
        ),
        _ => return None,
    })
}

/// The colour's name, its code and the add-on's name for a whisper, if it is one of the usual two.
pub(super) fn whisper_colour(
    whisper: &Whisper,
    size: usize,
) -> Option<(&'static str, &'static str, &'static str)> {
    match (size.div_ceil(2) as u32).checked_sub(whisper.least_difference(size))? {
        0 => Some(("green", "#67F067", "German Whispers")),
        1 => Some(("orange", "#FF9A00", "Dutch Whispers")),
        _ => None,
    }
}

fn list(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// These clues all look alike, so where a puzzle mixes them each is named by its place.
fn outside_number(puzzle: &Puzzle, from: Side, index: usize) -> String {
    let is_used = |kind: &&str| puzzle.constraints().iter().any(|clue| clue.kind() == *kind);
    match ["sandwich", "x-sum", "skyscraper"].into_iter().filter(is_used).count() {
        1 => "A number with no arrow outside the grid".into(),
        _ => format!("The number {}", from.place(index)),
    }
}
