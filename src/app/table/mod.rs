//! The table: the mode in which a game is played, from placing to its end. What it is played for is its [`GameKind`].

mod admiral;
mod aiming;
mod computer;
mod ending;
mod firing;
mod game_kind;
mod hint;
mod impacts;
mod narrator;
mod online_progress;
mod placing;
mod result;
mod screen;
mod sounds;
mod volley;
mod weapons;

pub use admiral::admirals_memory;
pub use game_kind::{Banner, Button, Ending, GameKind, Intro};
pub use result::record_result;

use computer::ComputersTurn;
use firing::FiringControls;
use narrator::Narrator;
use online_progress::OnlineProgress;
use placing::PlacingControls;

use crate::app::context::Context;
use crate::app::effect::{Effect, Timer};
use crate::app::game::{Phase, Session};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::Action;
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::saved::{Persisted, game_name};
use crate::app::screen::{ElementRef, Screen};
use crate::app::second_try;
use crate::model::Side;

/// Reading a long Record takes time, so it waits this long for the last shot to be drawn.
const RECORD_DELAY_MILLISECONDS: u32 = 30;

pub struct Table {
    session: Persisted<Session>,
    kind: Box<dyn GameKind>,
    placing: PlacingControls,
    firing: FiringControls,
    computer: ComputersTurn,
    /// The side that was last shown the page, and whether it was placing a secret fleet.
    last_viewer: Option<(Side, bool)>,
    /// Whether it has been looked up if the player knows the hidden fleet.
    has_checked_for_second_try: bool,
    /// Whether the game had ended before it came to the table, as it has when the player returns on another day.
    was_already_over: bool,
    /// Whether the player has left the table since the game ended. A victory is celebrated only until then.
    has_left_ending: bool,
    record_timer: Option<Timer>,
    online_progress: OnlineProgress,
}

pub enum Command {
    Placing(placing::Command),
    Firing(firing::Command),
    Weapon(weapons::Command),
    Ending(ending::Command),
    /// Lets go of the ship or the weapon in hand.
    Escape,
    /// Covers the screen, so that the device can be passed on.
    Pass,
    /// Lifts the cover.
    Continue,
    RetryComputer,
    FollowBanner,
    Help,
    FairPlay,
    FriendMenu,
    Leave,
}

impl Table {
    pub fn new(session: Session, kind: Box<dyn GameKind>, cx: &Context) -> Table {
        let session_is_over = session.phase() == Phase::Over;
        Table {
            online_progress: OnlineProgress::of(&session),
            firing: FiringControls::resume(&session),
            was_already_over: session_is_over,
            session: Persisted::new(&cx.store, &game_name(&session.id), session),
            kind,
            placing: PlacingControls::default(),

            computer: ComputersTurn::default(),
            last_viewer: None,
            has_checked_for_second_try: false,
            has_left_ending: session_is_over,
            record_timer: None,
        }
    }

    /// Leaves the computer's next move to the tab in which the game is being played.
    pub fn played_in_other_tab(self) -> Table {
        Table {
            computer: ComputersTurn::watching(),
            ..self
        }
    }

    /// Returns the game that must take this one's place, because of another tab, an import or a new day.
    pub fn replacement(&self, cx: &mut Context) -> Option<Session> {
        // A finished local game stays in view once it has been cleared away. The address of an online game, or of one by
        // message that is being set up, would no longer open it.
        let is_setting_up_message =
            self.session.by_message().is_some() && self.session.is_placing();
        let must_be_stored = self.session.is_in_progress()
            || self.session.online().is_some()
            || is_setting_up_message;
        let was_given_up = must_be_stored && self.session.is_removed(&cx.store);
        let is_stored = cx.store.text(&game_name(self.id())).is_some();
        if let Some(session) = self.kind.replacement(&self.session, cx) {
            return Some(session);
        }
        if !is_stored && let Some(session) = cx.store.find_same_game(&self.session) {
            return Some(session);
        }
        if was_given_up {
            cx.store.own_game()
        } else {
            None
        }
    }

    /// Runs when the table goes out of view. It covers the fleet, if two people share the device.
    pub fn cover(&mut self) {
        self.has_left_ending = self.phase() == Phase::Over;
        self.session.cover();
    }

    pub fn id(&self) -> &str {
        &self.session.id
    }

    pub fn phase(&self) -> Phase {
        self.session.phase()
    }

    pub fn has_own_game(&self) -> bool {
        self.session.origin.is_own()
    }

    /// Returns whether the table is home: it has the player's own game, and that game is not being played.
    pub fn is_home(&self) -> bool {
        if !self.has_own_game() {
            return false;
        }
        match self.phase() {
            // Two people are in their game from the moment that they hide their ships from each other.
            Phase::Placing => !self.session.shares_device(),
            Phase::Playing => !self.session.is_in_progress(),
            Phase::Over => self.was_already_over,
            Phase::Waiting | Phase::Handover => false,
        }
    }

    /// Draws the body's documented attributes, which follow the game under any view.
    pub fn draw_public_attributes(&self, screen: &mut Screen) {
        let turn = if self.session.can_fire() {
            "you"
        } else {
            "opponent"
        };
        screen
            .bindings
            .attribute(ElementRef::Root, "data-phase", self.phase().as_ref());
        screen
            .bindings
            .attribute(ElementRef::Root, "data-turn", turn);
        if let Some(result) = self.session.game_result() {
            screen
                .bindings
                .attribute(ElementRef::Root, "data-result", result.as_ref());
        }
    }

    /// Fires every volley that is due, the computer's and the player's, and returns the outcome of the last.
    fn fire_due_volleys(&mut self, cx: &mut Context) -> Option<Outcome> {
        let mut last = None;
        loop {
            let mut outcome = self.computer.fire(&mut self.session, cx);
            if outcome.is_none() {
                outcome =
                    volley::fire_players_order(&mut self.firing.weapons, &mut self.session, cx);
            }
            if outcome.is_none() {
                return last;
            }
            last = outcome;
        }
    }

    /// Makes sure that nothing which one player was doing or was told is left for the other.
    fn reset_for_new_viewer(&mut self, cx: &mut Context) {
        let is_placing_secretly = self.session.shares_device() && self.phase() == Phase::Placing;
        let viewer = Some((self.session.viewer, is_placing_secretly));
        if self.last_viewer != viewer {
            self.last_viewer = viewer;
            self.placing = PlacingControls::default();
            self.firing = FiringControls::resume(&self.session);
            cx.effect(Effect::ClearAnnouncements);
        }
    }

    /// Returns whether the game ended with no fleet sunk, as by a resignation. Its last shots are then old news.
    fn was_cut_short(&self) -> bool {
        let history = self.session.state.history();
        self.phase() == Phase::Over && history.is_some_and(|history| history.winner().is_none())
    }

    fn check_for_second_try(&mut self, cx: &mut Context) {
        self.has_checked_for_second_try = true;
        if second_try::is_fleet_known(&self.session, cx) {
            self.session.second_try = true;
        }
    }

    fn read_record_after_the_end(&mut self, cx: &mut Context) {
        if self.phase() != Phase::Over {
            return;
        }
        let timer = *self
            .record_timer
            .get_or_insert_with(|| cx.start_timer(RECORD_DELAY_MILLISECONDS));
        if !cx.is_running(timer) {
            cx.store.load_record();
        }
    }
}

impl Update for Table {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        if let Some(command) = placing::Command::command_for(input) {
            return Some(Command::Placing(command));
        }
        if let Some(command) = firing::Command::command_for(input) {
            return Some(Command::Firing(command));
        }
        if let Some(command) = weapons::Command::command_for(input) {
            return Some(Command::Weapon(command));
        }
        if let Some(command) = ending::Command::command_for(input) {
            return Some(Command::Ending(command));
        }
        if *input == Input::Escape {
            return Some(Command::Escape);
        }
        match input.button()?.0 {
            Action::Pass => Some(Command::Pass),
            Action::Continue => Some(Command::Continue),
            Action::Retry => Some(Command::RetryComputer),
            Action::TakeOffer => Some(Command::FollowBanner),
            Action::Help => Some(Command::Help),
            Action::Seal => Some(Command::FairPlay),
            Action::FriendMenu => Some(Command::FriendMenu),
            Action::Leave => Some(Command::Leave),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        let session = &mut *self.session;
        match command {
            Command::Placing(command) => self.placing.update(command, session, cx),
            Command::Firing(command) => {
                self.computer.stop_watching();
                self.firing.update(command, session, cx)
            }
            Command::Weapon(command) => self.firing.handle_weapon(command, session, cx),
            Command::Ending(command) => ending::route(self, command, cx)
                .map(Outcome::go)
                .unwrap_or_default(),
            Command::Escape if session.is_placing() => {
                self.placing.update(placing::Command::Release, session, cx)
            }
            Command::Escape => self
                .firing
                .handle_weapon(weapons::Command::PutAway, session, cx),
            Command::Pass if session.waits_for_pass() => {
                session.change_players();
                cx.effect(Effect::ClearTextBox);
                cx.effect(Effect::FocusDefault);
                Outcome::default().ignore_second_click()
            }
            Command::Continue if session.covered => {
                session.covered = false;
                cx.effect(Effect::FocusDefault);
                Outcome::default().ignore_second_click()
            }
            Command::Pass | Command::Continue => Outcome::default(),
            Command::RetryComputer => {
                self.computer.retry();
                Outcome::default().ignore_second_click()
            }
            Command::FollowBanner if session.draft_hidden => {
                session.draft_hidden = false;
                cx.effect(Effect::FocusDefault);
                Outcome::default().ignore_second_click()
            }
            Command::FollowBanner => match self.kind.intro(session, cx).banner {
                Some(banner) => Outcome::go(banner.button.route),
                None => Outcome::default(),
            },
            Command::Help => {
                Outcome::go(Route::Help(session.rules().clone(), session.seats.clone()))
            }
            Command::FairPlay => {
                session.seal_shown |= session.phase() != Phase::Over
                    && !session.setup.opponent.is_remote()
                    && !session.shares_device();
                Outcome::go(Route::FairPlay(Some(session.id.clone())))
            }
            Command::FriendMenu => Outcome::go(Route::FriendMenu(session.id.clone())),
            Command::Leave => Outcome::go(Route::GiveUp(session.id.clone())),
        }
    }
}

impl Mode for Table {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        let changed = self.session.sync_with_store(&mut cx.store);
        if changed {
            self.computer = ComputersTurn::watching();
            self.firing.weapons.take_order_from(&self.session);
        }
        changed
    }

    /// The steps are in order of urgency, since each queue takes one job at a time.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.computer.hide_fleet(&mut self.session, cx);
        if !self.has_checked_for_second_try
            && self.session.awaited_fleet().is_none()
            && self.phase() != Phase::Over
        {
            self.check_for_second_try(cx);
        }
        let started = self.placing.advance(&mut self.session, cx);
        let fired = self.fire_due_volleys(cx);
        self.session.ordered_strike = self.firing.weapons.ordered_strike();
        if fired.is_some() && self.phase() == Phase::Over {
            // The fleet may have been seen in another tab, or imported, since the game began.
            self.check_for_second_try(cx);
            record_result(&self.session, self.kind.stars(&self.session), cx);
        }
        let heard = self.online_progress.update(&self.session, cx);
        self.reset_for_new_viewer(cx);
        let suggested = self.kind.suggested_cells(&self.session);
        self.firing.advance(&self.session, suggested, cx);
        self.kind.advance(&mut self.session, cx);
        self.read_record_after_the_end(cx);
        self.session.save(&mut cx.store);
        heard.or(fired).or(started).unwrap_or_default()
    }

    fn status(&self, cx: &Context) -> String {
        let words = cx.words();
        let intro = self.kind.intro(&self.session, cx);
        let narrator = Narrator::new(&self.session, words);
        let volleys_seen = self.firing.volleys_seen;
        let has_fired = self
            .session
            .state
            .history()
            .is_some_and(|history| history.shot_count(Side::First) > 0);

        let status = if let Some(problem) = self.computer.problem(words) {
            problem
        } else if let Some(prompt) = self.firing.prompt(&self.session, cx) {
            words.sentences(&[narrator.unseen_shots(volleys_seen), prompt])
        } else if self.phase() == Phase::Waiting || self.was_cut_short() {
            intro.status.unwrap_or_default()
        } else if let Some(status) = intro.status {
            words.sentences(&[narrator.recent_shots(volleys_seen), status])
        } else {
            let mut sentences = vec![narrator.status(volleys_seen, intro.opening)];
            if has_fired && !self.kind.suggested_cells(&self.session).is_empty() {
                sentences.push(words.get(msg::TRY_LIT));
            }
            words.sentences(&sentences)
        };
        if self.session.second_try && !has_fired {
            return words.sentences(&[words.get(msg::SEEN_BEFORE), status, intro.note]);
        }
        words.sentences(&[status, intro.note])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
    }
}
