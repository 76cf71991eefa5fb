//! Clues that a solution satisfies, and the room that each takes on the page.

mod lines;
mod marks;
mod outside;

use super::Draft;
use crate::generate::order::Order;
use crate::generate::variant::Variant;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::random::Random;
use crate::rules::Constraint;
use std::ops::RangeInclusive;

/// A point of the page in half squares, down then across, from the middle of r1c1. Edges and
/// corners have odd coordinates, and clues outside the grid have points too.
type Spot = (isize, isize);

/// A clue, or a cage with its symmetric copies.
#[derive(Debug, Clone)]
pub(super) struct Clue {
    pub(super) variant: Variant,
    pub(super) constraints: Vec<Constraint>,
    /// The squares that it says something about.
    pub(super) cells: CellSet,
    /// The squares that it is drawn in.
    pub(super) filled: CellSet,
    /// Those of them that hold a bulb or a circle.
    circles: CellSet,
    /// The other points that it is drawn on.
    spots: Vec<Spot>,
}

impl Clue {
    /// A clue about `cells` that is drawn only on these points.
    fn at_spots(
        variant: Variant,
        constraint: Constraint,
        cells: CellSet,
        spots: Vec<Spot>,
    ) -> Self {
        let (filled, circles) = (CellSet::EMPTY, CellSet::EMPTY);
        Self { variant, constraints: vec![constraint], cells, filled, circles, spots }
    }

    fn collides(&self, other: &Self) -> bool {
        // Lines and dots keep off the outline of these, but they may share one with each other.
        let is_area =
            |clue: &Self| matches!(clue.variant, Variant::Cage | Variant::Odd | Variant::Even);
        let shares_a_spot = || self.spots.iter().any(|spot| other.spots.contains(spot));
        self.crowds(other)
            || other.crowds(self)
            || !(is_area(self) && is_area(other)) && shares_a_spot()
    }

    /// Whether this is a dot or a line that would brush one of the other's circles, or a dot that
    /// would brush its line on the way through a corner.
    fn crowds(&self, other: &Self) -> bool {
        let is_dot =
            matches!(self.variant, Variant::V | Variant::X | Variant::BlackDot | Variant::WhiteDot);
        let is_beside = |a: &Spot, b: &Spot| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
        let brushes_circle =
            || other.circles.iter().flat_map(outline).any(|spot| self.spots.contains(&spot));
        let brushes_corner = || other.spots.iter().any(|corner| is_beside(corner, &self.spots[0]));
        (is_dot || self.is_line()) && brushes_circle()
            || is_dot && other.is_line() && brushes_corner()
    }

    /// The squares in which a thin line would strike a given through.
    pub(super) fn struck(&self) -> CellSet {
        let is_thin = matches!(self.variant, Variant::Arrow | Variant::Between);
        if is_thin { self.filled - self.circles } else { CellSet::EMPTY }
    }

    fn is_line(&self) -> bool {
        use Variant::*;
        matches!(self.variant, Thermo | Arrow | Renban | Whisper | Between)
    }
}

/// Finds clues for one solution.
pub(super) struct Finder<'a> {
    order: &'a Order,
    solution: &'a Grid,
    /// The clues already placed.
    placed: &'a [Clue],
    /// The squares with no clue or given in them.
    free: CellSet,
}

impl<'a> Finder<'a> {
    pub(super) fn new(order: &'a Order, solution: &'a Grid, draft: &'a Draft) -> Self {
        let free = CellSet::of_grid(order.size()) - draft.drawn() - draft.givens;
        Self { order, solution, placed: &draft.clues, free }
    }

    /// A new clue about one of the `focus` squares that overlaps no other.
    pub(super) fn find(
        &self,
        variant: Variant,
        focus: CellSet,
        random: &mut Random,
    ) -> Option<Clue> {
        let mut starts: Vec<Cell> = CellSet::of_grid(self.order.size()).iter().collect();
        random.shuffle(&mut starts);
        lines::lengths(variant, self.order.size(), random).find_map(|length| {
            starts.iter().find_map(|&start| {
                let clue = self.starting_at(variant, start, length, random)?;
                (clue.cells.intersects(focus) && self.has_room_for(&clue)).then_some(clue)
            })
        })
    }

    fn starting_at(
        &self,
        variant: Variant,
        start: Cell,
        length: usize,
        random: &mut Random,
    ) -> Option<Clue> {
        use Variant::*;
        match variant {
            Thermo | Arrow | Renban | Whisper | Between => {
                self.line(variant, start, length, random)
            }
            V | X | BlackDot | WhiteDot => self.dot(variant, start, random),
            Odd | Even => self.parity_mark(variant, start),
            Cage => self.cage(start, random),
            LittleKiller => self.little_killer(start, random),
            XSum => self.x_sum(start, random),
            AntiKnight | AntiKing => None,
        }
    }

    fn has_room_for(&self, clue: &Clue) -> bool {
        clue.filled.is_subset(self.free) && self.placed.iter().all(|other| !clue.collides(other))
    }

    fn is_clear(&self, spot: Spot) -> bool {
        self.placed.iter().all(|clue| !clue.spots.contains(&spot))
    }

    fn value(&self, cell: Cell) -> u32 {
        self.solution[cell].map_or(0, Digit::value)
    }

    fn total(&self, cells: &[Cell]) -> u32 {
        cells.iter().map(|&cell| self.value(cell)).sum()
    }
}

/// How many clues of a variant a setter would draw: fewer of each in a mix.
pub(super) fn counts(variant: Variant, order: &Order) -> RangeInclusive<usize> {
    use Variant::*;
    let (fewest, most) = match variant {
        Thermo | Renban => (6, 10),
        Arrow => (7, 12),
        Whisper => (6, 9),
        Between => (5, 8),
        Cage => (12, 18),
        V => (6, 12),
        X | BlackDot => (10, 18),
        WhiteDot => (16, 26),
        Odd | Even => (12, 20),
        LittleKiller => (8, 14),
        XSum => (8, 14),
        AntiKnight | AntiKing => (0, 0),
    };
    let size = order.size();
    let room = if matches!(variant, LittleKiller | XSum) { size * 9 } else { size * size };
    let kinds = order.clued_variants().count();
    let share = 81 * (kinds + 1);
    let scale = |count: usize| (2 * count * room).div_ceil(share);
    // With many kinds of clue, each can only be made to matter if the others may dwindle.
    let fewest = if kinds > 4 { 1 } else { scale(fewest) };
    fewest..=scale(most)
}

/// The point so many half squares down and across from the middle of a square.
fn spot(cell: Cell, down: isize, across: isize) -> Spot {
    (2 * cell.row() as isize + down, 2 * cell.column() as isize + across)
}

/// The edges and corners of a square.
fn outline(cell: Cell) -> impl Iterator<Item = Spot> {
    KING_MOVES.into_iter().map(move |(down, across)| spot(cell, down, across))
}

/// Clockwise from straight up, so that neighbours in the list are 45 degrees apart.
const KING_MOVES: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
