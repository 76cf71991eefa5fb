//! Finds rules that a setter's words name and the puzzle, as read, does not have.

use crate::puzzle::Puzzle;

/// The most characters of a rules text that a warning shows.
const LONGEST_CITATION: usize = 400;

/// The most characters that are searched. No setter writes a tenth of this.
const LONGEST_SEARCHED: usize = 50_000;

/// A rule's name, the phrases that speak of it, and the constraint types that account for such
/// a phrase. Phrases are parted by `|`; one with `+` needs all its parts in one sentence.
const MENTIONS: &[(&str, &str, &str)] = &[
    ("anti-knight", "knight+move|knight+apart|anti-knight|antiknight|anti knight", "anti-knight"),
    (
        "anti-king",
        "king+move+same|king+move+differ|king+move+identical|king+move+repeat|\
         anti-king|antiking|anti king|touch +diagonally",
        "anti-king",
    ),
    ("thermometers", "thermo", "thermo"),
    ("arrows", "arrow+circle|arrow sudoku|arrow rules|arrow+pill", "arrow"),
    ("killer cages", "cage|killer", "cage sum extra-region little-killer equal"),
    ("little killers", "little killer", "little-killer"),
    ("renban lines", "renban", "renban"),
    ("whisper lines", "whisper|line+differ by at least|line+difference of at least", "whisper"),
    ("Kropki dots", "kropki", "white-dot black-dot all-white-dots all-black-dots"),
    ("white dots", "white dot", "white-dot black-dot all-white-dots non-consecutive"),
    ("black dots", "black dot", "white-dot black-dot all-black-dots"),
    ("X and V", "xv |an x+sum|a v +sum", "x v all-xv x-sum"),
    ("palindromes", "palindrom", "palindrome equal"),
    ("sandwich sums", "sandwich", "sandwich"),
    ("X-sums", "x-sum|x sums", "x-sum x all-xv"),
    (
        "skyscrapers",
        // Alone, the word is more often the name of a technique.
        "skyscraper sudoku|skyscrapers sudoku|skyscraper+clue|skyscraper+outside|skyscraper+rule|\
         skyscraper+building|skyscraper+height|skyscraper+seen|skyscraper+visible",
        "skyscraper",
    ),
    ("quadruples", "quadruple", "quadruple"),
    ("region-sum lines", "region sum|region-sum|line+equal sum|line+same sum", "region-sum zipper"),
    ("entropic lines", "entropic", "entropic"),
    ("remainders", "modular|remainder|divisible", "modular parity-line odd even"),
    ("zipper lines", "zipper", "zipper"),
    ("between lines", "between line", "between"),
    ("parity lines", "parity line", "parity-line"),
    (
        "disjoint groups",
        "disjoint|box+same position|box+same relative",
        "disjoint-groups extra-region equal",
    ),
    ("extra regions", "windoku|hypersudoku|hyper sudoku|extra region", "extra-region cage"),
    ("clones", "clone", "equal palindrome"),
    ("inequalities", "inequalit|fortress|greater than sudoku", "greater-than"),
    ("odd squares", "circle+odd ", "odd one-of parity-line"),
    ("even squares", "grey square+even |gray square+even ", "even one-of parity-line"),
    (
        "non-consecutive neighbours",
        "non-consecutive|nonconsecutive|adjacent+consecutive+cannot|adjacent+consecutive+can't|\
         adjacent+consecutive+may not|adjacent+consecutive+must not",
        "non-consecutive all-white-dots",
    ),
    (
        "diagonals",
        "main diagonal|marked diagonal|both diagonals|x-sudoku|sudoku x |sudoku-x|diagonal sudoku",
        "diagonal extra-region little-killer",
    ),
    ("jigsaw regions", "jigsaw|irregular", "jigsaw"),
    ("repeats in cages", "cage+may repeat|cage+can repeat", "sum"),
    ("no normal sudoku rules", "sudoku rules do not apply|sudoku rules don't apply", ""),
    ("slow thermometers", "slow thermo", ""),
    ("double arrows", "double arrow", ""),
    ("lockout lines", "lockout", ""),
    ("nabner lines", "nabner", ""),
    ("indexing", "indexing|indexer", ""),
    ("knightmare", "knightmare", ""),
    ("global entropy", "global entrop", ""),
    ("XVXV", "xvxv", ""),
    ("doublers", "doubler", ""),
    ("products", "product |multiplied", "black-dot"),
    ("fog", "fog ", ""),
    ("shading", "yin yang|yin-yang|shade some", ""),
    ("a path to draw", "snake|draw a |draw an ", ""),
];

/// The same for "all ... are given", which adds a rule about the unmarked pairs.
const NEGATIVE_MENTIONS: &[(&str, &str, &str)] = &[
    ("all white dots given", "white dots", "all-white-dots non-consecutive"),
    ("all black dots given", "black dots", "all-black-dots"),
    ("all dots given", "all dots|all possible dots|kropki", "all-white-dots all-black-dots"),
    ("all X and V given", "xs |vs |x's|v's|xv|x and v|x/v", "all-xv"),
];

/// Phrases that would be mistaken for others, and what they are searched as.
const REWORDINGS: &[(&str, &str)] = &[
    ("naked quadruple", "technique"),
    ("hidden quadruple", "technique"),
    ("disjoint subset", "technique"),
    ("no digit may repeat", "digits may not repeat"),
    ("no digits may repeat", "digits may not repeat"),
    ("no digit can repeat", "digits may not repeat"),
    ("no digits can repeat", "digits may not repeat"),
    ("no value may repeat", "digits may not repeat"),
    ("no number may repeat", "digits may not repeat"),
];

/// The starts of words, one of which nearly any statement of a rule has.
const RULE_WORDS: &str = "digit|numbers|value|cell|square|row |rows|column|box|region|line|dot|\
    circle|diagonal|neighbo|adjacent|touch|sum |sums|total|add up|repeat|consecutive|odd |even |\
    differ|must|cannot|can't|may not|apply|applies|constraint|mean|shade|colo|king|queen|bishop|\
    anti|outside|skyscraper|variant|ziffer|zahl|chiffre|cijfer|cifr|dígito|número";

/// A sentence of so many words is no heading, and may be a rule in any language.
const WORDS_OF_A_STATEMENT: usize = 12;

/// The text, but for a statement of the rules that every sudoku has.
fn beyond_the_usual(text: &str) -> String {
    let without = |text: String, usual| text.replace(&format!("{usual} sudoku rules apply"), "");
    ["normal", "standard", "classic", "regular"].iter().fold(searchable(text), without)
}

/// Whether a rules text says more than that it is a sudoku.
pub(super) fn adds_to_sudoku(rules: &str) -> bool {
    beyond_the_usual(rules).contains(char::is_alphabetic)
}

/// Whether words around a puzzle could state a rule, as a name or a date cannot.
pub(super) fn could_state_a_rule(text: &str) -> bool {
    let text = beyond_the_usual(text);
    let could_be_one = |sentence: &str| {
        // Scripts without spaces take about a letter for a word.
        let wide_letters = sentence.chars().filter(|&mark| mark >= '\u{2e80}').count();
        let words = sentence.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
        words.count() + wide_letters >= WORDS_OF_A_STATEMENT
            || says(&format!("{sentence} "), RULE_WORDS)
    };
    text.split(['.', '\n']).any(could_be_one) || !missing_rules(&text, None).is_empty()
}

/// The rules that `text` speaks of and that `puzzle`, if there is one, does not have.
pub(super) fn missing_rules(text: &str, puzzle: Option<&Puzzle>) -> Vec<&'static str> {
    let text = searchable(text).replace([',', ':', '(', ')', '"'], " ");
    let sentences: Vec<String> =
        text.split(['.', '\n', ';', '!']).map(|sentence| format!("{sentence} ")).collect();
    let has_kind = |kind: &str| {
        puzzle.is_some_and(|puzzle| match kind {
            "jigsaw" => puzzle.geometry().box_shape().is_none(),
            _ => puzzle.constraints().iter().any(|clue| clue.kind() == kind),
        })
    };
    let negative: Vec<&String> =
        sentences.iter().filter(|sentence| says_all_are_given(sentence)).collect();
    let searches = [(MENTIONS, sentences.iter().collect()), (NEGATIVE_MENTIONS, negative)];
    let mut missing = Vec::new();
    for (mentions, sentences) in searches {
        for &(name, phrases, kinds) in mentions {
            let is_spoken_of = sentences.iter().any(|sentence| says(sentence, phrases));
            if is_spoken_of && !kinds.split(' ').any(has_kind) {
                missing.push(name);
            }
        }
    }
    missing
}

/// Whether `text` speaks of coloured squares.
pub(super) fn speaks_of_colour(text: &str) -> bool {
    says(&searchable(text), "colour+cell|color+cell|colour+square|color+square|shaded|highlighted")
}

/// Whether `text` lets digits repeat in a cage, if it says so one way only.
pub(super) fn lets_cages_repeat(text: &str) -> Option<bool> {
    let text = searchable(text).replace("n't", "n not").replace("cannot", "can not");
    let of_cages = |phrases: &str| {
        let mut sentences = text.split(['.', '\n']);
        sentences.any(|sentence| {
            says(sentence, "cage|killer")
                && !says(sentence, "little killer")
                && says(sentence, phrases)
        })
    };
    let allows =
        of_cages("may repeat|can repeat|may be repeated|can be repeated|repeats are allowed");
    let forbids = of_cages(
        "not repeat|no repeat|without repeat|not be repeated|never repeat|not contain repeat|\
         repeats are not|digits+all different|digits+must be different|digits+are distinct|\
         digits+must be distinct|digits+must be unique",
    );
    match (allows, forbids) {
        (true, true) => None,
        (false, false) => of_cages("killer+rules").then_some(false),
        _ => Some(allows),
    }
}

/// The end of a warning that shows the rules text.
pub(super) fn cite(rules: &str) -> String {
    let words = rules.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    let mut shown: String =
        words.filter(|character| !character.is_control()).take(LONGEST_CITATION + 1).collect();
    if shown.chars().count() > LONGEST_CITATION {
        shown.push_str("...");
    }
    format!("; the rules text says: \"{}\"", shown.trim_end())
}

fn searchable(text: &str) -> String {
    let plain = |mark: char| if mark == '’' { '\'' } else { mark.to_ascii_lowercase() };
    let text: String = text.chars().take(LONGEST_SEARCHED).map(plain).collect();
    REWORDINGS.iter().fold(text, |text, (phrase, meaning)| text.replace(phrase, meaning))
}

fn says_all_are_given(sentence: &str) -> bool {
    says(sentence, "all +are given|all +are shown|all +are marked|all +have been given")
        && !says(sentence, "not |no |necessarily")
}

fn says(sentence: &str, phrases: &str) -> bool {
    let starts_a_word = |part: &str| {
        let mut starts = sentence.match_indices(part).map(|(start, _)| start);
        starts.any(|start| !sentence[..start].ends_with(char::is_alphabetic))
    };
    phrases.split('|').any(|phrase| phrase.split('+').all(starts_a_word))
}
