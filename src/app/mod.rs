//! The controller. An [`Event`] goes in, [`Effect`]s come out, and [`App::screen`] says what to show.
//!
//! It knows no browser, clock or source of chance: the page hands those in. Nor does this file know any feature:
//! it routes an input to the open modes, lets them move on and save, and has them draw.

#[macro_use]
mod named;

mod bookmark;
mod coaching;
mod context;
pub mod courier;
mod effect;
pub mod game;
mod input;
pub mod job;
pub mod language;
pub mod link;
mod mode;
pub mod preferences;
mod routes;
pub mod saved;
pub mod screen;

mod advisor;
mod calendar;
mod campaign;
mod challenge;
mod daily;
mod dossier;
mod fair_play;
mod frame;
mod friend;
mod games;
mod new_game;
mod play;
mod record;
mod review;
mod settings;

pub use context::Launch;
pub use effect::{Effect, Sound, Timer};
pub use input::{BoardName, Event, Gesture, Input};
pub use named::Named;

use context::Context;
use courier::Readiness;
use frame::Frame;
use friend::Post;
use game::{Moment, Phase};
use language::{Words, msg};
use link::Link;
use mode::{Layer, Mode, News, Next, Notice, Outcome};
use play::Play;
use routes::Route;
use screen::Screen;

/// The whole game, as the page sees it.
pub struct App {
    cx: Context,
    modes: Modes,
    notice: Option<Notice>,
    /// The message that was last read out.
    spoken: String,
    /// Whether the last input's outcome was.
    committed: bool,
}

/// What is open, from the bottom up.
struct Modes {
    frame: Frame,
    post: Post,
    /// A game is always at hand, and goes on under whatever covers it.
    table: Play,
    view: Option<Box<dyn Mode>>,
    dialog: Option<Box<dyn Mode>>,
    prompt: Option<Box<dyn Mode>>,
}

impl Modes {
    fn bottom_up(&mut self) -> impl DoubleEndedIterator<Item = &mut dyn Mode> {
        let above = [&mut self.view, &mut self.dialog, &mut self.prompt].into_iter().flatten();
        [&mut self.frame as &mut dyn Mode, &mut self.post, &mut self.table]
            .into_iter()
            .chain(above.map(|mode| mode.as_mut() as _))
    }

    /// The mode that fills the page.
    fn front(&self) -> &dyn Mode {
        self.view.as_deref().unwrap_or(&self.table)
    }
}

impl App {
    /// Resumes what was saved, and follows the link in the address.
    pub fn launch(launch: Launch) -> (App, Vec<Effect>) {
        let link = Link::read(&launch.address);
        let mut cx = Context::new(launch, &link);
        let table = routes::table_for(play::own::game(&mut cx), &mut cx);
        let modes =
            Modes { frame: Frame::default(), post: Post::default(), table, view: None, dialog: None, prompt: None };
        let mut app = App { cx, modes, notice: None, spoken: String::new(), committed: false };
        let outcome = routes::follow(link, Route::Arrival, &mut app.cx);
        let mut effects = app.settle(outcome);
        // A page that has just opened takes the focus only to let the player type a shot, and never from its host.
        let takes_focus = app.modes.table.phase() == Phase::Playing && !app.cx.framed;
        effects.retain(|effect| *effect != Effect::FocusHome || takes_focus);
        (app, effects)
    }

    /// The one path: catch up with other tabs, route the event, move on whatever waited, save, and announce.
    pub fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.cx.now = now;
        if let Event::StorageChanged(key) = &event {
            self.cx.store.notice_change(key.as_deref());
        }
        let overtaken = self.catch_up();
        if overtaken {
            (self.notice, self.modes.prompt) = (None, None);
        }
        if event.is_deliberate() {
            (self.notice, self.committed) = (None, false);
            self.cx.retry_jobs();
        }
        let outcome = match event {
            // The player acted on a board that another tab had already changed.
            Event::Input(input) if overtaken && input.is_deliberate() && self.modes.dialog.is_none() => {
                Outcome::refuse(self.cx.words().get(msg::OTHER_TAB))
            }
            Event::Input(input) => self.route(&input),
            Event::Open(address) => routes::follow(Link::read(&address), Route::OwnGame, &mut self.cx),
            Event::Catalogue(language, text) => self.cx.receive_catalogue(language, text),
            Event::Views(fetched) => {
                self.cx.views = if fetched { Readiness::Ready } else { Readiness::Failed };
                Outcome::default()
            }
            Event::PublicAddress(address) => {
                self.cx.public_page = Some(Link::read(&address).page);
                Outcome::default()
            }
            Event::Elapsed(timer) => self.cx.elapse(timer),
            Event::Thought(lane, reply) => self.cx.receive_reply(lane, reply),
            Event::StorageChanged(_) | Event::Woken => Outcome::default(),
        };
        self.settle(outcome)
    }

    /// All that the page should now show.
    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        self.modes.frame.draw(&self.cx, &mut screen);
        self.modes.post.draw(&self.cx, &mut screen);
        if !self.modes.front().hides_table() {
            self.modes.table.draw_state(&mut screen);
        }
        self.modes.front().draw(&self.cx, &mut screen);
        for mode in [&self.modes.dialog, &self.modes.prompt].into_iter().flatten() {
            mode.draw(&self.cx, &mut screen);
        }
        let refusal = self.notice.as_ref().is_some_and(|notice| notice.refusal);
        frame::draw_message(&mut screen, &self.message(), refusal);
        if let Some(notice) = self.notice.as_ref().filter(|_| self.modes.dialog.is_some()) {
            frame::draw_note(&mut screen, notice);
        }
        screen
    }

    /// The status line.
    pub fn message(&self) -> String {
        self.notice.as_ref().map_or_else(|| self.modes.front().status(&self.cx), |notice| notice.text.clone())
    }

    /// Whether the second click of a double click would now do something that the player never meant.
    pub fn ignores_second_click(&self) -> bool {
        self.committed
    }

    /// The id of the game at hand.
    pub fn game_id(&self) -> &str {
        self.modes.table.id()
    }

    /// Whether sound is on.
    pub fn plays_sound(&self) -> bool {
        self.cx.settings.sound
    }

    /// The messages in use.
    pub fn words(&self) -> &Words {
        self.cx.words()
    }

    /// The topmost mode that knows the input takes it.
    fn route(&mut self, input: &Input) -> Outcome {
        self.modes.bottom_up().rev().find_map(|mode| mode.handle(input, &mut self.cx)).unwrap_or_default()
    }

    /// Takes in what other tabs and other modes have saved. Says whether the mode in front changed.
    fn catch_up(&mut self) -> bool {
        self.cx.catch_up();
        self.modes.post.catch_up(&mut self.cx);
        self.modes.prompt.take_if(|prompt| prompt.catch_up(&mut self.cx));
        let table = &mut self.modes.table;
        let replaced =
            table.game_instead(&mut self.cx).map(|other| *table = routes::table_for(other, &mut self.cx).watched());
        let table_changed = replaced.is_some() || table.catch_up(&mut self.cx);
        self.modes.view.as_mut().map_or(table_changed, |view| view.catch_up(&mut self.cx))
    }

    fn settle(&mut self, outcome: Outcome) -> Vec<Effect> {
        self.apply(outcome);
        while self.advance() {}
        self.announce();
        self.cx.finish()
    }

    /// Says whether that opened a mode, which must then have its turn too.
    fn advance(&mut self) -> bool {
        self.catch_up();
        // From the bottom up, so that the worker is asked for the computer's move first.
        let at_table = self.modes.table.advance(&mut self.cx);
        let at_post = self.modes.post.advance(&mut self.cx);
        let Modes { view, dialog, .. } = &mut self.modes;
        let in_front = view.as_mut().map_or(at_table, |view| view.advance(&mut self.cx));
        let in_dialog = dialog.as_mut().map(|dialog| dialog.advance(&mut self.cx));
        let outcomes = [at_post, in_front, in_dialog.unwrap_or_default()];
        let opens = outcomes.iter().any(|outcome| outcome.next.is_some());
        outcomes.into_iter().for_each(|outcome| self.apply(outcome));
        opens
    }

    fn apply(&mut self, Outcome { news, committed, closes, next }: Outcome) {
        self.committed |= committed;
        if closes && self.modes.prompt.take().is_none() {
            self.modes.dialog = None;
        }
        let then = next.map(|next| match next {
            Next::Open(route) => self.open(route),
            Next::PassOn(input) => self.route(&input),
        });
        if let Some(then) = then {
            self.apply(then);
        }
        match news {
            Some(News::Notice(notice)) => (self.notice, self.spoken) = (Some(notice), String::new()),
            Some(News::Aside(text)) => match &mut self.notice {
                Some(notice) if notice.text.contains(&text) => {}
                Some(notice) => notice.text = self.cx.words().sentences(&[notice.text.clone(), text]),
                None => self.notice = Some(Notice { text, refusal: false }),
            },
            Some(News::Status) => (self.notice, self.spoken) = (None, String::new()),
            Some(News::Announced) => (self.notice, self.spoken) = (None, self.modes.front().status(&self.cx)),
            None => {}
        }
    }

    /// Opens a mode, and closes all that would lie over it.
    fn open(&mut self, route: Route) -> Outcome {
        let (layer, modes) = (route.open(&mut self.cx), &mut self.modes);
        modes.prompt = None;
        let view = match layer {
            Layer::Instead(outcome) => return outcome,
            Layer::Prompt(prompt) => {
                modes.prompt = Some(prompt);
                return Outcome::default();
            }
            Layer::Dialog(dialog) => {
                modes.dialog = Some(dialog);
                return Outcome::default();
            }
            Layer::View(view) => Some(view),
            Layer::Table(session) => {
                if let Some(session) = session.filter(|session| session.id != modes.table.id()) {
                    modes.table = routes::table_for(*session, &mut self.cx);
                    self.cx.effect(Effect::ClearBox);
                }
                None
            }
        };
        (modes.view, modes.dialog) = (view, None);
        self.cx.effect(Effect::FocusHome);
        Outcome::default()
    }

    fn announce(&mut self) {
        let message = self.message();
        if message != self.spoken && !message.is_empty() && message != self.cx.words().get(msg::WORKING) {
            self.cx.effect(Effect::Announce(message.clone()));
        }
        self.spoken = message;
    }
}
