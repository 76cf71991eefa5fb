//! What a lens, a lamp and a sensor do to a page.

use super::Draws;
use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::interpolate_bilinear;
use image::{DynamicImage, ImageBuffer, Pixel, Rgb, RgbImage};

/// The page as seen from an angle, a little curled, on a table.
pub fn tilted(page: &RgbImage, rng: &mut Rng) -> RgbImage {
    let side = page.width() as f32;
    let (sin, cos) = rng.within(0.3).sin_cos();
    let [lean_x, lean_y, curl_x, curl_y] = [0.25, 0.25, 0.06, 0.06].map(|most| rng.within(most));
    let table = Rgb([(); 3].map(|()| rng.u8(70..150)));
    let frame = page.width() * 7 / 5;
    RgbImage::from_fn(frame, frame, |x, y| {
        let [x, y] = [x, y].map(|place| (place as f32 - frame as f32 / 2.0) / side);
        let depth = 1.0 + lean_x * x + lean_y * y;
        let (x, y) = ((x * cos - y * sin) / depth, (x * sin + y * cos) / depth);
        let (x, y) = (x + curl_x * y * y, y + curl_y * (x * x + 0.15 * (7.0 * x).sin()));
        interpolate_bilinear(page, (x + 0.5) * side, (y + 0.5) * side).unwrap_or(table)
    })
}

/// Blurs by a deviation in pixels, then shades, and adds noise.
pub fn expose<P: Pixel<Subpixel = u8>>(
    image: &mut ImageBuffer<P, Vec<u8>>,
    blur: f32,
    rng: &mut Rng,
) {
    let (width, channels) = (image.width() as usize, usize::from(P::CHANNEL_COUNT));
    let sharp: Vec<f32> = image.iter().map(|&level| f32::from(level)).collect();
    // An unsteady hand blurs more one way than the other.
    let shake = rng.within(0.3).exp();
    let soft = blurred(&blurred(&sharp, channels, blur * shake), width * channels, blur / shake);
    // Phones sharpen, which leaves a halo round the ink.
    let halo = if rng.chance(0.3) { rng.between(0.3, 1.2) } else { 0.0 };
    let wide = match halo > 0.0 {
        true => blurred(&blurred(&soft, channels, blur + 1.0), width * channels, blur + 1.0),
        false => soft.clone(),
    };
    let (light, glare) = (rng.between(0.45, 0.95), rng.between(0.0, 50.0));
    let (shadow, noise) = (rng.between(0.0, 0.5), rng.between(0.5, 5.0));
    let (sin, cos) = rng.within(3.2).sin_cos();
    let (start, steepness) = (rng.within(0.4), rng.between(2.0, 14.0));
    for (place, (x, y, pixel)) in image.enumerate_pixels_mut().enumerate() {
        let [x, y] = [x, y].map(|place| place as f32 / width as f32 - 0.5);
        let past = (x * cos + y * sin - start) * steepness;
        let light = light * (1.0 - shadow * (0.5 + 0.5 * past / (1.0 + past.abs())));
        let grain = noise * rng.normal();
        for (channel, level) in pixel.channels_mut().iter_mut().enumerate() {
            let at = place * channels + channel;
            let seen = soft[at] + halo * (soft[at] - wide[at]);
            *level = ((glare + seen * (1.0 - glare / 255.0)) * light + grain) as u8;
        }
    }
}

/// A Gaussian blur among the values that lie `stride` apart.
fn blurred(values: &[f32], stride: usize, deviation: f32) -> Vec<f32> {
    let reach = (deviation * 2.5).ceil() as usize;
    let weight = |step: usize| (-0.5 * ((step as f32 - reach as f32) / deviation).powi(2)).exp();
    let total: f32 = (0..=2 * reach).map(weight).sum();
    let ends = reach * stride;
    let padded = [&values[..ends], values, &values[values.len() - ends..]].concat();
    let mut sums = vec![0.0; values.len()];
    for step in 0..=2 * reach {
        let weight = weight(step) / total;
        sums.iter_mut().zip(&padded[step * stride..]).for_each(|(sum, v)| *sum += weight * v);
    }
    sums
}

pub fn jpeg(image: impl Into<DynamicImage>, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    image.into().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}
