use crate::engine::atlas::{Atlas, Berth};
use crate::engine::crowd::Crowd;
use crate::model::Rules;
use crate::model::limits::LENGTHS;

/// A weight for each berth. The berths of each length add up to 1.
#[derive(Clone)]
pub struct Style {
    pub weights: Vec<f32>,
    /// For two lengths, the chances that such ships, each drawn on its own, overlap and touch.
    meetings: [[(f32, f32); LENGTHS]; LENGTHS],
}

impl Style {
    pub fn new(atlas: &Atlas, weight: &dyn Fn(&Berth) -> f64) -> Style {
        let mut style = Style {
            weights: shares(atlas, weight),
            meetings: Default::default(),
        };
        let weighted = |berth| (berth, f64::from(style.weights[(berth as &Berth).number]));
        for length in Rules::SHIP_LENGTH.filter(|&length| !atlas.of_length(length).is_empty()) {
            let berths = atlas.of_length(length);
            let crowd = Crowd::new(
                &atlas.rules,
                &mut atlas.berths[berths.clone()].iter().map(weighted),
            );
            for (other, weight) in atlas.berths[..berths.end].iter().map(weighted) {
                let (overlapping, touching) = crowd.around(other);
                let meeting =
                    &mut style.meetings[usize::from(length)][usize::from(other.place.length())];
                *meeting = (
                    meeting.0 + (weight * overlapping) as f32,
                    meeting.1 + (weight * touching) as f32,
                );
            }
        }
        style
    }

    /// The mean weight that two ships give each other: none if they overlap, and `touch` if they touch.
    pub fn pair(&self, one: u8, other: u8, touch: f64) -> f64 {
        let (overlapping, touching) =
            self.meetings[usize::from(one.max(other))][usize::from(one.min(other))];
        (1.0 - f64::from(overlapping) + (touch - 1.0) * f64::from(touching)).max(1e-3)
    }
}

/// The weights, scaled to add up to 1 for each length.
pub fn shares(atlas: &Atlas, weight: &dyn Fn(&Berth) -> f64) -> Vec<f32> {
    let mut weights: Vec<f32> = atlas
        .berths
        .iter()
        .map(|berth| weight(berth) as f32)
        .collect();
    for length in Rules::SHIP_LENGTH {
        let weights = &mut weights[atlas.of_length(length)];
        let total: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
    }
    weights
}
