//! A whole puzzle laid out as shapes, and as SVG.
//!
//! ```
//! use fortyfive_engine::{Puzzle, draw};
//!
//! let thermo = serde_json::json!({"type": "thermo", "cells": ["r1c1", "r1c2", "r2c3"]});
//! let puzzle = Puzzle::from_json(serde_json::json!({"constraints": [thermo]}))?;
//! assert!(draw::layout(&puzzle).shapes.iter().any(|shape| shape.clue == Some(0)));
//! assert!(draw::svg(&puzzle, &draw::Options::default()).starts_with("<svg"));
//! # Ok::<(), fortyfive_engine::puzzle::PuzzleError>(())
//! ```

mod areas;
mod badges;
mod border;
mod cages;
mod grid_lines;
mod lines;
mod margin;
mod svg;
#[cfg(test)]
mod tests;

pub use svg::svg;

use crate::arrange::Arrange;
use crate::grid::{CellSet, Grid};
use crate::puzzle::Puzzle;
use crate::shapes::{Layer, Mark, Palette, Point, Shape};
use serde::Serialize;

/// A puzzle's picture.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Drawing {
    /// The grid and the margins that its outside clues need.
    pub bounds: Bounds,
    /// What to paint, in order.
    pub shapes: Vec<Shape>,
    /// The squares whose top left corner holds a total.
    pub totals: CellSet,
}

/// A rectangle, in squares from the grid's top left corner.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Bounds {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

/// What a finished picture shows, and how.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Digits to write besides the givens, such as the solution.
    pub digits: Option<Grid>,
    /// Colours or greys.
    pub palette: Palette,
    /// Whether cage totals are larger than usual, for small grids and for weak eyes.
    pub large_totals: bool,
    /// The longer side in pixels; if absent, [`Options::PIXELS_A_SQUARE`] to a square.
    pub pixels: Option<u32>,
}

impl Options {
    /// The scale of a picture whose size is not given.
    pub const PIXELS_A_SQUARE: f64 = 100.0;

    /// How many pixels one square takes in a picture of these bounds.
    pub fn scale(&self, bounds: Bounds) -> f64 {
        let fit = |pixels| f64::from(pixels) / bounds.width.max(bounds.height);
        self.pixels.map_or(Self::PIXELS_A_SQUARE, fit)
    }
}

/// The grid and clues, without any digits.
pub fn layout(puzzle: &Puzzle) -> Drawing {
    lay_out(puzzle, cages::TOTAL_SIZE)
}

fn lay_out(puzzle: &Puzzle, total_size: f64) -> Drawing {
    let marks = marks_of(puzzle);
    let mut sheet = Sheet { shapes: grid_lines::shapes(puzzle.geometry()) };
    areas::draw(puzzle.geometry(), &marks, &mut sheet);
    lines::draw(&marks, &mut sheet);
    for (clue, mark) in &marks {
        if let Mark::Fixed(shape) = mark {
            sheet.add(*clue, shape.clone());
        }
    }
    badges::draw(&marks, &mut sheet);
    let totals = cages::draw(&marks, total_size, &mut sheet);
    let bounds = margin::draw(puzzle.size(), &marks, &mut sheet);
    sheet.shapes.arrange_by_key(|shape| shape.layer);
    let shapes = sheet.shapes.into_iter().map(|shape| shape.moved(Point::ORIGIN)).collect();
    Drawing { bounds, shapes, totals }
}

/// The [`layout`] with digits written in: the givens in bold, and any others from `options`.
pub fn picture(puzzle: &Puzzle, options: &Options) -> Drawing {
    let total_size = if options.large_totals { cages::LARGE_TOTAL_SIZE } else { cages::TOTAL_SIZE };
    let mut drawing = lay_out(puzzle, total_size);
    // Where some squares hold totals, all digits sit lower and smaller, so that rows stay level.
    let (drop, size) = if drawing.totals.is_empty() { (0.0, 0.64) } else { (0.06, 0.56) };
    for cell in puzzle.geometry().cells() {
        let given = puzzle.givens()[cell];
        if let Some(digit) = given.or_else(|| options.digits.as_ref()?[cell]) {
            let label = Shape::label(digit.to_char(), Point::centre_of(cell), size, 1.0);
            let label = if given.is_some() { label.bold() } else { label };
            drawing.shapes.push(label.on(Layer::Mark).moved(Point::new(0.0, drop)));
        }
    }
    drawing
}

/// Each mark, with the place of its clue among the constraints.
type Marks = [(usize, Mark)];

fn marks_of(puzzle: &Puzzle) -> Vec<(usize, Mark)> {
    let marks = puzzle.without_repeated_switches().flat_map(|(clue, constraint)| {
        constraint.rule().draw(puzzle.geometry()).into_iter().map(move |mark| (clue, mark))
    });
    marks.collect()
}

/// The shapes so far. Within a layer, they are painted in the order in which they were added.
struct Sheet {
    shapes: Vec<Shape>,
}

impl Sheet {
    fn add(&mut self, clue: usize, shape: Shape) {
        self.shapes.push(Shape { clue: Some(clue), ..shape });
    }

    /// Adds shapes that were drawn round the origin.
    fn place(&mut self, clue: usize, shapes: &[Shape], centre: Point) {
        shapes.iter().for_each(|shape| self.add(clue, shape.clone().moved(centre)));
    }
}
