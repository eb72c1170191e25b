//! Finds out whether the player has seen a game's hidden fleet before. Such a game is a second try, and sets no score.

use crate::app::context::Context;
use crate::app::game::{Origin, Session};
use crate::app::record::FinishedGame;
use crate::encoding::{self, fingerprint};
use crate::model::Fleet;

/// Returns whether the player has seen this game's hidden fleet in another game or in a review.
pub fn is_fleet_known(session: &Session, cx: &mut Context) -> bool {
    if !session.origin.can_repeat() || session.shares_device() {
        return false;
    }
    let Some(fleet) = session.hidden_fleet() else {
        return false;
    };
    let encoded = encoding::fleet(fleet);
    if cx.settings.seen_fleets.contains(&fingerprint(&encoded)) {
        return true;
    }

    let is_daily = matches!(session.origin, Origin::Daily(_));
    let had_same_fleet = |result: &FinishedGame| {
        let is_same_daily = is_daily && result.origin == session.origin;
        result.id != session.id && (is_same_daily || result.has_fleet(&encoded))
    };
    if cx.store.record().0.iter().any(had_same_fleet) {
        return true;
    }

    let others = cx.store.games();
    others.iter().any(|other| {
        other.id != session.id && other.hidden_fleet() == Some(fleet) && has_shots(other)
    })
}

/// Remembers a fleet that the player has seen, and makes a second try of any unfinished hunt for it.
pub fn remember_fleet(fleet: &Fleet, cx: &mut Context) {
    let fingerprint = fingerprint(&encoding::fleet(fleet));
    if !cx.settings.seen_fleets.contains(&fingerprint) {
        cx.settings.seen_fleets.push(fingerprint);
    }
    for mut game in cx.store.games() {
        if game.origin.can_repeat()
            && game.hidden_fleet() == Some(fleet)
            && game.game_result().is_none()
        {
            game.second_try = true;
            cx.store.save_game(&game);
        }
    }
}

/// Remembers the fleet of a game whose shots have been deleted, if a link could bring that fleet back.
pub fn remember_deleted_game(session: &Session, cx: &mut Context) {
    // A solo game that was finished may have been sent as a challenge.
    let may_be_a_challenge = session.seats.are_solo() && session.game_result().is_some();
    if (session.origin.can_repeat() || may_be_a_challenge)
        && has_shots(session)
        && let Some(fleet) = session.hidden_fleet()
    {
        remember_fleet(fleet, cx);
    }
}

fn has_shots(session: &Session) -> bool {
    session
        .state
        .history()
        .is_some_and(|history| !history.volleys().is_empty())
}
