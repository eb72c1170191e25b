//! What a mode is, and what it can ask for when it has taken an action.

use super::game::Session;
use super::{Context, Input, Route, Screen};

/// A feature's state, with its screen. It touches no other mode: what they share goes through the store.
pub trait Mode: Controls {
    fn draw(&self, cx: &Context, screen: &mut Screen);

    /// The status line, while this mode fills the page and no notice stands in its place.
    fn status(&self, _: &Context) -> String {
        String::new()
    }

    /// Whether the page should not yet say which phase its game is in, since another game is on its way.
    fn hides_table(&self) -> bool {
        false
    }

    /// Takes in what another tab or mode has saved, and says whether anything changed. A prompt then closes.
    fn catch_up(&mut self, _: &mut Context) -> bool {
        false
    }

    /// Called after every event: asks for what is missing, moves on whatever waited for it, and saves.
    fn advance(&mut self, _: &mut Context) -> Outcome {
        Outcome::default()
    }
}

/// A mode's own actions.
pub trait Update {
    type Action;

    /// The one place where the names and texts of this mode's controls become typed values.
    fn read(input: &Input) -> Option<Self::Action>;

    fn update(&mut self, action: Self::Action, cx: &mut Context) -> Outcome;
}

/// [`Update`] without its action type, so that modes can be stacked. A mode with no actions implements it as it is.
pub trait Controls {
    /// Gives `None` for an input that is not this mode's.
    fn handle(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        None
    }
}

impl<M: Update> Controls for M {
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Option<Outcome> {
        M::read(input).map(|action| self.update(action, cx))
    }
}

/// What a route opens.
#[allow(clippy::large_enum_variant, reason = "one lives, and only for one event")]
pub enum Layer {
    /// This game or, with none, the one at hand.
    Table(Option<Box<Session>>),
    /// It fills the page in the table's place.
    View(Box<dyn Mode>),
    Dialog(Box<dyn Mode>),
    /// A small dialog, which may lie over another.
    Prompt(Box<dyn Mode>),
    /// Nothing opens, and this happens.
    Instead(Outcome),
}

impl Layer {
    pub fn table(session: Session) -> Layer {
        Layer::Table(Some(Box::new(session)))
    }
}

/// A message that stands in for the status until the next move.
pub struct Notice {
    pub text: String,
    pub refusal: bool,
}

/// What the player is told.
pub enum News {
    Notice(Notice),
    /// A notice that the player did not ask for, which follows any that stands.
    Aside(String),
    /// The status, read out even if it has not changed.
    Status,
    /// The status, whose gist the mode has already read out.
    Announced,
}

pub enum Next {
    Open(Route),
    /// For the modes that are still open.
    PassOn(Input),
}

/// What came of an action.
#[derive(Default)]
#[must_use]
pub struct Outcome {
    pub news: Option<News>,
    /// It fired, or changed what lies under the pointer.
    pub committed: bool,
    /// The topmost dialog closes, before whatever comes next.
    pub closes: bool,
    pub next: Option<Next>,
}

impl Outcome {
    pub fn tell(text: String) -> Outcome {
        Outcome::default().with_notice(text, false)
    }

    pub fn refuse(text: String) -> Outcome {
        Outcome::default().with_notice(text, true)
    }

    pub fn news(news: News) -> Outcome {
        Outcome { news: Some(news), ..Outcome::default() }
    }

    pub fn go(route: Route) -> Outcome {
        Outcome { next: Some(Next::Open(route)), ..Outcome::default() }.commit()
    }

    pub fn pass_on(input: Input) -> Outcome {
        Outcome { next: Some(Next::PassOn(input)), ..Outcome::default() }
    }

    pub fn commit(self) -> Outcome {
        Outcome { committed: true, ..self }
    }

    pub fn close(self) -> Outcome {
        Outcome { closes: true, ..self }.commit()
    }

    /// An empty text is no news.
    pub fn with_notice(self, text: String, refusal: bool) -> Outcome {
        if text.is_empty() { self } else { Outcome { news: Some(News::Notice(Notice { text, refusal })), ..self } }
    }
}
