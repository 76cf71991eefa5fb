//! The search's own filters against enumeration, on random candidates.

use super::{Cases, Combinations, Filter, General, House, Linear, Pair, Paths, Peers};
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::primitives::{Automaton, Primitive, Relation};
use crate::random::Random;
use crate::search::board::{Board, Contradiction};
use crate::search::lanes::{Instructions, Job, Lanes};

/// A few squares in the corner of a grid whose only houses are its rows and columns.
struct Case {
    size: usize,
    cells: Vec<Cell>,
    peers: Peers,
    /// Digits for the squares that repeat nowhere.
    sample: Vec<i32>,
}

impl Case {
    fn new(size: usize, count: usize, all_differ: bool, random: &mut Random) -> Self {
        let mut cells: Vec<Cell> = Grid::empty(4).cells().filter(|cell| cell.row() < 3).collect();
        random.shuffle(&mut cells);
        cells.truncate(count);
        let mut peers = Peers::none();
        for cell in Grid::empty(4).cells() {
            let sees = |other: &Cell| {
                let in_line = cell.row() == other.row() || cell.column() == other.column();
                cell != *other
                    && (in_line || all_differ && cells.contains(&cell) && cells.contains(other))
            };
            peers.add(cell, Grid::empty(4).cells().filter(sees).collect());
        }
        peers.finish(size);
        let mut sample: Vec<i32> = (1..=size as i32).collect();
        random.shuffle(&mut sample);
        sample.truncate(count);
        Self { size, cells, peers, sample }
    }

    /// The ways to fill the squares in which no peers are equal.
    fn fillings(&self, board: &Board) -> Vec<Vec<i32>> {
        self.cells.iter().fold(vec![Vec::new()], |fillings, &cell| {
            let digits = DigitSet::from_bits(board[cell]).iter().map(|digit| digit.value() as i32);
            let longer = fillings.iter().flat_map(|filling| {
                let free = digits.clone().filter(|&digit| !self.is_seen(cell, digit, filling));
                free.map(|digit| [filling, &[digit][..]].concat())
            });
            longer.collect()
        })
    }

    fn is_seen(&self, cell: Cell, digit: i32, filling: &[i32]) -> bool {
        self.cells
            .iter()
            .zip(filling)
            .any(|(&other, &held)| held == digit && self.peers[cell].contains(other))
    }

    /// Checks that no digit goes which a filling needs or leaves free, and that a filled board
    /// passes exactly if it `holds`.
    fn check(&self, filter: &Filter, holds: impl Fn(&[i32]) -> bool, random: &mut Random) {
        let mut board = Board::open(self.size);
        let extras = random.below(5);
        for (&cell, &digit) in self.cells.iter().zip(&self.sample) {
            let first =
                if random.chance(85) { digit as usize - 1 } else { random.below(self.size) };
            board[cell] =
                (0..extras).fold(1 << first, |digits, _| digits | 1 << random.below(self.size));
        }
        let fillings = self.fillings(&board);
        let valid: Vec<&Vec<i32>> = fillings.iter().filter(|filling| holds(filling)).collect();
        let apply =
            |instructions: Instructions| instructions.run(Application(filter, board.clone(), self));
        let outcome = apply(Instructions::fastest());
        assert_eq!(outcome, apply(Instructions::Portable));
        let Ok(after) = outcome else {
            return assert!(valid.is_empty(), "{filter:?}");
        };
        assert!(extras > 0 || valid.len() == fillings.len(), "{filter:?}");
        for cell in Grid::empty(4).cells() {
            let place = self.cells.iter().position(|&own| own == cell);
            assert_eq!(after[cell] & !board[cell], 0);
            for digit in DigitSet::from_bits(board[cell] & !after[cell])
                .iter()
                .map(|digit| digit.value() as i32)
            {
                let lacks = |filling: &&Vec<i32>| {
                    place.map_or_else(
                        || self.is_seen(cell, digit, filling),
                        |place| filling[place] != digit,
                    )
                };
                assert!(valid.iter().all(lacks), "{filter:?} took {digit} from {cell}");
            }
        }
    }
}

struct Application<'a>(&'a Filter, Board, &'a Case);

impl Job for Application<'_> {
    type Output = Result<Board, Contradiction>;

    fn run<V: Lanes>(self) -> Self::Output {
        let Self(filter, mut board, case) = self;
        let apply = if case.size <= 9 { Filter::apply::<V, 9> } else { Filter::apply::<V, 16> };
        apply(filter, &mut board, &case.peers, &mut [0; 256], &mut 0).map(|()| board)
    }
}

/// Draws a size and a number of squares, over and over.
fn for_many_cases(all_differ: bool, test: impl Fn(Case, &mut Random)) {
    let mut random = Random::new(u64::from(all_differ));
    for round in 0..2000 {
        let size = if round % 2 == 0 { 9 } else { 4 + random.below(13) };
        let count = 1 + random.below(size.min(6));
        test(Case::new(size, count, all_differ, &mut random), &mut random);
    }
}

fn differ(digits: &[i32]) -> bool {
    digits.iter().enumerate().all(|(place, digit)| !digits[..place].contains(digit))
}

#[test]
fn cages_agree_with_enumeration() {
    for_many_cases(true, |case, random| {
        let total: i32 = case.sample.iter().sum();
        let cells = case.cells.iter().copied().collect();
        let Some(cage) = Combinations::cage(cells, total as u32, case.size) else {
            return assert!(case.size > 9);
        };
        case.check(
            &Filter::Combinations(cage),
            |digits| digits.iter().sum::<i32>() == total,
            random,
        );
    });
}

#[test]
fn runs_agree_with_enumeration() {
    for_many_cases(false, |mut case, random| {
        let length = case.cells.len() as i32;
        let start = 1 + random.below(case.size + 1 - case.cells.len()) as i32;
        case.sample = (start..start + length).collect();
        let run = Combinations::run(case.cells.iter().copied().collect(), case.size);
        let holds = |digits: &[i32]| {
            differ(digits) && digits.iter().all(|a| digits.iter().all(|b| a - b < length))
        };
        case.check(&Filter::Combinations(run), holds, random);
    });
}

#[test]
fn weighted_sums_agree_with_enumeration() {
    for_many_cases(false, |case, random| {
        let weigh = |&cell| (cell, random.pick(&[1, 1, 1, 1, -1, -1, 2, -10]).unwrap());
        let terms: Vec<(Cell, i32)> = case.cells.iter().map(weigh).collect();
        let total_of = |digits: &[i32]| {
            terms.iter().zip(digits).map(|(term, digit)| term.1 * digit).sum::<i32>()
        };
        let total = total_of(&case.sample);
        let sum = Linear::new(&terms, total, &case.peers);
        case.check(&Filter::Linear(sum), |digits| total_of(digits) == total, random);
    });
}

#[test]
fn pairs_agree_with_enumeration() {
    for_many_cases(false, |case, random| {
        let case = Case::new(case.size, 2, false, random);
        let table: Vec<bool> = (0..17 * 17).map(|_| random.chance(50)).collect();
        let allows = |first: u32, second: u32| table[(first * 17 + second) as usize];
        let pair = Pair::new([case.cells[0], case.cells[1]], &Relation::new(case.size, allows));
        case.check(
            &Filter::Pair(pair),
            |digits| allows(digits[0] as u32, digits[1] as u32),
            random,
        );
    });
}

#[test]
fn narrow_automata_agree_with_enumeration() {
    for_many_cases(false, |case, random| {
        let modulus = 1 + random.below(16) as i32;
        let step = |state: i32, digit: i32| (3 * state + digit) % modulus;
        let hash = |digits: &[i32]| digits.iter().copied().fold(0, step);
        let (length, goal) = (case.cells.len(), hash(&case.sample));
        let read = |&state: &i32, _, digit| Some(step(state, digit as i32));
        let automaton = Automaton::build(case.size, length, 0, read, |&end| end == goal).unwrap();
        let paths = Paths::new(&case.cells, &automaton).unwrap();
        case.check(&Filter::Paths(paths), |digits| hash(digits) == goal, random);
    });
}

#[test]
fn houses_agree_with_enumeration() {
    for_many_cases(false, |case, random| {
        let size = 4 + case.size % 4;
        let case = Case::new(size, size, false, random);
        case.check(&Filter::House(House(case.cells.iter().copied().collect())), differ, random);
    });
}

/// Checks a clue on whole lines: mostly the total that the sample makes, and else any.
fn check_line_clue(build: fn(&[Cell], u32) -> Filter, total_of: fn(&[i32]) -> i32) {
    for_many_cases(true, |case, random| {
        let size = 4 + (case.size + case.cells.len()) % 6;
        let case = Case::new(size, size, true, random);
        let total =
            if random.chance(80) { total_of(&case.sample) } else { random.below(50) as i32 };
        let filter = build(&case.cells, total as u32);
        case.check(&filter, |digits| total_of(digits) == total, random);
    });
}

#[test]
fn sandwiches_agree_with_enumeration() {
    check_line_clue(
        |line, total| Filter::Cases(Cases::sandwich(line, total)),
        |digits| {
            let mut parts = digits.split(|&digit| digit == 1 || digit == digits.len() as i32);
            parts.nth(1).unwrap().iter().sum()
        },
    );
}

#[test]
fn x_sums_agree_with_enumeration() {
    check_line_clue(
        |line, total| Filter::Cases(Cases::x_sum(line, total)),
        |digits| digits[..digits[0] as usize].iter().sum(),
    );
}

#[test]
fn skyscrapers_agree_with_enumeration() {
    let build = |line: &[Cell], count| {
        Filter::General(General::new(
            Primitive::Skyscraper { cells: line.to_vec(), count },
            line.len(),
        ))
    };
    check_line_clue(build, |digits| {
        let is_seen = |&place: &usize| digits[..place].iter().all(|&before| before < digits[place]);
        (0..digits.len()).filter(is_seen).count() as i32
    });
}

#[test]
fn a_digit_that_a_cage_needs_leaves_the_squares_that_see_its_places() {
    let case = Case::new(9, 0, false, &mut Random::new(0));
    let cells = (0..3).map(|column| Cell::new(0, column)).collect();
    let cage = Filter::Combinations(Combinations::cage(cells, 8, 9).unwrap());
    let board = Instructions::fastest().run(Application(&cage, Board::open(9), &case)).unwrap();
    let digits = |row, column| {
        DigitSet::from_bits(board[Cell::new(row, column)])
            .iter()
            .map(Digit::to_char)
            .collect::<String>()
    };
    assert_eq!([digits(0, 0), digits(0, 3), digits(1, 0)], ["12345", "23456789", "123456789"]);
}
