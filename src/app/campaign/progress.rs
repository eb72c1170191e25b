use crate::app::game::{Mission, Origin};
use crate::app::language::{Msg, msg};
use crate::app::record::Record;

/// Each with the stars that earn it.
const RANKS: [(u8, Msg<0>); 6] = [
    (0, msg::RANK_1),
    (6, msg::RANK_2),
    (15, msg::RANK_3),
    (25, msg::RANK_4),
    (35, msg::RANK_5),
    (45, msg::RANK_6),
];

/// The most stars that each mission has earned.
#[derive(Default)]
pub struct Progress(Vec<u8>);

impl Progress {
    pub fn of(record: &Record) -> Progress {
        Progress::without(record, "")
    }

    /// As it would be but for the game with this id.
    pub fn without(record: &Record, id: &str) -> Progress {
        let best = |mission| {
            let tries = record
                .0
                .iter()
                .filter(|game| game.origin == Origin::Mission(mission) && game.id != id);
            tries.map(|game| game.stars).max().unwrap_or(0)
        };
        Progress(Mission::all().map(best).collect())
    }

    pub fn stars(&self, mission: Mission) -> u8 {
        self.0
            .get(usize::from(mission.number()) - 1)
            .copied()
            .unwrap_or(0)
    }

    pub fn total(&self) -> u8 {
        self.0.iter().sum()
    }

    /// The one after the furthest that is won, unless that was the last.
    pub fn frontier(&self) -> Option<Mission> {
        Mission::all()
            .filter(|&mission| self.stars(mission) > 0)
            .last()
            .map_or(Mission::all().next(), Mission::next)
    }

    pub fn is_open(&self, mission: Mission) -> bool {
        self.frontier()
            .is_none_or(|frontier| mission.number() <= frontier.number())
    }

    pub fn rank(&self) -> Msg<0> {
        RANKS
            .iter()
            .rfind(|(stars, _)| *stars <= self.total())
            .unwrap_or(&RANKS[0])
            .1
    }
}
