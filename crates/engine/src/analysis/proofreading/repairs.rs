//! Every puzzle that is one slip away from a copy.

use super::Status;
use super::slip::Suspect;
use crate::grid::{Cell, CellSet, Digit, Geometry, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Constraint};

/// The odds of slips, against each other.
const COMMON: u32 = 20;
const UNCOMMON: u32 = 5;
const RARE: u32 = 1;
/// Most printed layouts look the same upside down, which hardly ever comes about by chance.
const SYMMETRY_ODDS: u32 = 50;

/// A way to undo one slip.
pub(super) struct Repair {
    pub(super) suspect: Suspect,
    pub(super) odds: u32,
    edits: Vec<Edit>,
}

enum Edit {
    Cage(usize, Area),
    Given(Cell, Option<Digit>),
}

/// A cage.
#[derive(Clone, Copy)]
struct Area {
    cells: CellSet,
    sum: Option<u32>,
}

impl Area {
    fn of(clue: &Constraint) -> Option<Self> {
        let Constraint::Cage(cage) = clue else { return None };
        Some(Self { cells: cage.cells.iter().collect(), sum: cage.sum })
    }

    fn totals(self, size: usize) -> std::ops::RangeInclusive<u32> {
        let count = self.cells.len() as u32;
        let least = count * (count + 1) / 2;
        least..=(count * (size as u32 + 1)).saturating_sub(least)
    }

    fn is_printable(self, size: usize) -> bool {
        self.sum.is_none_or(|sum| self.totals(size).contains(&sum))
            && self.cells.pieces().len() == 1
    }
}

impl Repair {
    pub(super) fn applied_to(&self, copy: &Puzzle) -> Option<Puzzle> {
        let (mut givens, mut clues) = (copy.givens().clone(), copy.constraints().to_vec());
        for edit in &self.edits {
            match *edit {
                Edit::Cage(place, Area { cells, sum }) => {
                    clues[place] = Cage { cells: cells.iter().collect(), sum }.into();
                }
                Edit::Given(cell, digit) => givens[cell] = digit,
            }
        }
        Puzzle::new(copy.geometry().clone(), givens, clues).ok()
    }
}

pub(super) fn of(copy: &Puzzle, status: Status) -> Vec<Repair> {
    let geometry = copy.geometry();
    let places = copy.constraints().iter().enumerate();
    let cages = places.filter_map(|(place, clue)| Some((place, Area::of(clue)?)));
    // Printed cages do not overlap, and this bounds the pairs of those that do.
    let cages: Vec<(usize, Area)> = cages.take(geometry.size().pow(2)).collect();
    let mut list = List { geometry, givens: copy.givens(), cages: &cages, repairs: Vec::new() };
    let shortfall = list.shortfall();
    list.totals(shortfall);
    // No other slip changes what the totals come to.
    if shortfall.is_none_or(|shortfall| shortfall == 0) {
        list.swapped_totals();
        list.wrong_cages();
        list.wrong_givens();
        if status == Status::Multiple && copy.givens().filled().next().is_some() {
            list.missing_givens();
        }
    }
    list.repairs
}

struct List<'a> {
    geometry: &'a Geometry,
    givens: &'a Grid,
    cages: &'a [(usize, Area)],
    repairs: Vec<Repair>,
}

impl List<'_> {
    fn add(&mut self, suspect: Suspect, odds: u32, edits: Vec<Edit>) {
        let size = self.geometry.size();
        if edits.iter().any(|edit| matches!(edit, Edit::Cage(_, area) if !area.is_printable(size)))
        {
            return;
        }
        let odds = if self.is_symmetric_after(&edits) { odds * SYMMETRY_ODDS } else { odds };
        self.repairs.push(Repair { suspect, odds, edits });
    }

    /// Whether the cages, or the givens if there are no cages, would look the same upside down.
    fn is_symmetric_after(&self, edits: &[Edit]) -> bool {
        let mut given: CellSet = self.givens.filled().map(|(cell, _)| cell).collect();
        let mut cages = self.cages.to_vec();
        for edit in edits {
            match *edit {
                Edit::Given(cell, Some(_)) => given.insert(cell),
                Edit::Given(cell, None) => given.remove(cell),
                Edit::Cage(place, area) => {
                    cages.iter_mut().filter(|cage| cage.0 == place).for_each(|cage| cage.1 = area)
                }
            }
        }
        let last = self.geometry.size() - 1;
        let turned = |cells: CellSet| -> CellSet {
            cells.iter().map(|cell| Cell::new(last - cell.row(), last - cell.column())).collect()
        };
        let is_cage = |cells| cages.iter().any(|(_, cage)| cage.cells == cells);
        match cages[..] {
            [] => turned(given) == given,
            _ => cages.iter().all(|(_, cage)| is_cage(turned(cage.cells))),
        }
    }

    /// How far the totals fall short of the grid's, if their cages cover it exactly.
    fn shortfall(&self) -> Option<i64> {
        let (size, mut covered) = (self.geometry.size(), CellSet::EMPTY);
        let mut shortfall = i64::from(self.geometry.house_total()) * size as i64;
        for (_, cage) in self.cages {
            shortfall -= i64::from(cage.sum.filter(|_| !covered.intersects(cage.cells))?);
            covered |= cage.cells;
        }
        (covered.len() == size * size).then_some(shortfall)
    }

    fn totals(&mut self, shortfall: Option<i64>) {
        for &(place, cage) in self.cages {
            for total in cage.totals(self.geometry.size()) {
                let change = i64::from(total) - i64::from(cage.sum.unwrap_or(0));
                if change != 0 && shortfall.is_none_or(|shortfall| shortfall == change) {
                    let is_easy = cage.sum.is_none_or(|sum| are_easily_confused(sum, total));
                    let edit = Edit::Cage(place, Area { sum: Some(total), ..cage });
                    let odds = if is_easy { COMMON } else { UNCOMMON };
                    self.add(Suspect::Total(place), odds, vec![edit]);
                }
            }
        }
    }

    fn swapped_totals(&mut self) {
        for (index, &(place, one)) in self.cages.iter().enumerate() {
            for &(other_place, other) in &self.cages[index + 1..] {
                if one.sum == other.sum {
                    continue;
                }
                let edits = vec![
                    Edit::Cage(place, Area { sum: other.sum, ..one }),
                    Edit::Cage(other_place, Area { sum: one.sum, ..other }),
                ];
                let are_near = one.cells.neighbours().intersects(other.cells);
                let odds = if are_near { UNCOMMON } else { RARE };
                self.add(Suspect::SwappedTotals(place, other_place), odds, edits);
            }
        }
    }

    fn wrong_cages(&mut self) {
        for &(rightful, cage) in self.cages {
            for cell in cage.cells.neighbours() & CellSet::of_grid(self.geometry.size()) {
                let square = CellSet::single(cell);
                let holders = self.cages.iter().filter(|(_, holder)| holder.cells.contains(cell));
                let edits = holders
                    .map(|&(place, from)| (place, Area { cells: from.cells - square, ..from }))
                    .chain([(rightful, Area { cells: cage.cells | square, ..cage })])
                    .map(|(place, area)| Edit::Cage(place, area));
                self.add(Suspect::WrongCage { cell, rightful }, COMMON, edits.collect());
            }
        }
    }

    fn wrong_givens(&mut self) {
        for (cell, digit) in self.givens.filled() {
            let others = self.geometry.digits().iter().filter(|&other| other != digit);
            for other in others.map(Some).chain([None]) {
                self.add(Suspect::Given(cell), UNCOMMON, vec![Edit::Given(cell, other)]);
            }
            for near in self.geometry.neighbours(cell) {
                let there = self.givens[near];
                let exchange = vec![Edit::Given(cell, there), Edit::Given(near, Some(digit))];
                if there.is_none() {
                    self.add(Suspect::MisplacedGiven(cell), COMMON, exchange);
                } else if cell < near {
                    self.add(Suspect::SwappedGivens(cell, near), COMMON, exchange);
                }
            }
        }
    }

    fn missing_givens(&mut self) {
        for cell in self.geometry.cells().filter(|&cell| self.givens[cell].is_none()) {
            for digit in self.geometry.digits() {
                self.add(Suspect::MissingGiven(cell), COMMON, vec![Edit::Given(cell, Some(digit))]);
            }
        }
    }
}

/// Whether two totals are neighbours, differ in one figure or have their figures reversed.
fn are_easily_confused(one: u32, other: u32) -> bool {
    let [(tens, units), figures] = [one, other].map(|total| (total / 10, total % 10));
    one.abs_diff(other) == 1 || tens == figures.0 || units == figures.1 || (units, tens) == figures
}
