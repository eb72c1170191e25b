//! The game in words. It is all derived from the game, so it follows the language and survives a reload.

use crate::app::App;
use crate::app::language::msg;
use crate::app::state::{Draft, Hand, Opponent, Origin, Stage};
use crate::app::ui::View;
use crate::engine::coach::{CERTAIN, Chances};
use crate::model::{Answer, Cell, Game, Rules, Shot, Side, Turn, Volley};

impl App {
    pub(in crate::app) fn status(&self) -> String {
        let (session, words) = (&self.session, &self.words);
        match &session.stage {
            _ if session.covered => words.say(msg::HAND_OVER, [&self.name(session.viewer)]),
            Stage::Placing(placing) => self.placing_status(&placing.draft),
            Stage::Firing(game) => self.aiming_status(game).unwrap_or_else(|| self.firing_status(game)),
        }
    }

    /// Every shot of the last volley and what comes next, to be read out.
    pub(in crate::app) fn last_volley_in_full(&self) -> String {
        let Some((game, volley)) = self.session.game().and_then(|game| Some((game, game.volleys().last()?))) else {
            return String::new();
        };
        let mut sentences: Vec<String> = volley.shots.iter().map(|&shot| self.shot(game, volley.side, shot)).collect();
        sentences.extend([self.missing_wreck(game, volley), self.what_next(game)]);
        self.words.sentences(&sentences)
    }

    /// How a finished game compares: with par, the challenger, or the player's best.
    pub(in crate::app) fn standing(&self) -> String {
        let (session, words, record) = (&self.session, &self.words, self.store.record_if_read());
        let best = || {
            let (record, result) = (record?, record?.find(&session.id)?);
            let (shots, id) = record.totals().into_iter().find(|totals| totals.counts(result))?.best?;
            Some(if id == session.id { words.get(msg::NEW_BEST) } else { words.say(msg::YOUR_BEST, [&shots]) })
        };
        let comparison = match session.origin {
            Origin::Daily(date) => words.sentences(&[
                self.par(),
                record.map(|record| words.say(msg::DAILY_STREAK, [&record.daily_streak(date)])).unwrap_or_default(),
            ]),
            Origin::Challenge(to_beat) => words.say(msg::CHALLENGER_NEEDED, [&to_beat]),
            Origin::Chance | Origin::Seed => best().filter(|_| !session.two_people()).unwrap_or_default(),
        };
        words.sentences(&[comparison, if session.assisted { words.get(msg::WAS_ASSISTED) } else { String::new() }])
    }

    pub(super) fn title(&self) -> String {
        let (session, words) = (&self.session, &self.words);
        match (&self.ui.view, session.origin, &self.advisor) {
            (View::Record, ..) => String::new(),
            (View::Review(review), ..) => words.matchup(review.game.rules(), review.opponent),
            (View::Advisor, _, Some(advisor)) => words.rules(advisor.intel.rules()),
            _ => self.game_title(session.rules(), session.setup.opponent, session.origin),
        }
    }

    pub(super) fn game_title(&self, rules: &Rules, opponent: Opponent, origin: Origin) -> String {
        match origin {
            Origin::Daily(date) => self.words.say(msg::DAILY_TITLE, [&self.words.date(date)]),
            Origin::Challenge(_) => format!("{} · {}", self.words.rules(rules), self.words.get(msg::CHALLENGE)),
            Origin::Chance | Origin::Seed => self.words.matchup(rules, opponent),
        }
    }

    pub(super) fn name(&self, side: Side) -> String {
        self.words.player(self.session.setup.opponent, &self.session.setup.names, side)
    }

    /// The best shot or shots, with the chance in figures and in words.
    pub(super) fn advice(&self, rules: &Rules, chances: &Chances, count: usize) -> String {
        let (words, cells) = (&self.words, chances.best(count));
        let figure = |cell: Cell| words.chance(chances.at(cell), chances.exact);
        let &[cell] = &cells[..] else {
            let each = cells.iter().map(|&cell| format!("{} ({})", words.cell(rules, cell), figure(cell)));
            return words.say(msg::ADVICE_SALVO, [&words.list(&each.collect::<Vec<_>>())]);
        };
        let likelihood = match chances.at(cell).max(1) {
            CERTAIN if chances.exact => words.get(msg::CERTAIN),
            800_000.. => words.get(msg::VERY_LIKELY),
            560_000.. => words.get(msg::LIKELY),
            chance => words.say(msg::ONE_IN, [&((CERTAIN + chance / 2) / chance)]),
        };
        words.say(msg::ADVICE, [&words.cell(rules, cell), &likelihood, &figure(cell)])
    }

    fn par(&self) -> String {
        self.session.par.map(|par| self.words.say(msg::PAR, [&self.words.tenths(par)])).unwrap_or_default()
    }

    fn placing_status(&self, draft: &Draft) -> String {
        let (words, rules) = (&self.words, self.session.rules());
        let ask = |message, ship| words.say(message, [&words.ship_and_length(rules, ship)]);
        match (draft.held(), draft.hand, draft.next_ship(rules)) {
            (Some((ship, _)), ..) => words.say(msg::HOLDING, [&words.ship(rules, ship)]),
            (_, Hand::Anchored(_), Some(ship)) => ask(msg::CHOOSE_LAST_CELL, ship),
            (.., Some(ship)) if rules.ships()[ship] == 1 => ask(msg::CHOOSE_CELL, ship),
            (.., Some(ship)) => ask(msg::CHOOSE_FIRST_CELL, ship),
            _ if self.session.two_people() => words.say(msg::ARRANGE_NAMED, [&self.name(self.session.viewer)]),
            _ => words.get(msg::ARRANGE),
        }
    }

    /// While the player is in the middle of something.
    fn aiming_status(&self, game: &Game) -> Option<String> {
        let (words, aim) = (&self.words, &self.session.aim);
        let chances = self.viewers_intel().filter(|_| self.ui.hint_wanted).and_then(|intel| self.chances(&intel));
        Some(match (chances, &aim[..]) {
            _ if self.ui.marking && self.session.game_to_fire_in().is_some() => words.get(msg::MARKING),
            (Some(chances), []) => self.advice(game.rules(), &chances, game.shots_allowed()),
            (None, []) if self.ui.hint_wanted => words.get(msg::WORKING),
            (None, []) => return None,
            (_, &[cell]) if !self.is_salvo() => words.say(msg::CONFIRM_SHOT, [&words.cell(game.rules(), cell)]),
            _ => words.say(msg::AIMED, [&aim.len(), &game.shots_allowed(), &words.cells(game.rules(), aim)]),
        })
    }

    /// The last volley and what comes next. The player's own result stays in view through the computer's reply.
    fn firing_status(&self, game: &Game) -> String {
        let Some(last) = game.volleys().last() else {
            let opening = match self.session.origin {
                Origin::Challenge(to_beat) => self.words.say(msg::CHALLENGE_OPENING, [&to_beat]),
                Origin::Daily(_) => self.words.sentences(&[self.words.get(msg::DAILY_OPENING), self.par()]),
                Origin::Chance | Origin::Seed => String::new(),
            };
            return self.words.sentences(&[opening, self.what_next(game)]);
        };
        let is_reply =
            self.session.setup.opponent.is_computer() && last.side == Side::Second && game.winner().is_none();
        let own = game.volleys().iter().rfind(|volley| is_reply && volley.side == Side::First);
        let mut sentences = Vec::new();
        for volley in own.into_iter().chain([last]) {
            sentences.extend([self.volley(game, volley), self.missing_wreck(game, volley)]);
        }
        sentences.push(self.what_next(game));
        self.words.sentences(&sentences)
    }

    fn volley(&self, game: &Game, volley: &Volley) -> String {
        let (words, rules) = (&self.words, game.rules());
        if let [shot] = volley.shots[..] {
            return self.shot(game, volley.side, shot);
        }
        let (mut hits, mut sunk) = (Vec::new(), Vec::new());
        for shot in volley.shots.iter().filter(|shot| shot.answer.is_hit()) {
            hits.push(shot.cell);
            if let Answer::Sunk(ship) = shot.answer {
                sunk.push(words.ship(rules, ship));
            }
        }
        let (name, cells) = (self.name(volley.side), words.cells(rules, &hits));
        let by_computer = volley.side == Side::Second && !self.session.two_people();
        let sinking = if by_computer { msg::SALVO_LOST } else { msg::SALVO_SANK };
        words.sentences(&[
            if hits.is_empty() {
                words.say(msg::SALVO_MISSED, [&name])
            } else {
                words.say(msg::SALVO_HIT, [&name, &hits.len(), &cells])
            },
            if sunk.is_empty() { String::new() } else { words.say(sinking, [&words.list(&sunk)]) },
        ])
    }

    fn shot(&self, game: &Game, side: Side, Shot { cell, answer }: Shot) -> String {
        let (words, rules) = (&self.words, game.rules());
        let (cell, ship) =
            (words.cell(rules, cell), answer.ship().map(|ship| words.ship(rules, ship)).unwrap_or_default());
        let name = self.name(side);
        match (side == Side::First && !self.session.two_people(), answer) {
            (true, Answer::Miss) => words.say(msg::YOU_MISS, [&cell]),
            (true, Answer::Hit(None)) => words.say(msg::YOU_HIT, [&cell]),
            (true, Answer::Hit(Some(_))) => words.say(msg::YOU_HIT_SHIP, [&cell, &ship]),
            (true, Answer::Sunk(_)) => words.say(msg::YOU_SINK, [&cell, &ship]),
            (false, Answer::Miss) => words.say(msg::THEY_MISS, [&name, &cell]),
            (false, Answer::Hit(None)) => words.say(msg::THEY_HIT, [&name, &cell]),
            (false, Answer::Hit(Some(_))) => words.say(msg::THEY_HIT_SHIP, [&name, &cell, &ship]),
            (false, Answer::Sunk(_)) if !self.session.two_people() => {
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
        let (words, side, opponent) = (&self.words, game.turn(), self.session.setup.opponent);
        let (name, shots) = (self.name(side), game.shots(side).len());
        let you = side == Side::First && opponent != Opponent::Friend;
        let again = game.volleys().last().is_some_and(|last| last.side == side) && game.rules().turn() == Turn::Again;
        match (game.winner().is_some(), you) {
            (true, true) if opponent == Opponent::None => words.say(msg::SOLO_DONE, [&shots]),
            (true, true) => words.say(msg::YOU_WIN, [&shots]),
            (true, false) => words.say(msg::THEY_WIN, [&name, &shots]),
            (false, false) if opponent.is_computer() => words.get(msg::COMPUTERS_TURN),
            (false, false) if self.session.waits_for_pass() => words.say(msg::HAND_OVER, [&name]),
            (false, false) if self.is_salvo() => words.say(msg::THEIR_SALVO, [&name, &game.shots_allowed()]),
            (false, false) => words.say(msg::THEIR_TURN, [&name]),
            (false, true) if self.is_salvo() => words.say(msg::YOUR_SALVO, [&game.shots_allowed()]),
            (false, true) if shots == 0 => words.get(msg::YOUR_FIRST_TURN),
            (false, true) if opponent == Opponent::None => String::new(),
            (false, true) => words.get(if again { msg::FIRE_AGAIN } else { msg::YOUR_TURN }),
        }
    }
}
