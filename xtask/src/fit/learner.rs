//! Fits one of the engine's networks by gradient descent, with Adam's step sizes.

use battleship::engine::lab::{Row, UNITS, excite, squash};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

const BATCH: usize = 128;
/// Pulls the weights towards 0, so that the network stays smooth where it has seen few positions.
const DECAY: f32 = 0.01;

/// A network of `N` inputs, which it sees scaled to a mean of 0 and a spread of 1.
pub struct Learner<const N: usize> {
    means: [f32; N],
    gains: [f32; N],
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// The running means of the gradient and of its square.
    momentum: Vec<Row>,
    energy: Vec<Row>,
}

impl<const N: usize> Learner<N> {
    /// Starts with an output near 0, for inputs like these.
    pub fn new(samples: &[&[f32; N]], random: &mut Random) -> Learner<N> {
        let mean = |of: &dyn Fn(&[f32; N]) -> f32| {
            (samples
                .iter()
                .map(|sample| f64::from(of(sample)))
                .sum::<f64>()
                / samples.len() as f64) as f32
        };
        let means: [f32; N] = std::array::from_fn(|input| mean(&|sample| sample[input]));
        let gain = |input: usize| {
            1.0 / (mean(&|sample| (sample[input] - means[input]).powi(2)).sqrt() + 0.02)
        };
        let mut row =
            |size: f32| -> Row { std::array::from_fn(|_| random.random_range(-size..size)) };
        let weights = (0..N + 2)
            .map(|number| row(if number <= N { 0.25 } else { 0.02 }))
            .collect();
        let zeros = vec![[0.0; UNITS]; N + 2];
        let (gradient, momentum) = (zeros.clone(), zeros.clone());
        Learner {
            means,
            gains: std::array::from_fn(gain),
            weights,
            gradient,
            momentum,
            energy: zeros,
        }
    }

    /// The network for unscaled inputs, as the engine uses it.
    pub fn network(&self) -> Vec<Row> {
        let mut network = self.weights.clone();
        for input in 0..N {
            let scaled = network[input].map(|weight| weight * self.gains[input]);
            network[N]
                .iter_mut()
                .zip(scaled)
                .for_each(|(bias, weight)| *bias -= weight * self.means[input]);
            network[input] = scaled;
        }
        network
    }

    /// One pass over the examples in random order. Each is a target for a weighted sum of outputs.
    pub fn study<const TERMS: usize>(
        &mut self,
        examples: &mut [Example<N, TERMS>],
        rate: f32,
        random: &mut Random,
    ) {
        for last in (1..examples.len()).rev() {
            examples.swap(last, random.random_range(0..=last as u32) as usize);
        }
        for batch in examples.chunks(BATCH) {
            batch.iter().for_each(|example| self.add_gradient(example));
            self.descend(rate);
        }
    }

    fn add_gradient<const TERMS: usize>(&mut self, (terms, target): &Example<N, TERMS>) {
        let terms = terms.map(|(factor, raw)| {
            let inputs: [f32; N] =
                std::array::from_fn(|input| (raw[input] - self.means[input]) * self.gains[input]);
            (factor, inputs, excite(&self.weights, &inputs).map(squash))
        });
        let outputs = self.weights[N + 1];
        let output = |units: &Row| {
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
            let blame: Row =
                std::array::from_fn(|unit| outputs[unit] * (1.0 - units[unit].abs()).powi(2));
            let mut add = |row: usize, amounts: &Row, by: f32| {
                self.gradient[row]
                    .iter_mut()
                    .zip(amounts)
                    .for_each(|(sum, amount)| *sum += amount * by);
            };
            inputs
                .iter()
                .enumerate()
                .for_each(|(row, input)| add(row, &blame, error * factor * input));
            add(N, &blame, error * factor);
            add(N + 1, &units, error * factor);
        }
    }

    fn descend(&mut self, rate: f32) {
        let means = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.energy.as_flattened_mut());
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (momentum, energy)) in weights.zip(means) {
            let gradient = std::mem::take(gradient);
            *momentum += 0.1 * (gradient - *momentum);
            *energy += 0.01 * (gradient * gradient - *energy);
            *weight -= rate * (*momentum / (energy.sqrt() + 1e-6) + DECAY * *weight);
        }
    }
}

/// Some inputs, each with the factor of its output, and what those should add up to.
pub type Example<'a, const N: usize, const TERMS: usize> = ([(f32, &'a [f32; N]); TERMS], f32);
