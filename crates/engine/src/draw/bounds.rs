//! The rectangle of a picture.

use crate::shapes::{Point, tidy};
use serde::Serialize;

/// A rectangle, in squares from the grid's top left corner.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Bounds {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

impl Bounds {
    /// The bounds with the white border that a picture file has.
    pub fn padded(self) -> Self {
        self.grown(0.17)
    }

    pub(super) fn of_grid(rows: usize, columns: usize) -> Self {
        Self { x: 0.0, y: 0.0, width: columns as f64, height: rows as f64 }
    }

    pub(super) fn grown(self, by: f64) -> Self {
        let (width, height) = (self.width + 2.0 * by, self.height + 2.0 * by);
        Self { x: self.x - by, y: self.y - by, width, height }
    }

    /// Its top left and bottom right.
    pub(super) fn corners(self) -> [Point; 2] {
        [Point::new(self.x, self.y), Point::new(self.x + self.width, self.y + self.height)]
    }

    /// The least that holds both.
    pub(super) fn with(self, other: Self) -> Self {
        self.joined(other, f64::min, f64::max)
    }

    /// The part that lies in both.
    pub(super) fn within(self, other: Self) -> Self {
        self.joined(other, f64::max, f64::min)
    }

    fn joined(self, other: Self, start: fn(f64, f64) -> f64, end: fn(f64, f64) -> f64) -> Self {
        let ([one_start, one_end], [other_start, other_end]) = (self.corners(), other.corners());
        let (x, y) = (start(one_start.x, other_start.x), start(one_start.y, other_start.y));
        let (right, bottom) = (end(one_end.x, other_end.x), end(one_end.y, other_end.y));
        Self { x: tidy(x), y: tidy(y), width: tidy(right - x), height: tidy(bottom - y) }
    }
}
