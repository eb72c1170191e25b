//! How a stored game names a mission of the campaign. What each mission asks is in the folder `campaign`.

use crate::app::language::{Msg, msg};
use crate::encoding;
use crate::engine::Bias;

/// One of the missions, by its number from 1. Results store that number, so the order never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mission(u8);

/// The title of each mission, and the captain who fires back in it.
const MISSIONS: [(Msg<0>, Option<Captain>); Mission::COUNT] = [
    (msg::MISSION_1, None),
    (msg::MISSION_2, None),
    (msg::MISSION_3, None),
    (msg::MISSION_4, Some(Captain::Fisher)),
    (msg::MISSION_5, Some(Captain::Fisher)),
    (msg::MISSION_6, Some(Captain::Smuggler)),
    (msg::MISSION_7, Some(Captain::Smuggler)),
    (msg::MISSION_8, Some(Captain::Shepherd)),
    (msg::MISSION_9, Some(Captain::Shepherd)),
    (msg::MISSION_10, Some(Captain::Keeper)),
    (msg::MISSION_11, Some(Captain::Keeper)),
    (msg::MISSION_12, Some(Captain::Keeper)),
    (msg::MISSION_13, None),
    (msg::MISSION_14, Some(Captain::Privateer)),
    (msg::MISSION_15, Some(Captain::Privateer)),
    (msg::MISSION_16, Some(Captain::Admiral)),
];

impl Mission {
    pub const COUNT: usize = 16;
    /// The most stars that one mission can earn.
    pub const STARS: u8 = 3;

    pub fn all() -> impl Iterator<Item = Mission> {
        (1..=Mission::COUNT as u8).map(Mission)
    }

    pub fn parse(number: &str) -> Option<Mission> {
        let number = encoding::read_small_number(number)?;
        Mission::all().find(|mission| mission.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Returns the mission's position in a table, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn next(self) -> Option<Mission> {
        Mission::all().nth(self.index() + 1)
    }

    pub fn title(self) -> Msg<0> {
        MISSIONS[self.index()].0
    }

    pub fn captain(self) -> Option<Captain> {
        MISSIONS[self.index()].1
    }
}

/// A character whom the computer plays. Each is named as its emblem is in index.html.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Captain {
    Fisher,
    Smuggler,
    Shepherd,
    Keeper,
    Privateer,
    Admiral,
}

impl Captain {
    pub fn title(self) -> Msg<0> {
        match self {
            Captain::Fisher => msg::FISHER,
            Captain::Smuggler => msg::SMUGGLER,
            Captain::Shepherd => msg::SHEPHERD,
            Captain::Keeper => msg::KEEPER,
            Captain::Privateer => msg::PRIVATEER,
            Captain::Admiral => msg::ADMIRAL_AS_CAPTAIN,
        }
    }

    /// Returns the habit that the player can find out and exploit.
    pub fn bias(self) -> Option<Bias> {
        match self {
            Captain::Fisher => Some(Bias::Across),
            Captain::Smuggler => Some(Bias::Edges),
            Captain::Shepherd => Some(Bias::Huddle),
            Captain::Keeper => Some(Bias::Middle),
            Captain::Privateer => Some(Bias::TopDown),
            Captain::Admiral => None,
        }
    }
}
