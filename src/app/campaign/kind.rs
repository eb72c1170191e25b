//! A mission at the table.

use std::cell::OnceCell;

use super::missions::goals_of_attempt;
use super::{Achievements, Goals, Lesson, MissionSpec, Progress};
use crate::app::context::Context;
use crate::app::game::{Mission, Phase, Session};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::mode::Route;
use crate::app::screen::{Bindings, ElementRef};
use crate::app::table::{Button, Ending, GameKind, Intro};
use crate::engine::PerShipCells;
use crate::model::{CellSet, Intel, Rules, Side, Weapon};

/// The missions up to this one light up the cells that their lesson suggests.
const LAST_GUIDED: u8 = 3;

pub struct MissionGame {
    mission: Mission,
    goals: Goals,
    briefing: Msg<0>,
    /// What the game has earned. It is worked out only once, since that replays the game.
    achievements: OnceCell<Achievements>,
}

impl MissionGame {
    pub fn new(mission: Mission, rules: &Rules) -> MissionGame {
        let spec = MissionSpec::of(mission);
        let briefing = if spec.has_rules(rules) {
            spec.briefing
        } else {
            msg::BRIEFING_EARLIER
        };
        MissionGame {
            mission,
            goals: goals_of_attempt(mission, rules),
            briefing,
            achievements: OnceCell::new(),
        }
    }

    /// Returns what the game has earned, once it is over.
    fn achievements(&self, session: &Session) -> Option<Achievements> {
        if session.phase() != Phase::Over {
            return None;
        }
        let game = session.state.game()?;
        Some(
            *self
                .achievements
                .get_or_init(|| Achievements::of(game, self.goals)),
        )
    }

    /// Says what each star is for.
    fn goal_texts(&self, words: &Words) -> [String; 3] {
        let lesson = match self.goals.lesson {
            Lesson::Room => words.get(msg::GOAL_ROOM),
            Lesson::Finish => words.get(msg::GOAL_FINISH),
            Lesson::Line => words.get(msg::LESSON_OFF_LINE),
            Lesson::Spacing => words.get(msg::GOAL_SPACING),
            Lesson::WideSpacing => words.get(msg::GOAL_WIDE_SPACING),
            Lesson::WeaponsFirst => words.get(msg::GOAL_WEAPONS_FIRST),
            Lesson::Sideways => words.get(msg::GOAL_SIDEWAYS),
            Lesson::MiddleColumn => words.get(msg::GOAL_MIDDLE_COLUMN),
            Lesson::Coast => words.get(msg::GOAL_COAST),
            Lesson::Near => words.get(msg::GOAL_NEAR),
            Lesson::Use(weapon) => {
                let goal = match weapon {
                    Weapon::Bomb => msg::GOAL_BOMB,
                    Weapon::Torpedo => msg::GOAL_TORPEDO,
                    Weapon::Sonar => msg::GOAL_SONAR,
                };
                words.say(goal, [&Lesson::minimum_reach(weapon)])
            }
            Lesson::HideAtEdge => words.get(msg::GOAL_HIDE_AT_EDGE),
            Lesson::HideLow => words.get(msg::GOAL_HIDE_LOW),
        };
        [
            words.get(msg::GOAL_WIN),
            lesson,
            words.say(msg::GOAL_CAREFUL, [&self.goals.careless_shots]),
        ]
    }

    /// Returns the cells that the lesson suggests firing at.
    fn cells_of_lesson(&self, intel: &Intel) -> CellSet {
        if self.mission.number() > LAST_GUIDED {
            return CellSet::EMPTY;
        }
        let PerShipCells {
            possible,
            line_ends,
            ..
        } = PerShipCells::of(intel);
        match self.goals.lesson {
            Lesson::Spacing if line_ends.is_empty() => {
                let spaced = possible - intel.misses().sides();
                let checkerboard: CellSet = spaced
                    .iter()
                    .filter(|cell| (cell.row + cell.col) % 2 == 0)
                    .collect();
                if checkerboard.is_empty() {
                    spaced
                } else {
                    checkerboard
                }
            }
            Lesson::Finish | Lesson::Line | Lesson::Spacing => line_ends,
            _ => CellSet::EMPTY,
        }
    }

    /// After a win, gives any new rank and the way to one more star.
    fn summary(&self, session: &Session, cx: &Context) -> String {
        let words = cx.words();
        let Some(achieved) = self.achievements(session).filter(|achieved| achieved.won) else {
            return String::new();
        };
        let mut sentences = Vec::new();
        if let Some(record) = cx.store.record_if_read() {
            let rank = Progress::of(record).rank();
            if rank != Progress::without(record, &session.id).rank() {
                sentences.push(words.say(msg::PROMOTED, [&words.get(rank)]));
            }
        }
        let [_, lesson, care] = self.goal_texts(words);
        if session.assisted {
            sentences.push(words.get(msg::STARS_NEED_NO_HELP));
        } else if !achieved.learned {
            sentences.push(words.say(msg::ONE_MORE_STAR, [&lesson]));
        } else if !achieved.careful {
            sentences.push(words.say(msg::ONE_MORE_STAR, [&care]));
            sentences.push(words.get(msg::WASTED_SHOTS));
        }
        words.sentences(&sentences)
    }
}

impl GameKind for MissionGame {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let mut intro = Intro {
            fragment: format!("#campaign={}", self.mission.number()),
            ..Intro::default()
        };
        if cx.store.has_game_like(session) {
            intro.fragment += &format!("&game={}", session.id);
        }
        // A battle's briefing has been read while placing.
        if session.seats.are_solo() {
            intro.opening = cx.words().get(self.briefing);
        }
        intro
    }

    fn suggested_cells(&self, session: &Session) -> CellSet {
        match session.viewers_intel() {
            Some(intel) => self.cells_of_lesson(&intel),
            None => CellSet::EMPTY,
        }
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let button = |label, route| {
            Some(Button {
                label: cx.words().get(label),
                route,
            })
        };
        let play = |label, mission| {
            button(
                label,
                Route::Mission {
                    mission,
                    afresh: true,
                },
            )
        };
        let mut ending = Ending {
            summary: self.summary(session, cx),
            links: vec![Id::ToCampaign],
            ..Ending::default()
        };
        if session.state.winner() != Some(Side::First) {
            ending.next = play(msg::TRY_MISSION_AGAIN, self.mission);
            return ending;
        }
        if self.stars(session) < Mission::STARS {
            ending.step_up = play(msg::TRY_MISSION_AGAIN, self.mission);
        }
        match self.mission.next() {
            Some(mission) => ending.next = play(msg::NEXT_MISSION, mission),
            None => {
                ending.next = button(msg::CAMPAIGN, Route::Campaign);
                ending.links.clear();
            }
        }
        ending
    }

    fn draw(&self, session: &Session, cx: &Context, bindings: &mut Bindings) {
        let words = cx.words();
        let earned = self
            .achievements(session)
            .map_or([false; 3], |achieved| achieved.earned(session.assisted));
        let mut goals = Vec::new();
        for (goal, is_earned) in self.goal_texts(words).iter().zip(earned) {
            let mut row = Bindings::line(goal);
            row.flag(ElementRef::Root, "data-earned", is_earned);
            goals.push(row);
        }
        bindings.show(Id::Goals);
        bindings.rows(Id::Goals, goals);
        bindings.show_if(Id::Mission, session.is_placing());
        bindings.text(Id::MissionBriefing, &words.get(self.briefing));
        bindings.attribute(Id::MissionEmblem, "href", &emblem(self.mission));
        bindings.attribute(Id::FoeEmblem, "href", &emblem(self.mission));
        bindings.show_if(Id::Foe, self.mission.captain().is_some());

        let stars = self.stars(session);
        if stars > 0 {
            bindings.show(Id::Earned);
            bindings.attribute(Id::Earned, "data-stars", &stars.to_string());
            bindings.attribute(
                Id::Earned,
                "aria-label",
                &words.say(msg::STARS_OF, [&stars, &Mission::STARS]),
            );
        }
    }

    fn stars(&self, session: &Session) -> u8 {
        self.achievements(session)
            .map_or(0, |achieved| achieved.stars(session.assisted))
    }
}

/// Returns the address of the mission's emblem in index.html.
fn emblem(mission: Mission) -> String {
    match mission.captain() {
        Some(captain) => format!("#emblem-{}", captain.as_ref()),
        None => "#emblem-drill".into(),
    }
}
