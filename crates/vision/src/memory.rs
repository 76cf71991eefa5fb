//! What a file takes to decode. The decoders' own limits count only their output, and some need
//! several times as much.

use image::codecs::webp::WebPDecoder;
use image::{ImageDecoder, ImageFormat};
use std::io::Cursor;

/// With the reduced picture and the program itself, this stays within 512 MB.
const MOST_MEMORY: u64 = 340 << 20;

pub fn fits(bytes: &[u8], format: ImageFormat, decoder: &impl ImageDecoder) -> bool {
    let is_animated =
        || WebPDecoder::new(Cursor::new(bytes)).is_ok_and(|webp| webp.has_animation());
    let working_bytes_a_pixel = match format {
        ImageFormat::Jpeg => 2.0 * coefficients_held(bytes).unwrap_or(4.0),
        ImageFormat::WebP if decoder.color_type().has_alpha() || is_animated() => 8.0,
        ImageFormat::WebP => 4.0,
        _ => 0.0,
    };
    let (width, height) = decoder.dimensions();
    let working = (f64::from(width) * f64::from(height) * working_bytes_a_pixel) as u64;
    bytes.len() as u64 + decoder.total_bytes() + working <= MOST_MEMORY
}

/// How many coefficients a JPEG's decoder holds for each pixel: none if one scan has them all.
fn coefficients_held(jpeg: &[u8]) -> Option<f64> {
    const PROGRESSIVE: u8 = 0xc2;
    let (mut rest, mut frame) = (jpeg.get(2..)?, None);
    let scanned = loop {
        let [0xff, marker, high, low, ref body @ ..] = *rest else { return None };
        let length = usize::from(u16::from_be_bytes([high, low])).checked_sub(2)?;
        let (segment, after) = body.split_at_checked(length)?;
        match marker {
            0xc0..=PROGRESSIVE => frame = Some((marker, segment.get(6..)?.as_chunks::<3>().0)),
            0xda => break usize::from(*segment.first()?),
            _ => {}
        }
        rest = after;
    };
    let (marker, components) = frame?;
    if marker != PROGRESSIVE && scanned == components.len() {
        return Some(0.0);
    }
    let blocks = components.iter().map(|[_, sampling, _]| (sampling >> 4) * (sampling & 15));
    Some(blocks.clone().map(f64::from).sum::<f64>() / f64::from(blocks.max()?.max(1)))
}

/// Whether a WebP's chunks claim more bytes than it has, or a frame more pixels than its canvas.
/// The decoder allocates for either before it looks.
pub fn webp_overclaims(bytes: &[u8], canvas: (u32, u32)) -> bool {
    const HEADER: usize = 12;
    const HEADER_OF_ANIMATION_FRAME: usize = 16;
    let mut rest = bytes.get(HEADER..).unwrap_or_default();
    while let [a, b, c, d, l0, l1, l2, l3, ref body @ ..] = *rest {
        let length = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        let side = |low, high| u32::from(u16::from_le_bytes([low, high]) & 0x3fff);
        let skipped = match (&[a, b, c, d], body) {
            (b"EXIF" | b"VP8 " | b"VP8L" | b"ALPH", _) if length > body.len() => return true,
            (b"VP8 ", &[_, _, _, _, _, _, w0, w1, h0, h1, ..])
                if side(w0, w1) > canvas.0 || side(h0, h1) > canvas.1 =>
            {
                return true;
            }
            // Its own chunks follow.
            (b"ANMF", _) => HEADER_OF_ANIMATION_FRAME,
            _ => length.saturating_add(length % 2),
        };
        rest = body.get(skipped..).unwrap_or_default();
    }
    false
}
