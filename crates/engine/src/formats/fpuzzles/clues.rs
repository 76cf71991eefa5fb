//! Reads the lists of clues in an f-puzzles puzzle.

use super::DIRECTIONS;
use crate::formats::ReadError;
use crate::formats::clues::{Line, Outside, Place};
use crate::formats::draft::Draft;
use crate::formats::error::quote;
use crate::formats::json::Node;
use crate::formats::text::{is_among, split_number, strip_prefix};
use crate::grid::Cell;
use crate::rules::*;

/// What the readers take from a clue, and its colours.
const ENTRY_KEYS: &str =
    "cell cells cloneCells lines value values direction outlineC fontC baseC width";

type ReadEntry = fn(&mut Draft, &Node) -> Result<(), ReadError>;

/// Reads the clues under `key`, and says whether it is a key that we know.
pub(super) fn read(draft: &mut Draft, key: &str, list: &Node) -> Result<bool, ReadError> {
    if matches!(key, "maximum" | "minimum") {
        let cells = list.map(|entry| cell(draft, &entry.get("cell")))?;
        draft.add_extremes(cells.into_iter().collect(), key == "maximum");
        return Ok(true);
    }
    let Some(read_entry) = reader(key) else { return Ok(false) };
    for entry in list.items()? {
        read_entry(draft, &entry).map_err(|why| entry.blame(why))?;
        for (name, _) in entry.fields().filter(|(name, _)| !is_among(name, ENTRY_KEYS)) {
            draft.warn(format!(
                "a clue under `{key}` has a key {}, which was not read",
                quote(name)
            ));
        }
    }
    Ok(true)
}

fn reader(key: &str) -> Option<ReadEntry> {
    Some(match key {
        "killercage" => killer_cage,
        "arrow" => arrow,
        "xv" => x_or_v,
        "littlekillersum" => little_killer,
        "clone" => clone,
        "thermometer" => |draft, entry| lines(draft, entry, Line::Thermo),
        "betweenline" => |draft, entry| lines(draft, entry, Line::Between),
        "palindrome" => |draft, entry| lines(draft, entry, Line::Palindrome),
        "renban" => |draft, entry| lines(draft, entry, Line::Renban),
        "regionsumline" | "regionsum" => |draft, entry| lines(draft, entry, Line::RegionSum),
        "entropicline" => |draft, entry| lines(draft, entry, Line::Entropic),
        "modularline" => |draft, entry| lines(draft, entry, Line::Modular),
        "zipperline" => |draft, entry| lines(draft, entry, Line::Zipper),
        "whispers" => |draft, entry| lines(draft, entry, Line::Whisper(value(entry)?)),
        "sandwichsum" => |draft, entry| outside(draft, entry, Outside::Sandwich),
        "xsum" => |draft, entry| outside(draft, entry, Outside::XSum),
        "skyscraper" => |draft, entry| outside(draft, entry, Outside::Skyscraper),
        "difference" => |draft, entry| {
            draft.add_white_dot(cells(draft, &entry.get("cells"))?, value(entry)?);
            Ok(())
        },
        "ratio" => |draft, entry| {
            draft.add_black_dot(cells(draft, &entry.get("cells"))?, value(entry)?);
            Ok(())
        },
        "odd" => |draft, entry| {
            draft.add(Odd { cells: vec![cell(draft, &entry.get("cell"))?] });
            Ok(())
        },
        "even" => |draft, entry| {
            draft.add(Even { cells: vec![cell(draft, &entry.get("cell"))?] });
            Ok(())
        },
        "extraregion" => |draft, entry| {
            draft.add_extra_region(cells(draft, &entry.get("cells"))?);
            Ok(())
        },
        "quadruple" => |draft, entry| {
            let values = entry.get("values").map(Node::number)?;
            draft.add_quadruple(cells(draft, &entry.get("cells"))?, &values)
        },
        _ => return None,
    })
}

fn place(node: &Node) -> Result<Place, ReadError> {
    let parse = |name| {
        let (row, rest) = split_number(strip_prefix(name, "R")?)?;
        let (column, rest) = split_number(strip_prefix(rest, "C")?)?;
        rest.is_empty().then_some((row as usize, column as usize))
    };
    node.value.as_str().and_then(parse).ok_or_else(|| node.fault("must be a square, such as R1C1"))
}

fn cell(draft: &Draft, node: &Node) -> Result<Cell, ReadError> {
    let (row, column) = place(node)?;
    let outside = || node.fault(format!("R{row}C{column} is outside the grid"));
    draft.cell_in_grid((row, column)).ok_or_else(outside)
}

pub(super) fn cells(draft: &Draft, list: &Node) -> Result<Vec<Cell>, ReadError> {
    list.map(|node| cell(draft, node))
}

fn value(entry: &Node) -> Result<Option<u32>, ReadError> {
    entry.get("value").optional_number()
}

fn lines(draft: &mut Draft, entry: &Node, kind: Line) -> Result<(), ReadError> {
    if entry.get("cells").is_set() && !entry.get("lines").is_set() {
        return Err(entry.get("lines").fault("is missing"));
    }
    let lines = entry.get("lines").map(|line| cells(draft, line))?;
    lines.into_iter().for_each(|line| draft.add_line(kind, line));
    Ok(())
}

fn killer_cage(draft: &mut Draft, entry: &Node) -> Result<(), ReadError> {
    let label = entry.get("value");
    if !draft.read_cage_note(&label) {
        draft.add_labelled_cage(cells(draft, &entry.get("cells"))?, &label);
    }
    Ok(())
}

fn arrow(draft: &mut Draft, entry: &Node) -> Result<(), ReadError> {
    let lines = entry.get("lines").map(|line| cells(draft, line))?;
    draft.add_arrows(&cells(draft, &entry.get("cells"))?, &lines);
    Ok(())
}

fn x_or_v(draft: &mut Draft, entry: &Node) -> Result<(), ReadError> {
    let cells = cells(draft, &entry.get("cells"))?;
    match entry.get("value").text().as_deref() {
        Some("X" | "x") => draft.add(X { cells }),
        Some("V" | "v") => draft.add(V { cells }),
        Some(other) => draft.lack(format!("the XV mark {}", quote(other))),
        None => draft.skip_drawing("blank XV mark", 1),
    }
    Ok(())
}

fn clone(draft: &mut Draft, entry: &Node) -> Result<(), ReadError> {
    let (these, those) =
        (cells(draft, &entry.get("cells"))?, cells(draft, &entry.get("cloneCells"))?);
    if these.len() != those.len() {
        return Err(entry.fault("a clone must have as many squares as its original"));
    }
    these.into_iter().zip(those).for_each(|(this, that)| draft.add_equal(&[this, that]));
    Ok(())
}

fn outside(draft: &mut Draft, entry: &Node, kind: Outside) -> Result<(), ReadError> {
    if let Some(number) = draft.outside_number(&entry.get("value"), kind == Outside::Sandwich) {
        let (from, index) = draft.side_of(place(&entry.get("cell"))?)?;
        draft.add_outside(kind, from, index, number);
    }
    Ok(())
}

fn little_killer(draft: &mut Draft, entry: &Node) -> Result<(), ReadError> {
    let Some(sum) = draft.outside_number(&entry.get("value"), false) else { return Ok(()) };
    let direction = entry.get("direction").text().unwrap_or_default();
    let cells = match DIRECTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&direction)) {
        Some(&(_, step)) => draft.diagonal_from(place(&entry.get("cell"))?, step),
        None => cells(draft, &entry.get("cells"))?,
    };
    draft.add(LittleKiller { cells, sum });
    Ok(())
}
