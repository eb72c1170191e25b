//! A multilayer perceptron with one hidden layer, which is the form of both of the coach's fitted functions.

/// The number of units in the hidden layer.
pub const HIDDEN_UNITS: usize = 24;

/// One number for each hidden unit. A network is a row for each input, then a row of biases, then a row of output
/// weights.
pub type WeightRow = [f32; HIDDEN_UNITS];

/// Returns the network's output.
pub fn forward_pass(network: &[WeightRow], inputs: &[f32]) -> f32 {
    let units = pre_activations(network, inputs).map(softsign);
    units
        .iter()
        .zip(&network[inputs.len() + 1])
        .map(|(unit, weight)| unit * weight)
        .sum()
}

/// Returns the weighted sum that each hidden unit receives.
#[inline]
pub fn pre_activations(network: &[WeightRow], inputs: &[f32]) -> WeightRow {
    let mut sums = network[inputs.len()];
    for (input, weights) in inputs.iter().zip(network) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += input * weight;
        }
    }
    sums
}

/// The activation function. It levels off, so that rules unlike any that were fitted do not get an extreme answer.
#[inline]
pub fn softsign(sum: f32) -> f32 {
    sum / (1.0 + sum.abs())
}
