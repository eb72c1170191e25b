//! Another try from some shot of a game. It lives only in the review and its address, so it can replace no game and
//! can never become a result.

use super::position;
use crate::app::coaching::Hunt;
use crate::app::context::Context;
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::encoding;
use crate::engine::coach::Judgement;
use crate::model::{Cell, Fleet, Intel, Rules, Shot, Sounding};

pub struct Retry {
    /// The shot of the game that it starts with, counted from 0.
    pub from: usize,
    /// The cells of a salvo that is not yet whole.
    pub aimed: Vec<Cell>,
    pub failure: Option<Failure>,
    rules: Rules,
    fleet: Fleet,
    /// Nobody fires back, so every salvo is as large as the first.
    salvo: usize,
    /// The game's, and then the player's.
    shots: Vec<Shot>,
    /// How many of those are the game's. Every cell that a weapon struck is among them.
    kept: usize,
    /// What sonar had said in the game. Another try has no weapons.
    soundings: Vec<Sounding>,
    /// Where the player's last volley starts among the shots.
    last: usize,
    /// The costliest shot of that volley, with its place among the shots.
    judged: Option<(usize, Judgement)>,
}

impl Retry {
    /// From before the volley that holds this shot. `tried` spells the cells chosen so far.
    pub fn new(hunt: &Hunt, shot: usize, fleet: &Fleet, tried: &str) -> Retry {
        let (rules, fleet, intel) = (hunt.rules.clone(), fleet.clone(), hunt.intel(shot));
        let (shots, soundings) = (intel.shots().to_vec(), intel.soundings().to_vec());
        let (from, kept, salvo) = (
            hunt.start_of(shot),
            shots.len(),
            hunt.volley(shot).shots.len(),
        );
        let (aimed, failure, judged) = Default::default();
        let mut retry = Retry {
            from,
            aimed,
            failure,
            rules,
            fleet,
            salvo,
            shots,
            kept,
            soundings,
            last: kept,
            judged,
        };
        for cell in encoding::read_cells(&hunt.rules, tried).unwrap_or_default() {
            retry.aim(cell);
        }
        retry
    }

    pub fn encode(&self) -> String {
        let fired: Vec<Cell> = self.shots[self.kept..]
            .iter()
            .map(|shot| shot.cell)
            .collect();
        encoding::cells(&fired) + &encoding::cells(&self.aimed)
    }

    pub fn intel(&self) -> Intel {
        self.before(self.shots.len())
    }

    pub fn last_volley(&self) -> &[Shot] {
        &self.shots[self.last..]
    }

    /// What was wrong with the last volley, until the next is begun.
    pub fn fault(&self) -> Option<&Judgement> {
        let (_, judged) = self
            .judged
            .as_ref()
            .filter(|_| self.aimed.is_empty() && !self.is_over())?;
        Some(judged).filter(|judged| judged.why.reason.is_fault())
    }

    pub fn choose(&mut self, cell: Cell, words: &Words) -> Outcome {
        if !self.is_over() && self.shots.iter().any(|shot| shot.cell == cell) {
            return Outcome::refuse(
                words.say(msg::ALREADY_FIRED, [&words.cell(&self.rules, cell)]),
            );
        }
        self.aim(cell);
        Outcome::default().commit()
    }

    pub fn judge(&mut self, cx: &mut Context) {
        self.failure = None;
        if self.judged.is_some() || self.last_volley().is_empty() {
            return;
        }
        match cx.request_job(&Job::Judge {
            before: self.before_last(),
            volleys: vec![self.last_volley().to_vec()],
        }) {
            Some(Ok(Reply::ReviewChunk(piece))) => {
                self.judged = (self.last..).zip(piece.shots).max_by_key(|(_, it)| it.cost)
            }
            other => self.failure = other.and_then(Result::err),
        }
    }

    /// `hunt` is how it went in the game.
    pub fn status(&self, hunt: &Hunt, words: &Words) -> String {
        let (rules, volley) = (&self.rules, self.last_volley());
        match self.judged {
            _ if self.is_over() => words.say(msg::SOLO_DONE, [&self.number_of(self.shots.len())]),
            _ if !self.aimed.is_empty() => {
                words.say(msg::RETRY_AIMED, [&self.aimed.len(), &self.allowed()])
            }
            _ if volley.is_empty() => {
                let fired: Vec<Cell> = hunt
                    .volley(self.from)
                    .shots
                    .iter()
                    .map(|shot| shot.cell)
                    .collect();
                words.say(
                    msg::RETRY_OPENING,
                    [&words.cells(rules, &fired), &self.salvo],
                )
            }
            Some((_, judged)) if volley.len() > 1 && !judged.why.reason.is_fault() => {
                words.get(msg::GOOD_SALVO)
            }
            Some((at, judged)) => position::result(
                &self.before_last(),
                self.number_of(at),
                self.shots[at],
                Some(&judged),
                None,
                words,
            ),
            None => words.get(if self.failure.is_none() {
                msg::WORKING
            } else {
                msg::YOUR_TURN
            }),
        }
    }

    fn before_last(&self) -> Intel {
        self.before(self.last)
    }

    fn before(&self, place: usize) -> Intel {
        Intel::from_true_answers(&self.rules, self.shots[..place].to_vec())
            .with_true_soundings(self.soundings.clone())
    }

    /// How many shots come before this place among the shots.
    fn number_of(&self, place: usize) -> usize {
        self.from + place - self.kept
    }

    fn is_over(&self) -> bool {
        self.fleet.afloat(self.intel().hits()) == 0
    }

    fn allowed(&self) -> usize {
        self.salvo.min(self.intel().unfired().len())
    }

    /// Adds a cell to the aim or takes it back, and fires once the volley is whole.
    fn aim(&mut self, cell: Cell) {
        let unfired = self.intel().unfired();
        if self.aimed.contains(&cell) {
            self.aimed.retain(|&aimed| aimed != cell);
        } else if unfired.contains(cell) && !self.is_over() {
            self.aimed.push(cell);
            if self.aimed.len() == self.allowed() {
                (self.last, self.judged) = (self.shots.len(), None);
                let mut fired = self.rules.water() - unfired;
                for cell in std::mem::take(&mut self.aimed) {
                    self.shots.push(Shot {
                        cell,
                        answer: self.fleet.answer(&self.rules, fired, cell),
                    });
                    fired.insert(cell);
                }
            }
        }
    }
}
