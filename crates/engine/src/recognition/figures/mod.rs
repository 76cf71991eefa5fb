//! Finds the figures in a drawing: marks that have the shape and the place of some kind of clue.
//!
//! No text is read here. One element may be part of several figures, as a thermometer is a line
//! too.

mod lines;
mod margin;
mod spots;

use super::colours::Paint;
use super::known::KNOWN;
use crate::grid::{Cell, Geometry};
use crate::rules::{Constraint, Parts, Side, Sign};
use crate::scene::{Element, Form};
use crate::shapes::Point;
use crate::whole::needs_whole_engine;

/// A drawing with more elements is a picture, and no figures are sought in it.
pub(super) const MOST_ELEMENTS: usize = 2500;

#[derive(Debug, Clone)]
pub(super) struct Figure {
    pub(super) sign: Sign,
    pub(super) paint: Paint,
    pub(super) cells: Vec<Cell>,
    pub(super) circle: Vec<Cell>,
    pub(super) side: Option<(Side, usize)>,
    pub(super) choice: Option<usize>,
    /// The corners of a line as it is drawn, which may keep clear of another in the same square.
    pub(super) track: Vec<Point>,
    /// What is written on it.
    pub(super) label: String,
    /// The places in the drawing of the elements that make it.
    pub(super) body: Vec<usize>,
    /// And of those that it may share with others, such as a bulb.
    pub(super) trim: Vec<usize>,
    /// The place of the clue that it is, if the file states that.
    pub(super) stated: Option<usize>,
    /// Whether it is only the circle of such a clue.
    pub(super) is_part: bool,
}

impl Figure {
    fn new(sign: Sign, paint: Paint, cells: Vec<Cell>, body: Vec<usize>) -> Self {
        let (circle, track, label, trim) = Default::default();
        Self {
            sign,
            paint,
            cells,
            circle,
            side: None,
            choice: None,
            track,
            label,
            body,
            trim,
            stated: None,
            is_part: false,
        }
    }

    /// The figure that setters draw for a clue, if its rule has one.
    pub(super) fn of_clue(clue: &Constraint, body: Vec<usize>) -> Option<Self> {
        let mention = KNOWN.iter().find(|each| each.is_rule_of(clue))?.mention;
        let Parts { cells, circle, from, index, number, digits, choice } = clue.parts();
        let digits = || digits.iter().map(|digit| digit.to_char()).collect();
        (mention.sign != Sign::Unmarked).then(|| Self {
            circle: circle.to_vec(),
            side: (index > 0).then_some((from, index)),
            choice,
            label: number.map_or_else(digits, |number| number.to_string()),
            ..Self::new(mention.sign, Paint::called(mention.colour), cells.to_vec(), body)
        })
    }

    /// The circles that are part of it, where it has no elements to show them.
    pub(super) fn circles(&self) -> Vec<Self> {
        let cells = match (self.sign, &self.circle[..], &self.cells[..]) {
            (Sign::Arrow, &[circle], _) => vec![circle],
            (Sign::Ends, _, &[first, .., last]) => vec![first, last],
            _ => Vec::new(),
        };
        let circle = |cell| Self::new(Sign::Circle, Paint::WHITE, vec![cell], Vec::new());
        cells.into_iter().map(|cell| Self { is_part: true, ..circle(cell) }).collect()
    }

    /// An arrow as a plain line, with or without its circle.
    pub(super) fn as_line(&self, has_circle: bool) -> Self {
        let circle = if has_circle { &self.circle[..] } else { &[] };
        Self { cells: [circle, &self.cells].concat(), circle: Vec::new(), ..self.clone() }
    }

    /// Whether its line passes through `point`.
    pub(super) fn passes(&self, point: Point) -> bool {
        self.track.windows(2).any(|leg| {
            let heading = leg[0].towards(leg[1]);
            let along = (point - leg[0]).dot(heading).clamp(0.0, distance(leg[0], leg[1]));
            distance(leg[0] + heading * along, point) < 0.1
        })
    }

    /// The two ends of its line, if it has one.
    pub(super) fn tips(&self) -> impl Iterator<Item = Point> {
        self.track.first().into_iter().chain(self.track.last()).copied()
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = usize> {
        self.body.iter().chain(&self.trim).copied()
    }
}

/// A drawing, with its shapes and texts sorted out.
struct Sheet<'a> {
    drawing: &'a [Element],
    geometry: &'a Geometry,
    blobs: Vec<Blob>,
    labels: Vec<Label<'a>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Outline {
    Round,
    Boxy,
    Diamond,
}

/// A circle, a pill, a rectangle or a diamond.
struct Blob {
    element: usize,
    outline: Outline,
    centre: Point,
    width: f64,
    height: f64,
    paint: Paint,
}

struct Label<'a> {
    element: usize,
    text: &'a str,
    at: Point,
    angle: f64,
    paint: Paint,
}

/// The figures of a drawing, those of the most particular shape first.
pub(super) fn find(drawing: &[Element], geometry: &Geometry) -> Vec<Figure> {
    needs_whole_engine();
    if drawing.len() > MOST_ELEMENTS {
        return Vec::new();
    }
    let inked = || drawing.iter().enumerate().filter(|(_, element)| element.is_inked());
    let mut blobs: Vec<Blob> = Vec::new();
    for blob in inked().filter_map(Blob::of) {
        if !blobs.iter().any(|other| other.is_under(&blob)) {
            blobs.push(blob);
        }
    }
    let labels = drawing.iter().enumerate().filter_map(Label::of).collect();
    let sheet = Sheet { drawing, geometry, blobs, labels };
    let Some(mut figures) = lines::find(&sheet) else { return Vec::new() };
    figures.extend(spots::find(&sheet));
    figures.extend(margin::find(&sheet));
    for (place, element) in inked() {
        if let Form::Clue { clue } = &element.form {
            figures.extend(Figure::of_clue(clue, vec![place]));
        }
    }
    figures.sort_by_key(|figure| figure.sign);
    figures
}

/// The colour by which a person knows a mark.
pub(super) fn paint_of(element: &Element) -> Paint {
    match element.form {
        Form::Rect { .. } | Form::Ellipse { .. } | Form::Area { .. } => paint_of_shape(element),
        _ => element.colour.or(element.fill).map_or(Paint::BLACK, Paint::of),
    }
}

/// Its fill, or else its border, unless that is plain.
fn paint_of_shape(element: &Element) -> Paint {
    let [stroke, fill] = [element.colour, element.fill].map(|colour| colour.map(Paint::of));
    let fill = fill.filter(|fill| fill.lightness() < 0.97);
    fill.or(stroke.filter(|stroke| !stroke.is_dull())).unwrap_or(Paint::WHITE)
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    (one - other).dot(one - other).sqrt()
}

impl Blob {
    fn of((place, element): (usize, &Element)) -> Option<Self> {
        let (centre, width, height, is_round, angle) = match element.form {
            Form::Ellipse { centre, width, height, angle } => (centre, width, height, true, angle),
            Form::Rect { centre, width, height, radius, angle } => {
                (centre, width, height, radius > 0.35 * width.min(height), angle)
            }
            Form::Line { ref points } => return Self::traced(place, element, points),
            Form::Path { ref contours } if contours.len() == 1 => {
                return Self::traced(place, element, &contours[0]);
            }
            _ => return None,
        };
        let eighths = (angle / 45.0).round().rem_euclid(4.0) as u8;
        let (width, height) = if eighths == 2 { (height, width) } else { (width, height) };
        let outline = match (is_round, eighths % 2) {
            (true, _) => Outline::Round,
            (_, 0) => Outline::Boxy,
            _ => Outline::Diamond,
        };
        Some(Self { element: place, outline, centre, width, height, paint: paint_of(element) })
    }

    /// A small circle, square or diamond that is drawn as a closed line.
    fn traced(place: usize, element: &Element, points: &[Point]) -> Option<Self> {
        let ([first, .., last], corners) = (points, points.get(1..)?) else { return None };
        let centre = corners.iter().fold(Point::ORIGIN, |sum, &point| sum + point)
            * (1.0 / corners.len() as f64);
        let radius = distance(*first, centre);
        let is_on_rim = |point: &Point| (distance(*point, centre) - radius).abs() < 0.03;
        let offset = *first - centre;
        let (outline, width) = match corners.len() {
            12.. => (Outline::Round, 2.0 * radius),
            4 if (offset.x * offset.y).abs() < 0.005 => (Outline::Diamond, 2.0 * radius),
            4 if (offset.x.abs() - offset.y.abs()).abs() < 0.03 => {
                (Outline::Boxy, 2.0 * offset.x.abs())
            }
            _ => return None,
        };
        let is_shape =
            distance(*first, *last) < 0.02 && width < 0.95 && corners.iter().all(is_on_rim);
        let paint = paint_of_shape(element);
        is_shape.then_some(Self { element: place, outline, centre, width, height: width, paint })
    }

    /// Whether `other` only draws it again.
    fn is_under(&self, other: &Self) -> bool {
        (self.paint, self.outline) == (other.paint, other.outline)
            && distance(self.centre, other.centre) < 0.02
            && (self.width - other.width).abs() + (self.height - other.height).abs() < 0.2
    }

    fn is_sized(&self, least: f64, most: f64) -> bool {
        [self.width, self.height].iter().all(|length| (least..=most).contains(length))
    }
}

impl<'a> Label<'a> {
    fn of((place, element): (usize, &'a Element)) -> Option<Self> {
        let Form::Text { text, at, angle, .. } = &element.form else { return None };
        let paint = paint_of(element);
        Some(Self { element: place, text: text.trim(), at: *at, angle: *angle, paint })
            .filter(|label| !label.text.is_empty())
    }
}

impl Sheet<'_> {
    fn cell(&self, point: Point) -> Option<Cell> {
        point.place()?.cell(self.geometry.size())
    }

    /// The square in whose middle `point` lies, give or take `slack`.
    fn middle(&self, point: Point, slack: f64) -> Option<Cell> {
        self.cell(point).filter(|&cell| distance(Point::centre_of(cell), point) <= slack)
    }

    /// The squares that meet at `point`, in reading order: two at an edge, or four at a corner.
    fn meeting(&self, point: Point, slack: f64) -> Vec<Cell> {
        let nearest = Point::new((point.x * 2.0).round(), (point.y * 2.0).round()) * 0.5;
        let steps = [(-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)];
        let cells = steps.iter().map(|&(x, y)| self.cell(nearest + Point::new(x, y)));
        let mut cells: Vec<Cell> = cells.collect::<Option<_>>().unwrap_or_default();
        cells.sort();
        cells.dedup();
        if distance(nearest, point) <= slack { cells } else { Vec::new() }
    }

    /// The texts within `reach` of `point`, as one, and their elements.
    fn written_near(&self, point: Point, reach: f64) -> (String, Vec<usize>) {
        let near = self.labels.iter().filter(|label| distance(label.at, point) <= reach);
        near.take(8).map(|label| (label.text, label.element)).unzip()
    }
}
