//! The controls of the firing phase: markers, Hint and Odds, and whether an input is for a shot or for a weapon.

use super::aiming::{AimInput, is_aim_complete, salvo_full_message, shot_waiting_message};
use super::hint::HintRequest;
use super::weapons::{self, WeaponControls};
use crate::app::context::Context;
use crate::app::effect::{Effect, Timer};
use crate::app::game::Session;
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::Action;
use crate::app::mode::{Feedback, Outcome};
use crate::app::screen::BoardName;
use crate::model::{Cell, CellSet, Intel};

/// What the player is in the middle of while they fire. Only a weapon that is ordered is saved.
#[derive(Default)]
pub struct FiringControls {
    pub weapons: WeaponControls,
    /// Whether a click sets a "no ship here" marker instead of firing.
    pub is_marking: bool,
    pub shows_hint: bool,
    pub hint: HintRequest,
    /// The cell that flashes because a shot at it was refused, and the timer that ends the flash.
    pub flash: Option<(Cell, Timer)>,
    /// The number of volleys that had been fired when the player last did something. Any later one is news to them.
    pub volleys_seen: Option<usize>,
}

pub enum Command {
    Aim(AimInput),
    ToggleMark(Cell),
    ToggleMarking,
    ShowHint,
    ToggleOdds,
}

impl Command {
    pub fn command_for(input: &Input) -> Option<Command> {
        let command = match input {
            Input::Board(BoardName::Target, Gesture::Click { cell, small }) => {
                Command::Aim(AimInput::Click {
                    cell: *cell,
                    is_small: *small,
                })
            }
            Input::Board(BoardName::Target, Gesture::Mark(cell)) => Command::ToggleMark(*cell),
            Input::Press(Action::Fire, text) => Command::Aim(AimInput::Typed(text.clone())),
            Input::ShortSalvoConfirmed => Command::Aim(AimInput::ShortSalvoConfirmed),
            Input::Press(Action::Mark, _) => Command::ToggleMarking,
            Input::Press(Action::Hint, _) => Command::ShowHint,
            Input::Press(Action::Heat, _) => Command::ToggleOdds,
            _ => return None,
        };
        Some(command)
    }
}

impl FiringControls {
    /// Returns the controls for a game that comes to the table, with any weapon that waits to be fired in hand.
    pub fn resume(session: &Session) -> FiringControls {
        let mut controls = FiringControls::default();
        controls.weapons.take_order_from(session);
        controls
    }

    pub fn update(&mut self, command: Command, session: &mut Session, cx: &mut Context) -> Outcome {
        let Some(intel) = session.viewers_intel() else {
            return Outcome::default();
        };
        self.note_volleys_seen(session);
        match command {
            Command::Aim(input) => self.handle_aim(input, &intel, session, cx),
            Command::ToggleMark(cell) => toggle_mark(cell, &intel, session, cx.words()),
            Command::ToggleMarking => {
                self.weapons.put_away();
                self.is_marking = !self.is_marking;
                self.shows_hint = false;
                Outcome::default()
            }
            Command::ShowHint => self.show_hint(&intel, session, cx),
            Command::ToggleOdds => toggle_odds(session, cx.words()),
        }
    }

    pub fn handle_weapon(
        &mut self,
        command: weapons::Command,
        session: &mut Session,
        cx: &Context,
    ) -> Outcome {
        if session.viewers_intel().is_none() || session.waits_for_pass() {
            return Outcome::default();
        }
        if matches!(command, weapons::Command::Choose(_)) {
            self.is_marking = false;
            self.shows_hint = false;
            self.note_volleys_seen(session);
        }
        self.weapons.update(command, session, cx)
    }

    /// Ends a flash whose time is up, and requests the hint and the odds if they are to be shown.
    pub fn advance(&mut self, session: &Session, suggested: CellSet, cx: &mut Context) {
        self.flash.take_if(|(_, timer)| !cx.is_running(*timer));
        let Some(intel) = session.viewers_intel() else {
            return;
        };
        if self.shows_hint {
            self.hint.advance(&intel, session, suggested, cx);
        }
        if session.shows_odds {
            cx.request_odds(&intel);
        }
    }

    /// Returns the end of the status line, if the player is in the middle of something.
    pub fn prompt(&self, session: &Session, cx: &Context) -> Option<String> {
        let words = cx.words();
        let intel = session.viewers_intel()?;
        if session.waits_for_pass() {
            return None;
        }
        if self.weapons.is_in_hand() {
            return self.weapons.prompt(session, words);
        }
        if self.shows_hint {
            let advice = self.hint.describe(&intel, session, cx);
            if !advice.is_empty() {
                return Some(advice);
            }
        }

        let aimed = session.aim.cells();
        let names = words.cells(intel.rules(), aimed);
        if session.aim.is_ordered() {
            return Some(words.say(msg::SHOT_WAITS, [&names]));
        }
        if self.is_marking {
            return Some(words.get(msg::MARKING));
        }
        if !aimed.is_empty() && session.is_salvo() {
            return Some(words.say(msg::AIMED, [&aimed.len(), &session.shots_allowed(), &names]));
        }
        if !aimed.is_empty() {
            return Some(words.say(msg::CONFIRM_SHOT, [&names]));
        }
        if session.shows_odds
            && let Some(Err(failure)) = cx.odds(&intel)
        {
            return Some(words.engine_problem(failure));
        }
        None
    }

    fn note_volleys_seen(&mut self, session: &Session) {
        self.volleys_seen = session
            .state
            .history()
            .map(|history| history.volleys().len());
    }

    /// Gives a click or a typed text to the marker, to a weapon or else to ordinary shots.
    fn handle_aim(
        &mut self,
        input: AimInput,
        intel: &Intel,
        session: &mut Session,
        cx: &mut Context,
    ) -> Outcome {
        if self.is_marking
            && let AimInput::Click { cell, .. } = input
        {
            return toggle_mark(cell, intel, session, cx.words());
        }
        if session.waits_for_pass() {
            return Outcome::default();
        }
        if self.weapons.is_in_hand()
            && let AimInput::Click { cell, .. } = input
        {
            return self.weapons.click(cell, session, cx);
        }
        if let AimInput::Typed(text) = &input
            && let Some(outcome) = self.weapons.handle_text(text, session, cx)
        {
            self.is_marking = false;
            self.shows_hint = false;
            return outcome;
        }
        match self.aim_or_fire(&input, intel, session, cx) {
            Ok(outcome) => outcome,
            Err(reason) => {
                if matches!(input, AimInput::Typed(_)) {
                    cx.effect(Effect::SelectTextBox);
                }
                Outcome::refuse(reason)
            }
        }
    }

    fn show_hint(&mut self, intel: &Intel, session: &mut Session, cx: &Context) -> Outcome {
        let words = cx.words();
        if session.setup.opponent.is_remote() {
            return Outcome::refuse(words.get(msg::NO_HELP_ONLINE));
        }
        if session.waits_for_pass() {
            return Outcome::default();
        }
        if session.aim.is_ordered() {
            return Outcome::refuse(shot_waiting_message(session, words));
        }
        if session.is_salvo() && is_aim_complete(intel, session, cx) {
            return Outcome::refuse(salvo_full_message(session, words));
        }
        self.weapons.put_away();
        self.shows_hint = true;
        self.is_marking = false;
        session.assisted = true;
        Outcome::feedback(Feedback::AnnounceStatus)
    }
}

fn toggle_odds(session: &mut Session, words: &Words) -> Outcome {
    if session.setup.opponent.is_remote() {
        return Outcome::refuse(words.get(msg::NO_HELP_ONLINE));
    }
    session.shows_odds = !session.shows_odds;
    session.assisted = true;
    if session.shows_odds {
        Outcome::tell(words.get(msg::HEAT_ON))
    } else {
        Outcome::default()
    }
}

fn toggle_mark(cell: Cell, intel: &Intel, session: &mut Session, words: &Words) -> Outcome {
    let name = words.cell(intel.rules(), cell);
    if intel.rules().islands().contains(cell) {
        return Outcome::refuse(words.say(msg::IS_ISLAND, [&name]));
    }
    if !intel.unfired().contains(cell) || session.state.pending_shots().contains(&cell) {
        return Outcome::refuse(words.say(msg::ALREADY_FIRED, [&name]));
    }
    let marks = &mut session.marks[session.viewer.index()];
    let message = if marks.contains(cell) {
        marks.remove(cell);
        msg::UNMARKED
    } else {
        marks.insert(cell);
        session.aim.remove(cell);
        msg::MARKED
    };
    Outcome::tell(words.say(message, [&name])).ignore_second_click()
}
