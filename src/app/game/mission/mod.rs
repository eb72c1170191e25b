//! The campaign's missions, as data. `cargo xtask bench campaign` plays them.

mod lesson;

pub use lesson::{Lesson, Merits};

use super::{First, Opponent, Setup};
use crate::app::language::{Msg, msg};
use crate::app::saved::spelling;
use crate::engine::{Level, Bias};
use crate::model::Weapon;

choices! {
    /// Named as their emblems are.
    Captain {
        Fisher: "fisher",
        Smuggler: "smuggler",
        Shepherd: "shepherd",
        Keeper: "keeper",
        Privateer: "privateer",
        Admiral: "admiral",
    }
}

impl Captain {
    pub fn title(self) -> Msg<0> {
        [msg::FISHER, msg::SMUGGLER, msg::SHEPHERD, msg::KEEPER, msg::PRIVATEER, msg::ADMIRAL][self as usize]
    }

    pub fn bias(self) -> Option<Bias> {
        [Bias::Across, Bias::Coast, Bias::Huddle, Bias::Middle, Bias::Sweep].get(self as usize).copied()
    }
}

pub struct Plan {
    /// As in a link.
    rules: &'static str,
    /// With none, nobody fires back.
    pub foe: Option<(Captain, Level)>,
    pub lesson: Lesson,
    /// The most careless shots that still earn the third star.
    pub slips: usize,
    pub title: Msg<0>,
    pub briefing: Msg<0>,
}

const fn plan(
    rules: &'static str,
    foe: Option<(Captain, Level)>,
    (lesson, slips): (Lesson, usize),
    [title, briefing]: [Msg<0>; 2],
) -> Plan {
    Plan { rules, foe, lesson, slips, title, briefing }
}

#[rustfmt::skip]
const PLANS: [Plan; 16] = {
    use {Captain::*, Level::{Easy, Hard, Normal}, Lesson::*, Weapon::*};
    [
        plan("6x6-4.3.3-touch-single-sunk", None, (Room, 10), [msg::MISSION_1, msg::BRIEFING_1]),
        plan("6x6-4.3.2-touch-single-sunk", None, (Finish, 6), [msg::MISSION_2, msg::BRIEFING_2]),
        plan("7x7-3.2.2-touch-single-sunk", None, (Spacing, 1), [msg::MISSION_3, msg::BRIEFING_3]),
        plan("7x7-4.3.3.2-touch-single-sunk-handicap.1.1", Some((Fisher, Easy)), (Sideways, 3), [msg::MISSION_4, msg::BRIEFING_4]),
        plan("8x8-4.4.3.3-touch-single-sunk-islands.11122125354452565766", Some((Fisher, Easy)), (Room, 3), [msg::MISSION_5, msg::BRIEFING_5]),
        plan("8x8-4.4.3.3-touch-single-sunk", Some((Smuggler, Easy)), (Coast, 3), [msg::MISSION_6, msg::BRIEFING_6]),
        plan("8x8-4.3.3.2-touch-single-sunk-islands.333444-weapons.2.0.0-handicap.1.1.unarmed", Some((Smuggler, Normal)), (Use(Bomb), 3), [msg::MISSION_7, msg::BRIEFING_7]),
        plan("9x9-4.3.3.2.2-touch-single-sunk", Some((Shepherd, Normal)), (Near, 3), [msg::MISSION_8, msg::BRIEFING_8]),
        plan("9x9-4.3.3.2-touch-single-sunk-islands.03041374848535-weapons.0.2.0-handicap.1.0.unarmed", Some((Shepherd, Normal)), (Use(Torpedo), 2), [msg::MISSION_9, msg::BRIEFING_9]),
        plan("9x9-4.3.3.2-touch-single-sunk", Some((Keeper, Normal)), (HideAtEdge, 2), [msg::MISSION_10, msg::BRIEFING_10]),
        plan("8x8-4.4.3.3.3-apart-single-sunk", Some((Keeper, Normal)), (Room, 2), [msg::MISSION_11, msg::BRIEFING_11]),
        plan("9x9-3.2-touch-single-sunk-islands.1617616272-weapons.0.0.4-handicap.1.0.unarmed", Some((Keeper, Normal)), (Use(Sonar), 2), [msg::MISSION_12, msg::BRIEFING_12]),
        plan("9x9-4.3.3-touch-single-sunk-islands.2223324656666571-weapons.1.1.1-limit.30", None, (Spacing, 1), [msg::MISSION_13, msg::BRIEFING_13]),
        plan("9x9-4.3.3.2-touch-salvo-sunk", Some((Privateer, Hard)), (Spacing, 4), [msg::MISSION_14, msg::BRIEFING_14]),
        plan("10x10-2.2.3.4.5-touch-single-sunk-handicap.0.2", Some((Privateer, Normal)), (HideLow, 2), [msg::MISSION_15, msg::BRIEFING_15]),
        plan("8x8-5.4.3.2-touch-single-sunk-islands.2225526263-weapons.1.1.1-handicap.1.0.unarmed", Some((Admiral, Level::Admiral)), (Spacing, 1), [msg::MISSION_16, msg::BRIEFING_16]),
    ]
};

/// One of the missions, by its number from 1. Results name them so, and so their order never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mission(u8);

impl Mission {
    pub const STARS: u8 = 3;

    pub fn all() -> impl Iterator<Item = Mission> {
        (1..=PLANS.len() as u8).map(Mission)
    }

    pub fn parse(number: &str) -> Option<Mission> {
        Mission::all().find(|mission| spelling::read_size(number) == Some(mission.0))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Mission> {
        Mission::all().nth(self.0.into())
    }

    pub fn plan(self) -> &'static Plan {
        &PLANS[usize::from(self.0) - 1]
    }

    pub fn captain(self) -> Option<Captain> {
        self.plan().foe.map(|(captain, _)| captain)
    }

    pub fn setup(self) -> Setup {
        let rules = spelling::read_rules(self.plan().rules).expect("a test reads every mission's rules");
        let opponent = self.plan().foe.map_or(Opponent::None, |(_, level)| Opponent::Computer(level));
        Setup { opponent, first: First::You, ..Setup::opening(rules) }
    }
}
