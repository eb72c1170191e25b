//! The table: a game from placing to its end. What the game is played for is its [`Occasion`].

mod armoury;
mod computer;
mod firing;
mod hint;
mod narrator;
mod occasion;
pub mod own;
mod placing;
mod placing_screen;
mod recall;
mod screen;
mod volley;

use computer::ComputersTurn;
use firing::Gunnery;
use narrator::Narrator;
pub use occasion::{Occasion, Offer};
use placing::Arranging;
use volley::Heard;
pub use volley::record_result;

use super::frame::Help;
use super::game::{Phase, Replay, Session};
use super::language::msg;
use super::mode::{Mode, Outcome, Update};
use super::saved::share::{self, Challenge};
use super::saved::{Kept, game_name};
use super::screen::Parts;
use super::{Context, Effect, Input, Named, Route, Screen, Timer};
use crate::model::Side;

/// Long enough for the last shot to be drawn before the record is read.
const RECORD_MILLISECONDS: u32 = 30;

pub struct Play {
    session: Kept<Session>,
    occasion: Box<dyn Occasion>,
    arranging: Arranging,
    gunnery: Gunnery,
    computer: ComputersTurn,
    /// Who was last shown the page, and whether they were placing. Face up, placing is the only secret.
    reader: Option<(Side, bool)>,
    record_timer: Option<Timer>,
    /// A distant friend's letters come in through the store. This is the last that the player was told of.
    heard: Heard,
}

pub enum Action {
    Placing(placing::Action),
    Firing(firing::Action),
    Armoury(armoury::Action),
    Ending(Ending),
    /// Hand the device over.
    Pass,
    /// Lift the cover.
    Continue,
    Help,
    FairPlay,
    TakeOffer,
    FriendMenu,
    Leave,
}

choices! {
    /// What can be done with a finished game.
    Ending {
        Rematch: "rematch",
        Harder: "harder",
        Review: "review",
        CopyReview: "copy-review",
        CopyChallenge: "copy-challenge",
        CopyResult: "copy-daily",
    }
}

impl Play {
    pub fn new(session: Session, occasion: Box<dyn Occasion>, cx: &Context) -> Play {
        let session = Kept::new(&cx.store, &game_name(&session.id), session);
        let (arranging, gunnery, computer) = Default::default();
        let heard = Heard::of(&session);
        Play { session, heard, occasion, arranging, gunnery, computer, reader: None, record_timer: None }
    }

    /// For a game that another tab is playing.
    pub fn watched(self) -> Play {
        Play { computer: ComputersTurn::watching(), ..self }
    }

    /// The game that must take this one's place, after what another tab, an import or the calendar did.
    pub fn game_instead(&self, cx: &mut Context) -> Option<Session> {
        let given_up = self.session.is_removed(&cx.store) && self.session.is_under_way();
        let is_absent = cx.store.text(&game_name(self.id())).is_none();
        let instead = self.occasion.game_instead(&self.session, cx);
        instead
            .or_else(|| is_absent.then(|| cx.store.twin_of(&self.session))?)
            .or_else(|| given_up.then(|| cx.store.own_game())?)
    }

    pub fn id(&self) -> &str {
        &self.session.id
    }

    pub fn phase(&self) -> Phase {
        self.session.phase()
    }

    /// The page's public attributes, which follow the game under any view.
    pub fn draw_state(&self, screen: &mut Screen) {
        let turn = if self.session.game_to_fire_in().is_some() { "you" } else { "opponent" };
        screen.parts.attribute(Parts::ROOT, "data-phase", self.phase().name());
        screen.parts.attribute(Parts::ROOT, "data-turn", turn);
        if let Some(verdict) = self.session.verdict() {
            screen.parts.attribute(Parts::ROOT, "data-result", verdict.name());
        }
    }

    /// How a finished game compares with others.
    fn standing(&self, cx: &Context) -> String {
        let helped = if self.session.assisted { cx.words().get(msg::WAS_ASSISTED) } else { String::new() };
        let recorded = cx.store.record_if_read().and_then(|record| record.find(&self.session.id));
        if recorded.is_some_and(|result| !result.is_of(&self.session)) {
            return cx.words().get(msg::FINISHED_ELSEWHERE);
        }
        cx.words().sentences(&[
            recall::afterwards(&self.session, cx),
            self.occasion.standing(&self.session, cx),
            helped,
        ])
    }

    fn after_the_end(&self, action: Ending, cx: &mut Context) -> Option<Route> {
        self.session.verdict()?;
        let replay = Replay::of(&self.session);
        Some(match action {
            Ending::Rematch => self.occasion.after(&self.session),
            Ending::Harder => self.occasion.step_up(&self.session, cx.words())?.1,
            Ending::Review => Route::Review(Box::new(replay?), Default::default()),
            Ending::CopyReview => {
                Route::Share(cx.shared_link(&share::review(&replay?.game, self.session.setup.opponent)))
            }
            Ending::CopyChallenge => Route::Share(cx.shared_link(&share::challenge(&Challenge::to_repeat(&replay?)?))),
            Ending::CopyResult => {
                cx.store.record();
                Route::Share(self.occasion.result_to_share(
                    replay?.game.shot_count(Side::First),
                    self.standing(cx),
                    cx,
                )?)
            }
        })
    }

    /// Nothing that one player was doing or was told is left for the other.
    fn note_reader(&mut self, cx: &mut Context) {
        let reader = (self.session.viewer, self.session.shares_device() && self.phase() == Phase::Placing);
        if self.reader.replace(reader) != Some(reader) {
            (self.arranging, self.gunnery) = Default::default();
            cx.effect(Effect::ClearAnnouncements);
        }
    }

    fn read_record_after_the_end(&mut self, cx: &mut Context) {
        if self.phase() == Phase::Over {
            let timer = *self.record_timer.get_or_insert_with(|| cx.start_timer(RECORD_MILLISECONDS));
            if !cx.is_running(timer) {
                cx.store.record();
            }
        }
    }
}

impl Update for Play {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        let own = || match input.button()?.0 {
            "pass" => Some(Action::Pass),
            "continue" => Some(Action::Continue),
            "help" => Some(Action::Help),
            "seal" => Some(Action::FairPlay),
            "friend-menu" => Some(Action::FriendMenu),
            "leave" => Some(Action::Leave),
            "take-offer" => Some(Action::TakeOffer),
            name => Ending::from_name(name).map(Action::Ending),
        };
        placing::Action::read(input)
            .map(Action::Placing)
            .or_else(|| firing::Action::read(input).map(Action::Firing))
            .or_else(|| armoury::Action::read(input).map(Action::Armoury))
            .or_else(own)
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let session = &mut *self.session;
        match action {
            Action::Placing(action) => self.arranging.update(action, session, cx),
            Action::Firing(action) => {
                self.computer.stop_watching();
                self.gunnery.update(action, session, cx)
            }
            Action::Armoury(action) => self.gunnery.handle_weapon(action, session, cx),
            Action::Ending(action) => self.after_the_end(action, cx).map(Outcome::go).unwrap_or_default(),
            Action::Pass if session.waits_for_pass() => {
                session.change_players();
                cx.effect(Effect::ClearBox);
                cx.effect(Effect::FocusHome);
                Outcome::default().commit()
            }
            Action::Continue if session.covered => {
                session.covered = false;
                cx.effect(Effect::FocusHome);
                Outcome::default().commit()
            }
            Action::Pass | Action::Continue => Outcome::default(),
            Action::Help => {
                Outcome::go(Route::Help(Help { rules: session.rules().clone(), seats: session.seats.clone() }))
            }
            Action::FairPlay => Outcome::go(Route::FairPlay(Some(session.id.clone()))),
            Action::FriendMenu => Outcome::go(Route::FriendMenu(session.id.clone())),
            Action::Leave => Outcome::go(Route::Leave(session.id.clone())),
            Action::TakeOffer => {
                self.occasion.offer(session, cx).map(|offer| Outcome::go(offer.route)).unwrap_or_default()
            }
        }
    }
}

impl Mode for Play {
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        if !self.session.catch_up(&mut cx.store) {
            return false;
        }
        self.computer = ComputersTurn::watching();
        true
    }

    /// In order of urgency, since each lane takes one job at a time.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.computer.hide_fleet(&mut self.session, cx);
        let started = self.arranging.advance(&mut self.session, cx);
        let may_fire = self.occasion.may_fire(&self.session, cx);
        let (computer, session) = (&mut self.computer, &mut *self.session);
        let armoury = &mut self.gunnery.armoury;
        let fired = std::iter::from_fn(|| {
            computer
                .fire(session, cx)
                .or_else(|| may_fire.then(|| volley::carry_out(armoury.due(session), session, cx))?)
        })
        .last();
        let heard = self.heard.catch_up(&self.session, cx);
        self.note_reader(cx);
        self.gunnery.advance(&self.session, cx);
        self.occasion.advance(&mut self.session, cx);
        self.read_record_after_the_end(cx);
        self.session.save(&mut cx.store);
        heard.or(fired).or(started).unwrap_or_default()
    }

    fn status(&self, cx: &Context) -> String {
        let (session, words, seen) = (&*self.session, cx.words(), self.gunnery.seen);
        let narrator = Narrator::new(session, words);
        let status =
            match (self.computer.failure, self.gunnery.prompt(session, cx), self.occasion.next_step(session, cx)) {
                (Some(error), ..) => words.engine_problem(error),
                (None, Some(prompt), _) => words.sentences(&[narrator.news(seen), prompt]),
                (None, None, Some(next)) => words.sentences(&[narrator.recent(seen), next]),
                (None, None, None) => narrator.status(seen, || self.occasion.opening(session, cx)),
            };
        words.sentences(&[status, self.occasion.aside(session, cx)])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
    }
}
