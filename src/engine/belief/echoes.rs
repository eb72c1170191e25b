//! Weighs what sonar heard by Bayes' rule, as if each ship lay where it does regardless of the others.

use crate::engine::arithmetic::power;
use crate::engine::position::{Position, Squad};

/// An echo less likely than this is beyond what the chances can say.
const UNHEARD_OF: f64 = 1e-12;

/// Moves each squad's chances, on whatever scale, towards the echoes. Returns the chance that they gave those echoes.
pub fn heed_echoes(position: &Position, chances: &mut [f64]) -> f64 {
    let mut evidence = 1.0;
    for &echo in &position.echoes {
        let is_inside = |spot: usize| position.spots[spot].berth.cells.intersects(echo);
        let one_outside = |squad: &Squad| {
            let outside: f64 = squad
                .spots()
                .filter(|&spot| !is_inside(spot))
                .map(|spot| chances[spot])
                .sum();
            outside
                / chances[squad.spots()]
                    .iter()
                    .sum::<f64>()
                    .max(f64::MIN_POSITIVE)
        };
        let outside: Vec<f64> = position.squads.iter().map(one_outside).collect();
        // The chance that some ship lies in the echo, leaving out one ship of a squad.
        let heard = |but: Option<usize>| {
            let ships = |squad: usize| {
                usize::from(position.squads[squad].count) - usize::from(but == Some(squad))
            };
            1.0 - outside
                .iter()
                .enumerate()
                .map(|(squad, &one)| power(one, ships(squad)))
                .product::<f64>()
                .min(1.0)
        };
        let any = heard(None);
        if any > UNHEARD_OF {
            for (number, squad) in position.squads.iter().enumerate() {
                let another = heard(Some(number));
                squad.spots().for_each(|spot| {
                    chances[spot] *= if is_inside(spot) { 1.0 } else { another } / any
                });
            }
            evidence *= any;
        }
    }
    evidence
}
