//! Finds what waits for a returning player: a friend's move, an unfinished game, today's puzzles and the next mission.

use crate::app::advisor::AdvisorGame;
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
    /// Whether the advisor is in the middle of a game on paper.
    has_paper_game: bool,
    /// This is `None` until the Record has been read.
    progress: Option<PlayerProgress>,
}

enum PlayerProgress {
    NewPlayer,
    Returning {
        next_mission: Option<Mission>,
        /// How many of today's two puzzles are unsolved.
        puzzles_today: usize,
    },
}

impl Waiting {
    pub fn read_games(&mut self, cx: &mut Context) {
        self.games = cx.store.unfinished_games();
        self.games.retain(|game| game.id != cx.at_table);
        self.puzzles.refresh(&mut cx.store);
        let paper_game = cx.store.load::<AdvisorGame>(AdvisorGame::NAME);
        self.has_paper_game = paper_game.is_some_and(|game| game.is_under_way());
    }

    /// Reads the Record, for the next mission and today's puzzles.
    pub fn read_progress(&mut self, cx: &mut Context) {
        let today = cx.now.date;
        let record = cx.store.record();
        if record.0.is_empty() && self.games.is_empty() && self.puzzles.is_empty() {
            self.progress = Some(PlayerProgress::NewPlayer);
            return;
        }
        let is_hunt_solved = record.daily(today).is_some();
        let logic_puzzle = self.puzzles.daily(today);
        let is_logic_solved = logic_puzzle.is_some_and(|puzzle| puzzle.solved.is_some());
        self.progress = Some(PlayerProgress::Returning {
            next_mission: Progress::of(record).next_mission(),
            puzzles_today: usize::from(!is_hunt_solved) + usize::from(!is_logic_solved),
        });
    }

    /// Returns the note on the way to the campaign, or an empty text. A new player is told what the campaign is.
    pub fn mission_note(&self, words: &Words) -> String {
        match self.progress {
            Some(PlayerProgress::NewPlayer) => words.say(msg::MISSION_COUNT, [&Mission::COUNT]),
            Some(PlayerProgress::Returning {
                next_mission: Some(mission),
                ..
            }) => words.say(msg::MISSION_NUMBER, [&mission.number()]),
            _ => String::new(),
        }
    }

    /// Returns the note on the way to the puzzles, or an empty text.
    pub fn puzzles_note(&self, words: &Words) -> String {
        match self.progress {
            Some(PlayerProgress::Returning { puzzles_today, .. }) if puzzles_today > 0 => {
                words.say(msg::PUZZLES_TODAY, [&puzzles_today])
            }
            _ => String::new(),
        }
    }

    /// Returns the number of unfinished games besides the one at the table, or an empty text.
    pub fn games_note(&self) -> String {
        if self.games.is_empty() {
            return String::new();
        }
        self.games.len().to_string()
    }

    /// Returns a button for the most pressing unfinished game or puzzle, and one for the other games if there are any.
    pub fn buttons(&self, words: &Words) -> Vec<Bindings> {
        let mut buttons = Vec::new();
        if let Some(friends_game) = self.friends_game_button(words) {
            buttons.push(friends_game);
        } else if let Some(game) = self.games.first() {
            let label = words.say(msg::CONTINUE_GAME, [&words.game_title(game)]);
            buttons.push(button(Action::Resume, &game.id, &label));
        } else if self.has_paper_game {
            let label = words.say(msg::CONTINUE_GAME, [&words.get(msg::ADVISOR)]);
            buttons.push(button(Action::Advisor, "", &label));
        } else if let Some(puzzle) = self
            .puzzles
            .unfinished()
            .into_iter()
            .find(|puzzle| puzzle.has_marks())
        {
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
        let game = self.games.iter().find(|game| is_friend_waiting(game))?;
        let label = words.say(msg::FRIEND_AWAITS, [&words.distant_friend(game)]);
        let mut button = button(Action::Resume, &game.id, &label);
        button.flag(ElementRef::Root, "data-friend", true);
        Some(button)
    }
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
