//! Finds what waits for a returning player: a friend's move, an unfinished game, today's puzzles and the next mission.

use crate::app::campaign::Progress;
use crate::app::context::Context;
use crate::app::game::{MessageMatch, Mission, Session};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Class};
use crate::app::online;
use crate::app::puzzle::SavedPuzzles;
use crate::app::screen::{Bindings, ElementRef};

#[derive(Default)]
pub struct Waiting {
    /// The unfinished games that are not at the table, newest first.
    games: Vec<Session>,
    puzzles: SavedPuzzles,
    next_mission: Option<Mission>,
    /// How many of today's two puzzles are unsolved.
    puzzles_today: usize,
}

impl Waiting {
    pub fn read_games(&mut self, cx: &mut Context) {
        self.games = cx.store.unfinished_games();
        self.games.retain(|game| game.id != cx.at_table);
        self.puzzles.refresh(&mut cx.store);
    }

    /// Reads the Record, for the next mission and today's puzzles. A new player is told of neither.
    pub fn read_progress(&mut self, cx: &mut Context) {
        let today = cx.now.date;
        let record = cx.store.record();
        if record.0.is_empty() && self.games.is_empty() && self.puzzles.is_empty() {
            self.next_mission = None;
            self.puzzles_today = 0;
            return;
        }
        let is_hunt_solved = record.daily(today).is_some();
        let logic_puzzle = self.puzzles.daily(today);
        let is_logic_solved = logic_puzzle.is_some_and(|puzzle| puzzle.solved.is_some());
        self.next_mission = Progress::of(record).next_mission();
        self.puzzles_today = usize::from(!is_hunt_solved) + usize::from(!is_logic_solved);
    }

    /// Returns the note on the way to the campaign, or an empty text.
    pub fn mission_note(&self, words: &Words) -> String {
        match self.next_mission {
            Some(mission) => words.say(msg::MISSION_NUMBER, [&mission.number()]),
            None => String::new(),
        }
    }

    /// Returns the note on the way to the puzzles, or an empty text.
    pub fn puzzles_note(&self, words: &Words) -> String {
        if self.puzzles_today == 0 {
            return String::new();
        }
        words.say(msg::PUZZLES_TODAY, [&self.puzzles_today])
    }

    /// Returns a button for the most pressing unfinished game or puzzle, and one for the other games if there are any.
    pub fn buttons(&self, words: &Words) -> Vec<Bindings> {
        let mut buttons = Vec::new();
        if let Some(friends_game) = self.friends_game_button(words) {
            buttons.push(friends_game);
        } else if let Some(game) = self.games.first() {
            let label = words.say(msg::CONTINUE_GAME, [&words.game_title(game)]);
            buttons.push(button(Action::Resume, &game.id, &label));
        } else if let Some(puzzle) = self.puzzles.unfinished().first() {
            let label = words.say(msg::CONTINUE_GAME, [&puzzle.source.title(words)]);
            buttons.push(button(
                Action::OpenPuzzle,
                &puzzle.source.to_string(),
                &label,
            ));
        }
        if self.games.len() > 1 {
            let label = words.say(msg::MORE_GAMES, [&(self.games.len() - 1)]);
            buttons.push(button(Action::Games, "", &label));
        }
        buttons
    }

    /// Returns a button for the newest game in which a friend waits for the player.
    pub fn friends_game_button(&self, words: &Words) -> Option<Bindings> {
        let game = self.friends_game()?;
        let mut button = button(
            Action::Resume,
            &game.id,
            &describe_friend_waiting(game, words),
        );
        button.flag(ElementRef::Root, "data-friend", true);
        Some(button)
    }

    pub fn friends_game(&self) -> Option<&Session> {
        self.games.iter().find(|game| is_friend_waiting(game))
    }
}

pub fn describe_friend_waiting(game: &Session, words: &Words) -> String {
    words.say(msg::FRIEND_AWAITS, [&words.distant_friend(game)])
}

fn is_friend_waiting(game: &Session) -> bool {
    if game.online().is_some() {
        return online::waits_for_player(game);
    }
    game.by_message()
        .is_some_and(MessageMatch::is_friend_waiting)
}

fn button(action: Action, value: &str, label: &str) -> Bindings {
    let mut button = Bindings::default();
    button.attribute(ElementRef::Root, "data-action", action.as_ref());
    button.attribute(ElementRef::Root, "value", value);
    button.text(Class::Name, label);
    button
}
