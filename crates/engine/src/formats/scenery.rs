//! What a draft keeps for a person: marks, fog and the answer. These may show that it is no sudoku.

use super::draft::Draft;
use super::{ReadError, prose};
use crate::grid::{Digit, Grid, Place, Places};
use crate::puzzle::Canvas;
use crate::scene::{Element, Fog, Form, MAX_ELEMENTS};
use crate::shapes::{Colour, Layer, Point};

/// The grey of an arrow's circle in the programs that we read.
const GREY: Colour = Colour([0xa1, 0xa1, 0xa1, 0xff]);

impl Draft {
    /// Keeps a mark, unless nothing of it would be painted and it stands for no clue.
    pub(super) fn draw(&mut self, element: Element) {
        let is_painted = element.colour.is_some() || element.fill.is_some();
        // One past the limit is enough to refuse the puzzle.
        if (is_painted || !element.means.is_empty()) && self.scene.drawing.len() <= MAX_ELEMENTS {
            self.scene.drawing.push(element.tidied());
        }
    }

    /// A white circle that stands for no clue that we can read.
    pub(super) fn draw_circle(&mut self, centre: Point) {
        let circle = Element::new(Form::Ellipse { centre, width: 0.7, height: 0.7, angle: 0.0 });
        let (colour, fill) = (Some(GREY), Some(Colour::WHITE));
        self.draw(Element { colour, fill, thickness: 0.04, ..circle });
    }

    /// Colours a square, in stripes if it has several.
    pub(super) fn shade(&mut self, square: impl Into<Place>, colours: &[Colour]) {
        let (middle, width) = (Point::centre_of(square), 1.0 / colours.len() as f64);
        for (index, colour) in colours.iter().enumerate() {
            let centre = middle + Point::new((index as f64 + 0.5) * width - 0.5, 0.0);
            let form = Form::Rect { centre, width, height: 1.0, radius: 0.0, angle: 0.0 };
            self.draw(Element { fill: Some(*colour), layer: Layer::Shade, ..Element::new(form) });
        }
    }

    /// Notes what may be a rule, and is no mark and no sentence.
    pub(super) fn leave_unread(&mut self, what: impl Into<String>) {
        super::draft::add_once(&mut self.scene.unread.rules, what.into());
    }

    /// Lays fog over the grid, and lights these squares.
    pub(super) fn light(&mut self, squares: Places) {
        let fog = self.scene.fog.get_or_insert_default();
        fog.lit = fog.lit | squares;
    }

    /// Lights each of these squares and the eight round it.
    pub(super) fn light_lamps(&mut self, lamps: Places) {
        lamps.iter().for_each(|lamp| self.light(Fog::lamp(lamp)));
    }

    /// Takes a number for each square as the claimed answer, unless some are missing.
    pub(super) fn claim(&mut self, values: &[Option<u32>]) {
        let marks: Option<Vec<char>> = values.iter().map(|&value| value.map(character)).collect();
        marks.into_iter().for_each(|marks| self.claim_marks(marks));
    }

    /// Takes a character for each square as the claimed answer, unless all are blank.
    pub(super) fn claim_marks(&mut self, marks: Vec<char>) {
        if !marks.iter().all(|mark| "0.?".contains(*mark)) {
            self.answer = marks;
        }
    }

    /// The claimed answer's digits, and whether it has anything else but `?`.
    pub(super) fn answer_grid(&self) -> Option<(Grid, bool)> {
        let mut grid = Grid::empty(self.size());
        let mut has_others = false;
        for (cell, &mark) in self.geometry.cells().zip(&self.answer) {
            let digit = mark.to_digit(36).and_then(Digit::new);
            grid[cell] = digit.filter(|&digit| self.geometry.digits().contains(digit));
            has_others |= grid[cell].is_none() && mark != '?';
        }
        (self.answer.len() == self.size() * self.size()).then_some((grid, has_others))
    }

    /// Whether its rules text could explain an answer that is no sudoku's. If not, that is a slip.
    pub(super) fn has_own_rules(&self) -> bool {
        self.about.rules.as_deref().is_some_and(prose::adds_to_sudoku)
    }

    /// Why it is no sudoku, if its file or its answer shows that.
    pub(super) fn why_no_sudoku(&self) -> Option<String> {
        if self.no_sudoku.is_some() {
            return self.no_sudoku.clone();
        }
        let (answer, has_others) = self.answer_grid().filter(|_| self.has_own_rules())?;
        let mut lines =
            (0..self.size()).flat_map(|at| [self.geometry.row(at), self.geometry.column(at)]);
        match has_others {
            true => Some(format!("its squares do not all hold digits from 1 to {}", self.size())),
            false if lines.any(|line| answer.repeats_in(line)) => {
                Some("its answer repeats digits in a row or column".into())
            }
            false => None,
        }
    }

    /// The refusal of a draft that is no sudoku, which holds its canvas.
    pub(super) fn into_canvas(mut self, givens: String, why: String) -> ReadError {
        let (extent, regions) = (self.extent, self.geometry.regions().to_vec());
        regions.into_iter().for_each(|region| self.draw(Element::region(region.into())));
        let clues = self.constraints.into_iter().map(|clue| Element::new(Form::Clue { clue }));
        self.scene.drawing.splice(..0, clues);
        self.scene.unread = Default::default();
        let fits = self.answer.len() == extent.0 * extent.1;
        let answer = fits.then(|| self.answer.into_iter().collect());
        match Canvas::new(extent, why, (givens, answer), self.scene, self.about) {
            Ok(canvas) => ReadError::no_sudoku(canvas),
            Err(fault) => fault.into(),
        }
    }
}

/// A number as the one character that a square holds.
pub(super) fn character(number: u32) -> char {
    char::from_digit(number, 36).map_or('?', |mark| mark.to_ascii_uppercase())
}
