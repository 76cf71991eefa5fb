//! Pages of puzzles and of solutions.

use super::{Entry, Press};
use crate::flow::Block;
use crate::item::Item;
use crate::picture::Fitted;
use crate::style::{PerPage, Style};
use crate::text::{Align, Type};
use crate::wording;
use fortyfive_engine::Puzzle;
use std::ops::Range;

/// A note never leaves a grid less than this share of its slot's height.
const LEAST_GRID_SHARE: f32 = 0.4;

/// A puzzle or its solution, and the page that holds the other.
pub(super) struct Slot<'a> {
    pub(super) number: usize,
    pub(super) entry: &'a Entry,
    pub(super) other_page: usize,
}

/// The rows and columns of grids on a page.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    columns: usize,
    rows: usize,
}

impl Arrangement {
    pub(super) fn of_puzzles(style: &Style) -> Self {
        let has_room = style.paper.is_large() && !style.large_print;
        let usual = if has_room { PerPage::Two } else { PerPage::One };
        let (columns, rows) = match style.per_page.unwrap_or(usual) {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        Self { columns, rows }
    }

    pub(super) fn of_solutions(style: &Style, has_big_grids: bool) -> Self {
        let (columns, rows) = match (style.paper.is_large(), style.large_print, has_big_grids) {
            (true, false, false) => (3, 4),
            (true, false, true) | (false, false, false) => (2, 3),
            (true, true, false) => (2, 2),
            (true, true, true) | (false, true, false) | (false, false, true) => (1, 2),
            (false, true, true) => (1, 1),
        };
        Self { columns, rows }
    }

    /// The places that each page holds.
    pub(super) fn pages(self, places: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let (count, end) = (self.columns * self.rows, places.end);
        places.step_by(count).map(move |first| first..end.min(first + count))
    }

    /// The width and height of one slot.
    fn slot(self, press: Press) -> (f32, f32) {
        let share = |length: f32, count: usize| (length + gap(press)) / count as f32 - gap(press);
        (share(press.frame.width, self.columns), share(press.frame.height, self.rows))
    }

    /// Lays blocks, each as wide as a slot, in reading order, with their tops level.
    fn place(self, press: Press, blocks: Vec<Block>) -> Vec<Item> {
        let (width, height) = self.slot(press);
        let tallest = blocks.iter().fold(0.0, |tallest, block| block.height.max(tallest));
        let drop = (height - tallest).max(0.0) * 0.3;
        let placed = |(place, block): (usize, Block)| {
            let (row, column) = ((place / self.columns) as f32, (place % self.columns) as f32);
            block.at(column * (width + gap(press)), row * (height + gap(press)) + drop)
        };
        blocks.into_iter().enumerate().map(placed).collect()
    }
}

fn gap(press: Press) -> f32 {
    if press.style.paper.is_large() { 16.0 } else { 10.0 }
}

/// A page of puzzles, and the side of its smallest square.
pub(super) fn puzzles(press: Press, slots: &[Slot], names_rules: bool) -> (Vec<Item>, f32) {
    let arrangement = Arrangement::of_puzzles(press.style);
    let (width, height) = arrangement.slot(press);
    let caption = Caption::new(press, arrangement);
    let room = height - caption.height();
    // Notes are as wide as the grids, whose size they bear on: guess at that from below.
    let note_width = width.min(room - 3.0 * caption.small.leading());
    let note = |slot: &Slot| {
        let in_full =
            (names_rules && arrangement.rows == 1).then(|| full_rules(press, slot, width));
        let in_full = in_full.filter(|rules| rules.height < room - width * 0.85);
        in_full.unwrap_or_else(|| brief_note(slot, names_rules, caption.small, note_width))
    };
    let notes: Vec<Block> = slots.iter().map(note).collect();
    let tallest_note = notes.iter().fold(0.0, |tallest, note| note.height.max(tallest));
    let grid_room = (width, (room - tallest_note).max(room * LEAST_GRID_SHARE));
    let mut smallest = f32::INFINITY;
    let blocks = slots.iter().zip(notes).map(|(slot, note)| {
        let puzzle = &slot.entry.puzzle;
        let grid = Fitted::new(puzzle, None, grid_room, press.style);
        smallest = smallest.min(grid.scale);
        let title = wording::given(&puzzle.about().title).unwrap_or_default();
        let mut block = caption.over(&grid, slot, title, "Solution", width);
        let left =
            if arrangement.rows == 1 { 0.0 } else { (width - grid.width().max(note_width)) / 2.0 };
        let top = block.height;
        block.height += note.height;
        block.items.push(note.at(left, top));
        block
    });
    (arrangement.place(press, blocks.collect()), smallest)
}

pub(super) fn solutions(press: Press, slots: &[Slot], arrangement: Arrangement) -> Vec<Item> {
    let (width, height) = arrangement.slot(press);
    let caption = Caption::new(press, arrangement);
    let block = |slot: &Slot| {
        let Entry { puzzle, solution, .. } = slot.entry;
        let room = (width, height - caption.height());
        // In large print the digits stand alone, in bold, as if they were all given.
        let bare = || Puzzle::new(puzzle.geometry().clone(), solution.clone(), Vec::new()).ok();
        let bare = press.style.large_print.then(bare).flatten();
        let grid = Fitted::new(bare.as_ref().unwrap_or(puzzle), Some(solution), room, press.style);
        caption.over(&grid, slot, "", "Puzzle", width)
    };
    arrangement.place(press, slots.iter().map(block).collect())
}

fn credit(slot: &Slot, small: Type, width: f32) -> Option<String> {
    let author = wording::given(&slot.entry.puzzle.about().author)?;
    Some(small.shortened(&format!("By {author}"), width))
}

/// Who set it, and the names of its rules: some of those leave no mark on the grid.
fn brief_note(slot: &Slot, names_rules: bool, small: Type, width: f32) -> Block {
    let mut parts = Vec::new();
    if names_rules {
        let names = wording::variant_names(&slot.entry.puzzle).join(", ");
        parts.push(if names.is_empty() { "Classic".into() } else { names });
    }
    parts.extend(credit(slot, small, width));
    if parts.is_empty() {
        return Block::space(0.0);
    }
    let text = small.paragraph(&parts.join(" · "), Align::Left, width);
    Block::stack([Block::space(small.size * 0.3), text])
}

fn full_rules(press: Press, slot: &Slot, width: f32) -> Block {
    let body = press.body();
    let rules = wording::rules(&slot.entry.puzzle, press.style.palette);
    let texts =
        credit(slot, body, width).into_iter().chain(rules.into_iter().map(|rule| rule.text));
    let paragraph =
        |text: String| [Block::space(body.size * 0.3), body.paragraph(&text, Align::Left, width)];
    Block::stack([Block::space(body.size * 0.7)].into_iter().chain(texts.flat_map(paragraph)))
}

/// The line over a grid: its number and title, and where to turn.
struct Caption<'a> {
    press: Press<'a>,
    number: Type<'a>,
    small: Type<'a>,
}

impl<'a> Caption<'a> {
    fn new(press: Press<'a>, arrangement: Arrangement) -> Self {
        let is_roomy = arrangement.columns == 1;
        Self { press, number: press.bold(if is_roomy { 1.5 } else { 1.05 }), small: press.small() }
    }

    fn height(&self) -> f32 {
        self.number.size * 1.25
    }

    /// The caption and the grid under it, centred in `width`.
    fn over(&self, grid: &Fitted, slot: &Slot, title: &str, other: &str, width: f32) -> Block {
        let (small, baseline) = (self.small, self.number.size * 0.85);
        let (left, right) = ((width - grid.width()) / 2.0, (width + grid.width()) / 2.0);
        let number = slot.number.to_string();
        let title_left = left + self.number.width(&number) + small.size * 0.7;
        let page = slot.other_page;
        let room_beside = |text: &str| right - title_left - small.width(text) - small.size;
        let wordings = [format!("{other} on page {page}"), format!("{other} p. {page}")];
        let is_fitting = |text: &String| {
            room_beside(text) > 0.0 && small.shortened(title, room_beside(text)) == title
        };
        let short = wordings.clone().into_iter().rfind(|text| room_beside(text) > 0.0);
        let reference = wordings.into_iter().find(is_fitting).or(short);
        let reference = reference.unwrap_or_else(|| format!("p. {page}"));
        let title = small.shortened(title, room_beside(&reference));
        let items = vec![
            self.number.line(&number, Align::Left, left, baseline),
            small.line(&title, Align::Left, title_left, baseline),
            small.line(&reference, Align::Right, right, baseline),
            grid.at(left, self.height(), self.press.fonts),
        ];
        Block::new(self.height() + grid.height(), items)
    }
}
