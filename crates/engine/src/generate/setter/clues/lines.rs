//! Thermometers, arrows and other lines, drawn so that the eye can follow them.

use super::{Clue, ClueFinder, KING_MOVES, Spot, spot};
use crate::arrange::Arrange;
use crate::grid::{Cell, CellSet};
use crate::random::Random;
use crate::rules::{Constraint, Parts, Placement};

/// The most times that a line changes direction.
const MOST_BENDS: usize = 2;

/// A line being drawn.
struct Path {
    variant: usize,
    length: usize,
    cells: Vec<Cell>,
    values: Vec<u32>,
    /// The edge or corner that each step crosses.
    crossings: Vec<Spot>,
}

impl ClueFinder<'_> {
    pub(super) fn line(
        &self,
        variant: usize,
        marked_ends: usize,
        start: Cell,
        length: usize,
        random: &mut Random,
    ) -> Option<Clue> {
        if !self.free.contains(start) {
            return None;
        }
        let (cells, values) = (vec![start], vec![self.value(start)]);
        let mut path = Path { variant, length, cells, values, crossings: Vec::new() };
        let constraints = vec![self.extend(&mut path, None, 0, random)?];
        let circles = [start, path.cells[length - 1]][..marked_ends].iter().collect();
        let cells: CellSet = path.cells.iter().collect();
        let is_thin = self.order.variants[variant].dealing.is_thin;
        let struck = if is_thin { cells - circles } else { CellSet::EMPTY };
        let spots = path.crossings;
        Some(Clue { variant, constraints, cells, filled: cells, circles, struck, spots })
    }

    /// Draws the rest of the path, which last moved along `heading`, so that it makes a clue.
    fn extend(
        &self,
        path: &mut Path,
        heading: Option<usize>,
        bends: usize,
        random: &mut Random,
    ) -> Option<Constraint> {
        let variant = &self.order.variants[path.variant];
        if path.cells.len() == path.length {
            let is_circled = variant.placement() == Placement::CircledLine;
            let (circle, cells) = path.cells.split_at(usize::from(is_circled));
            return self.constraint(path.variant, Parts { circle, ..Parts::on(cells) });
        }
        let last = path.cells[path.cells.len() - 1];
        for direction in directions(heading, random) {
            let (down, across) = KING_MOVES[direction];
            let bends = bends + usize::from(heading.is_some_and(|before| before != direction));
            let Some(next) = self.order.geometry.step(last, down, across) else { continue };
            path.cells.push(next);
            path.values.push(self.value(next));
            path.crossings.push(spot(last, down, across));
            if bends <= MOST_BENDS.min(path.length / 2)
                && self.free.contains(next)
                && variant.dealing.allows_start(&path.values, path.length, self.order.size())
                && !path.curls_back()
                && self.is_clear(spot(last, down, across))
                && let Some(clue) = self.extend(path, Some(direction), bends, random)
            {
                return Some(clue);
            }
            path.cells.pop();
            path.values.pop();
            path.crossings.pop();
        }
        None
    }
}

/// The directions in which a line may go on, in the order to try them: straight and square ones
/// tend to come first. It turns by 45 degrees, or by a right angle along the grid.
fn directions(heading: Option<usize>, random: &mut Random) -> impl Iterator<Item = usize> + use<> {
    let is_square = |direction: usize| direction.is_multiple_of(2);
    let directions: Vec<usize> = match heading {
        None => (0..8).collect(),
        Some(ahead) => {
            let turns: &[usize] = if is_square(ahead) { &[0, 1, 7, 2, 6] } else { &[0, 1, 7] };
            turns.iter().map(|turn| (ahead + turn) % 8).collect()
        }
    };
    let ranked = directions.into_iter().map(|direction| {
        let handicap = usize::from(Some(direction) != heading) + usize::from(!is_square(direction));
        (2 * handicap + random.below(5), direction)
    });
    let mut ranked: Vec<(usize, usize)> = ranked.collect();
    ranked.arrange_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, direction)| direction)
}

impl Path {
    /// Whether the newest square touches the line anywhere but at the last bend.
    fn curls_back(&self) -> bool {
        let [ref earlier @ .., _, _, newest] = self.cells[..] else { return false };
        earlier.iter().any(|cell| cell.touches(newest))
    }
}
