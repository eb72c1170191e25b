//! Adds up the Record's wins, losses, streaks and best scores for each rule set and opponent.

use super::{FinishedGame, Record};
use crate::app::game::{GameResult, Opponent, Origin};
use crate::model::Rules;

/// The totals of the games under one rule set against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub rules: Rules,
    pub opponent: Opponent,
    pub played: u32,
    pub wins: u32,
    pub losses: u32,
    /// The number of wins since the last loss.
    pub streak: u32,
    pub longest_streak: u32,
    /// The fewest shots in a win, with the id of the game that first reached them.
    pub best: Option<(u32, String)>,
}

impl Totals {
    fn new(rules: Rules, opponent: Opponent) -> Totals {
        Totals {
            rules,
            opponent,
            played: 0,
            wins: 0,
            losses: 0,
            streak: 0,
            longest_streak: 0,
            best: None,
        }
    }

    /// Returns whether this game has the rules and the opponent of these totals.
    pub fn includes(&self, game: &FinishedGame) -> bool {
        self.opponent == game.opponent && self.rules == game.rules
    }

    fn add_win_or_loss(&mut self, game: &FinishedGame) {
        self.played += 1;
        let result = game.game_result();
        if result == GameResult::Won {
            self.wins += 1;
            self.streak += 1;
            self.longest_streak = self.longest_streak.max(self.streak);
        } else if result == GameResult::Lost {
            self.losses += 1;
            self.streak = 0;
        }
    }

    fn is_beaten_by(&self, game: &FinishedGame) -> bool {
        let has_fewer_shots = match self.best {
            Some((best_shots, _)) => game.shots < best_shots,
            None => true,
        };
        has_fewer_shots && game.can_be_best_score()
    }
}

impl Record {
    /// Returns the totals for each rule set and opponent, in the order first played. Missions are left out, since they
    /// earn stars instead.
    pub fn totals(&self) -> Vec<Totals> {
        let mut all_totals: Vec<Totals> = Vec::new();
        for game in &self.0 {
            if game.is_mission() {
                continue;
            }
            let index = match all_totals.iter().position(|totals| totals.includes(game)) {
                Some(index) => index,
                None => {
                    all_totals.push(Totals::new(game.rules.clone(), game.opponent));
                    all_totals.len() - 1
                }
            };
            let totals = &mut all_totals[index];
            totals.add_win_or_loss(game);
            if totals.is_beaten_by(game) && !self.is_repeated_puzzle(game) {
                totals.best = Some((game.shots, game.id.clone()));
            }
        }
        all_totals
    }

    /// Returns whether this is a daily hunt that the player had already finished once.
    fn is_repeated_puzzle(&self, game: &FinishedGame) -> bool {
        let Origin::Daily(date) = game.origin else {
            return false;
        };
        self.daily(date) != Some(game)
    }
}
