//! Bayes' rule for sonar echoes, treating the ships as independent of each other.

use crate::engine::arithmetic::power;
use crate::engine::position::{Position, ShipGroup};

/// An echo whose chance is below this is skipped, because the chances are too rough to be updated by it.
const NEGLIGIBLE: f64 = 1e-12;

/// Updates each group's chances, which may be on any scale, by the echoes. Returns the chance of those echoes before
/// the update.
pub fn condition_on_echoes(position: &Position, chances: &mut [f64]) -> f64 {
    let mut evidence = 1.0;
    for &echo in &position.echoes {
        let is_inside = |candidate: usize| {
            position.candidates[candidate]
                .placement
                .cells
                .intersects(echo)
        };
        let one_outside = |group: &ShipGroup| {
            let outside: f64 = group
                .candidates()
                .filter(|&candidate| !is_inside(candidate))
                .map(|candidate| chances[candidate])
                .sum();
            outside
                / chances[group.candidates()]
                    .iter()
                    .sum::<f64>()
                    .max(f64::MIN_POSITIVE)
        };
        let outside: Vec<f64> = position.groups.iter().map(one_outside).collect();
        // The chance that some ship lies in the echo, leaving out one ship of a group.
        let chance_of_echo = |left_out: Option<usize>| {
            let ships = |group: usize| {
                usize::from(position.groups[group].count) - usize::from(left_out == Some(group))
            };
            1.0 - outside
                .iter()
                .enumerate()
                .map(|(group, &one)| power(one, ships(group)))
                .product::<f64>()
                .min(1.0)
        };
        let any = chance_of_echo(None);
        if any > NEGLIGIBLE {
            for (number, group) in position.groups.iter().enumerate() {
                let another = chance_of_echo(Some(number));
                for candidate in group.candidates() {
                    chances[candidate] *= if is_inside(candidate) { 1.0 } else { another } / any;
                }
            }
            evidence *= any;
        }
    }
    evidence
}
