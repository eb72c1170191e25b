//! The one way in which shots are fired, by a person or by the computer.

use super::Narrator;
use crate::app::game::{Finished, Session, Stage, Verdict};
use crate::app::mode::{News, Outcome};
use crate::app::saved::spelling;
use crate::app::{Context, Effect, Named, Sound};
use crate::model::{Answer, Order, Strike, Volley};

/// Fires the weapon or else the shots that the player has ordered, if their turn has come.
pub fn carry_out(strike: Option<Strike>, session: &mut Session, cx: &mut Context) -> Option<Outcome> {
    let history = session.game_to_fire_in().filter(|_| strike.is_some() || session.aim.is_ordered())?;
    let order = strike.map_or_else(|| Order::Shots(session.aim.cells().to_vec()), Order::Strike);
    let checked = history.check(&order);
    session.aim = Default::default();
    checked.ok()?;
    if session.duel().is_none() {
        return fire(session, &order, cx);
    }
    session.change_duel(&|duel| duel.fire(&order));
    Some(Outcome::news(News::Status))
}

/// Fires for whoever's turn it is, where this device has both fleets, unless the game refuses the order.
pub fn fire(session: &mut Session, order: &Order, cx: &mut Context) -> Option<Outcome> {
    let Stage::Firing(game) = &mut session.stage else { return None };
    let volley = game.carry_out(order).ok()?;
    let turn_passes = game.turn() != volley.side;
    sound(session, &[volley], cx);
    if turn_passes && session.face_up() {
        session.change_players();
    }
    session.trim_aim();
    record_result(session, cx);
    // Each volley is read out by itself, so that the next one cannot swallow it.
    cx.effect(Effect::Announce(Narrator::new(session, cx.words()).last_volley_in_full()));
    Some(Outcome::news(News::Announced))
}

/// The last weapon of these volleys, and the loudest thing that they did.
fn sound(session: &Session, volleys: &[Volley], cx: &mut Context) {
    let answers = || volleys.iter().flat_map(|volley| &volley.shots).map(|shot| shot.answer);
    let sound = match session.verdict() {
        Some(Verdict::Won) => Sound::Win,
        Some(Verdict::Lost) => Sound::Loss,
        _ if answers().any(|answer| matches!(answer, Answer::Sunk(_))) => Sound::Sunk,
        _ if answers().any(Answer::is_hit) => Sound::Hit,
        _ => Sound::Miss,
    };
    let weapon = volleys.iter().rev().find_map(|volley| match volley.strike? {
        Strike::Bomb(_) => Some(Sound::Bomb),
        Strike::Torpedo(..) => Some(Sound::Torpedo),
        Strike::Sonar(_) => Some(if volley.echo? { Sound::Echo } else { Sound::Ping }),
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
pub struct Heard {
    volleys: usize,
    verdict: Option<Verdict>,
    /// When the last one came.
    time: u64,
}

impl Heard {
    pub fn of(session: &Session) -> Heard {
        let volleys = session.course().map_or(0, |course| course.history.volleys().len());
        Heard { volleys, verdict: session.verdict(), time: session.duel().map_or(0, |duel| duel.heard) }
    }

    /// Sounds what is new, and has the status line tell it.
    pub fn catch_up(&mut self, session: &Session, cx: &mut Context) -> Option<Outcome> {
        let (volleys, before) = (session.course()?.history.volleys(), std::mem::replace(self, Heard::of(session)));
        let new = volleys.get(before.volleys..).unwrap_or_default();
        if !new.is_empty() || (before.verdict != self.verdict && session.winner().is_some()) {
            sound(session, new, cx);
        }
        (before != *self).then(|| Outcome::news(News::Status))
    }
}

/// Does nothing until the game is over.
pub fn record_result(session: &Session, cx: &mut Context) {
    if let Some(mut result) = Finished::of(session, cx.now) {
        // A clock that was set back must not make the admiral forget this game too.
        result.ended = result.ended.max(cx.settings.forgotten_until + 1);
        if cx.store.result(&result.id).is_none() {
            cx.effect(Effect::TellHost(news_for_host(&result)));
        }
        cx.store.add_result(result);
        cx.ask_for_lasting_storage();
    }
}

/// Every value is a number or one of the game's own words, so nothing needs escaping.
fn news_for_host(game: &Finished) -> String {
    let (result, shots, rules, opponent) =
        (game.verdict().name(), game.shots, spelling::rules(&game.rules), game.opponent.name());
    format!(
        r#"{{"type":"battleship:over","result":"{result}","shots":{shots},"rules":"{rules}","opponent":"{opponent}"}}"#
    )
}
