//! Counts the drawing in an f-puzzles puzzle that is not a copy of a rule that was read.

use super::OUR_KEY;
use super::clues::cells;
use crate::formats::ReadError;
use crate::formats::draft::Draft;
use crate::formats::names::Named;
use crate::formats::node::Node;
use crate::grid::{Cell, CellMap, CellSet};
use crate::rules::{Constraint, Placement};

const NOUNS: [(&str, &str); 5] = [
    ("line", "line"),
    ("text", "text label"),
    ("circle", "circle"),
    ("rectangle", "rectangle"),
    ("cage", "drawn cage"),
];

/// The marks with which browser add-ons say that a drawing copies a rule.
const COPY_MARKS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "fromRangskSolver", "isLLConstraint"];

/// `has_our_rules` says whether the rules that our own drawn copies stand for were read.
pub(super) fn read(draft: &mut Draft, root: &Node, has_our_rules: bool) -> Result<(), ReadError> {
    let read = ReadClues::new(draft);
    let is_drawn_by_add_on =
        |rule: &Named| rule.foreign().drawn.is_some() && root.get(rule.name).is_set();
    let add_ons = Named::all(|foreign| foreign.fpuzzles).filter(is_drawn_by_add_on);
    let add_on_keys: Vec<&str> = add_ons.map(|rule| rule.name).collect();
    for (key, noun) in NOUNS {
        for entry in root.get(key).items()? {
            let is_copy =
                copies_a_key(&entry, &add_on_keys) || has_our_rules && entry.get(OUR_KEY).is_set();
            let is_accounted_for = match key {
                "line" => entry
                    .get("lines")
                    .items()?
                    .iter()
                    .all(|line| cells(draft, line).is_ok_and(|line| read.has_line(&line))),
                "text" => entry.get("value").text().is_none(),
                "cage" if draft.read_cage_note(&entry.get("value")) => true,
                "cage" => {
                    !entry.get("value").is_set()
                        && cells(draft, &entry.get("cells")).is_ok_and(|cage| read.has_area(&cage))
                }
                _ => false,
            };
            draft.skip_drawing(noun, usize::from(!is_copy && !is_accounted_for));
        }
    }
    Ok(())
}

/// Whether a drawing is marked as the copy of a rule that the puzzle still has.
fn copies_a_key(entry: &Node, add_on_keys: &[&str]) -> bool {
    match entry.get("fromConstraint").text() {
        Some(name) => {
            let name = name.to_ascii_lowercase().replace([' ', '-'], "");
            add_on_keys
                .iter()
                .any(|key| name.contains(key.trim_end_matches("line").trim_end_matches('s')))
        }
        None => !add_on_keys.is_empty() && COPY_MARKS.iter().any(|mark| entry.get(mark).is_set()),
    }
}

/// Setters trace a line in colour, or outline a clone, over the rule itself.
struct ReadClues {
    /// The squares to which a line runs from each square.
    steps: CellMap<CellSet>,
    /// The squares of clones and extra regions.
    areas: CellSet,
}

impl ReadClues {
    fn new(draft: &Draft) -> Self {
        let (mut steps, mut areas) = (CellMap::filled(CellSet::EMPTY), CellSet::EMPTY);
        for clue in &draft.constraints {
            let cells = clue.cells(&draft.geometry);
            if matches!(clue, Constraint::Equal(_) | Constraint::ExtraRegion(_)) {
                cells.iter().for_each(|&cell| areas.insert(cell));
            } else if matches!(clue.placement(), Placement::Line(_) | Placement::CircledLine) {
                cells
                    .windows(2)
                    .for_each(|step| steps[step[0].min(step[1])].insert(step[0].max(step[1])));
            }
        }
        Self { steps, areas }
    }

    fn has_line(&self, line: &[Cell]) -> bool {
        line.windows(2).all(|step| self.steps[step[0].min(step[1])].contains(step[0].max(step[1])))
    }

    fn has_area(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.areas.contains(cell))
    }
}
