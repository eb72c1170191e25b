//! What each mission asks of the player. `cargo xtask bench campaign` plays them all.

use super::Lesson;
use crate::app::game::{Mission, Opponent, Setup};
use crate::app::language::{Msg, msg};
use crate::encoding;
use crate::engine::Level;
use crate::model::Weapon;
use crate::players::First;

pub struct MissionSpec {
    /// The rules, spelled as in a link.
    rules: &'static str,
    pub opponent: Opponent,
    /// What the second star is for.
    pub lesson: Lesson,
    /// The most careless shots that still earn the third star.
    pub careless_shots: usize,
    pub briefing: Msg<0>,
}

impl MissionSpec {
    pub fn of(mission: Mission) -> &'static MissionSpec {
        &SPECS[mission.index()]
    }

    pub fn setup(&self) -> Setup {
        let rules = encoding::read_rules(self.rules).expect("a test reads every mission's rules");
        Setup {
            opponent: self.opponent,
            first: First::You,
            ..Setup::usual_for(rules)
        }
    }
}

const SPECS: [MissionSpec; Mission::COUNT] = [
    MissionSpec {
        rules: "6x6-4.3.3-touch-single-sunk",
        opponent: Opponent::None,
        lesson: Lesson::Room,
        careless_shots: 10,
        briefing: msg::BRIEFING_1,
    },
    MissionSpec {
        rules: "6x6-4.3.2-touch-single-sunk",
        opponent: Opponent::None,
        lesson: Lesson::Finish,
        careless_shots: 6,
        briefing: msg::BRIEFING_2,
    },
    MissionSpec {
        rules: "7x7-3.2.2-touch-single-sunk",
        opponent: Opponent::None,
        lesson: Lesson::Spacing,
        careless_shots: 1,
        briefing: msg::BRIEFING_3,
    },
    MissionSpec {
        rules: "7x7-4.3.3.2-touch-single-sunk-handicap.1.1",
        opponent: Opponent::Computer(Level::Easy),
        lesson: Lesson::Sideways,
        careless_shots: 3,
        briefing: msg::BRIEFING_4,
    },
    MissionSpec {
        rules: "8x8-4.4.3.3-touch-single-sunk-islands.11122125354452565766",
        opponent: Opponent::Computer(Level::Easy),
        lesson: Lesson::Room,
        careless_shots: 3,
        briefing: msg::BRIEFING_5,
    },
    MissionSpec {
        rules: "8x8-4.4.3.3-touch-single-sunk",
        opponent: Opponent::Computer(Level::Easy),
        lesson: Lesson::Coast,
        careless_shots: 3,
        briefing: msg::BRIEFING_6,
    },
    MissionSpec {
        rules: "8x8-4.3.3.2-touch-single-sunk-islands.333444-weapons.2.0.0-handicap.1.1.unarmed",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Use(Weapon::Bomb),
        careless_shots: 3,
        briefing: msg::BRIEFING_7,
    },
    MissionSpec {
        rules: "9x9-4.3.3.2.2-touch-single-sunk",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Near,
        careless_shots: 3,
        briefing: msg::BRIEFING_8,
    },
    MissionSpec {
        rules: "9x9-4.3.3.2-touch-single-sunk-islands.03041374848535-weapons.0.2.0-handicap.1.0.unarmed",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Use(Weapon::Torpedo),
        careless_shots: 2,
        briefing: msg::BRIEFING_9,
    },
    MissionSpec {
        rules: "9x9-4.3.3.2-touch-single-sunk",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::HideAtEdge,
        careless_shots: 2,
        briefing: msg::BRIEFING_10,
    },
    MissionSpec {
        rules: "8x8-4.4.3.3.3-apart-single-sunk",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Room,
        careless_shots: 2,
        briefing: msg::BRIEFING_11,
    },
    MissionSpec {
        rules: "9x9-3.2-touch-single-sunk-islands.1617616272-weapons.0.0.4-handicap.1.0.unarmed",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Use(Weapon::Sonar),
        careless_shots: 2,
        briefing: msg::BRIEFING_12,
    },
    MissionSpec {
        rules: "9x9-4.3.3-touch-single-sunk-islands.2223324656666571-weapons.1.1.1-limit.30",
        opponent: Opponent::None,
        lesson: Lesson::Spacing,
        careless_shots: 1,
        briefing: msg::BRIEFING_13,
    },
    MissionSpec {
        rules: "9x9-4.3.3.2-touch-salvo-sunk",
        opponent: Opponent::Computer(Level::Hard),
        lesson: Lesson::Spacing,
        careless_shots: 4,
        briefing: msg::BRIEFING_14,
    },
    MissionSpec {
        rules: "10x10-2.2.3.4.5-touch-single-sunk-handicap.0.2",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::HideLow,
        careless_shots: 2,
        briefing: msg::BRIEFING_15,
    },
    MissionSpec {
        rules: "8x8-5.4.3.2-touch-single-sunk-islands.2225526263-weapons.1.1.1-handicap.1.0.unarmed",
        opponent: Opponent::Computer(Level::Admiral),
        lesson: Lesson::Spacing,
        careless_shots: 1,
        briefing: msg::BRIEFING_16,
    },
];
