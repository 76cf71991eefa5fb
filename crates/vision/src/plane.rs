//! One channel of a picture, and points on it.

use std::ops::{Add, Mul, Sub};

/// A place or a step. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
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

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Levels from 0 to 255, row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<u8>,
}

impl Plane {
    pub fn from_fn(width: usize, height: usize, mut level: impl FnMut(usize, usize) -> u8) -> Self {
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height {
            levels.extend((0..width).map(|x| level(x, y)));
        }
        Self { width, height, levels }
    }

    pub fn get(&self, x: usize, y: usize) -> u8 {
        self.levels[y * self.width + x]
    }

    pub fn contains(&self, at: Point) -> bool {
        at.x >= 0.0 && at.y >= 0.0 && at.x <= self.width as f32 && at.y <= self.height as f32
    }

    /// The level between pixels. Outside the plane, it is that of the nearest pixel.
    #[inline]
    pub fn sample(&self, at: Point) -> f32 {
        let split = |place: f32, length: usize| {
            let place = (place - 0.5).max(0.0);
            let before = (place as u32).min(length as u32 - 1);
            (
                before as usize,
                (before as usize + 1).min(length - 1),
                (place - before as f32).min(1.0),
            )
        };
        let ((left, right, across), (top, bottom, down)) =
            (split(at.x, self.width), split(at.y, self.height));
        let row = |y| {
            let (left, right) = (f32::from(self.get(left, y)), f32::from(self.get(right, y)));
            left + (right - left) * across
        };
        let (top, bottom) = (row(top), row(bottom));
        top + (bottom - top) * down
    }

    /// With broad changes of light taken out, so that the edge of a shadow is no line.
    pub fn flattened(&self) -> Self {
        let light = self.halved().halved().halved();
        Self::from_fn(self.width, self.height, |x, y| {
            let around = light.sample(Point::new(x as f32 + 0.5, y as f32 + 0.5) * 0.125);
            (128.5 + f32::from(self.get(x, y)) - around) as u8
        })
    }

    pub fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let level = |right, down| u16::from(self.get(2 * x + right, 2 * y + down));
            ((level(0, 0) + level(1, 0) + level(0, 1) + level(1, 1) + 2) / 4) as u8
        })
    }
}

/// The value that `share` of the values lie below. It reorders them, and is 0 if there are none.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    if values.is_empty() {
        return 0.0;
    }
    let place = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(place, f32::total_cmp).1
}

/// The place of the greatest value: the first, if several tie.
pub fn place_of_greatest(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, place| if values[place] > values[best] { place } else { best })
}

/// How bright a colour looks.
pub fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}
