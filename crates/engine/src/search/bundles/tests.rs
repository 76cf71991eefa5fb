//! Bundles against the same sums on their own, which are checked against enumeration.

use super::{Bundle, Notes, pack};
use crate::grid::{Cell, Geometry, Grid};
use crate::random::Random;
use crate::search::board::Board;
use crate::search::filters::{Filter, Linear};
use crate::search::lanes::{Instructions, Job, Lanes};
use crate::search::model::Model;

struct Together<'a>(&'a Bundle, Board);

impl Job for Together<'_> {
    type Output = Option<Board>;

    fn run<V: Lanes>(mut self) -> Self::Output {
        self.0.apply::<V>(&mut self.1, &mut Notes::default()).ok().map(|()| self.1)
    }
}

/// What is left of a board when each sum has been applied to a copy of its own.
struct Apart<'a>(Vec<Linear>, &'a Board, &'a Model);

impl Job for Apart<'_> {
    type Output = Option<Board>;

    fn run<V: Lanes>(self) -> Self::Output {
        let Self(sums, board, model) = self;
        let mut left = board.clone();
        for sum in sums {
            let mut copy = board.clone();
            Filter::Linear(sum)
                .apply::<V, 9>(&mut copy, &model.peers, &mut [0; 256], &mut 0)
                .ok()?;
            model.cells().iter().try_for_each(|cell| left.keep(cell, copy[cell])).ok()?;
        }
        Some(left)
    }
}

/// The digit of a square in one fixed solution of the 9x9 grid.
fn digit(cell: Cell) -> usize {
    (cell.row() * 3 + cell.row() / 3 + cell.column()) % 9 + 1
}

/// A sum that the fixed solution makes, or now and then just misses.
fn random_sum(model: &Model, random: &mut Random) -> Linear {
    let rows = 1 + random.below(9);
    let mut cells: Vec<Cell> = model.cells().iter().filter(|cell| cell.row() < rows).collect();
    random.shuffle(&mut cells);
    let (longest, percent_subtracted) = random.pick(&[(4, 30), (9, 0), (9, 40), (60, 20)]).unwrap();
    cells.truncate(1 + random.below(longest));
    let weigh = |cell| (cell, if random.chance(percent_subtracted) { -1 } else { 1 });
    let terms: Vec<(Cell, i32)> = cells.into_iter().map(weigh).collect();
    let total: i32 = terms.iter().map(|&(cell, weight)| weight * digit(cell) as i32).sum();
    Linear::new(&terms, total + i32::from(random.chance(4)), &model.peers)
}

#[test]
fn a_bundle_narrows_exactly_as_its_sums_do() {
    let model = Model::of_parts(&Geometry::new(9).unwrap(), &Grid::empty(9), Vec::new());
    let mut random = Random::new(1);
    let (mut narrowed, mut refuted, mut tall) = (0, 0, 0);
    for _ in 0..600 {
        let sums: Vec<Linear> =
            (0..1 + random.below(40)).map(|_| random_sum(&model, &mut random)).collect();
        let bundles = pack(sums.iter().enumerate());
        let (mut board, most_extras) = (Board::EMPTY, random.below(6));
        for cell in model.cells() {
            let extras = 0..random.below(most_extras + 1);
            board[cell] =
                extras.fold(1 << (digit(cell) - 1), |bits, _| bits | 1 << random.below(9));
        }
        for bundle in &bundles {
            let members = bundle.filters().iter().map(|&index| sums[index].clone()).collect();
            let expected = Instructions::Portable.run(Apart(members, &board, &model));
            for instructions in [Instructions::Portable, Instructions::fastest()] {
                assert_eq!(instructions.run(Together(bundle, board.clone())), expected);
            }
            refuted += usize::from(expected.is_none());
            narrowed += usize::from(expected.is_some_and(|after| after != board));
            tall += usize::from(bundle.tiers.len() > 8);
        }
    }
    assert!(narrowed > 100 && refuted > 50 && tall > 50, "{narrowed} {refuted} {tall}");
}

#[test]
fn sums_that_do_not_fit_in_lanes_stay_on_their_own() {
    let model = Model::of_parts(&Geometry::new(9).unwrap(), &Grid::empty(9), Vec::new());
    let in_row = |length, weight, total| {
        let terms: Vec<_> = (0..length).map(|column| (Cell::new(0, column), weight)).collect();
        Linear::new(&terms, total, &model.peers)
    };
    let fitting = [in_row(3, 1, 12), in_row(4, -1, -20), in_row(4, 1, 12)];
    let others = [in_row(8, 1, 40), in_row(3, 2, 24), in_row(3, 1, 2), in_row(3, 1, 1 << 20)];
    let bundles = pack(fitting.iter().chain(&others).enumerate());
    let mut bundled: Vec<usize> = bundles.iter().flat_map(Bundle::filters).copied().collect();
    bundled.sort();
    assert_eq!(bundled, [0, 1, 2]);
}
