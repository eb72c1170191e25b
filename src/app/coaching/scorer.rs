use super::Hunt;
use crate::app::context::Context;
use crate::app::job::Failure;
use crate::app::record::FinishedGame;
use crate::model::Side;

/// Gives results their fair scores, one after another, in the background.
#[derive(Default)]
pub struct Scorer {
    /// With the id of its result.
    in_hand: Option<(String, Hunt)>,
    /// The ids that have had their turn, so that one that cannot be judged or saved is not tried for ever.
    tried: Vec<String>,
}

impl Scorer {
    /// Whether this result is still to be scored.
    pub fn awaits(&self, result: &FinishedGame) -> bool {
        result.fair_score.is_none() && result.is_scorable() && !self.tried.contains(&result.id)
    }

    /// Why nothing is being scored for now.
    pub fn failure(&self) -> Option<Failure> {
        self.in_hand.as_ref()?.1.failure
    }

    /// Goes on with a result, and says whether it is done with it.
    pub fn score(&mut self, id: &str, cx: &mut Context) -> bool {
        if self
            .in_hand
            .as_ref()
            .is_none_or(|(in_hand, _)| in_hand != id)
        {
            let game = cx.store.record().find(id).and_then(FinishedGame::game);
            self.in_hand = game.map(|game| (id.into(), Hunt::of(&game, Side::First)));
        }
        if let Some((_, hunt)) = &mut self.in_hand {
            hunt.judge(cx);
            if let Some((_, fair_score)) = hunt.fair_score() {
                cx.store.add_fair_score(id, fair_score);
            } else if !hunt.is_judged() && !matches!(hunt.failure, Some(Failure::Engine(_))) {
                return false;
            }
        }
        self.in_hand = None;
        self.tried.push(id.into());
        true
    }
}
