//! SudokuMaker's clues on edges, and their negative rules.

use super::Entry;
use crate::arrange::Arrange;
use crate::formats::ReadError;
use crate::formats::draft::Draft;
use crate::formats::json::Node;
use crate::grid::Cell;
use crate::rules::*;

const NON_CONSECUTIVE: u32 = 15;
const DIFFERENCE: u32 = 200;
const RATIO: u32 = 201;
const XV: u32 = 202;

pub(super) fn read(draft: &mut Draft, entry: &Entry) -> Result<(), ReadError> {
    for clue in entry.node.get("clues").items()? {
        let cells = edge(draft, &clue.get("edge"))?;
        match (entry.kind, clue.get("value").optional_number()?) {
            (DIFFERENCE, value) => draft.add_white_dot(cells, value),
            (RATIO, value) => draft.add_black_dot(cells, value),
            (_, Some(10)) => draft.add(X { cells }),
            (_, Some(5)) => draft.add(V { cells }),
            (_, Some(sum)) => draft.add(Sum { cells, sum }),
            (_, None) => draft.skip_drawing("blank XV mark", 1),
        }
    }
    Ok(())
}

/// Edges are numbered by rows: those left of each square, then those below it.
fn edge(draft: &Draft, node: &Node) -> Result<Vec<Cell>, ReadError> {
    let (edge, size) = (node.number()? as usize, draft.size());
    let (row, column) = (edge / size / 2 + 1, edge % size + 1);
    let places = match edge / size % 2 {
        0 => [(row, column - 1), (row, column)],
        _ => [(row, column), (row + 1, column)],
    };
    let cells: Option<_> = places.into_iter().map(|place| draft.cell_in_grid(place)).collect();
    cells.ok_or_else(|| node.fault("is not between two squares"))
}

pub(super) fn read_negatives(draft: &mut Draft, entries: &[Entry]) -> Result<(), ReadError> {
    let with_dots = |kind| {
        entries.iter().filter(move |entry| entry.kind == kind && entry.node.get("clues").is_set())
    };
    // Our negative rules spare a pair with a dot of either colour.
    let spares_white =
        with_dots(DIFFERENCE).all(|entry| entry.node.get("overrideNegativeRatios").is_set());
    let spares_black =
        with_dots(RATIO).all(|entry| entry.node.get("overrideNegativeDifferences").is_set());
    let has_dots = with_dots(DIFFERENCE).chain(with_dots(RATIO)).next().is_some();
    for Entry { kind, node } in entries {
        let mut banned = node.get("negative").map(Node::number)?;
        banned.arrange();
        banned.dedup();
        match (*kind, &banned[..]) {
            (NON_CONSECUTIVE, _) if has_dots => {
                draft.warn("non-consecutive was read as binding pairs with a dot too")
            }
            (_, []) => {}
            (DIFFERENCE, [1]) if spares_black => draft.add(AllWhiteDots {}),
            (RATIO, [2]) if spares_white => draft.add(AllBlackDots {}),
            (DIFFERENCE, [1]) | (RATIO, [2]) => {
                draft.lack("a negative rule that binds pairs with a dot of the other colour")
            }
            (XV, [5, 10]) => draft.add(AllXv { only: None }),
            (XV, [10]) => draft.add(AllXv { only: Some(XvMark::X) }),
            (XV, [5]) => draft.add(AllXv { only: Some(XvMark::V) }),
            _ => draft.lack(format!(
                "a negative rule for dots or sums of {:?}",
                &banned[..banned.len().min(8)]
            )),
        }
    }
    Ok(())
}
