//! Home and the menu, which lead to every other place and say what waits there.
//!
//! Home is not a view of its own. It is the player's own game at the table while that game is not being played, with the
//! ways to the other places beside the board.

mod menu;
mod waiting;

pub use menu::Menu;

use waiting::Waiting;

use crate::app::context::Context;
use crate::app::effect::Timer;
use crate::app::markup::Id;
use crate::app::screen::Screen;

/// Reading a long Record takes time, so it waits this long for the first screen to be drawn.
const PROGRESS_DELAY_MILLISECONDS: u32 = 100;

#[derive(Default)]
pub struct Home {
    waiting: Waiting,
    progress_timer: Option<Timer>,
}

impl Home {
    /// Runs after every event while home is in view.
    pub fn advance(&mut self, cx: &mut Context) {
        // The games are read at once, because their row takes room from the board.
        self.waiting.read_games(cx);
        let timer = *self
            .progress_timer
            .get_or_insert_with(|| cx.start_timer(PROGRESS_DELAY_MILLISECONDS));
        if !cx.is_running(timer) {
            self.waiting.read_progress(cx);
        }
    }

    pub fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let bindings = &mut screen.bindings;
        bindings.show(Id::Home);
        bindings.rows(Id::HomeWaiting, self.waiting.buttons(words));
        bindings.text(Id::HomeMission, &self.waiting.mission_note(words));
        bindings.text(Id::HomePuzzles, &self.waiting.puzzles_note(words));
    }
}
