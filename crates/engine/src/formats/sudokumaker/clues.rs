//! Reads SudokuMaker's constraints, by the numbers of their types.

use super::{Entry, REGIONS, SUDOKU_RULES, branches, cells, dots};
use crate::arrange::Arrange;
use crate::formats::ReadError;
use crate::formats::clues::{Line, Outside, Place};
use crate::formats::draft::Draft;
use crate::formats::error::quote;
use crate::formats::json::Node;
use crate::rules::*;

/// The types that we know and do not have.
const LACKING: [(u32, &str); 13] = [
    (16, "global entropy"),
    (300, "slow thermometers"),
    (304, "look-and-say cages"),
    (404, "region-sum lines with one total a region"),
    (405, "sequence lines"),
    (406, "entropic lines with other groups"),
    (407, "lockout lines"),
    (409, "double arrows"),
    (504, "numbered rooms"),
    (600, "row indexers"),
    (601, "column indexers"),
    (4000, "fog"),
    (4001, "fog"),
];

pub(super) fn read(draft: &mut Draft, entry: &Entry) -> Result<(), ReadError> {
    let node = &entry.node;
    let squares = |draft: &Draft| cells(draft, &node.get("cells"));
    let all_lines = |draft: &Draft| node.get("lines").map(|line| cells(draft, line));
    match entry.kind {
        0 | REGIONS | SUDOKU_RULES | dots::NON_CONSECUTIVE => {}
        10 => draft.add(Diagonal { direction: Direction::Down }),
        11 => draft.add(Diagonal { direction: Direction::Up }),
        12 => draft.add(AntiKing {}),
        13 => draft.add(AntiKnight {}),
        14 => draft.add_disjoint_groups(),
        100 => squares(draft)?.into_iter().for_each(|cell| draft.add(Even { cells: vec![cell] })),
        101 => squares(draft)?.into_iter().for_each(|cell| draft.add(Odd { cells: vec![cell] })),
        102 | 103 => draft.add_extremes(squares(draft)?.into_iter().collect(), entry.kind == 102),
        200..=202 => dots::read(draft, entry)?,
        300 if !node.get("slow").is_set() => lines(draft, &node.get("thermometers"), Line::Thermo)?,
        301 => each(draft, &node.get("cages"), |draft, cage| {
            draft.add_labelled_cage(cells(draft, &cage.get("cells"))?, &cage.get("value"));
            Ok(())
        })?,
        302 => each(draft, &node.get("groups"), |draft, group| {
            draft.add_equal(&cells(draft, group)?);
            Ok(())
        })?,
        303 => each(draft, &node.get("clues"), quadruple)?,
        305 => draft.add_extra_region(squares(draft)?),
        400 => branches::add_renbans(draft, &all_lines(draft)?),
        404 if !node.get("singleRegionTotals").is_set() => {
            branches::add_region_sums(draft, &all_lines(draft)?)
        }
        408 => each(draft, &node.get("bulbsWithArrows"), arrow)?,
        500 => each(draft, &node.get("clues"), little_killer)?,
        501 => {
            each(draft, &node.get("clues"), |draft, clue| outside(draft, clue, Outside::Sandwich))?
        }
        502 => each(draft, &node.get("clues"), |draft, clue| outside(draft, clue, Outside::XSum))?,
        503 => each(draft, &node.get("clues"), |draft, clue| {
            outside(draft, clue, Outside::Skyscraper)
        })?,
        2000 => draft.skip_drawing("line", node.get("lines").count()),
        2001 => each(draft, &node.get("cages"), |draft, cage| {
            let is_note = draft.read_cage_note(&cage.get("value"));
            draft.skip_drawing("drawn cage", usize::from(!is_note));
            Ok(())
        })?,
        2002 => draft.skip_drawing("symbol", node.get("symbols").count()),
        _ => match line_kind(entry, draft.size())? {
            Some(kind) => lines(draft, &node.get("lines"), kind)?,
            None => refuse(draft, entry),
        },
    }
    Ok(())
}

fn each(
    draft: &mut Draft,
    list: &Node,
    read: fn(&mut Draft, &Node) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    list.items()?.iter().try_for_each(|item| read(draft, item).map_err(|why| item.blame(why)))
}

fn refuse(draft: &mut Draft, Entry { kind, node }: &Entry) {
    let lists = ["lines", "thermometers", "cages", "clues", "cells"].map(|key| node.get(key));
    let is_unused =
        lists.iter().any(|list| list.value.is_array()) && !lists.iter().any(Node::is_set);
    let own_name = node.get("name").text().or_else(|| node.get("definition").get("name").text());
    let name = match LACKING.iter().find(|(known, _)| known == kind) {
        Some(_) if is_unused => return,
        Some((_, name)) => (*name).to_owned(),
        None if *kind == 1000 => {
            format!("the programmed constraint {}", quote(&own_name.unwrap_or_default()))
        }
        None => format!("SudokuMaker's constraint type {kind}"),
    };
    draft.lack(name);
}

fn line_kind(Entry { kind, node }: &Entry, size: usize) -> Result<Option<Line>, ReadError> {
    Ok(match kind {
        401 => Some(Line::Whisper(node.get("minDifference").optional_number()?.or(Some(5)))),
        402 => Some(Line::Palindrome),
        403 => Some(Line::Between),
        406 => grouped_line(&node.get("groups").map(Node::number)?, size as u32),
        _ => None,
    })
}

/// The line whose digits take turns among these groups, each with bit d set for digit d.
fn grouped_line(groups: &[u32], size: u32) -> Option<Line> {
    let are_classes = |count: u32, class_of: &dyn Fn(u32) -> u32| {
        let group = |class| {
            (1..=size).filter(|&digit| class_of(digit) == class).map(|digit| 1 << digit).sum()
        };
        let in_grid: Vec<u32> = groups.iter().map(|group| group & ((2 << size) - 2)).collect();
        in_grid.len() == count as usize && (0..count).all(|class| in_grid.contains(&group(class)))
    };
    if size.is_multiple_of(3) && are_classes(3, &|digit| (digit - 1) / (size / 3)) {
        Some(Line::Entropic)
    } else if are_classes(3, &|digit| digit % 3) {
        Some(Line::Modular)
    } else {
        are_classes(2, &|digit| digit % 2).then_some(Line::Parity)
    }
}

fn lines(draft: &mut Draft, list: &Node, kind: Line) -> Result<(), ReadError> {
    list.map(|line| cells(draft, line))?.into_iter().for_each(|line| draft.add_line(kind, line));
    Ok(())
}

fn arrow(draft: &mut Draft, entry: &Node) -> Result<(), ReadError> {
    let mut circle = cells(draft, &entry.get("bulbCells"))?;
    // Accounts of the stored order differ, but a player reads a pill from the left or the top.
    circle.arrange();
    let lines = entry.get("arrows").map(|line| cells(draft, line))?;
    draft.add_arrows(&circle, &lines);
    Ok(())
}

fn quadruple(draft: &mut Draft, clue: &Node) -> Result<(), ReadError> {
    let (corner, across) = (clue.get("corner").number()? as usize, draft.size() + 1);
    let (row, column) = (corner / across, corner % across);
    let around = [(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)];
    let cells: Option<_> = around.into_iter().map(|place| draft.cell_in_grid(place)).collect();
    let cells = cells.ok_or_else(|| ReadError::new("the quadruple is on the edge of the grid"))?;
    draft.add_quadruple(cells, &clue.get("digits").map(Node::number)?)
}

fn outer_place(draft: &Draft, clue: &Node) -> Result<Place, ReadError> {
    let (index, across) = (clue.get("outerCell").number()? as usize, draft.size() + 2);
    Ok((index / across, index % across))
}

fn outside(draft: &mut Draft, clue: &Node, kind: Outside) -> Result<(), ReadError> {
    let Some(number) = draft.outside_number(&clue.get("value"), kind == Outside::Sandwich) else {
        return Ok(());
    };
    if kind == Outside::XSum && clue.get("diagonal").value.as_i64().is_some_and(|slope| slope != 0)
    {
        draft.lack("X-sums along a diagonal");
        return Ok(());
    }
    let (from, index) = draft.side_of(outer_place(draft, clue)?)?;
    draft.add_outside(kind, from, index, number);
    Ok(())
}

fn little_killer(draft: &mut Draft, clue: &Node) -> Result<(), ReadError> {
    let Some(sum) = draft.outside_number(&clue.get("value"), false) else { return Ok(()) };
    let place = outer_place(draft, clue)?;
    let steps = match clue.get("diagonal").value.as_i64() {
        Some(1) => [(-1, 1), (1, -1)],
        Some(-1) => [(1, 1), (-1, -1)],
        _ => return Err(clue.get("diagonal").fault("must be 1 or -1")),
    };
    let cells = steps.map(|step| draft.diagonal_from(place, step)).concat();
    draft.add(LittleKiller { cells, sum });
    Ok(())
}
