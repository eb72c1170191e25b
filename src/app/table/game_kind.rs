//! What a game is played for: the player's own pleasure, a daily hunt, a challenge, a mission, a friend online.

use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::markup::Id;
use crate::app::mode::Route;
use crate::app::screen::Bindings;
use crate::model::CellSet;

pub trait GameKind {
    /// Returns what the table shows around the game, in every phase.
    fn intro(&self, session: &Session, cx: &Context) -> Intro;

    /// Returns what the table shows and offers once the game is over.
    fn ending(&self, session: &Session, cx: &Context) -> Ending;

    /// Draws the parts of the page that only this kind of game has.
    fn draw(&self, _: &Session, _: &Context, _: &mut Bindings) {}

    /// Returns the cells to light up, for a player who is being taught.
    fn suggested_cells(&self, _: &Session) -> CellSet {
        CellSet::EMPTY
    }

    /// Returns the stars that a finished game has earned, for its result.
    fn stars(&self, _: &Session) -> u8 {
        0
    }

    /// Runs after every event, once the table has requested its own jobs.
    fn advance(&mut self, _: &mut Session, _: &mut Context) {}

    /// Returns the game that must take this one's place, because of another tab, an import or a new day.
    fn replacement(&self, _: &Session, _: &mut Context) -> Option<Session> {
        None
    }
}

#[derive(Default)]
pub struct Intro {
    /// What the address ends in while the game is at the table.
    pub fragment: String,
    /// What is said before the first shot.
    pub opening: String,
    /// What the game waits for or how it ended, in place of the usual words.
    pub status: Option<String>,
    /// What the status line ends with.
    pub note: String,
    pub banner: Option<Banner>,
}

/// A suggestion above the table.
pub struct Banner {
    pub text: String,
    pub button: Button,
}

pub struct Button {
    pub label: String,
    pub route: Route,
}

#[derive(Default)]
pub struct Ending {
    /// How the game compares: with par, with the challenger, or with the player's best.
    pub summary: String,
    /// The main button.
    pub next: Option<Button>,
    /// A way to aim higher, after a win.
    pub step_up: Option<Button>,
    /// The links of the ending's card that are shown.
    pub links: Vec<Id>,
    /// The result as a text to send to others.
    pub result_to_share: Option<String>,
}
