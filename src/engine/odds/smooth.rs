//! A rough estimate for fleets so tight that no layout was found: the belief about an opponent without habits.

use super::tally::Tally;
use crate::engine::arithmetic::power;
use crate::engine::belief::{Belief, Leanings};
use crate::engine::position::Position;
use crate::random::Random;

pub fn count(position: &Position) -> Option<Tally> {
    position.squads.first()?;
    let Leanings { touch, pair, .. } = Leanings::plain(position);
    let believe = |touch| {
        Belief::new(
            position,
            &Leanings {
                touch,
                ..Leanings::plain(position)
            },
            &mut Random::new(0),
        )
    };
    // In a crush the belief sends every ship to the edge at once. One that lets ships touch errs the other way.
    let (belief, mild) = (believe(touch)?, believe(1.0)?);

    let mut total = belief.evidence * power(pair, position.ships() * (position.ships() - 1) / 2);
    for squad in &position.squads {
        (0..squad.count).for_each(|ship| total *= squad.spots().len() as f64 / f64::from(ship + 1));
    }
    let total = total.max(1.0);
    let by_spot = belief
        .chances
        .iter()
        .zip(mild.chances)
        .map(|(strict, mild)| (strict + mild) / 2.0 * total)
        .collect();
    Some(Tally {
        exact: false,
        total,
        by_spot,
    })
}
