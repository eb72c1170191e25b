//! The campaign: its missions, their chart, and a mission at the table. Progress is not stored: it follows from the
//! Record.

mod achievements;
mod course;
mod kind;
mod lesson;
mod map;
mod missions;
mod played_shot;
mod progress;

pub use achievements::{Achievements, Goals};
pub use kind::MissionGame;
pub use lesson::Lesson;
pub use map::CampaignMap;
pub use missions::MissionSpec;
pub(super) use progress::Progress;

use crate::app::context::Context;
use crate::app::game::{Mission, Origin, Phase, Session};
use crate::app::language::msg;
use crate::app::link::{Pair, value_of};
use crate::app::mode::{Outcome, Route};

/// Resumes a mission, or begins it if the one before has been won. With `afresh`, a finished attempt is passed over.
pub(super) fn open(mission: Mission, afresh: bool, cx: &mut Context) -> Outcome {
    let mut attempts = cx.store.games();
    attempts.retain(|game| game.origin == Origin::Mission(mission));
    let in_progress = attempts.iter().rfind(|game| game.is_in_progress());
    let unfinished = in_progress.or(attempts.iter().rfind(|game| game.phase() != Phase::Over));
    let finished = if afresh { None } else { attempts.last() };
    if let Some(game) = unfinished.or(finished) {
        return Outcome::go(Route::game(game.clone()));
    }
    if !Progress::of(cx.store.record()).is_unlocked(mission) {
        return Outcome::go(Route::Campaign).with_refusal(cx.words().get(msg::MISSION_CLOSED));
    }
    match Session::new_mission(
        mission,
        MissionSpec::of(mission).setup(),
        &mut cx.randomness,
    ) {
        Ok(game) => Outcome::go(Route::game(game)),
        Err(error) => Outcome::refuse(cx.words().fit_problem(error)),
    }
}

/// Returns where `#campaign=<number>` leads. Where a mission has two attempts in progress, `details` names one of them.
pub(super) fn route_of_link(number: &str, details: &[Pair], cx: &mut Context) -> Route {
    let Some(mission) = Mission::parse(number) else {
        return Route::Campaign;
    };
    let id = value_of(details, "game").unwrap_or(&cx.at_table);
    match cx.store.game(id) {
        Some(game) if game.origin == Origin::Mission(mission) => Route::game(game),
        _ => Route::Mission {
            mission,
            afresh: false,
        },
    }
}
