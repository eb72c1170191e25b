//! The campaign: its chart, and missions at the table. Progress is never stored: it follows from the Record.

mod chart;
mod occasion;
mod progress;

pub use chart::SeaChart;
pub use occasion::Sortie;

use super::game::{Mission, Origin, Phase, RulesProblem, Session};
use super::language::msg;
use super::mode::Outcome;
use super::{Context, Route};
use progress::Progress;

/// Resumes the mission, or begins it if the one before is won. Only a link or a reload shows a finished one again.
pub fn open(mission: Mission, afresh: bool, cx: &mut Context) -> Outcome {
    let is_it = |game: &Session| game.origin == Origin::Mission(mission) && !(afresh && game.phase() == Phase::Over);
    if let Some(game) = cx.store.games().into_iter().filter(is_it).max_by_key(|game| game.phase() != Phase::Over) {
        return Outcome::go(Route::Game(Box::new(game)));
    } else if !Progress::of(cx.store.record()).is_open(mission) {
        return Outcome::go(Route::Campaign).with_notice(cx.words().get(msg::MISSION_CLOSED), true);
    }
    match Session::mission(mission, &mut cx.entropy) {
        Ok(game) => Outcome::go(Route::Game(Box::new(game))),
        Err(error) => Outcome::refuse(cx.words().rules_problem(RulesProblem::Fit(error))),
    }
}

fn emblem(mission: Mission) -> String {
    format!("#emblem-{}", mission.captain().map_or("drill", super::Named::name))
}
