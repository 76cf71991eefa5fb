//! Paint, measured in squares from the grid's top-left corner.

use fortyfive_vision::model::{Plane, brightness};
use image::RgbImage;
use tiny_skia::{FillRule, Mask, Path, Transform};

pub type Colour = [f32; 3];

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

pub struct Canvas {
    pub side: usize,
    pub is_jagged: bool,
    pitch: f32,
    margin: f32,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(size: usize, pitch: f32, margin: f32, colour: Colour) -> Self {
        let squares = size as f32 + 2.0 * margin;
        let side = (squares * pitch).round() as usize;
        Self {
            side,
            is_jagged: false,
            pitch: side as f32 / squares,
            margin,
            pixels: vec![colour; side * side],
        }
    }

    /// Fills from left, top to right, bottom.
    pub fn rectangle(&mut self, edges: [f32; 4], colour: Colour) {
        let [left, top, right, bottom] =
            edges.map(|edge| ((edge + self.margin) * self.pitch).clamp(0.0, self.side as f32));
        let cover = |pixel: usize, from: f32, to: f32| {
            (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)).max(0.0)
        };
        for y in top as usize..bottom.ceil() as usize {
            for x in left as usize..right.ceil() as usize {
                let pixel = &mut self.pixels[y * self.side + x];
                *pixel = mix(*pixel, colour, cover(x, left, right) * cover(y, top, bottom));
            }
        }
    }

    pub fn frame(&mut self, [left, top, right, bottom]: [f32; 4], width: f32, colour: Colour) {
        self.rectangle([left, top, right, top + width], colour);
        self.rectangle([left, bottom - width, right, bottom], colour);
        self.rectangle([left, top, left + width, bottom], colour);
        self.rectangle([right - width, top, right, bottom], colour);
    }

    pub fn fill(&mut self, path: &Path, colour: Colour, opacity: f32) {
        let (bounds, to_pixels) = (path.bounds(), |place: f32| (place + self.margin) * self.pitch);
        let (left, top) = (to_pixels(bounds.left()) as usize, to_pixels(bounds.top()) as usize);
        let end = |place| (to_pixels(place) as usize + 1).min(self.side);
        let width = end(bounds.right()).saturating_sub(left);
        let height = end(bounds.bottom()).saturating_sub(top);
        let Some(mut mask) = Mask::new(width as u32, height as u32) else { return };
        let transform = Transform::from_scale(self.pitch, self.pitch)
            .post_translate(to_pixels(0.0) - left as f32, to_pixels(0.0) - top as f32);
        // Without hinting, strokes thinner than a pixel would break up.
        mask.fill_path(path, FillRule::Winding, true, transform);
        if self.is_jagged {
            mask.data_mut()
                .iter_mut()
                .for_each(|cover| *cover = if *cover > 100 { 255 } else { 0 });
        }
        for (place, &cover) in mask.data().iter().enumerate().filter(|(_, cover)| **cover > 0) {
            let pixel = &mut self.pixels[(top + place / width) * self.side + left + place % width];
            *pixel = mix(*pixel, colour, opacity * f32::from(cover) / 255.0);
        }
    }

    pub fn grey(&self) -> Plane {
        let levels = self.pixels.iter().map(|&pixel| brightness(pixel) as u8).collect();
        Plane { width: self.side, height: self.side, levels }
    }

    pub fn image(&self) -> RgbImage {
        let bytes = self.pixels.iter().flatten().map(|&level| level as u8).collect();
        RgbImage::from_raw(self.side as u32, self.side as u32, bytes).unwrap()
    }
}
