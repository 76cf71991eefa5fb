//! What deduction knows of a puzzle before it looks at any candidate.

mod combinations;
mod regions;

pub(super) use regions::Leftover;

use super::board::Board;
use crate::Puzzle;
use crate::grid::{Cell, CellMap, CellSet, DigitSet, Geometry, House, MAX_SIZE};
use crate::primitives::Primitive;
use std::cell::OnceCell;

/// Where a house comes from.
#[derive(Debug, Clone, Copy)]
pub(super) enum Source {
    Grid(House),
    Clue(usize),
}

/// Squares in which no digit repeats: a nonet, which holds every digit, or a cage.
#[derive(Debug)]
pub(super) struct Unit {
    pub(super) cells: CellSet,
    pub(super) source: Source,
    pub(super) total: Option<u32>,
    pub(super) combinations: &'static [DigitSet],
}

impl Unit {
    /// The combinations in which every square has a candidate, and every digit a place.
    pub(super) fn viable(&self, board: &Board) -> impl Iterator<Item = DigitSet> + use<> {
        let mut candidates = [DigitSet::EMPTY; MAX_SIZE];
        let (mut count, mut available) = (0, DigitSet::EMPTY);
        for (slot, cell) in candidates.iter_mut().zip(self.cells) {
            *slot = board[cell];
            available |= *slot;
            count += 1;
        }
        self.combinations.iter().copied().filter(move |set| {
            set.is_subset(available) && candidates[..count].iter().all(|&own| set.intersects(own))
        })
    }

    /// The digits that it must hold.
    pub(super) fn required(&self, board: &Board) -> DigitSet {
        match self.combinations {
            [only] => *only,
            _ => self.viable(board).reduce(|all, set| all & set).unwrap_or_default(),
        }
    }

    /// The budget that one look at its combinations takes.
    pub(super) fn work(&self) -> u64 {
        self.combinations.len() as u64 / 128
    }
}

pub(super) struct Model {
    pub(super) geometry: Geometry,
    pub(super) size: usize,
    pub(super) digits: DigitSet,
    pub(super) cells: CellSet,
    /// Rows, columns, regions and other nonets, then cages.
    pub(super) units: Vec<Unit>,
    nonet_count: usize,
    pub(super) peers: CellMap<CellSet>,
    leftovers: OnceCell<Vec<Leftover>>,
}

impl Model {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (geometry, size) = (puzzle.geometry(), puzzle.size());
        let unit = |cells: CellSet, source, total| {
            let combinations = combinations::of(size, cells.len(), total);
            Unit { cells, source, total, combinations }
        };
        let mut units: Vec<Unit> =
            geometry.houses().map(|house| unit(house.cells, Source::Grid(house), None)).collect();
        let nonet_count = units.len();
        for lowered in puzzle.lower() {
            let source = Source::Clue(lowered.clue);
            match &lowered.primitive {
                Primitive::Cage { cells, total } => {
                    units.push(unit(cells.iter().collect(), source, Some(*total)));
                }
                Primitive::Distinct { cells } => {
                    units.push(unit(cells.iter().collect(), source, None))
                }
                _ => {}
            }
        }
        let mut peers = CellMap::filled(CellSet::EMPTY);
        for unit in &units {
            unit.cells.iter().for_each(|cell| peers[cell] |= unit.cells);
        }
        geometry.cells().for_each(|cell| peers[cell].remove(cell));
        let (digits, cells) = (geometry.digits(), geometry.cells().collect());
        let geometry = geometry.clone();
        Self {
            geometry,
            size,
            digits,
            cells,
            units,
            nonet_count,
            peers,
            leftovers: OnceCell::new(),
        }
    }

    /// The houses that hold every digit, each with its place in `units`.
    pub(super) fn nonets(&self) -> impl Iterator<Item = (usize, &Unit)> + Clone {
        self.units[..self.nonet_count].iter().enumerate()
    }

    /// The cages, each with its place in `units`.
    pub(super) fn cages(&self) -> impl Iterator<Item = (usize, &Unit)> + Clone {
        self.units.iter().enumerate().skip(self.nonet_count)
    }

    pub(super) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers[cell].contains(other)
    }

    /// The squares of `among` that see all of `cells`.
    #[inline]
    pub(super) fn seeing_all(&self, cells: CellSet, mut among: CellSet) -> CellSet {
        for cell in cells {
            among &= self.peers[cell];
            if among.is_empty() {
                break;
            }
        }
        among
    }

    /// The innies and outies of every region of the rule of 45, smallest regions first.
    pub(super) fn leftovers(&self) -> &[Leftover] {
        self.leftovers.get_or_init(|| regions::leftovers(self))
    }
}
