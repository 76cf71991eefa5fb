//! One mark of a setter's drawing.

use crate::grid::Places;
use crate::rules::Constraint;
use crate::shapes::{Cap, Colour, Layer, Point, tidy};
use serde::{Deserialize, Serialize};

/// No place or length of a drawing is beyond this many squares.
const FURTHEST: f64 = 1000.0;

/// One mark. Its lengths are in squares, from the grid's top left corner.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Element {
    /// What it is, and where.
    #[serde(flatten)]
    pub form: Form,
    /// The colour of its line, border or text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// The colour inside it. Text has this as a halo, and a cage for its label.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fill: Option<Colour>,
    /// The width of its line or border.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thickness: f64,
    /// The lengths of that line's dashes and gaps in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dash: Vec<f64>,
    /// The ends of that line, if they are not round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cap: Option<Cap>,
    /// How high it lies.
    #[serde(default = "usual_layer")]
    pub layer: Layer,
    /// Whether fog leaves it in sight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub above_fog: bool,
    /// The clues that it draws, or draws a part of. They are not drawn again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub means: Vec<Constraint>,
}

/// The forms of an [`Element`]. Angles are in degrees, clockwise.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// A line.
    Line {
        /// Its corners. It is a loop if the last is the first.
        points: Vec<Point>,
    },
    /// Several lines as one figure, which may have holes.
    Path {
        /// The corners of each.
        contours: Vec<Vec<Point>>,
    },
    /// A line with an arrowhead at its end, which is solid if it has a fill.
    Arrow {
        /// Its corners.
        points: Vec<Point>,
        /// The length of each side of its head.
        head: f64,
    },
    /// A rectangle, or with a radius of half its shorter side, a pill.
    Rect {
        /// Its centre.
        centre: Point,
        /// Its width, to the middle of its border.
        width: f64,
        /// Its height, likewise.
        height: f64,
        /// The radius of its corners.
        #[serde(default, skip_serializing_if = "is_default")]
        radius: f64,
        /// How far it is turned.
        #[serde(default, skip_serializing_if = "is_default")]
        angle: f64,
    },
    /// A circle or an ellipse.
    Ellipse {
        /// Its centre.
        centre: Point,
        /// Its width, to the middle of its border.
        width: f64,
        /// Its height, likewise.
        height: f64,
        /// How far it is turned.
        #[serde(default, skip_serializing_if = "is_default")]
        angle: f64,
    },
    /// Text, of one line or more.
    Text {
        /// What it says.
        text: String,
        /// Its middle, or the middle of its left end.
        at: Point,
        /// Its font size.
        size: f64,
        /// Whether `at` is its left end.
        #[serde(default, skip_serializing_if = "is_default")]
        from_left: bool,
        /// How far it is turned round `at`.
        #[serde(default, skip_serializing_if = "is_default")]
        angle: f64,
    },
    /// A dashed outline, as of a killer cage. With no colour, only its label shows.
    Cage {
        /// Its squares.
        cells: Places,
        /// What stands in its corner.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        label: Option<String>,
    },
    /// The border of some squares, or shading over them.
    Area {
        /// The squares.
        cells: Places,
        /// How far inside them it lies.
        #[serde(default, skip_serializing_if = "is_default")]
        inset: f64,
    },
    /// Our own picture of a clue that is not in force, since the rules may mean something else.
    Clue {
        /// The clue.
        clue: Constraint,
    },
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn usual_layer() -> Layer {
    Layer::Mark
}

impl Element {
    /// A mark with no colours yet, over the grid's lines.
    pub fn new(form: Form) -> Self {
        Self {
            form,
            colour: None,
            fill: None,
            thickness: 0.0,
            dash: Vec::new(),
            cap: None,
            layer: usual_layer(),
            above_fog: false,
            means: Vec::new(),
        }
    }

    /// Centred black text.
    pub fn text(text: impl Into<String>, at: Point, size: f64) -> Self {
        let form = Form::Text { text: text.into(), at, size, from_left: false, angle: 0.0 };
        Self { colour: Some(Colour::BLACK), ..Self::new(form) }
    }

    /// A cage that looks like a killer's.
    pub fn cage(cells: Places, label: Option<String>) -> Self {
        let (colour, fill) = (Some(Colour::BLACK), label.as_ref().map(|_| Colour::BLACK));
        Self { colour, fill, ..Self::new(Form::Cage { cells, label }) }
    }

    /// A heavy border, as round a box.
    pub fn region(cells: Places) -> Self {
        let area = Self::new(Form::Area { cells, inset: 0.0 });
        Self { colour: Some(Colour::BLACK), thickness: 0.045, layer: Layer::Grid, ..area }
    }

    /// Whether it shows on white paper, as a mask that only hides other marks does not.
    pub fn is_inked(&self) -> bool {
        let shows = |colour: &Colour| colour.opacity() > 0 && colour.rgb() != [0xff; 3];
        matches!(self.form, Form::Clue { .. }) || self.colour.iter().chain(&self.fill).any(shows)
    }

    /// The mark with its lengths rounded, so that they print short.
    pub(crate) fn tidied(mut self) -> Self {
        let (points, lengths): (Vec<&mut Point>, Vec<&mut f64>) = match &mut self.form {
            Form::Line { points } => (points.iter_mut().collect(), vec![]),
            Form::Path { contours } => (contours.iter_mut().flatten().collect(), vec![]),
            Form::Arrow { points, head } => (points.iter_mut().collect(), vec![head]),
            Form::Rect { centre, width, height, radius, .. } => {
                (vec![centre], vec![width, height, radius])
            }
            Form::Ellipse { centre, width, height, .. } => (vec![centre], vec![width, height]),
            Form::Text { at, size, .. } => (vec![at], vec![size]),
            Form::Cage { .. } | Form::Area { .. } | Form::Clue { .. } => (vec![], vec![]),
        };
        let places = points.into_iter().flat_map(|point| [&mut point.x, &mut point.y]);
        let all = places.chain(lengths).chain(&mut self.dash).chain([&mut self.thickness]);
        all.for_each(|length| *length = tidy(*length));
        self
    }

    /// The places that fix it.
    fn points(&self) -> Vec<Point> {
        match &self.form {
            Form::Line { points } | Form::Arrow { points, .. } => points.clone(),
            Form::Path { contours } => contours.concat(),
            Form::Rect { centre, .. } | Form::Ellipse { centre, .. } => vec![*centre],
            Form::Text { at, .. } => vec![*at],
            Form::Cage { .. } | Form::Area { .. } | Form::Clue { .. } => Vec::new(),
        }
    }

    /// How many points, squares and characters it lists.
    pub(super) fn detail(&self) -> usize {
        let own = match &self.form {
            Form::Text { text, .. } => text.len(),
            Form::Cage { cells, label } => {
                cells.iter().count() + label.as_ref().map_or(0, String::len)
            }
            Form::Area { cells, .. } => cells.iter().count(),
            Form::Clue { clue } => clue.parts().cells.len(),
            _ => self.points().len(),
        };
        own + self.dash.len()
    }

    pub(crate) fn is_in_range(&self) -> bool {
        let lengths = match self.form {
            Form::Rect { width, height, radius, .. } => vec![width, height, radius],
            Form::Ellipse { width, height, .. } => vec![width, height],
            Form::Arrow { head: length, .. }
            | Form::Text { size: length, .. }
            | Form::Area { inset: length, .. } => vec![length],
            _ => Vec::new(),
        };
        let mut lengths = lengths.iter().chain(&self.dash).chain([&self.thickness]);
        lengths.all(|length| (0.0..=FURTHEST).contains(length))
            && self.points().iter().all(|at| at.x.abs() <= FURTHEST && at.y.abs() <= FURTHEST)
    }
}
