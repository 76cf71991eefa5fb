//! Chooses among the readings by what solves.

use crate::doubts::{Evidence, totals_left_out};
use crate::layout::{Layout, Pricing};
use crate::marks::Marks;
use crate::owners::owners;
use crate::plane::place_of_greatest;
use crate::readings::Reading;
use crate::scan::{Cage, Scan, Status, puzzle};
use crate::squares::{SIZE, SQUARES, cell};
use crate::walls::walls;
use fortyfive_engine::{Budget, Grid, Solutions, search};

/// The solver's work, about a microsecond a unit: for the likeliest reading, for each other one,
/// and for all of those.
const FIRST_WORK: u64 = 1_500_000;
const NEXT_WORK: u64 = 100_000;
const REPAIR_WORK: u64 = 500_000;
/// What setting up a search counts as.
const SETUP_WORK: u64 = 1_000;
/// The cost of believing that a puzzle was published with several solutions.
const SEVERAL_SOLUTIONS: f32 = 3.0;
/// A grid with fewer clues than this is something else, such as a table or a crossword; and so is
/// one with more doubts than this, unless it solves.
const FEWEST_CLUES: usize = 6;
const MOST_DOUBTS: usize = 36;
/// A killer with no more doubts than this is one, even if it does not solve.
const FEW_DOUBTS: usize = 12;

/// A reading, with its solution if it has just one.
type Choice = (Reading, Status, Option<Grid>);

/// The puzzle that the marks show, if they show one.
pub fn settle(marks: &Marks) -> Option<Scan> {
    let Some(walls) = walls(marks) else { return scan(marks, None) };
    let killer = scan(marks, Some(&walls));
    let is_failure = |scan: &Scan| scan.status != Status::Unique && scan.doubts.len() > FEW_DOUBTS;
    if !killer.as_ref().is_none_or(is_failure) {
        return killer;
    }
    // What looked like totals may be a classic's notes.
    let Some(mut classic) = scan(marks, None).filter(|scan| scan.status == Status::Unique) else {
        return killer;
    };
    classic.doubts.push(totals_left_out(&marks.totals));
    Some(classic)
}

/// As a killer with these likely walls, or as a classic.
fn scan(marks: &Marks, walls: Option<&[f32]>) -> Option<Scan> {
    let owners = owners(marks, walls.is_some());
    let classic = Reading::classic(marks, &owners);
    let plain = match walls {
        None => vec![classic],
        Some(walls) => layouts(&classic, walls, marks),
    };
    if marks.clear_digits() + plain[0].cages.len() < FEWEST_CLUES {
        return None;
    }

    let all_given = plain[0].with_all_print_given(marks);
    let mut readings: Vec<Reading> =
        plain.iter().chain(&all_given).flat_map(|reading| reading.variants(marks)).collect();
    readings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let (reading, status, solution) = choose(&plain[0], readings, marks);

    let digits = weighed_digits(marks, &reading, solution.as_ref());
    let entered = std::array::from_fn(|square| match reading.givens[square] {
        0 if digits[square][0] < 0.5 => place_of_greatest(&digits[square]),
        _ => 0,
    });
    let evidence = Evidence {
        digits: &digits,
        totals: &marks.totals,
        walls,
        owners: &owners,
        rivals: &plain,
        is_borne_out: status == Status::Unique && reading.is_tiled(),
    };
    let doubts = evidence.doubts(&reading, &entered);
    (status == Status::Unique || doubts.len() <= MOST_DOUBTS).then(|| Scan {
        size: SIZE,
        cages: cages(&reading),
        givens: text(&reading.givens),
        entered: text(&entered),
        doubts,
        status,
        picture: marks.straight.without_margin(),
    })
}

/// The likeliest reading of each likely layout, likeliest first.
fn layouts(classic: &Reading, walls: &[f32], marks: &Marks) -> Vec<Reading> {
    let pricing = Pricing::new(walls, &marks.totals);
    let caged = |(price, layout)| classic.caged(layout, price, &pricing, marks);
    let mut readings: Vec<Reading> =
        pricing.cheapest(Layout::within(walls)).into_iter().map(caged).collect();
    readings.extend(classic.partly_caged(Layout::within(walls), &pricing, marks));
    readings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    readings
}

/// The likeliest reading with one solution, or else one with the plain givens that may have some,
/// or else the plain one.
fn choose(plain: &Reading, readings: Vec<Reading>, marks: &Marks) -> Choice {
    let mut fallback: Option<(Reading, Status)> = None;
    let mut spent = 0;
    for (rank, reading) in readings.into_iter().enumerate() {
        // Misread cages seldom have a solution, so those that do are not bent to have just one.
        let is_bent = |(sound, _): &(Reading, Status)| {
            reading.cages != sound.cages && reading.cost > sound.cost + SEVERAL_SOLUTIONS
        };
        if fallback.as_ref().is_some_and(is_bent) {
            continue;
        }
        let budget = &mut Budget::of_work(if rank == 0 { FIRST_WORK } else { NEXT_WORK });
        let puzzle = puzzle(&cages(&reading), &text(&reading.givens));
        let status = match puzzle.map_or(Ok(Solutions::None), |p| search::solve(&p, budget)) {
            Ok(Solutions::Unique(solution)) => return (reading, Status::Unique, Some(solution)),
            Err(_) if rank == 0 => return (reading, Status::Unknown, None),
            Err(_) => Status::Unknown,
            Ok(Solutions::Multiple(..)) => Status::Multiple,
            Ok(Solutions::None) => Status::None,
        };
        if status != Status::None && reading.givens == plain.givens {
            fallback.get_or_insert((reading, status));
        }
        spent += SETUP_WORK + if rank == 0 { 0 } else { budget.spent() };
        if spent > REPAIR_WORK {
            break;
        }
    }
    let (mut reading, mut status) = fallback.unwrap_or_else(|| (plain.clone(), Status::None));
    // With nothing to bear it out, a total that was not seen is not made up.
    if status == Status::None || !reading.is_tiled() {
        for cage in reading.cages.iter_mut().filter(|cage| marks.totals[cage.head][0] > 0.9) {
            (cage.total, status) = (None, Status::Unknown);
        }
    }
    (reading, status, None)
}

/// The probabilities of each square's digit. Most of what a player writes is right, which helps
/// with a poor hand; a clear mistake stays a mistake.
fn weighed_digits(marks: &Marks, reading: &Reading, solution: Option<&Grid>) -> Vec<[f32; 10]> {
    const ODDS_OF_RIGHT: f32 = 30.0;
    let weighed = |square: usize| {
        let mut digits = marks.digits[square];
        let is_players = reading.givens[square] == 0 && digits[0] < 0.5;
        if let Some(digit) = solution.filter(|_| is_players).and_then(|grid| grid[cell(square)]) {
            digits[digit.value() as usize] *= ODDS_OF_RIGHT;
        }
        let all: f32 = digits.iter().sum();
        digits.map(|weight| weight / all)
    };
    (0..SQUARES).map(weighed).collect()
}

fn cages(reading: &Reading) -> Vec<Cage> {
    let cages = reading.cages.iter().map(|cage| Cage {
        cells: cage.squares.iter().map(|&square| cell(square)).collect(),
        sum: cage.total.map(|total| total as u32),
    });
    cages.collect()
}

fn text(digits: &[usize; SQUARES]) -> String {
    digits.iter().map(|&digit| char::from(b".123456789"[digit])).collect()
}
