//! The squares that stick into and out of blocks of houses.
//!
//! Whole houses have a known total. Take away the sums that lie mostly inside them, and what is
//! left is an equation between the squares that stick in and those that stick out.

use super::MOST_SOURCES;
use crate::grid::CellSet;
use crate::search::board::is_open;
use crate::search::equation::Equation;
use crate::search::model::Model;

/// A small number for each sum. A fixed length lets the compiler work on many at once.
type PerSum = [i8; MOST_SOURCES];

/// Twice this must fit in a [`PerSum`].
const LONGEST_SUM: usize = 63;

/// The sums and houses of a puzzle, without the squares that are known from the start.
pub(super) struct Sources {
    pub(super) sums: Vec<Equation>,
    pub(super) houses: Vec<Equation>,
    pub(super) placed: CellSet,
    size: usize,
}

impl Sources {
    pub(super) fn new(model: &Model) -> Self {
        let placed = model.cells().iter().filter(|&cell| !is_open(model.start[cell])).collect();
        let unplaced = |sum: Equation| sum.without_placed(placed, &model.start);
        let sums = model.equations.iter().copied().map(unplaced);
        let usable = sums.filter(|sum| (1..=LONGEST_SUM).contains(&sum.len()));
        let houses = model.houses.iter().map(|&house| unplaced(Equation::of_house(house)));
        Self {
            sums: usable.take(MOST_SOURCES).collect(),
            houses: houses.take(MOST_SOURCES).collect(),
            placed,
            size: model.size,
        }
    }

    /// Where an equation has most of a house, adds its form with the rest of that house instead.
    pub(super) fn add_complements(&self, equations: &mut Vec<Equation>) {
        for index in 0..equations.len() {
            let shorter = self.houses.iter().fold(equations[index], Equation::shortened_by);
            equations.extend(Some(shorter).filter(|shorter| *shorter != equations[index]));
        }
    }

    fn per_sum(&self, number: impl Fn(&Equation) -> i8) -> PerSum {
        let mut numbers = [0; MOST_SOURCES];
        numbers.iter_mut().zip(&self.sums).for_each(|(slot, sum)| *slot = number(sum));
        numbers
    }
}

/// The equations of up to `longest` terms that blocks leave.
pub(super) fn leftovers(sources: &Sources, longest: usize) -> Vec<Equation> {
    let mut walk = Walk {
        sources,
        longest,
        lengths: sources.per_sum(|sum| sum.len() as i8),
        family: Vec::new(),
        found: Vec::new(),
    };
    for (kind, houses) in sources.houses.chunks(sources.size).enumerate() {
        let inside = |house: &Equation| {
            sources.per_sum(|sum| {
                (sum.plus & house.plus).len() as i8 - (sum.minus & house.plus).len() as i8
            })
        };
        walk.family = houses.iter().map(|&house| Block::of_house(house, inside(&house))).collect();
        // Lines are stacked side by side. Up to nine regions are few enough to group in every way.
        let reach = if kind == 2 && houses.len() <= 9 { houses.len() } else { 1 };
        for first in 0..houses.len() {
            walk.grow(&walk.family[first].clone(), first, reach);
        }
    }
    walk.found
}

/// Houses that share no square.
#[derive(Clone)]
struct Block {
    equation: Equation,
    squares: usize,
    /// For each sum, the weights of its squares in the block, added up.
    inside: PerSum,
}

impl Block {
    fn of_house(equation: Equation, inside: PerSum) -> Self {
        Self { equation, squares: equation.len(), inside }
    }

    fn joined(&self, other: &Self) -> Option<Self> {
        let (own, others) = (&self.equation, &other.equation);
        (!own.plus.intersects(others.plus)).then(|| Self {
            equation: Equation::of_sum(own.plus | others.plus, own.total + others.total),
            squares: self.squares + other.squares,
            inside: std::array::from_fn(|sum| self.inside[sum] + other.inside[sum]),
        })
    }
}

struct Walk<'a> {
    sources: &'a Sources,
    longest: usize,
    lengths: PerSum,
    /// The rows, the columns or the regions.
    family: Vec<Block>,
    found: Vec<Equation>,
}

impl Walk<'_> {
    /// Visits `block`, then each larger one whose next house is at most `reach` after `last`.
    fn grow(&mut self, block: &Block, last: usize, reach: usize) {
        self.visit(block);
        for next in (last + 1..self.family.len()).take(reach) {
            if let Some(larger) = block.joined(&self.family[next]) {
                self.grow(&larger, next, reach);
            }
        }
    }

    fn visit(&mut self, block: &Block) {
        let saving = |(inside, &length): (&i8, &i8)| {
            (2 * inside.unsigned_abs()).saturating_sub(length as u8)
        };
        let savings = || block.inside.iter().zip(&self.lengths).map(saving);
        let saved = usize::from(savings().map(u16::from).sum::<u16>());
        if saved == 0 || block.squares > saved + self.longest {
            return;
        }
        // First only the sums wholly inside, then those that stick out too.
        let mut left = block.equation;
        for wholly in [true, false] {
            let before = left;
            for ((sum, saving), &length) in
                self.sources.sums.iter().zip(savings()).zip(&self.lengths)
            {
                if saving > 0 && (saving == length as u8) == wholly {
                    left = left.cancelled_with(sum).unwrap_or(left);
                }
            }
            self.found.extend((left != before && left.len() <= self.longest).then_some(left));
        }
    }
}
