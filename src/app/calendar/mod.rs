//! The calendar of daily puzzles. It shows how each one went, and lets the player open any past one.

use chrono::{Datelike, Months};

use crate::app::context::Context;
use crate::app::game::{Date, Origin, day_before, parse_date};
use crate::app::input::Input;
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::{Parts, Screen};

/// The calendar's view.
pub struct Calendar {
    /// The first day of the month that is shown.
    month: Date,
    /// The origin of each unfinished game, which tells the puzzles that are begun.
    unfinished_origins: Vec<Origin>,
}

/// What the player can ask of the calendar.
pub enum Command {
    ShowMonth(Date),
    Play(Date),
}

/// How the calendar shows one day's puzzle.
struct PuzzleStatus {
    /// The value of `data-puzzle`, by which the day is styled.
    style: &'static str,
    /// The text beside the day's number.
    figure: String,
    /// The description for a screen reader.
    label: String,
}

impl Calendar {
    /// Opens on the month of this date, but never on a month that is still to come.
    pub fn new(date: Option<Date>, today: Date) -> Calendar {
        let date = date.unwrap_or(today).min(today);
        Calendar {
            month: date.with_day(1).unwrap_or(date),
            unfinished_origins: Vec::new(),
        }
    }

    fn next_month(&self) -> Date {
        self.month + Months::new(1)
    }

    fn month_title(&self, words: &Words) -> String {
        let names = words.get(msg::MONTHS);
        let index = self.month.month0() as usize;
        let name = names.split(' ').nth(index).unwrap_or_default();
        words.say(msg::MONTH, [&name, &self.month.year()])
    }

    /// Returns the cells of the month's grid. Weeks start on Monday, so blank cells may come before the first day.
    fn day_cells(&self, cx: &Context) -> Vec<Parts> {
        let blank_count = self.month.weekday().num_days_from_monday() as usize;
        let mut cells = vec![Parts::default(); blank_count];
        let next_month = self.next_month();
        for date in self.month.iter_days().take_while(|&date| date < next_month) {
            cells.push(self.day_cell(date, cx));
        }
        cells
    }

    fn day_cell(&self, date: Date, cx: &Context) -> Parts {
        let status = self.puzzle_status(date, cx);
        let mut cell = Parts::default();
        cell.show(Class::Day);
        cell.text(Class::Number, &date.day().to_string());
        cell.text(Class::Figure, &status.figure);
        cell.attribute(Class::Day, "value", &date.to_string());
        cell.attribute(Class::Day, "data-puzzle", status.style);
        cell.attribute(Class::Day, "aria-label", &status.label);
        cell.flag(Class::Day, "aria-current", date == cx.now.date);
        cell.flag(Class::Day, "disabled", date > cx.now.date);
        cell
    }

    fn puzzle_status(&self, date: Date, cx: &Context) -> PuzzleStatus {
        let words = cx.words();
        let day = words.date(date);
        if let Some(record) = cx.store.record_if_read()
            && let Some(game) = record.daily(date)
        {
            let made_par = game.is_unaided() && game.over_par().is_some_and(|over| over <= 0);
            let solved = words.say(msg::DAILY_SOLVED, [&day, &game.shots]);
            return PuzzleStatus {
                style: if made_par { "par" } else { "solved" },
                figure: game.shots.to_string(),
                label: words.sentences(&[
                    solved,
                    words.against_par(game),
                    words.advantage_sentences(game.assisted, game.second_try),
                ]),
            };
        }
        if self.unfinished_origins.contains(&Origin::Daily(date)) {
            return PuzzleStatus {
                style: "begun",
                figure: "…".into(),
                label: words.say(msg::DAILY_LEFT, [&day]),
            };
        }
        PuzzleStatus {
            style: "new",
            figure: String::new(),
            label: words.say(msg::DAILY_TITLE, [&day]),
        }
    }
}

impl Update for Calendar {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input.button()? {
            (Action::Month, date) => parse_date(date).map(Command::ShowMonth),
            (Action::Puzzle, date) => parse_date(date).map(Command::Play),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::ShowMonth(date) => {
                *self = Calendar::new(Some(date), cx.now.date);
                Outcome::default()
            }
            Command::Play(date) => Outcome::go(Route::Daily(Some(date))),
        }
    }
}

impl Mode for Calendar {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // Drawing cannot read the Record from storage, so it is read here.
        cx.store.record();
        let unfinished = cx.store.unfinished_games();
        self.unfinished_origins = unfinished.iter().map(|game| game.origin).collect();
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let words = cx.words();
        let streak = match cx.store.record_if_read() {
            Some(record) => record.daily_streak(cx.now.date),
            None => 0,
        };
        words.sentences(&[words.get(msg::CHOOSE_DAY), words.streak(streak)])
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        screen.address = cx.link(&format!("#calendar={}", self.month));
        screen.default_focus = Id::CalendarTitle;

        let parts = &mut screen.parts;
        let in_previous_month = day_before(self.month);
        let next_month = self.next_month();
        let weekdays = words.get(msg::WEEKDAYS);
        parts.show(Id::Calendar);
        parts.text(Id::Month, &self.month_title(words));
        parts.attribute(Id::EarlierMonth, "value", &in_previous_month.to_string());
        parts.attribute(Id::LaterMonth, "value", &next_month.to_string());
        parts.flag(Id::LaterMonth, "aria-disabled", next_month > cx.now.date);
        parts.rows(Id::Weekdays, weekdays.split(' ').map(Parts::line).collect());
        parts.rows(Id::Days, self.day_cells(cx));
    }
}
