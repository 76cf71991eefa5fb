//! Sorts a drawing into groups of like marks, and finds those that no clue accounts for.

use super::colours::Paint;
use super::figures::{Figure, distance, paint_of};
use crate::grid::{Cell, CellSet, Geometry};
use crate::rules::{Constraint, Sign};
use crate::scene::{Element, Form};
use crate::shapes::Point;
use std::collections::BTreeMap;

/// Marks of one shape and colour that mean the same.
pub(super) struct Group {
    pub(super) sign: Option<Sign>,
    pub(super) paint: Paint,
    /// The places of its figures. Marks that make no figure have none.
    pub(super) figures: Vec<usize>,
    pub(super) elements: Vec<usize>,
    /// A clue that they draw.
    pub(super) meaning: Option<Constraint>,
    noun: &'static str,
    count: usize,
}

impl Group {
    /// "3 green lines".
    pub(super) fn name(&self) -> String {
        let (noun, place) = self.noun.split_once('|').unwrap_or((self.noun, ""));
        let colour = match self.paint.name() {
            "black" if self.sign != Some(Sign::Dot) => String::new(),
            _ if self.sign.is_none() => String::new(),
            name => format!("{name} "),
        };
        format!("{} {colour}{noun}{}{place}", self.count, if self.count == 1 { "" } else { "s" })
    }
}

/// What one is called. The plural's ending goes at the `|`.
fn noun(sign: Sign) -> &'static str {
    match sign {
        Sign::Arrow => "arrow",
        Sign::Bulb => "line| from a bulb",
        Sign::Ends => "line| with marked ends",
        Sign::Slant => "arrow| outside the grid",
        Sign::Chevron => "inequality sign",
        Sign::Letter("x") => "X mark",
        Sign::Letter("v") => "V mark",
        Sign::Letter(_) => "letter",
        Sign::Dot => "dot",
        Sign::Corner => "circle| on a corner",
        Sign::Outside => "clue| outside the grid",
        Sign::Diagonal => "diagonal",
        Sign::Cage => "drawn cage",
        Sign::Line => "line",
        Sign::Circle => "circle",
        Sign::Square => "square",
        Sign::Shading | Sign::Unmarked => "shaded area",
    }
}

/// Every mark that shows is in one group, but for the grid's own lines.
pub(super) fn groups(drawing: &[Element], figures: &[Figure], geometry: &Geometry) -> Vec<Group> {
    let rule_of = |element: usize| drawing[element].means.first().map(|clue| clue.rule().id());
    let mut owners: Vec<Option<Sign>> = vec![None; drawing.len()];
    let mut groups = BTreeMap::new();
    let mut add =
        |sign: Option<Sign>, noun, paint: Paint, elements: Vec<usize>, figure: Option<usize>| {
            let meaning = drawing[elements[0]].means.first();
            let key =
                (sign.is_none(), sign, noun, sign.map(|_| paint.name()), rule_of(elements[0]));
            let (figures, all) = Default::default();
            let group = groups.entry(key).or_insert(Group {
                sign,
                paint,
                figures,
                elements: all,
                meaning: meaning.cloned(),
                noun,
                count: 0,
            });
            group.count += 1;
            group.figures.extend(figure);
            group.elements.extend(elements);
        };
    for (place, figure) in figures.iter().enumerate().filter(|(_, each)| !each.body.is_empty()) {
        let rule = rule_of(figure.body[0]);
        let is_of_a_piece = |element: usize| match rule {
            None => rule_of(element).is_none(),
            Some(rule) => drawing[element].means.iter().any(|clue| clue.rule().id() == rule),
        };
        let is_free = |&element: &usize| owners[element].is_none_or(|sign| sign == figure.sign);
        if figure.body.iter().all(is_free) && figure.elements().all(is_of_a_piece) {
            figure.elements().for_each(|element| owners[element] = Some(figure.sign));
            add(
                Some(figure.sign),
                noun(figure.sign),
                figure.paint,
                figure.elements().collect(),
                Some(place),
            );
        }
    }
    for (place, element) in drawing.iter().enumerate() {
        let noun = match &element.form {
            _ if owners[place].is_some() || !element.means.is_empty() => continue,
            _ if !element.is_inked() || is_of_the_grid(element, geometry) => continue,
            Form::Text { text, .. } if text.trim().is_empty() => continue,
            Form::Line { .. } | Form::Path { .. } => "other line",
            Form::Arrow { .. } => "other arrow",
            Form::Text { .. } | Form::Cage { .. } => "text label",
            _ => "other shape",
        };
        add(None, noun, paint_of(element), vec![place], None);
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    groups.iter_mut().for_each(|group| group.elements.sort_unstable());
    groups
}

/// Whether it only draws the grid's lines, or the borders of its regions, again.
fn is_of_the_grid(element: &Element, geometry: &Geometry) -> bool {
    let size = geometry.size();
    let is_plain = element.colour.is_none_or(|colour| Paint::of(colour).is_dull())
        && element.fill.is_none_or(|fill| Paint::of(fill) == Paint::WHITE);
    let is_border = |&(one, other): &(Option<Cell>, Option<Cell>)| match one.zip(other) {
        Some((one, other)) => {
            element.thickness < 0.02 || geometry.region_of(one) != geometry.region_of(other)
        }
        None => true,
    };
    is_plain
        && match &element.form {
            Form::Area { cells, .. } => {
                let cells = cells.cells(size);
                geometry.regions().contains(&cells) || cells.len() % (size * size) == 0
            }
            _ => edges_along(element, size).is_some_and(|edges| edges.iter().all(is_border)),
        }
}

/// The squares on each side of each edge that an outline follows, if it keeps to the grid's lines.
pub(super) fn edges_along(
    element: &Element,
    size: usize,
) -> Option<Vec<(Option<Cell>, Option<Cell>)>> {
    let contours = match element.form {
        Form::Line { ref points } => vec![points.clone()],
        Form::Path { ref contours } => contours.clone(),
        Form::Rect { centre, width, height, .. } => {
            let corner = |(x, y): (f64, f64)| centre + Point::new(x * width, y * height) * 0.5;
            vec![
                [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
                    .map(corner)
                    .into(),
            ]
        }
        _ => return None,
    };
    let on_grid = |point: Point| {
        let nearest = Point::new(point.x.round(), point.y.round());
        let is_near = |at: f64| (-2.0..=size as f64 + 2.0).contains(&at);
        (distance(nearest, point) < 0.08 && is_near(nearest.x) && is_near(nearest.y))
            .then_some(nearest)
    };
    let mut edges = Vec::new();
    for pair in contours.iter().flat_map(|points| points.windows(2)) {
        let (from, to) = (on_grid(pair[0])?, on_grid(pair[1])?);
        let step = Some(from.towards(to)).filter(|step| step.x * step.y == 0.0)?;
        let beside = |far: usize, side: f64| {
            (from + step * (far as f64 + 0.5) + step.turned() * side).place()?.cell(size)
        };
        edges.extend(
            (0..distance(from, to) as usize).map(|far| (beside(far, 0.5), beside(far, -0.5))),
        );
    }
    Some(edges)
}

/// Whether a mark is drawn twice, or once more in black or grey to give it an edge.
fn is_copy(copy: &Element, original: &Element) -> bool {
    let is_alike = || paint_of(copy).is_like(paint_of(original));
    match (&copy.form, &original.form) {
        (Form::Ellipse { centre, width, .. }, Form::Ellipse { centre: at, width: own, .. }) => {
            distance(*centre, *at) < 0.02 && (width - own).abs() < 0.1 && is_alike()
        }
        (form @ Form::Line { .. }, own) => {
            form == own
                && (is_alike()
                    || paint_of(copy).is_dull()
                        && (copy.thickness - original.thickness).abs() < 0.08)
        }
        (form, own) => form == own && is_alike(),
    }
}

/// Whether a mark only adorns a clue on these squares: a spot of its colour, or its initials.
pub(super) fn adorns(element: &Element, figure: &Figure, drawing: &[Element], size: usize) -> bool {
    if figure.elements().take(8).any(|own| is_copy(element, &drawing[own])) {
        return true;
    }
    let cells: CellSet = figure.cells.iter().chain(&figure.circle).collect();
    let is_on = |point: &Point| {
        point.place().and_then(|place| place.cell(size)).is_some_and(|cell| cells.contains(cell))
    };
    let is_alike = || paint_of(element).is_like(figure.paint);
    match &element.form {
        Form::Text { text, at, size, .. } => {
            let is_tag =
                (1..=3).contains(&text.len()) && text.chars().all(|mark| mark.is_ascii_uppercase());
            figure.sign == Sign::Line && is_tag && *size < 0.4 && is_on(at)
        }
        Form::Ellipse { centre, width, height, .. } | Form::Rect { centre, width, height, .. } => {
            figure.sign == Sign::Line
                && width.max(*height) < 0.62
                && is_on(centre)
                && is_alike()
                && distance(*centre, Point::new(centre.x.floor() + 0.5, centre.y.floor() + 0.5))
                    < 0.1
        }
        _ => false,
    }
}
