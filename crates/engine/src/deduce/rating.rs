//! One number for a person's effort, comparable across grades and rules.

use super::Technique;
use super::narration::Reader;

/// How much harder a rule of the whole grid makes a puzzle: nothing on the board shows where it bites.
const UNMARKED_RULE: f64 = 2.0;

/// Rates a solve by the effort of all its steps, by the most effort that passes with no digit open,
/// by how many candidates the Easy steps leave, and by how many squares one clue has to be held in mind.
///
/// It takes only square roots, which come out the same on every machine.
pub(super) fn rating(reader: &Reader, easy_stall: u32) -> u32 {
    let model = reader.model;
    let stretches = reader.told.split_inclusive(|told| !told.placed.is_empty());
    let efforts: Vec<u32> =
        stretches.map(|stretch| stretch.iter().map(|told| told.technique.effort()).sum()).collect();
    // What was not followed to the end takes about a contradiction a square.
    let rest = (model.cells - reader.written).len() as u32 * Technique::Contradiction.effort();
    let total = efforts.iter().sum::<u32>() + rest;
    let longest = efforts.into_iter().max().unwrap_or(0).max(rest / 4);

    let marked = || model.groups().chain(&model.restrictions).filter(|group| !group.is_rule());
    let squares: usize = marked().map(|group| group.cells.len()).sum();
    let clue_size = squares as f64 / marked().count().max(1) as f64;
    let unmarked = if model.has_whole_grid_rule() { UNMARKED_RULE } else { 1.0 };
    let shut = f64::from(easy_stall) / (model.cells.len() * (model.size - 1)) as f64;
    let effort = (1.0 + shut) * (f64::from(total) * f64::from(longest)).sqrt().sqrt();
    (effort * (1.0 + clue_size) * unmarked * model.cells.len() as f64 / 8.1).round() as u32
}
