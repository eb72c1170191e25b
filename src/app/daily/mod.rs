//! The daily puzzle: one solo fleet for each date, with a par and a streak. The Record alone says whether it is solved.

mod picture;

use crate::app::coaching::{Scorer, whole};
use crate::app::context::Context;
use crate::app::game::{Date, Origin, Phase, Session, daily_fleet};
use crate::app::job::{Job, Reply};
use crate::app::language::{join, msg};
use crate::app::markup::Id;
use crate::app::mode::{Outcome, Route};
use crate::app::record::FinishedGame;
use crate::app::table::{Banner, Button, Ending, GameKind, Intro, record_result};
use crate::model::{Preset, Side};

const PAR_TRIES: u32 = 10;

/// Opens this date's puzzle. One still to come gives today's, unless the clock has been there and it was begun.
pub fn open(date: Option<Date>, cx: &mut Context) -> Outcome {
    let (date, today) = (date.unwrap_or(cx.now.date), cx.now.date);
    let new = fresh(date, cx);
    let session = match (
        cx.store.record().daily(date).cloned(),
        cx.store.find_same_game(&new),
    ) {
        (Some(result), _) => match solved(&result, cx) {
            Some(session) => session,
            None => {
                let score = cx
                    .words()
                    .say(msg::DAILY_SOLVED, [&cx.words().date(date), &result.shots]);
                return Outcome::go(Route::Record).with_notice(score);
            }
        },
        (None, Some(begun)) => begun,
        (None, None) if date <= today => new,
        (None, None) => return open(None, cx),
    };
    Outcome::go(Route::game(session))
}

fn fresh(date: Date, cx: &mut Context) -> Session {
    let fleet = daily_fleet(date).expect("the classic fleet fits");
    Session::new_solo(
        Preset::Classic.rules(),
        fleet,
        Origin::Daily(date),
        &mut cx.randomness,
    )
}

/// The game behind a result, unless a full store has dropped its shots.
fn solved(result: &FinishedGame, cx: &mut Context) -> Option<Session> {
    cx.store
        .game(&result.id)
        .filter(|game| result.is_of(game))
        .or_else(|| {
            let rebuilt = result.session()?;
            cx.store.save_game(&rebuilt);
            Some(rebuilt)
        })
}

pub struct DailyGame {
    date: Date,
    /// An earlier puzzle that was left half solved. Settled on opening, so that the board never shifts in play.
    earlier: Option<Date>,
    /// Whether it came to the table as the puzzle of the day, and was not picked from the calendar.
    was_todays: bool,
    scorer: Scorer,
}

impl DailyGame {
    pub fn new(date: Date, session: &Session, cx: &mut Context) -> DailyGame {
        let other_date = |game: &Session| match game.origin {
            Origin::Daily(other) => {
                Some(other).filter(|&other| other != date && !session.is_in_progress())
            }
            _ => None,
        };
        let earlier = cx.store.unfinished_games().iter().find_map(other_date);
        DailyGame {
            date,
            earlier,
            was_todays: date == cx.now.date,
            scorer: Scorer::default(),
        }
    }

    fn result<'a>(&self, cx: &'a Context) -> Option<&'a FinishedGame> {
        cx.store.record_if_read()?.daily(self.date)
    }

    fn address(&self, cx: &Context) -> String {
        if self.date == cx.now.date {
            "#daily".into()
        } else {
            format!("#daily={}", self.date)
        }
    }

    /// Offers today's puzzle above an older one, and above today's an older one that was left unfinished.
    fn banner(&self, session: &Session, cx: &Context) -> Option<Banner> {
        let words = cx.words();
        if self.date == cx.now.date {
            return Some(Banner {
                text: words.say(msg::DAILY_LEFT, [&words.date(self.earlier?)]),
                button: Button {
                    label: words.get(msg::RESUME),
                    route: Route::Daily(self.earlier),
                },
            });
        }
        // The ending has a link of its own to today's puzzle.
        if session.phase() == Phase::Over || !awaits_today(cx) {
            return None;
        }
        Some(Banner {
            text: words.say(msg::DAILY_IS_OLD, [&words.date(self.date)]),
            button: Button {
                label: words.get(msg::TODAYS_DAILY),
                route: Route::Daily(None),
            },
        })
    }

    /// Compares the result with par, and gives its fair score and the streak.
    fn summary(&self, cx: &Context) -> Option<String> {
        let words = cx.words();
        let result = self.result(cx)?;
        let mut sentences = Vec::new();
        if let Some(over) = result.over_par() {
            let par = result.shots as i32 - over;
            sentences.push(words.say(msg::DAILY_PAR, [&words.against_par(result), &par]));
        }
        if let Some(fair_score) = result.fair_score {
            sentences.push(words.say(msg::DAILY_FAIR, [&whole(fair_score.score)]));
        }
        if result.late {
            sentences.push(words.get(msg::DAILY_LATE));
        } else {
            sentences.push(words.streak(cx.store.record_if_read()?.daily_streak(cx.now.date)));
        }
        Some(words.sentences(&sentences))
    }

    /// Gives only the date, the scores and their picture, so that it spoils nothing.
    fn result_to_share(&self, cx: &Context) -> Option<String> {
        let words = cx.words();
        let result = self.result(cx)?;
        let mut sentences = vec![
            words.say(msg::DAILY_RESULT, [&words.date(self.date), &result.shots]),
            self.summary(cx)?,
        ];
        if result.assisted {
            sentences.push(words.get(msg::WAS_ASSISTED));
        }
        let lines = [
            words.sentences(&sentences),
            picture::of(result, words).unwrap_or_default(),
            cx.shared_link(&self.address(cx)),
        ];
        Some(join(&lines, "\n"))
    }
}

impl GameKind for DailyGame {
    fn intro(&self, session: &Session, cx: &Context) -> Intro {
        let words = cx.words();
        let mut opening = Vec::new();
        if self.date == cx.now.date {
            opening.push(words.get(msg::DAILY_OPENING));
        }
        if let Some(tenths) = session.par {
            opening.push(words.say(msg::PAR, [&(tenths.saturating_add(5) / 10)]));
        }
        Intro {
            fragment: self.address(cx),
            opening: words.sentences(&opening),
            banner: self.banner(session, cx),
            ..Intro::default()
        }
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let mut links = vec![Id::CopyDaily, Id::PastPuzzles, Id::ShareReview];
        if self.date != cx.now.date && awaits_today(cx) {
            links.push(Id::TodaysDaily);
        }
        Ending {
            summary: self.summary(cx).unwrap_or_default(),
            // A puzzle is played once, so what follows it is an ordinary game.
            next: Some(Button {
                label: cx.words().get(msg::ANOTHER_FLEET),
                route: Route::Start(session.setup.clone()),
            }),
            step_up: None,
            links,
            result_to_share: self.result_to_share(cx),
        }
    }

    /// A puzzle that was solved elsewhere gives way to its result, and an untouched one to the new day's.
    fn replacement(&self, session: &Session, cx: &mut Context) -> Option<Session> {
        if session.phase() == Phase::Over {
            return None;
        }
        let stale = self.was_todays && self.date != cx.now.date && !session.is_in_progress();
        let date = if stale { cx.now.date } else { self.date };
        match cx.store.record().daily(date).cloned() {
            Some(result) => solved(&result, cx),
            None => stale
                .then(|| fresh(date, cx))
                .map(|new| cx.store.find_same_game(&new).unwrap_or(new)),
        }
    }

    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        if session.par.is_none() {
            session.par = work_out_par(session, cx);
            if session.par.is_some() {
                record_result(session, 0, cx);
            }
        }
        if self
            .result(cx)
            .is_some_and(|result| result.id == session.id && self.scorer.awaits(result))
        {
            self.scorer.score(&session.id, cx);
        }
    }
}

fn awaits_today(cx: &Context) -> bool {
    cx.store
        .record_if_read()
        .is_none_or(|record| record.daily(cx.now.date).is_none())
}

/// In tenths of a shot, once every try is in.
fn work_out_par(session: &Session, cx: &mut Context) -> Option<u32> {
    let fleet = session.state.game()?.fleet(Side::Second)?;
    let mut total = 0;
    for seed in 0..PAR_TRIES {
        let job = Job::Hunt {
            rules: session.rules().clone(),
            fleet: fleet.clone(),
            seed,
        };
        let Ok(Reply::Shots(shots)) = cx.request_job(&job)? else {
            return None;
        };
        total += shots;
    }
    Some(total * 10 / PAR_TRIES)
}
