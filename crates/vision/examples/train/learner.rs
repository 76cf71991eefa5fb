//! Gradient descent on a network, by AdamW.

use crate::press::Draws;
use fastrand::Rng;
use fortyfive_vision::model::{Layer, Network, Question, place_of_greatest, softmax};
use ndarray::{Array2, ArrayView2, Axis};

/// The right answer to each of a question's choices, where it has one.
pub type Label = [Option<usize>; 2];

pub struct Learner {
    pub network: Network,
    question: Question,
    /// For each layer, the moments of its weights and of its biases.
    moments: Vec<[Vec<[f32; 2]>; 2]>,
    steps: i32,
}

impl Learner {
    pub fn new(question: Question, rng: &mut Rng) -> Self {
        let mut network = question.network();
        for layer in &mut network.layers {
            let deviation = (1.5 / layer.fan_in() as f32).sqrt();
            layer.weights.fill_with(|| deviation * rng.normal());
        }
        let at_rest =
            |layer: &Layer| [&layer.weights, &layer.biases].map(|v| vec![[0.0; 2]; v.len()]);
        Self { moments: network.layers.iter().map(at_rest).collect(), network, question, steps: 0 }
    }

    /// Takes one step on a batch of patches, and returns how many of them it had wrong.
    pub fn learn(&mut self, patches: Vec<f32>, labels: &[Label], rate: f32) -> usize {
        let last = self.network.layers.len() - 1;
        let mut values = patches;
        let mut tape = Vec::new();
        for (depth, layer) in self.network.layers.iter().enumerate() {
            let unfolded = unfold(layer, &values);
            let mut output = flat(unfolded.dot(&weights(layer)));
            let floor = if depth < last { 0.0 } else { f32::MIN };
            for sums in output.chunks_exact_mut(layer.to.channels) {
                sums.iter_mut().zip(&layer.biases).for_each(|(s, bias)| *s = floor.max(*s + bias));
            }
            tape.push((std::mem::replace(&mut values, output), unfolded));
        }
        let (mut slopes, wrong) = self.slopes_of_loss(values, labels);

        self.steps += 1;
        let layers = self.network.layers.iter_mut().zip(&mut self.moments).zip(tape).enumerate();
        for (depth, ((layer, moments), (input, unfolded))) in layers.rev() {
            let at_output = Array2::from_shape_vec((unfolded.nrows(), layer.to.channels), slopes);
            let at_output = at_output.unwrap();
            slopes = match depth {
                0 => Vec::new(),
                _ => fold(layer, &flat(at_output.dot(&weights(layer).t())), &input),
            };
            let of_weights = flat(unfolded.t().dot(&at_output));
            let of_biases = at_output.sum_axis(Axis(0)).to_vec();
            descend(&mut layer.weights, &of_weights, &mut moments[0], rate, self.steps);
            descend(&mut layer.biases, &of_biases, &mut moments[1], rate, self.steps);
        }
        wrong
    }

    /// The slopes of the cross-entropy at the scores, and the count of wrong answers.
    fn slopes_of_loss(&self, mut scores: Vec<f32>, labels: &[Label]) -> (Vec<f32>, usize) {
        // A little doubt in every label keeps the probabilities honest, and far from denormals.
        const DOUBT: f32 = 1e-4;
        let width = scores.len() / labels.len();
        let mut slopes = vec![0.0; scores.len()];
        let mut wrong = 0;
        for (example, label) in labels.iter().enumerate() {
            let mut is_wrong = false;
            for (choice, right) in self.question.choices().iter().zip(label) {
                let Some(right) = *right else { continue };
                let range = example * width + choice.start..example * width + choice.end;
                let probabilities = &mut scores[range.clone()];
                softmax(probabilities);
                is_wrong |= place_of_greatest(probabilities) != right;
                for (answer, slope) in slopes[range].iter_mut().enumerate() {
                    let certain =
                        if answer == right { 1.0 - DOUBT * choice.len() as f32 } else { 0.0 };
                    *slope = (probabilities[answer] - certain - DOUBT) / labels.len() as f32;
                }
            }
            wrong += usize::from(is_wrong);
        }
        (slopes, wrong)
    }
}

fn weights(layer: &Layer) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((layer.fan_in(), layer.to.channels), &layer.weights).unwrap()
}

fn flat(matrix: Array2<f32>) -> Vec<f32> {
    match matrix.is_standard_layout() {
        true => matrix.into_raw_vec_and_offset().0,
        false => matrix.iter().copied().collect(),
    }
}

/// A row for each place of the kernel in each example, so that a convolution is one product.
fn unfold(layer: &Layer, inputs: &[f32]) -> Array2<f32> {
    let (places, fan_in) = (layer.to.places(), layer.fan_in());
    let count = inputs.len() / layer.from.values();
    let mut rows = vec![0.0; count * places * fan_in];
    for (input, rows) in inputs.chunks(layer.from.values()).zip(rows.chunks_mut(places * fan_in)) {
        layer.for_each_run(|place, tap, run| {
            rows[place * fan_in + tap..][..run.len()].copy_from_slice(&input[run]);
        });
    }
    Array2::from_shape_vec((count * places, fan_in), rows).unwrap()
}

/// Carries slopes back through [`unfold`], and through the rectifier that gave `inputs`.
fn fold(layer: &Layer, rows: &[f32], inputs: &[f32]) -> Vec<f32> {
    let (places, fan_in) = (layer.to.places(), layer.fan_in());
    let mut slopes = vec![0.0; inputs.len()];
    for (slopes, rows) in slopes.chunks_mut(layer.from.values()).zip(rows.chunks(places * fan_in)) {
        layer.for_each_run(|place, tap, run| {
            let parts = &rows[place * fan_in + tap..];
            slopes[run].iter_mut().zip(parts).for_each(|(slope, part)| *slope += part);
        });
    }
    for (slope, &input) in slopes.iter_mut().zip(inputs) {
        *slope = if input > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

fn descend(values: &mut [f32], slopes: &[f32], moments: &mut [[f32; 2]], rate: f32, step: i32) {
    const DECAY: f32 = 0.05;
    let unbiased = rate * (1.0 - 0.995_f32.powi(step)).sqrt() / (1.0 - 0.9_f32.powi(step));
    for ((value, slope), [mean, square]) in values.iter_mut().zip(slopes).zip(moments) {
        // The tiny terms keep an idle weight's moments out of the denormals, which are slow.
        *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
        *square = 0.995 * *square + 0.005 * slope * slope + 1e-20;
        *value -= unbiased * *mean / (square.sqrt() + 1e-7) + rate * DECAY * *value;
    }
}
