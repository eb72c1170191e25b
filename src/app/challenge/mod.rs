//! A challenge: the fleet that somebody else sank, and the shots to beat.

use super::Context;
use super::game::{Origin, Session};
use super::language::msg;
use super::mode::Layer;
use super::play::{Occasion, own};
use super::saved::share::{self, Challenge};
use super::screen::Parts;

/// Resumes this challenge, or starts it.
pub fn open(challenge: Challenge, cx: &mut Context) -> Layer {
    let Challenge { rules, fleet, to_beat } = challenge.clone();
    let new = Session::solo(rules, fleet, Origin::Challenge(to_beat), &mut cx.entropy);
    match cx.store.game_like(&new) {
        Some(saved) if challenge_in(&saved) == Some(challenge) => Layer::table(saved),
        _ => own::offer(new, cx),
    }
}

fn challenge_in(session: &Session) -> Option<Challenge> {
    let Origin::Challenge(to_beat) = session.origin else { return None };
    Challenge::of(session.game()?, to_beat)
}

pub struct Dare {
    pub to_beat: u32,
}

impl Occasion for Dare {
    fn fragment(&self, session: &Session, _: &Context) -> String {
        challenge_in(session).map(|challenge| share::challenge(&challenge)).unwrap_or_default()
    }

    fn opening(&self, _: &Session, cx: &Context) -> String {
        cx.words().say(msg::CHALLENGE_OPENING, [&self.to_beat])
    }

    fn standing(&self, _: &Session, cx: &Context) -> String {
        cx.words().say(msg::CHALLENGER_NEEDED, [&self.to_beat])
    }

    fn draw_ending(&self, _: &Session, _: &Context, parts: &mut Parts) {
        parts.show("copy-challenge");
    }
}
