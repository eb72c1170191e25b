//! Works out from the Record how far the player has come in the campaign.

use crate::app::game::{Mission, Origin};
use crate::app::language::{Msg, msg};
use crate::app::record::Record;

/// The ranks from the lowest up, each with the number of stars that earns it.
const RANKS: [(u8, Msg<0>); 6] = [
    (0, msg::RANK_1),
    (6, msg::RANK_2),
    (15, msg::RANK_3),
    (25, msg::RANK_4),
    (35, msg::RANK_5),
    (45, msg::RANK_6),
];

#[derive(Default)]
pub struct Progress {
    /// The most stars that the player has earned in each mission.
    best_stars: [u8; Mission::COUNT],
}

impl Progress {
    pub fn of(record: &Record) -> Progress {
        Progress::without(record, "")
    }

    /// Returns the progress as it would be without the game that has this id.
    pub fn without(record: &Record, game_id: &str) -> Progress {
        let mut best_stars = [0; Mission::COUNT];
        for game in &record.0 {
            if let Origin::Mission(mission) = game.origin
                && game.id != game_id
            {
                let best = &mut best_stars[mission.index()];
                *best = game.stars.max(*best);
            }
        }
        Progress { best_stars }
    }

    pub fn stars(&self, mission: Mission) -> u8 {
        self.best_stars[mission.index()]
    }

    pub fn total_stars(&self) -> u8 {
        self.best_stars.iter().sum()
    }

    /// Returns the mission after the furthest one that has been won, or `None` once the last has been won.
    pub fn next_mission(&self) -> Option<Mission> {
        let won = Mission::all().filter(|&mission| self.stars(mission) > 0);
        match won.last() {
            Some(furthest) => furthest.next(),
            None => Mission::all().next(),
        }
    }

    pub fn is_unlocked(&self, mission: Mission) -> bool {
        match self.next_mission() {
            Some(next) => mission.number() <= next.number(),
            None => true,
        }
    }

    pub fn rank(&self) -> Msg<0> {
        let (_, rank) = RANKS
            .into_iter()
            .rfind(|&(stars_needed, _)| stars_needed <= self.total_stars())
            .expect("the lowest rank needs no stars");
        rank
    }
}
