//! The calendar of daily puzzles: how each went, and any past one to play.

use super::game::{Date, Origin};
use super::language::msg;
use super::mode::{Mode, Outcome, Update};
use super::screen::Parts;
use super::{Context, Input, Route, Screen};

pub struct Calendar {
    /// The first day of the month in view.
    month: Date,
    /// What each unfinished game is.
    begun: Vec<Origin>,
}

pub enum Action {
    Month(Date),
    Play(Date),
}

impl Calendar {
    /// Opens on the month of this date, and never on one still to come.
    pub fn new(date: Option<Date>, today: Date) -> Calendar {
        Calendar { month: Date { day: 1, ..date.filter(|&date| date < today).unwrap_or(today) }, begun: Vec::new() }
    }

    fn day(&self, date: Date, cx: &Context) -> Parts {
        let (words, mut row) = (cx.words(), Parts::default());
        let result = cx.store.record_if_read().and_then(|record| record.daily(date));
        let (state, figure, said) = match result {
            Some(result) => {
                let state = if result.over_par().is_some_and(|over| over <= 0) { "par" } else { "solved" };
                let solved = words.say(msg::DAILY_SOLVED, [&words.date(date), &result.shots]);
                (state, result.shots.to_string(), words.sentences(&[solved, words.against_par(result)]))
            }
            None if self.begun.contains(&Origin::Daily(date)) => {
                ("begun", "…".into(), words.say(msg::DAILY_LEFT, [&words.date(date)]))
            }
            None => ("new", String::new(), words.say(msg::DAILY_TITLE, [&words.date(date)])),
        };
        row.show("day");
        row.text("number", &date.day.to_string());
        row.text("figure", &figure);
        row.attribute("day", "value", &date.to_string());
        row.attribute("day", "data-puzzle", state);
        row.attribute("day", "aria-label", &said);
        row.flag("day", "aria-current", date == cx.now.date);
        row.flag("day", "disabled", date > cx.now.date);
        row
    }
}

impl Update for Calendar {
    type Action = Action;

    fn read(input: &Input) -> Option<Action> {
        match input.button()? {
            ("month", date) => Date::parse(date).map(Action::Month),
            ("puzzle", date) => Date::parse(date).map(Action::Play),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Month(date) => {
                *self = Calendar::new(Some(date), cx.now.date);
                Outcome::default()
            }
            Action::Play(date) => Outcome::go(Route::Daily(Some(date))),
        }
    }
}

impl Mode for Calendar {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        cx.store.record();
        self.begun = cx.store.unfinished_games().iter().map(|game| game.origin).collect();
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let streak = cx.store.record_if_read().map_or(0, |record| record.daily_streak(cx.now.date));
        cx.words().sentences(&[cx.words().get(msg::CHOOSE_DAY), cx.words().streak(streak)])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, month @ Date { year, .. }) = (cx.words(), self.month);
        let next = Date { year: year + month.month / 12, month: month.month % 12 + 1, day: 1 };
        (screen.address, screen.home) = (cx.link(&format!("#calendar={month}")), "calendar-title");
        let parts = &mut screen.parts;
        parts.show("calendar");
        let names = words.get(msg::MONTHS);
        let name = names.split(' ').nth(month.month as usize - 1).unwrap_or_default();
        parts.text("month", &words.say(msg::MONTH, [&name, &year]));
        parts.attribute("earlier-month", "value", &month.previous().to_string());
        parts.attribute("later-month", "value", &next.to_string());
        parts.flag("later-month", "aria-disabled", next > cx.now.date);
        parts.rows("weekdays", words.get(msg::WEEKDAYS).split(' ').map(Parts::line).collect());
        let mut days = vec![Parts::default(); month.weekday() as usize];
        days.extend((1..=month.month_length()).map(|day| self.day(Date { day, ..month }, cx)));
        parts.rows("days", days);
    }
}
