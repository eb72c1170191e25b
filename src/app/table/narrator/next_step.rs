//! The sentences that say what the player should do next, or how the game ended.

use super::Narrator;
use crate::app::game::{FleetDraft, Grip, Seat, Selection};
use crate::app::language::msg;
use crate::model::{History, Side, Turn};

impl Narrator<'_> {
    pub(super) fn placing_prompt(&self, draft: &FleetDraft) -> String {
        let words = self.words;
        let rules = &self.session.own_rules();
        if let Some((ship, _)) = draft.held() {
            if matches!(draft.selection, Selection::Holding(_, Grip::Turned)) {
                return words.get(msg::STILL_HELD);
            }
            return words.say(msg::HOLDING, [&words.ship(rules, ship)]);
        }
        if let Some(ship) = draft.next_ship(rules) {
            let message = if matches!(draft.selection, Selection::Anchored(_)) {
                msg::CHOOSE_LAST_CELL
            } else if rules.ships()[ship] == 1 {
                msg::CHOOSE_CELL
            } else {
                msg::CHOOSE_FIRST_CELL
            };
            return words.say(message, [&words.ship_and_length(rules, ship)]);
        }
        if self.is_you(self.session.viewer) {
            words.get(msg::ARRANGE)
        } else {
            words.say(msg::ARRANGE_NAMED, [&self.name(self.session.viewer)])
        }
    }

    /// Says whose turn it is, or who has won.
    pub(super) fn next_step(&self, history: &History) -> String {
        match history.winner() {
            Some(winner) => self.describe_ending(history, winner),
            None => self.turn_prompt(history),
        }
    }

    fn turn_prompt(&self, history: &History) -> String {
        let words = self.words;
        let side = history.turn();
        let name = self.name(side);
        match &self.session.seats[side] {
            Seat::You => self.your_turn_prompt(history),
            Seat::Player { .. } => {
                if self.session.waits_for_pass() {
                    words.get(msg::TURN_OVER)
                } else if self.session.is_salvo() {
                    words.say(msg::THEIR_SALVO, [&name, &history.shots_allowed(side)])
                } else {
                    words.say(msg::THEIR_TURN, [&name])
                }
            }
            Seat::Online { .. } => words.say(msg::THEIR_TURN, [&name]),
            Seat::Computer(computer) if computer.captain.is_some() => {
                words.say(msg::THEIR_TURN, [&name])
            }
            Seat::Computer(_) | Seat::Nobody => words.get(msg::COMPUTERS_TURN),
        }
    }

    fn your_turn_prompt(&self, history: &History) -> String {
        let words = self.words;
        let side = history.turn();
        if self.session.is_salvo() {
            return words.say(msg::YOUR_SALVO, [&history.shots_allowed(side)]);
        }
        if history.shot_count(side) == 0 {
            return words.get(msg::YOUR_FIRST_TURN);
        }
        if self.session.seats.are_solo() {
            return String::new();
        }
        let fired_last = history
            .volleys()
            .last()
            .is_some_and(|last| last.side == side);
        if fired_last && history.rules().turn() == Turn::Again {
            words.get(msg::FIRE_AGAIN)
        } else {
            words.get(msg::YOUR_TURN)
        }
    }

    fn describe_ending(&self, history: &History, winner: Side) -> String {
        let words = self.words;
        let shots = history.shot_count(winner);
        // The turn stays with whoever fired last. If they have not won, they have used up a limit on shots.
        let result = if winner != history.turn() {
            words.get(msg::OUT_OF_SHOTS)
        } else if !self.is_you(winner) {
            words.say(msg::THEY_WIN, [&self.name(winner), &shots])
        } else if self.session.seats.are_solo() {
            return words.say(msg::SOLO_DONE, [&shots]);
        } else {
            words.say(msg::YOU_WIN, [&shots])
        };
        words.sentences(&[result, self.describe_hits_needed(history, winner.other())])
    }

    /// Says how many more hits the loser needed.
    fn describe_hits_needed(&self, history: &History, loser: Side) -> String {
        let rules = history.rules();
        let ship_cells: usize = rules
            .ships_of(loser.other())
            .iter()
            .copied()
            .map(usize::from)
            .sum();
        let needed = ship_cells - history.intel(loser).hits().len();
        if self.is_you(loser) {
            self.words.say(msg::YOU_NEEDED, [&needed])
        } else {
            self.words
                .say(msg::THEY_NEEDED, [&self.name(loser), &needed])
        }
    }
}
