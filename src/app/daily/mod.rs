//! The daily hunt: one solo fleet for each date, with a par and a streak. The Record alone says whether it is solved.

mod picture;

use crate::app::coaching::{Scorer, round_to_shots};
use crate::app::context::Context;
use crate::app::game::{Date, Origin, Phase, Session, daily_fleet};
use crate::app::job::{Job, Reply};
use crate::app::language::{join, msg};
use crate::app::markup::Id;
use crate::app::mode::{Outcome, Route};
use crate::app::record::FinishedGame;
use crate::app::table::{Banner, Button, Ending, GameKind, Intro, record_result};
use crate::model::{Preset, Side};

/// Par is the Admiral's average over this many games against the hunt's fleet.
const PAR_GAMES: u32 = 10;

/// Opens this date's hunt, or today's. A future date gives today's too, unless its hunt has somehow been begun.
pub fn open(date: Option<Date>, cx: &mut Context) -> Outcome {
    let date = date.unwrap_or(cx.now.date);
    let unplayed = new_hunt(date, cx);
    let result = cx.store.record().daily(date).cloned();
    let begun = cx.store.find_same_game(&unplayed);
    // A try that is in progress stays, even if an import has since brought the hunt in solved.
    let unfinished = cx
        .store
        .unfinished_games()
        .into_iter()
        .find(|game| game.origin == Origin::Daily(date));
    if let Some(session) = unfinished {
        return Outcome::go(Route::game(session));
    }
    if let Some(result) = result {
        return open_solved(date, &result, cx);
    }
    if let Some(session) = begun {
        return Outcome::go(Route::game(session));
    }
    if date > cx.now.date {
        return open(None, cx);
    }
    Outcome::go(Route::game(unplayed))
}

/// Shows the finished game or, if its shots are no longer stored, the Record with its score.
fn open_solved(date: Date, result: &FinishedGame, cx: &mut Context) -> Outcome {
    if let Some(session) = load_solved_hunt(result, cx) {
        return Outcome::go(Route::game(session));
    }
    let words = cx.words();
    let score = words.say(msg::DAILY_SOLVED, [&words.date(date), &result.shots]);
    Outcome::go(Route::Record).with_notice(score)
}

fn new_hunt(date: Date, cx: &mut Context) -> Session {
    let fleet = daily_fleet(date).expect("the classic fleet fits");
    Session::new_solo(
        Preset::Classic.rules(),
        fleet,
        Origin::Daily(date),
        &mut cx.randomness,
    )
}

/// Returns the game behind a result, rebuilding it if need be. The player may have deleted its shots.
fn load_solved_hunt(result: &FinishedGame, cx: &mut Context) -> Option<Session> {
    if let Some(saved) = cx.store.game(&result.id)
        && result.matches_session(&saved)
    {
        return Some(saved);
    }
    let rebuilt = result.session()?;
    cx.store.save_game(&rebuilt);
    Some(rebuilt)
}

/// A daily hunt at the table.
pub struct DailyGame {
    date: Date,
    /// The date of another hunt that was left half solved. It is fixed on opening, so the board never shifts in play.
    unfinished_date: Option<Date>,
    /// Whether the hunt was today's when it came to the table.
    opened_as_todays: bool,
    scorer: Scorer,
}

impl DailyGame {
    pub fn new(date: Date, session: &Session, cx: &mut Context) -> DailyGame {
        let mut unfinished_date = None;
        for unfinished in cx.store.unfinished_games() {
            if let Origin::Daily(other_date) = unfinished.origin
                && other_date != date
                && !session.is_in_progress()
            {
                unfinished_date = Some(other_date);
                break;
            }
        }
        DailyGame {
            date,
            unfinished_date,
            opened_as_todays: date == cx.now.date,
            scorer: Scorer::default(),
        }
    }

    fn fragment(&self, cx: &Context) -> String {
        if self.date == cx.now.date {
            "#daily".into()
        } else {
            format!("#daily={}", self.date)
        }
    }

    /// Offers today's hunt above an older one, and above today's an older one that was left unfinished.
    fn banner(&self, session: &Session, cx: &Context) -> Option<Banner> {
        let words = cx.words();
        if self.date == cx.now.date {
            return Some(Banner {
                text: words.say(msg::DAILY_LEFT, [&words.date(self.unfinished_date?)]),
                button: Button {
                    label: words.get(msg::RESUME),
                    route: Route::Daily(self.unfinished_date),
                },
            });
        }
        // The ending's main button leads to today's hunt.
        if session.phase() == Phase::Over || !is_todays_hunt_unsolved(cx) {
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

    /// Compares the result with par, and gives its skill score and the streak.
    fn summary(&self, session: &Session, cx: &Context) -> Option<String> {
        let words = cx.words();
        let result = result_of(session, cx)?;
        let mut sentences = Vec::new();
        if let Some(over_par) = result.over_par() {
            let par = result.shots as i32 - over_par;
            sentences.push(words.say(msg::DAILY_PAR, [&words.against_par(result), &par]));
        }
        if let Some(skill_score) = result.skill_score {
            sentences.push(words.say(msg::DAILY_FAIR, [&round_to_shots(skill_score.score)]));
        }
        if result.late {
            sentences.push(words.get(msg::DAILY_LATE));
        } else {
            sentences.push(words.streak(cx.store.record_if_read()?.daily_streak(cx.now.date)));
        }
        Some(words.sentences(&sentences))
    }

    /// Gives only the date, the scores and their picture, so that it spoils nothing.
    fn result_to_share(&self, session: &Session, cx: &Context) -> Option<String> {
        let words = cx.words();
        let result = result_of(session, cx)?;
        let sentences = [
            words.say(msg::DAILY_RESULT, [&words.date(self.date), &result.shots]),
            self.summary(session, cx)?,
            words.advantage_sentences(result.assisted, result.second_try),
        ];
        let lines = [
            words.sentences(&sentences),
            picture::draw(result, words).unwrap_or_default(),
            cx.shared_link(&self.fragment(cx)),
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
            let rounded = tenths.saturating_add(5) / 10;
            opening.push(words.say(msg::PAR, [&rounded]));
        }
        Intro {
            fragment: self.fragment(cx),
            opening: words.sentences(&opening),
            banner: self.banner(session, cx),
            ..Intro::default()
        }
    }

    fn ending(&self, session: &Session, cx: &Context) -> Ending {
        let words = cx.words();
        // A hunt is played once, so what follows it is today's or else an ordinary game.
        let next = if self.date != cx.now.date && is_todays_hunt_unsolved(cx) {
            Button {
                label: words.get(msg::TODAYS_DAILY),
                route: Route::Daily(None),
            }
        } else {
            Button {
                label: words.get(msg::ANOTHER_FLEET),
                route: Route::Start(session.setup.clone()),
            }
        };
        Ending {
            summary: self.summary(session, cx).unwrap_or_default(),
            next: Some(next),
            step_up: None,
            links: vec![Id::CopyDaily, Id::ToPuzzles],
            result_to_share: self.result_to_share(session, cx),
        }
    }

    /// An untouched hunt gives way to its result if it was solved elsewhere, and to the new day's after midnight.
    fn replacement(&self, session: &Session, cx: &mut Context) -> Option<Session> {
        if session.phase() == Phase::Over || session.is_in_progress() {
            return None;
        }
        let is_outdated = self.opened_as_todays && self.date != cx.now.date;
        let date = if is_outdated { cx.now.date } else { self.date };
        if let Some(result) = cx.store.record().daily(date).cloned() {
            return load_solved_hunt(&result, cx);
        }
        if !is_outdated {
            return None;
        }
        let unplayed = new_hunt(date, cx);
        Some(cx.store.find_same_game(&unplayed).unwrap_or(unplayed))
    }

    fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        if session.par.is_none() {
            session.par = request_par(session, cx);
            if session.par.is_some() {
                record_result(session, 0, cx);
            }
        }
        if let Some(result) = result_of(session, cx)
            && self.scorer.needs_scoring(result)
        {
            self.scorer.score(&session.id, cx);
        }
    }
}

fn result_of<'a>(session: &Session, cx: &'a Context) -> Option<&'a FinishedGame> {
    cx.store.record_if_read()?.find(&session.id)
}

fn is_todays_hunt_unsolved(cx: &Context) -> bool {
    cx.store
        .record_if_read()
        .is_none_or(|record| record.daily(cx.now.date).is_none())
}

/// Requests the Admiral's games one by one. Once all have been played, it returns par in tenths of a shot.
fn request_par(session: &Session, cx: &mut Context) -> Option<u32> {
    let fleet = session.state.game()?.fleet(Side::Second)?;
    let mut total = 0;
    for seed in 0..PAR_GAMES {
        let job = Job::CountShots {
            rules: session.rules().clone(),
            fleet: fleet.clone(),
            seed,
        };
        let Ok(Reply::Shots(shots)) = cx.request_job(&job)? else {
            return None;
        };
        total += shots;
    }
    Some(total * 10 / PAR_GAMES)
}
