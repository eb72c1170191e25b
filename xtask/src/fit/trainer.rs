//! Stochastic gradient descent with Adam and weight decay, for one of the engine's networks.

use battleship::engine::internals::{HIDDEN_UNITS, WeightRow, pre_activations, softsign};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

const BATCH: usize = 128;
/// The pull of the weights towards 0, which keeps the network smooth where it has seen few positions.
const WEIGHT_DECAY: f32 = 0.01;

/// Trains a network of `N` inputs, which it standardises to a mean of 0 and a standard deviation of 1.
pub struct Trainer<const N: usize> {
    means: [f32; N],
    /// The factor that standardises each input, after its mean is subtracted.
    scales: [f32; N],
    weights: Vec<WeightRow>,
    gradient: Vec<WeightRow>,
    /// The running mean of the gradient.
    momentum: Vec<WeightRow>,
    /// The running mean of the gradient's square.
    second_moment: Vec<WeightRow>,
}

impl<const N: usize> Trainer<N> {
    /// Starts a network whose output is near 0 for inputs like these samples.
    pub fn new(samples: &[&[f32; N]], random: &mut Random) -> Trainer<N> {
        let mean = |of: &dyn Fn(&[f32; N]) -> f32| {
            (samples
                .iter()
                .map(|sample| f64::from(of(sample)))
                .sum::<f64>()
                / samples.len() as f64) as f32
        };
        let means: [f32; N] = std::array::from_fn(|input| mean(&|sample| sample[input]));
        let scale = |input: usize| {
            1.0 / (mean(&|sample| (sample[input] - means[input]).powi(2)).sqrt() + 0.02)
        };
        let mut row =
            |size: f32| -> WeightRow { std::array::from_fn(|_| random.random_range(-size..size)) };
        let weights = (0..N + 2)
            .map(|number| row(if number <= N { 0.25 } else { 0.02 }))
            .collect();
        let zeros = vec![[0.0; HIDDEN_UNITS]; N + 2];
        let gradient = zeros.clone();
        let momentum = zeros.clone();
        Trainer {
            means,
            scales: std::array::from_fn(scale),
            weights,
            gradient,
            momentum,
            second_moment: zeros,
        }
    }

    /// Returns the network for raw inputs, as the engine uses it.
    pub fn network(&self) -> Vec<WeightRow> {
        let mut network = self.weights.clone();
        for input in 0..N {
            let scaled = network[input].map(|weight| weight * self.scales[input]);
            for (bias, weight) in network[N].iter_mut().zip(scaled) {
                *bias -= weight * self.means[input];
            }
            network[input] = scaled;
        }
        network
    }

    /// Makes one pass over the examples, in random order.
    pub fn train_epoch<const TERMS: usize>(
        &mut self,
        examples: &mut [Example<N, TERMS>],
        rate: f32,
        random: &mut Random,
    ) {
        for last in (1..examples.len()).rev() {
            examples.swap(last, random.random_range(0..=last as u32) as usize);
        }
        for batch in examples.chunks(BATCH) {
            for example in batch.iter() {
                self.add_gradient(example);
            }
            self.adam_step(rate);
        }
    }

    /// Adds the gradient of one example's squared error, by backpropagation.
    fn add_gradient<const TERMS: usize>(&mut self, (terms, target): &Example<N, TERMS>) {
        let terms = terms.map(|(factor, raw)| {
            let inputs: [f32; N] =
                std::array::from_fn(|input| (raw[input] - self.means[input]) * self.scales[input]);
            (
                factor,
                inputs,
                pre_activations(&self.weights, &inputs).map(softsign),
            )
        });
        let outputs = self.weights[N + 1];
        let output = |units: &WeightRow| {
            units
                .iter()
                .zip(outputs)
                .map(|(unit, weight)| unit * weight)
                .sum::<f32>()
        };
        let error = terms
            .iter()
            .map(|(factor, _, units)| factor * output(units))
            .sum::<f32>()
            - target;
        for (factor, inputs, units) in terms {
            let derivatives: WeightRow =
                std::array::from_fn(|unit| outputs[unit] * (1.0 - units[unit].abs()).powi(2));
            let mut add = |row: usize, amounts: &WeightRow, by: f32| {
                for (sum, amount) in self.gradient[row].iter_mut().zip(amounts) {
                    *sum += amount * by;
                }
            };
            for (row, input) in inputs.iter().enumerate() {
                add(row, &derivatives, error * factor * input);
            }
            add(N, &derivatives, error * factor);
            add(N + 1, &units, error * factor);
        }
    }

    /// Moves the weights by the summed gradient, and clears it.
    fn adam_step(&mut self, rate: f32) {
        let means = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.second_moment.as_flattened_mut());
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (momentum, second_moment)) in weights.zip(means) {
            let gradient = std::mem::take(gradient);
            *momentum += 0.1 * (gradient - *momentum);
            *second_moment += 0.01 * (gradient * gradient - *second_moment);
            *weight -= rate * (*momentum / (second_moment.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
        }
    }
}

/// A training example: some inputs, each with a factor for its output, and the target for the weighted sum of those
/// outputs.
pub type Example<'a, const N: usize, const TERMS: usize> = ([(f32, &'a [f32; N]); TERMS], f32);
