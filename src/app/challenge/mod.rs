//! A challenge, in which the player tries to sink a fleet in fewer shots than the link's sender did.

use crate::app::context::Context;
use crate::app::game::{ChallengeScore, Origin, Session};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::mode::{Outcome, Route};
use crate::app::record::FinishedGame;
use crate::app::saved::share::{self, Challenge};
use crate::app::table::{Button, Ending, GameKind, Intro};
use crate::model::Side;

/// Starts or resumes this challenge. A finished one is only shown, because a second try would know the fleet.
pub fn open(challenge: Challenge, cx: &mut Context) -> Outcome {
    let origin = Origin::Challenge(challenge.to_beat);
    let unplayed = Session::new_solo(challenge.rules, challenge.fleet, origin, &mut cx.randomness);
    let session = if let Some(saved) = cx.store.find_same_game(&unplayed) {
        saved
    } else if let Some(finished) = find_in_record(&unplayed, cx) {
        finished
    } else {
        unplayed
    };
    Outcome::go(Route::game(session))
}

/// Returns the finished game with the same fleet and the same score to beat, if the Record has one.
fn find_in_record(challenge: &Session, cx: &mut Context) -> Option<Session> {
    let results = cx.store.record().0.iter();
    results
        .filter(|result| result.origin == challenge.origin)
        .filter_map(FinishedGame::session)
        .find(|played| played.hidden_fleet() == challenge.hidden_fleet())
}

/// A challenge at the table.
pub struct ChallengeGame {
    pub to_beat: ChallengeScore,
}

impl ChallengeGame {
    /// Gives the sender's score in this message, and adds whether they had help or knew the fleet.
    fn describe_score(&self, message: Msg<1>, words: &Words) -> String {
        let mut sentences = vec![words.say(message, [&self.to_beat.shots])];
        if self.to_beat.assisted {
            sentences.push(words.get(msg::CHALLENGER_HAD_HELP));
        }
        if self.to_beat.second_try {
            sentences.push(words.get(msg::CHALLENGER_HAD_SEEN));
        }
        words.sentences(&sentences)
    }
}

impl GameKind for ChallengeGame {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let mut intro = Intro {
            opening: self.describe_score(msg::CHALLENGE_OPENING, cx.words()),
            ..Intro::default()
        };
        if let Some(game) = session.state.game()
            && let Some(challenge) = Challenge::of(game, self.to_beat)
        {
            intro.fragment = share::challenge(&challenge);
        }
        intro
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let mut links = Vec::new();
        if session.state.winner() == Some(Side::First) {
            links.push(Id::CopyChallenge);
        }
        Ending {
            summary: self.describe_score(msg::CHALLENGER_NEEDED, cx.words()),
            next: Some(Button {
                label: cx.words().get(msg::ANOTHER_FLEET),
                route: Route::Start(session.setup.clone()),
            }),
            links,
            ..Ending::default()
        }
    }
}
