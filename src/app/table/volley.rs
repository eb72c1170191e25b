//! The one way in which shots are fired, by a person or by the computer.

use super::Narrator;
use super::weapons::WeaponControls;
use crate::app::context::Context;
use crate::app::effect::{Effect, Sound};
use crate::app::game::{Aim, GameResult, LocalMatch, Match, Session};
use crate::app::mode::{Feedback, Outcome};
use crate::app::record::FinishedGame;
use crate::app::transport::Delivery;
use crate::encoding;
use crate::model::{Answer, Order, Strike, Volley};

/// Fires the weapon or else the shots that the player has ordered, if their turn has come.
pub fn fire_players_order(
    weapons: &mut WeaponControls,
    session: &mut Session,
    cx: &mut Context,
) -> Option<Outcome> {
    // An old copy of an online game must first hear what the player has done since.
    if session
        .online()
        .is_some_and(|online| cx.delivery(&online.game.key) == Delivery::Connecting)
    {
        return None;
    }
    let order = match weapons.due(session) {
        Some(strike) => Order::Strike(strike),
        None if session.aim.is_ordered() && session.can_fire() => {
            Order::Shots(session.aim.cells().to_vec())
        }
        None => return None,
    };
    session.aim = Aim::default();
    session.state.history()?.check(&order).ok()?;
    match session.state {
        Match::Local(_) => fire_locally(session, &order, cx),
        Match::Online(_) => {
            session.update_online(&|game| game.fire(&order));
            Some(Outcome::feedback(Feedback::Status))
        }
    }
}

/// Fires for whoever's turn it is, where this device has both fleets, unless the game refuses the order.
pub fn fire_locally(session: &mut Session, order: &Order, cx: &mut Context) -> Option<Outcome> {
    let Match::Local(LocalMatch::Firing(game)) = &mut session.state else {
        return None;
    };
    let volley = game.carry_out(order).ok()?;
    let turn_passes = game.turn() != volley.side;
    sound(session, &[volley], cx);
    if turn_passes && session.face_up() {
        session.change_players();
    }
    session.trim_aim();

    // Each volley is read out by itself, so that the next one cannot swallow it.
    cx.effect(Effect::Announce(
        Narrator::new(session, cx.words()).last_volley_in_full(),
    ));
    Some(Outcome::feedback(Feedback::SilentStatus))
}

/// The last weapon of these volleys, and the loudest thing that they did.
fn sound(session: &Session, volleys: &[Volley], cx: &mut Context) {
    let answers = || {
        volleys
            .iter()
            .flat_map(|volley| &volley.shots)
            .map(|shot| shot.answer)
    };
    let sound = match session.game_result() {
        Some(GameResult::Won) => Sound::Win,
        Some(GameResult::Lost) => Sound::Loss,
        _ if answers().any(|answer| matches!(answer, Answer::Sunk(_))) => Sound::Sunk,
        _ if answers().any(Answer::is_hit) => Sound::Hit,
        _ => Sound::Miss,
    };
    let weapon = volleys
        .iter()
        .rev()
        .find_map(|volley| match volley.strike? {
            Strike::Bomb(_) => Some(Sound::Bomb),
            Strike::Torpedo(..) => Some(Sound::Torpedo),
            Strike::Sonar(_) => Some(if volley.echo? {
                Sound::Echo
            } else {
                Sound::Ping
            }),
        });
    let is_drowned = weapon.is_some() && sound == Sound::Miss;
    for sound in weapon.into_iter().chain((!is_drowned).then_some(sound)) {
        if cx.settings.sound {
            cx.effect(Effect::Sound(sound));
        }
    }
}

/// How far the player has been told of a distant friend's letters.
#[derive(PartialEq)]
pub struct OnlineProgress {
    volleys: usize,
    result: Option<GameResult>,
    /// When the last one came.
    time: u64,
}

impl OnlineProgress {
    pub fn of(session: &Session) -> OnlineProgress {
        let volleys = session
            .online()
            .map_or(0, |online| online.state.history.volleys().len());
        OnlineProgress {
            volleys,
            result: session.game_result(),
            time: session.online().map_or(0, |online| online.game.heard),
        }
    }

    /// Sounds what is new, and has the status line tell it.
    pub fn update(&mut self, session: &Session, cx: &mut Context) -> Option<Outcome> {
        let (volleys, before) = (
            session.online()?.state.history.volleys(),
            std::mem::replace(self, OnlineProgress::of(session)),
        );
        let new = volleys.get(before.volleys..).unwrap_or_default();
        if !new.is_empty() || (before.result != self.result && session.state.winner().is_some()) {
            sound(session, new, cx);
        }
        (before != *self).then(|| Outcome::feedback(Feedback::Status))
    }
}

/// Does nothing until the game is over.
pub fn record_result(session: &Session, stars: u8, cx: &mut Context) {
    if let Some(mut result) = FinishedGame::of(session, cx.now) {
        result.stars = stars;
        // A clock that was set back must not make the Admiral forget this game too.
        result.ended = result.ended.max(cx.settings.forgotten_until + 1);
        if cx.store.result(&result.id).is_none() {
            cx.effect(Effect::TellHost(news_for_host(&result)));
        }
        cx.store.add_result(result);
        cx.ask_for_lasting_storage();
    }
}

/// Every value is a number or one of the game's own words, so nothing needs escaping.
fn news_for_host(game: &FinishedGame) -> String {
    let (result, shots, rules, opponent) = (
        game.game_result(),
        game.shots,
        encoding::rules(&game.rules),
        game.opponent.name(),
    );
    let result = result.as_ref();
    format!(
        r#"{{"type":"battleship:over","result":"{result}","shots":{shots},"rules":"{rules}","opponent":"{opponent}"}}"#
    )
}
