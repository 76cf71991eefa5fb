//! A text gives a cage's total and its ban on repeats apart, but a killer cage is one clue.

use super::clues::Proposal;
use crate::grid::{Cell, Geometry};
use crate::rules::{Cage, Constraint, Sum};

/// Joins what is proposed for the cage at `place`. `stated` is what its file says that it is.
pub(super) fn settle(
    proposals: &mut Vec<Proposal>,
    place: usize,
    stated: Option<&Constraint>,
    lets_digits_repeat: bool,
    geometry: &Geometry,
) {
    let bans_repeats =
        |clue: &Constraint| matches!(clue, Constraint::Cage(_) | Constraint::ExtraRegion(_));
    let is_part = |each: &mut Proposal| {
        each.figures == [place]
            && (bans_repeats(&each.clue) || matches!(each.clue, Constraint::Sum(_)))
    };
    let parts: Vec<Constraint> = proposals.extract_if(.., is_part).map(|each| each.clue).collect();
    let Some(cells) = parts.first().map(|clue| clue.parts().cells.to_vec()) else { return };
    let sum = parts.iter().chain(stated).find_map(|clue| clue.parts().number);
    let is_distinct = !lets_digits_repeat && parts.iter().chain(stated).any(bans_repeats);
    let clue = match sum {
        _ if is_distinct || sum.is_some() && is_in_a_house(&cells, geometry) => {
            Cage { cells, sum }.into()
        }
        Some(sum) => Sum { cells, sum }.into(),
        None => return,
    };
    proposals.push(Proposal { clue, figures: vec![place] });
}

fn is_in_a_house(cells: &[Cell], geometry: &Geometry) -> bool {
    geometry.houses().any(|house| cells.iter().all(|&cell| house.cells.contains(cell)))
}
