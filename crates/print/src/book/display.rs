//! The title page, the imprint, the contents and the pages that open sections.

use super::plan::Part;
use super::{Book, Entry, Press};
use crate::flow::Block;
use crate::item::{Item, Pen};
use crate::picture::{Fitted, rounded_rect};
use crate::text::{Align, Type};
use crate::wording;
use fortyfive_engine::deduce::Grade;
use fortyfive_engine::shapes::{Cap, Ink};
use std::ops::Range;

pub(super) const CONTENTS: &str = "Contents";
pub(super) const SOLUTIONS: &str = "Solutions";
pub(super) const UNRATED: &str = "Beyond Extreme";

/// A heading, a rule under it, and the room after that.
pub(super) fn heading(press: Press, text: &str) -> Block {
    let (words, body) = (press.bold(1.9), press.body());
    let rule = Item::rule(0.0, press.frame.width, 2.0, Pen::solid(Ink::Ink, 1.0));
    let words = words.paragraph(text, Align::Left, press.frame.width);
    Block::stack([words, Block::new(body.size * 1.4, vec![rule])])
}

pub(super) fn title_page(press: Press, book: &Book, entries: &[&Entry]) -> Vec<Item> {
    let (width, height) = (press.frame.width, press.frame.height);
    let (bold, regular) = (Type::bold, Type::regular);
    let title = within(
        |size| bold(press.fonts, size),
        book.shown_title(),
        width / 9.0,
        (width, height * 0.24),
    );
    let subtitle = wording::given(&book.subtitle).map_or_else(|| summary(entries), String::from);
    let lesser = |text: &str| {
        let size = (width / 24.0).max(press.body().size);
        within(|size| regular(press.fonts, size), text, size, (width, height * 0.1))
    };
    let words = Block::stack([title, Block::space(height * 0.01), lesser(&subtitle)]);
    let side = (width * 0.62).min(height * 0.42);
    let grid = Fitted::new(&entries[0].puzzle, None, (side, side), press.style);
    let words_top = height * 0.36 - words.height;
    vec![
        words.at(0.0, words_top),
        grid.at((width - grid.width()) / 2.0, height * 0.42, press.fonts),
        lesser(wording::given(&book.author).unwrap_or_default()).at(0.0, height * 0.89),
    ]
}

/// Centred text, at `size` or as much smaller as it takes to fit the room.
fn within<'a>(
    type_of: impl Fn(f32) -> Type<'a>,
    text: &str,
    size: f32,
    (width, height): (f32, f32),
) -> Block {
    let longest_word = text.split_whitespace().map(|word| type_of(1.0).width(word));
    let mut size = size.min(width * 0.99 / longest_word.fold(1.0, f32::max)).max(size / 2.0);
    loop {
        let block = type_of(size).paragraph(text, Align::Centre, width);
        if block.height <= height {
            return block;
        }
        size *= 0.9;
    }
}

/// "60 puzzles, Easy to Hard".
fn summary(entries: &[&Entry]) -> String {
    let name = |entry: &Entry| entry.grade.map_or(UNRATED, Grade::name);
    let (easiest, hardest) = (name(entries[0]), name(entries[entries.len() - 1]));
    let count =
        if entries.len() == 1 { "1 puzzle".into() } else { format!("{} puzzles", entries.len()) };
    if easiest == hardest {
        format!("{count}, {easiest}")
    } else {
        format!("{count}, {easiest} to {hardest}")
    }
}

pub(super) fn imprint(press: Press, book: &Book) -> Vec<Item> {
    let (small, frame) = (press.small(), press.frame);
    let promise = "Every puzzle in this book has exactly one solution. Set in Noto Sans.";
    let paragraphs = book.imprint.iter().map(String::as_str).chain([promise]);
    let text = paragraphs.collect::<Vec<_>>().join("\n\n");
    let room = (frame.width, frame.height);
    let block = within(|size| Type::regular(press.fonts, size), &text, small.size, room);
    let top = frame.height - block.height;
    vec![block.at(0.0, top)]
}

pub(super) fn contents(press: Press, parts: &[Part]) -> Vec<Item> {
    let (name, body, width) = (press.bold(1.1), press.body(), press.frame.width);
    let line = |part: &Part| {
        let (page, baseline) = (part.page.to_string(), body.size * 1.6);
        let puzzles = if part.puzzles.is_empty() { String::new() } else { numbers(&part.puzzles) };
        let puzzles_left = name.width(part.name) + body.size * 0.7;
        let dots_left = puzzles_left + body.width(&puzzles) + body.size * 0.5;
        // The dots run from the right, so that those of all lines stand in columns.
        let dots_right = width - body.width("0000");
        let dash = vec![0.01, body.size * 0.5];
        let dots = Pen { cap: Cap::Round, dash, ..Pen::solid(Ink::Ink, body.size * 0.09) };
        let items = vec![
            name.line(part.name, Align::Left, 0.0, baseline),
            body.line(&puzzles, Align::Left, puzzles_left, baseline),
            Item::rule(dots_right, dots_left.min(dots_right - 1.0), baseline, dots),
            body.line(&page, Align::Right, width, baseline),
        ];
        Block::new(body.size * 2.4, items)
    };
    Block::stack([heading(press, CONTENTS)].into_iter().chain(parts.iter().map(line))).items
}

fn numbers(places: &Range<usize>) -> String {
    match places.len() {
        1 => format!("Puzzle {}", places.end),
        _ => format!("Puzzles {}–{}", places.start + 1, places.end),
    }
}

pub(super) fn section(press: Press, grade: Option<Grade>, places: &Range<usize>) -> Vec<Item> {
    let (body, width) = (press.body(), press.frame.width);
    let level = Grade::ALL.iter().filter(|&&other| grade.is_none_or(|own| other <= own)).count();
    let text = grade.map_or("No known chain of steps solves these: expect to search.", Grade::text);
    let text = body.paragraph(text, Align::Centre, width * 0.8);
    let blocks = [
        pips(press, level),
        press.bold(1.2).paragraph(&numbers(places), Align::Centre, width),
        Block::space(body.size * 0.6),
        Block::new(text.height, vec![text.at(width * 0.1, 0.0)]),
    ];
    opening(press, grade.map_or(UNRATED, Grade::name), blocks)
}

pub(super) fn solutions(press: Press) -> Vec<Item> {
    opening(press, SOLUTIONS, [])
}

fn opening(press: Press, name: &str, under: impl IntoIterator<Item = Block>) -> Vec<Item> {
    let frame = press.frame;
    let name =
        Type::bold(press.fonts, frame.width / 10.0).paragraph(name, Align::Centre, frame.width);
    vec![Block::stack([name].into_iter().chain(under)).at(0.0, frame.height * 0.3)]
}

/// A small square for each grade, filled up to this one.
fn pips(press: Press, level: usize) -> Block {
    let side = press.body().size;
    let left = (press.frame.width - side * (1.6 * Grade::ALL.len() as f32 - 0.6)) / 2.0;
    let pip = |place: usize| {
        let path = rounded_rect([left + place as f32 * side * 1.6, side * 0.6, side, side, 1.0])?;
        let fill = (place < level).then_some(Ink::Ink);
        Some(Item::Path { path, fill, pen: Some(Pen::solid(Ink::Ink, 0.8)) })
    };
    Block::new(side * 3.4, (0..Grade::ALL.len()).filter_map(pip).collect())
}
