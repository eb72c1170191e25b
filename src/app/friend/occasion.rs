//! What the table shows and offers in a game with a friend.

use super::{invitation_fragment, words};
use crate::app::courier::{Reach, Readiness};
use crate::app::game::duel::{Carriage, Duel, End};
use crate::app::game::{Session, Setup};
use crate::app::language::{Words, msg};
use crate::app::play::{Occasion, Offer};
use crate::app::screen::Parts;
use crate::app::{Context, Named, Route};
use crate::model::Preset;

pub struct Distant;

impl Occasion for Distant {
    fn fragment(&self, session: &Session, _: &Context) -> String {
        session.duel().map(invitation_fragment).unwrap_or_default()
    }

    fn next_step(&self, session: &Session, cx: &Context) -> Option<String> {
        words::next_step(session, cx.words())
    }

    fn aside(&self, session: &Session, cx: &Context) -> String {
        let mailbox = session.duel().map_or("", |duel| &duel.key);
        let connection = match cx.courier.readiness() {
            Readiness::Failed => cx.words().get(msg::ENGINE_OUT_OF_REACH),
            _ if cx.reach(mailbox) == Reach::Connecting => cx.words().get(msg::CONNECTING),
            _ if cx.is_slow(mailbox) => cx.words().get(msg::STILL_SENDING),
            _ => String::new(),
        };
        cx.words().sentences(&[words::conversation(session, cx.words()), connection])
    }

    /// The move as a link, where that is the only way that is known to work.
    fn offer(&self, session: &Session, cx: &Context) -> Option<Offer> {
        let duel = session.duel().filter(|duel| duel.outgoing().is_some())?;
        let text = match (cx.reach(&duel.key), duel.route) {
            (_, Carriage::Hand) => cx.words().say(msg::PLAYING_BY_LINKS, [&words::friend(session, cx.words())]),
            (Reach::Unreachable, _) => cx.words().get(msg::NO_CONNECTION),
            _ => return None,
        };
        Some(Offer { text, button: msg::SEND_MOVE, route: Route::SendMove(session.id.clone()) })
    }

    fn draw(&self, session: &Session, cx: &Context, parts: &mut Parts) {
        let (Some(duel), Some(course), words) = (session.duel(), session.course(), cx.words()) else { return };
        let (name, is_open) = (words::friend(session, words), duel.friend.is_empty());
        parts.attribute(Parts::ROOT, "data-post", cx.reach(&duel.key).name());
        parts.show("friend-menu");
        parts.show_if("leave", course.end.is_none());
        parts.text("leave-text", &words.get(words::leaving(course)));
        parts.text("waiting-menu", &words.get(if duel.is_joined() { msg::FRIEND_MENU } else { msg::FRIEND_OPTIONS }));
        parts.show_if("friend-ending", duel.is_joined());
        parts.value("invite", &if is_open { cx.shared_link(&invitation_fragment(duel)) } else { String::new() });
        parts.show_if("inviting", is_open);
        let greeting = match session.placing() {
            _ if is_open && cx.reach(&duel.key) == Reach::Unreachable => words.get(msg::INVITE_NO_CONNECTION),
            _ if is_open => words.get(msg::INVITE_NOW),
            None => return,
            Some(_) if duel.mine.round > 0 => words.sentences(&[words.get(msg::IS_REMATCH), score(session, cx)]),
            Some(_) if duel.is_host() => words.say(msg::FRIEND_JOINED, [&name]),
            Some(_) => words.sentences(&[words.say(msg::INVITES_YOU, [&name]), unusual_rules(session, words)]),
        };
        parts.show_if("friend", course.end.is_none());
        parts.text("friend-text", &greeting);
        parts.show_if("friend-name", !duel.is_host() && duel.mine.round == 0);
        parts.value("friend-name", &cx.settings.name);
        parts.attribute("friend-name", "placeholder", &words.get(msg::YOUR_NAME));
    }

    fn standing(&self, session: &Session, cx: &Context) -> String {
        let (words, name) = (cx.words(), words::friend(session, cx.words()));
        let wants_more =
            session.duel().is_some_and(Duel::friend_wants_more).then(|| words.say(msg::WANTS_REMATCH, [&name]));
        words.sentences(&[score(session, cx), wants_more.unwrap_or_default()])
    }

    fn draw_ending(&self, session: &Session, _: &Context, parts: &mut Parts) {
        parts.flag(
            "rematch",
            "hidden",
            matches!(session.course().and_then(|course| course.end), Some(End::Unproven(..))),
        );
    }

    fn after(&self, session: &Session) -> Route {
        session.duel().and_then(Duel::rematch).map_or(Route::NewGame, |_| Route::Rematch(session.id.clone()))
    }

    fn summary(&self, session: &Session, cx: &Context) -> String {
        words::summary(session, cx.words())
    }

    /// A guest's name goes with their fleet, and not with every letter of it that they type.
    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        let name = Setup::tidy_name(&cx.settings.name);
        let is_unnamed = |duel: &Duel| duel.mine.serial == 0 && duel.mine.name != name && !duel.is_host();
        if session.placing().is_none() && session.duel().is_some_and(is_unnamed) {
            session.change_duel(&|duel| duel.rename(&name));
        }
    }

    /// An old copy of the game first hears what the player has done since.
    fn may_fire(&self, session: &Session, cx: &Context) -> bool {
        session.duel().is_some_and(|duel| cx.reach(&duel.key) != Reach::Connecting)
    }
}

/// The board and the fleet, and whatever else differs from the classic game.
fn unusual_rules(session: &Session, words: &Words) -> String {
    let usual = words.describe(&Preset::Classic.rules(), &session.seats);
    let mut sentences = words.describe(session.rules(), &session.seats);
    sentences.retain(|sentence| !usual[1..].contains(sentence));
    words.sentences(&sentences)
}

/// Over the whole series, once a game has been won.
fn score(session: &Session, cx: &Context) -> String {
    let mut score = session.duel().map_or([0; 2], |duel| duel.score);
    if let Some(winner) = session.winner() {
        score[winner.index()] += 1;
    }
    let name = words::friend(session, cx.words());
    if score == [0; 2] { String::new() } else { cx.words().say(msg::SERIES_SCORE, [&score[0], &name, &score[1]]) }
}
