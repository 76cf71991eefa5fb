//! A picture as SVG.

use super::{Bounds, Options, picture};
use crate::puzzle::Puzzle;
use crate::shapes::{Anchor, Cap, Contour, Figure, Ink, Palette, Shape, Stroke, tidy};

/// SVG units to a square. Many viewers set text badly at sizes below one unit.
const UNIT: f64 = 100.0;
const FONTS: &str = "'Noto Sans', 'Helvetica Neue', Arial, sans-serif";

/// The puzzle's [`picture`] as an SVG document, on white, with a little room round it.
pub fn svg(puzzle: &Puzzle, options: &Options) -> String {
    let drawing = picture(puzzle, options);
    let bounds = drawing.bounds.padded();
    let scale = options.scale(bounds);
    let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(units);
    let [across, down] = [bounds.width, bounds.height].map(|length| (length * scale).round());
    let mut lines = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="{x} {y} {width} {height}" font-family="{FONTS}" stroke-linejoin="round" role="img">"#
    )];
    let title = puzzle.about().title.as_deref().unwrap_or("Sudoku");
    lines.push(format!("<title>{}</title>", escaped(title)));
    let paper = colour(options.palette, Ink::Paper);
    lines.push(format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{paper}"/>"#
    ));
    lines.extend(drawing.shapes.iter().map(|shape| element(shape, options.palette)));
    lines.push("</svg>\n".into());
    lines.join("\n")
}

impl Bounds {
    /// The bounds with the white border that a picture file has.
    pub fn padded(self) -> Self {
        const BORDER: f64 = 0.17;
        let (width, height) = (self.width + 2.0 * BORDER, self.height + 2.0 * BORDER);
        Self { x: self.x - BORDER, y: self.y - BORDER, width, height }
    }
}

fn element(shape: &Shape, palette: Palette) -> String {
    let fill = shape.fill.map_or_else(|| "none".into(), |ink| colour(palette, ink));
    let stroke = shape.stroke.map(|stroke| stroke_attributes(stroke, palette)).unwrap_or_default();
    let paint = format!(r#"fill="{fill}"{stroke}"#);
    match shape.figure {
        Figure::Path { ref contours } => {
            format!(r#"<path d="{}" {paint}/>"#, contours.iter().map(path_data).collect::<String>())
        }
        Figure::Circle { x, y, radius } => {
            let [x, y, radius] = [x, y, radius].map(units);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
        }
        Figure::Rect { x, y, width, height, radius } => {
            let [x, y, width, height, radius] = [x, y, width, height, radius].map(units);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
            )
        }
        Figure::Label { ref text, x, y, size, anchor, bold } => {
            let [x, y, size] = [x, y + size * Shape::DIGIT_HEIGHT / 2.0, size].map(units);
            let anchor = if anchor == Anchor::Middle { r#" text-anchor="middle""# } else { "" };
            let weight = if bold { r#" font-weight="bold""# } else { "" };
            let text = escaped(text);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{weight} {paint}>{text}</text>"#
            )
        }
    }
}

fn path_data(contour: &Contour) -> String {
    let points =
        contour.points.iter().map(|point| format!("{} {}", units(point.x), units(point.y)));
    let end = if contour.closed { "Z" } else { "" };
    format!("M{}{end}", points.collect::<Vec<_>>().join("L"))
}

fn stroke_attributes(stroke: Stroke, palette: Palette) -> String {
    let (colour, width) = (colour(palette, stroke.ink), units(stroke.width));
    let cap = match stroke.cap {
        Cap::Butt => "butt",
        Cap::Round => "round",
        Cap::Square => "square",
    };
    let solid = format!(r#" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}""#);
    if stroke.dash.is_empty() {
        return solid;
    }
    let lengths: Vec<String> = stroke.dash.iter().map(|&dash| units(dash).to_string()).collect();
    let (lengths, offset) = (lengths.join(" "), units(stroke.dash_offset));
    format!(r#"{solid} stroke-dasharray="{lengths}" stroke-dashoffset="{offset}""#)
}

fn units(length: f64) -> f64 {
    tidy(length * UNIT)
}

fn colour(palette: Palette, ink: Ink) -> String {
    let [red, green, blue] = palette.rgb(ink);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Text as XML holds it. The characters that XML forbids become spaces.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(|each: char| each.is_control() || matches!(each, '\u{fffe}' | '\u{ffff}'), " ")
}
