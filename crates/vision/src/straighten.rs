//! Redraws a grid square-on.

use crate::locate::Mesh;
use crate::picture::Picture;
use crate::plane::{Point, quantile};
use crate::squares::{SIZE, SQUARES, corner};

/// Pixels to a square, and around the grid.
const PITCH: usize = 80;
const BORDER: usize = 24;
const SIDE: usize = SIZE * PITCH + 2 * BORDER;
/// The border, in squares.
pub const MARGIN: f32 = BORDER as f32 / PITCH as f32;

/// A grid with a margin around it.
pub struct Straight {
    pub picture: Picture,
}

impl Straight {
    pub fn new(source: &Picture, mesh: &Mesh) -> Self {
        let place = |x: f32, y: f32| {
            let split = |pixel: f32| {
                let place = pixel / PITCH as f32 - MARGIN;
                let square = (place as usize).min(SIZE - 1);
                (square, place - square as f32)
            };
            let ((column, across), (row, down)) = (split(x), split(y));
            let along = |nodes: &[Point]| nodes[column].towards(nodes[column + 1], across);
            along(&mesh.nodes[row]).towards(along(&mesh.nodes[row + 1]), down)
        };
        // What lies beyond the picture's edge is taken to be paper.
        let paper = source.channels.each_ref().map(|channel| {
            let spot = |i: usize| place((i * 37 % SIDE) as f32, (i * 101 % SIDE) as f32);
            quantile(&mut (0..400).map(|i| channel.sample(spot(i))).collect::<Vec<_>>(), 0.5)
        });
        let samples = (mesh.pitch() / PITCH as f32 + 0.6).clamp(1.0, 3.0) as usize;
        let share = 1.0 / samples as f32;
        let picture = Picture::from_fn(SIDE, SIDE, |x, y| {
            let mut sum = [0.5; 3];
            for sample in 0..samples * samples {
                let within = |pixel: usize, step: usize| pixel as f32 + (step as f32 + 0.5) * share;
                let at = place(within(x, sample % samples), within(y, sample / samples));
                let colour =
                    if source.channels[0].contains(at) { source.sample(at) } else { paper };
                (0..3).for_each(|channel| sum[channel] += colour[channel] * share * share);
            }
            sum.map(|level| level as u8)
        });
        Self { picture }
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self { picture: Picture::from_fn(SIDE, SIDE, |x, y| self.picture.get(y, SIDE - 1 - x)) }
    }

    /// The colour at a place, in squares from the grid's top-left corner.
    pub fn colour(&self, at: Point) -> [f32; 3] {
        self.picture.sample((at + Point::new(MARGIN, MARGIN)) * PITCH as f32)
    }

    /// The colour behind each square's marks.
    pub fn grounds(&self) -> Vec<[f32; 3]> {
        (0..SQUARES)
            .map(|square| {
                let spot = |i: usize| Point::new((i % 7) as f32 + 2.0, (i / 7) as f32 + 2.0) * 0.1;
                let colours: Vec<_> =
                    (0..49).map(|i| self.colour(corner(square) + spot(i))).collect();
                [0, 1, 2]
                    .map(|i| quantile(&mut colours.iter().map(|c| c[i]).collect::<Vec<_>>(), 0.5))
            })
            .collect()
    }

    pub fn without_margin(&self) -> Picture {
        Picture::from_fn(SIZE * PITCH, SIZE * PITCH, |x, y| {
            self.picture.get(x + BORDER, y + BORDER)
        })
    }
}
