//! Writes f-puzzles JSON, with the drawn copies and the rules text that SudokuPad needs.

use super::extremes::extremes;
use super::grid::grid;
use super::path::as_path;
use super::ruleset::{ruleset, whisper_colour};
use super::{DIRECTIONS, OUR_KEY};
use crate::arrange::Arrange;
use crate::formats::clues::is_block;
use crate::formats::{Format, WriteError, Written};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::rules::*;
use serde_json::{Map, Value, json};

const THIN: f64 = 0.15625;
const MEDIUM: f64 = 0.1875;
const THICK: f64 = 0.25;

/// The JSON, and what it carries only as drawing and prose.
pub(in crate::formats) fn write(puzzle: &Puzzle, format: Format) -> Result<Written, WriteError> {
    let mut writer = Writer { puzzle, keys: Map::new(), keyless: Vec::new() };
    writer.describe();
    let no_digit = || WriteError::cannot_carry(format, "a square that can hold no digit");
    writer.keys.insert("grid".into(), grid(puzzle).ok_or_else(no_digit)?);
    let extremes = extremes(puzzle);
    for (key, cells) in ["maximum", "minimum"].into_iter().zip(extremes.unwrap_or_default()) {
        cells.iter().for_each(|cell| writer.push(key, json!({"cell": name(cell)})));
    }
    for clue in puzzle.constraints() {
        let is_written = extremes.is_some() && matches!(clue, Constraint::GreaterThan(_));
        if !is_written && writer.write_clue(clue).is_none() {
            return Err(WriteError::cannot_carry(format, &format!("the {}", clue.label())));
        }
    }
    let warnings =
        [writer.keep_keyless(), writer.write_answer(format)].into_iter().flatten().collect();
    Ok(Written { text: Value::Object(writer.keys).to_string(), warnings })
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(name).collect()
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    keys: Map<String, Value>,
    /// The clues for which there is no key.
    keyless: Vec<&'a Constraint>,
}

impl<'a> Writer<'a> {
    fn describe(&mut self) {
        let about = self.puzzle.about();
        self.keys.insert("size".into(), self.puzzle.size().into());
        for (key, text) in [("title", &about.title), ("author", &about.author)] {
            self.keys.extend(text.as_deref().map(|text| (key.into(), text.into())));
        }
        self.keys.insert("ruleset".into(), ruleset(self.puzzle).into());
    }

    /// Stores the clues that have no key where we find them again, and gives the warning.
    fn keep_keyless(&mut self) -> Option<String> {
        let mut kinds: Vec<&str> = self.keyless.iter().map(|clue| clue.kind()).collect();
        kinds.arrange();
        kinds.dedup();
        kinds.first()?;
        self.keys.insert("metadata".into(), json!({ OUR_KEY: self.keyless }));
        Some(format!(
            "f-puzzles has no key for {} as used here, so a player sees it in the drawing and the \
             rules text, but other solvers will not apply it",
            kinds.join(", ")
        ))
    }

    /// Writes the claimed answer, or gives the warning that it was left out.
    fn write_answer(&mut self, format: Format) -> Option<String> {
        let answer = self.puzzle.claimed_solution().filter(|answer| answer.is_full())?;
        if format == Format::SudokuPad && answer.size() > 9 {
            return Some("the answer was left out: SudokuPad loses digits above 9".into());
        }
        let digits = answer.filled().map(|(_, digit)| digit.value()).collect();
        self.keys.insert("solution".into(), digits);
        None
    }

    fn push(&mut self, key: &str, entry: Value) {
        if let Value::Array(list) = self.keys.entry(key).or_insert_with(|| json!([])) {
            list.push(entry);
        }
    }

    fn switch_on(&mut self, key: &str) {
        self.keys.insert(key.into(), true.into());
    }

    fn has(&self, is_wanted: fn(&Constraint) -> bool) -> bool {
        self.puzzle.constraints().iter().any(is_wanted)
    }

    /// Writes one clue, or gives `None` if it cannot be written at all.
    fn write_clue(&mut self, clue: &'a Constraint) -> Option<()> {
        match clue {
            Constraint::Cage(Cage { sum: Some(0), .. }) => return None,
            Constraint::Cage(Cage { cells, sum }) => self.write_valued("killercage", cells, *sum),
            Constraint::ExtraRegion(ExtraRegion { cells }) => {
                self.write_valued("extraregion", cells, None)
            }
            Constraint::WhiteDot(WhiteDot { cells, difference }) => {
                self.write_valued("difference", cells, difference.filter(|&value| value != 1))
            }
            Constraint::BlackDot(BlackDot { cells, ratio }) => {
                self.write_valued("ratio", cells, ratio.filter(|&value| value != 2))
            }
            Constraint::X(X { cells }) => {
                self.push("xv", json!({"cells": names(cells), "value": "X"}))
            }
            Constraint::V(V { cells }) => {
                self.push("xv", json!({"cells": names(cells), "value": "V"}))
            }
            Constraint::Odd(Odd { cells }) | Constraint::Even(Even { cells }) => {
                cells.iter().for_each(|&cell| self.push(clue.kind(), json!({"cell": name(cell)})));
            }
            Constraint::Equal(Equal { cells }) => cells.windows(2).for_each(|pair| {
                self.push(
                    "clone",
                    json!({"cells": [name(pair[0])], "cloneCells": [name(pair[1])]}),
                );
            }),
            // It is in the grid.
            Constraint::OneOf(_) => {}
            Constraint::Quadruple(Quadruple { cells, digits }) => {
                is_block(cells).then_some(())?;
                self.push("quadruple", json!({"cells": names(cells), "values": digits}));
            }
            Constraint::Arrow(arrow) => self.write_arrow(arrow),
            Constraint::LittleKiller(killer) => self.write_little_killer(killer)?,
            Constraint::Sandwich(Sandwich { from, index, sum }) => {
                self.write_outside("sandwichsum", None, (*from, *index), *sum)
            }
            Constraint::XSum(XSum { from, index, sum }) => {
                self.write_outside("xsum", Some("X Sum"), (*from, *index), *sum)
            }
            Constraint::Skyscraper(Skyscraper { from, index, count }) => {
                self.write_outside("skyscraper", Some("Skyscraper"), (*from, *index), *count);
            }
            _ => {
                return self
                    .write_line(clue)
                    .or_else(|| self.write_switch(clue))
                    .or_else(|| self.write_keyless(clue));
            }
        }
        Some(())
    }

    fn write_valued(&mut self, key: &str, cells: &[Cell], value: Option<u32>) {
        let mut entry = json!({"cells": names(cells)});
        if let Some(value) = value {
            entry["value"] = value.to_string().into();
        }
        self.push(key, entry);
    }

    fn write_arrow(&mut self, Arrow { circle, cells }: &Arrow) {
        let distance = |cell: &&Cell| {
            cell.row().abs_diff(cells[0].row()) + cell.column().abs_diff(cells[0].column())
        };
        let line: Vec<Cell> =
            circle.iter().min_by_key(distance).into_iter().chain(cells).copied().collect();
        let circle_names = names(circle);
        let mut arrows =
            self.keys.get_mut("arrow").and_then(Value::as_array_mut).into_iter().flatten();
        let same_circle = arrows.find(|arrow| arrow["cells"] == circle_names);
        match same_circle.and_then(|arrow| arrow["lines"].as_array_mut()) {
            Some(lines) => lines.push(names(&line)),
            None => self.push("arrow", json!({"lines": [names(&line)], "cells": circle_names})),
        }
    }

    fn write_little_killer(&mut self, killer: &LittleKiller) -> Option<()> {
        let step = diagonal_step(&killer.cells, self.puzzle.geometry())?;
        let (direction, _) = DIRECTIONS.iter().find(|(_, known)| *known == step)?;
        let first = killer.cells[0];
        let (row, column) =
            (first.row() as isize + 1 - step.0, first.column() as isize + 1 - step.1);
        let entry = json!({
            "cell": format!("R{row}C{column}"),
            "cells": names(&killer.cells),
            "direction": direction,
            "value": killer.sum.to_string(),
        });
        self.push("littlekillersum", entry);
        Some(())
    }

    /// `add_on` names a clue that SudokuPad does not draw by itself.
    fn write_outside(
        &mut self,
        key: &str,
        add_on: Option<&str>,
        (from, index): (Side, usize),
        value: u32,
    ) {
        let beyond = self.puzzle.size() + 1;
        let (row, column) = match from {
            Side::Left => (index, 0),
            Side::Right => (index, beyond),
            Side::Top => (0, index),
            Side::Bottom => (beyond, index),
        };
        let (place, value) = (format!("R{row}C{column}"), value.to_string());
        self.push(key, json!({"cell": place, "value": value}));
        if let Some(add_on) = add_on {
            self.push("text", json!({"cells": [place], "value": value, "fontC": "#000000", "size": 0.7, "fromConstraint": add_on}));
        }
    }

    fn write_line(&mut self, clue: &Constraint) -> Option<()> {
        let size = self.puzzle.size();
        let (key, cells, copy) = match clue {
            Constraint::Thermo(Thermo { cells }) => ("thermometer", cells.clone(), None),
            Constraint::Between(Between { cells }) => ("betweenline", cells.clone(), None),
            Constraint::Palindrome(Palindrome { cells }) => ("palindrome", cells.clone(), None),
            Constraint::Renban(Renban { cells }) => {
                ("renban", as_path(cells), Some(("#F067F0", THICK, "Renban")))
            }
            Constraint::Whisper(whisper) => {
                let (_, colour, add_on) =
                    whisper_colour(whisper, size).unwrap_or(("red", "#FF6060", "Whispers"));
                ("whispers", whisper.cells.clone(), Some((colour, MEDIUM, add_on)))
            }
            Constraint::RegionSum(RegionSum { cells }) => {
                ("regionsumline", cells.clone(), Some(("#2ECBFF", THIN, "Region Sum Line")))
            }
            // Here two squares are bound by nothing, and there they would have to differ.
            Constraint::Entropic(Entropic { cells }) | Constraint::Modular(Modular { cells })
                if cells.len() < 3 =>
            {
                return Some(());
            }
            Constraint::Entropic(Entropic { cells }) => {
                ("entropicline", cells.clone(), Some(("#FFCCAA", THIN, "Entropic Line")))
            }
            Constraint::Modular(Modular { cells }) => {
                ("modularline", cells.clone(), Some(("#33BBBB", THIN, "Modular Line")))
            }
            Constraint::Zipper(Zipper { cells }) => {
                ("zipperline", cells.clone(), Some(("#cdb1ec", THIN, "Zipper Line")))
            }
            _ => return None,
        };
        let mut entry = json!({"lines": [names(&cells)]});
        if let Constraint::Whisper(whisper) = clue {
            entry["value"] = whisper.least_difference(size).to_string().into();
        }
        self.push(key, entry);
        if let Some((colour, width, add_on)) = copy {
            self.push("line", json!({"lines": [names(&cells)], "outlineC": colour, "width": width, "fromConstraint": add_on}));
        }
        Some(())
    }

    fn write_switch(&mut self, clue: &Constraint) -> Option<()> {
        let has_dots =
            self.has(|clue| matches!(clue, Constraint::WhiteDot(_) | Constraint::BlackDot(_)));
        let has_other_ratio = self.has(|clue| matches!(clue, Constraint::BlackDot(dot) if dot.ratio.is_some_and(|ratio| ratio != 2)));
        match clue {
            Constraint::AntiKnight(_) => self.switch_on("antiknight"),
            Constraint::AntiKing(_) => self.switch_on("antiking"),
            Constraint::DisjointGroups(_) => self.switch_on("disjointgroups"),
            Constraint::Diagonal(Diagonal { direction: Direction::Up }) => {
                self.switch_on("diagonal+")
            }
            Constraint::Diagonal(Diagonal { direction: Direction::Down }) => {
                self.switch_on("diagonal-")
            }
            Constraint::AllWhiteDots(_) => self.switch_on("nonconsecutive"),
            // There, a dot exempts its pair.
            Constraint::NonConsecutive(_) if !has_dots => self.switch_on("nonconsecutive"),
            Constraint::AllXv(AllXv { only: None }) => self.push("negative", "xv".into()),
            Constraint::AllBlackDots(_) if !has_other_ratio => {
                self.push("negative", "ratio".into())
            }
            _ => return None,
        }
        Some(())
    }

    fn write_keyless(&mut self, clue: &'a Constraint) -> Option<()> {
        match clue {
            Constraint::Sum(Sum { cells, sum }) => self.push(
                "cage",
                json!({"cells": names(cells), "value": sum.to_string(), "outlineC": "#D02020", "fontC": "#D02020", OUR_KEY: true}),
            ),
            Constraint::ParityLine(ParityLine { cells }) => {
                self.push("line", json!({"lines": [names(cells)], "outlineC": "#FF9FB5", "width": THIN, OUR_KEY: true}));
            }
            Constraint::GreaterThan(GreaterThan { cells }) if cells[0].is_beside(cells[1]) => {
                let sign = if cells[0] < cells[1] { ">" } else { "<" };
                let angle = if cells[0].row() == cells[1].row() { 0 } else { 90 };
                self.push("text", json!({"cells": names(cells), "value": sign, "angle": angle, "fontC": "#000000", "size": 0.6, OUR_KEY: true}));
            }
            // The rules text says all there is to say of these.
            Constraint::GreaterThan(_) | Constraint::NonConsecutive(_) | Constraint::AllXv(_) | Constraint::AllBlackDots(_) => {}
            _ => return None,
        }
        self.keyless.push(clue);
        Some(())
    }
}
