//! Colours, lengths and paths as the drawings of other programs write them.

use super::node::Node;
use crate::shapes::{Colour, Point};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

/// Stands for a colour in a notation that we do not read, so that its mark still shows.
const UNKNOWN: Colour = Colour([0x99, 0x99, 0x99, 0xff]);
/// The straight lines that one curve becomes.
const STEPS_A_CURVE: usize = 12;
/// A path is read no further. The limit of a whole drawing is lower, and refuses it.
const MOST_POINTS: usize = 250_000;

impl Node<'_> {
    /// Its CSS colour, unless it is missing or clear.
    pub(super) fn colour(&self) -> Option<Colour> {
        let text = self.text()?;
        // SudokuPad's compact form shortens black and white, and drops the sign of the others.
        let text = match text.as_str() {
            "none" => return None,
            "#0" => "#000".into(),
            "#F" => "#fff".into(),
            hex if hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                format!("#{hex}")
            }
            _ => text,
        };
        let colour = text.parse().map_or(UNKNOWN, |colour: svgtypes::Color| {
            Colour([colour.red, colour.green, colour.blue, colour.alpha])
        });
        Some(colour).filter(|colour| colour.opacity() > 0)
    }

    /// Its number, which may be written as a string and with a unit.
    pub(super) fn measure(&self) -> Option<f64> {
        let written = || Some(self.value.as_str()?.trim().parse::<svgtypes::Length>().ok()?.number);
        self.value.as_f64().or_else(written).filter(|number| number.is_finite())
    }

    /// Its numbers, from a list or a string of them.
    pub(super) fn measures(&self) -> Vec<f64> {
        let text = self.text().unwrap_or_default();
        let lengths = svgtypes::LengthListParser::from(text.as_str()).map_while(Result::ok);
        lengths.map(|length| length.number.abs()).collect()
    }

    /// The lines of its SVG path data, as far as that is sound, with curves made of straight steps.
    pub(super) fn contours(&self) -> Vec<Vec<Point>> {
        let (mut contours, mut count) = (Vec::<Vec<Point>>::new(), 0);
        let data = self.value.as_str().unwrap_or_default();
        for segment in SimplifyingPathParser::from(data).map_while(Result::ok) {
            if matches!(segment, SimplePathSegment::MoveTo { .. }) {
                contours.push(Vec::new());
            }
            let Some(points) = contours.last_mut().filter(|_| count < MOST_POINTS) else { break };
            let more = steps(segment, points);
            count += more.len();
            points.extend(more);
        }
        contours.retain(|points| points.len() > 1);
        contours
    }

    /// Where its SVG transform takes a point, and how much longer it makes a line.
    pub(super) fn transform(&self) -> (impl Fn(Point) -> Point + use<>, f64) {
        let matrix = self.value.as_str().and_then(|text| text.parse().ok());
        let svgtypes::Transform { a, b, c, d, e, f } = matrix.unwrap_or_default();
        let apply = move |Point { x, y }| Point::new(a * x + c * y + e, b * x + d * y + f);
        (apply, (a * d - b * c).abs().sqrt())
    }
}

/// The points that a segment adds to those before it.
fn steps(segment: SimplePathSegment, before: &[Point]) -> Vec<Point> {
    let at = Point::new;
    let from = before.last().copied().unwrap_or(Point::ORIGIN);
    match segment {
        SimplePathSegment::MoveTo { x, y } | SimplePathSegment::LineTo { x, y } => vec![at(x, y)],
        SimplePathSegment::Quadratic { x1, y1, x, y } => curve(&[from, at(x1, y1), at(x, y)]),
        SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
            curve(&[from, at(x1, y1), at(x2, y2), at(x, y)])
        }
        SimplePathSegment::ClosePath => before.first().copied().into_iter().collect(),
    }
}

fn curve(controls: &[Point]) -> Vec<Point> {
    let point = |step| {
        let (share, mut points) = (step as f64 / STEPS_A_CURVE as f64, controls.to_vec());
        while points.len() > 1 {
            points = points.windows(2).map(|pair| pair[0] + (pair[1] - pair[0]) * share).collect();
        }
        points[0]
    };
    (1..=STEPS_A_CURVE).map(point).collect()
}
