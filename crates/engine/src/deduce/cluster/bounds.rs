//! The least and the most that a sum can be, given that squares which see each other differ.

use super::{Digits, MAX_SQUARES, members};
use crate::deduce::board::value;
use crate::grid::DigitSet;

/// Terms of one weight that all see each other.
#[derive(Debug, Clone, Copy)]
struct Clique {
    squares: u32,
    weight: i32,
}

#[derive(Debug)]
pub(super) struct BoundedSum {
    cliques: Vec<Clique>,
    total: i32,
}

impl BoundedSum {
    /// Cuts the terms, each a square of the cluster and a weight, into cliques, largest first.
    pub(super) fn new(terms: &[(usize, i32)], total: i32, sees: &[u32; MAX_SQUARES]) -> Self {
        let mut left = terms.iter().fold(0, |all, &(square, _)| all | 1 << square);
        let mut cliques = Vec::new();
        loop {
            let grown = |&(seed, weight): &(usize, i32)| {
                let alike = terms.iter().filter(|term| term.1 == weight && left >> term.0 & 1 == 1);
                let squares = alike.fold(1 << seed, |squares: u32, &(square, _)| {
                    if squares & !sees[square] == 0 { squares | 1 << square } else { squares }
                });
                Clique { squares, weight }
            };
            let seeds = terms.iter().rev().filter(|term| left >> term.0 & 1 == 1);
            let Some(best) = seeds.map(grown).max_by_key(|clique| clique.squares.count_ones())
            else {
                return Self { cliques, total };
            };
            left &= !best.squares;
            cliques.push(best);
        }
    }

    /// The least and the most that the terms can make, if they can be filled at all.
    pub(super) fn range(&self, digits: &Digits) -> Option<(i32, i32)> {
        self.cliques.iter().try_fold((0, 0), |(least, most), clique| {
            let (low, high) = span(digits, clique.squares, clique.weight)?;
            Some((least + low, most + high))
        })
    }

    /// Drops the digits that overshoot or fall short of the total. `None` if all do.
    pub(super) fn narrow(&self, digits: &mut Digits) -> Option<()> {
        let (least, most) = self.range(digits)?;
        if !(least..=most).contains(&self.total) {
            return None;
        }
        let before = *digits;
        for &Clique { squares, weight } in &self.cliques {
            let (low, high) = span(&before, squares, weight)?;
            if high - low <= (self.total - least).min(most - self.total) {
                continue;
            }
            for square in members(squares) {
                let (rest_low, rest_high) = span(&before, squares & !(1 << square), weight)?;
                let ceiling = self.total - (least - low + rest_low);
                let floor = self.total - (most - high + rest_high);
                let (floor, ceiling) =
                    if weight > 0 { (floor, ceiling) } else { (-ceiling, -floor) };
                let step = weight.abs();
                digits[square] &=
                    DigitSet::range(-(-floor).div_euclid(step), ceiling.div_euclid(step));
            }
        }
        Some(())
    }
}

/// The least and the most that different digits in these squares can make, times the weight.
fn span(digits: &Digits, squares: u32, weight: i32) -> Option<(i32, i32)> {
    let available = members(squares).fold(DigitSet::EMPTY, |all, square| all | digits[square]);
    let (mut low_pool, mut high_pool) = (available, available);
    let (mut low, mut high) = (0, 0);
    // Each square takes the first free digit from its own end, like cars parking along a street:
    // the digits taken are the same in any order.
    for square in members(squares) {
        let (lowest, highest) = (digits[square].lowest()?, digits[square].highest()?);
        let from_below = (low_pool - DigitSet::up_to(lowest.index())).lowest()?;
        let from_above = (high_pool & DigitSet::up_to(highest.index() + 1)).highest()?;
        low_pool.remove(from_below);
        high_pool.remove(from_above);
        low += value(from_below) * weight;
        high += value(from_above) * weight;
    }
    Some((low.min(high), low.max(high))).filter(|_| (high - low) * weight >= 0)
}
