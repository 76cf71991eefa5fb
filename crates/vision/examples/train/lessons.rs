//! Small boards in every style, and the labelled patches cut from them.

use crate::learner::Label;
use crate::press::canvas::mix;
use crate::press::glyphs::Fonts;
use crate::press::page::{self, Board, Content, Square};
use crate::press::style::{Cages, Notes, Style, hue};
use crate::press::{Draws, camera};
use fastrand::Rng;
use fortyfive_vision::model::{NO_TOTAL, Plane, Point, Question, Sheet, Side, Window};
use image::GrayImage;

/// Small boards give the most styles for the pixels drawn.
const SIZE: usize = 4;
const MARGIN: f32 = 0.35;

pub struct Lesson {
    pub sheet: Sheet,
    board: Board,
    has_outlines: bool,
    is_by_hand: bool,
    notes: Notes,
}

impl Lesson {
    pub fn new(fonts: &Fonts, rng: &mut Rng) -> Self {
        let cages = if rng.chance(0.45) { Cages::Dashed } else { Cages::ALL[rng.usize(..6)] };
        let board = board(rng.chance(0.75), rng);
        let mut style = Style::new(cages, fonts, rng);
        if rng.chance(0.4) {
            style.players_ink = mix(style.paper, style.ink, rng.between(0.45, 1.0));
        }
        if rng.chance(0.1) {
            style.given.colour =
                mix(style.paper, mix(style.ink, hue(0.0), 0.7), rng.between(0.5, 1.0));
        }
        if rng.chance(0.1) {
            (style.frame.colour, style.surround) = (style.paper, style.paper);
        }
        if rng.chance(0.04) {
            style.thin.width = 0.0;
        }
        // The smallest print sets how coarse and how blurred a legible picture can be.
        let print = if board.is_killer() { style.total.height } else { style.given.height * 0.8 };
        let pitch = (rng.between(6.5, 17.0) / print).clamp(22.0, 90.0);
        let mut canvas = page::draw(&board, &style, pitch, MARGIN, rng);
        page::soil(&mut canvas, SIZE, &style, rng);
        let side = canvas.side as u32;
        let mut grey = GrayImage::from_raw(side, side, canvas.grey().levels).unwrap();
        if rng.chance(0.6) {
            camera::expose(&mut grey, print * pitch * rng.between(0.03, 0.115), rng);
        }
        if rng.chance(0.3) {
            grey =
                image::load_from_memory(&camera::jpeg(grey, rng.u8(35..90))).unwrap().into_luma8();
        }
        let plane = Plane { width: canvas.side, height: canvas.side, levels: grey.into_raw() };
        Self {
            sheet: Sheet::new(plane, SIZE, MARGIN),
            has_outlines: board.is_killer() && cages.are_inset(),
            board,
            is_by_hand: style.pen.is_some(),
            notes: style.notes,
        }
    }

    /// A window on some place and its label, unless the place drawn teaches little.
    pub fn example(&self, question: Question, rng: &mut Rng) -> Option<(Window, Label)> {
        let (x, y) = (rng.usize(..SIZE), rng.usize(..SIZE));
        let square = &self.board.squares[y * SIZE + x];
        let side = if rng.bool() { Side::Top } else { Side::Left };
        let corner = Point::new(x as f32, y as f32);
        let mut window = question.window(corner, side);
        let label = match (question, square.content) {
            (Question::Digit, Content::Blank | Content::Notes(_)) => [Some(0), None],
            // A turned digit counts as none, so that the upright grid is the one with most digits.
            (Question::Digit, Content::Given(digit)) if rng.chance(0.08) => {
                let turns =
                    if matches!(digit, 1 | 6 | 8 | 9) { 1 + 2 * rng.u8(..2) } else { rng.u8(1..4) };
                for _ in 0..turns {
                    (window.across, window.down) = (window.down, window.across * -1.0);
                }
                [Some(0), None]
            }
            (Question::Digit, Content::Given(digit)) => [Some(digit as usize), Some(0)],
            (Question::Digit, Content::Entered(digit)) => {
                [Some(digit as usize), Some(usize::from(self.is_by_hand))]
            }
            // A note in the corner is just like a total. A keypad has a 1 there, which totals seldom are.
            (Question::Total, Content::Notes(_))
                if square.total.is_none() && self.notes == Notes::Corners =>
            {
                return None;
            }
            (Question::Total, _) => match square.total {
                Some(total) => [Some(total as usize % 10), Some(total as usize / 10)],
                None if square.cage == Some(y * SIZE + x) => [Some(NO_TOTAL), None],
                None => rng.chance(0.17).then_some([Some(NO_TOTAL), None])?,
            },
            (Question::Wall, _) => {
                let (x, y) =
                    if side == Side::Top { (x, y.checked_sub(1)?) } else { (x.checked_sub(1)?, y) };
                let is_apart = self.board.squares[y * SIZE + x].cage != square.cage;
                [Some(usize::from(self.has_outlines && is_apart)), None]
            }
        };
        Some((shaken(window, rng), label))
    }
}

/// The window as it might lie on a grid that was not quite straightened.
fn shaken(window: Window, rng: &mut Rng) -> Window {
    let Window { centre, across, down } = window;
    Window {
        centre: centre + Point::new(rng.normal(), rng.normal()) * 0.025,
        across: across * rng.between(0.9, 1.08) + down * rng.within(0.035),
        down: down * rng.between(0.9, 1.08) + across * rng.within(0.035),
    }
}

/// Cages and digits at random. They need make no puzzle.
fn board(is_killer: bool, rng: &mut Rng) -> Board {
    let mut squares: Vec<Square> = Vec::new();
    let (filled, noted) = (rng.between(0.1, 0.9), rng.between(-0.3, 0.8));
    let caged = if rng.chance(0.12) { 0.6 } else { 1.0 };
    for place in 0..SIZE * SIZE {
        let above = place.checked_sub(SIZE);
        let before = (place % SIZE > 0).then(|| place - 1);
        let joined = match rng.u8(..10) {
            0..3 => above,
            3..6 => before,
            _ => None,
        };
        let fresh = (is_killer && rng.chance(caged)).then_some(place);
        let cage = joined.map_or(fresh, |other| squares[other].cage);
        let total = match rng.u8(..10) {
            0 => rng.u32(1..10),
            1..4 => rng.u32(3..20),
            _ => rng.u32(3..46),
        };
        let content = match (rng.chance(filled), rng.chance(0.55)) {
            (true, true) => Content::Given(rng.u32(1..10)),
            (true, false) => Content::Entered(rng.u32(1..10)),
            _ if rng.chance(noted) => Content::Notes(rng.u32(..) & rng.u32(..) | 2 << rng.u32(..9)),
            _ => Content::Blank,
        };
        // These cages have one top-left corner each. Real ones may have more, with no total in them.
        let has_total = cage == Some(place) && rng.chance(0.85);
        squares.push(Square { cage, total: has_total.then_some(total), content });
    }
    Board { size: SIZE, squares }
}
