//! The Record is the list of every finished game. Totals, streaks and the Admiral's memory are all derived from it.

mod finished_game;
mod memory;
mod replay;
mod score_text;
mod skill_score;
mod totals;

pub use finished_game::FinishedGame;
pub use memory::AdmiralMemory;
pub use replay::Replay;
pub use skill_score::SkillScore;
pub use totals::Totals;

use crate::app::game::{Date, Origin, streak};
use crate::encoding;
use crate::sorting::sort_by_number;

/// Every finished game, oldest first.
#[derive(Default)]
pub struct Record(pub Vec<FinishedGame>);

impl Record {
    /// Makes a record of games that are in any order.
    pub fn of(mut games: Vec<FinishedGame>) -> Record {
        sort_by_number(&mut games, |game| game.ended);
        Record(games)
    }

    /// Adds a game in its place by time, and drops any other with its id.
    pub fn add(&mut self, game: FinishedGame) {
        self.0.retain(|other| other.id != game.id);
        let index = self.0.partition_point(|other| other.ended <= game.ended);
        self.0.insert(index, game);
    }

    pub fn find(&self, id: &str) -> Option<&FinishedGame> {
        self.0.iter().rfind(|game| game.id == id)
    }

    /// Returns the finished puzzle of this date. If it was played more than once, the first try counts.
    pub fn daily(&self, date: Date) -> Option<&FinishedGame> {
        let tries = self
            .0
            .iter()
            .filter(|game| game.origin == Origin::Daily(date));
        tries.min_by_key(|game| game.second_try)
    }

    /// Returns the player's own copy of a game from a link if the Record has one, and otherwise the game as it came.
    pub fn prefer_own_copy(&self, shared: Replay) -> Replay {
        let encoded = Some(encoding::game(&shared.game));
        let copies = self
            .0
            .iter()
            .filter(|game| game.replay == encoded && game.rules == *shared.game.rules());
        // Two short games may have the same moves. A link of release 2 does not say whether there was help.
        let own_copy = copies.max_by_key(|game| {
            (game.assisted, game.second_try) == (shared.assisted, shared.second_try)
        });
        own_copy.and_then(FinishedGame::to_replay).unwrap_or(shared)
    }

    /// Returns how many daily hunts in a row were finished on time.
    pub fn daily_streak(&self, today: Date) -> u32 {
        streak(today, &|date| {
            self.daily(date).is_some_and(|game| !game.late)
        })
    }
}
