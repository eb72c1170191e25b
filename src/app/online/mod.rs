//! Playing a friend on another device: inviting, joining and playing again. The rules of the exchange are in
//! [`crate::protocol`].

mod kind;
mod leaving;
mod loading;
mod menu;
mod moving;
mod qr;
mod results;
mod sentences;
mod stored;
mod sync;
mod wrong_browser;

pub use kind::OnlineKind;
pub use leaving::ask_to_leave;
pub use loading::Loading;
pub use menu::FriendMenu;
pub use moving::arrive;
pub use qr::QrCode;
pub use sentences::summary;
pub use sync::{OnlineSync, waits_for_player};
pub use wrong_browser::WrongBrowser;

use stored::{deliver, find_game, replace_by_next_game, why_it_is_gone};

use crate::app::context::Context;
use crate::app::game::{Match, OnlineMatch, Session, Setup};
use crate::app::language::msg;
use crate::app::mode::{Outcome, Route};
use crate::app::saved::share;
use crate::app::transport::LoadState;
use crate::players::tidy_name;
use crate::protocol::invitation::{self, LONG_DIGITS, MOST_RELAYS, SHORT_DIGITS};
use crate::protocol::{Invitation, Medium, Message, MessageError, OnlineGame};

/// Makes an invitation. If no relays are given, it names the site's.
pub fn host(setup: Setup, relays: Option<Vec<String>>, cx: &mut Context) -> Outcome {
    if !is_transport_ready(cx) {
        return after_loading(Route::Host(setup, relays));
    }
    let has_own_relays = relays.is_some();
    let mut relays = relays.unwrap_or_else(|| cx.transport.relays());
    relays.retain(|relay| invitation::may_call(relay, &cx.page));
    relays.truncate(MOST_RELAYS);
    cx.settings.remember_rules(&setup.rules);
    cx.ask_for_lasting_storage();
    let signer = cx.randomness.hex_digits(LONG_DIGITS);
    let invitation = Invitation {
        rules: setup.rules.even(),
        first: setup.first,
        secret: cx.randomness.hex_digits(SHORT_DIGITS),
        host: cx.transport.public_key(&signer),
        promise: invitation::promise(&invitation::coin(&signer)),
        name: tidy_name(&cx.settings.name),
        relays,
        has_own_relays,
    };
    start_game(invitation, signer, cx)
}

/// Shows an invitation, or opens its game if this browser is already one of its two players. Nothing is sent until the
/// guest has placed a fleet.
pub fn join(invitation: Invitation, cx: &mut Context) -> Outcome {
    if let Some(session) = find_game(cx, &|game| game.invitation.secret == invitation.secret) {
        return Outcome::go(Route::game(session));
    }
    if let Some(why) = why_it_is_gone(&invitation.fingerprint(), cx) {
        return Outcome::go(Route::OwnGame).with_refusal(cx.words().get(why));
    }
    if !is_transport_ready(cx) {
        return after_loading(Route::Join(invitation));
    }
    start_game(invitation, cx.randomness.hex_digits(LONG_DIGITS), cx)
}

/// Opens the game that a nudge or a notification is about.
pub fn open(wanted: &str, cx: &mut Context) -> Outcome {
    if let Some(session) = find_game(cx, &|game| game.invitation.fingerprint() == wanted) {
        return Outcome::go(Route::game(session));
    }
    match why_it_is_gone(wanted, cx) {
        Some(why) => Outcome::go(Route::Table).with_refusal(cx.words().get(why)),
        None => Outcome::go(Route::WrongBrowser(
            msg::GAME_NOT_HERE,
            format!("#game={wanted}"),
        )),
    }
}

/// Shares a short message that asks the friend to come back to this game.
fn nudge(game: &OnlineGame, cx: &Context) -> Route {
    let link = cx.shared_link(&game_fragment(game));
    Route::Share(format!("{} {link}", cx.words().get(msg::NUDGE_TEXT)))
}

/// Takes a message that came in a link, and opens its game.
pub fn receive_move(encrypted: String, cx: &mut Context) -> Outcome {
    for mut session in cx.store.online_games().into_iter().rev() {
        if !is_transport_ready(cx) {
            return after_loading(Route::ReceiveMove(encrypted));
        }
        let Some(OnlineMatch { game, .. }) = session.online() else {
            continue;
        };
        let Some((from, text)) = cx
            .transport
            .decrypt_from_link(&game.invitation.secret, &encrypted)
        else {
            continue;
        };
        let is_own = game.key == from;
        let problem = match Message::read(&text) {
            Err(MessageError::Newer) => Some(msg::LINK_NEWER),
            Err(MessageError::Malformed) => Some(msg::LINK_DAMAGED),
            Ok(message) => match deliver(&mut session, &from, &message, Medium::Link, 0, cx) {
                None => Some(msg::MOVE_OF_STRANGER),
                Some(()) if is_own => Some(msg::MOVE_IS_OWN),
                Some(()) => None,
            },
        };
        let outcome = Outcome::go(Route::game(session));
        return match problem {
            Some(problem) => outcome.with_refusal(cx.words().get(problem)),
            None => outcome,
        };
    }
    Outcome::go(Route::WrongBrowser(
        msg::MOVE_NO_GAME,
        share::move_link(&encrypted),
    ))
}

/// Shares all the player's moves so far as a link.
pub fn send_move(id: &str, cx: &mut Context) -> Outcome {
    let Some(Match::Online(online)) = cx.store.game(id).map(|session| session.state) else {
        return Outcome::default();
    };
    let Some(text) = online.game.outgoing() else {
        return Outcome::default();
    };
    if !is_transport_ready(cx) {
        return Outcome::refuse(cx.words().get(msg::PART_NOT_LOADED));
    }
    let encrypted =
        cx.transport
            .encrypt_for_link(&online.game.invitation.secret, &online.game.signer, &text);
    Outcome::go(Route::Share(cx.shared_link(&share::move_link(&encrypted))))
}

/// Opens the next game of the series, which takes this one's place.
pub fn rematch(id: &str, cx: &mut Context) -> Outcome {
    match replace_by_next_game(id, cx, &|_| {}) {
        Some(session) => Outcome::go(Route::game(session)),
        None => Outcome::default(),
    }
}

fn is_transport_ready(cx: &Context) -> bool {
    cx.transport.load_state() == LoadState::Ready
}

fn after_loading(route: Route) -> Outcome {
    Outcome::go(Route::AfterLoadingTransport(Box::new(route)))
}

fn start_game(invitation: Invitation, signer: String, cx: &mut Context) -> Outcome {
    let key = cx.transport.public_key(&signer);
    let mut game = OnlineGame::new(invitation, signer, key, tidy_name(&cx.settings.name));
    game.updated_at = cx.now.milliseconds;
    game.friend_seen_at = cx.now.milliseconds;
    match Session::new_online(game, &mut cx.randomness) {
        Ok(session) => Outcome::go(Route::game(session)),
        Err(error) => Outcome::refuse(cx.words().fit_problem(error)),
    }
}

/// Returns the fragment that invites a friend, and that brings either player back to the game.
fn invitation_fragment(game: &OnlineGame) -> String {
    format!("#invite={}", share::invitation(&game.invitation))
}

/// Returns a short fragment that opens the game for either player, and that invites nobody else.
fn game_fragment(game: &OnlineGame) -> String {
    format!("#game={}", game.invitation.fingerprint())
}
