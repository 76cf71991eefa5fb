//! Places and steps in a drawing.

use crate::grid::{Cell, Place};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::{Add, Mul, Sub};

/// A place in a drawing. It serialises as `[x, y]`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    /// Squares to the right of the grid's left edge.
    pub x: f64,
    /// Squares below its top edge.
    pub y: f64,
}

impl Point {
    pub(crate) const ORIGIN: Self = Self::new(0.0, 0.0);

    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn centre_of(square: impl Into<Place>) -> Self {
        let square = square.into();
        Self::new(square.column() as f64 + 0.5, square.row() as f64 + 0.5)
    }

    /// The square that it lies in, unless that is far from any grid.
    pub(crate) fn place(self) -> Option<Place> {
        Place::new(self.y.floor() as isize, self.x.floor() as isize)
    }

    /// The mean of the squares' centres.
    pub(crate) fn middle_of(cells: &[Cell]) -> Self {
        let total = cells.iter().fold(Self::ORIGIN, |total, &cell| total + Self::centre_of(cell));
        total * (1.0 / cells.len() as f64)
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The step of length 1 towards `other`; none if that is the same place.
    pub(crate) fn towards(self, other: Self) -> Self {
        let step = other - self;
        step * (1.0 / step.dot(step).sqrt().max(f64::MIN_POSITIVE))
    }

    /// The step turned a quarter clockwise, as it is seen on the page.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The step turned so many degrees clockwise.
    pub(crate) fn rotated(self, degrees: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        self * cosine + self.turned() * sine
    }

    /// The three points of an arrowhead with its tip here. `heading` has length 1.
    pub(crate) fn arrowhead(self, heading: Self, length: f64) -> [Self; 3] {
        let (back, side) = (self - heading * length, heading.turned() * length);
        [back + side, self, back - side]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[f64; 2]>::deserialize(deserializer).map(|[x, y]| Self { x, y })
    }
}
