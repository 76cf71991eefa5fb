//! The rule of 45, and the total of any squares, worked out for a player.

use super::board::value;
use super::model::{Model, Source, counted_cages};
use super::wording::phrases::{and, capital, number};
use super::wording::{house_names, phrase};
use crate::Puzzle;
use crate::arrange::Arrange;
use crate::grid::{CellSet, Grid, House};
use serde::Serialize;

/// What the cages say about some squares.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FortyFive {
    /// The working, in sentences.
    pub text: String,
    /// What the squares total, if whole houses, whole cages and written digits settle it.
    pub total: Option<i32>,
    /// The whole houses that the squares make up, by name; none if they do not.
    pub houses: Vec<String>,
    /// The cages that lie wholly inside, by place among the puzzle's constraints.
    pub inside: Vec<usize>,
    /// The cages that lie partly inside.
    pub crossing: Vec<usize>,
    /// The squares that are in no cage wholly inside, if their total is known.
    pub innies: Option<Remainder>,
    /// The crossing cages' squares outside, if their total is known.
    pub outies: Option<Remainder>,
}

/// Squares that the rule of 45 leaves over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Remainder {
    /// The squares, filled or not.
    pub cells: CellSet,
    /// What they total.
    pub total: i32,
}

/// Some whole cages.
#[derive(Default)]
struct Cages {
    clues: Vec<usize>,
    cells: CellSet,
    total: i32,
}

/// Totals a selection of squares and, where they make up whole houses, finds their innies and
/// outies. The digits of `grid` count where the cages do not settle a total.
///
/// ```
/// use fortyfive_engine::{deduce, formats};
///
/// let cage = r#"{"type": "cage", "cells": ["r1c1", "r1c2", "r1c3"], "sum": 6}"#;
/// let puzzle = formats::parse(&format!(r#"{{"size": 4, "constraints": [{cage}]}}"#))?;
/// let row = puzzle.geometry().houses().next().unwrap();
/// assert_eq!(deduce::forty_five(&puzzle, row.cells, None).innies.unwrap().total, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forty_five(puzzle: &Puzzle, cells: CellSet, grid: Option<&Grid>) -> FortyFive {
    let model = Model::new(puzzle);
    let cells = cells & model.cells;
    let digit = |cell| puzzle.givens()[cell].or(grid.and_then(|grid| grid[cell]));
    let written = |cells: CellSet| cells.iter().filter_map(digit).map(value).sum::<i32>();
    let blank: CellSet = model.cells.iter().filter(|&cell| digit(cell).is_none()).collect();
    let (inside, crossing) = cages_of(&model, cells);
    let (rest, beyond) = (cells - inside.cells, crossing.cells - cells);
    let is_caged = rest.is_subset(crossing.cells);
    let houses = whole_houses(puzzle, cells);
    let mut result = FortyFive {
        text: String::new(),
        total: None,
        houses: houses.iter().map(House::to_string).collect(),
        inside: inside.clues.clone(),
        crossing: crossing.clues.clone(),
        innies: None,
        outies: None,
    };
    if houses.is_empty() {
        // Each crossing cage gives its share from whichever side of it is filled in.
        let shares = counted_cages(&model).filter(|(cage, _)| cage.cells.intersects(rest & blank));
        let (mut known, mut total) = (inside.cells, inside.total);
        for (cage, sum) in shares.filter(|(cage, _)| !(cage.cells - cells).intersects(blank)) {
            known |= cage.cells;
            total += sum - written(cage.cells - cells);
        }
        let (total, unknown) = (total + written(cells - known), (cells - known) & blank);
        result.total = unknown.is_empty().then_some(total);
        result.text = selection_text(cells, total, unknown);
        return result;
    }
    let total = (houses.len() as u32 * model.digits.total()) as i32;
    result.total = Some(total);
    result.innies =
        (!rest.is_empty()).then_some(Remainder { cells: rest, total: total - inside.total });
    result.outies = (is_caged && !beyond.is_empty())
        .then_some(Remainder { cells: beyond, total: inside.total + crossing.total - total });
    let (count, names) = (houses.len(), house_names(&houses));
    let mut sentences =
        vec![capital(&phrase!("houses-total", houses = names, count = count, total = total))];
    let state = |id, left: Remainder| remainder_text(id, left, blank, written(left.cells));
    sentences.push(match (result.innies, inside.clues.len()) {
        (None, _) => phrase!("sums-nothing-over", houses = count),
        (Some(_), 0) => phrase!("sums-no-cage-inside", houses = count),
        (Some(innies), cages) => {
            let (total, left) = (inside.total, state("sums-innies", innies));
            phrase!("sums-inside", cages = cages, houses = count, total = total, left = left)
        }
    });
    if let Some(outies) = result.outies {
        let (total, left) = (inside.total + crossing.total, state("sums-outies", outies));
        sentences.push(phrase!("sums-reaching", houses = count, total = total, left = left));
    }
    FortyFive { text: sentences.join(" "), ..result }
}

/// The cages wholly inside the squares, and those partly inside.
fn cages_of(model: &Model, cells: CellSet) -> (Cages, Cages) {
    let (mut inside, mut crossing) = (Cages::default(), Cages::default());
    for (cage, total) in counted_cages(model).filter(|(cage, _)| cage.cells.intersects(cells)) {
        let cages = if cage.cells.is_subset(cells) { &mut inside } else { &mut crossing };
        if let Source::Clue(clue) = cage.source {
            cages.clues.push(clue);
        }
        cages.cells |= cage.cells;
        cages.total += total;
    }
    (inside, crossing)
}

/// Houses that cover the squares exactly, with no overlap; none if there are no such houses.
fn whole_houses(puzzle: &Puzzle, cells: CellSet) -> Vec<House> {
    let within: Vec<House> =
        puzzle.geometry().houses().filter(|house| house.cells.is_subset(cells)).collect();
    // Taking the houses in order from each start tries every kind first, and then the others.
    let from = |start: usize| {
        let (mut left, mut chosen) = (cells, Vec::new());
        for index in (start..within.len()).chain(0..start) {
            if within[index].cells.is_subset(left) {
                left -= within[index].cells;
                chosen.push(index);
            }
        }
        chosen.arrange();
        left.is_empty().then(|| chosen.into_iter().map(|index| within[index]).collect())
    };
    (0..within.len()).find_map(from).unwrap_or_default()
}

fn selection_text(cells: CellSet, known_total: i32, unknown: CellSet) -> String {
    let id = match unknown.len() {
        _ if cells.is_empty() => "sums-no-selection",
        0 => "sums-selection",
        _ if unknown == cells => "sums-selection-unknown",
        _ => "sums-selection-without",
    };
    let (count, without) = (cells.len(), squares_text(unknown));
    phrase!(id, count = count, number = number(count), total = known_total, without = without)
}

fn squares_text(cells: CellSet) -> String {
    if cells.len() <= 6 {
        and(cells)
    } else {
        phrase!("sums-squares", number = number(cells.len()))
    }
}

fn remainder_text(id: &'static str, left: Remainder, blank: CellSet, written: i32) -> String {
    let (count, cells, open) = (left.cells.len(), and(left.cells), left.cells & blank);
    let form = ["one", "few", "many"][usize::from(count > 1) + usize::from(count > 6)];
    let whole = phrase!(id, form = form, cells = cells, number = number(count), total = left.total);
    if open.is_empty() || open == left.cells {
        return whole;
    }
    let (cells, rest) = (squares_text(open), left.total - written);
    phrase!("sums-less-digits", whole = whole, cells = cells, count = open.len(), total = rest)
}
