//! Digits that one glance finds, in the order in which a player sees them.

use super::reader::Reader;
use crate::deduce::Technique;
use crate::deduce::board::{at_most, has_several, taken_from};
use crate::deduce::reason::Move;
use crate::deduce::scan::{Halt, survey};
use crate::deduce::techniques::TABLE;
use crate::grid::{Cell, CellSet};
use crate::{Budget, GaveUp};

/// Tells the digit that is easiest to see, and says whether there was one. Those that need no
/// notes come first, and of those the nearest to the last digit.
pub(super) fn tell_one(reader: &mut Reader, budget: &mut Budget) -> Result<bool, GaveUp> {
    let model = reader.model;
    let last = reader.told.last().and_then(|told| told.placed.first());
    let distance = |cell: Cell| {
        last.map_or(0, |last| {
            last.row().abs_diff(cell.row()) + last.column().abs_diff(cell.column())
        })
    };
    let nearest = |cells: CellSet| cells.iter().min_by_key(|&cell| distance(cell));
    budget.spend(2 + model.units.len() as u64 / 32)?;
    let blank = model.cells - reader.written;
    if let Some(cell) = nearest(blank - reader.plain.open()) {
        reader.tell_single(cell);
        return Ok(true);
    }
    for row in TABLE {
        let is_glance = match row.0 {
            Technique::HiddenSingle => |_: CellSet| true,
            Technique::CageCombination => |blanks: CellSet| at_most(blanks, 1),
            _ => continue,
        };
        let moves = match survey(row, model, &reader.plain, model.cells, budget) {
            Ok(moves) => moves,
            Err(Halt::Broken) => break,
            Err(Halt::GaveUp) => return Err(GaveUp),
        };
        let solved = |step: &Move| {
            let &(cell, _) = step.removals.first()?;
            let left = reader.board[cell] - taken_from(cell, &step.removals);
            (is_glance(step.reason.scope(model) & blank) && !left.is_empty() && !has_several(left))
                .then_some(cell)
        };
        let placing = moves.iter().filter_map(|step| Some((step, solved(step)?)));
        if let Some((step, cell)) = placing.min_by_key(|&(_, cell)| distance(cell)) {
            reader.tell_plainly(step, cell);
            return Ok(true);
        }
    }
    Ok(nearest(reader.unwritten_singles()).map(|cell| reader.tell_single(cell)).is_some())
}
