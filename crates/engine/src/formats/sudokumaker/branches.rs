//! Lines of one entry that share a square are one line, which may branch.

use crate::formats::draft::Draft;
use crate::grid::{Cell, CellSet};
use crate::rules::RegionSum;
use crate::rules::support::squares::{first_visits, without_join};

/// Each set of branches as one line, for a rule to which the order of its squares means nothing.
pub(super) fn joined(lines: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let join = |branches: Vec<Vec<Cell>>| {
        as_one_line(&branches).unwrap_or_else(|| first_visits(&branches.concat()))
    };
    networks(lines).into_iter().map(join).collect()
}

/// Each part that hangs together within a region has the same total.
pub(super) fn add_region_sums(draft: &mut Draft, lines: &[Vec<Cell>]) {
    for branches in networks(lines) {
        if let Some(line) = as_one_line(&branches) {
            draft.import(RegionSum { cells: line });
            continue;
        }
        let stretches: Vec<Vec<Cell>> = branches
            .iter()
            .flat_map(|branch| RegionSum::stretches(branch, &draft.geometry))
            .map(<[Cell]>::to_vec)
            .collect();
        let parts: Vec<Vec<Cell>> =
            networks(&stretches).iter().map(|part| first_visits(&part.concat())).collect();
        let part_of = |cell: &Cell| parts.iter().position(|part| part.contains(cell));
        let mut joined = Vec::new();
        for step in branches.iter().flat_map(|branch| branch.windows(2)) {
            if let (Some(from), Some(to)) = (part_of(&step[0]), part_of(&step[1]))
                && from != to
                && !joined.contains(&(from.min(to), from.max(to)))
            {
                joined.push((from.min(to), from.max(to)));
                draft.add(RegionSum { cells: [&parts[from][..], &parts[to]].concat() });
            }
        }
    }
}

/// The lines, sorted into sets that hang together.
fn networks(lines: &[Vec<Cell>]) -> Vec<Vec<Vec<Cell>>> {
    let squares = |line: &Vec<Cell>| line.iter().copied().collect::<CellSet>();
    let mut areas: Vec<CellSet> = Vec::new();
    for line in lines.iter().map(squares).filter(|line| !line.is_empty()) {
        let place = areas.iter().position(|area| area.intersects(line)).unwrap_or(areas.len());
        let touched = areas.extract_if(.., |area| area.intersects(line));
        let merged = touched.fold(line, |merged, area| merged | area);
        areas.insert(place, merged);
    }
    let lines_in = |area: CellSet| {
        let is_inside = |line: &&Vec<Cell>| line.first().is_some_and(|&cell| area.contains(cell));
        lines.iter().filter(is_inside).cloned().collect()
    };
    areas.into_iter().map(lines_in).collect()
}

/// The branches laid end to end, if they make a line or a loop that does not meet itself.
fn as_one_line(branches: &[Vec<Cell>]) -> Option<Vec<Cell>> {
    let (first, rest) = branches.split_first()?;
    let (mut line, mut rest) = (first.clone(), rest.to_vec());
    while without_join(&line) == first_visits(&line) {
        if rest.is_empty() {
            return Some(line);
        }
        let meets = |end: Option<&Cell>| {
            rest.iter().position(|branch| branch.first() == end || branch.last() == end)
        };
        let place = meets(line.last()).or_else(|| {
            line.reverse();
            meets(line.last())
        })?;
        let mut next = rest.swap_remove(place);
        if next.first() != line.last() {
            next.reverse();
        }
        line.extend(&next[1..]);
        rest.retain(|branch| branch.len() > 1);
    }
    None
}
