//! A challenge: the fleet that somebody else sank, and the shots to beat.

use crate::app::context::Context;
use crate::app::game::{ChallengeScore, Origin, Session};
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::mode::{Outcome, Route};
use crate::app::record::FinishedGame;
use crate::app::saved::share;
use crate::app::saved::share::Challenge;
use crate::app::table::{Button, Ending, GameKind, Intro};

/// Starts this challenge, or resumes it, or shows how it ended: a second try would know the fleet.
pub fn open(
    Challenge {
        rules,
        fleet,
        to_beat,
    }: Challenge,
    cx: &mut Context,
) -> Outcome {
    let new = Session::new_solo(rules, fleet, Origin::Challenge(to_beat), &mut cx.randomness);
    let known = cx.store.find_same_game(&new).or_else(|| {
        let alike = cx
            .store
            .record()
            .0
            .iter()
            .filter(|result| result.origin == new.origin);
        alike
            .filter_map(FinishedGame::session)
            .find(|played| played.hidden_fleet() == new.hidden_fleet())
    });
    Outcome::go(Route::game(known.unwrap_or(new)))
}

pub struct ChallengeGame {
    pub to_beat: ChallengeScore,
}

impl ChallengeGame {
    fn with_any_help(&self, score: String, cx: &Context) -> String {
        let help = self
            .to_beat
            .assisted
            .then(|| cx.words().get(msg::CHALLENGER_HAD_HELP));
        cx.words().sentences(&[score, help.unwrap_or_default()])
    }
}

impl GameKind for ChallengeGame {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let challenge = session
            .state
            .game()
            .and_then(|game| Challenge::of(game, self.to_beat));
        let opening = cx
            .words()
            .say(msg::CHALLENGE_OPENING, [&self.to_beat.shots]);
        Intro {
            fragment: challenge.as_ref().map(share::challenge).unwrap_or_default(),
            opening: self.with_any_help(opening, cx),
            ..Intro::default()
        }
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let summary = cx
            .words()
            .say(msg::CHALLENGER_NEEDED, [&self.to_beat.shots]);
        Ending {
            summary: self.with_any_help(summary, cx),
            next: Some(Button {
                label: cx.words().get(msg::ANOTHER_FLEET),
                route: Route::Start(session.setup.clone()),
            }),
            links: vec![Id::CopyChallenge, Id::ShareReview],
            ..Ending::default()
        }
    }
}
