//! The three classifiers: where each looks, and what it answers. The trainer shares this module.

mod network;
mod sheet;

pub use crate::plane::{Plane, Point, brightness, place_of_greatest};
pub use network::{Layer, Network, Shape, softmax};
pub use sheet::{Sheet, Window};

use std::ops::Range;

/// A question about one place on the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// The square's large digit, with 0 for none; and whether it is printed (0) or handwritten.
    Digit,
    /// The units of the total in the square's corner, with [`NO_TOTAL`] for none; and its tens.
    Total,
    /// Whether cages' outlines run along an edge (1) or not.
    Wall,
}

pub const NO_TOTAL: usize = 10;

/// The top or the left side of a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Top,
    Left,
}

impl Question {
    /// The ranges of the network's output that are each one choice.
    pub fn choices(self) -> &'static [Range<usize>] {
        const WALL: Range<usize> = 0..2;
        match self {
            Self::Digit => &[0..10, 10..12],
            Self::Total => &[0..11, 11..16],
            Self::Wall => &[WALL],
        }
    }

    /// Its network, with no weights yet.
    pub fn network(self) -> Network {
        let input = |width, height| Shape { width, height, channels: 1 };
        let deep = [[5, 2, 16], [3, 2, 32], [3, 1, 32], [3, 2, 48]];
        match self {
            Self::Digit => Network::new(input(28, 28), &deep, 64),
            Self::Total => Network::new(input(40, 32), &deep, 96),
            Self::Wall => Network::new(input(28, 20), &[[5, 2, 16], [3, 2, 32], [3, 2, 32]], 64),
        }
    }

    /// Where it looks for the square with this top-left corner. Only a wall has a side.
    pub fn window(self, corner: Point, side: Side) -> Window {
        let at = |x, y| corner + Point::new(x, y);
        match (self, side) {
            (Self::Digit, _) => Window::upright(at(0.5, 0.5), 0.98, 0.98),
            (Self::Total, _) => Window::upright(at(0.3, 0.23), 0.8, 0.64),
            (Self::Wall, Side::Left) => Window::upright(at(0.0, 0.5), 0.56, 1.0),
            (Self::Wall, Side::Top) => Window {
                centre: at(0.5, 0.0),
                across: Point::new(0.0, 0.56),
                down: Point::new(1.0, 0.0),
            },
        }
    }
}

/// A trained network.
pub struct Classifier {
    question: Question,
    network: Network,
}

impl Classifier {
    pub fn new(question: Question) -> Self {
        let weights: &[u8] = match question {
            Question::Digit => include_bytes!("../../weights/digit.bin"),
            Question::Total => include_bytes!("../../weights/total.bin"),
            Question::Wall => include_bytes!("../../weights/wall.bin"),
        };
        Self { question, network: question.network().with_weights(weights) }
    }

    /// The probabilities of each choice, from one look.
    pub fn glance(&self, sheet: &Sheet, window: Window) -> Vec<f32> {
        let Shape { width, height, .. } = self.network.layers[0].from;
        let mut scores = self.network.run(&sheet.patch(window, width, height));
        self.question.choices().iter().for_each(|choice| softmax(&mut scores[choice.clone()]));
        scores
    }

    /// As [`Self::glance`], but where that is unsure, the mean of several looks.
    pub fn study(&self, sheet: &Sheet, window: Window) -> Vec<f32> {
        const LOOKS: [(f32, f32, f32); 4] =
            [(-0.02, -0.02, 0.9), (0.02, -0.015, 1.0), (-0.02, 0.02, 1.04), (0.0, 0.01, 0.94)];
        let mut mean = self.glance(sheet, window);
        let is_sure = |choice: &Range<usize>| mean[choice.clone()].iter().any(|&p| p > 0.995);
        let is_blank = match self.question {
            Question::Digit => mean[0] > 0.995,
            Question::Total => mean[NO_TOTAL] > 0.995,
            Question::Wall => false,
        };
        if is_blank || self.question.choices().iter().all(is_sure) {
            return mean;
        }
        for (x, y, zoom) in LOOKS {
            let look = self.glance(sheet, window.moved(Point::new(x, y), zoom));
            mean.iter_mut().zip(look).for_each(|(sum, probability)| *sum += probability);
        }
        mean.iter_mut().for_each(|sum| *sum /= (LOOKS.len() + 1) as f32);
        mean
    }
}
