//! Disjoint groups.

use crate::rules::prelude::*;

pub(super) const DEFINITION: Definition = Definition {
    kind: "disjoint-groups",
    placement: Placement::Switch,
    words: Words {
        name: "Disjoint groups",
        text: "Squares at the same place in their boxes hold different digits.",
        noun: "disjoint groups rule",
        cited: "Squares at the same place in their boxes hold different digits.",
    },
    usage: "none. It needs the usual boxes",
    example: r#"[{"type": "disjoint-groups"}]"#,
    example_givens: "1..2.. ...... 3..4.. ...... 5..6.. ......",
    mentions: &[Mention::new("disjoint groups", "disjoint|box+same position|box+same relative")
        .or("extra-region equal")],
    foreign: Foreign {
        fpuzzles: &["disjointgroups"],
        iss: &["DisjointSets"],
        sudoku_maker: &["14"],
        ..Foreign::NONE
    },
    ..Definition::BLANK
};

clue! {
    /// Squares at the same place in their boxes differ.
    pub struct DisjointGroups {}
}

impl Rule for DisjointGroups {
    fn validate(&self, context: Context) -> Result<(), String> {
        match context.geometry.box_shape() {
            Some(_) => Ok(()),
            None => Err("needs the usual boxes, which this grid does not have".into()),
        }
    }

    fn is_satisfied(&self, context: Context, grid: &Grid) -> bool {
        groups(context.geometry).iter().all(|group| squares::all_differ(grid, group))
    }

    fn lower(&self, context: Context, primitives: &mut Vec<Primitive>) {
        primitives.extend(
            groups(context.geometry).into_iter().map(|cells| Primitive::Distinct { cells }),
        );
    }
}

fn groups(geometry: &Geometry) -> Vec<Vec<Cell>> {
    let mut groups = vec![Vec::new(); geometry.size()];
    for region in geometry.regions() {
        groups.iter_mut().zip(*region).for_each(|(group, cell)| group.push(cell));
    }
    groups
}
