//! TD(λ) returns, averaged over every possible answer: how many shots a recorded game went on to need, with most of the
//! luck taken out.

use battleship::engine::internals::{Step, VALUE_INPUTS, WeightRow};

use crate::trainer::Example;

/// The weight given to what later shots really needed, against the value function's own estimate.
const LAMBDA: f32 = 0.85;

/// What one shot led to, by some value function.
pub struct Outcome<'a> {
    pub step: &'a Step,
    /// The value before the shot.
    pub value: f32,
    /// The shots needed from there, this one included.
    pub needed: f32,
    /// The estimated cost of the shot.
    pub cost: f32,
}

/// Returns the outcome of each shot, last first. The `cost` of later shots is taken off, as if the best had been fired.
pub fn outcomes<'a>(
    game: &'a [Step],
    network: &[WeightRow],
    cost: &dyn Fn(&Step) -> f32,
) -> Vec<Outcome<'a>> {
    let mut later_error = 0.0;
    let outcome = |step: &'a Step| {
        let value = step.before.value(network);
        let cost = cost(step);
        let needed = 1.0 + expected(step, network) + LAMBDA * later_error;
        later_error = needed - cost - value;
        Outcome {
            step,
            value,
            needed,
            cost,
        }
    };
    game.iter().rev().map(outcome).collect()
}

/// Returns the game's length with the luck taken out.
pub fn score(game: &[Step], network: &[WeightRow]) -> f64 {
    let beyond =
        |step: &Step| f64::from(1.0 + expected(step, network) - step.before.value(network));
    let Some(first) = game.first() else {
        return 0.0;
    };
    f64::from(first.before.value(network)) + game.iter().map(beyond).sum::<f64>()
}

/// Returns the mean value after a shot, over its possible answers.
fn expected(step: &Step, network: &[WeightRow]) -> f32 {
    step.after
        .iter()
        .map(|(chance, after)| chance * after.value(network))
        .sum()
}

impl<'a> Outcome<'a> {
    /// Returns the part of the outcome that neither the value nor the cost accounts for.
    pub fn td_error(&self) -> f32 {
        self.needed - self.cost - self.value
    }

    /// Returns the training example for the value network. Errors are divided by the root of the scale, so that large
    /// boards do not drown small ones.
    pub fn example(&self) -> Example<'a, VALUE_INPUTS, 1> {
        let before = &self.step.before;
        let root = before.scale.sqrt();
        (
            [(root, &before.inputs)],
            (self.needed - self.cost - before.known).max(0.0) / root,
        )
    }
}
