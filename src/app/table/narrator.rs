//! The game in words. It is all derived from the game, so it follows the language and survives a reload.

use crate::app::game::{Computer, FleetDraft, Grip, Hand, Seat, Session};
use crate::app::language::{Words, msg};
use crate::model::{Answer, Cell, History, Shot, Side, Turn, Volley};

pub struct Narrator<'a> {
    session: &'a Session,
    words: &'a Words,
}

impl<'a> Narrator<'a> {
    pub fn new(session: &'a Session, words: &'a Words) -> Narrator<'a> {
        Narrator { session, words }
    }

    /// `seen` counts the volleys fired before the player last acted. `opening` is said before the first shot.
    pub fn status(&self, seen: Option<usize>, opening: String) -> String {
        match (self.session.state.draft(), self.session.state.history()) {
            _ if self.session.covered => self
                .words
                .say(msg::HAND_OVER, [&self.name(self.session.viewer)]),
            (Some(draft), _) => self.placing(draft),
            (_, Some(game)) if game.volleys().is_empty() => {
                self.words.sentences(&[opening, self.what_next(game)])
            }
            (_, game) => self.words.sentences(&[
                self.recent(seen),
                game.map(|game| self.what_next(game)).unwrap_or_default(),
            ]),
        }
    }

    /// The latest shots, unless the player has fired since and waits for the answer.
    pub fn recent(&self, seen: Option<usize>) -> String {
        let game = self
            .session
            .state
            .history()
            .filter(|_| self.session.state.pending_shots().is_empty());
        game.map_or_else(|| self.news(seen), |game| self.latest_turns(game, seen))
    }

    /// What has happened since the player last acted, if anything has.
    pub fn news(&self, seen: Option<usize>) -> String {
        let game = self
            .session
            .state
            .history()
            .filter(|game| seen.is_some_and(|seen| seen < game.volleys().len()));
        game.map(|game| self.latest_turns(game, seen))
            .unwrap_or_default()
    }

    /// Every shot of the last volley and what comes next, to be read out.
    pub fn last_volley_in_full(&self) -> String {
        let Some((game, volley)) = self
            .session
            .state
            .history()
            .and_then(|game| Some((game, game.volleys().last()?)))
        else {
            return String::new();
        };
        let mut sentences: Vec<String> = match volley.strike {
            Some(_) => vec![self.volley(volley)],
            None => volley
                .shots
                .iter()
                .map(|&shot| self.shot(volley.side, shot))
                .collect(),
        };
        sentences.extend([
            self.missing_wreck(game, volley),
            self.last_ship(game, volley),
            self.what_next(game),
        ]);
        self.words.sentences(&sentences)
    }

    fn name(&self, side: Side) -> String {
        self.words.player(&self.session.seats, side)
    }

    fn is_you(&self, side: Side) -> bool {
        self.session.seats[side] == Seat::You
    }

    fn placing(&self, draft: &FleetDraft) -> String {
        let (words, rules) = (self.words, &self.session.own_rules());
        let ask = |message, ship| words.say(message, [&words.ship_and_length(rules, ship)]);
        match (draft.held(), draft.hand, draft.next_ship(rules)) {
            (Some(_), Hand::Holding(_, Grip::Turned), _) => words.get(msg::STILL_HELD),
            (Some((ship, _)), ..) => words.say(msg::HOLDING, [&words.ship(rules, ship)]),
            (_, Hand::Anchored(_), Some(ship)) => ask(msg::CHOOSE_LAST_CELL, ship),
            (.., Some(ship)) if rules.ships()[ship] == 1 => ask(msg::CHOOSE_CELL, ship),
            (.., Some(ship)) => ask(msg::CHOOSE_FIRST_CELL, ship),
            _ if self.is_you(self.session.viewer) => words.get(msg::ARRANGE),
            _ => words.say(msg::ARRANGE_NAMED, [&self.name(self.session.viewer)]),
        }
    }

    /// The last turn, after the one before it where the player has had no time to read that.
    fn latest_turns(&self, game: &History, seen: Option<usize>) -> String {
        let mut turns = game
            .volleys()
            .chunk_by(|one, next| one.side == next.side)
            .rev();
        let Some(last) = turns.next() else {
            return String::new();
        };
        let is_reply = self.is_you(last[0].side.other()) && game.winner().is_none();
        let was_waiting = self.is_you(last[0].side)
            && seen.is_some_and(|seen| seen + last.len() < game.volleys().len());
        let before = turns.next().filter(|_| is_reply || was_waiting);
        self.words.sentences(&[
            before.map(|turn| self.turn(game, turn)).unwrap_or_default(),
            self.turn(game, last),
        ])
    }

    /// A turn's last volley, after a summary of the others unless the viewer saw each of them land.
    fn turn(&self, game: &History, volleys: &[Volley]) -> String {
        let Some((last, earlier)) = volleys.split_last() else {
            return String::new();
        };
        let watched = last.side == self.session.viewer || self.session.face_up();
        let unseen: Vec<Shot> = earlier
            .iter()
            .filter(|_| !watched)
            .flat_map(|volley| volley.shots.clone())
            .collect();
        let last_ship = volleys
            .iter()
            .map(|volley| self.last_ship(game, volley))
            .max()
            .unwrap_or_default();
        self.words.sentences(&[
            self.shots(last.side, &unseen),
            self.volley(last),
            self.missing_wreck(game, last),
            last_ship,
        ])
    }

    fn volley(
        &self,
        Volley {
            side,
            shots,
            strike,
            echo,
        }: &Volley,
    ) -> String {
        let Some(strike) = *strike else {
            return self.shots(*side, shots);
        };
        let (words, rules) = (self.words, self.session.rules());
        let hits: Vec<Cell> = shots
            .iter()
            .filter(|shot| shot.answer.is_hit())
            .map(|shot| shot.cell)
            .collect();
        let result = match echo {
            Some(true) => words.get(msg::SONAR_ECHO),
            Some(false) => words.get(msg::SONAR_SILENCE),
            None if hits.is_empty() => words.get(msg::STRIKE_MISSED),
            None => words.say(msg::STRIKE_HIT, [&hits.len(), &words.cells(rules, &hits)]),
        };
        let said = if self.is_you(*side) {
            words.say(msg::YOUR_STRIKE, [&words.strike(rules, strike), &result])
        } else {
            words.say(
                msg::THEIR_STRIKE,
                [&self.name(*side), &words.strike(rules, strike), &result],
            )
        };
        words.sentences(&[said, self.losses(*side, shots)])
    }

    /// The ships that these shots of this side sank.
    fn losses(&self, side: Side, shots: &[Shot]) -> String {
        let rules = self.session.rules().for_fleet(side.other());
        let name = |shot: &Shot| {
            if let Answer::Sunk(ship) = shot.answer {
                Some(self.words.ship(&rules, ship))
            } else {
                None
            }
        };
        let sunk: Vec<String> = shots.iter().filter_map(name).collect();
        let message = if self.is_you(side.other()) {
            msg::SALVO_LOST
        } else {
            msg::SALVO_SANK
        };
        if sunk.is_empty() {
            String::new()
        } else {
            self.words.say(message, [&self.words.list(&sunk)])
        }
    }

    /// A warning, with a volley that has sunk a ship and left only one.
    fn last_ship(&self, game: &History, volley: &Volley) -> String {
        let (loser, sank) = (
            volley.side.other(),
            volley
                .shots
                .iter()
                .any(|shot| matches!(shot.answer, Answer::Sunk(_))),
        );
        match &self.session.seats[loser] {
            _ if !sank || !is_down_to_one(game, loser) => String::new(),
            Seat::You => self.words.get(msg::YOUR_LAST_SHIP),
            Seat::Player { .. } => self.words.say(msg::THEIR_LAST_SHIP, [&self.name(loser)]),
            _ => self.words.get(msg::ONE_SHIP_TO_GO),
        }
    }

    fn shots(&self, side: Side, shots: &[Shot]) -> String {
        let (words, rules) = (self.words, self.session.rules());
        match *shots {
            [] => return String::new(),
            [shot] => return self.shot(side, shot),
            _ => {}
        }
        let hits: Vec<Cell> = shots
            .iter()
            .filter(|shot| shot.answer.is_hit())
            .map(|shot| shot.cell)
            .collect();
        let said = if hits.is_empty() {
            words.say(msg::SALVO_MISSED, [&self.name(side)])
        } else {
            words.say(
                msg::SALVO_HIT,
                [&self.name(side), &hits.len(), &words.cells(rules, &hits)],
            )
        };
        words.sentences(&[said, self.losses(side, shots)])
    }

    fn shot(&self, side: Side, Shot { cell, answer }: Shot) -> String {
        let (words, rules, name) = (
            self.words,
            &self.session.rules().for_fleet(side.other()),
            self.name(side),
        );
        let cell = words.cell(rules, cell);
        let ship = answer
            .ship()
            .map(|ship| words.ship(rules, ship))
            .unwrap_or_default();
        match (self.is_you(side), answer) {
            (true, Answer::Miss) => words.say(msg::YOU_MISS, [&cell]),
            (true, Answer::Hit(None)) => words.say(msg::YOU_HIT, [&cell]),
            (true, Answer::Hit(Some(_))) => words.say(msg::YOU_HIT_SHIP, [&cell, &ship]),
            (true, Answer::Sunk(_)) => words.say(msg::YOU_SINK, [&cell, &ship]),
            (false, Answer::Miss) => words.say(msg::THEY_MISS, [&name, &cell]),
            (false, Answer::Hit(None)) => words.say(msg::THEY_HIT, [&name, &cell]),
            (false, Answer::Hit(Some(_))) => words.say(msg::THEY_HIT_SHIP, [&name, &cell, &ship]),
            (false, Answer::Sunk(_)) if self.is_you(side.other()) => {
                words.say(msg::THEY_SINK_YOURS, [&name, &cell, &ship])
            }
            (false, Answer::Sunk(_)) => words.say(msg::THEY_SINK, [&name, &cell, &ship]),
        }
    }

    /// Says why a ship that just sank has no wreck on the board.
    fn missing_wreck(&self, game: &History, volley: &Volley) -> String {
        let hidden = game.winner().is_none()
            && (volley.side == self.session.viewer || self.session.face_up());
        let in_doubt = |shot: &Shot| matches!(shot.answer, Answer::Sunk(ship) if game.intel(volley.side).wreck(ship).is_none());
        if hidden && volley.shots.iter().any(in_doubt) {
            self.words.get(msg::WRECK_IN_DOUBT)
        } else {
            String::new()
        }
    }

    /// How close the loser came.
    fn margin(&self, game: &History, loser: Side) -> String {
        let cells: usize = game
            .rules()
            .ships_of(loser.other())
            .iter()
            .map(|&length| usize::from(length))
            .sum();
        let needed = cells - game.intel(loser).hits().len();
        if self.is_you(loser) {
            self.words.say(msg::YOU_NEEDED, [&needed])
        } else {
            self.words
                .say(msg::THEY_NEEDED, [&self.name(loser), &needed])
        }
    }

    fn what_next(&self, game: &History) -> String {
        let (words, session, side) = (self.words, self.session, game.turn());
        let (name, shots, solo) = (
            self.name(side),
            game.shot_count(side),
            session.seats.are_solo(),
        );
        let again = game.volleys().last().is_some_and(|last| last.side == side)
            && game.rules().turn() == Turn::Again;
        match (game.winner().is_some(), &session.seats[side]) {
            (true, _) if game.winner() != Some(side) => {
                words.sentences(&[words.get(msg::OUT_OF_SHOTS), self.margin(game, side)])
            }
            (true, Seat::You) if solo => words.say(msg::SOLO_DONE, [&shots]),
            (true, Seat::You) => words.sentences(&[
                words.say(msg::YOU_WIN, [&shots]),
                self.margin(game, side.other()),
            ]),
            (true, _) => words.sentences(&[
                words.say(msg::THEY_WIN, [&name, &shots]),
                self.margin(game, side.other()),
            ]),
            (
                false,
                Seat::Computer(Computer {
                    captain: Some(_), ..
                }),
            ) => words.say(msg::THEIR_TURN, [&name]),
            (false, Seat::Computer(_) | Seat::Nobody) => words.get(msg::COMPUTERS_TURN),
            (false, Seat::Player { .. }) if session.waits_for_pass() => words.get(msg::TURN_OVER),
            (false, Seat::Player { .. }) if session.is_salvo() => {
                words.say(msg::THEIR_SALVO, [&name, &game.shots_allowed(side)])
            }
            (false, Seat::Player { .. } | Seat::Online { .. }) => {
                words.say(msg::THEIR_TURN, [&name])
            }
            (false, Seat::You) if session.is_salvo() => {
                words.say(msg::YOUR_SALVO, [&game.shots_allowed(side)])
            }
            (false, Seat::You) if shots == 0 => words.get(msg::YOUR_FIRST_TURN),
            (false, Seat::You) if solo => String::new(),
            (false, Seat::You) => words.get(if again {
                msg::FIRE_AGAIN
            } else {
                msg::YOUR_TURN
            }),
        }
    }
}

/// Whether a side that began with several ships has one left, in a game that is still on.
pub fn is_down_to_one(game: &History, side: Side) -> bool {
    game.afloat(side) == 1 && game.rules().ships_of(side).len() > 1 && game.winner().is_none()
}
