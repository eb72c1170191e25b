//! Works out where an address leads.

use crate::app::context::Context;
use crate::app::game::{MESSAGE_ID_PREFIX, MessageMatch, Opponent, Session, parse_date};
use crate::app::link::{Link, LinkProblem, Pair};
use crate::app::mode::{Outcome, PracticeRequest, ReviewPosition, Route};
use crate::app::saved::message_link::MessageLink;
use crate::app::saved::moved_game::MovedGame;
use crate::app::saved::{Unreadable, share};
use crate::app::{by_message, campaign, own_game, puzzle, second_try};
use crate::model::Side;
use crate::protocol::Custody;

/// Applies a link's settings, goes where it leads or else to `otherwise`, and says what is wrong with it.
pub fn follow(link: Link, otherwise: Route, cx: &mut Context) -> Outcome {
    cx.take_settings_from(&link);
    let mut route = if link.opens_game {
        game_of(&link, cx)
    } else {
        otherwise
    };
    if !link.fragment.is_empty() {
        route = Route::Fragment(link.fragment, Box::new(route));
    }
    report_problems(Outcome::go(route), link.problems, cx)
}

fn report_problems(outcome: Outcome, problems: Vec<LinkProblem>, cx: &Context) -> Outcome {
    outcome.with_translated(cx.words(), true, move |words| {
        let sentences: Vec<String> = problems
            .iter()
            .map(|problem| problem.describe(words))
            .collect();
        words.sentences(&sentences)
    })
}

/// Returns the route to the game that a link's query asks for.
fn game_of(link: &Link, cx: &mut Context) -> Route {
    let setup = link.setup(cx.language());
    // A frame's address comes back with every visit to its host, and then means the game that it began.
    if cx.framed {
        let mut games = cx.store.unfinished_games().into_iter();
        if let Some(game) = games.find(|game| game.comes_from(&setup, link.seed)) {
            return Route::game(game);
        }
    }
    if setup.opponent == Opponent::Online {
        Route::Host(setup, link.relays.clone())
    } else if setup.opponent == Opponent::ByMessage {
        Route::Start(setup)
    } else {
        Route::StartFromLink(setup, link.seed)
    }
}

/// Stays with the player's own game or, if that is not in progress, goes to a game with a distant friend.
pub fn start_of_visit(cx: &mut Context) -> Outcome {
    match latest_online_game(cx).or_else(|| awaited_game_by_message(cx)) {
        Some(game) if !own_game::load_or_start(cx).is_in_progress() => {
            Outcome::go(Route::game(game))
        }
        _ => Outcome::go(Route::Table),
    }
}

/// Returns the online game with the latest news, of those that are being played in this browser.
fn latest_online_game(cx: &mut Context) -> Option<Session> {
    let mut games = cx.store.online_games();
    games.retain(|game| {
        game.is_in_progress()
            && game
                .online()
                .is_some_and(|online| online.game.custody != Custody::Away)
    });
    games
        .into_iter()
        .max_by_key(|game| game.online().map(|online| online.game.updated_at))
}

fn awaited_game_by_message(cx: &mut Context) -> Option<Session> {
    let mut games = cx.store.games_by_message().into_iter();
    games.rfind(|game| {
        game.is_in_progress()
            && game
                .by_message()
                .is_some_and(MessageMatch::waits_for_player)
    })
}

pub fn follow_fragment(pairs: &[Pair], otherwise: Route, cx: &mut Context) -> Outcome {
    let why = match read_fragment(&pairs[0], &pairs[1..], cx) {
        Ok(route) => return Outcome::go(route),
        Err(why) => why,
    };
    // A link that cannot be read takes nobody away from their game. If it was a move, that is an online game.
    let fallback = match otherwise {
        Route::OwnGame => Route::Table,
        Route::StartOfVisit if pairs[0].name == "move" => {
            latest_online_game(cx).map_or(Route::Table, Route::game)
        }
        other => other,
    };
    report_problems(Outcome::go(fallback), vec![LinkProblem::Shared(why)], cx)
}

/// `view` is the fragment's first pair, and `details` are the rest.
fn read_fragment(view: &Pair, details: &[Pair], cx: &mut Context) -> Result<Route, Unreadable> {
    let value = &view.value;
    let route = match view.name.as_str() {
        "game" if value.is_empty() => Route::OwnGame,
        "game" if value.starts_with(MESSAGE_ID_PREFIX) => by_message::route_to(value, cx),
        "game" => Route::OnlineGame(value.clone()),
        "games" => Route::MyGames,
        "campaign" => campaign::route_of_link(value, details, cx),
        "daily" => Route::Daily(parse_date(value)),
        "calendar" => Route::Calendar(parse_date(value)),
        "puzzles" => Route::Puzzles(parse_date(value)),
        "puzzle" => puzzle::route_of_link(value)?,
        "techniques" => Route::Techniques(value.clone()),
        "enter-puzzle" => Route::EnterPuzzle,
        "record" => Route::Record,
        "practice" => Route::Practice(PracticeRequest::read(value, details)),
        "admiral" => Route::AdmiralMemory,
        "advisor" => Route::Advisor,
        "invite" => Route::Join(share::read_invitation(value)?),
        "move" => Route::ReceiveMove(share::read_move(value)?),
        "continue" => Route::Arrive(Box::new(MovedGame::read(value)?)),
        "message" => Route::MessageLink(Box::new(MessageLink::read(value)?)),
        "challenge" => Route::Challenge(share::read_challenge(value)?),
        "review" => {
            let replay = cx
                .store
                .record()
                .prefer_own_copy(share::read_review(value)?);
            if replay.id.is_none()
                && let Some(fleet) = replay.game.fleet(Side::Second)
            {
                second_try::remember_fleet(fleet, cx);
            }
            Route::Review(Box::new(replay), ReviewPosition::read(details))
        }
        _ => return Err(Unreadable::damaged("")),
    };
    Ok(route)
}
