//! SudokuPad's own JSON, SCL. It names regions, cages and a few switches, and draws all else.

mod cages;
mod compact;

pub(super) use compact::{expand, with_long_keys};

use super::draft::Draft;
use super::error::quote;
use super::names::Named;
use super::node::Node;
use super::{Format, ReadError, Reading};
use crate::grid::{Cell, CellSet, MAX_SIZE, MIN_SIZE};
use crate::rules::*;

/// The part of the canvas that is the grid: the rest is a margin for outside clues.
#[derive(Clone, Copy)]
struct Frame {
    top: usize,
    left: usize,
    size: usize,
}

pub(super) fn read(root: &Node) -> Result<Reading, ReadError> {
    let canvas = root.get("cells").map(Node::items)?;
    let regions = root.get("regions").map(|region| region.map(place))?;
    let frame = Frame::around(&canvas, &regions)?;
    let mut draft = Draft::new(Format::SudokuPad, frame.size)?;
    read_squares(&mut draft, frame, &canvas)?;
    read_regions(&mut draft, frame, &regions)?;
    let mut switches = Vec::new();
    for (key, node) in root.fields() {
        match key {
            "metadata" | "metaData" => node
                .fields()
                .for_each(|(name, note)| read_note(&mut draft, frame, &canvas, name, &note)),
            "title" | "author" | "rules" | "solution" | "foglight" => {
                read_note(&mut draft, frame, &canvas, key, &node)
            }
            "global" => switches.extend(node.items()?.iter().filter_map(Node::text)),
            "antiknight" | "antiking" | "diagonal+" | "diagonal-" | "windoku" => {
                switches.push(key.into())
            }
            "lines" => draft.skip_drawing("line", node.count()),
            "arrows" => draft.skip_drawing("arrow", node.count()),
            "overlays" | "underlays" => draft.skip_drawing("shape", node.count()),
            "triggereffect" => draft.lack("fog"),
            "cells" | "regions" | "cages" | "id" | "cellSize" | "videos" | "settings"
            | "source" => {}
            _ => draft.warn(format!("the key {} was not read", quote(key))),
        }
    }
    cages::read(&mut draft, frame, &root.get("cages"))?;
    switches.iter().for_each(|name| read_switch(&mut draft, name));
    draft.finish()
}

fn place(node: &Node) -> Result<(usize, usize), ReadError> {
    match node.map(Node::number)?[..] {
        [row, column] => Ok((row as usize, column as usize)),
        _ => Err(node.fault("must be a row and a column")),
    }
}

impl Frame {
    /// The square that the regions fill, else the canvas. The margin may be a region too, so
    /// those of a size that the grid's own cannot have are first left out.
    fn around(canvas: &[Vec<Node>], regions: &[Vec<(usize, usize)>]) -> Result<Self, ReadError> {
        let (height, width) = (canvas.len(), canvas.iter().map(Vec::len).max().unwrap_or(0));
        let filled_by = |places: Vec<(usize, usize)>| {
            let span = |coordinate: fn(&(usize, usize)) -> usize| {
                let coordinates = places.iter().map(coordinate);
                Some((coordinates.clone().min()?, coordinates.max()?))
            };
            let ((top, bottom), (left, right)) = (span(|place| place.0)?, span(|place| place.1)?);
            let size = bottom - top + 1;
            let is_square = bottom < height && right < width && right - left + 1 == size;
            (is_square && places.len() >= size * size).then_some(Self { top, left, size })
        };
        let of_size = |size: usize| {
            let places = regions.iter().filter(|region| region.len() == size).flatten();
            filled_by(places.copied().collect()).filter(|frame| frame.size == size)
        };
        let sizes = MIN_SIZE..=MAX_SIZE;
        if let Some(frame) = sizes.rev().find_map(of_size).or_else(|| filled_by(regions.concat())) {
            return Ok(frame);
        }
        if height != width {
            return Err(ReadError::new(format!(
                "the grid is {height}x{width}, and only square grids are read"
            )));
        }
        Ok(Self { top: 0, left: 0, size: height })
    }

    fn cell(self, (row, column): (usize, usize)) -> Option<Cell> {
        let (row, column) = (row.checked_sub(self.top)?, column.checked_sub(self.left)?);
        (row < self.size && column < self.size).then(|| Cell::new(row, column))
    }

    /// The squares, if all are in the grid.
    fn cells(self, places: &[(usize, usize)]) -> Option<Vec<Cell>> {
        places.iter().map(|&place| self.cell(place)).collect()
    }
}

fn read_squares(draft: &mut Draft, frame: Frame, canvas: &[Vec<Node>]) -> Result<(), ReadError> {
    for (row, squares) in canvas.iter().enumerate() {
        for (column, square) in squares.iter().enumerate() {
            let value = square.get("value");
            match frame.cell((row, column)) {
                _ if value.text().is_none() => {}
                Some(cell) => draft.give(cell, value.number()?)?,
                None => draft.skip_drawing("outside clue", 1),
            }
            let is_marked = ["pencilMarks", "centremarks", "candidates"]
                .iter()
                .any(|key| square.get(key).is_set());
            draft.skip_drawing("pencil-marked square", usize::from(is_marked));
        }
    }
    Ok(())
}

fn read_regions(
    draft: &mut Draft,
    frame: Frame,
    regions: &[Vec<(usize, usize)>],
) -> Result<(), ReadError> {
    let mut houses: Vec<CellSet> = Vec::new();
    for places in regions {
        let region: CellSet = places.iter().filter_map(|&place| frame.cell(place)).collect();
        // The margin is no part of the grid, and a region of every square only draws a border.
        if region.is_empty() || region.len() == frame.size * frame.size || houses.contains(&region)
        {
            continue;
        }
        if frame.cells(places).is_none() {
            return Err(ReadError::new("a region lies partly outside the grid"));
        }
        match houses.iter().any(|house| house.intersects(region)) {
            true => draft.add_extra_region(region.iter()),
            false => houses.push(region),
        }
    }
    let are_rows = houses
        .iter()
        .all(|&house| house.first().is_some_and(|cell| house == draft.geometry.row(cell.row())));
    draft.set_regions(if are_rows { &[] } else { &houses })
}

/// An answer covers the whole canvas, so it is cut down to the grid.
fn read_note(draft: &mut Draft, frame: Frame, canvas: &[Vec<Node>], name: &str, note: &Node) {
    let width = canvas.first().map_or(0, Vec::len);
    match note
        .value
        .as_str()
        .filter(|text| name == "solution" && width > 0 && text.len() == width * canvas.len())
    {
        Some(answer) => {
            let in_grid = answer
                .chars()
                .enumerate()
                .filter(|(index, _)| frame.cell((index / width, index % width)).is_some());
            draft.claim(&in_grid.map(|(_, mark)| mark.to_digit(17)).collect::<Vec<_>>());
        }
        None => draft.read_note(name, note),
    }
}

fn read_switch(draft: &mut Draft, name: &str) {
    match name {
        "disjoint" => draft.import(DisjointGroups {}),
        "windoku" => draft.add_windoku(),
        // The marks that exempt a pair are only drawn, so with them these would ban too much.
        "nonconsecutive" | "antixv" | "antiratio" if draft.has_drawing("shape") => {
            draft.warn(format!(
                "the rule {name:?} was not read, since the marks that it spares are only drawn"
            ));
        }
        "nonconsecutive" => draft.add_switch(NonConsecutive {}),
        "antixv" => draft.add_switch(AllXv { only: None }),
        "antiratio" => draft.add_switch(AllBlackDots {}),
        // The others have the keys of f-puzzles.
        _ => match Named::all(|foreign| foreign.fpuzzles).find(|rule| rule.name == name) {
            Some(rule) if rule.specimen.is_switch() => draft.import(rule.clue(Parts::NONE)),
            _ => draft.lack_named(name),
        },
    }
}
