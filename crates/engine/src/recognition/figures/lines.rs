//! Lines through the middles of squares: plain, from a bulb, between two ends, or with an
//! arrowhead.

use super::{Blob, Figure, Outline, Sheet, distance, paint_of};
use crate::grid::Cell;
use crate::rules::Sign;
use crate::scene::Form;
use crate::shapes::Point;

/// The most squares that all lines of a drawing may visit.
const MOST_VISITS: usize = 3000;

/// How far a line may keep from a square's middle, to make room for another.
const SLACK: f64 = 0.37;

/// None if the lines are too many to be clues.
pub(super) fn find(sheet: &Sheet) -> Option<Vec<Figure>> {
    let (mut strokes, mut arrows, mut visits) = (Vec::new(), Vec::new(), 0);
    for (place, element) in sheet.drawing.iter().enumerate().filter(|(_, each)| each.is_inked()) {
        let (lists, sign) = match &element.form {
            Form::Line { points } => (std::slice::from_ref(points), Sign::Line),
            Form::Path { contours } if element.fill.is_none() => (&contours[..], Sign::Line),
            Form::Arrow { points, .. } => (std::slice::from_ref(points), Sign::Arrow),
            _ => continue,
        };
        for (cells, track) in
            lists.iter().filter_map(|points| Some((trace(sheet, points)?, points.clone())))
        {
            visits += cells.len().max(track.len() / 8);
            if visits > MOST_VISITS {
                return None;
            }
            let figure =
                Figure { track, ..Figure::new(sign, paint_of(element), cells, vec![place]) };
            if sign == Sign::Line { &mut strokes } else { &mut arrows }.push(figure);
        }
    }
    let lines = joined(&strokes);
    arrows.extend(lines.iter().filter_map(|line| with_arrowhead(sheet, line)));
    let mut figures = from_circles(sheet, arrows, &strokes);
    figures.extend(from_bulbs(sheet, &strokes));
    figures.extend(lines.iter().flat_map(|line| between_ends(sheet, line)));
    figures.extend(lines);
    Some(figures)
}

/// The squares that a line visits by king's moves, if it keeps to their middles.
fn trace(sheet: &Sheet, points: &[Point]) -> Option<Vec<Cell>> {
    let is_centred =
        |point: Option<&Point>| point.is_some_and(|&point| sheet.middle(point, 0.1).is_some());
    let may_curve = is_centred(points.first()) && is_centred(points.last());
    let mut cells: Vec<Cell> = Vec::new();
    for (place, &point) in points.iter().enumerate() {
        // An end may stop short, at the rim of a circle.
        let is_end = place == 0 || place + 1 == points.len();
        let is_on_border = [point.x, point.y].iter().any(|at| (at - at.round()).abs() < 0.04);
        let cell = match sheet.middle(point, if is_end { 0.6 } else { SLACK }) {
            Some(cell) if !is_on_border => cell,
            _ if !is_end && sheet.meeting(point, 0.25).len() > 1 => continue,
            _ if !is_end && may_curve && distance(points[place - 1], point) < 0.15 => continue,
            _ => return None,
        };
        let Some(&last) = cells.last() else {
            cells.push(cell);
            continue;
        };
        let (down, right) = (
            cell.row() as isize - last.row() as isize,
            cell.column() as isize - last.column() as isize,
        );
        if down != 0 && right != 0 && down.abs() != right.abs() {
            return None;
        }
        let steps = 1..=down.abs().max(right.abs());
        cells.extend(steps.filter_map(|far| {
            sheet.geometry.step(last, far * down.signum(), far * right.signum())
        }));
    }
    (cells.len() > 1).then_some(cells)
}

fn ends(line: &Figure) -> [Cell; 2] {
    [line.cells[0], line.cells[line.cells.len() - 1]]
}

fn reversed(line: &Figure) -> Figure {
    let mut line = line.clone();
    line.cells.reverse();
    line.track.reverse();
    line
}

/// The strokes, with two of one colour made one wherever they alone meet, end to end.
fn joined(strokes: &[Figure]) -> Vec<Figure> {
    let mut lines: Vec<Figure> = Vec::new();
    let meets_one = |stroke: &Figure, tip: Point| {
        strokes.iter().filter(|other| other.paint == stroke.paint && other.passes(tip)).count() == 2
    };
    for stroke in strokes {
        if let Some(twin) =
            lines.iter_mut().find(|line| line.paint == stroke.paint && line.cells == stroke.cells)
        {
            twin.body.extend(&stroke.body);
            continue;
        }
        let mut line = stroke.clone();
        for _ in 0..2 {
            let [first, last] = ends(&line);
            let tip = line.track[line.track.len() - 1];
            let goes_on = |other: &Figure| {
                other.paint == line.paint
                    && ends(other).contains(&last)
                    && other.tips().any(|own| distance(own, tip) < 0.1)
            };
            let next =
                lines.iter().position(goes_on).filter(|_| first != last && meets_one(&line, tip));
            if let Some(next) = next.map(|place| lines.remove(place)) {
                let next = if next.cells[0] == last { next } else { reversed(&next) };
                line.cells.extend(&next.cells[1..]);
                line.track.extend(next.track);
                line.body.extend(next.body);
            }
            line = reversed(&line);
        }
        lines.push(line);
    }
    lines
}

/// A shape that fills most of the square.
fn blob_on<'a>(sheet: &'a Sheet, cell: Cell, suits: impl Fn(&Blob) -> bool) -> Option<&'a Blob> {
    let largest = |blob: &Blob| if blob.outline == Outline::Round { 1.05 } else { 0.99 };
    let is_here = |blob: &&Blob| distance(blob.centre, Point::centre_of(cell)) < 0.15;
    sheet
        .blobs
        .iter()
        .filter(is_here)
        .find(|blob| blob.is_sized(0.45, largest(blob)) && suits(blob))
}

/// The line as an arrow, if a small open stroke of its colour lies on one end.
fn with_arrowhead(sheet: &Sheet, line: &Figure) -> Option<Figure> {
    let head_on = |cell: Cell| {
        sheet.drawing.iter().position(|element| match &element.form {
            Form::Line { points } | Form::Arrow { points, .. } => {
                (2..=5).contains(&points.len())
                    && points.iter().all(|&point| sheet.cell(point) == Some(cell))
                    && paint_of(element) == line.paint
            }
            _ => false,
        })
    };
    let (line, head) = match ends(line).map(head_on) {
        [None, Some(head)] => (line.clone(), head),
        [Some(head), None] => (reversed(line), head),
        _ => return None,
    };
    Some(Figure { sign: Sign::Arrow, body: [line.body, vec![head]].concat(), ..line })
}

/// The squares of the circle or pill that lies on `cell`, and its element.
fn circle_on(sheet: &Sheet, cell: Cell) -> Option<(Vec<Cell>, usize)> {
    let covered = |blob: &Blob| {
        let count = blob.width.max(blob.height).ceil();
        let step =
            if blob.width > blob.height { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) };
        let at = |place: usize| blob.centre + step * (place as f64 - (count - 1.0) / 2.0);
        let is_pill = blob.outline == Outline::Round
            && blob.is_sized(0.45, 3.0)
            && blob.width.min(blob.height) <= 1.0;
        let cells: Option<Vec<Cell>> = is_pill
            .then(|| (0..count as usize).map(|place| sheet.middle(at(place), 0.15)).collect())?;
        Some((cells.filter(|cells| cells.contains(&cell))?, blob.element))
    };
    sheet.blobs.iter().filter_map(covered).max_by_key(|(cells, _)| cells.len())
}

/// Arrows that leave a circle, or that branch from one which does.
fn from_circles(sheet: &Sheet, arrows: Vec<Figure>, strokes: &[Figure]) -> Vec<Figure> {
    let rooted = |line: &Figure| {
        let (circle, element) = circle_on(sheet, line.cells[0])?;
        let cells = line.cells.iter().copied().skip_while(|cell| circle.contains(cell)).collect();
        Some(Figure { sign: Sign::Arrow, cells, circle, trim: vec![element], ..line.clone() })
    };
    let (mut whole, mut branches) = (Vec::new(), Vec::new());
    for arrow in arrows {
        match rooted(&arrow) {
            Some(arrow) => whole.push(arrow),
            None => branches.push(arrow),
        }
    }
    // A shaft with no head of its own may carry branches too.
    let is_shaft = |line: &&Figure| {
        branches
            .iter()
            .any(|branch| branch.paint == line.paint && !branch.body.contains(&line.body[0]))
    };
    let shafts: Vec<Figure> = strokes.iter().filter(is_shaft).filter_map(rooted).collect();
    let mut grown = grafted([&whole[..], &shafts].concat(), branches);
    whole.extend(grown.drain(whole.len() + shafts.len()..));
    whole.retain(|arrow| !arrow.cells.is_empty());
    whole
}

/// The trunks, then each branch that starts on one, with the way that leads to it.
fn grafted(mut trunks: Vec<Figure>, mut branches: Vec<Figure>) -> Vec<Figure> {
    for _ in 0..4 {
        branches.retain(|branch| {
            let graft = |trunk: &Figure| {
                let fork = trunk.cells.iter().position(|&cell| cell == branch.cells[0])?;
                let cells = [&trunk.cells[..fork], &branch.cells].concat();
                let body = [&branch.body[..], &trunk.body].concat();
                (trunk.paint == branch.paint).then(|| Figure { cells, body, ..trunk.clone() })
            };
            let grown: Vec<Figure> = trunks.iter().filter_map(graft).take(1).collect();
            let is_loose = grown.is_empty();
            trunks.extend(grown);
            is_loose
        });
    }
    trunks
}

/// Lines that start in a bulb of their own colour, or that branch from one which does.
fn from_bulbs(sheet: &Sheet, strokes: &[Figure]) -> Vec<Figure> {
    let (mut trunks, mut branches) = (Vec::new(), Vec::new());
    for stroke in strokes {
        let is_bulb = |blob: &Blob| {
            blob.outline == Outline::Round
                && blob.width > 0.52
                && blob.paint.has_hue_of(stroke.paint)
        };
        let bulb_at =
            |place: usize| Some((place, blob_on(sheet, stroke.cells[place], is_bulb)?.element));
        let last = stroke.cells.len() - 1;
        let Some((place, bulb)) = [0, last].into_iter().chain(1..last).find_map(bulb_at) else {
            branches.push(stroke.clone());
            continue;
        };
        let ways = [
            stroke.cells[place..].to_vec(),
            stroke.cells[..=place].iter().rev().copied().collect(),
        ];
        let stem = |cells| Figure { sign: Sign::Bulb, cells, trim: vec![bulb], ..stroke.clone() };
        trunks.extend(ways.into_iter().filter(|cells| cells.len() > 1).map(stem));
    }
    let mut stems = grafted(trunks, branches.clone());
    branches.retain(|branch| !stems.iter().any(|stem| stem.body[0] == branch.body[0]));
    stems = grafted(stems, branches.iter().map(reversed).collect());
    stems
}

/// The stretches of a line from one shape to the next, if it starts and ends on one.
fn between_ends(sheet: &Sheet, line: &Figure) -> Vec<Figure> {
    let end_on = |cell| Some(blob_on(sheet, cell, |_| true)?.element);
    let mut cells = line.cells.clone();
    if let (true, Some(start)) =
        (cells.first() == cells.last(), cells.iter().position(|&cell| end_on(cell).is_some()))
    {
        cells = [&cells[start..], &cells[1..=start]].concat();
    }
    let stops: Vec<(usize, usize)> = cells
        .iter()
        .enumerate()
        .filter_map(|(place, &cell)| Some((place, end_on(cell)?)))
        .collect();
    let stretch = |pair: &[(usize, usize)]| Figure {
        sign: Sign::Ends,
        cells: cells[pair[0].0..=pair[1].0].to_vec(),
        trim: vec![pair[0].1, pair[1].1],
        ..line.clone()
    };
    match stops[..] {
        [(0, _), .., (last, _)] if last + 1 == cells.len() => {
            stops.windows(2).map(stretch).collect()
        }
        _ => Vec::new(),
    }
}
