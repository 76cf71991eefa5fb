//! A picture as a player sees it, under fog.

use super::{Bounds, Drawing, border, elements};
use crate::grid::Places;
use crate::shapes::{Contour, Ink, Layer, Shape};

/// A shape that reaches less far into a square is not seen there.
const SLIVER: f64 = 0.01;

/// Covers the squares, and leaves out whatever lies wholly under them.
pub(crate) fn cover(drawing: &mut Drawing, hidden: Places) {
    let (mut under, mut over) = (Vec::new(), Vec::new());
    for shape in drawing.shapes.drain(..) {
        let is_grid = shape.layer == Layer::Grid && shape.mark.is_none();
        let squares = elements::extent(&shape).and_then(squares_in);
        let is_clear = squares.is_some_and(|squares| (squares & hidden).is_empty());
        if is_grid || shape.above_fog || is_clear && shape.layer >= Layer::Grid {
            over.push(shape);
        } else if is_clear || squares.is_none_or(|squares| !(squares - hidden).is_empty()) {
            under.push(shape);
        }
    }
    let loops: Vec<_> = border::loops(hidden, 0.0).into_iter().map(Contour::closed).collect();
    under.push(Shape::path(loops).filled(Ink::Fog).on(Layer::Grid));
    drawing.shapes = [under, over].concat();
    drawing.totals -= hidden.cells(crate::grid::MAX_SIZE);
}

fn squares_in(bounds: Bounds) -> Option<Places> {
    let [first, last] = bounds.grown(-SLIVER).corners();
    Some(Places::between(first.place()?, last.place()?))
}
