//! The controls with which the player places their fleet.

use super::Narrator;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{DraftChange, DraftError, FleetDraft, Phase, Session};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::Action;
use crate::app::mode::Outcome;
use crate::app::screen::BoardName;
use crate::model::{Cell, FleetError, Place, Rules};

#[derive(Default)]
pub struct PlacingControls {
    /// The cell under the pointer or the keyboard's focus.
    pub hovered: Option<Cell>,
    /// Whether Start has been pressed, and still waits for the Admiral to hide its fleet.
    is_start_pending: bool,
}

pub enum Command {
    Hover(Option<Cell>),
    Click(Cell),
    /// Begins a drag on this cell.
    Grab(Cell),
    /// Ends a drag on this cell or, with `None`, off the board.
    Drop(Option<Cell>),
    Rotate,
    Release,
    Shuffle,
    Clear,
    RestoreLastFleet,
    Start,
}

impl Command {
    pub fn command_for(input: &Input) -> Option<Command> {
        if let Input::Board(BoardName::Own, gesture) = *input {
            return match gesture {
                Gesture::Hover(cell) => Some(Command::Hover(cell)),
                Gesture::Click { cell, .. } => Some(Command::Click(cell)),
                Gesture::Grab(cell) => Some(Command::Grab(cell)),
                Gesture::Drop(cell) => Some(Command::Drop(cell)),
                Gesture::Mark(_) => None,
            };
        }
        match input.button()?.0 {
            Action::Rotate => Some(Command::Rotate),
            Action::Shuffle => Some(Command::Shuffle),
            Action::Clear => Some(Command::Clear),
            Action::LastFleet => Some(Command::RestoreLastFleet),
            Action::Start => Some(Command::Start),
            _ => None,
        }
    }
}

impl PlacingControls {
    pub fn update(&mut self, command: Command, session: &mut Session, cx: &mut Context) -> Outcome {
        let words = cx.words();
        if session.phase() != Phase::Placing {
            if matches!(command, Command::Click(_)) && session.can_fire() {
                return Outcome::refuse(words.get(msg::OWN_WATERS));
            }
            return Outcome::default();
        }
        if !matches!(
            command,
            Command::Hover(_) | Command::Release | Command::Start
        ) {
            session.draft_hidden = false;
        }
        let rules = &session.own_rules();
        let shares_device = session.shares_device();
        let Some(draft) = session.state.draft_mut() else {
            return Outcome::default();
        };
        if !matches!(command, Command::Hover(_)) {
            self.is_start_pending = false;
        }
        let change = match command {
            Command::Hover(cell) => {
                self.hovered = cell;
                return Outcome::default();
            }
            Command::Click(cell) => draft.click(rules, cell),
            Command::Grab(cell) => draft.grab(rules, cell),
            Command::Drop(cell) => {
                self.hovered = None;
                draft.drop_at(rules, cell)
            }
            Command::Rotate => draft.rotate(rules),
            Command::Release => Ok(draft.release()),
            Command::Clear => {
                *draft = FleetDraft::empty(rules);
                return Outcome::default();
            }
            Command::Shuffle => {
                session.shuffle();
                return Outcome::tell(followed_by_status(words.get(msg::SHUFFLED), session, words));
            }
            Command::RestoreLastFleet => {
                if !shares_device && let Some(fleet) = cx.settings.last_fleet(rules) {
                    *draft = FleetDraft::of(fleet);
                    return Outcome::tell(words.get(msg::LAST_FLEET_BACK));
                }
                return Outcome::default();
            }
            Command::Start => {
                self.is_start_pending = true;
                return self.advance(session, cx).unwrap_or_default();
            }
        };
        match change {
            Ok(DraftChange::Placed(ship, place)) => {
                let placed = describe_placement(ship, place, rules, words);
                if draft.held().is_some() {
                    Outcome::tell(words.sentences(&[placed, words.get(msg::STILL_HELD)]))
                } else {
                    Outcome::tell(followed_by_status(placed, session, words))
                }
            }
            Ok(_) => Outcome::default(),
            Err(error) => Outcome::refuse(describe_error(error, rules, words)),
        }
    }

    /// Starts the game, if Start has been pressed and the opponent's fleet is ready.
    pub fn advance(&mut self, session: &mut Session, cx: &mut Context) -> Option<Outcome> {
        if !self.is_start_pending || session.awaited_fleet().is_some() {
            return None;
        }
        self.is_start_pending = false;
        let Some(fleet) = session.confirm_fleet() else {
            let words = cx.words();
            let reason = followed_by_status(words.get(msg::FLEET_INCOMPLETE), session, words);
            return Some(Outcome::refuse(reason));
        };
        // Between two people, a remembered fleet would be the other player's secret.
        if !session.shares_device() {
            cx.settings.remember_fleet(&session.own_rules(), &fleet);
        }
        self.hovered = None;
        cx.effect(Effect::FocusDefault);
        Some(Outcome::default().ignore_second_click())
    }
}

fn followed_by_status(text: String, session: &Session, words: &Words) -> String {
    let status = Narrator::new(session, words).status(None, String::new());
    words.sentences(&[text, status])
}

fn describe_placement(ship: usize, place: Place, rules: &Rules, words: &Words) -> String {
    let start = words.cell(rules, place.start());
    let end = words.cell(rules, place.end());
    let cells = if start == end {
        start
    } else {
        format!("{start}–{end}")
    };
    words.say(msg::SHIP_PUT, [&words.ship(rules, ship), &cells])
}

fn describe_error(error: DraftError, rules: &Rules, words: &Words) -> String {
    let name = |ship| words.ship(rules, ship);
    match error {
        DraftError::Illegal(error) => match error {
            FleetError::Shape { ship, length } => {
                words.say(msg::NOT_IN_LINE, [&name(ship), &length])
            }
            FleetError::OffBoard { .. } => words.get(msg::PLACE_OFF_BOARD),
            FleetError::Aground { .. } => words.get(msg::PLACE_AGROUND),
            FleetError::Overlap { other, .. } => words.say(msg::PLACE_OVERLAPS, [&name(other)]),
            FleetError::Touching { other, .. } => words.say(msg::PLACE_TOUCHES, [&name(other)]),
            FleetError::ShipCount { .. } => words.get(msg::FLEET_INCOMPLETE),
        },
        DraftError::NoRoom(ship) => words.say(msg::NO_ROOM, [&name(ship)]),
        DraftError::NoRoomToRotate(ship) => words.say(msg::NO_ROOM_TO_TURN, [&name(ship)]),
        DraftError::NothingHeld => words.get(msg::NOTHING_HELD),
    }
}
