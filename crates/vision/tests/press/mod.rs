//! Draws puzzles in made-up publishers' styles, and photographs them: for the trainer, the tests
//! and the benchmark. Everything follows from a seed.

#![allow(dead_code, reason = "each of its users needs a part")]

pub mod camera;
pub mod canvas;
pub mod glyphs;
pub mod page;
pub mod specimen;
pub mod style;

use fastrand::Rng;

pub trait Draws {
    fn between(&mut self, low: f32, high: f32) -> f32;
    fn chance(&mut self, probability: f32) -> bool;

    fn within(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Roughly normal, with a deviation of 1.
    fn normal(&mut self) -> f32 {
        self.within(1.0) + self.within(1.0) + self.within(1.0)
    }
}

impl Draws for Rng {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.f32()
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.f32() < probability
    }
}
