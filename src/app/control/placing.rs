//! Arranging the player's fleet.

use crate::app::language::msg;
use crate::app::state::{Draft, Move, Phase, Refusal, Stage};
use crate::app::{App, Effect};
use crate::model::{Cell, FleetError, Rules};

impl App {
    pub(in crate::app) fn click_own_board(&mut self, cell: Cell) {
        if self.session.game_to_fire_in().is_some() {
            self.refuse(self.words.get(msg::OWN_WATERS));
        }
        self.arrange(&|draft, rules| draft.click(rules, cell));
    }

    pub(in crate::app) fn grab(&mut self, cell: Cell) {
        self.arrange(&|draft, _| draft.pick_up(cell));
    }

    pub(in crate::app) fn drop_ship(&mut self, cell: Option<Cell>) {
        self.ui.hover = None;
        self.arrange(&|draft, rules| {
            let (ship, _) = draft.held().ok_or(Refusal::NothingHeld)?;
            let dropped =
                cell.map_or(Err(Refusal::Illegal(FleetError::OffBoard { ship })), |cell| draft.put(rules, cell));
            draft.release();
            dropped
        });
    }

    pub(super) fn rotate(&mut self) {
        self.arrange(&Draft::turn);
    }

    pub(super) fn release(&mut self) {
        self.arrange(&|draft, _| Ok(draft.release()));
    }

    pub(super) fn shuffle(&mut self) {
        if self.session.phase() == Phase::Placing {
            self.session.shuffle();
            self.tell(self.words.sentences(&[self.words.get(msg::SHUFFLED), self.status()]));
        }
    }

    pub(super) fn clear_board(&mut self) {
        self.replace_draft(Draft::empty(self.session.rules()));
    }

    pub(super) fn use_last_fleet(&mut self) {
        if let Some(fleet) = self.settings.last_fleet(self.session.rules()).filter(|_| !self.session.two_people()) {
            self.replace_draft(Draft::of(fleet));
            self.tell(self.words.get(msg::LAST_FLEET_BACK));
        }
    }

    pub(super) fn confirm_fleet(&mut self) {
        if self.session.phase() != Phase::Placing {
            return;
        } else if self.session.awaited_fleet().is_some() {
            return self.ui.start_wanted = true;
        }
        let Some(fleet) = self.session.confirm_fleet() else {
            return self.refuse(self.words.sentences(&[self.words.get(msg::FLEET_INCOMPLETE), self.status()]));
        };
        // Between two people, a remembered fleet would be the other player's secret.
        if !self.session.two_people() {
            self.settings.remember_fleet(self.session.rules(), &fleet);
        }
        (self.ui.committed, self.ui.hover) = (true, None);
        self.effects.push(Effect::FocusHome);
    }

    fn replace_draft(&mut self, new: Draft) {
        self.arrange(&|draft, _| {
            *draft = new.clone();
            Ok(Move::Released)
        });
    }

    fn arrange(&mut self, change: &dyn Fn(&mut Draft, &Rules) -> Result<Move, Refusal>) {
        let (Phase::Placing, Stage::Placing(placing)) = (self.session.phase(), &mut self.session.stage) else { return };
        let rules = &self.session.setup.rules;
        match change(&mut placing.draft, rules) {
            Ok(Move::Put(ship, place)) => {
                let [start, end] = [place.start(), place.end()].map(|cell| self.words.cell(rules, cell));
                let cells = if start == end { start } else { format!("{start}–{end}") };
                let put = self.words.say(msg::SHIP_PUT, [&self.words.ship(rules, ship), &cells]);
                let next = if placing.draft.held().is_some() { self.words.get(msg::STILL_HELD) } else { self.status() };
                self.tell(self.words.sentences(&[put, next]));
            }
            Ok(_) => {}
            Err(refusal) => self.refuse(self.placing_problem(refusal)),
        }
    }

    fn placing_problem(&self, refusal: Refusal) -> String {
        let (words, name) = (&self.words, |ship| self.words.ship(self.session.rules(), ship));
        match refusal {
            Refusal::Illegal(FleetError::Shape { ship, length }) => words.say(msg::NOT_IN_LINE, [&name(ship), &length]),
            Refusal::Illegal(FleetError::OffBoard { .. }) => words.get(msg::PLACE_OFF_BOARD),
            Refusal::Illegal(FleetError::Overlap { other, .. }) => words.say(msg::PLACE_OVERLAPS, [&name(other)]),
            Refusal::Illegal(FleetError::Touching { other, .. }) => words.say(msg::PLACE_TOUCHES, [&name(other)]),
            Refusal::Illegal(FleetError::ShipCount { .. }) => words.get(msg::FLEET_INCOMPLETE),
            Refusal::NoRoom(ship) => words.say(msg::NO_ROOM, [&name(ship)]),
            Refusal::NoRoomToTurn(ship) => words.say(msg::NO_ROOM_TO_TURN, [&name(ship)]),
            Refusal::NothingHeld => words.get(msg::NOTHING_HELD),
        }
    }
}
