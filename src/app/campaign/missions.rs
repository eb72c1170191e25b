//! What each mission asks of the player. `cargo xtask bench campaign` plays them all, and checks that each is harder
//! than the last.

use super::{Goals, Lesson};
use crate::app::game::{Mission, Opponent, Setup};
use crate::app::language::{Msg, msg};
use crate::encoding;
use crate::engine::Level;
use crate::model::{Rules, Weapon};
use crate::players::First;

#[derive(Clone, Copy)]
pub struct MissionSpec {
    /// The rules, spelled as in a link.
    pub rules: &'static str,
    pub opponent: Opponent,
    lesson: Lesson,
    careless_shots: usize,
    pub briefing: Msg<0>,
    /// The address in index.html of the drawing that marks the mission on the chart.
    pub icon: &'static str,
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

    pub fn goals(&self) -> Goals {
        Goals {
            lesson: self.lesson,
            careless_shots: self.careless_shots,
        }
    }

    /// Returns whether an attempt under these rules is today's mission, and not one that an earlier release began.
    pub fn has_rules(&self, rules: &Rules) -> bool {
        self.setup().rules == *rules
    }
}

/// Returns the goals of an attempt under these rules. One that release 2 began keeps the lesson that it began with.
pub fn goals_of_attempt(mission: Mission, rules: &Rules) -> Goals {
    let spec = MissionSpec::of(mission);
    let mut goals = spec.goals();
    if !spec.has_rules(rules) {
        goals.lesson = match mission.number() {
            1 | 11 => Lesson::Room,
            2 => Lesson::Finish,
            4 => Lesson::Sideways,
            13 | 14 | 16 => Lesson::Spacing,
            15 => Lesson::HideLow,
            _ => goals.lesson,
        };
    }
    goals
}

const SPECS: [MissionSpec; Mission::COUNT] = [
    MissionSpec {
        rules: "6x6-3.3.3-touch-single-sunk",
        opponent: Opponent::None,
        lesson: Lesson::Finish,
        careless_shots: 10,
        briefing: msg::BRIEFING_1,
        icon: "#icon-sight",
    },
    MissionSpec {
        rules: "7x7-5.4.3-touch-single-sunk",
        opponent: Opponent::None,
        lesson: Lesson::Line,
        careless_shots: 6,
        briefing: msg::BRIEFING_2,
        icon: "#icon-arrow",
    },
    MissionSpec {
        rules: "7x7-3.2.2-touch-single-sunk",
        opponent: Opponent::None,
        lesson: Lesson::Spacing,
        careless_shots: 1,
        briefing: msg::BRIEFING_3,
        icon: "#emblem-net",
    },
    MissionSpec {
        rules: "7x7-4.4.4-touch-single-sunk-handicap.1.1",
        opponent: Opponent::Computer(Level::Easy),
        lesson: Lesson::MiddleColumn,
        careless_shots: 3,
        briefing: msg::BRIEFING_4,
        icon: "#emblem-fisher",
    },
    MissionSpec {
        rules: "9x9-4.4.4-touch-single-sunk-islands.1314212232365354575861727685",
        opponent: Opponent::Computer(Level::Easy),
        lesson: Lesson::Room,
        careless_shots: 3,
        briefing: msg::BRIEFING_5,
        icon: "#emblem-island",
    },
    MissionSpec {
        rules: "9x9-4.3.3-touch-single-sunk",
        opponent: Opponent::Computer(Level::Easy),
        lesson: Lesson::Coast,
        careless_shots: 3,
        briefing: msg::BRIEFING_6,
        icon: "#emblem-smuggler",
    },
    MissionSpec {
        rules: "8x8-4.3.3.2-touch-single-sunk-islands.333444-weapons.4.0.0-handicap.1.1.unarmed",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Use(Weapon::Bomb),
        careless_shots: 3,
        briefing: msg::BRIEFING_7,
        icon: "#icon-bomb",
    },
    MissionSpec {
        rules: "9x9-4.4.3.3.2-touch-single-sunk",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Near,
        careless_shots: 3,
        briefing: msg::BRIEFING_8,
        icon: "#emblem-shepherd",
    },
    MissionSpec {
        rules: "9x9-4.4.3.3-touch-single-sunk-islands.03041374848535-weapons.0.2.0-handicap.1.0.unarmed",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Use(Weapon::Torpedo),
        careless_shots: 2,
        briefing: msg::BRIEFING_9,
        icon: "#icon-torpedo",
    },
    MissionSpec {
        rules: "9x9-3.3.2.2-touch-single-sunk-handicap.1.1",
        opponent: Opponent::Computer(Level::Hard),
        lesson: Lesson::HideAtEdge,
        careless_shots: 2,
        briefing: msg::BRIEFING_10,
        icon: "#emblem-keeper",
    },
    MissionSpec {
        rules: "10x10-4.4.4-apart-single-sunk",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::WideSpacing,
        careless_shots: 2,
        briefing: msg::BRIEFING_11,
        icon: "#emblem-dividers",
    },
    MissionSpec {
        rules: "10x10-3.3-touch-single-sunk-islands.1718717282-weapons.0.0.4-handicap.1.0.unarmed",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::Use(Weapon::Sonar),
        careless_shots: 2,
        briefing: msg::BRIEFING_12,
        icon: "#icon-sonar",
    },
    MissionSpec {
        rules: "9x9-4.3.3-touch-single-sunk-islands.2223324656666571-weapons.1.1.0-limit.29",
        opponent: Opponent::None,
        lesson: Lesson::WeaponsFirst,
        careless_shots: 1,
        briefing: msg::BRIEFING_13,
        icon: "#emblem-drill",
    },
    MissionSpec {
        rules: "9x9-5.4.3.3.2.2-touch-salvo-sunk-handicap.0.1",
        opponent: Opponent::Computer(Level::Normal),
        lesson: Lesson::HideLow,
        careless_shots: 4,
        briefing: msg::BRIEFING_14,
        icon: "#emblem-privateer",
    },
    MissionSpec {
        rules: "10x10-4.4.4.5.5-touch-single-sunk-handicap.0.2",
        opponent: Opponent::Computer(Level::Hard),
        lesson: Lesson::WideSpacing,
        careless_shots: 2,
        briefing: msg::BRIEFING_15,
        icon: "#icon-flag",
    },
    MissionSpec {
        rules: "10x10-5.4.3.3.3-touch-single-sunk-islands.2225526263-weapons.1.1.1-handicap.1.0.unarmed",
        opponent: Opponent::Computer(Level::Admiral),
        lesson: Lesson::WeaponsFirst,
        careless_shots: 1,
        briefing: msg::BRIEFING_16,
        icon: "#emblem-admiral",
    },
];
