//! A straightened grid as dark ink on light paper, and the patches cut from it.

use crate::plane::{Plane, Point, quantile};

/// A parallelogram on the grid, in squares from its top-left corner.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

#[derive(Debug, Clone)]
pub struct Sheet {
    plane: Plane,
    /// Pixels to a square.
    pitch: f32,
    /// Squares between the plane's edge and the grid's.
    margin: f32,
    /// The share of the paper's light that strong ink takes away.
    contrast: f32,
    /// Whether the picture had light ink on dark paper.
    pub is_inverted: bool,
}

impl Window {
    pub fn upright(centre: Point, width: f32, height: f32) -> Self {
        Self { centre, across: Point::new(width, 0.0), down: Point::new(0.0, height) }
    }

    #[must_use]
    pub fn moved(self, by: Point, zoom: f32) -> Self {
        Self { centre: self.centre + by, across: self.across * zoom, down: self.down * zoom }
    }
}

impl Sheet {
    /// The plane holds `size` by `size` squares, within a margin.
    pub fn new(plane: Plane, size: usize, margin: f32) -> Self {
        let pitch = plane.width as f32 / (size as f32 + 2.0 * margin);
        let mut sheet = Self { plane, pitch, margin, contrast: 1.0, is_inverted: false };
        let spreads: Vec<[f32; 3]> = (0..size * size)
            .map(|square| {
                let centre = Point::new((square % size) as f32 + 0.5, (square / size) as f32 + 0.5);
                let mut levels = sheet.levels(Window::upright(centre, 1.04, 1.04), 20, 20);
                [0.02, 0.5, 0.98].map(|share| quantile(&mut levels, share))
            })
            .collect();
        // Most of a square is paper, so the ink is on the side that lies further from the median.
        let skew: f32 = spreads.iter().map(|[low, paper, high]| low + high - 2.0 * paper).sum();
        sheet.is_inverted = skew > 0.0;
        let mut contrasts: Vec<f32> = (spreads.iter())
            .map(|&[low, paper, high]| match sheet.is_inverted {
                true => darkness(255.0 - high, 255.0 - paper),
                false => darkness(low, paper),
            })
            .collect();
        sheet.contrast = quantile(&mut contrasts, 0.8).max(0.05);
        if sheet.is_inverted {
            sheet.plane.levels.iter_mut().for_each(|level| *level = 255 - *level);
        }
        sheet
    }

    /// The ink in a window: 0 is the window's paper, and 1 the sheet's strong ink.
    pub fn ink(&self, window: Window, width: usize, height: usize) -> Vec<f32> {
        let mut levels = self.levels(window, width, height);
        let mut some: Vec<f32> = levels.iter().copied().step_by(3).collect();
        let paper = quantile(&mut some, 0.6);
        levels.iter_mut().for_each(|level| *level = darkness(*level, paper) / self.contrast);
        levels
    }

    /// As [`Self::ink`], with faint marks raised, so that pale dashes show beside a black line.
    pub fn patch(&self, window: Window, width: usize, height: usize) -> Vec<f32> {
        let mut ink = self.ink(window, width, height);
        ink.iter_mut().for_each(|ink| *ink = 3.0 * *ink / (ink.abs() + 0.6));
        ink
    }

    fn levels(&self, window: Window, width: usize, height: usize) -> Vec<f32> {
        let right = window.across * (self.pitch / width as f32);
        let down = window.down * (self.pitch / height as f32);
        let corner = window.centre - (window.across + window.down) * 0.5;
        let first = (corner + Point::new(self.margin, self.margin)) * self.pitch;
        // Four samples to a pixel, in a pinwheel, so that no hairline falls between them.
        let spots = [(0.375, 0.125), (0.875, 0.375), (0.625, 0.875), (0.125, 0.625)]
            .map(|(x, y)| first + right * x + down * y);
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height {
            levels.extend((0..width).map(|x| {
                let step = right * x as f32 + down * y as f32;
                spots.iter().map(|&spot| self.plane.sample(spot + step)).sum::<f32>() / 4.0
            }));
        }
        levels
    }
}

fn darkness(level: f32, paper: f32) -> f32 {
    (paper - level) / (paper + 10.0)
}
