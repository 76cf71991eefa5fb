//! A puzzle's rules and names, as a printed page words them.

use fortyfive_engine::Puzzle;
use fortyfive_engine::puzzle::RuleText;
use fortyfive_engine::shapes::Palette;

/// The genre of puzzles that have cages and nothing else.
pub(crate) const KILLERS: &str = "Killer Sudoku";
/// The genre of puzzles that are not all classics or all plain killers.
pub(crate) const VARIANTS: &str = "Variant Sudoku";

/// The colours that rules name, each with what is left of the phrase when all is grey.
const COLOURS: [(&str, &str); 8] = [
    (" purple ", " "),
    (" green ", " "),
    (" blue ", " "),
    ("an orange ", "a "),
    (" orange ", " "),
    (" teal ", " "),
    (" yellow ", " "),
    (" pink ", " "),
];

/// The rules in force, naming no colour that the page lacks.
pub(crate) fn rules(puzzle: &Puzzle, palette: Palette) -> Vec<RuleText> {
    in_palette(puzzle.rules_in_force(), palette)
}

pub(crate) fn in_palette(mut rules: Vec<RuleText>, palette: Palette) -> Vec<RuleText> {
    for rule in rules.iter_mut().filter(|_| palette == Palette::Grey) {
        COLOURS.iter().for_each(|(colour, grey)| rule.text = rule.text.replace(colour, grey));
    }
    rules
}

/// What sets it apart from classic sudoku: "Jigsaw", "Thermometer".
pub(crate) fn variant_names(puzzle: &Puzzle) -> Vec<String> {
    let jigsaw = puzzle.geometry().region_map().map(|_| "Jigsaw".into());
    jigsaw
        .into_iter()
        .chain(puzzle.rules_in_force().into_iter().skip(1).map(|rule| rule.title))
        .collect()
}

/// A title for puzzles that have none.
pub(crate) fn genre<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> &'static str {
    let mut genres = puzzles.map(|puzzle| match &variant_names(puzzle)[..] {
        [] => "Sudoku",
        [only] if only == "Killer cage" => KILLERS,
        _ => VARIANTS,
    });
    let first = genres.next().unwrap_or("Sudoku");
    if genres.all(|genre| genre == first) { first } else { VARIANTS }
}

/// Users' text without the white space round it, if that leaves any.
pub(crate) fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grey_rules_name_no_colour() {
        for rule in fortyfive_engine::rules::catalog() {
            let text = &rules(&Puzzle::from_json(rule.example).unwrap(), Palette::Grey)[1].text;
            let colours = ["purple", "green", "blue", "orange", "teal", "yellow", "pink"];
            assert!(!colours.iter().any(|colour| text.contains(colour)), "{text}");
        }
    }
}
