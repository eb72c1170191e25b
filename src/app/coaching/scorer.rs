//! Works out the skill scores of finished games in the background, and stores them.

use super::JudgedShots;
use crate::app::context::Context;
use crate::app::job::Failure;
use crate::app::record::FinishedGame;
use crate::model::Side;

/// Scores finished games, one at a time.
#[derive(Default)]
pub struct Scorer {
    current: Option<GameBeingScored>,
    /// The games that are done with, so that one that cannot be judged or saved is not tried for ever.
    attempted_ids: Vec<String>,
}

struct GameBeingScored {
    id: String,
    shots: JudgedShots,
}

impl Scorer {
    /// Returns whether this game is still to be scored, or to be scored again by a newer coach.
    pub fn needs_scoring(&self, game: &FinishedGame) -> bool {
        let is_due = match game.skill_score {
            Some(skill_score) => skill_score.is_outdated && game.replay.is_some(),
            None => true,
        };
        is_due && game.is_scorable() && !self.attempted_ids.contains(&game.id)
    }

    /// Returns why the scoring has stopped for now.
    pub fn failure(&self) -> Option<Failure> {
        self.current.as_ref()?.shots.failure
    }

    /// Starts or continues to score this game. Returns whether it is done with, with or without a score.
    pub fn score(&mut self, id: &str, cx: &mut Context) -> bool {
        let is_started = self.current.as_ref().is_some_and(|game| game.id == id);
        if !is_started {
            let game = cx.store.record().find(id).and_then(FinishedGame::game);
            self.current = game.map(|game| GameBeingScored {
                id: id.into(),
                shots: JudgedShots::new(&game, Side::First),
            });
        }
        if let Some(GameBeingScored { shots, .. }) = &mut self.current {
            shots.advance(cx);
            let is_refused_by_engine = matches!(shots.failure, Some(Failure::Engine(_)));
            if !shots.is_done() && !is_refused_by_engine {
                return false;
            }
            if let Some(skill_score) = shots.skill_score() {
                cx.store.add_skill_score(id, skill_score);
            }
        }
        self.current = None;
        self.attempted_ids.push(id.into());
        true
    }
}
