//! A challenge: the fleet that somebody else sank, and the shots to beat.

use super::game::{Finished, Origin, Score, Session};
use super::language::msg;
use super::mode::Outcome;
use super::play::Occasion;
use super::saved::share::{self, Challenge};
use super::screen::Parts;
use super::{Context, Route};

/// Starts this challenge, or resumes it, or shows how it ended: a second try would know the fleet.
pub fn open(Challenge { rules, fleet, to_beat }: Challenge, cx: &mut Context) -> Outcome {
    let new = Session::solo(rules, fleet, Origin::Challenge(to_beat), &mut cx.entropy);
    let known = cx.store.twin_of(&new).or_else(|| {
        let alike = cx.store.record().0.iter().filter(|result| result.origin == new.origin);
        alike.filter_map(Finished::session).find(|played| played.hidden_fleet() == new.hidden_fleet())
    });
    Outcome::go(Route::Game(Box::new(known.unwrap_or(new))))
}

pub struct Dare {
    pub to_beat: Score,
}

impl Dare {
    fn with_any_help(&self, score: String, cx: &Context) -> String {
        let help = self.to_beat.assisted.then(|| cx.words().get(msg::CHALLENGER_HAD_HELP));
        cx.words().sentences(&[score, help.unwrap_or_default()])
    }
}

impl Occasion for Dare {
    fn fragment(&self, session: &Session, _: &Context) -> String {
        let challenge = session.game().and_then(|game| Challenge::of(game, self.to_beat));
        challenge.as_ref().map(share::challenge).unwrap_or_default()
    }

    fn opening(&self, _: &Session, cx: &Context) -> String {
        self.with_any_help(cx.words().say(msg::CHALLENGE_OPENING, [&self.to_beat.shots]), cx)
    }

    fn standing(&self, _: &Session, cx: &Context) -> String {
        self.with_any_help(cx.words().say(msg::CHALLENGER_NEEDED, [&self.to_beat.shots]), cx)
    }

    fn draw_ending(&self, _: &Session, _: &Context, parts: &mut Parts) {
        parts.show("copy-challenge");
    }
}
