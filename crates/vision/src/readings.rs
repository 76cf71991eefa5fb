//! The puzzles that the marks may be, likeliest first.

use crate::layout::{Layout, Pricing, possible_totals};
use crate::marks::{Marks, cost};
use crate::owners::Owner;
use crate::plane::place_of_greatest;
use crate::squares::{SIZE, SQUARES, share_a_house};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const GRID_TOTAL: usize = 405;
/// The most that the changes to a reading may cost in all, and that one to a digit may.
const SLACK: f32 = 15.0;
const DIGIT_SLACK: f32 = 7.0;
/// The cost that a digit which looks like the player's is a given, or the reverse.
const OTHER_OWNER: f32 = 7.5;
const MOST_TRIED: usize = 20_000;
const MOST_KEPT: usize = 150;

#[derive(Debug, Clone)]
pub struct Reading {
    pub cost: f32,
    /// A classic has none.
    pub layout: Option<Layout>,
    pub cages: Vec<CageReading>,
    /// 0 where there is none.
    pub givens: [usize; SQUARES],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CageReading {
    pub squares: Vec<usize>,
    /// The square that shows the total.
    pub head: usize,
    pub total: Option<usize>,
}

/// One departure from the likeliest reading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    Total(usize),
    Given(usize),
}

#[derive(Debug, Clone, Copy)]
struct Change {
    place: Place,
    value: usize,
    cost: f32,
}

impl Reading {
    /// The likeliest reading with no cages.
    pub fn classic(marks: &Marks, owners: &[Owner]) -> Self {
        let given = |square: usize| match owners[square].is_player {
            true => 0,
            false => place_of_greatest(&marks.digits[square]),
        };
        Self { cost: 0.0, layout: None, cages: Vec::new(), givens: std::array::from_fn(given) }
    }

    /// This with cages, each with the likeliest total that its size allows. An area too large to be
    /// a cage is left out.
    pub fn caged(&self, layout: Layout, price: f32, pricing: &Pricing, marks: &Marks) -> Self {
        let cage = |squares: Vec<usize>| {
            let (head, possible) = (pricing.head(&squares).0, possible_totals(squares.len()));
            let total = *possible.start() + place_of_greatest(&marks.totals[head][possible]);
            CageReading { squares, head, total: Some(total) }
        };
        let cages =
            layout.cages().into_iter().filter(|cage| cage.len() <= SIZE).map(cage).collect();
        Self { cost: self.cost + price, layout: Some(layout), cages, givens: self.givens }
    }

    /// This with only the cages that show a total, if that leaves out more than a smudge would.
    pub fn partly_caged(&self, layout: Layout, pricing: &Pricing, marks: &Marks) -> Option<Self> {
        let mut reading = self.caged(layout.clone(), 0.0, pricing, marks);
        reading.cages.retain(|cage| marks.totals[cage.head][0] < 0.5);
        let cages = || reading.cages.iter().map(|cage| cage.squares.as_slice());
        let (caged, price) = (cages().flatten().count(), pricing.price_in_part(&layout, cages()));
        (caged + SIZE < SQUARES).then_some(Self { cost: self.cost + price, ..reading })
    }

    /// This with every printed digit as a given, whatever its ink.
    pub fn with_all_print_given(&self, marks: &Marks) -> Option<Self> {
        let givens = std::array::from_fn(|square| match marks.by_hand[square] < 0.95 {
            true => place_of_greatest(&marks.digits[square]),
            false => self.givens[square],
        });
        let cost = self.cost + OTHER_OWNER / 2.0;
        (givens != self.givens).then(|| Self { cost, givens, ..self.clone() })
    }

    /// This and its near variants, of those that pass the checks that need no search.
    pub fn variants(&self, marks: &Marks) -> Vec<Self> {
        let changes = self.changes(marks);
        let mut found: Vec<Self> = self.changed(&[]).into_iter().collect();
        // Each set of changes leads on to two: with the next change added, or in its last's place.
        // So every set is met once, in order of cost.
        let entry = |set: Vec<usize>| {
            let cost: f32 = set.iter().map(|&change| changes[change].cost).sum();
            Reverse(((cost * 1024.0) as u32, set))
        };
        let mut sets: BinaryHeap<_> = changes.first().map(|_| entry(vec![0])).into_iter().collect();
        for _ in 0..MOST_TRIED {
            let Some(Reverse((cost, set))) = sets.pop() else { break };
            if cost as f32 > SLACK * 1024.0 || found.len() == MOST_KEPT {
                break;
            }
            found.extend(self.changed(&set.iter().map(|&i| changes[i]).collect::<Vec<_>>()));
            let next = set[set.len() - 1] + 1;
            if next < changes.len() {
                sets.extend(
                    [&set[..], &set[..set.len() - 1]].map(|s| entry([s, &[next]].concat())),
                );
            }
        }
        found
    }

    /// Every change that is worth trying, cheapest first.
    fn changes(&self, marks: &Marks) -> Vec<Change> {
        let mut changes = Vec::new();
        for (index, cage) in self.cages.iter().enumerate() {
            let Some(now) = cage.total else { continue };
            let totals = &marks.totals[cage.head];
            for value in possible_totals(cage.squares.len()).filter(|&value| value != now) {
                let cost = cost(totals[value]) - cost(totals[now]);
                changes.push(Change { place: Place::Total(index), value, cost });
            }
        }
        for (square, digits) in marks.digits.iter().enumerate() {
            let (place, now) = (Place::Given(square), self.givens[square]);
            let seen = place_of_greatest(digits);
            for value in (0..=SIZE).filter(|&value| value != now) {
                let misread = cost(digits[value]) - cost(digits[seen]);
                if now == seen && misread < DIGIT_SLACK {
                    changes.push(Change { place, value, cost: misread });
                } else if value == 0 || value == seen {
                    changes.push(Change { place, value, cost: OTHER_OWNER });
                }
            }
        }
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        changes
    }

    /// With the changes made, if they are to different places and the result is plausible.
    fn changed(&self, changes: &[Change]) -> Option<Self> {
        let mut totals: Vec<usize> =
            self.cages.iter().map(|cage| cage.total.unwrap_or(0)).collect();
        let mut givens = self.givens;
        for (count, change) in changes.iter().enumerate() {
            if changes[..count].iter().any(|earlier| earlier.place == change.place) {
                return None;
            }
            match change.place {
                Place::Total(cage) => totals[cage] = change.value,
                Place::Given(square) => givens[square] = change.value,
            }
        }
        if self.is_tiled() && totals.iter().sum::<usize>() != GRID_TOTAL
            || clashes(&givens).next().is_some()
        {
            return None;
        }
        let cost = self.cost + changes.iter().map(|change| change.cost).sum::<f32>();
        let mut changed = Self { cost, givens, ..self.clone() };
        changed
            .cages
            .iter_mut()
            .zip(totals)
            .for_each(|(cage, sum)| cage.total = cage.total.and(Some(sum)));
        Some(changed)
    }

    /// Whether every square is in a cage with a total.
    pub fn is_tiled(&self) -> bool {
        let totalled = self.cages.iter().filter(|cage| cage.total.is_some());
        totalled.map(|cage| cage.squares.len()).sum::<usize>() == SQUARES
    }
}

/// The squares whose digit is repeated in a row, column or box.
pub fn clashes(digits: &[usize; SQUARES]) -> impl Iterator<Item = usize> + '_ {
    let is_repeat = |a: usize, b: usize| digits[a] == digits[b] && a != b && share_a_house(a, b);
    (0..SQUARES).filter(move |&a| digits[a] != 0 && (0..SQUARES).any(|b| is_repeat(a, b)))
}
