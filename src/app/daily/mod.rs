//! The daily puzzle: one solo fleet for each date, with a par and a streak. The Record alone says whether it is solved.

mod picture;

use super::coaching::{Scorer, whole};
use super::game::{Date, Finished, Origin, Phase, Session, daily_fleet};
use super::job::{Job, Reply};
use super::language::{join, msg};
use super::mode::Outcome;
use super::play::{Occasion, Offer, record_result};
use super::screen::Parts;
use super::{Context, Route};
use crate::model::{Preset, Side};

const PAR_TRIES: u32 = 10;

/// Opens this date's puzzle. One still to come gives today's, unless the clock has been there and it was begun.
pub fn open(date: Option<Date>, cx: &mut Context) -> Outcome {
    let (date, today) = (date.unwrap_or(cx.now.date), cx.now.date);
    let new = fresh(date, cx);
    let session = match (cx.store.record().daily(date).cloned(), cx.store.twin_of(&new)) {
        (Some(result), _) => match solved(&result, cx) {
            Some(session) => session,
            None => {
                let score = cx.words().say(msg::DAILY_SOLVED, [&cx.words().date(date), &result.shots]);
                return Outcome::go(Route::Record).with_notice(score, false);
            }
        },
        (None, Some(begun)) => begun,
        (None, None) if date <= today => new,
        (None, None) => return open(None, cx),
    };
    Outcome::go(Route::Game(Box::new(session)))
}

fn fresh(date: Date, cx: &mut Context) -> Session {
    let fleet = daily_fleet(date).expect("the classic fleet fits");
    Session::solo(Preset::Classic.rules(), fleet, Origin::Daily(date), &mut cx.entropy)
}

/// The game behind a result, unless a full store has dropped its shots.
fn solved(result: &Finished, cx: &mut Context) -> Option<Session> {
    cx.store.game(&result.id).filter(|game| result.is_of(game)).or_else(|| {
        let rebuilt = result.session()?;
        cx.store.save_game(&rebuilt);
        Some(rebuilt)
    })
}

pub struct Puzzle {
    date: Date,
    /// An earlier puzzle that was left half solved. Settled on opening, so that the board never shifts in play.
    earlier: Option<Date>,
    /// Whether it came to the table as the puzzle of the day, and was not picked from the calendar.
    was_todays: bool,
    scorer: Scorer,
}

impl Puzzle {
    pub fn new(date: Date, session: &Session, cx: &mut Context) -> Puzzle {
        let other_date = |game: &Session| match game.origin {
            Origin::Daily(other) => Some(other).filter(|&other| other != date && !session.is_under_way()),
            _ => None,
        };
        let earlier = cx.store.unfinished_games().iter().find_map(other_date);
        Puzzle { date, earlier, was_todays: date == cx.now.date, scorer: Scorer::default() }
    }

    fn result<'a>(&self, cx: &'a Context) -> Option<&'a Finished> {
        cx.store.record_if_read()?.daily(self.date)
    }

    fn address(&self, cx: &Context) -> String {
        if self.date == cx.now.date { "#daily".into() } else { format!("#daily={}", self.date) }
    }
}

impl Occasion for Puzzle {
    fn fragment(&self, _: &Session, cx: &Context) -> String {
        self.address(cx)
    }

    fn opening(&self, session: &Session, cx: &Context) -> String {
        let words = cx.words();
        let opening = if self.date == cx.now.date { words.get(msg::DAILY_OPENING) } else { String::new() };
        let par = session.par.map(|par| words.say(msg::PAR, [&(par.saturating_add(5) / 10)]));
        words.sentences(&[opening, par.unwrap_or_default()])
    }

    fn offer(&self, session: &Session, cx: &Context) -> Option<Offer> {
        let words = cx.words();
        if self.date != cx.now.date {
            let text = words.say(msg::DAILY_IS_OLD, [&words.date(self.date)]);
            // The ending has a button of its own for this.
            return (session.phase() != Phase::Over && awaits_today(cx)).then_some(Offer {
                text,
                button: msg::TODAYS_DAILY,
                route: Route::Daily(None),
            });
        }
        let text = words.say(msg::DAILY_LEFT, [&words.date(self.earlier?)]);
        Some(Offer { text, button: msg::RESUME, route: Route::Daily(self.earlier) })
    }

    fn standing(&self, _: &Session, cx: &Context) -> String {
        let (words, Some(record), Some(result)) = (cx.words(), cx.store.record_if_read(), self.result(cx)) else {
            return String::new();
        };
        let par = result.over_par().map(|over| result.shots as i32 - over);
        words.sentences(&[
            par.map(|par| words.say(msg::DAILY_PAR, [&words.against_par(result), &par])).unwrap_or_default(),
            result.appraisal.map(|it| words.say(msg::DAILY_FAIR, [&whole(it.score)])).unwrap_or_default(),
            if result.late { words.get(msg::DAILY_LATE) } else { words.streak(record.daily_streak(cx.now.date)) },
        ])
    }

    fn draw_ending(&self, _: &Session, cx: &Context, parts: &mut Parts) {
        parts.show("copy-daily");
        parts.show("past-puzzles");
        parts.show_if("todays-daily", self.date != cx.now.date && awaits_today(cx));
    }

    /// Only the date, the scores and their picture, so that it spoils nothing.
    fn result_to_share(&self, shots: usize, standing: String, cx: &Context) -> Option<String> {
        let words = cx.words();
        let score = words.say(msg::DAILY_RESULT, [&words.date(self.date), &shots]);
        let picture =
            self.result(cx).filter(|result| result.shots as usize == shots).and_then(|it| picture::of(it, words));
        let lines =
            [words.sentences(&[score, standing]), picture.unwrap_or_default(), cx.shared_link(&self.address(cx))];
        Some(join(&lines, "\n"))
    }

    /// A puzzle that was solved elsewhere gives way to its result, and an untouched one to the new day's.
    fn game_instead(&self, session: &Session, cx: &mut Context) -> Option<Session> {
        if session.phase() == Phase::Over {
            return None;
        }
        let stale = self.was_todays && self.date != cx.now.date && !session.is_under_way();
        let date = if stale { cx.now.date } else { self.date };
        match cx.store.record().daily(date).cloned() {
            Some(result) => solved(&result, cx),
            None => stale.then(|| fresh(date, cx)).map(|new| cx.store.twin_of(&new).unwrap_or(new)),
        }
    }

    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        if session.par.is_none() {
            session.par = work_out_par(session, cx);
            if session.par.is_some() {
                record_result(session, cx);
            }
        }
        if self.result(cx).is_some_and(|result| result.id == session.id && self.scorer.awaits(result)) {
            self.scorer.score(&session.id, cx);
        }
    }
}

fn awaits_today(cx: &Context) -> bool {
    cx.store.record_if_read().is_none_or(|record| record.daily(cx.now.date).is_none())
}

/// In tenths of a shot, once every try is in.
fn work_out_par(session: &Session, cx: &mut Context) -> Option<u32> {
    let fleet = session.game()?.fleet(Side::Second)?;
    let mut total = 0;
    for seed in 0..PAR_TRIES {
        let job = Job::Hunt { rules: session.rules().clone(), fleet: fleet.clone(), seed };
        let Ok(Reply::Shots(shots)) = cx.ask(&job)? else { return None };
        total += shots;
    }
    Some(total * 10 / PAR_TRIES)
}
