//! The form of the coach's two fitted functions: a network with one hidden layer.

/// How many units the hidden layer has.
pub const UNITS: usize = 24;

/// One number for each unit. A network is a row for each input, then one of biases, then one of output weights.
pub type Row = [f32; UNITS];

/// The network's output.
pub fn respond(network: &[Row], inputs: &[f32]) -> f32 {
    let units = excite(network, inputs).map(squash);
    units
        .iter()
        .zip(&network[inputs.len() + 1])
        .map(|(unit, weight)| unit * weight)
        .sum()
}

/// What each unit receives.
#[inline]
pub fn excite(network: &[Row], inputs: &[f32]) -> Row {
    let mut sums = network[inputs.len()];
    for (input, weights) in inputs.iter().zip(network) {
        sums.iter_mut()
            .zip(weights)
            .for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}

/// It levels off, so rules unlike any that were fitted get a dull answer and not a wild one.
#[inline]
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum.abs())
}
