//! A mission at the table.

use std::cell::OnceCell;

use super::{Progress, emblem};
use crate::app::game::{Lesson, Merits, Mission, Phase, Session};
use crate::app::language::{Words, msg};
use crate::app::play::Occasion;
use crate::app::screen::Parts;
use crate::app::{Context, Route};
use crate::engine::PerShipCells;
use crate::model::{CellSet, Intel, Side, Weapon};

/// The first missions light up the cells that their lesson suggests.
const LAST_GUIDED: u8 = 3;

pub struct Sortie {
    mission: Mission,
    merits: OnceCell<Merits>,
}

impl Sortie {
    pub fn new(mission: Mission) -> Sortie {
        Sortie { mission, merits: OnceCell::new() }
    }

    fn merits(&self, session: &Session) -> Option<Merits> {
        let game = session.game().filter(|_| session.phase() == Phase::Over)?;
        Some(*self.merits.get_or_init(|| Merits::of(game, self.mission.plan())))
    }

    /// What each star is for.
    fn goals(&self, words: &Words) -> [String; 3] {
        let lesson = match self.mission.plan().lesson {
            Lesson::Room => words.get(msg::GOAL_ROOM),
            Lesson::Finish => words.get(msg::GOAL_FINISH),
            Lesson::Spacing => words.get(msg::GOAL_SPACING),
            Lesson::Sideways => words.get(msg::GOAL_SIDEWAYS),
            Lesson::Coast => words.get(msg::GOAL_COAST),
            Lesson::Near => words.get(msg::GOAL_NEAR),
            Lesson::Use(weapon) => {
                let goal = match weapon {
                    Weapon::Bomb => msg::GOAL_BOMB,
                    Weapon::Torpedo => msg::GOAL_TORPEDO,
                    Weapon::Sonar => msg::GOAL_SONAR,
                };
                words.say(goal, [&Lesson::fair_reach(weapon)])
            }
            Lesson::HideAtEdge => words.get(msg::GOAL_HIDE_AT_EDGE),
            Lesson::HideLow => words.get(msg::GOAL_HIDE_LOW),
        };
        [words.get(msg::GOAL_WIN), lesson, words.say(msg::GOAL_CAREFUL, [&self.mission.plan().slips])]
    }
}

impl Occasion for Sortie {
    fn fragment(&self, session: &Session, cx: &Context) -> String {
        let attempt = if cx.store.has_game_like(session) { format!("&game={}", session.id) } else { String::new() };
        format!("#campaign={}{attempt}", self.mission.number())
    }

    /// A battle's briefing was read while placing.
    fn opening(&self, session: &Session, cx: &Context) -> String {
        if session.seats.are_solo() { cx.words().get(self.mission.plan().briefing) } else { String::new() }
    }

    fn aside(&self, session: &Session, cx: &Context) -> String {
        let lit = session.viewers_intel().filter(|intel| !intel.shots().is_empty() && !self.guide(intel).is_empty());
        lit.map(|_| cx.words().get(msg::TRY_LIT)).unwrap_or_default()
    }

    fn guide(&self, intel: &Intel) -> CellSet {
        if self.mission.number() > LAST_GUIDED {
            return CellSet::EMPTY;
        }
        let PerShipCells { possible, leads, .. } = PerShipCells::of(intel);
        let spaced = possible - intel.misses().sides();
        match self.mission.plan().lesson {
            Lesson::Spacing if leads.is_empty() => {
                let net: CellSet = spaced.iter().filter(|cell| (cell.row + cell.col) % 2 == 0).collect();
                if net.is_empty() { spaced } else { net }
            }
            Lesson::Spacing | Lesson::Finish => leads,
            _ => CellSet::EMPTY,
        }
    }

    fn draw(&self, session: &Session, cx: &Context, parts: &mut Parts) {
        let words = cx.words();
        let earned = self.merits(session).map_or([false; 3], |merits| merits.earned(session.assisted));
        let goal = |(text, earned): (&String, bool)| {
            let mut row = Parts::line(text);
            row.flag(Parts::ROOT, "data-earned", earned);
            row
        };
        parts.show("goals");
        parts.rows("goals", self.goals(words).iter().zip(earned).map(goal).collect());
        parts.show_if("mission", session.placing().is_some());
        parts.text("mission-briefing", &words.get(self.mission.plan().briefing));
        for part in ["mission-emblem", "foe-emblem"] {
            parts.attribute(part, "href", &emblem(self.mission));
        }
        parts.show_if("foe", self.mission.captain().is_some());
    }

    fn after(&self, session: &Session) -> Route {
        match (session.winner(), self.mission.next()) {
            (Some(Side::First), None) => Route::Campaign,
            (Some(Side::First), Some(next)) => Route::Mission { mission: next, afresh: true },
            _ => Route::Mission { mission: self.mission, afresh: true },
        }
    }

    /// Any new rank, and the way to one more star.
    fn standing(&self, session: &Session, cx: &Context) -> String {
        let (Some(merits), words) = (self.merits(session).filter(|merits| merits.won), cx.words()) else {
            return String::new();
        };
        let ranks =
            cx.store.record_if_read().map(|record| [Progress::without(record, &session.id), Progress::of(record)]);
        let [_, lesson, care] = self.goals(words);
        let promotion = match ranks.map(|ranks| ranks.map(|progress| progress.rank())) {
            Some([before, now]) if before != now => words.say(msg::PROMOTED, [&words.get(now)]),
            _ => String::new(),
        };
        let advice = match merits {
            _ if session.assisted => words.get(msg::STARS_NEED_NO_HELP),
            Merits { learned: false, .. } => words.say(msg::ONE_MORE_STAR, [&lesson]),
            Merits { careful: false, .. } => words.say(msg::ONE_MORE_STAR, [&care]),
            _ => String::new(),
        };
        words.sentences(&[promotion, advice])
    }

    fn step_up(&self, session: &Session, words: &Words) -> Option<(String, Route)> {
        let stars = self.merits(session)?.stars(session.assisted);
        let again = Route::Mission { mission: self.mission, afresh: true };
        (1..Mission::STARS).contains(&stars).then(|| (words.get(msg::TRY_MISSION_AGAIN), again))
    }

    fn draw_ending(&self, session: &Session, cx: &Context, parts: &mut Parts) {
        let stars = self.merits(session).map_or(0, |merits| merits.stars(session.assisted));
        parts.show_if("earned", stars > 0);
        parts.attribute("earned", "data-stars", &stars.to_string());
        parts.attribute("earned", "aria-label", &cx.words().say(msg::STARS_OF, [&stars, &Mission::STARS]));
        parts.show_if("to-campaign", !matches!(self.after(session), Route::Campaign));
    }

    /// The ending has enough buttons without it.
    fn offers_to_share(&self) -> bool {
        false
    }
}
