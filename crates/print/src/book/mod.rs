//! A book of puzzles, ready for a press.

mod combinations;
mod display;
mod grids;
mod plan;
mod rules;
#[cfg(test)]
mod tests;

use crate::font::Fonts;
use crate::pdf::Pdf;
use crate::style::{Frame, PerPage, Style};
use crate::text::Type;
use crate::{PrintError, Printed, wording};
use fortyfive_engine::deduce::{self, DeduceError, Grade};
use fortyfive_engine::search::{self, Solutions};
use fortyfive_engine::{Budget, Cell, Grid, Puzzle};
use plan::Plan;
use std::collections::{BTreeSet, HashSet};

/// A puzzle that is known to have one solution, with that solution and its measured grade.
#[derive(Debug, Clone)]
pub struct Entry {
    puzzle: Puzzle,
    solution: Grid,
    grade: Option<Grade>,
    score: u32,
}

impl Entry {
    /// Solves and grades the puzzle. Whatever it claims about itself is ignored.
    pub fn graded(puzzle: Puzzle, budget: &mut Budget) -> Result<Self, DeduceError> {
        let solution = match search::solve(&puzzle, budget)? {
            Solutions::Unique(solution) => solution,
            Solutions::None => return Err(DeduceError::NoSolution),
            Solutions::Multiple(..) => return Err(DeduceError::SeveralSolutions),
        };
        let grading = deduce::grade(&puzzle, budget)?;
        Ok(Self { puzzle, solution, grade: grading.grade, score: grading.score })
    }

    /// Its grade, or `None` if it is beyond them all.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The same for one puzzle however it is titled, and in whatever order it lists its clues and
    /// their squares. The solution stands for the clues' numbers.
    fn identity(&self) -> Identity {
        let clues = self.puzzle.clues().into_iter();
        let clues = clues.map(|clue| (clue.kind, clue.cells.into_iter().collect())).collect();
        let regions = self.puzzle.geometry().region_map();
        (self.solution.clone(), self.puzzle.givens().clone(), regions, clues)
    }
}

type Identity = (Grid, Grid, Option<String>, BTreeSet<(&'static str, BTreeSet<Cell>)>);

/// Puzzles, and what the front of their book says.
#[derive(Debug, Clone, Default)]
pub struct Book {
    /// If absent, it is named for its kind of puzzle.
    pub title: Option<String>,
    /// If absent, it gives the number of puzzles and their grades.
    pub subtitle: Option<String>,
    /// The name on the title page.
    pub author: Option<String>,
    /// Lines for the back of the title page, such as a copyright notice.
    pub imprint: Vec<String>,
    entries: Vec<Entry>,
    identities: HashSet<Identity>,
}

impl Book {
    /// Adds a puzzle, unless the book has it already. Returns whether it did.
    pub fn add(&mut self, entry: Entry) -> bool {
        let is_new = self.identities.insert(entry.identity());
        if is_new {
            self.entries.push(entry);
        }
        is_new
    }

    /// Its puzzles, as they were added.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The PDF, with the puzzles in rising difficulty.
    pub fn print(&self, style: &Style) -> Result<Printed, PrintError> {
        self.print_with_progress(style, |_| {})
    }

    /// As [`Self::print`], calling `done` with the number of grids on each page as that is set.
    /// Each puzzle has two: its own and its solution.
    pub fn print_with_progress(
        &self,
        style: &Style,
        mut done: impl FnMut(usize),
    ) -> Result<Printed, PrintError> {
        if self.entries.is_empty() {
            return Err(PrintError("a book needs at least one puzzle".into()));
        }
        style.check()?;
        let fonts = Fonts::new();
        let plan = Plan::new(self, style, &fonts);
        let mut pdf = Pdf::new(style, self.shown_title(), wording::given(&self.author));
        for number in 1..=plan.page_count() {
            pdf.add_page(&plan.page(number));
            done(plan.grids_on(number));
        }
        pdf.set_bookmarks(plan.bookmarks());
        let mut printed = pdf.finish(&fonts)?;
        printed.warnings.extend(plan.warning());
        Ok(printed)
    }

    fn shown_title(&self) -> &str {
        let puzzles = self.entries.iter().map(|entry| &entry.puzzle);
        wording::given(&self.title).unwrap_or_else(|| wording::genre(puzzles))
    }
}

impl Style {
    /// Whether a book can be printed this way.
    pub fn check(&self) -> Result<(), PrintError> {
        if self.large_print && self.per_page > Some(PerPage::Two) {
            return Err(PrintError("large print takes 1 or 2 puzzles a page".into()));
        }
        Ok(())
    }
}

/// What every page of a book is set with.
#[derive(Clone, Copy)]
struct Press<'a> {
    fonts: &'a Fonts,
    style: &'a Style,
    frame: Frame,
}

impl<'a> Press<'a> {
    fn body(self) -> Type<'a> {
        Type::regular(self.fonts, self.style.body_size())
    }

    fn small(self) -> Type<'a> {
        Type::regular(self.fonts, self.style.small_size())
    }

    /// Bold type, so many times the size of the body's.
    fn bold(self, times: f32) -> Type<'a> {
        Type::bold(self.fonts, self.style.body_size() * times)
    }
}
