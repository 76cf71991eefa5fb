//! A picture in colour.

use crate::error::PictureError;
use crate::plane::{Plane, Point, brightness};

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 50_000_000;

/// No grid can be read in a picture that is narrower or lower than this.
pub const SHORTEST_SIDE: usize = 100;

/// More pixels than this show no more of a puzzle, and only cost memory.
const KEPT_PIXELS: usize = 13_000_000;

/// Red, green and blue pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) channels: [Plane; 3],
}

impl Picture {
    /// Its width in pixels.
    pub fn width(&self) -> usize {
        self.channels[0].width
    }

    /// Its height in pixels.
    pub fn height(&self) -> usize {
        self.channels[0].height
    }

    /// Three bytes a pixel, row by row.
    pub fn rgb(&self) -> Vec<u8> {
        let pixel = |place| self.channels.each_ref().map(|channel| channel.levels[place]);
        (0..self.width() * self.height()).flat_map(pixel).collect()
    }

    pub(crate) fn check_size(width: u64, height: u64) -> Result<(), PictureError> {
        match width.saturating_mul(height) {
            ..=MAX_PIXELS if width.min(height) < SHORTEST_SIDE as u64 => Err(PictureError::NoGrid),
            ..=MAX_PIXELS => Ok(()),
            _ => Err(PictureError::TooManyPixels { width, height }),
        }
    }

    /// Lays the pixels on a ground that shows them, and halves a very large picture.
    pub(crate) fn from_rgba(
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> [u8; 4],
    ) -> Self {
        let ground = ground(width, height, &pixel);
        let opaque = |x, y| {
            let [red, green, blue, alpha] = pixel(x, y).map(u32::from);
            [red, green, blue].map(|level| (level * alpha + ground * (255 - alpha)) / 255)
        };
        if width * height <= KEPT_PIXELS {
            return Self::from_fn(width, height, |x, y| opaque(x, y).map(|level| level as u8));
        }
        Self::from_fn(width / 2, height / 2, |x, y| {
            let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| opaque(2 * x + i, 2 * y + j));
            [0, 1, 2].map(|channel| (block.iter().map(|rgb| rgb[channel]).sum::<u32>() / 4) as u8)
        })
    }

    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        colour: impl Fn(usize, usize) -> [u8; 3],
    ) -> Self {
        let mut levels = [(); 3].map(|()| vec![0; width * height]);
        for y in 0..height {
            for x in 0..width {
                let place = y * width + x;
                [levels[0][place], levels[1][place], levels[2][place]] = colour(x, y);
            }
        }
        Self { channels: levels.map(|levels| Plane { width, height, levels }) }
    }

    pub(crate) fn get(&self, x: usize, y: usize) -> [u8; 3] {
        self.channels.each_ref().map(|channel| channel.get(x, y))
    }

    pub(crate) fn sample(&self, at: Point) -> [f32; 3] {
        self.channels.each_ref().map(|channel| channel.sample(at))
    }

    pub(crate) fn grey(&self) -> Plane {
        let [red, green, blue] = self.channels.each_ref().map(|channel| &channel.levels);
        let levels = (red.iter().zip(green).zip(blue))
            .map(|((&red, &green), &blue)| brightness([red, green, blue].map(f32::from)) as u8);
        Plane { width: self.width(), height: self.height(), levels: levels.collect() }
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({} by {})", self.width(), self.height())
    }
}

/// The level to put behind clear pixels: white, unless all that is drawn is light.
fn ground(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> u32 {
    let mut some = (0..width * height).step_by(13).map(|place| pixel(place % width, place / width));
    let is_dark =
        |[red, green, blue, alpha]: [u8; 4]| alpha > 127 && red.max(green).max(blue) < 150;
    if some.any(is_dark) { 255 } else { 0 }
}
