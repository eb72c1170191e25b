//! The player's own game at the table.

use crate::app::context::Context;
use crate::app::game::{Opponent, Session, Setup};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::mode::Route;
use crate::app::table::{Button, Ending, GameKind, Intro};
use crate::engine::Level;
use crate::model::Side;

pub struct OwnGame;

impl GameKind for OwnGame {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let mut intro = Intro::default();
        // The bare address would then open the online game, and a reload must stay here.
        if !session.is_in_progress() && cx.store.has_unfinished_online_game() && !cx.framed {
            intro.fragment = "#game".into();
        }
        intro
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let words = cx.words();
        let has_won = session.state.winner() == Some(Side::First);
        let beaten = if has_won {
            session.seats.computer()
        } else {
            None
        };
        let mut links = vec![Id::ToNewGame];
        if session.seats.are_solo() && has_won {
            links.push(Id::CopyChallenge);
        }
        Ending {
            summary: words.sentences(&[
                running_score(session, words),
                best_score(session, cx).unwrap_or_default(),
            ]),
            next: Some(Button {
                label: words.get(msg::REMATCH),
                route: Route::Rematch(session.setup.clone(), session.series_score()),
            }),
            step_up: beaten.and_then(|computer| next_level(computer.level, &session.setup, words)),
            links,
            result_to_share: None,
        }
    }

    fn replacement(&self, session: &Session, cx: &mut Context) -> Option<Session> {
        if cx.store.own_game_id()? == session.id {
            None
        } else {
            cx.store.own_game()
        }
    }
}

fn running_score(session: &Session, words: &Words) -> String {
    let [first_wins, second_wins] = session.series_score();
    if first_wins + second_wins < 2 {
        return String::new();
    }
    let first = words.player(&session.seats, Side::First);
    let second = words.player(&session.seats, Side::Second);
    words.say(
        msg::RUNNING_SCORE,
        [&first, &first_wins, &second, &second_wins],
    )
}

fn best_score(session: &Session, cx: &Context) -> Option<String> {
    if session.shares_device() {
        return None;
    }
    let record = cx.store.record_if_read()?;
    let result = record.find(&session.id)?;
    let (shots, id) = record
        .totals()
        .into_iter()
        .find(|totals| totals.includes(result))?
        .best?;
    if id == session.id {
        Some(cx.words().get(msg::NEW_BEST))
    } else {
        Some(cx.words().say(msg::YOUR_BEST, [&shots]))
    }
}

/// Offers the same game against the level above the one that was beaten.
fn next_level(beaten: Level, setup: &Setup, words: &Words) -> Option<Button> {
    let position = Level::ALL.iter().position(|&level| level == beaten)?;
    let opponent = Opponent::Computer(*Level::ALL.get(position + 1)?);
    Some(Button {
        label: words.say(msg::TRY_LEVEL, [&words.opponent(opponent)]),
        route: Route::Start(Setup {
            opponent,
            ..setup.clone()
        }),
    })
}
