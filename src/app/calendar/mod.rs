//! The calendar of daily puzzles: how each went, and any past one to play.

use chrono::Datelike;

use crate::app::context::Context;
use crate::app::game::{Date, Origin, day_before, parse_date};
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::{Parts, Screen};

pub struct Calendar {
    /// The first day of the month in view.
    month: Date,
    /// What each unfinished game is.
    begun: Vec<Origin>,
}

pub enum Command {
    Month(Date),
    Play(Date),
}

impl Calendar {
    /// Opens on the month of this date, and never on one still to come.
    pub fn new(date: Option<Date>, today: Date) -> Calendar {
        let date = date.unwrap_or(today).min(today);
        Calendar {
            month: date.with_day(1).unwrap_or(date),
            begun: Vec::new(),
        }
    }

    fn day(&self, date: Date, cx: &Context) -> Parts {
        let (words, mut row) = (cx.words(), Parts::default());
        let result = cx
            .store
            .record_if_read()
            .and_then(|record| record.daily(date));
        let (state, figure, said) = match result {
            Some(result) => {
                let state = if result.over_par().is_some_and(|over| over <= 0) {
                    "par"
                } else {
                    "solved"
                };
                let solved = words.say(msg::DAILY_SOLVED, [&words.date(date), &result.shots]);
                (
                    state,
                    result.shots.to_string(),
                    words.sentences(&[solved, words.against_par(result)]),
                )
            }
            None if self.begun.contains(&Origin::Daily(date)) => (
                "begun",
                "…".into(),
                words.say(msg::DAILY_LEFT, [&words.date(date)]),
            ),
            None => (
                "new",
                String::new(),
                words.say(msg::DAILY_TITLE, [&words.date(date)]),
            ),
        };
        row.show(Class::Day);
        row.text(Class::Number, &date.day().to_string());
        row.text(Class::Figure, &figure);
        row.attribute(Class::Day, "value", &date.to_string());
        row.attribute(Class::Day, "data-puzzle", state);
        row.attribute(Class::Day, "aria-label", &said);
        row.flag(Class::Day, "aria-current", date == cx.now.date);
        row.flag(Class::Day, "disabled", date > cx.now.date);
        row
    }
}

impl Update for Calendar {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input.button()? {
            (Action::Month, date) => parse_date(date).map(Command::Month),
            (Action::Puzzle, date) => parse_date(date).map(Command::Play),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Month(date) => {
                *self = Calendar::new(Some(date), cx.now.date);
                Outcome::default()
            }
            Command::Play(date) => Outcome::go(Route::Daily(Some(date))),
        }
    }
}

impl Mode for Calendar {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        cx.store.record();
        self.begun = cx
            .store
            .unfinished_games()
            .iter()
            .map(|game| game.origin)
            .collect();
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let streak = cx
            .store
            .record_if_read()
            .map_or(0, |record| record.daily_streak(cx.now.date));
        cx.words()
            .sentences(&[cx.words().get(msg::CHOOSE_DAY), cx.words().streak(streak)])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let month = self.month;
        let next = month + chrono::Months::new(1);
        (screen.address, screen.home) = (cx.link(&format!("#calendar={month}")), Id::CalendarTitle);
        let parts = &mut screen.parts;
        parts.show(Id::Calendar);
        let names = words.get(msg::MONTHS);
        let name = names
            .split(' ')
            .nth(month.month0() as usize)
            .unwrap_or_default();
        parts.text(Id::Month, &words.say(msg::MONTH, [&name, &month.year()]));
        parts.attribute(Id::EarlierMonth, "value", &day_before(month).to_string());
        parts.attribute(Id::LaterMonth, "value", &next.to_string());
        parts.flag(Id::LaterMonth, "aria-disabled", next > cx.now.date);
        parts.rows(
            Id::Weekdays,
            words
                .get(msg::WEEKDAYS)
                .split(' ')
                .map(Parts::line)
                .collect(),
        );
        let mut days = vec![Parts::default(); month.weekday().num_days_from_monday() as usize];
        days.extend(
            month
                .iter_days()
                .take_while(|&day| day < next)
                .map(|day| self.day(day, cx)),
        );
        parts.rows(Id::Days, days);
    }
}
