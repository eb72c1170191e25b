//! PlacingControls the player's fleet.

use super::Narrator;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{FleetDraft, Move, Phase, Refusal, Session};
use crate::app::input::{Gesture, Input};
use crate::app::language::{Words, msg};
use crate::app::markup::Action;
use crate::app::mode::Outcome;
use crate::app::screen::BoardName;
use crate::model::{Cell, FleetError, Rules};

#[derive(Default)]
pub struct PlacingControls {
    pub hover: Option<Cell>,
    /// Start was pressed before the admiral had hidden its fleet.
    start_wanted: bool,
}

pub enum Command {
    Hover(Option<Cell>),
    Click(Cell),
    Grab(Cell),
    Drop(Option<Cell>),
    Rotate,
    Release,
    Shuffle,
    Clear,
    LastFleet,
    Start,
}

impl Command {
    pub fn read(input: &Input) -> Option<Command> {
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
            Action::LastFleet => Some(Command::LastFleet),
            Action::Start => Some(Command::Start),
            _ => None,
        }
    }
}

impl PlacingControls {
    pub fn update(&mut self, command: Command, session: &mut Session, cx: &mut Context) -> Outcome {
        let (phase, may_fire, shares_device) =
            (session.phase(), session.can_fire(), session.shares_device());
        let rules = &session.own_rules();
        let (Phase::Placing, Some(draft)) = (phase, session.state.draft_mut()) else {
            let fired_at_own = matches!(command, Command::Click(_)) && may_fire;
            return if fired_at_own {
                Outcome::refuse(cx.words().get(msg::OWN_WATERS))
            } else {
                Outcome::default()
            };
        };
        let words = cx.words();
        self.start_wanted &= matches!(command, Command::Hover(_));
        let moved = match command {
            Command::Hover(cell) => {
                self.hover = cell;
                return Outcome::default();
            }
            Command::Click(cell) => draft.click(rules, cell),
            Command::Grab(cell) => draft.grab(rules, cell),
            Command::Drop(cell) => {
                self.hover = None;
                draft.drop_at(rules, cell)
            }
            Command::Rotate => draft.turn(rules),
            Command::Release => Ok(draft.release()),
            Command::Clear => {
                *draft = FleetDraft::empty(rules);
                Ok(Move::Released)
            }
            Command::Shuffle => {
                session.shuffle();
                return Outcome::tell(with_status(words.get(msg::SHUFFLED), session, words));
            }
            Command::LastFleet => {
                let Some(fleet) = cx.settings.last_fleet(rules).filter(|_| !shares_device) else {
                    return Outcome::default();
                };
                *draft = FleetDraft::of(fleet);
                return Outcome::tell(words.get(msg::LAST_FLEET_BACK));
            }
            Command::Start => {
                self.start_wanted = true;
                return self.advance(session, cx).unwrap_or_default();
            }
        };
        match moved {
            Ok(Move::Put(ship, place)) => {
                let [start, end] = [place.start(), place.end()].map(|cell| words.cell(rules, cell));
                let cells = if start == end {
                    start
                } else {
                    format!("{start}–{end}")
                };
                let put = words.say(msg::SHIP_PUT, [&words.ship(rules, ship), &cells]);
                Outcome::tell(match draft.held() {
                    Some(_) => words.sentences(&[put, words.get(msg::STILL_HELD)]),
                    None => with_status(put, session, words),
                })
            }
            Ok(_) => Outcome::default(),
            Err(refusal) => Outcome::refuse(problem(refusal, rules, words)),
        }
    }

    /// Carries out a Start, once the other fleet is there to face.
    pub fn advance(&mut self, session: &mut Session, cx: &mut Context) -> Option<Outcome> {
        if session.awaited_fleet().is_some() || !std::mem::take(&mut self.start_wanted) {
            return None;
        }
        let Some(fleet) = session.confirm_fleet() else {
            return Some(Outcome::refuse(with_status(
                cx.words().get(msg::FLEET_INCOMPLETE),
                session,
                cx.words(),
            )));
        };
        // Between two people, a remembered fleet would be the other player's secret.
        if !session.shares_device() {
            cx.settings.remember_fleet(&session.own_rules(), &fleet);
        }
        self.hover = None;
        cx.effect(Effect::FocusHome);
        Some(Outcome::default().commit())
    }
}

fn with_status(news: String, session: &Session, words: &Words) -> String {
    words.sentences(&[
        news,
        Narrator::new(session, words).status(None, String::new()),
    ])
}

fn problem(refusal: Refusal, rules: &Rules, words: &Words) -> String {
    let name = |ship| words.ship(rules, ship);
    match refusal {
        Refusal::Illegal(FleetError::Shape { ship, length }) => {
            words.say(msg::NOT_IN_LINE, [&name(ship), &length])
        }
        Refusal::Illegal(FleetError::OffBoard { .. }) => words.get(msg::PLACE_OFF_BOARD),
        Refusal::Illegal(FleetError::Aground { .. }) => words.get(msg::PLACE_AGROUND),
        Refusal::Illegal(FleetError::Overlap { other, .. }) => {
            words.say(msg::PLACE_OVERLAPS, [&name(other)])
        }
        Refusal::Illegal(FleetError::Touching { other, .. }) => {
            words.say(msg::PLACE_TOUCHES, [&name(other)])
        }
        Refusal::Illegal(FleetError::ShipCount { .. }) => words.get(msg::FLEET_INCOMPLETE),
        Refusal::NoRoom(ship) => words.say(msg::NO_ROOM, [&name(ship)]),
        Refusal::NoRoomToTurn(ship) => words.say(msg::NO_ROOM_TO_TURN, [&name(ship)]),
        Refusal::NothingHeld => words.get(msg::NOTHING_HELD),
    }
}
