//! What deduction knows of a puzzle before it looks at any candidate.

pub(super) mod combinations;
mod groups;
mod regions;
mod totals;
mod units;

pub(super) use groups::{Group, Origin, PartMemo};
pub(super) use regions::{Leftover, Region, bits, counted_cages};
pub(super) use totals::{Equation, Total};
pub(super) use units::{Source, Unit, fitting, viable};

use crate::Puzzle;
use crate::grid::{Cell, CellMap, CellSet, DigitSet, Geometry};
use crate::primitives::{Primitive, Relation};
use crate::puzzle::Lowered;
use groups::Kind;
use std::cell::OnceCell;
use std::rc::Rc;

/// The parts that only higher toolkits need are built when first asked for.
pub(super) struct Model {
    pub(super) geometry: Geometry,
    pub(super) size: usize,
    pub(super) digits: DigitSet,
    pub(super) cells: CellSet,
    /// Rows, columns, regions and other nonets, then cages.
    pub(super) units: Vec<Unit>,
    pub(super) nonet_count: usize,
    /// The squares that a digit leaves as soon as it is placed.
    pub(super) direct_peers: CellMap<CellSet>,
    /// The same, with equal squares seeing all that any of them sees; `None` if there are none.
    shared_peers: Option<Box<CellMap<CellSet>>>,
    /// The clues other than cages that tie squares together.
    pub(super) variant_groups: Vec<Rc<Group>>,
    /// The clues that limit single squares, and say no more once that is done.
    pub(super) restrictions: Vec<Rc<Group>>,
    lowered: Vec<Lowered>,
    kinds: Vec<Kind>,
    cage_groups: OnceCell<Vec<Rc<Group>>>,
    regions: OnceCell<Vec<Region>>,
    leftovers: OnceCell<Vec<Leftover>>,
    totals: OnceCell<Vec<Total>>,
}

impl Model {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let geometry = puzzle.geometry().clone();
        let (lowered, kinds) = (puzzle.lower(), groups::kinds(puzzle));
        let (units, nonet_count) = units_of(&geometry, &lowered, &kinds);
        let direct_peers = puzzle.peers();
        let (restrictions, variant_groups) =
            groups::groups(&lowered, &kinds, |kind| kind != Kind::Cage).into_iter().partition(
                |group| {
                    group.conditions.iter().all(|part| matches!(part, Primitive::Restrict { .. }))
                },
            );
        Self {
            size: geometry.size(),
            digits: geometry.digits(),
            cells: geometry.cells().collect(),
            units,
            nonet_count,
            shared_peers: shared_peers(&geometry, &lowered, &direct_peers),
            direct_peers,
            variant_groups,
            restrictions,
            geometry,
            lowered,
            kinds,
            cage_groups: OnceCell::new(),
            regions: OnceCell::new(),
            leftovers: OnceCell::new(),
            totals: OnceCell::new(),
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

    /// The squares of some nonets, given as one bit for each place in `units`.
    pub(super) fn cells_of(&self, nonets: u64) -> CellSet {
        bits(nonets).fold(CellSet::EMPTY, |all, nonet| all | self.units[nonet].cells)
    }

    /// Whether the puzzle has any constraint but cages.
    pub(super) fn has_variants(&self) -> bool {
        self.kinds.iter().any(|&kind| kind != Kind::Cage)
    }

    /// Whether the puzzle has a rule of the whole grid.
    pub(super) fn has_whole_grid_rule(&self) -> bool {
        self.kinds.contains(&Kind::Rule)
    }

    /// The squares that cannot hold the same digit as `cell`.
    #[inline]
    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.shared_peers.as_deref().unwrap_or(&self.direct_peers)[cell]
    }

    #[inline]
    pub(super) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers(cell).contains(other)
    }

    /// The clue that makes two squares differ, if they share no row, column or region.
    pub(super) fn separating_clue(&self, cell: Cell, other: Cell) -> Option<usize> {
        let both: CellSet = [cell, other].iter().collect();
        if !self.direct_peers[cell].contains(other)
            || self.geometry.houses().any(|house| both.is_subset(house.cells))
        {
            return None;
        }
        let separates =
            |(these, those): (CellSet, CellSet)| both.intersects(these) && both.is_subset(those);
        let found =
            self.lowered.iter().find(|part| part.primitive.differing().is_some_and(separates));
        found.map(|part| part.clue)
    }

    /// The squares of `among` that see all of `cells`.
    #[inline]
    pub(super) fn seeing_all(&self, cells: CellSet, mut among: CellSet) -> CellSet {
        for cell in cells {
            among &= self.peers(cell);
            if among.is_empty() {
                break;
            }
        }
        among
    }

    /// The squares that see any of `cells`.
    pub(super) fn seeing_any(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |all, cell| all | self.peers(cell))
    }

    pub(super) fn cage_groups(&self) -> &[Rc<Group>] {
        let build = || groups::groups(&self.lowered, &self.kinds, |kind| kind == Kind::Cage);
        self.cage_groups.get_or_init(build)
    }

    /// Every clue with more to it than a ban on repeats.
    pub(super) fn groups(&self) -> impl Iterator<Item = &Rc<Group>> + Clone {
        self.variant_groups.iter().chain(self.cage_groups())
    }

    /// The regions of the rule of 45, smallest first.
    pub(super) fn regions(&self) -> &[Region] {
        self.regions.get_or_init(|| regions::regions(self))
    }

    /// The innies and outies of every region.
    pub(super) fn leftovers(&self) -> &[Leftover] {
        self.leftovers.get_or_init(|| regions::leftovers(self))
    }

    /// The nonets, at their places in `units`, then the clues that have a total.
    pub(super) fn totals(&self) -> &[Total] {
        self.totals.get_or_init(|| totals::totals(self))
    }
}

/// The nonets, then the cages, and the number of nonets.
fn units_of(geometry: &Geometry, lowered: &[Lowered], kinds: &[Kind]) -> (Vec<Unit>, usize) {
    let size = geometry.size();
    let mut nonets: Vec<Unit> = geometry
        .houses()
        .map(|house| Unit::new(size, house.cells, Source::Grid(house), None))
        .collect();
    let mut cages = Vec::new();
    for Lowered { clue, primitive } in lowered {
        let unit = |cells: &[Cell], total| {
            Unit::new(size, cells.iter().collect(), Source::Clue(*clue), total)
        };
        match (primitive, kinds[*clue]) {
            (Primitive::Cage { cells, total }, _) => cages.push(unit(cells, Some(*total))),
            (Primitive::Distinct { cells }, Kind::Cage) => cages.push(unit(cells, None)),
            (Primitive::Distinct { cells }, _) if cells.len() == size => {
                nonets.push(unit(cells, None))
            }
            _ => {}
        }
    }
    let nonet_count = nonets.len();
    nonets.append(&mut cages);
    (nonets, nonet_count)
}

fn shared_peers(
    geometry: &Geometry,
    lowered: &[Lowered],
    direct: &CellMap<CellSet>,
) -> Option<Box<CellMap<CellSet>>> {
    let equal = Relation::equal(geometry.size());
    let mut classes: Vec<CellSet> = Vec::new();
    for part in lowered {
        if let Primitive::Pair { first, second, relation } = &part.primitive
            && *relation == equal
        {
            let pair: CellSet = [*first, *second].iter().collect();
            let joined = classes.extract_if(.., |class| class.intersects(pair));
            let class = joined.fold(pair, |all, class| all | class);
            classes.push(class);
        }
    }
    let mut peers = Box::new(classes.first().map(|_| direct.clone())?);
    for class in classes {
        let seen = class.iter().fold(CellSet::EMPTY, |all, cell| all | peers[cell]) - class;
        class.iter().for_each(|cell| peers[cell] |= seen);
        seen.iter().for_each(|cell| peers[cell] |= class);
    }
    Some(peers)
}
