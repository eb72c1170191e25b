//! The My games view, which lists every unfinished game so that the player can resume it or give it up.

use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::language::{Words, join, msg};
use crate::app::markup::{Class, Id};
use crate::app::mode::{HandleInput, MessageStep, Mode, Outcome, Question, Route};
use crate::app::screen::{Bindings, Screen};
use crate::app::{own_game, second_try};
use crate::model::Side;

/// A function that says what a game is waiting for, or returns an empty text.
type DescribeWait = fn(&Session, &Context) -> String;

pub struct MyGames {
    /// The unfinished games, newest first.
    games: Vec<Session>,
    describe_wait: DescribeWait,
}

impl MyGames {
    pub fn new(describe_wait: DescribeWait) -> MyGames {
        MyGames {
            games: Vec::new(),
            describe_wait,
        }
    }

    fn game_row(&self, session: &Session, cx: &Context) -> Bindings {
        let words = cx.words();
        let waiting_for = (self.describe_wait)(session, cx);
        // While fleets are being placed, what the game waits for says it all.
        let details = if session.is_placing() && !waiting_for.is_empty() {
            waiting_for
        } else {
            join(&[waiting_for, describe_progress(session, words)], " ")
        };
        let mut row = Bindings::default();
        row.text(Class::Matchup, &words.game_title(session));
        row.text(Class::Details, &details);
        for (button, label) in [(Class::Resume, msg::RESUME), (Class::GiveUp, msg::GIVE_UP)] {
            row.text(button, &words.get(label));
            row.attribute(button, "value", &session.id);
        }
        row.flag(
            Class::GiveUp,
            "hidden",
            session.origin.is_current_daily(cx.now.date),
        );
        row
    }
}

impl HandleInput for MyGames {}

/// Brings a stored game to the table, unless another tab has just removed it.
pub fn resume(id: &str, cx: &mut Context) -> Outcome {
    match cx.store.game(id) {
        Some(session) => Outcome::go(Route::game(session)),
        None => Outcome::default(),
    }
}

/// Asks whether to give up a game. The question is withdrawn if another tab finishes the game.
pub fn ask_to_give_up(id: &str, cx: &mut Context) -> Outcome {
    let Some(session) = cx.store.game(id) else {
        return Outcome::default();
    };
    if session.online().is_some() {
        return Outcome::go(Route::LeaveOnlineGame(session.id));
    }
    if session.by_message().is_some() {
        return Outcome::go(Route::ByMessage(MessageStep::Leave, session.id));
    }
    if session.origin.is_current_daily(cx.now.date) {
        return Outcome::default();
    }
    let words = cx.words();
    let text = words.say(
        msg::ASK_GIVE_UP,
        [
            &words.game_title(&session),
            &describe_progress(&session, words),
        ],
    );
    let id = session.id.clone();
    let question = Question::new(text, msg::GIVE_UP, move |cx| give_up(&id, cx));
    let is_in_progress = move |cx: &mut Context| {
        cx.store
            .game(&session.id)
            .is_some_and(|stored| stored.is_in_progress())
    };
    Outcome::go(Route::Ask(question.only_while(is_in_progress)))
}

fn give_up(id: &str, cx: &mut Context) -> Outcome {
    if let Some(session) = cx.store.game(id) {
        cx.store.delete_game(id);
        second_try::remember_deleted_game(&session, cx);
    }
    // There is always a game of the player's own to go back to.
    own_game::load_or_start(cx);
    Outcome::default()
}

/// Says enough to tell the game from another under the same rules, and nothing that is either player's secret.
fn describe_progress(session: &Session, words: &Words) -> String {
    let mut details = Vec::new();
    if session.shares_device() {
        let players = [Side::First, Side::Second].map(|side| words.player(&session.seats, side));
        details.push(words.list(&players));
    }
    if let Some(history) = session.state.history() {
        let intel = history.intel(session.viewer);
        let ship_count = intel.rules().ships().len();
        let sunk_count = (0..ship_count).filter(|&ship| intel.is_sunk(ship)).count();
        details.push(words.say(msg::SHOTS, [&history.shot_count(session.viewer)]));
        details.push(words.say(msg::SUNK_OF, [&sunk_count, &ship_count]));
    } else {
        details.push(words.get(msg::STILL_PLACING));
    }
    details.push(words.to_beat(session.origin));
    details.extend(words.advantage_labels(session.assisted, session.second_try));
    join(&details, " · ")
}

impl Mode for MyGames {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.games = cx.store.unfinished_games();
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        match self.games.len() {
            0 => cx.words().get(msg::NO_GAMES),
            count => cx.words().say(msg::GAMES_UNFINISHED, [&count]),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let rows = self.games.iter().map(|session| self.game_row(session, cx));
        screen.address = cx.link("#games");
        screen.default_focus = Id::GamesTitle;
        screen.bindings.show(Id::Games);
        screen
            .bindings
            .show_if(Id::GameList, !self.games.is_empty());
        screen
            .bindings
            .show_if(Id::FirstGame, self.games.is_empty());
        screen.bindings.rows(Id::GameList, rows.collect());
    }
}
