//! The sentences that describe turns, volleys and single shots.

use super::{Narrator, has_one_ship_left};
use crate::app::game::Seat;
use crate::app::language::msg;
use crate::model::{Answer, Cell, History, Shot, Side, Volley};

impl Narrator<'_> {
    /// Describes the last turn. The turn before it comes first, if the player has had no time to read about that.
    pub(super) fn describe_latest_turns(
        &self,
        history: &History,
        volleys_seen: Option<usize>,
    ) -> String {
        let volleys = history.volleys();
        let mut turns = volleys.chunk_by(|one, next| one.side == next.side).rev();
        let Some(last_turn) = turns.next() else {
            return String::new();
        };
        let shooter = last_turn[0].side;
        let is_reply_to_you = self.is_you(shooter.other()) && history.winner().is_none();
        // A shot that was ordered early is fired the moment that the opponent's turn ends.
        let was_ordered_early = self.is_you(shooter)
            && volleys_seen.is_some_and(|seen| seen + last_turn.len() < volleys.len());

        let mut sentences = Vec::new();
        if (is_reply_to_you || was_ordered_early)
            && let Some(previous_turn) = turns.next()
        {
            sentences.push(self.describe_turn(history, previous_turn));
        }
        sentences.push(self.describe_turn(history, last_turn));
        self.words.sentences(&sentences)
    }

    /// Describes a turn's last volley. A summary of its other volleys comes first, unless the viewer watched them.
    fn describe_turn(&self, history: &History, turn: &[Volley]) -> String {
        let Some((last, earlier)) = turn.split_last() else {
            return String::new();
        };
        let mut sentences = Vec::new();
        if !self.is_watched_by_viewer(last) {
            let shots: Vec<Shot> = earlier
                .iter()
                .flat_map(|volley| volley.shots.clone())
                .collect();
            sentences.push(self.describe_shots(last.side, &shots));
        }
        sentences.push(self.describe_volley(last));
        sentences.push(self.explain_missing_wreck(history, last));
        if turn.iter().any(sank_a_ship) {
            sentences.push(self.last_ship_warning(history, last.side.other()));
        }
        self.words.sentences(&sentences)
    }

    pub(super) fn describe_volley(&self, volley: &Volley) -> String {
        let Some(strike) = volley.strike else {
            return self.describe_shots(volley.side, &volley.shots);
        };
        let words = self.words;
        let rules = self.session.rules();
        let hits = cells_hit(&volley.shots);
        let result = match volley.echo {
            Some(true) => words.get(msg::SONAR_ECHO),
            Some(false) => words.get(msg::SONAR_SILENCE),
            None if hits.is_empty() => words.get(msg::STRIKE_MISSED),
            None => words.say(msg::STRIKE_HIT, [&hits.len(), &words.cells(rules, &hits)]),
        };
        let strike = words.strike(rules, strike);
        let sentence = if self.is_you(volley.side) {
            words.say(msg::YOUR_STRIKE, [&strike, &result])
        } else {
            words.say(
                msg::THEIR_STRIKE,
                [&self.name(volley.side), &strike, &result],
            )
        };
        words.sentences(&[
            sentence,
            self.describe_ships_sunk(volley.side, &volley.shots),
        ])
    }

    /// Describes one shot in full, or sums up several.
    fn describe_shots(&self, shooter: Side, shots: &[Shot]) -> String {
        if shots.is_empty() {
            return String::new();
        }
        if let [shot] = *shots {
            return self.describe_shot(shooter, shot);
        }
        let words = self.words;
        let name = self.name(shooter);
        let hits = cells_hit(shots);
        let sentence = if hits.is_empty() {
            words.say(msg::SALVO_MISSED, [&name])
        } else {
            let cells = words.cells(self.session.rules(), &hits);
            words.say(msg::SALVO_HIT, [&name, &hits.len(), &cells])
        };
        words.sentences(&[sentence, self.describe_ships_sunk(shooter, shots)])
    }

    pub(super) fn describe_shot(&self, shooter: Side, shot: Shot) -> String {
        let words = self.words;
        let rules = &self.session.rules().for_fleet(shooter.other());
        let cell = words.cell(rules, shot.cell);
        let ship_name = |ship| words.ship(rules, ship);
        if self.is_you(shooter) {
            return match shot.answer {
                Answer::Miss => words.say(msg::YOU_MISS, [&cell]),
                Answer::Hit(None) => words.say(msg::YOU_HIT, [&cell]),
                Answer::Hit(Some(ship)) => words.say(msg::YOU_HIT_SHIP, [&cell, &ship_name(ship)]),
                Answer::Sunk(ship) => words.say(msg::YOU_SINK, [&cell, &ship_name(ship)]),
            };
        }
        let name = self.name(shooter);
        match shot.answer {
            Answer::Miss => words.say(msg::THEY_MISS, [&name, &cell]),
            Answer::Hit(None) => words.say(msg::THEY_HIT, [&name, &cell]),
            Answer::Hit(Some(ship)) => {
                words.say(msg::THEY_HIT_SHIP, [&name, &cell, &ship_name(ship)])
            }
            Answer::Sunk(ship) => {
                let message = if self.is_you(shooter.other()) {
                    msg::THEY_SINK_YOURS
                } else {
                    msg::THEY_SINK
                };
                words.say(message, [&name, &cell, &ship_name(ship)])
            }
        }
    }

    fn describe_ships_sunk(&self, shooter: Side, shots: &[Shot]) -> String {
        let rules = self.session.rules().for_fleet(shooter.other());
        let mut names = Vec::new();
        for shot in shots {
            if let Answer::Sunk(ship) = shot.answer {
                names.push(self.words.ship(&rules, ship));
            }
        }
        if names.is_empty() {
            return String::new();
        }
        let message = if self.is_you(shooter.other()) {
            msg::SALVO_LOST
        } else {
            msg::SALVO_SANK
        };
        self.words.say(message, [&self.words.list(&names)])
    }

    /// Says that this side has only one ship left, if that is so.
    pub(super) fn last_ship_warning(&self, history: &History, side: Side) -> String {
        if !has_one_ship_left(history, side) {
            return String::new();
        }
        match &self.session.seats[side] {
            Seat::You => self.words.get(msg::YOUR_LAST_SHIP),
            Seat::Player { .. } => self.words.say(msg::THEIR_LAST_SHIP, [&self.name(side)]),
            Seat::Computer(_) | Seat::Online { .. } | Seat::Nobody => {
                self.words.get(msg::ONE_SHIP_TO_GO)
            }
        }
    }

    /// Says why a ship that this volley sank is not drawn: the shooter cannot yet tell where exactly it lay.
    pub(super) fn explain_missing_wreck(&self, history: &History, volley: &Volley) -> String {
        if history.winner().is_some() || !self.is_watched_by_viewer(volley) {
            return String::new();
        }
        for shot in &volley.shots {
            if let Answer::Sunk(ship) = shot.answer
                && history.intel(volley.side).wreck(ship).is_none()
            {
                return self.words.get(msg::WRECK_IN_DOUBT);
            }
        }
        String::new()
    }

    /// Returns whether the viewer saw this volley as its shooter did.
    fn is_watched_by_viewer(&self, volley: &Volley) -> bool {
        volley.side == self.session.viewer || self.session.face_up()
    }
}

pub fn sank_a_ship(volley: &Volley) -> bool {
    volley
        .shots
        .iter()
        .any(|shot| matches!(shot.answer, Answer::Sunk(_)))
}

fn cells_hit(shots: &[Shot]) -> Vec<Cell> {
    shots
        .iter()
        .filter(|shot| shot.answer.is_hit())
        .map(|shot| shot.cell)
        .collect()
}
