//! Writes an ISS string. It always starts with the shape, which parts the puzzles of a batch.

use super::item::{cell_name, line_name};
use super::tables::Table;
use crate::formats::clues::is_block;
use crate::formats::{Format, WriteError};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::rules::support::squares::without_join;
use crate::rules::*;

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let size = puzzle.size();
    let mut writer = Writer {
        puzzle,
        text: format!(".Shape~{size}x{size}"),
        outside_clues: Vec::new(),
        quads: CellSet::EMPTY,
    };
    writer.write_regions();
    let givens: String = puzzle
        .givens()
        .filled()
        .map(|(cell, digit)| format!("~{}_{digit}", cell_name(cell)))
        .collect();
    if !givens.is_empty() {
        writer.text.extend([".", &givens]);
    }
    for (place, clue) in puzzle.constraints().iter().enumerate() {
        let is_repeat = clue.is_switch() && puzzle.constraints()[..place].contains(clue);
        if !is_repeat && writer.write_clue(clue).is_none() {
            return Err(WriteError::cannot_carry(Format::Iss, &format!("the {}", clue.label())));
        }
    }
    Ok(writer.text)
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    text: String,
    /// The places that have an outside clue, with its value. ISS keeps only the last at a place.
    outside_clues: Vec<(String, u32)>,
    /// The same for quadruples, by their top left squares.
    quads: CellSet,
}

impl Writer<'_> {
    /// `head` is the name and the arguments before the squares.
    fn item(&mut self, head: &str, cells: &[Cell]) {
        self.text.extend([".", head]);
        cells.iter().for_each(|&cell| self.text.extend(["~", &cell_name(cell)]));
    }

    fn table(&mut self, name: &str, table: Table, label: &str, lines: &[Vec<Cell>]) {
        let line = |cells: &Vec<Cell>| {
            cells.iter().map(|&cell| cell_name(cell)).collect::<Vec<_>>().join("~")
        };
        let lines: Vec<String> = lines.iter().map(line).collect();
        if !lines.is_empty() {
            self.item(
                &format!("{name}~{}~_{label}~{}", table.key(self.puzzle.size()), lines.join("~~")),
                &[],
            );
        }
    }

    /// Squares in no region share a mark. If there are just enough of them for a region, ISS makes
    /// it one, and rightly: they hold the digits that the other regions leave.
    fn write_regions(&mut self) {
        let geometry = self.puzzle.geometry();
        if geometry.region_map().is_none() {
            return;
        }
        self.item("NoBoxes", &[]);
        if !geometry.regions().is_empty() {
            let mark =
                |cell| line_name(geometry.region_of(cell).unwrap_or(geometry.regions().len()));
            self.item(&format!("Jigsaw~{}", geometry.cells().map(mark).collect::<String>()), &[]);
        }
    }

    /// Writes one clue, or gives `None` if it cannot be written.
    fn write_clue(&mut self, clue: &Constraint) -> Option<()> {
        match clue {
            Constraint::Cage(Cage { sum: Some(0), .. }) => return None,
            Constraint::Cage(Cage { cells, sum }) => {
                self.item(&format!("Cage~{}", sum.unwrap_or(0)), cells)
            }
            Constraint::Sum(Sum { cells, sum }) => self.item(&format!("Sum~{sum}"), cells),
            Constraint::ExtraRegion(ExtraRegion { cells }) => self.item("AllDifferent", cells),
            Constraint::Equal(Equal { cells }) if cells.len() < 2 => {}
            Constraint::Equal(Equal { cells }) => {
                self.item(&format!("SameValues~{}", cells.len()), cells)
            }
            Constraint::Arrow(arrow) => self.write_arrow(arrow),
            Constraint::Quadruple(quadruple) => self.write_quadruple(quadruple),
            Constraint::Odd(Odd { cells }) => {
                self.write_choice(cells, |digit| digit.value() % 2 == 1)
            }
            Constraint::Even(Even { cells }) => {
                self.write_choice(cells, |digit| digit.value() % 2 == 0)
            }
            Constraint::OneOf(OneOf { cells, digits }) => {
                self.write_choice(cells, |digit| digits.contains(digit))
            }
            _ => {
                return self
                    .write_line(clue)
                    .or_else(|| self.write_edge(clue))
                    .or_else(|| self.write_outside(clue))
                    .or_else(|| self.write_switch(clue));
            }
        }
        Some(())
    }

    fn write_arrow(&mut self, Arrow { circle, cells }: &Arrow) {
        let reads_on = |pair: &[Cell]| {
            pair[0] < pair[1] && pair[0].touches(pair[1]) && pair[0].column() <= pair[1].column()
        };
        let head = match circle.len() {
            1 => "Arrow".to_owned(),
            length if circle.windows(2).all(reads_on) && self.puzzle.size() <= 9 => {
                format!("PillArrow~{length}")
            }
            // A pill there has decimal digits in reading order, so any other needs its weights.
            length => format!(
                "Sum~0_=_{}{}",
                ["-100", "-10", "-1"][3 - length..].join("_"),
                "_1".repeat(cells.len())
            ),
        };
        self.item(&head, &[&circle[..], cells].concat());
    }

    fn write_quadruple(&mut self, Quadruple { cells, digits }: &Quadruple) {
        let digits: Vec<String> = digits.iter().map(Digit::to_string).collect();
        match cells.iter().min().filter(|corner| is_block(cells) && !self.quads.contains(**corner))
        {
            Some(&corner) => {
                self.quads.insert(corner);
                self.item(&format!("Quad~{}~{}", cell_name(corner), digits.join("~")), &[])
            }
            None => self.item(&format!("ContainAtLeast~{}", digits.join("_")), cells),
        }
    }

    fn write_choice(&mut self, cells: &[Cell], is_allowed: impl Fn(&Digit) -> bool) {
        let allowed: DigitSet = self.puzzle.geometry().digits().iter().filter(is_allowed).collect();
        let digits: String = allowed.iter().map(|digit| format!("_{digit}")).collect();
        let givens: String =
            cells.iter().map(|&cell| format!("~{}{digits}", cell_name(cell))).collect();
        self.item(&givens, &[]);
    }

    fn write_line(&mut self, clue: &Constraint) -> Option<()> {
        let size = self.puzzle.size();
        let (head, cells) = match clue {
            Constraint::Thermo(Thermo { cells }) => ("Thermo".into(), &cells[..]),
            Constraint::Renban(Renban { cells }) => ("Renban".into(), without_join(cells)),
            Constraint::Whisper(whisper) => {
                (format!("Whisper~{}", whisper.least_difference(size)), &whisper.cells[..])
            }
            // Here these lines bind nothing, and there they would.
            Constraint::Between(Between { cells })
            | Constraint::Entropic(Entropic { cells })
            | Constraint::Modular(Modular { cells })
                if cells.len() < 3 =>
            {
                return Some(());
            }
            Constraint::Between(Between { cells }) => ("Between".into(), &cells[..]),
            Constraint::Palindrome(Palindrome { cells }) => ("Palindrome".into(), &cells[..]),
            Constraint::Zipper(Zipper { cells }) => ("Zipper".into(), &cells[..]),
            Constraint::RegionSum(RegionSum { cells }) => ("RegionSumLine".into(), &cells[..]),
            Constraint::ParityLine(ParityLine { cells }) => ("Modular~2".into(), &cells[..]),
            Constraint::Modular(Modular { cells }) => ("Modular~3".into(), &cells[..]),
            Constraint::Entropic(Entropic { cells }) if size == 9 => {
                ("Entropic".into(), &cells[..])
            }
            Constraint::Entropic(Entropic { cells }) => {
                self.table(
                    "PairX",
                    Table::OtherThird,
                    "entropic",
                    &cells.windows(3).map(<[Cell]>::to_vec).collect::<Vec<_>>(),
                );
                return Some(());
            }
            _ => return None,
        };
        if cells.len() > 1 {
            self.item(&head, cells);
        }
        Some(())
    }

    fn write_edge(&mut self, clue: &Constraint) -> Option<()> {
        match clue {
            Constraint::X(X { cells }) => self.item("X", cells),
            Constraint::V(V { cells }) => self.item("V", cells),
            Constraint::WhiteDot(WhiteDot { cells, difference: None | Some(1) }) => {
                self.item("WhiteDot", cells)
            }
            Constraint::BlackDot(BlackDot { cells, ratio: None | Some(2) }) => {
                self.item("BlackDot", cells)
            }
            Constraint::GreaterThan(GreaterThan { cells }) if cells[0].is_beside(cells[1]) => {
                self.item("GreaterThan", cells)
            }
            Constraint::WhiteDot(WhiteDot { cells, difference: Some(difference) }) => {
                self.table(
                    "Pair",
                    Table::Difference(*difference),
                    &format!("difference{difference}"),
                    std::slice::from_ref(cells),
                );
            }
            Constraint::BlackDot(BlackDot { cells, ratio: Some(ratio) }) => {
                self.table(
                    "Pair",
                    Table::Ratio(*ratio),
                    &format!("ratio{ratio}"),
                    std::slice::from_ref(cells),
                );
            }
            Constraint::GreaterThan(GreaterThan { cells }) => {
                self.table("Pair", Table::Greater, "greater", std::slice::from_ref(cells))
            }
            _ => return None,
        }
        Some(())
    }

    fn write_outside(&mut self, clue: &Constraint) -> Option<()> {
        let line = |from: Side, index: usize| {
            format!("{}{index}", if matches!(from, Side::Left | Side::Right) { 'R' } else { 'C' })
        };
        let seen = |name: &str, from: Side, index: usize| {
            format!(
                "{name}~{}~{}#",
                line(from, index),
                if matches!(from, Side::Left | Side::Top) { "" } else { "~" }
            )
        };
        // The place holds a # where the value goes.
        let (place, value) = match *clue {
            Constraint::Sandwich(Sandwich { from, index, sum }) => {
                (format!("Sandwich~#~{}", line(from, index)), sum)
            }
            Constraint::XSum(XSum { from, index, sum: sum @ 1.. }) => {
                (seen("XSum", from, index), sum)
            }
            Constraint::Skyscraper(Skyscraper { from, index, count: count @ 1.. }) => {
                (seen("Skyscraper", from, index), count)
            }
            Constraint::LittleKiller(LittleKiller { ref cells, sum }) => {
                match self.little_killer_start(cells) {
                    Some(start) => (format!("LittleKiller~#~{}", cell_name(start)), sum),
                    None => return self.write_clue(&Sum { cells: cells.clone(), sum }.into()),
                }
            }
            _ => return None,
        };
        if self
            .outside_clues
            .iter()
            .any(|(other, other_value)| *other == place && *other_value != value)
        {
            return None;
        }
        self.item(&place.replace('#', &value.to_string()), &[]);
        self.outside_clues.push((place, value));
        Some(())
    }

    /// The end by which ISS knows a diagonal; it has no name for one of a single square.
    fn little_killer_start(&self, cells: &[Cell]) -> Option<Cell> {
        let (&top, &bottom) =
            (cells.iter().min()?, cells.iter().max().filter(|_| cells.len() > 1)?);
        let falls_to_the_right = top.column() < bottom.column();
        let starts_at_top = if falls_to_the_right { top.column() == 0 } else { top.row() == 0 };
        Some(if starts_at_top { top } else { bottom })
    }

    fn write_switch(&mut self, clue: &Constraint) -> Option<()> {
        match clue {
            Constraint::AntiKnight(_) => self.item("AntiKnight", &[]),
            Constraint::AntiKing(_) => self.item("AntiKing", &[]),
            Constraint::DisjointGroups(_) => self.item("DisjointSets", &[]),
            Constraint::NonConsecutive(_) => self.item("AntiConsecutive", &[]),
            Constraint::Diagonal(Diagonal { direction: Direction::Up }) => {
                self.item("Diagonal~1", &[])
            }
            Constraint::Diagonal(Diagonal { direction: Direction::Down }) => {
                self.item("Diagonal~-1", &[])
            }
            Constraint::AllXv(AllXv { only: None }) => self.item("StrictXV", &[]),
            Constraint::AllXv(AllXv { only: Some(mark) }) => {
                self.write_negative(Table::NotTotal(*mark))?
            }
            Constraint::AllWhiteDots(_) if self.is_strict_kropki() => {
                self.item("StrictKropki", &[])
            }
            Constraint::AllBlackDots(_) if self.is_strict_kropki() => {}
            Constraint::AllWhiteDots(_) if !self.has("white-dot") && !self.has("black-dot") => {
                self.item("AntiConsecutive", &[])
            }
            Constraint::AllWhiteDots(_) => self.write_negative(Table::NotConsecutive)?,
            Constraint::AllBlackDots(_) => self.write_negative(Table::NotDouble)?,
            _ => return None,
        }
        Some(())
    }

    fn has(&self, kind: &str) -> bool {
        self.puzzle.constraints().iter().any(|clue| clue.kind() == kind)
    }

    /// Whether both negative rules hold and every dot is one that ISS knows as a dot.
    fn is_strict_kropki(&self) -> bool {
        let is_usual = |clue: &Constraint| match clue {
            Constraint::WhiteDot(dot) => dot.difference.is_none_or(|difference| difference == 1),
            Constraint::BlackDot(dot) => dot.ratio.is_none_or(|ratio| ratio == 2),
            _ => true,
        };
        self.has("all-white-dots")
            && self.has("all-black-dots")
            && self.puzzle.constraints().iter().all(is_usual)
    }

    fn write_negative(&mut self, table: Table) -> Option<()> {
        let (pairs, rule) = table.negative(self.puzzle.context())?;
        let lines: Vec<Vec<Cell>> =
            pairs.into_iter().map(|(first, second)| vec![first, second]).collect();
        self.table("Pair", table, rule.kind(), &lines);
        Some(())
    }
}
