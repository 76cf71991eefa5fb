//! Which page holds what. Pages count from 1, and odd ones are on the right.

use super::grids::{self, Arrangement, Slot};
use super::{Book, Entry, Press, combinations, display, rules};
use crate::font::Fonts;
use crate::item::Item;
use crate::pdf::Bookmark;
use crate::style::Style;
use crate::text::Align;
use crate::wording;
use fortyfive_engine::deduce::Grade;
use std::cell::Cell;
use std::ops::Range;

/// On squares of fewer points than this, totals fall under five points.
const SMALLEST_LEGIBLE_SQUARE: f32 = 13.5;

enum Page {
    /// A page with no running head or number.
    Display(Vec<Item>),
    Contents,
    Text(Vec<Item>),
    /// By their places in the book's order. Their grids are drawn only when the page is printed.
    Puzzles(Range<usize>),
    Solutions(Range<usize>),
}

/// A line of the contents.
pub(super) struct Part {
    pub(super) name: &'static str,
    pub(super) page: usize,
    pub(super) puzzles: Range<usize>,
}

pub(super) struct Plan<'a> {
    press: Press<'a>,
    title: &'a str,
    /// In rising difficulty.
    entries: Vec<&'a Entry>,
    pages: Vec<Page>,
    parts: Vec<Part>,
    puzzle_pages: Vec<usize>,
    solution_pages: Vec<usize>,
    /// Whether each puzzle must say which rules it has.
    names_rules: bool,
    smallest_square: Cell<f32>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(book: &'a Book, style: &'a Style, fonts: &'a Fonts) -> Self {
        // A wider gutter can take more pages, which can call for a wider one still.
        let mut frame = style.book_frame(0);
        loop {
            let plan = Self::in_frame(book, Press { fonts, style, frame });
            let needed = style.book_frame(plan.page_count());
            if needed.inner <= frame.inner {
                return plan;
            }
            frame = needed;
        }
    }

    fn in_frame(book: &'a Book, press: Press<'a>) -> Self {
        let mut entries: Vec<&Entry> = book.entries.iter().collect();
        entries.sort_by_key(|entry| (entry.grade.is_none(), entry.grade, entry.score));
        let genre = wording::genre(entries.iter().map(|entry| &entry.puzzle));
        let mut plan = Self {
            press,
            title: book.shown_title(),
            entries,
            pages: Vec::new(),
            parts: Vec::new(),
            puzzle_pages: Vec::new(),
            solution_pages: Vec::new(),
            names_rules: genre == wording::VARIANTS,
            smallest_square: Cell::new(f32::INFINITY),
        };
        plan.add_front(book);
        plan.add_puzzles();
        plan.add_solutions();
        plan.end_leaf();
        plan
    }

    fn add_front(&mut self, book: &Book) {
        let press = self.press;
        self.pages.push(Page::Display(display::title_page(press, book, &self.entries)));
        self.pages.push(Page::Display(display::imprint(press, book)));
        self.pages.push(Page::Contents);
        self.add_text(rules::HEADING, rules::pages(press, &self.entries));
        if let Some(pages) = rules::setters_pages(press, &self.entries) {
            self.add_text(rules::SETTERS_HEADING, pages);
        }
        if let Some(pages) = combinations::pages(press, &self.entries) {
            self.add_text(combinations::HEADING, pages);
        }
    }

    fn add_text(&mut self, name: &'static str, pages: Vec<Vec<Item>>) {
        self.parts.push(Part { name, page: self.pages.len() + 1, puzzles: 0..0 });
        self.pages.extend(pages.into_iter().map(Page::Text));
    }

    fn add_puzzles(&mut self) {
        let sections = self.entries.chunk_by(|one, other| one.grade == other.grade);
        let sections: Vec<_> = sections.map(|section| (section[0].grade, section.len())).collect();
        for (grade, count) in sections {
            let puzzles = self.puzzle_pages.len()..self.puzzle_pages.len() + count;
            let name = grade.map_or(display::UNRATED, Grade::name);
            self.open_part(name, puzzles.clone(), display::section(self.press, grade, &puzzles));
            for page in Arrangement::of_puzzles(self.press.style).pages(puzzles) {
                self.puzzle_pages.extend(page.clone().map(|_| self.pages.len() + 1));
                self.pages.push(Page::Puzzles(page));
            }
        }
    }

    fn add_solutions(&mut self) {
        self.open_part(display::SOLUTIONS, 0..0, display::solutions(self.press));
        for page in self.solution_arrangement().pages(0..self.entries.len()) {
            self.solution_pages.extend(page.clone().map(|_| self.pages.len() + 1));
            self.pages.push(Page::Solutions(page));
        }
    }

    fn solution_arrangement(&self) -> Arrangement {
        let has_big_grids = self.entries.iter().any(|entry| entry.puzzle.size() > 10);
        Arrangement::of_solutions(self.press.style, has_big_grids)
    }

    /// Starts a part on a right-hand page of its own.
    fn open_part(&mut self, name: &'static str, puzzles: Range<usize>, opening: Vec<Item>) {
        self.end_leaf();
        self.pages.push(Page::Display(opening));
        self.parts.push(Part { name, page: self.pages.len(), puzzles });
    }

    fn end_leaf(&mut self) {
        if !self.pages.len().is_multiple_of(2) {
            self.pages.push(Page::Display(Vec::new()));
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn grids_on(&self, number: usize) -> usize {
        match &self.pages[number - 1] {
            Page::Puzzles(places) | Page::Solutions(places) => places.len(),
            _ => 0,
        }
    }

    /// A finished page, from the top left of the paper.
    pub(super) fn page(&self, number: usize) -> Item {
        let (press, page) = (self.press, &self.pages[number - 1]);
        let mut items = match page {
            Page::Display(items) | Page::Text(items) => items.clone(),
            Page::Contents => display::contents(press, &self.parts),
            Page::Puzzles(places) => {
                let slots = self.slots(places, &self.solution_pages);
                let (items, square) = grids::puzzles(press, &slots, self.names_rules);
                self.smallest_square.set(self.smallest_square.get().min(square));
                items
            }
            Page::Solutions(places) => {
                let slots = self.slots(places, &self.puzzle_pages);
                grids::solutions(press, &slots, self.solution_arrangement())
            }
        };
        if !matches!(page, Page::Display(_)) {
            items.extend(self.head_and_foot(number));
        }
        let x = if number.is_multiple_of(2) { press.frame.outer } else { press.frame.inner };
        Item::Group { x, y: press.frame.top, items }
    }

    fn slots(&self, places: &Range<usize>, other_pages: &[usize]) -> Vec<Slot<'a>> {
        let slot = |place: usize| Slot {
            number: place + 1,
            entry: self.entries[place],
            other_page: other_pages[place],
        };
        places.clone().map(slot).collect()
    }

    /// The page number and the part's name on the outer side, and the title on the inner.
    fn head_and_foot(&self, number: usize) -> Vec<Item> {
        let (small, frame) = (self.press.small(), self.press.frame);
        let mut sides = [(Align::Left, 0.0), (Align::Right, frame.width)];
        sides.rotate_left(number % 2);
        let [(outer, outer_x), (inner, inner_x)] = sides;
        let foot = frame.height + 2.3 * small.size;
        let mut items = vec![small.line(&number.to_string(), outer, outer_x, foot)];
        let part = self.parts.iter().rfind(|part| part.page <= number);
        if let Some(part) = part.filter(|part| part.page < number) {
            let room = frame.width - small.width(part.name) - 2.0 * small.size;
            let head = -1.6 * small.size;
            items.push(small.line(part.name, outer, outer_x, head));
            items.push(small.line(&small.shortened(self.title, room), inner, inner_x, head));
        }
        items
    }

    pub(super) fn bookmarks(&self) -> Vec<Bookmark> {
        let leaf = |title: String, page| Bookmark { title, page, children: Vec::new() };
        let puzzle = |place: usize| {
            let title = wording::given(&self.entries[place].puzzle.about().title);
            let title = title.map(|title| format!(": {title}")).unwrap_or_default();
            leaf(format!("Puzzle {}{title}", place + 1), self.puzzle_pages[place])
        };
        let part = |part: &Part| Bookmark {
            children: part.puzzles.clone().map(puzzle).collect(),
            ..leaf(part.name.into(), part.page)
        };
        let front = [leaf(self.title.into(), 1), leaf(display::CONTENTS.into(), 3)];
        front.into_iter().chain(self.parts.iter().map(part)).collect()
    }

    /// Once the pages are printed, whether any grid came out too small to solve on.
    pub(super) fn warning(&self) -> Option<String> {
        let points = self.smallest_square.get();
        (points < SMALLEST_LEGIBLE_SQUARE).then(|| {
            let millimetres = points / 72.0 * 25.4;
            format!("some squares are only {millimetres:.1} mm wide; try fewer puzzles a page")
        })
    }
}
