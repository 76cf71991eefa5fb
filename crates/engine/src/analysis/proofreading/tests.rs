//! Slips planted in dealt boards must be found.

use super::*;
use crate::generate::{Request, Symmetry, deal};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::random::Random;
use crate::rules::{Cage, Constraint};

const BOARDS: u64 = 10;

/// A board to spoil.
struct Copy {
    cages: Vec<Cage>,
    givens: Grid,
    random: Random,
}

impl Copy {
    fn cage(&mut self) -> usize {
        self.random.below(self.cages.len())
    }

    fn given(&mut self) -> (Cell, Digit) {
        self.random.pick(&self.givens.filled().collect::<Vec<_>>()).unwrap()
    }

    fn beside(&mut self, cell: Cell) -> Cell {
        self.random.square(CellSet::single(cell).neighbours() & CellSet::of_grid(9)).unwrap()
    }
}

/// Makes a slip and gives a square of it, unless the draw allows none.
type Plant = fn(&mut Copy) -> Option<Cell>;

fn wrong_total(copy: &mut Copy) -> Option<Cell> {
    let (place, change) = (copy.cage(), copy.random.pick(&[-2, -1, 1, 2, 5, 10])?);
    let cage = &mut copy.cages[place];
    cage.sum = cage.sum?.checked_add_signed(change);
    Some(cage.cells[0])
}

fn swapped_totals(copy: &mut Copy) -> Option<Cell> {
    let place = copy.cage();
    let near = copy.beside(copy.cages[place].cells[0]);
    let other = copy.cages.iter().position(|cage| cage.cells.contains(&near))?;
    let (one, two) = (copy.cages[place].sum, copy.cages[other].sum);
    (one != two).then(|| {
        (copy.cages[place].sum, copy.cages[other].sum) = (two, one);
        near
    })
}

fn wrong_cage(copy: &mut Copy) -> Option<Cell> {
    let from = copy.cage();
    let cell = copy.random.pick(&copy.cages[from].cells)?;
    let near = copy.beside(cell);
    let to = copy.cages.iter().position(|cage| cage.cells.contains(&near))?;
    (from != to).then(|| {
        copy.cages[from].cells.retain(|&other| other != cell);
        copy.cages[to].cells.push(cell);
        cell
    })
}

fn misread_given(copy: &mut Copy) -> Option<Cell> {
    let (cell, digit) = copy.given();
    copy.givens[cell] = Digit::new((digit.value() + copy.random.below(8) as u32) % 9 + 1);
    Some(cell)
}

/// Moves a given one square, or swaps it with the one there.
fn misplaced_given(copy: &mut Copy) -> Option<Cell> {
    let (cell, digit) = copy.given();
    let near = copy.beside(cell);
    copy.givens[cell] = copy.givens[near].replace(digit);
    Some(near)
}

fn missing_given(copy: &mut Copy) -> Option<Cell> {
    let (cell, _) = copy.given();
    copy.givens[cell] = None;
    Some(cell)
}

fn killer() -> Request {
    Request::new(45)
}

fn classic() -> Request {
    Request::new(45).rules(["classic"]).symmetry(Symmetry::Rotational)
}

/// A board with these slips, and a square of each.
fn spoilt(request: &Request, board: u64, plants: &[Plant]) -> (Puzzle, Vec<Cell>) {
    let original = deal(request, board, &mut Budget::unlimited()).unwrap();
    let cages = original.constraints().iter().map(|clue| match clue {
        Constraint::Cage(cage) => cage.clone(),
        _ => unreachable!(),
    });
    let (givens, random) = (original.givens().clone(), Random::new(board));
    let mut copy = Copy { cages: cages.collect(), givens, random };
    let squares =
        plants.iter().map(|plant| (0..).find_map(|_| plant(&mut copy)).unwrap()).collect();
    let clues = copy.cages.into_iter().map(Constraint::from).collect();
    (Puzzle::new(original.geometry().clone(), copy.givens, clues).unwrap(), squares)
}

/// Of the slips that spoil a board, the percentages that are named first, and named at all.
fn found(request: &Request, plant: Plant, boards: u64) -> (usize, usize) {
    let ranks: Vec<Option<usize>> = (0..boards)
        .filter_map(|board| {
            let (copy, squares) = spoilt(request, board, &[plant]);
            let Proofreading { status, slips } =
                proofread(&copy, &mut Budget::unlimited()).unwrap();
            let rank = slips.iter().position(|slip| slip.cells.contains(&squares[0]));
            (status != Status::Unique).then_some(rank)
        })
        .collect();
    let share =
        |most| 100 * ranks.iter().flatten().filter(|&&rank| rank < most).count() / ranks.len();
    (share(1), share(MOST_SLIPS))
}

fn cases() -> [(&'static str, Request, Plant); 6] {
    [
        ("wrong total", killer(), wrong_total),
        ("swapped totals", killer(), swapped_totals),
        ("wrong cage", killer(), wrong_cage),
        ("misread given", classic(), misread_given),
        ("misplaced given", classic(), misplaced_given),
        ("missing given", classic(), missing_given),
    ]
}

#[test]
fn each_kind_of_slip_is_named_and_mostly_first() {
    for (name, request, plant) in cases() {
        let (first, named) = found(&request, plant, BOARDS);
        assert!(first >= 50 && named >= 80, "{name}: {first}% first, {named}% named");
    }
}

#[test]
#[ignore = "prints the figures of the manual"]
fn survey() {
    for (name, request, plant) in cases() {
        let (first, named) = found(&request, plant, 200);
        println!("{name}: {first}% first, {named}% named");
    }
}

#[test]
fn a_true_copy_has_no_slips() {
    let (copy, _) = spoilt(&killer(), 0, &[]);
    let found = proofread(&copy, &mut Budget::unlimited()).unwrap();
    assert_eq!(found, Proofreading { status: Status::Unique, slips: vec![] });
}

#[test]
fn a_clash_among_several_slips_holds_one_of_them() {
    let mut clashes = 0;
    for board in 0..BOARDS {
        let (copy, squares) = spoilt(&classic(), board, &[misread_given as Plant; 3]);
        let slips = proofread(&copy, &mut Budget::unlimited()).unwrap().slips;
        for slip in slips.iter().filter(|slip| slip.kind == SlipKind::Clash) {
            assert!(squares.iter().any(|square| slip.cells.contains(square)), "{slip:?}");
            clashes += 1;
        }
    }
    assert!(clashes > 0);
}

#[test]
fn every_number_that_a_slip_names_is_in_the_copy() {
    for (_, request, plant) in cases() {
        let (copy, _) = spoilt(&request, 1, &[plant]);
        let labels: Vec<String> = Part::all_of(&copy).into_iter().map(|part| part.label).collect();
        for Slip { text, .. } in proofread(&copy, &mut Budget::unlimited()).unwrap().slips {
            let words: Vec<&str> = text.split([' ', '.', '?', ',', ':']).collect();
            for (place, _) in
                words.iter().enumerate().filter(|(_, word)| word.parse::<u32>().is_ok())
            {
                let length = if words[place + 1] == "cage" { 4 } else { 3 };
                let named = words[place..place + length].join(" ");
                assert!(labels.iter().any(|label| label.ends_with(&named)), "{text}");
            }
        }
    }
}
