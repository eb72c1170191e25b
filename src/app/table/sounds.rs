//! Chooses the sounds that volleys make.

use crate::app::context::Context;
use crate::app::effect::{Effect, Sound};
use crate::app::game::{GameResult, Session};
use crate::model::{Answer, Strike, Volley};

/// Plays the sound of the last weapon in these volleys, and then that of their most important result.
pub fn play(session: &Session, volleys: &[Volley], cx: &mut Context) {
    let result = result_sound(session, volleys);
    if let Some(weapon) = volleys.iter().rev().find_map(weapon_sound) {
        cx.effect(Effect::Sound(weapon));
        // The weapon would drown the splash of a miss.
        if result == Sound::Miss {
            return;
        }
    }
    cx.effect(Effect::Sound(result));
}

fn result_sound(session: &Session, volleys: &[Volley]) -> Sound {
    match session.game_result() {
        Some(GameResult::Won) => return Sound::Win,
        Some(GameResult::Lost) => return Sound::Loss,
        Some(GameResult::Drawn | GameResult::Unproven) | None => {}
    }
    let shots = || volleys.iter().flat_map(|volley| &volley.shots);
    if shots().any(|shot| matches!(shot.answer, Answer::Sunk(_))) {
        Sound::Sunk
    } else if shots().any(|shot| shot.answer.is_hit()) {
        Sound::Hit
    } else {
        Sound::Miss
    }
}

fn weapon_sound(volley: &Volley) -> Option<Sound> {
    match volley.strike? {
        Strike::Bomb(_) => Some(Sound::Bomb),
        Strike::Torpedo(..) => Some(Sound::Torpedo),
        Strike::Sonar(_) => match volley.echo? {
            true => Some(Sound::Echo),
            false => Some(Sound::Ping),
        },
    }
}
