//! Decides how an online game has ended.
//!
//! Each rule here reads the same from either side, so two pages that hold the same two messages reach one outcome.
//! A page that has stopped, and has not heard the friend's last moves, has an outcome that may still be corrected.

use super::move_log::{MoveLog, StopReason};
use super::{OnlineGame, OnlineState, Restored};
use crate::model::Side;

/// How a player can lose other than by the sinking of their fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Forfeit {
    Resigned,
    /// The host's coin is not the one that was promised.
    Toss,
    /// Two of the player's signed messages disagree. That now ends a game with no result, since an old backup can
    /// cause it, but results of release 2 have it.
    Rewritten,
    IllegalShot,
    FalseAnswer,
    /// The fleet that was revealed breaks the rules, or is not the one that the player committed to.
    FalseFleet,
}

/// How a game has ended. The player is [`Side::First`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// This side has won, perhaps by the other's forfeit.
    Settled(Side, Option<Forfeit>),
    /// The same, but the friend has not yet revealed the fleet that would prove their answers true.
    Unproven(Side, Option<Forfeit>),
    /// This side left before any shot.
    CalledOff(Side),
    /// This side ended the game because the other had been silent for too long.
    Abandoned(Side),
    /// Each player left without knowing that the other had.
    BothLeft,
    /// This side's moves disagree with those that it sent before.
    Contradicted(Side),
    /// The friend's page says that the player cheated, which cannot be checked here.
    Disputed,
    /// The host is playing somebody else.
    Taken,
}

/// `foul` is any breach of the protocol that replaying the friend's moves has found.
pub(super) fn decide(
    game: &OnlineGame,
    state: &OnlineState,
    theirs: &MoveLog,
    foul: Option<Forfeit>,
) -> Option<End> {
    let mine = &game.mine.log;
    if game.is_taken() {
        return Some(End::Taken);
    }
    if game.restored == Restored::Unchecked && !mine.is_closed() {
        return None;
    }
    let accusation = match mine.stop_reason() {
        Some(StopReason::Accuses(foul)) => Some(foul),
        _ => foul,
    };
    if let Some(foul) = accusation {
        return Some(after_foul(foul, game));
    }
    // A friend whose fleet is sunk cannot undo that by this charge, unless this copy gives reason to believe it.
    let is_charged = theirs.stop_reason() == Some(StopReason::Accuses(Forfeit::Rewritten));
    if is_charged && (game.may_lack_own_moves() || state.history.winner().is_none()) {
        return Some(End::Contradicted(Side::First));
    }
    if let Some(winner) = state.history.winner() {
        return Some(after_sinking(winner, state, mine, theirs));
    }
    if has_left(mine) {
        return Some(after_own_leaving(mine, theirs));
    }
    // The friend's last words answer moves that this copy lacks, and only those can tell how the game ended.
    if game.is_behind() && mine.stop().is_none() {
        return None;
    }
    after_friends_leaving(state, theirs)
}

fn after_foul(foul: Forfeit, game: &OnlineGame) -> End {
    if foul == Forfeit::Rewritten {
        return End::Contradicted(Side::Second);
    }
    // The friend's answers may be true of shots that another copy of this game fired.
    if game.may_lack_own_moves() {
        return End::Contradicted(Side::First);
    }
    End::Settled(Side::First, Some(foul))
}

/// A fleet that was sunk by a volley that counts decides the game, whoever left afterwards.
fn after_sinking(winner: Side, state: &OnlineState, mine: &MoveLog, theirs: &MoveLog) -> End {
    // Release 2 does not count a volley whose player resigned before its answer, and has already recorded their loss.
    let resigned_before_answer = theirs.stop().is_some_and(|stop| {
        stop.reason == StopReason::Resigned && stop.volleys < state.history.volleys().len()
    });
    if winner == Side::Second && resigned_before_answer {
        return claim(Side::First, Some(Forfeit::Resigned), state);
    }
    // A player who stops waiting for the proof takes the answers as they stand.
    if has_left(mine) {
        return End::Settled(winner, None);
    }
    claim(winner, None, state)
}

fn after_own_leaving(mine: &MoveLog, theirs: &MoveLog) -> End {
    if has_left(theirs) {
        End::BothLeft
    } else if mine.stop_reason() == Some(StopReason::Abandoned) {
        End::Abandoned(Side::First)
    } else if mine.has_shots() {
        End::Settled(Side::Second, Some(Forfeit::Resigned))
    } else {
        End::CalledOff(Side::First)
    }
}

fn after_friends_leaving(state: &OnlineState, theirs: &MoveLog) -> Option<End> {
    // A friend who shows their fleet early has left too.
    if !theirs.is_closed() {
        return None;
    }
    let end = match theirs.stop_reason() {
        Some(StopReason::Accuses(_)) => End::Disputed,
        Some(StopReason::Abandoned) => End::Abandoned(Side::Second),
        _ if state.begun && theirs.has_shots() => {
            claim(Side::First, Some(Forfeit::Resigned), state)
        }
        _ => End::CalledOff(Side::Second),
    };
    Some(end)
}

/// Returns whether a player has stopped of their own accord.
pub(super) fn has_left(log: &MoveLog) -> bool {
    matches!(
        log.stop_reason(),
        Some(StopReason::Resigned | StopReason::Abandoned)
    )
}

fn claim(winner: Side, forfeit: Option<Forfeit>, state: &OnlineState) -> End {
    if state.game.is_some() {
        End::Settled(winner, forfeit)
    } else {
        End::Unproven(winner, forfeit)
    }
}
