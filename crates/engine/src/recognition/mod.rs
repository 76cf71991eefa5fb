//! Finds the rules that a setter only drew and wrote.
//!
//! The rules text gives statements, and the drawing gives figures. A clue needs one of each. Both
//! are sought by the mentions in the rules' definitions.

mod binding;
mod boxes;
mod cages;
mod clues;
mod colours;
mod composed;
mod figures;
mod fitting;
mod further;
mod groups;
mod known;
mod lexicon;
mod meanings;
mod reckoning;
mod sentences;
mod spoken;
mod statements;
mod terms;
#[cfg(test)]
mod tests;
mod twists;

pub use meanings::{Marks, interpret, marks};

pub(crate) use spoken::{lets_cages_repeat, missing_rules};

use crate::grid::Geometry;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::rules::Constraint;
use crate::scene::Scene;
use crate::whole::needs_whole_engine;

/// The puzzle with the rules that its drawing and its rules text state, and a list of what is left.
pub fn recognise(puzzle: Puzzle) -> Puzzle {
    needs_whole_engine();
    reckoning::reckon(&puzzle).unwrap_or_else(|why| {
        let mut puzzle = puzzle;
        let unread = format!("its drawing and its rules text, which would pass a limit ({why})");
        puzzle.scene_mut().unread.rules.push(unread);
        puzzle
    })
}

/// The puzzle with these parts. It keeps no definition of ours that it has ceased to use.
fn revised(
    puzzle: &Puzzle,
    geometry: &Geometry,
    constraints: Vec<Constraint>,
    scene: Scene,
) -> Result<Puzzle, PuzzleError> {
    let mut spec = puzzle.to_spec();
    (spec.regions, spec.constraints, spec.scene) = (geometry.region_map(), constraints, scene);
    spec.definitions.retain(|rule| !further::has(rule));
    spec.validate()
}
