//! The Record: every finished game, and the totals, streaks and memories that are derived from them.

mod fair_score;
mod finished_game;
mod replay;

pub use fair_score::{FairScore, Mistake};
pub use finished_game::FinishedGame;
pub use replay::Replay;

use crate::app::game::{Date, Opponent, Origin, day_before};
use crate::encoding;
use crate::engine::coach::KnownFleet;
use crate::model::{Cell, Fleet, Rules, Side};

const GAMES_LEARNED_FROM: usize = 40;

/// The results under one rule set against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub rules: Rules,
    pub opponent: Opponent,
    pub wins: u32,
    pub losses: u32,
    pub streak: u32,
    pub longest_streak: u32,
    /// The fewest shots, and the game that first reached them.
    pub best: Option<(u32, String)>,
}

impl Totals {
    pub fn counts(&self, game: &FinishedGame) -> bool {
        self.opponent == game.opponent && self.rules == game.rules
    }
}

/// What the admiral knows of the player, oldest game first.
#[derive(Default)]
pub struct Memory {
    pub fleets: Vec<Fleet>,
    pub hunts: Vec<Vec<Cell>>,
    dates: Vec<Date>,
}

/// Every finished game, oldest first.
#[derive(Default)]
pub struct Record(pub Vec<FinishedGame>);

impl Record {
    pub fn of(mut games: Vec<FinishedGame>) -> Record {
        games.sort_by_cached_key(|game| game.ended);
        Record(games)
    }

    pub fn add(&mut self, game: FinishedGame) {
        self.0.retain(|known| known.id != game.id);
        self.0.insert(
            self.0.partition_point(|known| known.ended <= game.ended),
            game,
        );
    }

    pub fn find(&self, id: &str) -> Option<&FinishedGame> {
        self.0.iter().rfind(|game| game.id == id)
    }

    /// The result of a date's puzzle. Should release 1 have let it be played again, the first one counts.
    pub fn daily(&self, date: Date) -> Option<&FinishedGame> {
        self.0
            .iter()
            .find(|game| game.origin == Origin::Daily(date))
    }

    /// A game from a link is the player's own, if it is here.
    pub fn recognise(&self, shared: Replay) -> Replay {
        let encode = Some(encoding::game(&shared.game));
        match self
            .0
            .iter()
            .rfind(|result| result.replay == encode && result.rules == *shared.game.rules())
        {
            Some(own) => own
                .session()
                .as_ref()
                .and_then(Replay::of)
                .unwrap_or(shared),
            None => shared,
        }
    }

    /// In the order first played. Missions have their stars instead.
    pub fn totals(&self) -> Vec<Totals> {
        let mut all: Vec<Totals> = Vec::new();
        for game in self
            .0
            .iter()
            .filter(|game| !matches!(game.origin, Origin::Mission(_)))
        {
            let position = all
                .iter()
                .position(|totals| totals.counts(game))
                .unwrap_or_else(|| {
                    let (rules, opponent) = (game.rules.clone(), game.opponent);
                    all.push(Totals {
                        rules,
                        opponent,
                        wins: 0,
                        losses: 0,
                        streak: 0,
                        longest_streak: 0,
                        best: None,
                    });
                    all.len() - 1
                });
            let totals = &mut all[position];
            let won = game.seats()[game.winner].is_here();
            *if won {
                &mut totals.wins
            } else {
                &mut totals.losses
            } += 1;
            totals.streak = if won { totals.streak + 1 } else { 0 };
            totals.longest_streak = totals.longest_streak.max(totals.streak);
            let better = game
                .score()
                .filter(|score| totals.best.as_ref().is_none_or(|(best, _)| score < best));
            let is_second_try =
                || matches!(game.origin, Origin::Daily(date) if self.daily(date) != Some(game));
            if let Some(score) = better.filter(|_| !is_second_try()) {
                totals.best = Some((score, game.id.clone()));
            }
        }
        all
    }

    /// Daily puzzles solved on time and in a row, up to this date or, while it is still unsolved, the day before.
    pub fn daily_streak(&self, date: Date) -> u32 {
        let solved = |date| self.daily(date).is_some_and(|result| !result.late);
        let last = if solved(date) { date } else { day_before(date) };
        std::iter::successors(Some(last), |&date| Some(day_before(date)))
            .take_while(|&date| solved(date))
            .count() as u32
    }

    /// The games that the admiral may learn from, under any rules.
    pub fn lessons(&self, forgotten_until: u64) -> impl DoubleEndedIterator<Item = &FinishedGame> {
        let teaches = |game: &&FinishedGame| {
            game.seats().computer().is_some() && game.origin == Origin::Chance
        };
        self.0
            .iter()
            .filter(teaches)
            .filter(move |game| game.ended > forgotten_until)
    }

    pub fn memory(&self, rules: &Rules, forgotten_until: u64) -> Memory {
        self.memory_between(rules, forgotten_until, u64::MAX)
    }

    /// Whether the admiral met a fleet that it knew in this game, and the date on which it had last seen it.
    pub fn recall(&self, id: &str, forgotten_until: u64) -> Option<(KnownFleet, Date)> {
        let result = self
            .find(id)
            .filter(|game| game.seats()[Side::Second].learns() && game.origin == Origin::Chance)?;
        // Forgetting that came after the game does not change what was known in it.
        let since = if forgotten_until < result.ended {
            forgotten_until
        } else {
            0
        };
        let Memory { fleets, dates, .. } = self.memory_between(&result.rules, since, result.ended);
        let recall = KnownFleet::of(&result.rules, &fleets, result.game()?.fleet(Side::First)?)?;
        Some((recall, dates[dates.len() - recall.games_ago]))
    }

    fn memory_between(&self, rules: &Rules, after: u64, before: u64) -> Memory {
        let mut memory = Memory::default();
        let alike = self
            .lessons(after)
            .rev()
            .filter(|game| game.rules == *rules && game.ended < before);
        for result in alike.take(GAMES_LEARNED_FROM) {
            let Some(game) = result.game() else { continue };
            let Some(fleet) = game.fleet(Side::First) else {
                continue;
            };
            memory.fleets.insert(0, fleet.clone());
            memory.hunts.insert(
                0,
                game.shots(Side::First)
                    .iter()
                    .map(|shot| shot.cell)
                    .collect(),
            );
            memory.dates.insert(0, result.date);
        }
        memory
    }
}
