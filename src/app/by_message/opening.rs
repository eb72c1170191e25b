//! Opens a link of a game by message, whoever opens it and however often.

use super::milestone::Milestone;
use super::{guest_id, host_id};
use crate::app::context::Context;
use crate::app::game::{
    First, LastGame, MessageMatch, MessageReply, MessageStage, Opponent, Phase, Session, Setup,
};
use crate::app::language::{Msg, msg};
use crate::app::mode::{Outcome, ReviewPosition, Route};
use crate::app::record::Replay;
use crate::app::saved::message_link::{Content, MessageLink};
use crate::app::table::record_result;
use crate::model::{Fleet, Game, Order, Side};

pub fn open(link: &MessageLink, cx: &mut Context) -> Outcome {
    let outcome = match &link.content {
        Content::Fleet(fleet, last_game) => open_fleet(link, fleet, last_game.as_ref(), cx),
        Content::Reply(reply) => open_reply(link, reply, cx),
        Content::Result(reply, orders) => open_result(link, reply, orders, cx),
    };
    outcome.unwrap_or_else(|| refuse(msg::LINK_DAMAGED, cx))
}

/// Begins the guest's hunt, unless this browser has already had a part in the game.
fn open_fleet(
    link: &MessageLink,
    fleet: &Fleet,
    last_game: Option<&LastGame>,
    cx: &mut Context,
) -> Option<Outcome> {
    let link_id = &link.link_id;
    if let Some(session) = cx.store.game(&guest_id(link_id)) {
        return Some(Outcome::go(Route::game(session)));
    }
    if let Some(session) = cx.store.game(&host_id(link_id)) {
        return Some(resume_from_own_link(session, cx));
    }
    for id in [guest_id(link_id), host_id(link_id)] {
        if let Some(replay) = cx.store.result(&id).and_then(|result| result.to_replay()) {
            return Some(review(replay).with_notice(cx.words().get(msg::MESSAGE_GAME_OVER)));
        }
    }
    if Milestone::SentFleet.is_reached(link_id, cx) {
        return Some(refuse(msg::LINK_IS_OWN, cx));
    }
    if Milestone::Hunted.is_reached(link_id, cx) {
        return Some(refuse(msg::HUNT_WAS_BEGUN, cx));
    }

    let news = last_game.and_then(|last_game| finish_last_game(last_game, cx));
    let hunt = Game::solo(link.rules.clone(), fleet.clone()).ok()?;
    let mut session = session_of(link, guest_id(link_id), false, MessageStage::Hunting(hunt));
    session.update_by_message(|game| game.last_game = last_game.cloned());
    Some(Outcome::go(Route::game(session)).with_notice(news.unwrap_or_default()))
}

/// Ends the game before a rematch, if the guest is still waiting for its result. Returns what to tell them.
fn finish_last_game(last_game: &LastGame, cx: &mut Context) -> Option<String> {
    let mut session = cx.store.game(&guest_id(&last_game.link_id))?;
    let MessageStage::Replied(reply) = session.by_message()?.stage.clone() else {
        return None;
    };
    if reply.code() != last_game.reply_code {
        return None;
    }
    let game = reply.finish_race(
        Side::Second,
        session.first_in_race(),
        &last_game.host_orders,
    )?;
    session.update_by_message(|by_message| by_message.stage = MessageStage::Racing { reply, game });
    cx.store.save_game(&session);
    record_result(&session, 0, cx);

    let words = cx.words();
    let winner = match session.state.winner()? {
        Side::First => words.get(msg::YOU_WON_LAST_GAME),
        Side::Second => words.say(msg::THEY_WON_LAST_GAME, [&words.distant_friend(&session)]),
    };
    Some(words.sentences(&[winner, words.get(msg::IS_IN_RECORD)]))
}

/// Begins the host's race. The reply holds both fleets, so any browser but the guest's can play it.
fn open_reply(link: &MessageLink, reply: &MessageReply, cx: &mut Context) -> Option<Outcome> {
    let link_id = &link.link_id;
    let ids = [
        host_id(link_id),
        format!("{}-{}", host_id(link_id), reply.code()),
    ];
    for id in &ids {
        if let Some(session) = find_race(link, reply, id, cx) {
            return Some(Outcome::go(Route::game(session)));
        }
    }
    if let Some(session) = cx.store.game(&guest_id(link_id)) {
        let stage = &session.by_message()?.stage;
        if stage.reply() == Some(reply) {
            return Some(resume_from_own_link(session, cx));
        }
        if !stage.hunt()?.volleys().is_empty() {
            return Some(refuse_other_guests_link(session, cx));
        }
        // The host has only looked at their own first link in this browser.
        cx.store.delete_game(&session.id);
    }

    if Milestone::Replied(reply).is_reached(link_id, cx) {
        return Some(refuse(msg::LINK_IS_OWN, cx));
    }
    if Milestone::Raced(reply).is_reached(link_id, cx) {
        return Some(refuse(msg::HUNT_WAS_BEGUN, cx));
    }
    if Milestone::Hunted.is_reached(link_id, cx) {
        return Some(refuse(msg::LINK_OF_OTHER_GUEST, cx));
    }

    let [first_id, further_id] = ids;
    let has_other_race = cx
        .store
        .game(&first_id)
        .is_some_and(|session| session.state.game().is_some());
    let id = if has_other_race || cx.store.result(&first_id).is_some() {
        further_id
    } else {
        first_id
    };
    let game = reply.begin_race(Side::First, link.first(Side::First))?;
    let session = session_of(
        link,
        id,
        true,
        MessageStage::Racing {
            reply: reply.clone(),
            game,
        },
    );
    cx.store.save_game(&session);

    let mut outcome = Outcome::go(Route::game(session));
    if !Milestone::SentFleet.is_reached(link_id, cx) {
        Milestone::SentFleet.remember(link_id, cx);
        outcome = outcome.with_notice(cx.words().get(msg::FLEET_CAME_WITH_REPLY));
    }
    Some(outcome)
}

/// Returns the host's race against this reply, if it is stored under this id or can be rebuilt from the Record.
fn find_race(
    link: &MessageLink,
    reply: &MessageReply,
    id: &str,
    cx: &mut Context,
) -> Option<Session> {
    if let Some(session) = cx.store.game(id) {
        let is_same_reply = session.by_message()?.stage.reply() == Some(reply);
        return is_same_reply.then_some(session);
    }
    let game = cx.store.result(id)?.game()?;
    if !reply.is_raced_in(&game, Side::First) {
        return None;
    }
    let mut session = session_of(
        link,
        id.into(),
        true,
        MessageStage::Racing {
            reply: reply.clone(),
            game,
        },
    );
    session.update_by_message(|game| game.is_result_sent = true);
    Some(session)
}

/// Opens the review of the finished race. In the guest's browser, it also ends their game.
fn open_result(
    link: &MessageLink,
    reply: &MessageReply,
    orders: &[Order],
    cx: &mut Context,
) -> Option<Outcome> {
    let link_id = &link.link_id;
    let finished = |host: Side, id: String| {
        let game = reply.finish_race(host, link.first(host), orders)?;
        Some(session_of(
            link,
            id,
            host == Side::First,
            MessageStage::Racing {
                reply: reply.clone(),
                game,
            },
        ))
    };

    let mut is_guest = Milestone::Replied(reply).is_reached(link_id, cx);
    if let Some(session) = cx.store.game(&guest_id(link_id)) {
        let Some(own_reply) = session.by_message()?.stage.reply() else {
            // It would show the fleet that the player is still hunting.
            return Some(refuse_other_guests_link(session, cx));
        };
        is_guest = own_reply == reply;
    }
    if is_guest {
        let session = finished(Side::Second, guest_id(link_id))?;
        return show_to_guest(session, cx);
    }

    let is_host = Milestone::Raced(reply).is_reached(link_id, cx)
        && !Milestone::Hunted.is_reached(link_id, cx);
    let host = if is_host { Side::First } else { Side::Second };
    let replay = Replay {
        id: None,
        ..Replay::of(&finished(host, guest_id(link_id))?)?
    };
    if is_host {
        let own_copy = cx.store.record().prefer_own_copy(replay);
        return Some(review(own_copy).with_notice(cx.words().get(msg::LINK_IS_OWN)));
    }
    // The review shows both fleets.
    Milestone::Raced(reply).remember(link_id, cx);
    if !Milestone::SentFleet.is_reached(link_id, cx) {
        Milestone::Hunted.remember(link_id, cx);
    }
    Some(review(replay).with_notice(cx.words().get(msg::RESULT_FROM_ELSEWHERE)))
}

/// Records the guest's game, and opens its review. The first result that comes for it stands.
fn show_to_guest(finished: Session, cx: &mut Context) -> Option<Outcome> {
    let stored = cx
        .store
        .game(&finished.id)
        .filter(|stored| stored.state.winner().is_some());
    let session = stored.unwrap_or(finished);
    cx.store.save_game(&session);
    record_result(&session, 0, cx);
    cx.store.list_other_games();

    let words = cx.words();
    let winner = session.state.winner()?;
    let shots = session.state.game()?.shot_count(winner);
    let verdict = match winner {
        Side::First => words.say(msg::YOU_WIN, [&shots]),
        Side::Second => words.say(msg::THEY_WIN, [&words.distant_friend(&session), &shots]),
    };
    let news = words.sentences(&[
        verdict,
        words.series_score(&session),
        words.get(msg::BACK_FOR_REMATCH),
    ]);
    Some(review(Replay::of(&session)?).with_notice(news))
}

/// Makes the game that a friend's link describes.
fn session_of(link: &MessageLink, id: String, is_host: bool, stage: MessageStage) -> Session {
    let setup = Setup {
        opponent: Opponent::ByMessage,
        first: if link.host_begins == is_host {
            First::You
        } else {
            First::Opponent
        },
        names: [String::new(), link.sender.clone()],
        ..Setup::solo(link.rules.clone())
    };
    let mut series = link.score;
    if !is_host {
        series.reverse();
    }
    Session::new_by_message(
        id,
        setup,
        series,
        MessageMatch::new(&link.link_id, is_host, stage),
    )
}

/// Opens the game whose own link the player has followed, and says so if the friend still needs that link.
fn resume_from_own_link(session: Session, cx: &Context) -> Outcome {
    let is_waiting = session.phase() == Phase::Waiting;
    let outcome = Outcome::go(Route::game(session));
    if is_waiting {
        outcome.with_notice(cx.words().get(msg::LINK_IS_OWN))
    } else {
        outcome
    }
}

/// Opens the player's own game in place of the link, which belongs to another guest of the same host.
fn refuse_other_guests_link(session: Session, cx: &Context) -> Outcome {
    Outcome::go(Route::game(session)).with_refusal(cx.words().get(msg::LINK_OF_OTHER_GUEST))
}

fn review(replay: Replay) -> Outcome {
    Outcome::go(Route::Review(Box::new(replay), ReviewPosition::default()))
}

fn refuse(why: Msg<0>, cx: &Context) -> Outcome {
    Outcome::go(Route::Table).with_refusal(cx.words().get(why))
}
