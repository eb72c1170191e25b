//! A mean-field estimate, for fleets so tight that no layout was found. It is the belief about an opponent with no
//! habits.

use super::layout_count::LayoutCount;
use crate::engine::arithmetic::power;
use crate::engine::belief::{Belief, Prior};
use crate::engine::position::Position;
use crate::random::Random;

/// Estimates the count, or returns `None` if no way to cover the hits was found.
pub fn count(position: &Position) -> Option<LayoutCount> {
    if position.groups.is_empty() {
        return None;
    }
    let Prior {
        touch_factor,
        pair_weight,
        ..
    } = Prior::uniform(position);
    let belief_with = |touch_factor| {
        Belief::new(
            position,
            &Prior {
                touch_factor,
                ..Prior::uniform(position)
            },
            &mut Random::new(0),
        )
    };
    // On a crowded board the belief sends every ship to the edge at once. One that lets ships touch errs the other way.
    let belief = belief_with(touch_factor)?;
    let mild = belief_with(1.0)?;

    let mut total = belief.evidence
        * power(
            pair_weight,
            position.ship_count() * (position.ship_count() - 1) / 2,
        );
    for group in &position.groups {
        for ship in 0..group.count {
            total *= group.candidates().len() as f64 / f64::from(ship + 1);
        }
    }
    let total = total.max(1.0);
    let by_candidate = belief
        .chances
        .iter()
        .zip(mild.chances)
        .map(|(strict, mild)| (strict + mild) / 2.0 * total)
        .collect();
    Some(LayoutCount {
        exact: false,
        total,
        by_candidate,
    })
}
