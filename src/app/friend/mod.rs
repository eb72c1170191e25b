//! A friend on another device: inviting, joining and playing again. The protocol is in `game::duel`.

mod leaving;
mod menu;
mod occasion;
mod post;
mod words;

pub use leaving::leave;
pub use menu::FriendMenu;
pub use occasion::Distant;
pub use post::Post;

use super::courier::Readiness;
use super::frame::Need;
use super::game::duel::invitation::{self, LONG_DIGITS, MOST_RELAYS, SHORT_DIGITS};
use super::game::duel::{Carriage, Duel, Invitation, Letter};
use super::game::{RulesProblem, Session, Setup};
use super::language::msg;
use super::mode::Outcome;
use super::play::record_result;
use super::saved::{Unreadable, share};
use super::{Context, Route};

/// Makes an invitation. With no relays given, it names the site's.
pub fn host(setup: Setup, relays: Option<Vec<String>>, cx: &mut Context) -> Outcome {
    if !is_ready(cx) {
        return Outcome::go(Route::Load(Need::Courier, Box::new(Route::Host(setup, relays))));
    }
    let mut relays = relays.unwrap_or_else(|| cx.courier.relays());
    relays.retain(|relay| invitation::may_call(relay, &cx.page));
    relays.truncate(MOST_RELAYS);
    cx.settings.remember_rules(&setup.rules);
    let signer = cx.entropy.digits(LONG_DIGITS);
    let invitation = Invitation {
        rules: setup.rules.even(),
        first: setup.first,
        secret: cx.entropy.digits(SHORT_DIGITS),
        host: cx.courier.public_key(&signer),
        promise: invitation::promise(&invitation::coin(&signer)),
        name: Setup::tidy_name(&cx.settings.name),
        relays,
    };
    sit_down(invitation, signer, cx)
}

/// Joins, unless this browser is already one of the two.
pub fn join(invitation: Invitation, cx: &mut Context) -> Outcome {
    let is_this = |game: &Session| game.duel().is_some_and(|duel| duel.invitation.secret == invitation.secret);
    match cx.store.distant_games().into_iter().rfind(is_this) {
        Some(game) => Outcome::go(Route::Game(Box::new(game))),
        None if is_ready(cx) => sit_down(invitation, cx.entropy.digits(LONG_DIGITS), cx),
        None => Outcome::go(Route::Load(Need::Courier, Box::new(Route::Join(invitation)))),
    }
}

/// Takes a move that was sent by hand.
pub fn open_move(sealed: String, cx: &mut Context) -> Outcome {
    let games = cx.store.distant_games();
    if !games.is_empty() && !is_ready(cx) {
        return Outcome::go(Route::Load(Need::Courier, Box::new(Route::Move(sealed))));
    }
    let opened = |game: Session| Some((cx.courier.open(&game.duel()?.invitation.secret, &sealed)?, game));
    let Some(((from, text), mut game)) = games.into_iter().rev().find_map(opened) else {
        return Outcome::go(Route::OwnGame).with_notice(cx.words().get(msg::MOVE_NO_GAME), true);
    };
    let problem = match Letter::read(&text) {
        Err(Unreadable::Newer) => Some(msg::LINK_NEWER),
        Err(Unreadable::Damaged(_)) => Some(msg::LINK_DAMAGED),
        Ok(letter) => match deliver(&mut game, &from, &letter, Carriage::Hand, cx) {
            None => Some(msg::MOVE_OF_STRANGER),
            Some(()) => game.duel().is_some_and(|duel| duel.key == from).then_some(msg::MOVE_IS_OWN),
        },
    };
    let problem = problem.map(|problem| cx.words().get(problem)).unwrap_or_default();
    Outcome::go(Route::Game(Box::new(game))).with_notice(problem, true)
}

/// The next game takes this one's place.
pub fn rematch(id: &str, cx: &mut Context) -> Outcome {
    replace_by_next(id, cx, &|_| {}).map(|game| Outcome::go(Route::Game(Box::new(game)))).unwrap_or_default()
}

/// The next is saved first, so that another tab always has a game of the series to follow.
fn replace_by_next(id: &str, cx: &mut Context, how: &dyn Fn(&mut Duel)) -> Option<Session> {
    let next = Duel { heard: cx.now.milliseconds, ..cx.store.game(id)?.duel()?.rematch()? };
    let mut game = Session::distant(next, &mut cx.entropy).ok()?;
    game.change_duel(how);
    cx.store.save_game(&game);
    cx.store.delete_game(id);
    Some(game)
}

fn is_ready(cx: &Context) -> bool {
    cx.courier.readiness() == Readiness::Ready
}

fn sit_down(invitation: Invitation, signer: String, cx: &mut Context) -> Outcome {
    let key = cx.courier.public_key(&signer);
    let duel = Duel::new(invitation, signer, key, Setup::tidy_name(&cx.settings.name));
    match Session::distant(Duel { heard: cx.now.milliseconds, ..duel }, &mut cx.entropy) {
        Ok(game) => Outcome::go(Route::Game(Box::new(game))),
        Err(error) => Outcome::refuse(cx.words().rules_problem(RulesProblem::Fit(error))),
    }
}

/// Changes a stored game. The table follows it, as it would another tab.
fn change(id: &str, cx: &mut Context, how: &dyn Fn(&mut Duel)) {
    if let Some(mut game) = cx.store.game(id) {
        game.change_duel(how);
        game.change_duel(&|duel| duel.heard = cx.now.milliseconds);
        cx.store.save_game(&game);
        record_result(&game, cx);
    }
}

/// Fails if the letter is a stranger's.
fn deliver(game: &mut Session, from: &str, letter: &Letter, route: Carriage, cx: &mut Context) -> Option<()> {
    let (known, mut duel) = (game.duel()?, game.duel()?.clone());
    duel.receive(from, letter)?;
    if duel != *known {
        duel.heard = cx.now.milliseconds;
        duel.route = if from == duel.key { duel.route } else { route };
        game.set_duel(duel);
        cx.store.save_game(game);
        record_result(game, cx);
    }
    Some(())
}

/// The link that invites a friend, and brings either of them back.
fn invitation_fragment(duel: &Duel) -> String {
    format!("#invite={}", share::invitation(&duel.invitation))
}

/// Shares the player's side so far, as a link.
pub fn send_move(id: &str, cx: &mut Context) -> Outcome {
    let duel = cx.store.game(id).and_then(|game| game.duel().cloned()).filter(|_| is_ready(cx));
    let Some((text, duel)) = duel.as_ref().and_then(Duel::outgoing).zip(duel) else {
        return Outcome::refuse(cx.words().get(msg::ENGINE_OUT_OF_REACH));
    };
    let sealed = cx.courier.seal(&duel.invitation.secret, &duel.signer, &text);
    Outcome::go(Route::Share(cx.shared_link(&share::by_hand(&sealed))))
}
