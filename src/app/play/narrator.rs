//! The game in words. It is all derived from the game, so it follows the language and survives a reload.

use crate::app::game::{Draft, Hand, Seat, Session, Stage};
use crate::app::language::{Words, msg};
use crate::model::{Answer, Game, Shot, Side, Turn, Volley};

pub struct Narrator<'a> {
    session: &'a Session,
    words: &'a Words,
}

impl<'a> Narrator<'a> {
    pub fn new(session: &'a Session, words: &'a Words) -> Narrator<'a> {
        Narrator { session, words }
    }

    /// `opening` is said before the first shot.
    pub fn status(&self, opening: impl FnOnce() -> String) -> String {
        match &self.session.stage {
            _ if self.session.covered => self.words.say(msg::HAND_OVER, [&self.name(self.session.viewer)]),
            Stage::Placing(placing) => self.placing(&placing.draft),
            Stage::Firing(game) if game.volleys().is_empty() => {
                self.words.sentences(&[opening(), self.what_next(game)])
            }
            Stage::Firing(game) => self.firing(game),
        }
    }

    /// Every shot of the last volley and what comes next, to be read out.
    pub fn last_volley_in_full(&self) -> String {
        let Some((game, volley)) = self.session.game().and_then(|game| Some((game, game.volleys().last()?))) else {
            return String::new();
        };
        let mut sentences: Vec<String> = volley.shots.iter().map(|&shot| self.shot(volley.side, shot)).collect();
        sentences.extend([self.missing_wreck(game, volley), self.what_next(game)]);
        self.words.sentences(&sentences)
    }

    fn name(&self, side: Side) -> String {
        self.words.player(&self.session.seats, side)
    }

    fn is_you(&self, side: Side) -> bool {
        self.session.seats[side] == Seat::You
    }

    fn placing(&self, draft: &Draft) -> String {
        let (words, rules) = (self.words, self.session.rules());
        let ask = |message, ship| words.say(message, [&words.ship_and_length(rules, ship)]);
        match (draft.held(), draft.hand, draft.next_ship(rules)) {
            (Some((ship, _)), ..) => words.say(msg::HOLDING, [&words.ship(rules, ship)]),
            (_, Hand::Anchored(_), Some(ship)) => ask(msg::CHOOSE_LAST_CELL, ship),
            (.., Some(ship)) if rules.ships()[ship] == 1 => ask(msg::CHOOSE_CELL, ship),
            (.., Some(ship)) => ask(msg::CHOOSE_FIRST_CELL, ship),
            _ if self.is_you(self.session.viewer) => words.get(msg::ARRANGE),
            _ => words.say(msg::ARRANGE_NAMED, [&self.name(self.session.viewer)]),
        }
    }

    /// The last volley and what comes next. The player's own result stays in view through the reply to it.
    fn firing(&self, game: &Game) -> String {
        let last = game.volleys().last();
        let is_reply = last.is_some_and(|last| self.is_you(last.side.other())) && game.winner().is_none();
        let own = game.volleys().iter().rfind(|volley| is_reply && self.is_you(volley.side));
        let mut sentences = Vec::new();
        for volley in own.into_iter().chain(last) {
            sentences.extend([self.volley(volley), self.missing_wreck(game, volley)]);
        }
        sentences.push(self.what_next(game));
        self.words.sentences(&sentences)
    }

    fn volley(&self, volley: &Volley) -> String {
        let (words, rules) = (self.words, self.session.rules());
        if let [shot] = volley.shots[..] {
            return self.shot(volley.side, shot);
        }
        let (mut hits, mut sunk) = (Vec::new(), Vec::new());
        for shot in volley.shots.iter().filter(|shot| shot.answer.is_hit()) {
            hits.push(shot.cell);
            if let Answer::Sunk(ship) = shot.answer {
                sunk.push(words.ship(rules, ship));
            }
        }
        let (name, cells) = (self.name(volley.side), words.cells(rules, &hits));
        let sinking = if self.is_you(volley.side.other()) { msg::SALVO_LOST } else { msg::SALVO_SANK };
        words.sentences(&[
            if hits.is_empty() {
                words.say(msg::SALVO_MISSED, [&name])
            } else {
                words.say(msg::SALVO_HIT, [&name, &hits.len(), &cells])
            },
            if sunk.is_empty() { String::new() } else { words.say(sinking, [&words.list(&sunk)]) },
        ])
    }

    fn shot(&self, side: Side, Shot { cell, answer }: Shot) -> String {
        let (words, rules, name) = (self.words, self.session.rules(), self.name(side));
        let cell = words.cell(rules, cell);
        let ship = answer.ship().map(|ship| words.ship(rules, ship)).unwrap_or_default();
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
    fn missing_wreck(&self, game: &Game, volley: &Volley) -> String {
        let hidden = game.winner().is_none() && (volley.side == self.session.viewer || self.session.face_up());
        let in_doubt =
            |shot: &Shot| matches!(shot.answer, Answer::Sunk(ship) if game.intel(volley.side).wreck(ship).is_none());
        if hidden && volley.shots.iter().any(in_doubt) { self.words.get(msg::WRECK_IN_DOUBT) } else { String::new() }
    }

    fn what_next(&self, game: &Game) -> String {
        let (words, session, side) = (self.words, self.session, game.turn());
        let (name, shots, solo) = (self.name(side), game.shots(side).len(), session.seats.are_solo());
        let again = game.volleys().last().is_some_and(|last| last.side == side) && game.rules().turn() == Turn::Again;
        match (game.winner().is_some(), &session.seats[side]) {
            (true, Seat::You) => words.say(if solo { msg::SOLO_DONE } else { msg::YOU_WIN }, [&shots]),
            (true, _) => words.say(msg::THEY_WIN, [&name, &shots]),
            (false, Seat::Computer(_) | Seat::Nobody) => words.get(msg::COMPUTERS_TURN),
            (false, Seat::Player { .. }) if session.waits_for_pass() => words.say(msg::HAND_OVER, [&name]),
            (false, Seat::Player { .. }) if session.is_salvo() => {
                words.say(msg::THEIR_SALVO, [&name, &game.shots_allowed()])
            }
            (false, Seat::Player { .. }) => words.say(msg::THEIR_TURN, [&name]),
            (false, Seat::You) if session.is_salvo() => words.say(msg::YOUR_SALVO, [&game.shots_allowed()]),
            (false, Seat::You) if shots == 0 => words.get(msg::YOUR_FIRST_TURN),
            (false, Seat::You) if solo => String::new(),
            (false, Seat::You) => words.get(if again { msg::FIRE_AGAIN } else { msg::YOUR_TURN }),
        }
    }
}
