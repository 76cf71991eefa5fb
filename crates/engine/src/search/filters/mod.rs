//! Filters: each takes candidates away because of one condition, and keeps no state.
//!
//! A filter never removes a digit that a solution uses, and it fails on squares that are all
//! filled unless they meet its condition. It need not finish its work in one call: it is called
//! again whenever one of its squares has changed.

mod cases;
mod combinations;
mod general;
mod group;
mod house;
mod linear;
mod pair;
mod paths;
mod peers;
#[cfg(test)]
mod tests;

pub(super) use cases::Cases;
pub(super) use combinations::Combinations;
pub(super) use general::General;
pub(super) use group::Group;
pub(super) use house::House;
pub(super) use linear::{Clique, Linear};
pub(super) use pair::Pair;
pub(super) use paths::Paths;
pub(super) use peers::Peers;

use super::board::{Board, Contradiction};
use super::lanes::Lanes;

/// Room for a filter's notes during one call.
pub(super) type Scratch = [u64; 256];

#[derive(Debug, Clone)]
pub(super) enum Filter {
    Pair(Pair),
    Combinations(Combinations),
    Linear(Linear),
    House(House),
    Cases(Cases),
    Paths(Paths),
    General(General),
}

impl Filter {
    /// Adds the work that it does to `steps`.
    #[inline(always)]
    pub(super) fn apply<V: Lanes, const ROWS: usize>(
        &self,
        board: &mut Board,
        peers: &Peers,
        scratch: &mut Scratch,
        steps: &mut u64,
    ) -> Result<(), Contradiction> {
        match self {
            Self::Pair(pair) => {
                *steps += 1;
                pair.apply::<V, ROWS>(board, peers)
            }
            Self::Combinations(combinations) => {
                *steps += 6;
                combinations.apply::<V, ROWS>(board, peers)
            }
            Self::Linear(linear) => {
                *steps += linear.len() as u64;
                linear.apply(board, scratch)
            }
            Self::House(house) => {
                *steps += ROWS as u64;
                house.apply::<V, ROWS>(board, peers)
            }
            Self::Cases(cases) => {
                *steps += cases.steps();
                cases.apply::<V>(board)
            }
            Self::Paths(paths) => {
                *steps += paths.steps();
                paths.apply::<V>(board, scratch)
            }
            Self::General(general) => {
                *steps += general.steps();
                general.apply(board)
            }
        }
    }
}
