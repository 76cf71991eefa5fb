//! Thermometers, arrows and other lines, drawn so that the eye can follow them.

use super::{Clue, Finder, KING_MOVES, Spot, spot};
use crate::arrange::Arrange;
use crate::generate::variant::Variant;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::random::Random;
use crate::rules::{Arrow, Between, Constraint, Renban, Thermo, Whisper};

/// The most times that a line changes direction.
const MOST_BENDS: usize = 2;

/// The numbers of squares to try for a line: a random one, then each shorter one that would do.
/// A variant without lines gets one try.
pub(super) fn lengths(
    variant: Variant,
    size: usize,
    random: &mut Random,
) -> impl Iterator<Item = usize> + use<> {
    const SHORTEST: usize = 3;
    let odds: &[usize] = match variant {
        Variant::Thermo => &[1, 4, 4, 2],
        Variant::Arrow => &[4, 5, 1],
        Variant::Renban => &[2, 5, 4, 1],
        Variant::Whisper => &[1, 2, 3, 3, 2],
        Variant::Between => &[0, 4, 4, 1],
        _ => &[1],
    };
    let longest = (SHORTEST + random.weighted(odds)).min((size * 2 / 3 + 1).max(SHORTEST));
    (SHORTEST..=longest).rev()
}

/// A line being drawn.
struct Path {
    variant: Variant,
    length: usize,
    cells: Vec<Cell>,
    values: Vec<u32>,
    /// The edge or corner that each step crosses.
    crossings: Vec<Spot>,
}

impl Finder<'_> {
    pub(super) fn line(
        &self,
        variant: Variant,
        start: Cell,
        length: usize,
        random: &mut Random,
    ) -> Option<Clue> {
        if !self.free.contains(start) {
            return None;
        }
        let (cells, values) = (vec![start], vec![self.value(start)]);
        let mut path = Path { variant, length, cells, values, crossings: Vec::new() };
        if !self.extend(&mut path, None, 0, random) {
            return None;
        }
        let circles = match variant {
            Variant::Thermo | Variant::Arrow => CellSet::single(start),
            Variant::Between => [start, path.cells[length - 1]].iter().collect(),
            _ => CellSet::EMPTY,
        };
        let cells = path.cells.iter().collect();
        let constraints = vec![constraint(variant, path.cells)];
        Some(Clue { variant, constraints, cells, filled: cells, circles, spots: path.crossings })
    }

    /// Draws the rest of the path, which last moved along `heading`, and says whether it could.
    fn extend(
        &self,
        path: &mut Path,
        heading: Option<usize>,
        bends: usize,
        random: &mut Random,
    ) -> bool {
        if path.cells.len() == path.length {
            return true;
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
                && path.obeys_its_rule(self.order.size() as u32)
                && !path.curls_back()
                && self.is_clear(spot(last, down, across))
                && self.extend(path, Some(direction), bends, random)
            {
                return true;
            }
            path.cells.pop();
            path.values.pop();
            path.crossings.pop();
        }
        false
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
    /// Whether the digits so far fit the rule, or can be completed so that they do.
    fn obeys_its_rule(&self, size: u32) -> bool {
        let [first, ref rest @ ..] = self.values[..] else { return true };
        let [.., before, last] = self.values[..] else { return true };
        let missing = (self.length - self.values.len()) as u32;
        match self.variant {
            Variant::Thermo => before < last && last + missing <= size,
            Variant::Whisper => before.abs_diff(last) >= size.div_ceil(2),
            Variant::Arrow => {
                let least = rest.iter().sum::<u32>() + missing;
                least == first || least < first && missing > 0
            }
            Variant::Renban => {
                let bits = self.values.iter().fold(0, |bits, value| bits | 1 << (value - 1));
                DigitSet::from_bits(bits).len() == self.values.len()
                    && self.values.iter().all(|value| (value.abs_diff(last) as usize) < self.length)
            }
            _ => {
                let rises = first < rest[0];
                let is_past = |low: u32, high: u32| low != high && (low < high) == rises;
                let inner = &rest[..rest.len() - 1];
                is_past(first, last)
                    && (missing > 0 || inner.iter().all(|&value| is_past(value, last)))
            }
        }
    }

    /// Whether the newest square touches the line anywhere but at the last bend.
    fn curls_back(&self) -> bool {
        let [ref earlier @ .., _, _, newest] = self.cells[..] else { return false };
        earlier.iter().any(|cell| cell.touches(newest))
    }
}

fn constraint(variant: Variant, mut cells: Vec<Cell>) -> Constraint {
    match variant {
        Variant::Thermo => Thermo { cells }.into(),
        Variant::Arrow => Arrow { cells: cells.split_off(1), circle: cells }.into(),
        Variant::Renban => Renban { cells }.into(),
        Variant::Whisper => Whisper { cells, difference: None }.into(),
        _ => Between { cells }.into(),
    }
}
