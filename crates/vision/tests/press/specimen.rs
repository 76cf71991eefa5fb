//! Whole puzzles in pictures, each with the reading that is right for it.

use super::glyphs::Fonts;
use super::page::{self, Board, Content, Square};
use super::style::{Cages, Style};
use super::{Draws, camera};
use fastrand::Rng;
use fortyfive_engine::rules::Constraint;
use fortyfive_engine::{Budget, Grid, PuzzleSpec, Solutions, formats, search};
use fortyfive_vision::Scan;
use image::RgbImage;

/// Stored, so that a change to the dealer changes no picture.
const KILLERS: &str = include_str!("../../../engine/tests/data/graded.jsonl");

pub struct Specimen {
    pub board: Board,
    pub cages: Cages,
    solution: Grid,
    seed: u64,
}

impl Specimen {
    pub fn killer(cages: Cages, seed: u64) -> Self {
        Self::new(Some(cages), seed)
    }

    pub fn classic(seed: u64) -> Self {
        Self::new(None, seed)
    }

    /// An odd seed gives a puzzle that is half solved.
    fn new(cages: Option<Cages>, seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let line = KILLERS.lines().nth(rng.usize(..KILLERS.lines().count())).unwrap();
        let killer = formats::read(line).unwrap().puzzle;
        let solution = killer.claimed_solution().unwrap();
        let givens = if cages.is_some() { killer.givens().clone() } else { thinned(solution, rng) };
        let square = |(cell, digit): (_, fortyfive_engine::Digit)| {
            let content = match rng.u8(..10) {
                _ if givens[cell].is_some() => Content::Given(digit.value()),
                0..3 if seed % 2 == 1 => Content::Entered(digit.value()),
                3..5 if seed % 2 == 1 => {
                    Content::Notes(rng.u32(..) & rng.u32(..) | 1 << digit.value())
                }
                _ => Content::Blank,
            };
            Square { cage: None, total: None, content }
        };
        let mut squares: Vec<Square> = solution.filled().map(square).collect();
        for clue in killer.constraints().iter().filter(|_| cages.is_some()) {
            let Constraint::Cage(cage) = clue else { continue };
            let places = || cage.cells.iter().map(|cell| cell.row() * 9 + cell.column());
            let head = places().min().unwrap();
            places().for_each(|place| squares[place].cage = Some(head));
            squares[head].total = cage.sum;
        }
        Self {
            board: Board { size: 9, squares },
            cages: cages.unwrap_or(Cages::Dashed),
            solution: solution.clone(),
            seed,
        }
    }

    /// The grid on a screen, between an app's title and its row of keys.
    pub fn screenshot(&self) -> RgbImage {
        let (fonts, rng) = (Fonts::built_in(), &mut Rng::with_seed(!self.seed));
        let style = Style::new(self.cages, &fonts, rng);
        let mut canvas = page::draw(&self.board, &style, rng.between(62.0, 90.0), 1.5, rng);
        canvas.rectangle([-1.5, -1.5, 10.5, -0.7], style.players_ink);
        for key in 0..9 {
            let left = key as f32;
            canvas.frame([left + 0.1, 9.4, left + 0.9, 10.3], 0.03, style.ink);
        }
        canvas.image()
    }

    /// The screenshot from an angle, curled, shaded, blurred and grainy.
    pub fn photo(&self) -> RgbImage {
        let rng = &mut Rng::with_seed(self.seed + 1);
        let mut photo = camera::tilted(&self.screenshot(), rng);
        camera::expose(&mut photo, rng.between(0.5, 1.1), rng);
        photo
    }

    pub fn solution(&self) -> Vec<u32> {
        self.solution.filled().map(|(_, digit)| digit.value()).collect()
    }

    /// Prints the whole solution.
    pub fn fill_in(&mut self) {
        for (digit, square) in self.solution().into_iter().zip(&mut self.board.squares) {
            square.content = Content::Given(digit);
        }
    }

    pub fn givens(&self) -> String {
        self.digits(|content| if let Content::Given(digit) = content { digit } else { 0 })
    }

    pub fn entered(&self) -> String {
        self.digits(|content| if let Content::Entered(digit) = content { digit } else { 0 })
    }

    fn digits(&self, digit: impl Fn(Content) -> u32) -> String {
        let sign = |square: &Square| char::from(b".123456789"[digit(square.content) as usize]);
        self.board.squares.iter().map(sign).collect()
    }

    /// Whether the scan has just this puzzle's cages, totals and givens.
    pub fn is_read_by(&self, scan: &Scan) -> bool {
        let mut read = [(None, None); 81];
        for cage in &scan.cages {
            let places: Vec<usize> = cage.cells.iter().map(|c| c.row() * 9 + c.column()).collect();
            places.iter().for_each(|&place| read[place].0 = Some(places[0]));
            read[places[0]].1 = cage.sum;
        }
        let drawn = self.board.squares.iter().map(|square| (square.cage, square.total));
        drawn.eq(read) && scan.givens == self.givens()
    }
}

/// About thirty of a solution's digits, which leave it the only one.
fn thinned(solution: &Grid, rng: &mut Rng) -> Grid {
    let mut cells: Vec<_> = solution.cells().collect();
    rng.shuffle(&mut cells);
    let mut givens = solution.clone();
    for &cell in &cells[..56] {
        givens[cell] = None;
        let mut spec = PuzzleSpec::default();
        spec.givens = Some(givens.to_string());
        let solutions = search::solve(&spec.validate().unwrap(), &mut Budget::unlimited());
        if !matches!(solutions, Ok(Solutions::Unique(_))) {
            givens[cell] = solution[cell];
        }
    }
    givens
}
