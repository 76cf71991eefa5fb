//! Random valid clues of any rule, made from what the catalog says an editor should ask for.

use crate::Puzzle;
use crate::grid::{Cell, Geometry};
use crate::random::Random;
use crate::rules::{Constraint, FieldKind, Input, RuleInfo, SPECIMENS};
use serde_json::{Value, json};

/// Whether its clues are judged on whole grids, and not on the squares that they mark.
pub(crate) fn reads_the_grid(rule: &RuleInfo) -> bool {
    let looks_further = |clue: &Constraint| clue.kind() == rule.kind && clue.rule().looks_further();
    rule.input == Input::Switch || SPECIMENS.iter().any(looks_further)
}

/// A puzzle whose first constraint is a clue of this rule.
pub(crate) fn random_puzzle(rule: &RuleInfo, random: &mut Random) -> Puzzle {
    let sizes: &[usize] =
        if reads_the_grid(rule) { &[4, 6, 9] } else { &[4, 5, 6, 6, 9, 9, 9, 12, 16] };
    for _ in 0..1000 {
        let size = random.pick(sizes).unwrap();
        let mut constraints = vec![random_clue(rule, size, random)];
        if rule.input == Input::Switch {
            constraints.extend((0..random.below(4)).map(|_| {
                let kind = random.pick(&["x", "v", "white-dot", "black-dot"]);
                let cell = Cell::new(random.below(size - 1), random.below(size));
                json!({"type": kind, "cells": [Cell::new(cell.row() + 1, cell.column()), cell]})
            }));
        }
        if rule.kind == "equal-sum" {
            // One line alone binds nothing.
            let mut fellow = constraints[0].clone();
            fellow["cells"] = random_clue(rule, size, random)["cells"].take();
            constraints.push(fellow);
        }
        if let Ok(puzzle) = Puzzle::from_json(json!({"size": size, "constraints": constraints})) {
            return puzzle;
        }
    }
    panic!("the catalog does not describe a valid {}", rule.kind);
}

fn random_clue(rule: &RuleInfo, size: usize, random: &mut Random) -> Value {
    let mut clue = json!({"type": rule.kind});
    let length = rule.squares.max.unwrap_or_else(|| 1 + random.below(7));
    let mut cells = random_cells(rule.input, length, &Geometry::new(size).unwrap(), random);
    if rule.kind == "magic-square" {
        let (top, left) = (random.below(size - 2), random.below(size - 2));
        cells = (0..9).map(|place| Cell::new(top + place / 3, left + place % 3)).collect();
    }
    match rule.input {
        Input::Switch => {}
        Input::Side => {
            clue["from"] = json!(random.pick(&["left", "right", "top", "bottom"]));
            clue["index"] = json!(1 + random.below(size));
        }
        Input::CircledLine => {
            let circle = random.pick(&[1, 1, 1, 2, 2, 3]).unwrap().min(cells.len());
            clue["circle"] = json!(cells.drain(..circle).collect::<Vec<_>>());
            clue["cells"] = json!(cells);
        }
        _ => clue["cells"] = json!(cells),
    }
    for field in rule.fields {
        let squares = if rule.input == Input::Side { 1 + random.below(size) } else { cells.len() };
        let digits = |count, random: &mut Random| -> Vec<usize> {
            (0..count).map(|_| 1 + random.below(size)).collect()
        };
        let value = match field.kind {
            FieldKind::Choice => json!(random.pick(field.options)),
            FieldKind::Digits => json!(digits(1 + random.below(4), random)),
            FieldKind::Number if field.name == "sum" && random.chance(90) => {
                json!(digits(squares, random).iter().sum::<usize>())
            }
            FieldKind::Number => json!(random.below(6)),
        };
        if field.required || random.chance(60) {
            clue[field.name] = value;
        }
    }
    clue
}

/// A walk, which may revisit squares or close a loop: validation drops those that a rule refuses.
fn random_cells(input: Input, length: usize, grid: &Geometry, random: &mut Random) -> Vec<Cell> {
    let start = grid.cell_at(random.below(grid.size() * grid.size()));
    if input == Input::Diagonal {
        let (down, right) = random.pick(&[(1, 1), (1, -1), (-1, 1), (-1, -1)]).unwrap();
        return std::iter::successors(Some(start), |&cell| grid.step(cell, down, right)).collect();
    }
    let mut cells = vec![start];
    while cells.len() < length {
        let (down, right) = (random.below(3) as isize - 1, random.below(3) as isize - 1);
        let next = grid.step(cells[cells.len() - 1], down, right);
        cells.extend(next.filter(|next| !cells.contains(next) || random.chance(5)));
    }
    if input == Input::Line && random.chance(15) {
        cells.push(start);
    }
    cells
}
