//! A plain backtracking search for any way to fill a step's squares.

use crate::grid::{Candidates, Cell, CellMap, CellSet, Digit, DigitSet};
use crate::primitives::Primitive;

/// A step whose conclusion takes more guesses than this to confirm counts as unproven.
const MOST_GUESSES: u32 = 250_000;

pub(super) struct Problem<'a> {
    size: usize,
    sees: &'a CellMap<CellSet>,
    cells: CellSet,
    /// Squares that hold every digit.
    houses: &'a [CellSet],
    conditions: Vec<(&'a Primitive, Vec<Cell>)>,
    /// How often each square has been part of a failure. Guessing there first keeps the search
    /// away from squares that have no bearing on the step.
    blame: CellMap<u32>,
    guesses_left: u32,
}

/// The squares of a condition that cannot be met.
type Failure = CellSet;

impl<'a> Problem<'a> {
    pub(super) fn new(
        size: usize,
        sees: &'a CellMap<CellSet>,
        focus: CellSet,
        houses: &'a [CellSet],
        conditions: Vec<&'a Primitive>,
    ) -> Self {
        let conditions: Vec<_> = conditions.into_iter().map(|own| (own, own.cells())).collect();
        let tied: CellSet = conditions.iter().flat_map(|(_, cells)| cells).collect();
        let cells = houses.iter().fold(focus | tied, |all, &house| all | house);
        let mut blame = CellMap::filled(1);
        focus.iter().for_each(|cell| blame[cell] = 4);
        Self { size, sees, cells, houses, conditions, blame, guesses_left: 0 }
    }

    /// Whether it is certain that the squares cannot be filled from these digits.
    pub(super) fn is_impossible(&mut self, digits: &Candidates) -> bool {
        // Starting again puts the guesses that have earned blame first.
        let mut allowance = 50;
        while allowance <= MOST_GUESSES {
            self.guesses_left = allowance;
            if self.fails(digits.clone()) {
                return true;
            }
            allowance = if self.guesses_left > 0 { u32::MAX } else { allowance * 4 };
        }
        false
    }

    fn fails(&mut self, mut digits: Candidates) -> bool {
        self.guesses_left = self.guesses_left.saturating_sub(1);
        if let Err(failure) = self.narrow(&mut digits) {
            failure.iter().for_each(|cell| self.blame[cell] += 1);
            return true;
        }
        let choices = self.fewest_choices(&digits);
        self.guesses_left > 0
            && !choices.is_empty()
            && choices.into_iter().all(|(cell, digit)| {
                let mut guessed = digits.clone();
                guessed[cell] = DigitSet::single(digit);
                let fails = self.fails(guessed);
                self.blame[cell] += u32::from(fails);
                fails
            })
    }

    /// The candidates of one square, or the places of one digit in a house.
    fn fewest_choices(&self, digits: &Candidates) -> Vec<(Cell, Digit)> {
        let of_square = |cell| digits[cell].iter().map(|digit| (cell, digit)).collect::<Vec<_>>();
        let of_digit = |(house, digit): (CellSet, Digit)| {
            house
                .iter()
                .filter(|&cell| digits[cell].contains(digit))
                .map(|cell| (cell, digit))
                .collect()
        };
        let in_houses = self
            .houses
            .iter()
            .flat_map(|&house| DigitSet::up_to(self.size).iter().map(move |digit| (house, digit)));
        let promise = |choices: &Vec<(Cell, Digit)>| {
            let blame = choices.iter().map(|choice| u64::from(self.blame[choice.0])).min();
            1000 * blame.unwrap_or(0) / (choices.len() as u64).pow(2)
        };
        let all = self.cells.iter().map(of_square).chain(in_houses.map(of_digit));
        all.filter(|choices| choices.len() > 1).max_by_key(promise).unwrap_or_default()
    }

    fn narrow(&self, digits: &mut Candidates) -> Result<(), Failure> {
        loop {
            let before = digits.clone();
            for cell in self.cells {
                let (own, seen) = (digits[cell], self.sees[cell] & self.cells);
                match own.len() {
                    0 => return Err(CellSet::single(cell)),
                    1 => seen.iter().for_each(|other| digits[other] -= own),
                    _ => {}
                }
            }
            for &house in self.houses {
                for digit in DigitSet::up_to(self.size) {
                    let mut places = house.iter().filter(|&cell| digits[cell].contains(digit));
                    if let (only, None) = (places.next().ok_or(house)?, places.next()) {
                        digits[only] = DigitSet::single(digit);
                    }
                    let places = house.iter().filter(|&cell| digits[cell].contains(digit));
                    let seeing_all = places.fold(self.cells, |all, cell| all & self.sees[cell]);
                    seeing_all.iter().for_each(|cell| digits[cell].remove(digit));
                }
            }
            for (condition, cells) in &self.conditions {
                self.meet(condition, cells, digits)
                    .ok_or_else(|| cells.iter().collect::<CellSet>())?;
            }
            if *digits == before {
                return Ok(());
            }
        }
    }

    fn meet(&self, condition: &Primitive, cells: &[Cell], digits: &mut Candidates) -> Option<()> {
        match condition {
            Primitive::Sum { terms, total } => self.bound(terms, *total, digits),
            Primitive::Cage { total, .. } => {
                let terms: Vec<_> = cells.iter().map(|&cell| (cell, 1)).collect();
                self.bound(&terms, *total as i32, digits)
            }
            // The rules' own filters, which their tests hold to enumeration.
            _ => {
                let mut own: Vec<DigitSet> = cells.iter().map(|&cell| digits[cell]).collect();
                condition.filter(self.size, &mut own).then_some(())?;
                cells.iter().zip(own).for_each(|(&cell, kept)| digits[cell] = kept);
                Some(())
            }
        }
    }

    /// Fails a sum that is out of reach, and gives its last open square the digit that is left.
    fn bound(&self, terms: &[(Cell, i32)], mut total: i32, digits: &mut Candidates) -> Option<()> {
        let mut open = Vec::new();
        for &(cell, weight) in terms {
            match digits[cell].only() {
                Some(digit) => total -= weight * digit.value() as i32,
                None => open.push((cell, weight)),
            }
        }
        if let [(cell, weight)] = open[..] {
            let fits = |digit: &Digit| weight * digit.value() as i32 == total;
            digits[cell] = digits[cell].iter().filter(fits).collect();
        }
        // Any way of grouping the squares gives a bound. Those that see the most of the others lead.
        let cells: CellSet = open.iter().map(|term| term.0).collect();
        let orders: [&dyn Fn(Cell) -> usize; 3] =
            [&Cell::row, &Cell::column, &|cell| (cells - self.sees[cell]).len()];
        for order in orders {
            open.sort_by_key(|term| order(term.0));
            let (least, most) = self.reach(open.clone(), digits)?;
            (least..=most).contains(&total).then_some(())?;
        }
        Some(())
    }

    /// The least and the most that terms can make, where those that see each other differ.
    fn reach(&self, mut terms: Vec<(Cell, i32)>, digits: &Candidates) -> Option<(i32, i32)> {
        let (mut least, mut most) = (0, 0);
        while !terms.is_empty() {
            let group_from = |&(seed, weight): &(Cell, i32)| {
                let mut group = CellSet::single(seed);
                for &(cell, _) in terms.iter().filter(|term| term.1 == weight) {
                    group.is_subset(self.sees[cell]).then(|| group.insert(cell));
                }
                (group, weight)
            };
            let (group, weight) = terms.iter().map(group_from).min_by_key(|own| !own.0.len())?;
            terms.retain(|term| !group.contains(term.0));
            let squares =
                || group.iter().map(|cell| digits[cell].iter().map(|own| own.value() as i32));
            let low = least_total(squares().map(Iterator::collect).collect())?;
            let high =
                -least_total(squares().map(|own| own.map(|value| -value).collect()).collect())?;
            least += (low * weight).min(high * weight);
            most += (low * weight).max(high * weight);
        }
        Some((least, most))
    }
}

/// A floor under the total of different values, one for each square: taken in rising order, each
/// is the next that any square has, and no less than its own square's lowest.
fn least_total(squares: Vec<Vec<i32>>) -> Option<i32> {
    let mut floors =
        squares.iter().map(|own| own.iter().copied().min()).collect::<Option<Vec<_>>>()?;
    floors.sort_unstable();
    let (mut total, mut next) = (0, i32::MIN);
    for floor in floors {
        let value =
            squares.iter().flatten().copied().filter(|&value| value >= floor.max(next)).min()?;
        (total, next) = (total + value, value + 1);
    }
    Some(total)
}
