//! What a player can know of a clue while fog hides some squares.

use super::{Constraint, Parts, Placement, diagonal_step};
use crate::grid::{Cell, CellSet, Geometry, Place, Places};
use crate::shapes::Mark;

/// Which parts of a clue are clues of the same rule, whatever the rest of it may be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Partial {
    Nothing,
    /// Any of its squares.
    Squares,
    /// Any stretch of its line.
    Stretch,
    /// A stretch from the start of its line, since the line alone does not show which way it runs.
    Start,
    /// Any part of its outlined area, without the number.
    Part,
}

/// The squares under fog, in a grid and its margin.
pub(crate) struct Veil<'a> {
    pub(crate) geometry: &'a Geometry,
    pub(crate) hidden: Places,
    /// The grid's other squares.
    pub(crate) lit: CellSet,
}

impl<'a> Veil<'a> {
    pub(crate) fn new(geometry: &'a Geometry, hidden: Places) -> Self {
        let size = geometry.size();
        Self { geometry, hidden, lit: CellSet::of_grid(size) - hidden.cells(size) }
    }

    /// Whether a clue is in sight, and it can be seen that there is no more of it.
    pub(crate) fn shows(&self, clue: &Constraint) -> bool {
        let (parts, size) = (clue.parts(), self.geometry.size());
        let cells = self.cells_of(clue);
        match clue.placement() {
            _ if self.hidden.is_empty() => true,
            Placement::Switch => clue.rule().options().iter().flatten().all(|own| self.shows(own)),
            Placement::Side => {
                let line = parts.from.line(parts.index, size);
                let step = |of: fn(Cell) -> usize| of(line[1]) as isize - of(line[0]) as isize;
                self.shows_margin(line[0], (step(Cell::row), step(Cell::column)))
            }
            Placement::Diagonal => diagonal_step(parts.cells, self.geometry)
                .is_some_and(|step| self.shows_margin(parts.cells[0], step)),
            // Half a dot is plain enough, but half a number is not.
            Placement::Edge if clue.kind() != "custom" && !self.bears_a_number(clue) => {
                cells.intersects(self.lit)
            }
            _ if !cells.is_subset(self.lit) => false,
            Placement::Area { .. } if clue.rule().partial() != Partial::Squares => {
                self.lit.len() == size * size || self.shows_the_end_of(clue, cells)
            }
            _ => true,
        }
    }

    /// The clues that follow from what is in sight of one that is not shown whole. A line or an
    /// outline is seen to go on into the next square, so that square is in them too.
    pub(crate) fn parts_of(&self, clue: &Constraint) -> Vec<Constraint> {
        let (parts, cells) = (clue.parts(), self.cells_of(clue));
        let seen = cells & self.lit;
        let lists: Vec<Vec<Cell>> = match clue.rule().partial() {
            _ if seen.is_empty() => Vec::new(),
            Partial::Squares => vec![seen.iter().collect()],
            Partial::Part => {
                let grown = |piece: CellSet| (piece.with_neighbours() & cells).iter().collect();
                seen.pieces().into_iter().map(grown).collect()
            }
            _ if self.bears_a_number(clue) => Vec::new(),
            Partial::Stretch => self.stretches(parts.cells).map(|(_, line)| line).collect(),
            Partial::Start => {
                let from_start = self.stretches(parts.cells).filter(|&(start, _)| start == 0);
                from_start.map(|(_, line)| line).collect()
            }
            Partial::Nothing => Vec::new(),
        };
        let number = parts.number.filter(|_| clue.rule().partial() != Partial::Part);
        lists.iter().map(|cells| clue.another(Parts { cells, number, ..parts })).collect()
    }

    /// The lit squares in which some of a clue's picture is sure to be seen.
    pub(crate) fn glimpse_of(&self, clue: &Constraint) -> CellSet {
        match clue.placement() {
            Placement::Switch | Placement::Side | Placement::Diagonal | Placement::Pair => {
                CellSet::EMPTY
            }
            _ => self.cells_of(clue) & self.lit,
        }
    }

    pub(crate) fn cells_of(&self, clue: &Constraint) -> CellSet {
        clue.cells(self.geometry).into_iter().collect()
    }

    fn bears_a_number(&self, clue: &Constraint) -> bool {
        clue.rule().unusual_number(self.geometry.size()).is_some()
    }

    /// Whether no fog lies where a clue stands that looks in at `cell` along `(down, right)`.
    fn shows_margin(&self, cell: Cell, (down, right): (isize, isize)) -> bool {
        !(1..=4).any(|out| self.hidden.holds_beside(Place::from(cell), -down * out, -right * out))
    }

    /// Whether an area whose squares are all lit can have no others under the fog.
    fn shows_the_end_of(&self, clue: &Constraint, cells: CellSet) -> bool {
        let is_closed = |mark: &Mark| match mark {
            Mark::Ringed(_) | Mark::Lettered(_) => false,
            Mark::Region(_) => (self.hidden & cells.with_neighbours().into()).is_empty(),
            _ => true,
        };
        cells.pieces().len() == 1 && clue.rule().draw(self.geometry).iter().all(is_closed)
    }

    /// Where each run of lit squares starts in a line, and the run with the squares either side.
    fn stretches<'b>(&'b self, line: &'b [Cell]) -> impl Iterator<Item = (usize, Vec<Cell>)> {
        let is_lit = |at: usize| self.lit.contains(line[at]);
        let starts = (0..line.len()).filter(move |&at| is_lit(at) && (at == 0 || !is_lit(at - 1)));
        starts.map(move |start| {
            let end = (start..line.len()).find(|&at| !is_lit(at)).unwrap_or(line.len() - 1);
            (start, line[start.saturating_sub(1)..=end].to_vec())
        })
    }
}
