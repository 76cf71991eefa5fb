//! Positions in which a chosen technique is the next step.

use super::board::Board;
use super::error::{DeduceError, only_solution};
use super::model::Model;
use super::narration::{Reader, Walkthrough};
use super::reason::{Move, Rederiver};
use super::scan::{Halt, Run};
use super::techniques::TABLE;
use super::{Grade, Position, Solver, Technique};
use crate::grid::CellSet;
use crate::{Budget, GaveUp, Grid, Puzzle};
use std::rc::Rc;

/// The digits and notes of a solve at the point where it needs a technique, or `None` if it never
/// does. Above Easy, no easier technique finds anything there.
pub fn practice(
    puzzle: &Puzzle,
    technique: Technique,
    budget: &mut Budget,
) -> Result<Option<Position>, DeduceError> {
    only_solution(puzzle, budget)?;
    let found = match technique.grade() {
        Grade::Easy => first_told(puzzle, technique, budget)?,
        _ => best_stall(puzzle, technique, budget)?.map(|board| (board.open(), board)),
    };
    Ok(found.map(|(blank, board)| {
        let mut grid = Grid::empty(puzzle.size());
        for cell in puzzle.geometry().cells().filter(|&cell| !blank.contains(cell)) {
            grid[cell] = board[cell].only();
        }
        Position::new(grid).with_notes(blank.iter().map(|cell| (cell, board[cell])).collect())
    }))
}

/// The blanks and candidates just before an explanation first uses the technique.
fn first_told(
    puzzle: &Puzzle,
    technique: Technique,
    budget: &mut Budget,
) -> Result<Option<(CellSet, Board)>, GaveUp> {
    let (model, start) = (Rc::new(Model::new(puzzle)), Position::new(puzzle.givens().clone()));
    let mut walkthrough = Walkthrough::new(puzzle, &model, &start);
    walkthrough.run(Grade::Extreme, budget)?;
    let mut told = walkthrough.reader.told.into_iter();
    let first = told.find(|told| told.technique == technique);
    Ok(first.map(|told| (told.before.open() | told.placed, told.before)))
}

/// Of the places where the solver turns to the technique, the first from which easier ones then
/// reach a digit, or failing that the last.
fn best_stall(
    puzzle: &Puzzle,
    technique: Technique,
    budget: &mut Budget,
) -> Result<Option<Board>, GaveUp> {
    let (mut solver, mut stall) = (Solver::new(puzzle), None::<Board>);
    loop {
        let (before, used) = (solver.run.board.clone(), solver.run.used);
        if !solver.advance(technique.grade(), budget)? {
            return Ok(stall);
        }
        if solver.used(technique) > used[technique as usize] {
            stall = Some(before);
        }
        if stall.as_ref().is_some_and(|stall| stall.open() != solver.run.board.open()) {
            return Ok(stall);
        }
    }
}

/// Tells the most useful step that a technique can take, and says whether there was one.
pub(super) fn tell_with(
    technique: Technique,
    reader: &mut Reader,
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    let model = reader.model;
    if let Some(cell) = reader.unwritten_singles().first() {
        let is_wanted = technique == Technique::NakedSingle;
        is_wanted.then(|| reader.tell_single(cell));
        return Ok(is_wanted);
    }
    let mut run = Run::new(TABLE, reader.board.clone(), model.cells);
    run.trace = Some(Vec::new());
    if run.advance(model, |other| other == technique, budget) == Err(Halt::GaveUp) {
        return Err(GaveUp);
    }
    let mut best: Option<(usize, Move)> = None;
    for step in run.trace.unwrap_or_default() {
        // A later step of the pass may rest on an earlier one.
        let (mut board, mut deriver) = (reader.board.clone(), Rederiver::new(model));
        if deriver.apply(&*step.reason, &mut board).is_err() || deriver.removals.is_empty() {
            continue;
        }
        let mut onward = Run::new(TABLE, board, model.cells);
        while onward.advance(model, |other| other.grade() <= Grade::Medium, budget) == Ok(true) {}
        let left = model.cells.iter().map(|cell| onward.board[cell].len()).sum();
        if best.as_ref().is_none_or(|best| left < best.0) {
            best = Some((left, Move { removals: deriver.removals, ..step }));
        }
    }
    Ok(best.map(|(_, step)| reader.tell(&step)).is_some())
}
