//! My games: every unfinished game, of whatever kind, to be resumed or given up.

use crate::app::context::Context;
use crate::app::game::{Origin, Session, is_today_or_yesterday};
use crate::app::input::Input;
use crate::app::language::{Words, join, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Question, Route, Update};
use crate::app::own_game;
use crate::app::screen::{Parts, Screen};
use crate::model::Side;

/// Says what a game is waiting for, or gives an empty text.
type Summary = fn(&Session, &Words) -> String;

pub struct MyGames {
    /// Newest first.
    games: Vec<Session>,
    summary: Summary,
}

impl MyGames {
    pub fn new(summary: Summary) -> MyGames {
        MyGames {
            games: Vec::new(),
            summary,
        }
    }
}

/// With the game's id.
pub enum Command {
    Resume(String),
    GiveUp(String),
}

impl Update for MyGames {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input.button()? {
            (Action::Resume, id) => Some(Command::Resume(id.into())),
            (Action::GiveUp, id) => Some(Command::GiveUp(id.into())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        let (Command::Resume(id) | Command::GiveUp(id)) = &command;
        Outcome::go(match (cx.store.game(id), &command) {
            (Some(game), Command::Resume(_)) => Route::game(game),
            (Some(game), Command::GiveUp(_)) if game.online().is_some() => {
                Route::LeaveOnlineGame(game.id)
            }
            (Some(game), Command::GiveUp(_)) if can_give_up(&game, cx) => {
                Route::Ask(ask_to_give_up(game, cx.words()))
            }
            _ => return Outcome::default(),
        })
    }
}

/// A puzzle that still counts would open afresh, with part of its fleet known.
fn can_give_up(game: &Session, cx: &Context) -> bool {
    !matches!(game.origin, Origin::Daily(date) if is_today_or_yesterday(date, cx.now.date))
}

fn ask_to_give_up(game: Session, words: &Words) -> Question {
    let question = words.say(
        msg::ASK_GIVE_UP,
        [&words.game_title(&game), &progress(&game, words)],
    );
    let id = game.id.clone();
    let question = Question::new(question, msg::GIVE_UP, move |cx| {
        cx.store.delete_game(&id);
        // There is always a game of the player's own to go back to.
        own_game::load_or_start(cx);
        Outcome::default()
    });
    question.only_while(move |cx| {
        cx.store
            .game(&game.id)
            .is_some_and(|stored| stored.is_in_progress())
    })
}

/// Enough to tell it from another game under the same rules, and nothing that is either player's secret.
fn progress(game: &Session, words: &Words) -> String {
    let players = [Side::First, Side::Second].map(|side| words.player(&game.seats, side));
    let mut details = vec![if game.shares_device() {
        words.list(&players)
    } else {
        String::new()
    }];
    match game
        .state
        .history()
        .map(|played| (played.intel(game.viewer), played.shot_count(game.viewer)))
    {
        None => details.push(words.get(msg::STILL_PLACING)),
        Some((intel, shots)) => {
            let ships = intel.rules().ships().len();
            let sunk = (0..ships).filter(|&ship| intel.is_sunk(ship)).count();
            details.extend([
                words.say(msg::SHOTS, [&shots]),
                words.say(msg::SUNK_OF, [&sunk, &ships]),
            ]);
        }
    }
    details.push(words.to_beat(game.origin));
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
        let words = cx.words();
        let row = |game: &Session| {
            let summary = (self.summary)(game, words);
            let mut row = Parts::default();
            row.text(Class::Matchup, &words.game_title(game));
            let says_all = game.is_placing() && !summary.is_empty();
            let progress = if says_all {
                String::new()
            } else {
                progress(game, words)
            };
            row.text(Class::Details, &join(&[summary.clone(), progress], " "));
            for (button, label) in [(Class::Resume, msg::RESUME), (Class::GiveUp, msg::GIVE_UP)] {
                row.text(button, &words.get(label));
                row.attribute(button, "value", &game.id);
            }
            row.flag(Class::GiveUp, "hidden", !can_give_up(game, cx));
            row
        };
        (screen.address, screen.home) = (cx.link("#games"), Id::GamesTitle);
        screen.parts.show(Id::Games);
        screen.parts.show_if(Id::GameList, !self.games.is_empty());
        screen.parts.show_if(Id::FirstGame, self.games.is_empty());
        screen
            .parts
            .rows(Id::GameList, self.games.iter().map(row).collect());
    }
}
