//! Looks for a line where one side of a square should be.

use crate::plane::{Plane, Point, place_of_greatest, quantile};

/// Samples along the side, and to each side of it, with their spacing across it in squares.
const ALONG: usize = 12;
const REACH: usize = 15;
const STEP: f32 = 0.028;

#[derive(Debug, Clone, Copy, Default)]
pub struct Found {
    /// How far the line is from where it was sought, in squares.
    pub offset: f32,
    /// From 0 for no line to 1 for an unbroken one.
    pub support: f32,
}

/// Searches up to `range` squares to each side. `across` is the step to the next parallel line.
pub fn probe(plane: &Plane, ends: [Point; 2], across: Point, range: f32) -> Found {
    let mut slopes = [[0.0; 2 * REACH + 1]; ALONG];
    for (place, slopes) in slopes.iter_mut().enumerate() {
        let middle = ends[0].towards(ends[1], (place as f32 + 1.0) / (ALONG as f32 + 1.0));
        if !plane.contains(middle) {
            continue;
        }
        let levels: [f32; 2 * REACH + 2] = std::array::from_fn(|step| {
            plane.sample(middle + across * ((step as f32 - REACH as f32 - 0.5) * STEP))
        });
        *slopes = std::array::from_fn(|step| levels[step + 1] - levels[step]);
    }
    let mut some: Vec<f32> = slopes.as_flattened().iter().step_by(5).map(|s| s.abs()).collect();
    let noise = (0.8 + 2.0 * quantile(&mut some, 0.25)).min(6.0);
    // How much of the side's length has an edge at each offset, whichever side is the darker.
    let edges: [f32; 2 * REACH + 1] = std::array::from_fn(|step| {
        let capped = slopes.iter().map(|slopes| slopes[step] / (slopes[step].abs() + noise));
        capped.sum::<f32>().abs() / ALONG as f32
    });

    // A line is where edges pair off to left and right. That also holds of a faint line between two
    // cages' outlines, where the strongest edge would be an outline's.
    let steps = (range / STEP) as usize;
    let symmetry = |twice: usize| -> f32 {
        let (left, right) = (twice / 2, twice.div_ceil(2));
        let pairs = (0..6).map(|d| edges[left - d] * edges[right + d]);
        let distance = (twice as f32 / 2.0 - REACH as f32) * STEP / range;
        pairs.sum::<f32>() * (1.0 - 0.4 * distance * distance)
    };
    let first = 2 * (REACH - steps);
    let scores: Vec<f32> = (first..=2 * (REACH + steps)).map(symmetry).collect();
    let twice = first + place_of_greatest(&scores);
    let strongest = edges[twice / 2 - 3..=twice / 2 + 4].iter().copied().fold(0.0, f32::max);
    Found {
        offset: (twice as f32 / 2.0 - REACH as f32) * STEP,
        support: ((strongest - 0.3) / 0.35).clamp(0.0, 1.0),
    }
}
