//! The small clues that could be added to a puzzle, in the kinds that it already uses.

use crate::grid::{Cell, CellSet};
use crate::puzzle::Puzzle;
use crate::rules::{Constraint, Field, FieldKind, Input, Parts, Side};

/// Each valid clue that fits in a free place, with each number that it could show.
pub(super) fn clues(puzzle: &Puzzle) -> impl Iterator<Item = Constraint> {
    puzzle.one_clue_of_each_rule().into_iter().flat_map(move |specimen| {
        let input = input_of(specimen);
        let taken = taken_places(puzzle, input);
        in_every_place(puzzle, specimen)
            .into_iter()
            .flat_map(move |clue| with_numbers(puzzle, clue))
            .filter(|clue| clue.validate(puzzle.context()).is_ok())
            .filter(move |clue| is_free(&taken, input, &clue.cells(puzzle.geometry())))
    })
}

fn input_of(clue: &Constraint) -> Input {
    clue.placement().input().0
}

/// A clue of the specimen's rule in each place where one could go.
fn in_every_place(puzzle: &Puzzle, specimen: &Constraint) -> Vec<Constraint> {
    let geometry = puzzle.geometry();
    let neighbours = |cell: Cell| {
        geometry.cells().filter(move |&other| cell.is_beside(other)).map(move |other| [cell, other])
    };
    let pairs = geometry.cells().flat_map(neighbours);
    let on = |cells: &[Cell]| specimen.another(Parts::on(cells));
    match input_of(specimen) {
        Input::Square => geometry.cells().map(|cell| on(&[cell])).collect(),
        Input::Edge => pairs.map(|cells| on(&cells)).collect(),
        Input::Area if !specimen.definition().fields.is_empty() => {
            pairs.filter(|[a, b]| a < b).map(|cells| on(&cells)).collect()
        }
        Input::Side => [Side::Left, Side::Right, Side::Top, Side::Bottom]
            .into_iter()
            .flat_map(|from| (1..=geometry.size()).map(move |index| Parts::beside(from, index)))
            .map(|place| specimen.another(place))
            .collect(),
        _ => Vec::new(),
    }
}

/// The clue once for each value of its number. An edge keeps its usual meaning.
fn with_numbers(puzzle: &Puzzle, clue: Constraint) -> Vec<Constraint> {
    let is_number = |field: &Field| field.kind == FieldKind::Number;
    let highest = match input_of(&clue) {
        _ if !clue.definition().fields.iter().any(is_number) => return vec![clue],
        Input::Edge if clue.definition().usual.is_some() => return vec![clue],
        Input::Side => puzzle.geometry().house_total(),
        _ => 2 * puzzle.size() as u32,
    };
    (0..=highest).map(|number| clue.another(clue.parts().numbered(Some(number)))).collect()
}

fn taken_places(puzzle: &Puzzle, input: Input) -> Vec<Vec<Cell>> {
    let alike = puzzle.constraints().iter().filter(|clue| input_of(clue) == input);
    alike.map(|clue| clue.cells(puzzle.geometry())).collect()
}

fn is_free(taken: &[Vec<Cell>], input: Input, cells: &[Cell]) -> bool {
    let set: CellSet = cells.iter().collect();
    !taken.iter().any(|other| match input {
        // The two ends of a row are different places.
        Input::Side => other == cells,
        Input::Edge => other.iter().collect::<CellSet>() == set,
        _ => other.iter().any(|&cell| set.contains(cell)),
    })
}
