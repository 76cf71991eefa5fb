//! SCL's lines, arrows, shapes and text.

use super::frame::Frame;
use super::{FONT_BOOST, PIXELS};
use crate::formats::ReadError;
use crate::formats::draft::Draft;
use crate::formats::node::Node;
use crate::scene::{Element, Form};
use crate::shapes::{Cap, Colour, Layer, Point};

const USUAL_FONT_SIZE: f64 = 24.0;
/// SudokuPad paints a shape at half strength, unless its colour states an opacity or is one of these.
const OPAQUE: [&str; 6] = ["#000000", "#0", "#CFCFCF", "CFCFCF", "#FFFFFF", "#F"];

pub(super) fn read(draft: &mut Draft, frame: Frame, root: &Node) -> Result<(), ReadError> {
    for (key, layer) in [
        ("lines", Layer::Line),
        ("arrows", Layer::Line),
        ("underlays", Layer::Shade),
        ("overlays", Layer::Mark),
    ] {
        for part in root.get(key).items()? {
            let elements = match key {
                "lines" => vec![line(frame, &part)],
                "arrows" => vec![arrow(frame, &part)],
                _ => vec![shape(frame, &part), text(frame, &part)],
            };
            elements.into_iter().flatten().for_each(|each| draft.draw(styled(each, &part, layer)));
        }
    }
    Ok(())
}

/// What any part may say of its look.
fn styled(mut element: Element, part: &Node, usual: Layer) -> Element {
    (element.layer, element.above_fog) = match part.get("target").value.as_str() {
        Some("background" | "underlay") => (Layer::Shade, false),
        Some("cell-colors") => (Layer::Shade, true),
        Some("arrows" | "cages") => (Layer::Line, false),
        Some("cell-highlights") => (Layer::Line, true),
        Some("cell-grids") => (Layer::Grid, true),
        Some("overlay" | "cell-givens") => (Layer::Mark, false),
        Some(_) => (Layer::Mark, true),
        None => (usual, false),
    };
    let faded = |colour: Option<Colour>, key| {
        let share = |key| part.get(key).measure().unwrap_or(1.0);
        Some(colour?.faded(share("opacity") * share(key))).filter(|colour| colour.opacity() > 0)
    };
    element.colour = faded(element.colour, "stroke-opacity");
    element.fill = faded(element.fill, "fill-opacity");
    if !matches!(element.form, Form::Text { .. }) {
        let dash = part.get("stroke-dasharray").measures();
        element.dash = dash.into_iter().map(|length| length / PIXELS).collect();
        element.cap = match part.get("stroke-linecap").value.as_str() {
            None | Some("round") => None,
            Some("square") => Some(Cap::Square),
            Some(_) => Some(Cap::Butt),
        };
    }
    element
}

/// The first of these fields that it has.
fn first<'a>(part: &Node<'a>, keys: &[&str]) -> Node<'a> {
    keys.iter().map(|key| part.get(key)).find(Node::is_set).unwrap_or_else(|| part.get(keys[0]))
}

fn pixels(part: &Node, keys: &[&str]) -> Option<f64> {
    keys.iter()
        .find_map(|key| part.get(key).measure().filter(|&width| width > 0.0))
        .map(|width| width / PIXELS)
}

/// A place written as `[row, column]`, in SCL's pixels.
fn point(node: &Node) -> Option<Point> {
    match node.map(|part| Ok(part.measure())).ok()?[..] {
        [Some(row), Some(column)] => Some(Point::new(column, row) * PIXELS),
        _ => None,
    }
}

fn way_points(part: &Node) -> Vec<Point> {
    part.get("wayPoints").items().unwrap_or_default().iter().filter_map(point).collect()
}

/// Takes points in pixels through the part's transform to our own measure.
fn placing(frame: Frame, part: &Node) -> impl Fn(Point) -> Point + use<> {
    let (apply, _) = part.get("transform").transform();
    move |point| frame.point(apply(point) * (1.0 / PIXELS))
}

fn line(frame: Frame, part: &Node) -> Option<Element> {
    let (points, place) = (way_points(part), placing(frame, part));
    let mut contours = if points.is_empty() { part.get("d").contours() } else { vec![points] };
    contours.iter_mut().flatten().for_each(|point| *point = place(*point));
    let form = match contours.len() {
        0 | 1 => Form::Line { points: contours.pop()? },
        _ => Form::Path { contours },
    };
    let width = first(part, &["thickness", "stroke-width"]).measure().unwrap_or(1.0).max(0.0);
    Some(Element {
        colour: first(part, &["stroke", "color"]).colour().filter(|_| width > 0.0),
        fill: part.get("fill").colour(),
        thickness: width / PIXELS * part.get("transform").transform().1,
        ..Element::new(form)
    })
}

fn arrow(frame: Frame, part: &Node) -> Option<Element> {
    let points: Vec<Point> = way_points(part).into_iter().map(placing(frame, part)).collect();
    let thickness = pixels(part, &["thickness"]).unwrap_or(1.0 / PIXELS);
    let head = part.get("headLength").measure().filter(|&head| head > 0.0);
    let colour = part.get("color").colour();
    let fill = colour.filter(|_| part.get("headStyle").value == "fill");
    let form = Form::Arrow { head: head.unwrap_or(5.0 * thickness), points };
    (way_points(part).len() > 1).then(|| Element { colour, fill, thickness, ..Element::new(form) })
}

fn length(part: &Node, key: &str) -> f64 {
    part.get(key).measure().unwrap_or(0.0).max(0.0)
}

fn shape(frame: Frame, part: &Node) -> Option<Element> {
    let centre = placing(frame, part)(point(&part.get("center"))?);
    let (border, background) = (part.get("borderColor"), part.get("backgroundColor"));
    let has_border = border.value != background.value && border.colour().is_some();
    let usual = if has_border { 2.0 / PIXELS } else { 0.0 };
    let thickness = pixels(part, &["borderSize", "thickness"]).unwrap_or(usual);
    let (width, height) = (length(part, "width") - thickness, length(part, "height") - thickness);
    let (angle, is_round) =
        (part.get("angle").measure().unwrap_or(0.0), part.get("rounded").is_set());
    let radius = pixels(part, &["roundedRadius"]).unwrap_or(width.min(height) / 2.0);
    let form = match is_round {
        _ if width <= 0.0 || height <= 0.0 => return None,
        true if width == height && radius >= width / 2.0 => {
            Form::Ellipse { centre, width, height, angle: 0.0 }
        }
        _ => {
            Form::Rect { centre, width, height, radius: if is_round { radius } else { 0.0 }, angle }
        }
    };
    let states_opacity = |text: &str| matches!(text.len(), 5 | 9) || text.contains('(');
    let is_pale = background.text().is_some_and(|text| {
        !states_opacity(&text) && !OPAQUE.iter().any(|known| known.eq_ignore_ascii_case(&text))
    });
    let fill = background.colour().map(|colour| colour.faded(if is_pale { 0.5 } else { 1.0 }));
    let colour = border.colour().filter(|_| has_border);
    let thickness = if has_border { thickness } else { 0.0 };
    Some(Element { colour, fill, thickness, ..Element::new(form) })
}

fn text(frame: Frame, part: &Node) -> Option<Element> {
    let written = part.get("text");
    written.text()?;
    let text = written.value.as_str().map_or_else(|| written.value.to_string(), String::from);
    let size = part.get("fontSize").measure().map_or(USUAL_FONT_SIZE, |size| size + FONT_BOOST);
    let size = size.max(0.0) / PIXELS;
    let mut at = placing(frame, part)(point(&part.get("center"))?);
    if part.get("dominant-baseline").value == "alphabetic" {
        at.y += 0.06 * length(part, "height") - 0.36 * size;
    }
    let anchor = first(part, &["textAnchor", "text-anchor"]);
    if anchor.value == "end" {
        at.x -= 0.3 * size * text.chars().count() as f64;
    }
    let (from_left, angle) = (anchor.value == "start", part.get("angle").measure().unwrap_or(0.0));
    let or = |node: Node, usual| if node.is_set() { node.colour() } else { usual };
    let colour = Some(or(first(part, &["color", "textColor"]), Some(Colour::BLACK))?);
    let usual_halo = Some(Colour::WHITE).filter(|_| colour != Some(Colour::WHITE));
    let fill = or(first(part, &["textStroke", "stroke"]), usual_halo);
    // A halo in the text's own colour only makes it bolder, and ours would clog it.
    let fill = fill.filter(|_| fill != colour);
    Some(Element { colour, fill, ..Element::new(Form::Text { text, at, size, from_left, angle }) })
}
