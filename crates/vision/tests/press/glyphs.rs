//! The outlines of digits, from fonts and from a made-up hand. Each is 1 high, with its top-left
//! corner at the origin.

use super::Draws;
use fastrand::Rng;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

pub struct Font {
    /// Each digit's outline and advance.
    digits: Vec<(Path, f32)>,
}

pub struct Fonts {
    pub printed: Vec<Font>,
    pub handwritten: Vec<Font>,
}

impl Fonts {
    /// Noto Sans, which needs no system fonts.
    pub fn built_in() -> Self {
        let printed = [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(Font::new).into();
        Self { printed, handwritten: Vec::new() }
    }
}

impl Font {
    pub fn new(bytes: &[u8]) -> Self {
        let font = FontRef::new(bytes).unwrap();
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let outlines: Vec<(Path, f32)> = ('0'..='9')
            .map(|digit| {
                let id = font.charmap().map(digit).unwrap();
                let mut pen = Pen(PathBuilder::new());
                font.outline_glyphs().get(id).unwrap().draw((size, location), &mut pen).unwrap();
                let advance = font.glyph_metrics(size, location).advance_width(id).unwrap();
                (pen.0.finish().unwrap(), advance)
            })
            .collect();
        let eight = outlines[8].0.bounds();
        let scale = 1.0 / eight.height();
        let upright = Transform::from_row(scale, 0.0, 0.0, -scale, 0.0, eight.bottom() * scale);
        let fit =
            |(path, advance): (Path, f32)| (path.transform(upright).unwrap(), advance * scale);
        Self { digits: outlines.into_iter().map(fit).collect() }
    }

    /// `tracking` is added to each advance.
    pub fn number(&self, number: u32, tracking: f32) -> Path {
        let (mut text, mut x) = (PathBuilder::new(), 0.0);
        for digit in number.to_string().bytes() {
            let (path, advance) = &self.digits[usize::from(digit - b'0')];
            text.push_path(&path.clone().transform(Transform::from_translate(x, 0.0)).unwrap());
            x += advance + tracking;
        }
        let text = text.finish().unwrap();
        let left = text.bounds().left();
        text.transform(Transform::from_translate(-left, 0.0)).unwrap()
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Ways to write 1 to 9. Commas part the strokes, and a point is its column and row, 0 to 9.
const HANDS: [&[&str]; 9] = [
    &["40 49", "13 50,50 59", "05 33 60,60 55 59", "22 40,40 49,19 79", "07 43 70,70 54 49"],
    &[
        "02 20 60 73 36 09,09 48 89",
        "12 40 72 56 19 07 26 59 88",
        "11 50 62 19,19 79",
        "22 50 71 45 09,09 27 59 88",
    ],
    &[
        "11 40 71 63 34,34 75 78 39 08",
        "00 70,70 34,34 75 78 39 08",
        "10 60 62 24,24 64 77 49 19",
        "21 50 72 44,44 66 58 29 08",
    ],
    &[
        "20 13 06,06 86,63 59",
        "60 06,06 86,60 69",
        "10 04 25 75,70 69",
        "40 05 16 85,54 49",
        "50 24 07 37 76,65 59",
    ],
    &["70 10,10 14,14 53 76 59 08", "20 14,14 64 77 49 18,21 80", "80 20 13 64 77 49 08"],
    &[
        "60 22 06 29 68 75 35 17",
        "50 14 18 49 77 54 16",
        "71 40 13 07 39 77 65 26",
        "70 33 07 29 57 45 18",
    ],
    &["00 70,70 44 29", "00 70,70 39,15 85", "02 00,00 70,70 49", "01 31 70,70 55 49,25 74"],
    &[
        "61 30 02 45 77 49 07 35 72 50",
        "44 12 40 72 44,44 07 49 77 44",
        "70 20 13 66 59 18 25 71",
        "62 50 22 45 48 19 07 44 81",
    ],
    &[
        "71 30 02 24 63 71,71 69",
        "71 30 02 24 63 71,71 76 49 08",
        "61 30 03 34 71,71 55 39",
        "71 40 13 34 71,71 66 39 07",
    ],
];

/// A digit as a pen of this width might write it.
pub fn handwritten(digit: u32, width: f32, rng: &mut Rng) -> Path {
    let ways = HANDS[digit as usize - 1];
    let waves = [(); 2].map(|()| [rng.within(0.07), rng.within(5.0), rng.within(5.0), rng.f32()]);
    let mut path = PathBuilder::new();
    for stroke in ways[rng.usize(..ways.len())].split(',') {
        let points: Vec<[f32; 2]> = (stroke.split(' ').map(str::as_bytes))
            .map(|point| {
                let (x, y) = (f32::from(point[0] - b'0') / 12.0, f32::from(point[1] - b'0') / 9.0);
                let [right, down] = waves.map(|[size, p, q, phase]| {
                    size * (p * x + q * y + 6.3 * phase).sin() + rng.within(0.035)
                });
                [x + right, y + down]
            })
            .collect();
        path.move_to(points[0][0], points[0][1]);
        // A Catmull-Rom spline through the points.
        for next in 1..points.len() {
            let [a, b, c, d] = [next.saturating_sub(2), next - 1, next, next + 1]
                .map(|place| points[place.min(points.len() - 1)]);
            let [x0, y0] = [0, 1].map(|axis| b[axis] + (c[axis] - a[axis]) / 6.0);
            let [x1, y1] = [0, 1].map(|axis| c[axis] - (d[axis] - b[axis]) / 6.0);
            path.cubic_to(x0, y0, x1, y1, c[0], c[1]);
        }
    }
    stroked(&path.finish().unwrap(), width)
}

pub fn stroked(path: &Path, width: f32) -> Path {
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 30.0).unwrap()
}
