//! Reads the items of an ISS string that name a rule.

use super::item::{self, Item};
use crate::arrange::Arrange;
use crate::formats::ReadError;
use crate::formats::clues::{Line, Outside};
use crate::formats::draft::Draft;
use crate::formats::error::quote;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::support::squares::first_visits;
use crate::rules::*;

/// Reads an item, and says whether it is a rule that we have.
pub(super) fn read(draft: &mut Draft, item: &Item) -> Result<bool, ReadError> {
    match item.name.to_ascii_lowercase().as_str() {
        "shape" | "jigsaw" | "noboxes" | "searchpriority" | "and" | "end" => {}
        "regionsize" => return Ok(item.number(0)? as usize == draft.size()),
        "" | "given" => item.arguments.iter().try_for_each(|given| read_given(draft, given))?,
        "antiknight" => draft.add(AntiKnight {}),
        "antiking" => draft.add(AntiKing {}),
        "anticonsecutive" => draft.add(NonConsecutive {}),
        "disjointsets" => draft.add_disjoint_groups_of_boxes(),
        "windoku" => draft.add_windoku(),
        "strictxv" => draft.add(AllXv { only: None }),
        "strictkropki" => {
            draft.add(AllWhiteDots {});
            draft.add(AllBlackDots {});
        }
        "diagonal" => draft.add(Diagonal { direction: direction(item)? }),
        "cage" => draft.add_cage(
            item.cells(draft, 1)?,
            if item.argument(0).is_empty() { 0 } else { item.number(0)? },
        ),
        "alldifferent" => draft.add_extra_region(item.cells(draft, 0)?),
        "sum" => return read_sum(draft, item),
        "regionsumline" => match item.cells(draft, 0)? {
            cells if cells.len() > 1 => draft.add_region_sum(cells),
            _ => {}
        },
        "arrow" => read_arrow(draft, item.cells(draft, 0)?, 1),
        "pillarrow" => read_arrow(draft, item.cells(draft, 1)?, item.number(0)? as usize),
        "littlekiller" => read_little_killer(draft, item)?,
        "sandwich" => {
            read_outside(draft, Outside::Sandwich, item.argument(1), [item.argument(0), ""])?
        }
        "xsum" => read_outside(
            draft,
            Outside::XSum,
            item.argument(0),
            [item.argument(1), item.argument(2)],
        )?,
        "skyscraper" => read_outside(
            draft,
            Outside::Skyscraper,
            item.argument(0),
            [item.argument(1), item.argument(2)],
        )?,
        "quad" => read_quad(draft, item)?,
        "containatleast" => return read_contained(draft, item),
        "samevalues" => {
            let cells = item.cells(draft, 1)?;
            draft.add_equal(&cells);
            return Ok(item.number(0)? as usize == cells.len());
        }
        name => return Ok(read_edges(draft, name, item)? || read_line(draft, name, item)?),
    }
    Ok(true)
}

fn read_given(draft: &mut Draft, given: &str) -> Result<(), ReadError> {
    let mut parts = given.split('_');
    let Some(name) = parts.next().filter(|name| !name.is_empty()) else { return Ok(()) };
    let cell = item::cell(draft, name)?;
    let digits =
        parts.map(|part| draft.digit(item::number(part)?)).collect::<Result<DigitSet, _>>()?;
    match digits.only() {
        _ if digits.is_empty() => {
            return Err(ReadError::new(format!(
                "{cell} has no digit: the string may have been cut short"
            )));
        }
        Some(digit) if draft.givens[cell].is_none_or(|earlier| earlier == digit) => {
            draft.givens[cell] = Some(digit)
        }
        _ => draft.add_choice(cell, digits),
    }
    Ok(())
}

fn direction(item: &Item) -> Result<Direction, ReadError> {
    match item.argument(0) {
        "1" => Ok(Direction::Up),
        "-1" => Ok(Direction::Down),
        _ => Err(ReadError::new("its direction must be 1 or -1")),
    }
}

fn read_line(draft: &mut Draft, name: &str, item: &Item) -> Result<bool, ReadError> {
    let number = item.number(0).ok();
    let kind = match (name, number) {
        ("whisper", _) => Line::Whisper(number.or(Some(5))),
        ("modular", Some(2)) => Line::Parity,
        ("modular", Some(3)) => Line::Modular,
        (_, Some(_)) => return Ok(false),
        ("thermo", _) => Line::Thermo,
        ("renban", _) => Line::Renban,
        ("between", _) => Line::Between,
        ("palindrome", _) => Line::Palindrome,
        ("zipper", _) => Line::Zipper,
        ("entropic", _) => Line::Entropic,
        _ => return Ok(false),
    };
    draft.add_line(kind, item.cells(draft, usize::from(number.is_some()))?);
    Ok(true)
}

/// These hold between every two neighbours in the list, the earlier one first.
fn read_edges(draft: &mut Draft, name: &str, item: &Item) -> Result<bool, ReadError> {
    let clue: fn(Vec<Cell>) -> Constraint = match name {
        "whitedot" => |cells| WhiteDot { cells, difference: None }.into(),
        "blackdot" => |cells| BlackDot { cells, ratio: None }.into(),
        "x" => |cells| X { cells }.into(),
        "v" => |cells| V { cells }.into(),
        "greaterthan" => |cells| GreaterThan { cells }.into(),
        _ => return Ok(false),
    };
    let cells = first_visits(&item.cells(draft, 0)?);
    let mut later: CellSet = cells.iter().copied().collect();
    let clues_before = draft.constraints.len();
    for cell in cells {
        later.remove(cell);
        let neighbours: Vec<Cell> =
            draft.geometry.neighbours(cell).filter(|&other| later.contains(other)).collect();
        neighbours.into_iter().for_each(|other| draft.add(clue(vec![cell, other])));
    }
    if draft.constraints.len() == clues_before {
        draft.warn(format!("{} joins no neighbours, and was not read", quote(item.text)));
    }
    Ok(true)
}

/// A total, or a weighted one if it spells an arrow: `0_=_-10_-1_1_1`.
fn read_sum(draft: &mut Draft, item: &Item) -> Result<bool, ReadError> {
    let mut cells = item.cells(draft, 1)?;
    let (total, weights) = item.argument(0).split_once("_=_").unwrap_or((item.argument(0), ""));
    let weights: Vec<&str> = weights.split_terminator('_').collect();
    let circle = weights.iter().take_while(|&&weight| weight != "1").count();
    let is_plain = weights[circle..].iter().all(|&weight| weight == "1")
        && (weights.is_empty() || weights.len() == cells.len());
    match circle {
        0 if is_plain => draft.add(Sum { cells, sum: item::number(total)? }),
        _ if is_plain && total == "0" && ["-100", "-10", "-1"].ends_with(&weights[..circle]) => {
            let shaft = cells.split_off(circle);
            draft.add(Arrow { circle: cells, cells: shaft });
        }
        _ => draft.lack("\"Sum\" with weights"),
    }
    Ok(true)
}

fn read_arrow(draft: &mut Draft, mut circle: Vec<Cell>, circle_length: usize) {
    let cells = circle.split_off(circle_length.min(circle.len()));
    circle.arrange();
    // There, a pill's later digits are decimal ones even in a larger grid.
    if draft.size() > 9 && circle.len() > 1 {
        let digits = draft.geometry.digits().iter().take(9).collect();
        draft.add(OneOf { cells: circle[1..].to_vec(), digits });
    }
    draft.add(Arrow { circle, cells });
}

fn read_little_killer(draft: &mut Draft, item: &Item) -> Result<(), ReadError> {
    let (first, last) = (item::cell(draft, item.argument(1))?, draft.size() - 1);
    let step = match (first.row(), first.column()) {
        (_, 0) => (1, 1),
        (0, _) => (1, -1),
        (_, column) if column == last => (-1, -1),
        _ => (-1, 1),
    };
    let rest = draft.diagonal_from((first.row() + 1, first.column() + 1), step);
    draft.add(LittleKiller { cells: [vec![first], rest].concat(), sum: item.number(0)? });
    Ok(())
}

/// `values` are seen from the left or top, and from the other end.
fn read_outside(
    draft: &mut Draft,
    kind: Outside,
    line: &str,
    values: [&str; 2],
) -> Result<(), ReadError> {
    let of_row = line.strip_prefix(['R', 'r']).map(|index| ([Side::Left, Side::Right], index));
    let of_column = line.strip_prefix(['C', 'c']).map(|index| ([Side::Top, Side::Bottom], index));
    let parsed =
        of_row.or(of_column).and_then(|(sides, index)| Some((sides, item::line_number(index)?)));
    let (sides, index) =
        parsed.ok_or_else(|| ReadError::new(format!("{} is not a row or column", quote(line))))?;
    for (from, value) in sides.into_iter().zip(values).filter(|(_, value)| !value.is_empty()) {
        draft.add_outside(kind, from, index, item::number(value)?);
    }
    Ok(())
}

fn read_quad(draft: &mut Draft, item: &Item) -> Result<(), ReadError> {
    let corner = item::cell(draft, item.argument(0))?;
    let block: Option<_> = [(0, 0), (0, 1), (1, 0), (1, 1)]
        .into_iter()
        .map(|(down, right)| draft.geometry.step(corner, down, right))
        .collect();
    let values =
        (1..item.arguments.len()).map(|place| item.number(place)).collect::<Result<Vec<_>, _>>()?;
    draft
        .add_quadruple(block.ok_or_else(|| ReadError::new("it reaches outside the grid"))?, &values)
}

fn read_contained(draft: &mut Draft, item: &Item) -> Result<bool, ReadError> {
    let cells = item.cells(draft, 1)?;
    let values =
        item.argument(0).split(['_', ',']).map(item::number).collect::<Result<Vec<_>, _>>()?;
    if cells.len() != 4 {
        return Ok(false);
    }
    draft.add_quadruple(cells, &values).map(|()| true)
}
