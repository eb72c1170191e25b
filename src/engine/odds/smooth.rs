//! A rough estimate for fleets so tight that no layout was found: the belief about an opponent without habits.

use super::tally::Tally;
use crate::engine::arithmetic::power;
use crate::engine::belief::{Belief, Leanings};
use crate::engine::position::Position;
use crate::engine::style::Style;
use crate::random::Random;

pub fn count(position: &Position) -> Option<Tally> {
    let touch = if position.atlas.rules.touching() { 1.0 } else { 0.0 };
    let (longest, shortest) = (position.squads.first()?.length, position.squads.last()?.length);
    let pair = Style::new(position.atlas, &|_| 1.0).pair(longest, shortest, touch);
    let share = |squad: usize| 1.0 / position.squads[squad].spots().len() as f64;
    let believe = |touch| {
        let weights = position.spots.iter().map(|spot| share(spot.squad)).collect();
        Belief::new(position, &Leanings { weights, touch, pair, evidence: 1.0 }, &mut Random::new(0))
    };
    // In a crush the belief sends every ship to the edge at once. One that lets ships touch errs the other way.
    let (belief, mild) = (believe(touch)?, believe(1.0)?);

    let mut total = belief.evidence * power(pair, position.ships() * (position.ships() - 1) / 2);
    for squad in &position.squads {
        (0..squad.count).for_each(|ship| total *= squad.spots().len() as f64 / f64::from(ship + 1));
    }
    let total = total.max(1.0);
    let by_spot = belief.chances.iter().zip(mild.chances).map(|(strict, mild)| (strict + mild) / 2.0 * total).collect();
    Some(Tally { exact: false, total, by_spot })
}
