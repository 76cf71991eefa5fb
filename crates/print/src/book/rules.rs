//! The pages that state every rule in the book, each beside a picture.

use super::{Entry, Press, display};
use crate::flow::{Block, Columns};
use crate::item::Item;
use crate::picture::Fitted;
use crate::text::Align;
use crate::wording;
use fortyfive_engine::Puzzle;
use fortyfive_engine::puzzle::RuleText;
use fortyfive_engine::rules::catalog;
use std::collections::{BTreeMap, BTreeSet};

pub(super) const HEADING: &str = "The rules";
pub(super) const SETTERS_HEADING: &str = "In the setters’ words";

const KILLER_ADVICE: [(&str, &str); 3] = [
    (
        "Start with the extremes",
        "Very low and very high totals leave little choice. Two squares that make 3 hold 1 and 2, \
         and three that make 24 hold 7, 8 and 9. Those digits are then used up for any row, \
         column or box that the whole cage lies in.",
    ),
    (
        "The rule of 45",
        "Every row, column and box adds up to 45. If the cages inside a box make 38 and leave one \
         square over, that square holds 7. If the cages that cover a box make 49 and stick out by \
         one square, that square holds 4.",
    ),
    (
        "Think bigger",
        "Two rows add up to 90 and three to 135, and so do columns and boxes. When one of them \
         tells you nothing, try it with its neighbours.",
    ),
];

/// For each size of grid, the different sentences that state one rule.
type Statements = BTreeMap<usize, Vec<String>>;

pub(super) fn pages(press: Press, entries: &[&Entry]) -> Vec<Vec<Item>> {
    let (body, width) = (press.body(), press.frame.width);
    let statements = statements(press, entries);
    let mut opening = stated(&statements["sudoku"]);
    if entries.iter().any(|entry| entry.puzzle.size() > 9) {
        opening += " The letters A to G stand for the digits 10 to 16.";
    }
    let genre = wording::genre(entries.iter().map(|entry| &entry.puzzle));
    if genre == wording::VARIANTS {
        opening += " A note under each puzzle says which other rules it has.";
    }
    if genre == wording::VARIANTS && statements.len() > 1 {
        opening += " The pictures here show small grids, which use the digits 1 to 6.";
    }
    let mut blocks = body.lines(&opening, Align::Left, width);
    for rule in catalog() {
        let Some(statements) = statements.get(rule.kind) else { continue };
        let example = Puzzle::from_json(rule.example).expect("the catalog's examples are valid");
        blocks.push(Block::space(body.size * 1.3));
        blocks.push(illustrated(press, rule.name, &stated(statements), &example));
    }
    let mut own_rules = Vec::new();
    for Entry { puzzle, .. } in entries {
        let rules = wording::rules(puzzle, press.style.palette).into_iter();
        for rule in rules.filter(|rule| matches!(rule.kind, "custom" | "either")) {
            if !own_rules.contains(&rule) {
                blocks.extend(own_rule(press, &rule));
                own_rules.push(rule);
            }
        }
    }
    if genre == wording::KILLERS && entries.iter().all(|entry| entry.puzzle.size() == 9) {
        blocks.extend(KILLER_ADVICE.iter().map(|&(name, text)| advice(press, name, text)));
    }
    Columns::single(press.frame.height).fill(display::heading(press, HEADING), blocks)
}

/// What the setters say of their own puzzles, by number; `None` if none says anything.
pub(super) fn setters_pages(press: Press, entries: &[&Entry]) -> Option<Vec<Vec<Item>>> {
    let (body, width) = (press.body(), press.frame.width);
    let mut blocks = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        if let Some(words) = wording::given(&entry.puzzle.about().rules) {
            blocks.push(Block::space(body.size * 0.7));
            blocks.extend(body.lines(&format!("Puzzle {number}. {words}"), Align::Left, width));
        }
    }
    let heading = (!blocks.is_empty()).then(|| display::heading(press, SETTERS_HEADING))?;
    Some(Columns::single(press.frame.height).fill(heading, blocks))
}

fn statements(press: Press, entries: &[&Entry]) -> BTreeMap<&'static str, Statements> {
    let mut statements: BTreeMap<_, Statements> = BTreeMap::new();
    for Entry { puzzle, .. } in entries {
        for rule in wording::rules(puzzle, press.style.palette) {
            let known = statements.entry(rule.kind).or_default().entry(puzzle.size()).or_default();
            for sentence in rule.text.split_inclusive(". ").map(str::trim_end) {
                if !known.iter().any(|other| other == sentence) {
                    known.push(sentence.into());
                }
            }
        }
    }
    statements
}

/// One text if it serves every size, and otherwise a line for each.
fn stated(statements: &Statements) -> String {
    let texts = statements.iter().map(|(size, sentences)| (size, sentences.join(" ")));
    let different: BTreeSet<String> = texts.clone().map(|(_, text)| text).collect();
    if different.len() == 1 {
        return different.into_iter().collect();
    }
    texts.map(|(size, text)| format!("{size}×{size}: {text}")).collect::<Vec<_>>().join("\n")
}

fn advice(press: Press, name: &str, text: &str) -> Block {
    let (body, width) = (press.body(), press.frame.width);
    let name = press.bold(1.1).paragraph(name, Align::Left, width);
    Block::stack([Block::space(body.size * 1.3), name, body.paragraph(text, Align::Left, width)])
}

/// A rule that a puzzle defines has no picture, and its text may be longer than a page.
fn own_rule(press: Press, rule: &RuleText) -> Vec<Block> {
    let (body, width) = (press.body(), press.frame.width);
    let name = press.bold(1.1).paragraph(&rule.title, Align::Left, width);
    let mut lines = body.lines(&rule.text, Align::Left, width).into_iter();
    let opening =
        Block::stack([Block::space(body.size * 1.3), name].into_iter().chain(lines.next()));
    [opening].into_iter().chain(lines).collect()
}

fn illustrated(press: Press, name: &str, text: &str, example: &Puzzle) -> Block {
    let body = press.body();
    let side = (body.size * 10.2).min(press.frame.width * 0.38);
    let grid = Fitted::new(example, None, (side, side), press.style);
    let left = side + body.size * 1.4;
    let width = press.frame.width - left;
    let name = press.bold(1.1).paragraph(name, Align::Left, width);
    let words = Block::stack([name, body.paragraph(text, Align::Left, width)]);
    let height = words.height.max(grid.height());
    Block::new(height, vec![grid.at(side - grid.width(), 0.0, press.fonts), words.at(left, 0.0)])
}
