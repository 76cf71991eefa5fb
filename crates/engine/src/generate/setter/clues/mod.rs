//! Clues that a solution satisfies, and the room that each takes on the page.

mod areas;
mod lines;
mod marks;
mod outside;

use super::Draft;
use crate::generate::order::Order;
use crate::generate::variant::Variant;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::random::Random;
use crate::rules::{Constraint, Context, Parts, Placement};
use std::cell::Cell as Tally;
use std::ops::RangeInclusive;

/// The work of looking for a clue, which covers its first few plain checks.
const WORK: u64 = 20;
const FREE_CHECKS: u64 = 1000;
/// The work of one plain check of a setter's own rule.
const WORK_OF_AN_EXPRESSION: u64 = 4;
/// The plain checks after which there is taken to be no clue.
const MOST_CHECKS: u64 = 50_000;

/// A point of the page in half squares, down then across, from the middle of r1c1. Edges and
/// corners have odd coordinates, and clues outside the grid have points too.
type Spot = (isize, isize);

/// A clue, or a cage with its symmetric copies.
#[derive(Debug, Clone)]
pub(super) struct Clue {
    /// Its variant's place in the order.
    pub(super) variant: usize,
    pub(super) constraints: Vec<Constraint>,
    /// The squares that it says something about.
    pub(super) cells: CellSet,
    /// The squares that it is drawn in.
    pub(super) filled: CellSet,
    /// Those of them that hold a bulb or a circle.
    circles: CellSet,
    /// Those of them in which a thin line would strike a given through.
    pub(super) struck: CellSet,
    /// The other points that it is drawn on.
    spots: Vec<Spot>,
}

impl Clue {
    /// A clue about `cells` that is drawn only on these points.
    fn at_spots(variant: usize, constraint: Constraint, cells: CellSet, spots: Vec<Spot>) -> Self {
        let [filled, circles, struck] = [CellSet::EMPTY; 3];
        Self { variant, constraints: vec![constraint], cells, filled, circles, struck, spots }
    }

    /// A clue that fills its squares, and keeps lines and dots off their outline.
    fn covering(variant: usize, constraints: Vec<Constraint>, cells: CellSet) -> Self {
        let spots = cells.iter().flat_map(outline).collect();
        let [circles, struck] = [CellSet::EMPTY; 2];
        Self { variant, constraints, cells, filled: cells, circles, struck, spots }
    }

    fn placement(&self) -> Placement {
        self.constraints[0].placement()
    }

    fn collides(&self, other: &Self) -> bool {
        // Lines and dots keep off the outline of these, but they may share one with each other.
        let is_area =
            |clue: &Self| matches!(clue.placement(), Placement::Area { .. } | Placement::Square);
        let shares_a_spot = || self.spots.iter().any(|spot| other.spots.contains(spot));
        self.crowds(other)
            || other.crowds(self)
            || !(is_area(self) && is_area(other)) && shares_a_spot()
    }

    /// Whether this is a dot or a line that would brush one of the other's circles, or a dot that
    /// would brush its line on the way through a corner.
    fn crowds(&self, other: &Self) -> bool {
        let is_dot =
            matches!(self.placement(), Placement::Edge | Placement::Pair | Placement::Corner);
        let is_beside = |a: &Spot, b: &Spot| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
        let brushes_circle =
            || other.circles.iter().flat_map(outline).any(|spot| self.spots.contains(&spot));
        let brushes_corner = || other.spots.iter().any(|corner| is_beside(corner, &self.spots[0]));
        (is_dot || self.is_line()) && brushes_circle()
            || is_dot && other.is_line() && brushes_corner()
    }

    fn is_line(&self) -> bool {
        matches!(self.placement(), Placement::Line(_) | Placement::CircledLine)
    }
}

/// Finds clues for one solution.
pub(super) struct ClueFinder<'a> {
    order: &'a Order,
    solution: &'a Grid,
    /// The clues already placed.
    placed: &'a [Clue],
    /// Those of them with which a new clue may have to agree, as equal-sum lines must.
    related: Vec<Constraint>,
    /// The squares with no clue or given in them.
    free: CellSet,
    checks: Tally<u64>,
}

impl<'a> ClueFinder<'a> {
    pub(super) fn new(order: &'a Order, solution: &'a Grid, draft: &'a Draft) -> Self {
        let free = CellSet::of_grid(order.size()) - draft.drawn() - draft.givens;
        let constraints = draft.clues.iter().flat_map(|clue| &clue.constraints);
        let related = constraints.filter(|clue| clue.rule().looks_further()).cloned().collect();
        Self { order, solution, placed: &draft.clues, related, free, checks: Tally::new(0) }
    }

    /// The work that it has done. A rule that few clues satisfy takes far more than the usual.
    pub(super) fn work(&self, variant: usize) -> u64 {
        match self.order.variants[variant].is_own() {
            true => WORK + self.checks.get() * WORK_OF_AN_EXPRESSION,
            false => WORK + self.checks.get().saturating_sub(FREE_CHECKS),
        }
    }

    /// A new clue about one of the `focus` squares that overlaps no other.
    pub(super) fn find(&self, variant: usize, focus: CellSet, random: &mut Random) -> Option<Clue> {
        let mut starts: Vec<Cell> = CellSet::of_grid(self.order.size()).iter().collect();
        random.shuffle(&mut starts);
        lengths(&self.order.variants[variant], self.order.size(), random).find_map(|length| {
            starts.iter().take_while(|_| self.checks.get() < MOST_CHECKS).find_map(|&start| {
                let clue = self.starting_at(variant, start, length, random)?;
                let fits = clue.cells.intersects(focus) && self.has_room_for(&clue);
                (fits && self.says_something(&clue) && self.is_affordable(&clue)).then_some(clue)
            })
        })
    }

    fn starting_at(
        &self,
        variant: usize,
        start: Cell,
        length: usize,
        random: &mut Random,
    ) -> Option<Clue> {
        match self.order.variants[variant].placement() {
            Placement::Line(path) => self.line(variant, path.marked_ends, start, length, random),
            Placement::CircledLine => self.line(variant, 1, start, length, random),
            Placement::Edge | Placement::Pair => self.on_an_edge(variant, start, random),
            Placement::Corner => self.on_a_corner(variant, start, random),
            Placement::Square => self.in_a_square(variant, start),
            Placement::Area { .. } => self.area(variant, start, length, random),
            Placement::Diagonal => self.along_a_diagonal(variant, start, random),
            Placement::Side => self.beside_a_line(variant, start, random),
            Placement::Switch => None,
        }
    }

    /// The variant's clue in this place, if the solution satisfies one.
    fn constraint(&self, variant: usize, place: Parts) -> Option<Constraint> {
        self.order.variants[variant].clue(place, self.context(), self.solution, &self.checks)
    }

    fn context(&self) -> Context<'_> {
        Context::new(&self.order.geometry, &self.related)
    }

    /// Some clues hold whatever their digits, as a region sum line does within one box.
    fn says_something(&self, clue: &Clue) -> bool {
        let (rule, mut primitives) = (clue.constraints[0].rule(), Vec::new());
        rule.looks_further() || {
            rule.lower(self.context(), &mut primitives);
            !primitives.is_empty()
        }
    }

    /// The limit on compiling a setter's own rules is for all of a puzzle's clues together.
    fn is_affordable(&self, clue: &Clue) -> bool {
        let all =
            self.placed.iter().chain([clue]).flat_map(|clue| clue.constraints.iter().cloned());
        !self.order.variants[clue.variant].is_own() || self.order.validate(all.collect()).is_ok()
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
}

/// The numbers of squares to try for a line or a patch: a random one, then each smaller one that
/// would do. Any other variant gets one try.
fn lengths(
    variant: &Variant,
    size: usize,
    random: &mut Random,
) -> impl Iterator<Item = usize> + use<> {
    let shortest = if matches!(variant.placement(), Placement::Area { .. }) { 2 } else { 3 };
    let longest = (shortest + random.weighted(variant.dealing.lengths)).min(size * 2 / 3 + 1);
    let allowed = |length: usize| length.clamp(variant.squares.0, variant.squares.1).max(2);
    (allowed(shortest)..=allowed(longest)).rev()
}

/// How many clues of a variant a setter would draw: fewer of each in a mix.
pub(super) fn counts(variant: usize, order: &Order) -> RangeInclusive<usize> {
    let variant = &order.variants[variant];
    let (fewest, most) = variant.dealing.clues;
    let size = order.size();
    let is_outside = matches!(variant.placement(), Placement::Diagonal | Placement::Side);
    let room = if is_outside { size * 9 } else { size * size };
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
