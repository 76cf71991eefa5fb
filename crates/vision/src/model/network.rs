//! A small convolutional network, and the bytes that its weights are stored in.

/// The extent of a layer's values, which lie row by row with the channels innermost.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
}

/// A convolution. A dense layer is one whose kernel covers its whole input.
#[derive(Debug, Clone)]
pub struct Layer {
    pub from: Shape,
    pub to: Shape,
    kernel: (usize, usize),
    stride: usize,
    padding: usize,
    /// A row for each value under the kernel, and a column for each output channel.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

/// Layers with a rectifier between each and the next.
#[derive(Debug, Clone)]
pub struct Network {
    pub layers: Vec<Layer>,
}

impl Shape {
    pub fn places(self) -> usize {
        self.width * self.height
    }

    pub fn values(self) -> usize {
        self.places() * self.channels
    }
}

impl Layer {
    fn new(from: Shape, to: Shape, kernel: (usize, usize), stride: usize, padding: usize) -> Self {
        let weights = vec![0.0; kernel.0 * kernel.1 * from.channels * to.channels];
        Self { from, to, kernel, stride, padding, weights, biases: vec![0.0; to.channels] }
    }

    /// How many values lie under the kernel.
    pub fn fan_in(&self) -> usize {
        self.kernel.0 * self.kernel.1 * self.from.channels
    }

    /// Visits each run of inputs under the kernel, as the output's place, the run's start within
    /// the kernel, and its range in the input.
    #[inline]
    pub fn for_each_run(&self, mut visit: impl FnMut(usize, usize, std::ops::Range<usize>)) {
        let Self { from, to, kernel, stride, padding, .. } = *self;
        let taps = |place: usize, kernel: usize, length: usize| {
            padding.saturating_sub(place * stride)..kernel.min(length + padding - place * stride)
        };
        for y in 0..to.height {
            for x in 0..to.width {
                let columns = taps(x, kernel.0, from.width);
                for row in taps(y, kernel.1, from.height) {
                    let pixel = (y * stride + row - padding) * from.width
                        + (x * stride + columns.start - padding);
                    let run = pixel * from.channels..(pixel + columns.len()) * from.channels;
                    visit(y * to.width + x, (row * kernel.0 + columns.start) * from.channels, run);
                }
            }
        }
    }

    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let channels = self.to.channels;
        let mut output = self.biases.repeat(self.to.places());
        self.for_each_run(|place, tap, run| {
            let sums = output[place * channels..][..channels].as_chunks_mut::<LANES>().0;
            for (block, sums) in sums.iter_mut().enumerate() {
                let rows = self.weights[tap * channels..].chunks_exact(channels);
                let mut held = *sums;
                for (value, row) in input[run.clone()].iter().zip(rows) {
                    let weights = &row.as_chunks::<LANES>().0[block];
                    (0..LANES).for_each(|lane| held[lane] += value * weights[lane]);
                }
                *sums = held;
            }
        });
        output
    }
}

/// Every layer's channels are a multiple of this, so that its sums stay in vector registers.
const LANES: usize = 16;

impl Network {
    /// A network of zeros. Each convolution is its kernel's side, its stride and its channels.
    pub fn new(input: Shape, convolutions: &[[usize; 3]], hidden: usize) -> Self {
        let mut layers: Vec<Layer> = Vec::new();
        let last = |layers: &[Layer]| layers.last().map_or(input, |layer| layer.to);
        for &[side, stride, channels] in convolutions {
            let from = last(&layers);
            let (width, height) = (from.width.div_ceil(stride), from.height.div_ceil(stride));
            let to = Shape { width, height, channels };
            layers.push(Layer::new(from, to, (side, side), stride, side / 2));
        }
        for channels in [hidden, LANES] {
            let (from, to) = (last(&layers), Shape { width: 1, height: 1, channels });
            layers.push(Layer::new(from, to, (from.width, from.height), 1, 0));
        }
        Self { layers }
    }

    pub fn run(&self, input: &[f32]) -> Vec<f32> {
        let first = self.layers[0].apply(input);
        self.layers[1..].iter().fold(first, |mut values, layer| {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            layer.apply(&values)
        })
    }

    /// For each output channel: its bias and its scale as floats, then a byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in &self.layers {
            for (channel, bias) in layer.biases.iter().enumerate() {
                let column = layer.weights[channel..].iter().step_by(layer.to.channels);
                let scale = column.clone().fold(1e-9, |most, w| w.abs().max(most)) / 127.0;
                bytes.extend(bias.to_le_bytes().into_iter().chain(scale.to_le_bytes()));
                bytes.extend(column.map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        bytes
    }

    /// This network with the weights that [`Self::to_bytes`] wrote.
    pub fn with_weights(mut self, mut bytes: &[u8]) -> Self {
        for layer in &mut self.layers {
            for channel in 0..layer.to.channels {
                let (record, rest) = bytes.split_at(8 + layer.fan_in());
                let floats = record.as_chunks::<4>().0;
                layer.biases[channel] = f32::from_le_bytes(floats[0]);
                let column = layer.weights[channel..].iter_mut().step_by(layer.to.channels);
                for (weight, &byte) in column.zip(&record[8..]) {
                    *weight = f32::from(byte as i8) * f32::from_le_bytes(floats[1]);
                }
                bytes = rest;
            }
        }
        self
    }
}

/// Turns scores into probabilities.
pub fn softmax(scores: &mut [f32]) {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - most).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}
