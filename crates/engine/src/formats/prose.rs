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
    ("skyscrapers", "skyscraper", "skyscraper"),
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

/// Whether `text` lets digits repeat in a cage, if it says.
pub(super) fn lets_cages_repeat(text: &str) -> Option<bool> {
    let text = searchable(text);
    let mut sentences = text
        .split(['.', '\n'])
        .filter(|sentence| says(sentence, "cage|killer") && !says(sentence, "little killer"));
    sentences.find_map(|sentence| {
        let forbids = "not repeat|n't repeat|cannot repeat|no repeat|without repeat|cannot be repeated|not be repeated";
        let allows = says(sentence, "may repeat|can repeat|repeats are allowed");
        let is_killer = says(sentence, "killer+rules") || forbids.split('|').any(|phrase| sentence.contains(phrase));
        (allows || is_killer).then_some(allows)
    })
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
    text.chars().take(LONGEST_SEARCHED).map(plain).collect()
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
