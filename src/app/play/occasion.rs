use crate::app::game::Session;
use crate::app::language::{Msg, Words};
use crate::app::screen::Parts;
use crate::app::{Context, Route};
use crate::model::{CellSet, Intel};

/// Another game, suggested above the table.
pub struct Offer {
    pub text: String,
    pub button: Msg<0>,
    pub route: Route,
}

/// What a game is played for: the player's own pleasure, a daily puzzle, a challenge. It judges the result.
pub trait Occasion {
    /// What the address ends in while the game is at the table.
    fn fragment(&self, session: &Session, cx: &Context) -> String;

    /// What is said before the first shot.
    fn opening(&self, _: &Session, _: &Context) -> String {
        String::new()
    }

    /// What the game waits for or how it ended, in place of the usual words.
    fn next_step(&self, _: &Session, _: &Context) -> Option<String> {
        None
    }

    /// What the status line ends with.
    fn aside(&self, _: &Session, _: &Context) -> String {
        String::new()
    }

    /// What a list of games says besides the shots.
    fn summary(&self, _: &Session, _: &Context) -> String {
        String::new()
    }

    /// Adds its own parts to the table, in every phase.
    fn draw(&self, _: &Session, _: &Context, _: &mut Parts) {}

    /// The cells to light up, for a player who is being taught.
    fn guide(&self, _: &Intel) -> CellSet {
        CellSet::EMPTY
    }

    /// Whether an order to fire may be carried out yet.
    fn may_fire(&self, _: &Session, _: &Context) -> bool {
        true
    }

    /// Where the ending's main button leads.
    fn after(&self, session: &Session) -> Route {
        Route::Start(session.setup.clone())
    }

    /// After a win, a way to aim higher: its button's text, and where that leads.
    fn step_up(&self, _: &Session, _: &Words) -> Option<(String, Route)> {
        None
    }

    fn offer(&self, _: &Session, _: &Context) -> Option<Offer> {
        None
    }

    /// How the finished game compares: with par, the challenger, or the player's best.
    fn standing(&self, session: &Session, cx: &Context) -> String;

    /// Adds its own buttons to the ending.
    fn draw_ending(&self, session: &Session, cx: &Context, parts: &mut Parts);

    /// Whether the ending has a button for the review's link.
    fn offers_to_share(&self) -> bool {
        true
    }

    /// The result as a text for others, if it has one.
    fn result_to_share(&self, _shots: usize, _standing: String, _: &Context) -> Option<String> {
        None
    }

    /// The game that another tab or an import has put in this one's place.
    fn game_instead(&self, _: &Session, _: &mut Context) -> Option<Session> {
        None
    }

    /// Called after every event, once the game itself has had the worker.
    fn advance(&mut self, _: &mut Session, _: &mut Context) {}
}
