//! A made-up publisher's style. Lengths are in squares.

use super::Draws;
use super::canvas::{Colour, mix};
use super::glyphs::{Font, Fonts};
use fastrand::Rng;

/// How cages are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cages {
    Dashed,
    Dotted,
    Solid,
    /// Tinted shapes with a gap between them.
    Tiles,
    /// Whole squares in colours, with no outline.
    Coloured,
    /// Heavy lines on the grid's own.
    Heavy,
}

/// Where a square's notes go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notes {
    /// Each digit has its place, three by three.
    Keypad,
    Middle,
    Corners,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub width: f32,
    pub colour: Colour,
}

#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    pub font: &'a Font,
    pub height: f32,
    pub stretch: f32,
    pub colour: Colour,
}

pub struct Style<'a> {
    pub cages: Cages,
    pub is_dark: bool,
    pub paper: Colour,
    pub ink: Colour,
    pub surround: Colour,
    pub thin: Line,
    pub thick: Line,
    pub frame: Line,
    pub outline: Line,
    pub inset: f32,
    /// The length of a dash, and of a dash with its gap.
    pub dash: (f32, f32),
    /// Colours for cages. Empty if they have none.
    pub tints: Vec<Colour>,
    pub total: Lettering<'a>,
    pub total_corner: (f32, f32),
    pub tracking: f32,
    /// How far around a total its cage's outline is left out.
    pub clearance: Option<f32>,
    /// The colour of a tag behind each total, which lies over the lines.
    pub tag: Option<Colour>,
    pub given: Lettering<'a>,
    /// The radius of a disc behind some of the printed digits.
    pub disc: Option<f32>,
    pub digit_centre: (f32, f32),
    pub note: Lettering<'a>,
    pub notes: Notes,
    pub players_ink: Colour,
    /// The width of the player's pen, as a share of a digit's height, if the player writes by hand.
    pub pen: Option<f32>,
    pub hand: Option<&'a Font>,
    pub highlight: Option<Colour>,
    pub has_shaded_boxes: bool,
    /// Whether print is in whole pixels, as on old screens.
    pub is_jagged: bool,
}

impl Cages {
    pub const ALL: [Self; 6] =
        [Self::Dashed, Self::Dotted, Self::Solid, Self::Tiles, Self::Coloured, Self::Heavy];

    pub fn are_inset(self) -> bool {
        !matches!(self, Self::Coloured | Self::Heavy)
    }
}

impl<'a> Style<'a> {
    pub fn new(cages: Cages, fonts: &'a Fonts, rng: &mut Rng) -> Self {
        let is_dark = rng.chance(0.2);
        let mut near = |low, high, tinge| {
            let level = rng.between(low, high);
            [(); 3].map(|()| (level + rng.within(tinge)).clamp(0.0, 255.0))
        };
        let (light, dark) = (near(228.0, 265.0, 8.0), near(-5.0, 55.0, 12.0));
        let (paper, ink) = if is_dark { (dark, light) } else { (light, dark) };
        let shade = |strength| mix(paper, ink, strength);
        let mut line = |widths: (f32, f32), faintest: f32| Line {
            width: rng.between(widths.0, widths.1),
            colour: shade(rng.between(faintest, 1.2).min(1.0)),
        };
        let (mut thin, mut thick) = (line((0.01, 0.035), 0.15), line((0.025, 0.085), 0.5));
        let mut outline =
            line(if cages == Cages::Dotted { (0.02, 0.045) } else { (0.011, 0.036) }, 0.28);
        if rng.chance(0.3) || cages == Cages::Heavy {
            thin.colour = shade(rng.between(0.12, 0.35));
        }
        if cages == Cages::Heavy {
            outline = Line { width: rng.between(0.045, 0.08), colour: ink };
            thick = thin;
        }
        let frame = Line { width: thick.width * rng.between(1.0, 1.6), ..thick };
        let least_inset = (thick.width + outline.width) / 2.0 + 0.012;
        let inset = rng.between(0.04, 0.16).max(least_inset);
        let on = if cages == Cages::Dotted { outline.width } else { rng.between(0.04, 0.15) };
        let dash = (on, on + (on * rng.between(0.4, 1.3)).max(0.025));
        let is_tinted = matches!(cages, Cages::Tiles | Cages::Coloured) || rng.chance(0.15);
        let (first_hue, depth) = (rng.f32(), rng.between(0.2, 0.42));
        let tints = (0..if is_tinted { 6 } else { 0 })
            .map(|step| mix(paper, hue(first_hue + step as f32 / 6.0), depth))
            .collect();

        let mut lettering = |heights: (f32, f32), faintest: f32| Lettering {
            font: &fonts.printed[rng.usize(..fonts.printed.len())],
            height: rng.between(heights.0, heights.1),
            stretch: rng.between(0.85, 1.12),
            colour: shade(rng.between(faintest, 1.4).min(1.0)),
        };
        let mut total = lettering((0.12, 0.32), 0.55);
        let (mut given, note) = (lettering((0.35, 0.72), 0.7), lettering((0.12, 0.25), 0.4));
        let clearance = rng.chance(0.75).then(|| rng.between(0.005, 0.05));
        let total_corner = match clearance {
            Some(_) if cages.are_inset() => {
                let start = rng.between(0.01, inset + 0.04);
                (start + rng.within(0.02), start + rng.between(-0.025, 0.035))
            }
            _ => (inset + rng.between(0.02, 0.06), inset + rng.between(0.02, 0.06)),
        };
        total.height = total.height.min(0.44 - total_corner.1);
        let blue = if is_dark { [110.0, 170.0, 255.0] } else { [25.0, 80.0, 205.0] };
        let players_ink = mix(blue, hue(rng.f32()), rng.between(0.0, 0.25));
        if rng.chance(0.1) {
            let colour = mix(ink, hue(rng.f32()), 0.25);
            (given.colour, total.colour) = (colour, colour);
        }
        let tag = match rng.u8(..100) {
            0..5 => Some(std::mem::replace(&mut total.colour, paper)),
            5..8 => Some(shade(rng.between(0.1, 0.25))),
            8..16 => Some(paper),
            _ => None,
        };
        let has_hand = !fonts.handwritten.is_empty() && rng.chance(0.3);
        Self {
            cages,
            is_dark,
            paper,
            ink,
            surround: if rng.chance(0.25) { shade(rng.f32()) } else { paper },
            thin,
            thick,
            frame,
            outline,
            inset,
            dash,
            tints,
            total,
            total_corner,
            tracking: rng.between(-0.08, 0.08),
            clearance,
            tag,
            given,
            disc: rng.chance(0.1).then(|| rng.between(0.36, 0.46)),
            digit_centre: (0.5 + rng.within(0.04), 0.5 + rng.between(-0.04, 0.08)),
            note,
            notes: [Notes::Keypad, Notes::Keypad, Notes::Middle, Notes::Corners][rng.usize(..4)],
            players_ink,
            pen: (!is_dark && rng.chance(0.4)).then(|| rng.between(0.04, 0.15)),
            hand: has_hand.then(|| &fonts.handwritten[rng.usize(..fonts.handwritten.len())]),
            highlight: (cages != Cages::Coloured && rng.chance(0.35))
                .then(|| mix(hue(rng.f32()), ink, 0.3)),
            has_shaded_boxes: !is_tinted && (cages == Cages::Heavy || rng.chance(0.15)),
            is_jagged: rng.chance(0.05),
        }
    }
}

/// A full colour, once round the wheel as `turn` goes from 0 to 1.
pub fn hue(turn: f32) -> Colour {
    [0.0, 1.0, 2.0].map(|third| {
        (128.0 + 190.0 * ((turn + third / 3.0) * std::f32::consts::TAU).cos()).clamp(0.0, 255.0)
    })
}
