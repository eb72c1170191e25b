//! The daily puzzle: one solo fleet for each date, with a par and a streak.

use super::Context;
use super::game::{Date, Origin, Session, daily_fleet};
use super::job::{Job, Reply};
use super::language::msg;
use super::play::{Occasion, record_result};
use super::screen::Parts;
use crate::model::{Preset, Side};

const PAR_TRIES: u32 = 10;

/// Today's puzzle, unless an earlier one was left half solved.
pub fn puzzle(cx: &mut Context) -> Session {
    let fleet = daily_fleet(cx.now.date).expect("the classic fleet fits");
    let today = Session::solo(Preset::Classic.rules(), fleet, Origin::Daily(cx.now.date), &mut cx.entropy);
    let saved = cx.store.game_like(&today).filter(|saved| saved.origin == today.origin || saved.in_progress());
    saved.unwrap_or_else(|| {
        cx.store.put_in_place(&today);
        today
    })
}

pub struct Puzzle {
    pub date: Date,
}

impl Occasion for Puzzle {
    fn fragment(&self, _: &Session, _: &Context) -> String {
        "#daily".into()
    }

    fn opening(&self, session: &Session, cx: &Context) -> String {
        cx.words().sentences(&[cx.words().get(msg::DAILY_OPENING), par(session, cx)])
    }

    fn standing(&self, session: &Session, cx: &Context) -> String {
        let streak = cx.store.record_if_read().map(|record| record.daily_streak(self.date));
        let streak = streak.map(|days| cx.words().say(msg::DAILY_STREAK, [&days])).unwrap_or_default();
        cx.words().sentences(&[par(session, cx), streak])
    }

    fn draw_ending(&self, _: &Session, cx: &Context, parts: &mut Parts) {
        parts.show("copy-daily");
        parts.show_if("todays-daily", self.date != cx.now.date);
    }

    /// Only the date and the scores, so that it spoils nothing.
    fn result_to_share(&self, shots: usize, standing: String, cx: &Context) -> Option<String> {
        let score = cx.words().say(msg::DAILY_RESULT, [&cx.words().date(self.date), &shots]);
        Some(format!("{}\n{}#daily", cx.words().sentences(&[score, standing]), cx.page))
    }

    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        if session.par.is_none() {
            session.par = work_out_par(session, cx);
            if session.par.is_some() {
                record_result(session, cx);
            }
        }
    }
}

fn par(session: &Session, cx: &Context) -> String {
    session.par.map(|par| cx.words().say(msg::PAR, [&cx.words().tenths(par)])).unwrap_or_default()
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
