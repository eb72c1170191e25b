//! A mode is one feature's state, controls and screen. This folder says what a mode is, and what it can ask for.

mod outcome;
mod practice_request;
mod question;
mod review_position;
mod route;

pub use outcome::{Feedback, Next, Notice, Outcome};
pub use practice_request::PracticeRequest;
pub use question::Question;
pub use review_position::ReviewPosition;
pub use route::{MessageStep, Route};

use crate::app::context::Context;
use crate::app::game::Session;
use crate::app::input::Input;
use crate::app::screen::Screen;

pub trait Mode: HandleInput {
    /// Adds this mode's parts to the screen.
    fn draw(&self, cx: &Context, screen: &mut Screen);

    /// Returns the status line, for when this mode fills the page and no notice takes its place.
    fn status(&self, _: &Context) -> String {
        String::new()
    }

    /// Returns whether the page should leave out `data-phase`, because another game is about to come to the table.
    fn hides_table(&self) -> bool {
        false
    }

    /// Takes in what another tab or mode has saved, and returns whether anything changed. A prompt then closes.
    fn sync_with_store(&mut self, _: &mut Context) -> bool {
        false
    }

    /// Runs after every event. It requests the jobs that the mode needs, acts on their results, and saves.
    fn advance(&mut self, _: &mut Context) -> Outcome {
        Outcome::default()
    }
}

/// How a mode reacts to its controls.
pub trait Update {
    /// What the player can ask of this mode.
    type Command;

    /// Turns an input into a command, or returns `None` if the input is not for this mode.
    fn command_for(input: &Input) -> Option<Self::Command>;

    fn update(&mut self, command: Self::Command, cx: &mut Context) -> Outcome;
}

/// [`Update`] without its command type, so that modes can be stacked. A mode with no controls of its own implements
/// this trait with an empty body, in place of [`Update`].
pub trait HandleInput {
    /// Returns `None` if the input is not for this mode.
    fn handle(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        None
    }
}

impl<M: Update> HandleInput for M {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        let command = M::command_for(input)?;
        Some(self.update(command, cx))
    }
}

/// What a route opens.
#[allow(
    clippy::large_enum_variant,
    reason = "one exists at a time, for one event"
)]
pub enum Destination {
    /// The table, with this game or, with `None`, with the game that is already there.
    Table(Option<Box<Session>>),
    /// A mode that fills the page in place of the table.
    View(Box<dyn Mode>),
    Dialog(Box<dyn Mode>),
    /// A small dialog, which may lie over another dialog.
    Prompt(Box<dyn Mode>),
    /// Nothing opens, and this happens instead.
    Redirect(Outcome),
}

impl Destination {
    pub fn view(mode: impl Mode + 'static) -> Destination {
        Destination::View(Box::new(mode))
    }

    pub fn dialog(mode: impl Mode + 'static) -> Destination {
        Destination::Dialog(Box::new(mode))
    }

    pub fn prompt(mode: impl Mode + 'static) -> Destination {
        Destination::Prompt(Box::new(mode))
    }
}
