//! Where an address leads.

use super::Route;
use crate::app::Context;
use crate::app::bookmark::Bookmark;
use crate::app::game::{Date, Mission, Opponent, Origin, Session, Setup};
use crate::app::link::{Link, LinkProblem, Pair, value_of};
use crate::app::mode::{Layer, Outcome};
use crate::app::play::own;
use crate::app::saved::{Unreadable, share};

/// Takes a link's settings, goes where it leads or else `otherwise`, and says what is wrong with it.
pub fn follow(link: Link, otherwise: Route, cx: &mut Context) -> Outcome {
    if let Some(language) = link.language {
        cx.choose_language(language);
    }
    cx.settings.theme = link.theme.unwrap_or(cx.settings.theme);
    cx.settings.pace = link.pace.unwrap_or(cx.settings.pace);
    let started = link.opens_game.then(|| match link.setup(cx.language()) {
        setup if let Some(game) = game_in_frame(&setup, link.seed, cx) => Route::Game(Box::new(game)),
        setup if setup.opponent == Opponent::Online => Route::Host(setup, link.relays.clone()),
        setup => Route::Linked(setup, link.seed),
    });
    let (problems, otherwise) = (link.problems_in(cx.words()), started.unwrap_or(otherwise));
    let route = if link.fragment.is_empty() { otherwise } else { Route::Fragment(link.fragment, Box::new(otherwise)) };
    Outcome::go(route).with_notice(problems, true)
}

/// A frame's address comes back with every visit to its host, and then means the game that it began.
fn game_in_frame(setup: &Setup, seed: Option<u32>, cx: &mut Context) -> Option<Session> {
    let games = if cx.framed { cx.store.unfinished_games() } else { Vec::new() };
    games.into_iter().find(|game| game.comes_from(setup, seed))
}

/// The player's own game, which the page opens with, or, if that is not under way, the latest with a distant friend.
pub fn resume(cx: &mut Context) -> Layer {
    let distant = cx.store.distant_games().into_iter().filter(Session::is_under_way);
    match distant.max_by_key(|game| game.duel().map(|duel| duel.heard)) {
        Some(game) if !own::game(cx).is_under_way() => Route::Game(Box::new(game)).open(cx),
        _ => Layer::Table(None),
    }
}

pub fn follow_fragment(pairs: &[Pair], otherwise: Route, cx: &mut Context) -> Outcome {
    match read_fragment(&pairs[0], &pairs[1..], cx) {
        Ok(route) => Outcome::go(route),
        Err(why) => Outcome::go(otherwise).with_notice(LinkProblem::Shared(why).in_words(cx.words()), true),
    }
}

fn read_fragment(Pair { name, value, .. }: &Pair, place: &[Pair], cx: &mut Context) -> Result<Route, Unreadable> {
    Ok(match name.as_str() {
        "games" => Route::Games,
        "campaign" => Mission::parse(value).map_or(Route::Campaign, |mission| attempt_at(mission, place, cx)),
        "daily" => Route::Daily(Date::parse(value)),
        "record" => Route::Record,
        "calendar" => Route::Calendar(Date::parse(value)),
        "admiral" => Route::PlayerProfile,
        "advisor" => Route::Advisor,
        "invite" => Route::Join(share::read_invitation(value)?),
        "move" => Route::Move(share::read_by_hand(value)?),
        "challenge" => Route::Challenge(share::read_challenge(value)?),
        "review" => {
            let replay = cx.store.record().recognise(share::read_review(value)?);
            Route::Review(Box::new(replay), Bookmark::read(place))
        }
        _ => return Err(Unreadable::damaged("")),
    })
}

/// Where a mission has two attempts under way, its address says which. An older address means the one at hand.
fn attempt_at(mission: Mission, place: &[Pair], cx: &mut Context) -> Route {
    let id = value_of(place, "game").unwrap_or(&cx.at_table);
    let attempt = cx.store.game(id).filter(|game| game.origin == Origin::Mission(mission));
    attempt.map_or(Route::Mission { mission, afresh: false }, |game| Route::Game(Box::new(game)))
}
