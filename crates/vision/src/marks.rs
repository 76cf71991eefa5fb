//! What the classifiers see in a straightened grid, as probabilities.

use crate::model::{Classifier, NO_TOTAL, Question, Sheet, Side};
use crate::plane::place_of_greatest;
use crate::squares::{EDGES, SIZE, SQUARES, corner};
use crate::straighten::{MARGIN, Straight};

/// The probability of each total, with 0 for none.
pub type Totals = [f32; 46];

pub struct Marks {
    pub straight: Straight,
    pub sheet: Sheet,
    /// For each square, the probability of each large digit, with 0 for none.
    pub digits: Vec<[f32; 10]>,
    /// For each square, the probability that its digit is handwritten.
    pub by_hand: Vec<f32>,
    pub totals: Vec<Totals>,
    /// For each edge, the probability that cages' outlines run along it.
    pub outlined: Vec<f32>,
}

impl Marks {
    /// How many squares hold a large digit that is easily read.
    pub fn clear_digits(&self) -> usize {
        self.digits.iter().filter(|digits| digits[1..].iter().any(|&p| p > 0.8)).count()
    }
}

pub struct Classifiers {
    digit: Classifier,
    total: Classifier,
    wall: Classifier,
}

impl Classifiers {
    pub fn new() -> Self {
        let [digit, total, wall] =
            [Question::Digit, Question::Total, Question::Wall].map(Classifier::new);
        Self { digit, total, wall }
    }

    /// Reads the grid whichever way up it is most legible, if it is at all.
    pub fn read(&self, straight: Straight) -> Option<Marks> {
        let (straight, sheet) = self.upright(straight)?;
        let study = |classifier: &Classifier, question: Question, square, side| {
            classifier.study(&sheet, question.window(corner(square), side))
        };
        let (digits, by_hand) = (0..SQUARES)
            .map(|square| study(&self.digit, Question::Digit, square, Side::Top))
            .map(|answer| (std::array::from_fn::<_, 10, _>(|digit| answer[digit]), answer[11]))
            .unzip();
        let totals = (0..SQUARES)
            .map(|square| totals(&study(&self.total, Question::Total, square, Side::Top)))
            .collect();
        let side =
            |[first, second]: [usize; 2]| if second == first + 1 { Side::Left } else { Side::Top };
        let outlined =
            EDGES.map(|edge| study(&self.wall, Question::Wall, edge[1], side(edge))[1]).into();
        Some(Marks { straight, sheet, digits, by_hand, totals, outlined })
    }

    fn upright(&self, straight: Straight) -> Option<(Straight, Sheet)> {
        /// With this many clear numbers, no other way up is tried.
        const ENOUGH: f32 = 9.0;
        const FEWEST: f32 = 2.0;
        let (mut turns, mut scores) = (Vec::new(), Vec::new());
        let mut next = Some(straight);
        while let Some(straight) = next {
            let sheet = Sheet::new(straight.picture.grey(), SIZE, MARGIN);
            let score = self.legibility(&sheet);
            next = (score < ENOUGH && turns.len() < 3).then(|| straight.turned());
            turns.push((straight, sheet));
            scores.push(score);
        }
        let is_legible = scores.iter().any(|&score| score >= FEWEST);
        // Most pictures come upright.
        scores[0] += 1.0;
        is_legible.then(|| turns.swap_remove(place_of_greatest(&scores)))
    }

    /// How many clear numbers it shows, of those that look like none when they are turned.
    fn legibility(&self, sheet: &Sheet) -> f32 {
        let clarity = |square: usize| {
            let window = |question: Question| question.window(corner(square), Side::Top);
            let digits = self.digit.glance(sheet, window(Question::Digit));
            let totals = totals(&self.total.glance(sheet, window(Question::Total)));
            let numbers = [2, 3, 4, 5, 7].iter().map(|&digit| &digits[digit]).chain(&totals[10..]);
            numbers.map(|probability| probability.powi(4)).sum::<f32>()
        };
        (0..SQUARES).map(clarity).sum()
    }
}

fn totals(answer: &[f32]) -> Totals {
    let (units, tens) = answer.split_at(NO_TOTAL + 1);
    std::array::from_fn(|total| match total {
        0 => units[NO_TOTAL],
        _ => tens[total / 10] * units[total % 10],
    })
}

/// The cost of believing something of this probability. Costs add up as probabilities multiply.
pub fn cost(probability: f32) -> f32 {
    -(probability + 1e-5).ln()
}
