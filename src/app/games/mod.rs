//! My games: every unfinished game, of whatever kind, to be resumed or given up.

use super::frame::Question;
use super::game::{Origin, Session};
use super::language::{Words, join, msg};
use super::mode::{Mode, Outcome, Update};
use super::play::own;
use super::routes::occasion_of;
use super::screen::Parts;
use super::{Context, Input, Route, Screen};
use crate::model::Side;

#[derive(Default)]
pub struct GameList {
    /// Newest first.
    games: Vec<Session>,
    /// What each one's occasion has to say of it.
    summaries: Vec<String>,
}

/// With the game's id.
pub enum Action {
    Resume(String),
    GiveUp(String),
}

impl Update for GameList {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input.button()? {
            ("resume", id) => Some(Action::Resume(id.into())),
            ("give-up", id) => Some(Action::GiveUp(id.into())),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let (Action::Resume(id) | Action::GiveUp(id)) = &action;
        Outcome::go(match (cx.store.game(id), &action) {
            (Some(game), Action::Resume(_)) => Route::Game(Box::new(game)),
            (Some(game), Action::GiveUp(_)) if game.duel().is_some() => Route::Leave(game.id),
            (Some(game), Action::GiveUp(_)) if can_give_up(&game, cx) => Route::Ask(ask_to_give_up(game, cx.words())),
            _ => return Outcome::default(),
        })
    }
}

/// A puzzle that still counts would open afresh, with part of its fleet known.
fn can_give_up(game: &Session, cx: &Context) -> bool {
    !matches!(game.origin, Origin::Daily(date) if date.is_current(cx.now.date))
}

fn ask_to_give_up(game: Session, words: &Words) -> Question {
    let question = words.say(msg::ASK_GIVE_UP, [&words.game_title(&game), &progress(&game, words)]);
    let id = game.id.clone();
    let question = Question::new(question, msg::GIVE_UP, move |cx| {
        cx.store.delete_game(&id);
        // There is always a game of the player's own to go back to.
        own::game(cx);
        Outcome::default()
    });
    question.only_while(move |cx| cx.store.game(&game.id).is_some_and(|stored| stored.is_under_way()))
}

/// Enough to tell it from another game under the same rules, and nothing that is either player's secret.
fn progress(game: &Session, words: &Words) -> String {
    let players = [Side::First, Side::Second].map(|side| words.player(&game.seats, side));
    let mut details = vec![if game.shares_device() { words.list(&players) } else { String::new() }];
    match game.history().map(|played| (played.intel(game.viewer), played.shot_count(game.viewer))) {
        None => details.push(words.get(msg::STILL_PLACING)),
        Some((intel, shots)) => {
            let ships = intel.rules().ships().len();
            let sunk = (0..ships).filter(|&ship| intel.is_sunk(ship)).count();
            details.extend([words.say(msg::SHOTS, [&shots]), words.say(msg::SUNK_OF, [&sunk, &ships])]);
        }
    }
    details.push(words.to_beat(game.origin));
    join(&details, " · ")
}

impl Mode for GameList {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.games = cx.store.unfinished_games();
        self.summaries = self.games.iter().map(|game| occasion_of(game, cx).summary(game, cx)).collect();
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        match self.games.len() {
            0 => cx.words().get(msg::NO_GAMES),
            count => cx.words().say(msg::GAMES_UNFINISHED, [&count]),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let row = |(game, summary): (&Session, &String)| {
            let mut row = Parts::default();
            row.text("matchup", &words.game_title(game));
            let says_all = game.placing().is_some() && !summary.is_empty();
            let progress = if says_all { String::new() } else { progress(game, words) };
            row.text("details", &join(&[summary.clone(), progress], " "));
            for (button, label) in [("resume", msg::RESUME), ("give-up", msg::GIVE_UP)] {
                row.text(button, &words.get(label));
                row.attribute(button, "value", &game.id);
            }
            row.flag("give-up", "hidden", !can_give_up(game, cx));
            row
        };
        (screen.address, screen.home) = (cx.link("#games"), "games-title");
        screen.parts.show("games");
        screen.parts.show_if("game-list", !self.games.is_empty());
        screen.parts.show_if("first-game", self.games.is_empty());
        screen.parts.rows("game-list", self.games.iter().zip(&self.summaries).map(row).collect());
    }
}
