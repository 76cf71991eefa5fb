//! A board, drawn in a style.

use super::Draws;
use super::canvas::{Canvas, Colour, mix};
use super::glyphs::{handwritten, stroked};
use super::style::{Cages, Lettering, Line, Notes, Style};
use fastrand::Rng;
use tiny_skia::{Path, PathBuilder, Transform};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Blank,
    Given(u32),
    Entered(u32),
    /// A bit for each digit.
    Notes(u32),
}

#[derive(Debug, Clone)]
pub struct Square {
    /// Which cage it is in, if the board has cages.
    pub cage: Option<usize>,
    pub total: Option<u32>,
    pub content: Content,
}

pub struct Board {
    pub size: usize,
    pub squares: Vec<Square>,
}

impl Board {
    pub fn cage_at(&self, x: i32, y: i32) -> Option<usize> {
        let range = 0..self.size as i32;
        let is_inside = range.contains(&x) && range.contains(&y);
        is_inside.then(|| self.squares[y as usize * self.size + x as usize].cage).flatten()
    }

    pub fn is_killer(&self) -> bool {
        self.squares.iter().any(|square| square.cage.is_some())
    }

    fn places(&self) -> impl Iterator<Item = (f32, f32, &Square)> {
        let at = |(place, square)| ((place % self.size) as f32, (place / self.size) as f32, square);
        self.squares.iter().enumerate().map(at)
    }
}

/// `pitch` is in pixels to a square, and `margin` in squares.
pub fn draw(board: &Board, style: &Style, pitch: f32, margin: f32, rng: &mut Rng) -> Canvas {
    let mut canvas = Canvas::new(board.size, pitch, margin, style.surround);
    canvas.is_jagged = style.is_jagged;
    let mut page = Page { canvas, board, style, rng };
    let grounds = page.grounds();
    if board.is_killer() && style.cages.are_inset() {
        page.outlines(&grounds);
    }
    let totals: Vec<_> = board.places().map(|(x, y, square)| page.total(x, y, square)).collect();
    for ((x, y, _), (total, ground)) in board.places().zip(totals.iter().zip(grounds)) {
        if let (Some(total), Some(gap)) = (total, style.clearance) {
            let bounds = total.bounds();
            page.canvas.rectangle([x, y, bounds.right() + gap, bounds.bottom() + gap], ground);
        }
    }
    page.lines();
    board.places().for_each(|(x, y, square)| page.content(x, y, square));
    for total in totals.iter().flatten() {
        if let Some((colour, tag)) = style.tag.zip(total.bounds().outset(0.035, 0.035)) {
            page.canvas.rectangle([tag.left(), tag.top(), tag.right(), tag.bottom()], colour);
        }
        page.canvas.fill(total, style.total.colour, 1.0);
    }
    page.canvas
}

struct Page<'a> {
    canvas: Canvas,
    board: &'a Board,
    style: &'a Style<'a>,
    rng: &'a mut Rng,
}

impl Page<'_> {
    /// Paints each square's ground, and returns the colours.
    fn grounds(&mut self) -> Vec<Colour> {
        let Self { board, style, .. } = *self;
        let tints = self.tints();
        let chosen = [(); 2].map(|()| self.rng.usize(..board.size) as f32);
        let size = board.size as f32;
        self.canvas.rectangle([0.0, 0.0, size, size], style.paper);
        let mut grounds = Vec::new();
        for (x, y, square) in board.places() {
            let mut ground = square.cage.and_then(|cage| tints[cage]).unwrap_or(style.paper);
            if style.has_shaded_boxes && (x as usize / 3 + y as usize / 3) % 2 == 1 {
                ground = mix(ground, style.ink, 0.12);
            }
            if let Some(highlight) = style.highlight {
                let lines = u8::from(x == chosen[0]) + u8::from(y == chosen[1]);
                ground = mix(ground, highlight, [0.0, 0.13, 0.35][usize::from(lines)]);
            }
            let gap = |right, down| {
                let is_apart = board.cage_at(x as i32 + right, y as i32 + down) != square.cage;
                if style.cages == Cages::Tiles && is_apart { style.inset * 0.7 } else { 0.0 }
            };
            let [right, bottom] = [x + 1.0 - gap(1, 0), y + 1.0 - gap(0, 1)];
            self.canvas.rectangle([x + gap(-1, 0), y + gap(0, -1), right, bottom], ground);
            grounds.push(ground);
        }
        if let Some(highlight) = style.highlight.filter(|_| self.rng.chance(0.3)) {
            let [x, y] = chosen;
            self.canvas.frame([x, y, x + 1.0, y + 1.0], self.rng.between(0.04, 0.08), highlight);
        }
        grounds
    }

    /// A colour for each cage, unlike its neighbours' where the palette allows.
    fn tints(&self) -> Vec<Option<Colour>> {
        let Self { board, style, .. } = *self;
        let mut tints = vec![None; board.squares.len()];
        for cage in 0..tints.len() {
            let taken: Vec<Colour> = (board.places())
                .filter(|(.., square)| square.cage == Some(cage))
                .flat_map(|(x, y, _)| SIDES.map(|(dx, dy)| (x as i32 + dx, y as i32 + dy)))
                .filter_map(|(x, y)| tints[board.cage_at(x, y)?])
                .collect();
            tints[cage] = style.tints.iter().copied().find(|tint| !taken.contains(tint));
        }
        tints
    }

    fn outlines(&mut self, grounds: &[Colour]) {
        let Self { board, style, .. } = *self;
        if style.cages == Cages::Tiles {
            return;
        }
        let (on, period) = if style.cages == Cages::Solid { (1.0, 1.0) } else { style.dash };
        // Some publishers draw each square's sides apart, and stop short of its corners.
        let overrun = if self.rng.chance(0.15) { -style.inset } else { 0.0 };
        let caged = board.places().zip(grounds).filter(|((.., square), _)| square.cage.is_some());
        for ((x, y, square), &ground) in caged {
            let is_mine = |dx, dy| board.cage_at(x as i32 + dx, y as i32 + dy) == square.cage;
            let colour = mix(style.outline.colour, ground, 0.1);
            for (dx, dy) in SIDES.into_iter().filter(|&(dx, dy)| !is_mine(dx, dy)) {
                let reach = |way: i32| {
                    let (ax, ay) = (dy.abs() * way, dx.abs() * way);
                    match (is_mine(ax, ay), is_mine(ax + dx, ay + dy)) {
                        (false, _) => 0.5 - style.inset,
                        (true, _) if overrun < 0.0 => 0.5 + overrun,
                        (true, false) => 0.5,
                        (true, true) => 0.5 + style.inset,
                    }
                };
                let (along, across) = if dx == 0 { (x, y) } else { (y, x) };
                let across = across + 0.5 + (dx + dy) as f32 * (0.5 - style.inset);
                let (from, to) = (along + 0.5 - reach(-1), along + 0.5 + reach(1));
                let mut start = from - self.rng.f32() * period;
                while start < to {
                    let dash = (start.max(from), (start + on).min(to));
                    self.line(dx == 0, across, dash, Line { colour, ..style.outline });
                    start += period;
                }
            }
        }
    }

    fn line(&mut self, is_level: bool, across: f32, (from, to): (f32, f32), line: Line) {
        let (near, far) = (across - line.width / 2.0, across + line.width / 2.0);
        let edges = if is_level { [from, near, to, far] } else { [near, from, far, to] };
        self.canvas.rectangle(edges, line.colour);
    }

    fn lines(&mut self) {
        let Self { board, style, .. } = *self;
        let size = board.size as f32;
        for (step, line) in [(1, style.thin), (3, style.thick)] {
            for across in (0..=board.size).step_by(step) {
                self.line(true, across as f32, (0.0, size), line);
                self.line(false, across as f32, (0.0, size), line);
            }
        }
        let out = style.frame.width - style.thick.width / 2.0;
        let Line { width, colour } = style.frame;
        self.canvas.frame([-out, -out, size + out, size + out], width, colour);
        for (x, y, square) in board.places().filter(|_| style.cages == Cages::Heavy) {
            if board.cage_at(x as i32, y as i32 - 1) != square.cage {
                self.line(true, y, (x, x + 1.0), style.outline);
            }
            if board.cage_at(x as i32 - 1, y as i32) != square.cage {
                self.line(false, x, (y, y + 1.0), style.outline);
            }
        }
    }

    fn total(&self, x: f32, y: f32, square: &Square) -> Option<Path> {
        let Style { total, total_corner: (left, top), tracking, .. } = *self.style;
        let scale = Transform::from_scale(total.height * total.stretch, total.height);
        let text = total.font.number(square.total?, tracking);
        text.transform(scale.post_translate(x + left, y + top))
    }

    fn content(&mut self, x: f32, y: f32, square: &Square) {
        let style = self.style;
        let centre = (x + style.digit_centre.0, y + style.digit_centre.1);
        // A killer's digits leave room for its totals.
        let height = style.given.height.min(if self.board.is_killer() { 0.6 } else { 1.0 });
        let large = Lettering { height, ..style.given };
        match square.content {
            Content::Blank => {}
            Content::Given(digit) if style.disc.is_some() && self.rng.bool() => {
                self.print_on_disc(digit, centre, large)
            }
            Content::Given(digit) => self.print(digit, centre, large),
            Content::Entered(digit) => {
                self.enter(digit, centre, Lettering { colour: style.players_ink, ..large });
            }
            Content::Notes(digits) => self.notes(x, y, digits, square.total.is_some()),
        }
    }

    fn notes(&mut self, x: f32, y: f32, digits: u32, has_total: bool) {
        let (style, is_killer) = (self.style, self.board.is_killer());
        let digits: Vec<u32> = (1..=9).filter(|digit| digits >> digit & 1 == 1).collect();
        let below_total = style.total_corner.1 + style.total.height + 0.02;
        // Some apps make room for a total only in the squares that have one.
        let (top, side) = match (is_killer, has_total || style.tracking > 0.0) {
            (true, true) => (below_total.max(0.28), 0.16),
            (true, false) => (0.12, 0.12),
            (false, _) => (0.05, 0.05),
        };
        let after_total = style.total_corner.0 + 1.6 * style.total.height + 0.1;
        let (across, down) = ((1.0 - 2.0 * side) / 3.0, (1.0 - side * 0.7 - top) / 3.0);
        let note = Lettering { height: style.note.height.min(down * 0.9), ..style.note };

        for (count, &digit) in digits.iter().enumerate() {
            let (column, row) = (((digit - 1) % 3) as f32 + 0.5, ((digit - 1) / 3) as f32 + 0.5);
            let along = (count as f32 - (digits.len() - 1) as f32 / 2.0) * note.height * 0.8;
            let centre = match (style.notes, count) {
                _ if digits.len() > 4 || style.notes == Notes::Keypad => {
                    (x + side + column * across, y + top + row * down)
                }
                (Notes::Middle, _) => (x + 0.5 + along, y + 0.53),
                (_, 0) if has_total => (x + after_total.min(0.64), y + 0.22),
                _ => (x + [0.22, 0.8][count % 2], y + [0.22, 0.8][count / 2]),
            };
            if let Some(highlight) = style.highlight.filter(|_| self.rng.chance(0.15)) {
                let ((x, y), reach) = (centre, note.height * 0.7);
                let edges = [x - reach, y - reach, x + reach, y + reach];
                self.canvas.rectangle(edges, mix(style.paper, highlight, 0.6));
                if self.rng.bool() {
                    self.canvas.frame(edges, 0.02, style.ink);
                }
            }
            self.enter(digit, centre, note);
        }
    }

    fn print(&mut self, digit: u32, centre: (f32, f32), lettering: Lettering) {
        let Lettering { font, height, stretch, colour } = lettering;
        let scale = Transform::from_scale(height * stretch, height);
        self.canvas.fill(&centred(font.number(digit, 0.0), scale, centre), colour, 1.0);
    }

    /// The disc is pale, or else of the ink, with the digit left clear.
    fn print_on_disc(&mut self, digit: u32, (x, y): (f32, f32), mut lettering: Lettering) {
        let Style { paper, ink, disc, .. } = *self.style;
        let radius = disc.unwrap_or_default().min(if self.board.is_killer() { 0.33 } else { 1.0 });
        let is_reversed = self.rng.chance(0.4);
        let depth =
            if is_reversed { self.rng.between(0.45, 1.0) } else { self.rng.between(0.1, 0.3) };
        self.canvas.fill(
            &PathBuilder::from_circle(x, y, radius).unwrap(),
            mix(paper, ink, depth),
            1.0,
        );
        lettering.height = lettering.height.min(1.35 * radius);
        lettering.colour = if is_reversed { paper } else { lettering.colour };
        self.print(digit, (x, y), lettering);
    }

    fn enter(&mut self, digit: u32, (x, y): (f32, f32), lettering: Lettering) {
        let Some(pen) = self.style.pen else { return self.print(digit, (x, y), lettering) };
        let rng = &mut *self.rng;
        let path = match self.style.hand {
            Some(font) => font.number(digit, 0.0),
            None => handwritten(digit, pen, rng),
        };
        let height = lettering.height * rng.between(0.9, 1.2);
        let shape = Transform::from_scale(height * rng.between(0.75, 1.25), height)
            .post_concat(Transform::from_skew(rng.between(-0.45, 0.12), rng.within(0.15)));
        let stray = 0.05 + 0.13 * lettering.height;
        let centre = (x + rng.within(stray), y + rng.within(0.75 * stray));
        self.canvas.fill(&centred(path, shape, centre), lettering.colour, rng.between(0.7, 1.0));
    }
}

/// Adds what a used page has: print that shows through from the back, and a stray line.
pub fn soil(canvas: &mut Canvas, size: usize, style: &Style, rng: &mut Rng) {
    let spot = |rng: &mut Rng| (rng.f32() * size as f32, rng.f32() * size as f32);
    if rng.chance(0.25) {
        let (height, opacity) = (rng.between(0.2, 0.8), rng.between(0.03, 0.13));
        for _ in 0..size * size {
            let text = style.given.font.number(rng.u32(..100), 0.0);
            let mirrored = centred(text, Transform::from_scale(-height, height), spot(rng));
            canvas.fill(&mirrored, style.ink, opacity);
        }
    }
    if rng.chance(0.12) {
        let [start, bend, end] = [(); 3].map(|()| spot(rng));
        let mut line = PathBuilder::new();
        line.move_to(start.0, start.1);
        line.quad_to(bend.0, bend.1, end.0, end.1);
        let line = stroked(&line.finish().unwrap(), rng.between(0.015, 0.07));
        canvas.fill(&line, style.players_ink, rng.between(0.2, 0.8));
    }
}

const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

fn centred(path: Path, shape: Transform, (x, y): (f32, f32)) -> Path {
    let bounds = path.bounds();
    let middle = ((bounds.left() + bounds.right()) / 2.0, (bounds.top() + bounds.bottom()) / 2.0);
    path.transform(shape.pre_translate(-middle.0, -middle.1).post_translate(x, y)).unwrap()
}
