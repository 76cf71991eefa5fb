//! Automata of random machines, against running the machine on every filling.

use super::*;
use crate::random::Random;

/// Its moves, by place, state and digit.
struct Machine {
    size: usize,
    moves: Vec<Vec<Vec<Option<usize>>>>,
}

impl Machine {
    fn new(random: &mut Random) -> Self {
        let (size, length, width) = (4 + random.below(2), random.below(7), 1 + random.below(40));
        let alive = 40 + random.below(60);
        let mut state =
            || (0..size).map(|_| random.chance(alive).then(|| random.below(width))).collect();
        Self { size, moves: (0..length).map(|_| (0..width).map(|_| state()).collect()).collect() }
    }

    fn step(&self, state: usize, place: usize, digit: u32) -> Option<usize> {
        self.moves[place][state][digit as usize - 1]
    }

    fn accepts(&self, digits: &[u32]) -> bool {
        let step = |state, (place, &digit)| self.step(state, place, digit);
        digits.iter().enumerate().try_fold(0, step).is_some_and(|state| state % 3 == 0)
    }

    fn automaton(&self) -> Automaton {
        let step = |&state: &usize, place, digit| self.step(state, place, digit);
        Automaton::build(self.size, self.moves.len(), 0, step, |state| state % 3 == 0).unwrap()
    }
}

fn fillings(candidates: &[DigitSet]) -> Vec<Vec<u32>> {
    candidates.iter().fold(vec![Vec::new()], |shorter, digits| {
        let longer = |start| digits.iter().map(move |digit| [start, &[digit.value()][..]].concat());
        shorter.iter().map(Vec::as_slice).flat_map(longer).collect()
    })
}

fn table(
    size: usize,
    length: usize,
    holds: impl Fn(&[u32]) -> bool,
) -> Result<Automaton, TooLarge> {
    let step = |read: &Vec<u32>, _, digit| Some([read, &[digit][..]].concat());
    Automaton::build(size, length, Vec::new(), step, |digits| holds(digits))
}

/// Holds a primitive's filter to enumeration, on random candidates.
fn check_filter(
    primitive: &Primitive,
    size: usize,
    holds: impl Fn(&[u32]) -> bool,
    random: &mut Random,
) {
    let mut draw = || DigitSet::from_bits(1 + random.below((1 << size) - 1) as u16);
    let mut candidates: Vec<DigitSet> = primitive.cells().iter().map(|_| draw()).collect();
    let valid: Vec<_> = fillings(&candidates).into_iter().filter(|digits| holds(digits)).collect();
    assert_eq!(primitive.filter(size, &mut candidates), !valid.is_empty());
    for (place, &kept) in candidates.iter().enumerate().filter(|_| !valid.is_empty()) {
        assert_eq!(kept, valid.iter().filter_map(|digits| Digit::new(digits[place])).collect());
    }
}

#[test]
fn it_accepts_what_its_machine_does_and_equals_the_table_of_that() {
    let mut random = Random::new(1);
    for _ in 0..150 {
        let machine = Machine::new(&mut random);
        let (automaton, length) = (machine.automaton(), machine.moves.len());
        for digits in fillings(&vec![DigitSet::up_to(machine.size); length]) {
            assert_eq!(automaton.accepts(&digits), machine.accepts(&digits));
        }
        assert_eq!(table(machine.size, length, |digits| machine.accepts(digits)), Ok(automaton));
    }
}

#[test]
fn its_filter_is_exact_even_where_squares_repeat() {
    let mut random = Random::new(2);
    for round in 0..3000 {
        let machine = Machine::new(&mut random);
        let column = |place| if round % 3 == 0 { random.below(4) } else { place };
        let columns = (0..machine.moves.len()).map(column);
        let visits: Vec<Cell> = columns.map(|column| Cell::new(0, column)).collect();
        if visits.is_empty() {
            continue;
        }
        let primitive = machine.automaton().on(&visits).unwrap();
        let cells = primitive.cells();
        let holds = |digits: &[u32]| {
            let digit = |visit| Some(digits[cells.iter().position(|cell| cell == visit)?]);
            let read: Option<Vec<u32>> = visits.iter().map(digit).collect();
            read.is_some_and(|read| machine.accepts(&read))
        };
        check_filter(&primitive, machine.size, holds, &mut random);
    }
}

#[test]
fn a_wide_one_is_filtered_exactly() {
    let is_mirrored = |digits: &[u32]| digits.iter().eq(digits.iter().rev());
    let automaton = table(13, 6, is_mirrored);
    assert_eq!(automaton, Err(TooLarge { limit: 65_536 }));
    let step = |read: &Vec<u32>, place, digit| match place {
        0..3 => Some([read, &[digit][..]].concat()),
        _ => read.strip_suffix(&[digit]).map(<[u32]>::to_vec),
    };
    let automaton = Automaton::build(13, 6, Vec::new(), step, |_| true).unwrap();
    assert_eq!(automaton.state_count(), 2 * (1 + 13 + 169) + 2197);
    let cells: Vec<Cell> = (0..6).map(|column| Cell::new(0, column)).collect();
    let mut random = Random::new(3);
    for _ in 0..5 {
        check_filter(&automaton.on(&cells).unwrap(), 13, is_mirrored, &mut random);
    }
}

#[test]
fn a_long_one_stops_at_the_limit() {
    let step = |&state: &u32, _, digit| Some((state * 4 + digit) % 5000);
    let built = Automaton::build(4, 81, 0, step, |_| true);
    assert_eq!(built, Err(TooLarge { limit: Automaton::MOST_STATES }));
}
