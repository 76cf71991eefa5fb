//! Extra regions.

use crate::rules::prelude::*;

pub(super) const DEFINITION: Definition = Definition {
    kind: "extra-region",
    placement: Placement::Area { fewest: 2 },
    words: Words {
        name: "Extra region",
        text: "Digits do not repeat in a shaded region.",
        noun: "extra region",
        cited: "Digits do not repeat in a shaded region.",
    },
    example: r#"[
        {"type": "extra-region", "cells": ["r2c3", "r2c4", "r3c3", "r3c4", "r4c3", "r4c4"]}
    ]"#,
    example_givens: "...... ..12.. ..34.. ..56.. ...... ......",
    mentions: &[
        Mention::new("extra regions", "windoku|hypersudoku|hyper sudoku|extra region").or("cage")
    ],
    foreign: Foreign {
        fpuzzles: &["extraregion"],
        iss: &["AllDifferent"],
        sudoku_maker: &["305"],
        ..Foreign::NONE
    },
    ..Definition::BLANK
};

const IN_PIECES: Words = Words {
    text: "Digits do not repeat in a shaded region. Pieces with the same Greek letter make one \
           region.",
    ..DEFINITION.words
};

clue! {
    /// No digit repeats in the region.
    pub struct ExtraRegion {
        /// Its squares.
        pub cells: Vec<Cell>,
    }
}

impl Rule for ExtraRegion {
    fn is_satisfied(&self, _: Context, grid: &Grid) -> bool {
        squares::all_differ(grid, &self.cells)
    }

    fn lower(&self, _: Context, primitives: &mut Vec<Primitive>) {
        primitives.push(Primitive::Distinct { cells: self.cells.clone() });
    }

    fn draw(&self, _: &Geometry) -> Vec<Mark> {
        vec![Mark::Region(self.cells.iter().collect())]
    }

    fn words(&self, _: usize) -> Words<'_> {
        if squares::is_in_pieces(&self.cells) { IN_PIECES } else { DEFINITION.words }
    }
}
