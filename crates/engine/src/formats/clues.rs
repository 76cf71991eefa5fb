//! Clues as several programs write them, turned into ours.

use super::ReadError;
use super::draft::Draft;
use super::json::Node;
use crate::grid::{Cell, CellSet, DigitSet, Geometry};
use crate::rules::support::squares::{first_visits, without_join};
use crate::rules::*;

/// A kind of line, with whatever other programs allow on one and we do not.
#[derive(Clone, Copy)]
pub(super) enum Line {
    Thermo,
    Renban,
    /// With its least difference, if that is stated.
    Whisper(Option<u32>),
    Between,
    Palindrome,
    RegionSum,
    Entropic,
    Modular,
    Parity,
    Zipper,
}

/// A clue that looks along a row or column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outside {
    Sandwich,
    XSum,
    Skyscraper,
}

/// A row and column counted from 1, so that 0 and one past the size lie outside the grid.
pub(super) type Place = (usize, usize);

impl Draft {
    pub(super) fn add_line(&mut self, line: Line, cells: Vec<Cell>) {
        // A click without a drag leaves a line of one square, which says nothing.
        if cells.len() < 2 {
            return;
        }
        let visited = first_visits(&cells);
        match line {
            Line::Thermo => self.add(Thermo { cells }),
            Line::Renban if without_join(&cells) == visited => self.add(Renban { cells }),
            Line::Renban => self.add(Renban { cells: visited }),
            Line::Whisper(difference) => {
                let usual = self.size().div_ceil(2) as u32;
                self.add(Whisper { cells, difference: difference.filter(|&least| least != usual) });
            }
            Line::Between => self.add(Between { cells }),
            Line::Palindrome if cells == visited => self.add(Palindrome { cells }),
            Line::Palindrome => {
                let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                mirrored.for_each(|(&near, &far)| self.add_equal(&[near, far]));
            }
            Line::RegionSum => self.add_region_sum(opened(&cells, &self.geometry)),
            Line::Entropic | Line::Modular if cells.len() == 2 => self.warn(
                "an entropic or modular line of two squares was not read: our rule speaks only of \
                 three squares in a row",
            ),
            Line::Entropic => self.add(Entropic { cells }),
            Line::Modular => self.add(Modular { cells }),
            Line::Parity => self.add(ParityLine { cells }),
            Line::Zipper => self.add(Zipper { cells }),
        }
    }

    /// A region-sum line as it is listed: a square that it visits again counts again.
    pub(super) fn add_region_sum(&mut self, cells: Vec<Cell>) {
        let stretches = self.stretches(&cells);
        if cells == first_visits(&cells) || stretches.len() < 2 {
            return self.add(RegionSum { cells });
        }
        stretches.windows(2).for_each(|pair| self.add_equal_totals(&pair[0], &pair[1]));
    }

    /// The line, cut wherever it enters another region.
    pub(super) fn stretches(&self, line: &[Cell]) -> Vec<Vec<Cell>> {
        let region = |&cell: &Cell| self.geometry.region_of(cell);
        line.chunk_by(|this, next| region(this) == region(next)).map(<[Cell]>::to_vec).collect()
    }

    /// Two sets of squares with one total, each within a region of its own.
    pub(super) fn add_equal_totals(&mut self, these: &[Cell], those: &[Cell]) {
        self.add(RegionSum { cells: [these, those].concat() });
    }

    /// A cage in which, as in most programs, a total of 0 stands for none.
    pub(super) fn add_cage(&mut self, cells: impl IntoIterator<Item = Cell>, total: u32) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        if !cells.is_empty() {
            self.add(Cage { cells, sum: (total > 0).then_some(total) });
        }
    }

    pub(super) fn add_extra_region(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        if cells.len() > 1 {
            self.add(ExtraRegion { cells });
        }
    }

    pub(super) fn add_equal(&mut self, cells: &[Cell]) {
        let cells = first_visits(cells);
        if cells.len() > 1 {
            self.add(Equal { cells });
        }
    }

    /// Arrows whose lines start on the circle or pill.
    pub(super) fn add_arrows(&mut self, circle: &[Cell], lines: &[Vec<Cell>]) {
        if circle.len() > 3 {
            return self.lack("arrows with pills of more than three squares");
        }
        if let Some(start) =
            lines.iter().filter_map(|line| line.first()).find(|start| !circle.contains(start))
        {
            self.warn(format!(
                "an arrow starts at {start}, away from its circle, and was read without that square"
            ));
        }
        let shafts = lines.iter().filter_map(|line| line.get(1..).filter(|rest| !rest.is_empty()));
        self.skip_drawing("arrowless circle", usize::from(shafts.clone().next().is_none()));
        shafts.for_each(|shaft| self.add(Arrow { circle: circle.to_vec(), cells: shaft.to_vec() }));
    }

    pub(super) fn add_white_dot(&mut self, cells: Vec<Cell>, difference: Option<u32>) {
        self.add(WhiteDot { cells, difference: difference.filter(|&value| value != 1) });
    }

    pub(super) fn add_black_dot(&mut self, cells: Vec<Cell>, ratio: Option<u32>) {
        self.add(BlackDot { cells, ratio: ratio.filter(|&value| value != 2) });
    }

    /// Squares that are larger, or smaller, than each neighbour that is not among them.
    pub(super) fn add_extremes(&mut self, cells: CellSet, are_largest: bool) {
        for cell in cells.iter() {
            let neighbours: Vec<Cell> = self.geometry.neighbours(cell).collect();
            for other in neighbours.into_iter().filter(|&other| !cells.contains(other)) {
                let cells = if are_largest { vec![cell, other] } else { vec![other, cell] };
                self.add(GreaterThan { cells });
            }
        }
    }

    /// A square that holds one of `digits`.
    pub(super) fn add_choice(&mut self, cell: Cell, digits: DigitSet) {
        let all = self.geometry.digits();
        let with_parity = |parity| all.iter().filter(|digit| digit.value() % 2 == parity).collect();
        let cells = vec![cell];
        if digits == with_parity(1) {
            self.add(Odd { cells });
        } else if digits == with_parity(0) {
            self.add(Even { cells });
        } else if digits != all {
            self.add(OneOf { cells, digits: digits.iter().collect() });
        }
    }

    pub(super) fn add_quadruple(
        &mut self,
        cells: Vec<Cell>,
        values: &[u32],
    ) -> Result<(), ReadError> {
        let digits =
            values.iter().map(|&value| self.digit(value)).collect::<Result<Vec<_>, _>>()?;
        match digits.len() {
            0 => self.skip_drawing("empty quadruple", 1),
            _ => self.add(Quadruple { cells, digits }),
        }
        Ok(())
    }

    pub(super) fn add_both_diagonals(&mut self) {
        self.add(Diagonal { direction: Direction::Down });
        self.add(Diagonal { direction: Direction::Up });
    }

    /// Boxes that stand one square in from the edge and one apart.
    pub(super) fn add_windoku(&mut self) {
        let size = self.size();
        let Some((height, width)) = usual_box_shape(size) else {
            return self.lack("windoku in a grid with no boxes");
        };
        for top in (1..size - height).step_by(height + 1) {
            for left in (1..size - width).step_by(width + 1) {
                let cell = |place| Cell::new(top + place / width, left + place % width);
                self.add_extra_region((0..size).map(cell));
            }
        }
    }

    /// Groups by place in the grid's own regions.
    pub(super) fn add_disjoint_groups(&mut self) {
        if self.geometry.box_shape().is_some() {
            return self.add_switch(DisjointGroups {});
        }
        self.add_new_regions(disjoint_groups(&self.geometry));
    }

    /// Groups by place in the usual boxes, whether or not the grid has those boxes.
    pub(super) fn add_disjoint_groups_of_boxes(&mut self) {
        match Geometry::new(self.size()).ok().filter(|usual| usual.box_shape().is_some()) {
            None => self.lack("disjoint groups in a grid with no boxes"),
            Some(_) if self.geometry.box_shape().is_some() => self.add_switch(DisjointGroups {}),
            Some(usual) => self.add_new_regions(disjoint_groups(&usual)),
        }
    }

    /// Extra regions, but for those that the puzzle has already, as houses or as clues.
    pub(super) fn add_new_regions(&mut self, regions: Vec<CellSet>) {
        for region in regions {
            let is_house = self.geometry.houses().any(|house| house.cells == region);
            if !is_house && region.len() > 1 {
                self.add_switch(ExtraRegion { cells: region.iter().collect() });
            }
        }
    }

    /// The number of an outside clue. One with none is only drawing, and so is a 0 that the rule
    /// cannot have: editors write that for a clue that was left blank.
    pub(super) fn outside_number(&mut self, value: &Node, can_be_zero: bool) -> Option<u32> {
        let number = value.as_number().filter(|&number| number > 0 || can_be_zero);
        self.skip_drawing("numberless outside clue", usize::from(number.is_none()));
        number
    }

    pub(super) fn add_outside(&mut self, kind: Outside, from: Side, index: usize, value: u32) {
        match kind {
            Outside::Sandwich => self.add(Sandwich { from, index, sum: value }),
            Outside::XSum => self.add(XSum { from, index, sum: value }),
            Outside::Skyscraper => self.add(Skyscraper { from, index, count: value }),
        }
    }

    /// The side and line of a place in the margin.
    pub(super) fn side_of(&self, (row, column): Place) -> Result<(Side, usize), ReadError> {
        let (lines, beyond) = (1..=self.size(), self.size() + 1);
        match (row, column) {
            (0, _) if lines.contains(&column) => Ok((Side::Top, column)),
            (_, 0) if lines.contains(&row) => Ok((Side::Left, row)),
            _ if row == beyond && lines.contains(&column) => Ok((Side::Bottom, column)),
            _ if column == beyond && lines.contains(&row) => Ok((Side::Right, row)),
            _ => Err(ReadError::new("the clue does not stand beside a row or column")),
        }
    }

    pub(super) fn cell_in_grid(&self, (row, column): Place) -> Option<Cell> {
        let lines = 1..=self.size();
        (lines.contains(&row) && lines.contains(&column)).then(|| Cell::new(row - 1, column - 1))
    }

    /// The squares from the one after `place` to the edge, in steps of `(down, right)`.
    pub(super) fn diagonal_from(&self, place: Place, (down, right): (isize, isize)) -> Vec<Cell> {
        let next = |&(row, column): &Place| {
            Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
        };
        std::iter::successors(next(&place), next)
            .map_while(|place| self.cell_in_grid(place))
            .collect()
    }
}

/// Whether the squares all meet at one corner.
pub(super) fn is_block(cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| cells.iter().all(|&other| cell == other || cell.touches(other)))
}

/// The first square of every region in reading order, then the second of each, and so on.
pub(super) fn disjoint_groups(geometry: &Geometry) -> Vec<CellSet> {
    let group =
        |place| geometry.regions().iter().filter_map(move |region| region.iter().nth(place));
    (0..geometry.size()).map(|place| group(place).collect()).collect()
}

fn usual_box_shape(size: usize) -> Option<(usize, usize)> {
    Geometry::new(size).ok()?.box_shape()
}

/// Cuts a loop open where it leaves a region, so that no stretch is split.
fn opened(line: &[Cell], geometry: &Geometry) -> Vec<Cell> {
    let mut cells = without_join(line).to_vec();
    if cells.len() < line.len() {
        let first = geometry.region_of(cells[0]);
        let start = cells.iter().position(|&cell| geometry.region_of(cell) != first);
        cells.rotate_left(start.unwrap_or(0));
    }
    cells
}
