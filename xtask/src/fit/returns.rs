//! How many shots a recorded game went on to need, with most of the luck taken out: TD(λ) over every possible answer.

use battleship::engine::lab::{Row, Step, TRAITS};

use crate::learner::Example;

/// How much of each later shot's outcome is believed over the value's own estimate.
const LAMBDA: f32 = 0.85;

/// One shot, by some value function.
pub struct Outcome<'a> {
    pub step: &'a Step,
    /// The value before it.
    pub value: f32,
    /// The shots needed from there, this one included.
    pub needed: f32,
    /// What it is thought to have cost.
    pub cost: f32,
}

/// The outcome of each shot, last first. The `cost` of later shots is taken off, as if the best had been fired.
pub fn outcomes<'a>(
    game: &'a [Step],
    network: &[Row],
    cost: &dyn Fn(&Step) -> f32,
) -> Vec<Outcome<'a>> {
    let mut surprise = 0.0;
    let outcome = |step: &'a Step| {
        let (value, cost) = (step.before.value(network), cost(step));
        let needed = 1.0 + expected(step, network) + LAMBDA * surprise;
        surprise = needed - cost - value;
        Outcome {
            step,
            value,
            needed,
            cost,
        }
    };
    game.iter().rev().map(outcome).collect()
}

/// The game's length with the luck taken out.
pub fn score(game: &[Step], network: &[Row]) -> f64 {
    let beyond =
        |step: &Step| f64::from(1.0 + expected(step, network) - step.before.value(network));
    game.first()
        .map_or(0.0, |first| f64::from(first.before.value(network)))
        + game.iter().map(beyond).sum::<f64>()
}

fn expected(step: &Step, network: &[Row]) -> f32 {
    step.after
        .iter()
        .map(|(chance, after)| chance * after.value(network))
        .sum()
}

impl<'a> Outcome<'a> {
    /// What neither the value nor the cost accounts for.
    pub fn error(&self) -> f32 {
        self.needed - self.cost - self.value
    }

    /// What it teaches the value. Errors are divided by the root of the scale, so large boards do not drown small ones.
    pub fn example(&self) -> Example<'a, TRAITS, 1> {
        let before = &self.step.before;
        let root = before.scale.sqrt();
        (
            [(root, &before.traits)],
            (self.needed - self.cost - before.known).max(0.0) / root,
        )
    }
}
