//! Fires volleys. Every shot, a person's or the computer's, goes through this file.

use super::weapons::WeaponControls;
use super::{Narrator, impacts, sounds};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Aim, Match, Session};
use crate::app::mode::{Feedback, Outcome};
use crate::app::transport::Delivery;
use crate::model::Order;

/// Fires the weapon or else the shots that the player has ordered, if their turn has come.
pub fn fire_players_order(
    weapons: &mut WeaponControls,
    session: &mut Session,
    cx: &mut Context,
) -> Option<Outcome> {
    // An old copy of an online game must first hear what the player has done since.
    if let Some(online) = session.online()
        && cx.delivery(&online.game.key) == Delivery::Connecting
    {
        return None;
    }
    let order = if let Some(strike) = weapons.take_due_strike(session) {
        Order::Strike(strike)
    } else if session.aim.is_ordered() && session.can_fire() {
        Order::Shots(session.aim.cells().to_vec())
    } else {
        return None;
    };
    session.aim = Aim::default();
    session.state.history()?.check(&order).ok()?;
    match session.state {
        Match::Local(_) | Match::ByMessage(_) => fire_locally(session, &order, cx),
        Match::Online(_) => {
            session.update_online(&|game| {
                game.fire(&order);
                game.fired_at = cx.now.milliseconds;
            });
            Some(Outcome::feedback(Feedback::AnnounceStatus))
        }
    }
}

/// Fires for whoever's turn it is in a game that this device answers. Returns `None` if the game refuses the order.
pub fn fire_locally(session: &mut Session, order: &Order, cx: &mut Context) -> Option<Outcome> {
    let game = session.state.game_to_fire_in()?;
    let volley = game.carry_out(order).ok()?;
    let turn_passes = game.turn() != volley.side;
    let volleys = [volley];
    sounds::play(session, &volleys, cx);
    if turn_passes && session.face_up() {
        session.change_players();
    }
    // The two boards may just have changed their roles.
    impacts::play(session, &volleys, cx);
    session.trim_aim();

    // Each volley is read out by itself, so that the next one cannot swallow it.
    let announcement = Narrator::new(session, cx.words()).announce_last_volley();
    cx.effect(Effect::Announce(announcement));
    Some(Outcome::feedback(Feedback::ShowStatusSilently))
}
