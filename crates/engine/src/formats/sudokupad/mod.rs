//! SudokuPad's own JSON, SCL. It names regions, cages and a few switches, and draws all else.

mod cages;
mod compact;
mod drawing;
mod frame;
mod write;

pub(super) use compact::{expand, with_long_keys};
pub(super) use write::write;

use super::draft::Draft;
use super::error::quote;
use super::labels::named_places;
use super::names::Named;
use super::node::Node;
use super::scenery::character;
use super::{Format, ReadError, Reading};
use crate::grid::{CellSet, Place, Places};
use crate::rules::*;
use crate::scene::{Element, Trigger};
use crate::shapes::{Colour, Point};
use frame::{Frame, places};

/// The pixels of a square, in which SCL measures lines and text whatever its `cellSize` says.
const PIXELS: f64 = 64.0;
/// SudokuPad sets text this many pixels larger than it is asked to.
const FONT_BOOST: f64 = 4.0;

pub(super) fn read(root: &Node) -> Result<Reading, ReadError> {
    let squares = root.get("cells").map(Node::items)?;
    let canvas = Frame::of_canvas(&squares)?;
    let regions = root.get("regions").map(|list| Ok(places(list)?.into_iter().collect()))?;
    let why = match canvas.round(&regions) {
        Ok(frame) => {
            let mut sudoku = Contents::read(root, frame, &squares)?;
            let Some(why) = sudoku.why_no_sudoku() else { return sudoku.finish(&regions) };
            why
        }
        Err(why) => why,
    };
    let Contents { mut draft, givens, .. } = Contents::read(root, canvas, &squares)?;
    regions.iter().for_each(|&region| draft.draw(Element::region(region)));
    draft.constraints.clear();
    draft.set_regions(&[])?;
    draft.extent = (canvas.rows, canvas.columns);
    Err(draft.into_canvas(givens.into_iter().collect(), why))
}

/// What a sudoku and a canvas have alike, and what waits until it is known to be a sudoku.
struct Contents {
    draft: Draft,
    frame: Frame,
    /// One for each square, those of the margin too.
    givens: Vec<char>,
    groups: Vec<CellSet>,
    switches: Vec<String>,
}

impl Contents {
    fn read(root: &Node, frame: Frame, squares: &[Vec<Node>]) -> Result<Self, ReadError> {
        let mut draft = Draft::new(Format::SudokuPad, if frame.size > 0 { frame.size } else { 9 })?;
        let mut switches = Vec::new();
        for (key, node) in root.fields() {
            match key {
                "metadata" | "metaData" => {
                    node.fields().for_each(|(name, note)| draft.read_note(name, &note))
                }
                "title" | "author" | "rules" | "solution" => draft.read_note(key, &node),
                "global" => switches.extend(node.items()?.iter().filter_map(Node::text)),
                "antiknight" | "antiking" | "diagonal+" | "diagonal-" | "windoku" => {
                    switches.push(key.into())
                }
                "cells" | "regions" | "cages" | "lines" | "arrows" | "overlays" | "underlays"
                | "foglight" | "triggereffect" | "id" | "cellSize" | "videos" | "settings"
                | "source" => {}
                _ => draft.leave_unread(format!("the key {}", quote(key))),
            }
        }
        drawing::read(&mut draft, frame, root)?;
        let givens = read_squares(&mut draft, frame, squares);
        let groups = cages::read(&mut draft, frame, &root.get("cages"))?;
        read_fog(&mut draft, frame, root)?;
        Ok(Self { draft, frame, givens, groups, switches })
    }

    fn why_no_sudoku(&mut self) -> Option<String> {
        // A grid with a margin switches the rule off, and lists its own rows and columns.
        let geometry = &self.draft.geometry;
        let mut lines = (0..geometry.size()).flat_map(|at| [geometry.row(at), geometry.column(at)]);
        if lines.all(|line| self.groups.contains(&line)) {
            self.draft.no_sudoku = None;
        }
        let digits = take_digits(&mut self.draft, self.frame, &self.givens);
        digits.err().or_else(|| self.draft.why_no_sudoku())
    }

    fn finish(mut self, regions: &[Places]) -> Result<Reading, ReadError> {
        read_regions(&mut self.draft, self.frame, regions)?;
        cages::add_groups(&mut self.draft, self.groups);
        self.switches.iter().for_each(|name| read_switch(&mut self.draft, name));
        self.draft.finish()
    }
}

/// Draws what is written in the squares, but for givens of one character, which it returns.
fn read_squares(draft: &mut Draft, frame: Frame, squares: &[Vec<Node>]) -> Vec<char> {
    let mut givens = vec!['.'; frame.rows * frame.columns];
    for (row, squares) in squares.iter().enumerate() {
        for (column, square) in squares.iter().enumerate() {
            let centre = frame.point(Point::new(column as f64 + 0.5, row as f64 + 0.5));
            let value = square.get("value").text().unwrap_or_default();
            let given = &mut givens[row * frame.columns + column];
            match (square.get("value").as_number(), value.chars().collect::<Vec<_>>().as_slice()) {
                (_, []) => {}
                (Some(number @ ..=16), _) => *given = character(number),
                (_, &[letter]) if letter.is_ascii_alphabetic() => {
                    *given = letter.to_ascii_uppercase()
                }
                _ => draft.draw(Element::text(value, centre, 0.6)),
            }
            let notes = [
                ("pencilMarks", -0.3),
                ("cornermarks", -0.3),
                ("centremarks", 0.0),
                ("candidates", 0.0),
            ];
            for (key, drop) in notes {
                let Some(text) = square.get(key).text() else { continue };
                let note =
                    Element::text(text.replace('\n', ""), centre + Point::new(0.0, drop), 0.26);
                draft.draw(Element { fill: Some(Colour::WHITE), ..note });
            }
        }
    }
    givens
}

/// Takes the givens and the answer, which cover the margin too; or says why they are no sudoku's.
fn take_digits(draft: &mut Draft, frame: Frame, givens: &[char]) -> Result<(), String> {
    let all: Vec<Place> = frame.all().iter().collect();
    for (&place, &given) in all.iter().zip(givens).filter(|(_, given)| **given != '.') {
        match place.cell(frame.size) {
            Some(cell) => draft.give(cell, given.to_digit(36).unwrap_or(0)).map_err(|_| {
                format!("it has the given {given}, which is no digit from 1 to {}", frame.size)
            })?,
            None => draft.draw(Element::text(given, Point::centre_of(place), 0.6)),
        }
    }
    if draft.answer.len() == all.len() {
        let marks = all.iter().zip(givens).zip(std::mem::take(&mut draft.answer));
        let (inside, margin): (Vec<_>, Vec<_>) =
            marks.partition(|((place, _), _)| place.cell(frame.size).is_some());
        draft.answer = inside.into_iter().map(|(_, mark)| mark).collect();
        // Some editors fill an unused margin with one digit.
        let to_find =
            margin.iter().filter(|((_, given), mark)| **given == '.' && !".?".contains(*mark));
        let mut to_find = to_find.map(|(_, mark)| mark);
        if to_find.next().is_some_and(|first| to_find.any(|mark| mark != first)) {
            return Err("digits are to be written outside its grid".into());
        }
    }
    Ok(())
}

/// A region that cannot hold each digit once, or does not in the answer, is only drawn.
fn read_regions(draft: &mut Draft, frame: Frame, regions: &[Places]) -> Result<(), ReadError> {
    let answer = draft.answer_grid().filter(|_| draft.has_own_rules());
    let mut houses: Vec<CellSet> = Vec::new();
    for region in regions.iter().map(|&region| frame.places(region)) {
        let cells = region.cells(frame.size);
        // The margin is no part of the grid, and a region of every square only draws a border.
        if cells.is_empty() || cells.len() == frame.size * frame.size || houses.contains(&cells) {
            continue;
        }
        let repeats = answer.as_ref().is_some_and(|(answer, _)| answer.repeats_in(cells));
        let overlaps = houses.iter().any(|house| house.intersects(cells));
        match (region - frame.grid()).is_empty() && !repeats {
            true if overlaps && cells.len() <= frame.size => draft.add_extra_region(cells.iter()),
            true if cells.len() == frame.size => houses.push(cells),
            _ => draft.draw(Element::region(region)),
        }
    }
    let is_row = |&house: &CellSet| {
        house.first().is_some_and(|cell| house == draft.geometry.row(cell.row()))
    };
    draft.set_regions(if houses.iter().all(is_row) { &[] } else { &houses })
}

fn read_fog(draft: &mut Draft, frame: Frame, root: &Node) -> Result<(), ReadError> {
    let (lit, effects) = (root.get("foglight"), root.get("triggereffect"));
    if lit.value.is_array() || effects.value.is_array() {
        draft.light(places(&lit)?.into_iter().collect());
    }
    let Some(fog) = &mut draft.scene.fog else { return Ok(()) };
    fog.lit = frame.places(fog.lit) & frame.all();
    if frame.size > 0 {
        fog.margin = frame.all() - frame.grid() - fog.lit;
        fog.lit = fog.lit & frame.grid();
    }
    let squares = |node: Node| frame.places(named_places(&node.text().unwrap_or_default()));
    let lifts_fog = |entry: &&Node| entry.get("effect").get("type").value == "foglight";
    let trigger = |entry: &Node| Trigger {
        cells: squares(entry.get("trigger").get("cell")),
        lifts: squares(entry.get("effect").get("cells")),
    };
    if effects.value.is_array() {
        fog.triggers = Some(effects.items()?.iter().filter(lifts_fog).map(trigger).collect());
    }
    Ok(())
}

fn read_switch(draft: &mut Draft, name: &str) {
    let has_marks = !draft.scene.drawing.is_empty();
    match name {
        "disjoint" => draft.import(DisjointGroups {}),
        "windoku" => draft.add_windoku(),
        // The marks that exempt a pair are only drawn, so with them these would ban too much.
        "nonconsecutive" if !has_marks => draft.add_switch(NonConsecutive {}),
        "antixv" if !has_marks => draft.add_switch(AllXv { only: None }),
        "antiratio" if !has_marks => draft.add_switch(AllBlackDots {}),
        "nonconsecutive" => draft.leave_unread("the switch \"nonconsecutive\""),
        // The others have the keys of f-puzzles.
        _ => match Named::all(|foreign| foreign.fpuzzles).find(|rule| rule.name == name) {
            Some(rule) if rule.specimen.is_switch() => draft.import(rule.clue(Parts::NONE)),
            _ => draft.leave_unread(format!("the switch {}", quote(name))),
        },
    }
}
