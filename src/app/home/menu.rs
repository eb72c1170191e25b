//! The header's menu.

use super::waiting::Waiting;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Screen;

/// Pressing any button closes the menu, and the press then goes to the modes under it.
#[derive(Default)]
pub struct Menu {
    waiting: Waiting,
}

impl Update for Menu {
    type Command = Input;

    fn command_for(input: &Input) -> Option<Input> {
        input.button()?;
        Some(input.clone())
    }

    fn update(&mut self, button: Input, _: &mut Context) -> Outcome {
        Outcome::forward(button).close()
    }
}

impl Mode for Menu {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.waiting.read_games(cx);
        self.waiting.read_progress(cx);
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let bindings = &mut screen.bindings;
        // Any other unfinished game is one press away, under My games.
        let friends_game = self.waiting.friends_game_button(words);
        bindings.rows(Id::MenuWaiting, friends_game.into_iter().collect());
        bindings.text(Id::MenuMission, &self.waiting.mission_note(words));
        bindings.text(Id::MenuPuzzles, &self.waiting.puzzles_note(words));
        bindings.text(Id::MenuGames, &self.waiting.games_note());
        bindings.open(Id::Menu);
    }
}
