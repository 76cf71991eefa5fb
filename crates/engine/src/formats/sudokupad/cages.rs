//! SCL's cages, which also hold notes, hidden regions and mere outlines.

use super::{Frame, place};
use crate::formats::draft::Draft;
use crate::formats::node::Node;
use crate::formats::text::without_spaces;
use crate::formats::{ReadError, prose};
use crate::grid::{Cell, CellSet};
use crate::rules::{Cage, Constraint, DisjointGroups, Sum};

const KILLER: Constraint = Constraint::Cage(Cage { cells: Vec::new(), sum: None });

pub(super) fn read(draft: &mut Draft, frame: Frame, list: &Node) -> Result<(), ReadError> {
    // The rules text may be in a note, and is needed for the cages.
    let mut cages = list.items()?;
    cages.retain(|cage| !draft.read_cage_note(&cage.get("value")));
    let repeats = draft.about.rules.as_deref().and_then(prose::lets_cages_repeat);
    let mut regions: Vec<CellSet> = Vec::new();
    for cage in cages.iter().filter(|cage| cage.get("cells").is_set()) {
        match frame.cells(&cage.get("cells").map(place)?) {
            Some(cells) if cells.len() == 1 && has_clear_outline(cage) => {
                draft.skip_drawing("text label", usize::from(label(cage).is_set()))
            }
            Some(cells) if is_region(cage) => regions.push(cells.into_iter().collect()),
            Some(cells) => read_cage(draft, cage, cells, repeats),
            None => draft.skip_drawing("outside cage", 1),
        }
    }
    add_regions(draft, regions);
    Ok(())
}

fn label<'a>(cage: &Node<'a>) -> Node<'a> {
    Some(cage.get("sum")).filter(Node::is_set).unwrap_or_else(|| cage.get("value"))
}

/// Whether the cage says only that digits do not repeat, and is not drawn as a killer cage.
fn is_region(cage: &Node) -> bool {
    let is = |key, names: &[&str]| {
        cage.get(key).text().is_some_and(|name| names.contains(&name.as_str()))
    };
    let is_undrawn = cage.get("hidden").is_set()
        || is("style", &["extraregion", "box", "hidden"])
        || is("type", &["disjoint", "rowcol", "region"]);
    // SudokuPad gives these a total of its own making, which is never shown.
    let has_no_total = is("type", &["disjoint", "rowcol", "region"])
        || is("style", &["extraregion"])
        || !label(cage).is_set();
    is_undrawn && cage.get("unique").value != false && has_no_total
}

fn has_clear_outline(cage: &Node) -> bool {
    let is_clear = |colour: String| {
        let colour = without_spaces(&colour).to_ascii_lowercase();
        match colour.strip_prefix('#') {
            Some(hex) => {
                hex.len() == 4 && hex.ends_with('0') || hex.len() == 8 && hex.ends_with("00")
            }
            None if colour.starts_with("rgba(") => colour.ends_with(",0)"),
            None => matches!(colour.as_str(), "transparent" | "none"),
        }
    };
    ["outlineC", "borderColor"].iter().find_map(|key| cage.get(key).text()).is_some_and(is_clear)
}

/// `repeats` is what the rules text says of repeated digits in cages, if anything.
fn read_cage(draft: &mut Draft, cage: &Node, cells: Vec<Cell>, repeats: Option<bool>) {
    let label = label(cage);
    match (cage.get("unique").value.as_bool(), label.as_number()) {
        (Some(true), _) => draft.add_labelled(&KILLER, &cells, &label),
        (Some(false), Some(sum)) if cage.get("sum").is_set() => draft.add(Sum { cells, sum }),
        (None, Some(sum)) if repeats == Some(true) => draft.add(Sum { cells, sum }),
        (None, Some(total)) => {
            if repeats.is_none() {
                draft.warn(
                    "the cages do not say whether digits may repeat, and were read as killer cages",
                );
            }
            draft.add_cage(cells, total);
        }
        (None, None) if repeats == Some(false) => draft.add_labelled(&KILLER, &cells, &label),
        _ => draft.skip_drawing("drawn cage", 1),
    }
}

fn add_regions(draft: &mut Draft, mut regions: Vec<CellSet>) {
    let groups = DisjointGroups::groups(&draft.geometry);
    if draft.geometry.box_shape().is_some() && groups.iter().all(|group| regions.contains(group)) {
        regions.retain(|region| !groups.contains(region));
        draft.import(DisjointGroups {});
    }
    draft.add_new_regions(regions);
}
