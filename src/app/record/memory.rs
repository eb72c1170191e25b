//! Derives from the Record what the Admiral remembers of the player: their fleets, and the order of their shots.
//!
//! `forgotten_until` is when the player last told the Admiral to forget, in milliseconds since 1970.

use super::{FinishedGame, Record};
use crate::app::game::{Date, Origin};
use crate::engine::coach::KnownFleet;
use crate::model::{Cell, Fleet, Rules, Side};

const MAX_REMEMBERED_GAMES: usize = 40;

/// What the Admiral knows of the player under one rule set. Each list has one item for each game, oldest first.
#[derive(Default)]
pub struct AdmiralMemory {
    pub fleets: Vec<Fleet>,
    /// The cells that the player fired at, in order.
    pub shot_orders: Vec<Vec<Cell>>,
    dates: Vec<Date>,
}

impl Record {
    /// Returns the games that the Admiral may learn from, under any rules, oldest first.
    pub fn games_to_learn_from(
        &self,
        forgotten_until: u64,
    ) -> impl DoubleEndedIterator<Item = &FinishedGame> {
        self.0.iter().filter(move |game| {
            game.seats().computer().is_some()
                && game.origin == Origin::Random
                && game.ended > forgotten_until
        })
    }

    /// Returns what the Admiral now remembers under these rules.
    pub fn memory(&self, rules: &Rules, forgotten_until: u64) -> AdmiralMemory {
        self.memory_between(rules, forgotten_until, u64::MAX)
    }

    /// Returns the player's fleet in this game if the Admiral already knew it, with the date when it had last seen it.
    pub fn known_fleet(&self, id: &str, forgotten_until: u64) -> Option<(KnownFleet, Date)> {
        let finished = self.find(id)?;
        if !finished.seats()[Side::Second].learns() || finished.origin != Origin::Random {
            return None;
        }
        // Forgetting that came after the game does not change what was known during it.
        let since = if forgotten_until < finished.ended {
            forgotten_until
        } else {
            0
        };
        let memory = self.memory_between(&finished.rules, since, finished.ended);
        let game = finished.game()?;
        let fleet = game.fleet(Side::First)?;
        let known_fleet = KnownFleet::of(&finished.rules, &memory.fleets, fleet)?;
        let last_seen = memory.dates[memory.dates.len() - known_fleet.games_ago];
        Some((known_fleet, last_seen))
    }

    /// Returns the memory of the latest games that ended strictly between these two times.
    fn memory_between(&self, rules: &Rules, after: u64, before: u64) -> AdmiralMemory {
        let newest_first = self
            .games_to_learn_from(after)
            .rev()
            .filter(|game| game.rules == *rules && game.ended < before)
            .take(MAX_REMEMBERED_GAMES);
        let mut memory = AdmiralMemory::default();
        for finished in newest_first {
            let Some(game) = finished.game() else {
                continue;
            };
            let Some(fleet) = game.fleet(Side::First) else {
                continue;
            };
            let shots = game.shots(Side::First);
            let fired_cells = shots.iter().map(|shot| shot.cell).collect();
            memory.fleets.insert(0, fleet.clone());
            memory.shot_orders.insert(0, fired_cells);
            memory.dates.insert(0, finished.date);
        }
        memory
    }
}
