//! Puzzles: the place that offers today's logic puzzle and hunt, a new puzzle, and the calendar of both.

mod offers;

use chrono::{Datelike, Months};

use crate::app::context::Context;
use crate::app::game::{Date, Origin, day_before, parse_date};
use crate::app::input::Input;
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::puzzle::{PuzzleOptions, SavedPuzzles, clock};
use crate::app::saved::Persisted;
use crate::app::screen::{Bindings, Screen};
use crate::engine::puzzle::{Grade, Size};

/// The two things that there are to solve each day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Daily {
    Logic,
    Hunt,
}

/// The view of Puzzles.
pub struct Calendar {
    /// What the days show and open. A dot on each says whether the other one is solved.
    daily: Daily,
    /// The first day of the month that is shown.
    month: Date,
    /// The origin of each unfinished game, which tells the hunts that are begun.
    unfinished_origins: Vec<Origin>,
    puzzles: SavedPuzzles,
    options: Persisted<PuzzleOptions>,
}

/// What the player can ask of the view.
pub enum Command {
    ShowMonth(Date),
    ShowDaily(Daily),
    Play(Date),
    ChooseSize(Size),
    ChooseGrade(Grade),
}

/// How far the player has come with one day's puzzle. It is the day's `data-puzzle`.
#[derive(Clone, Copy, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
enum DayState {
    New,
    Begun,
    Solved,
    /// A logic puzzle was solved without hints, or a hunt without help and at par or better.
    Starred,
}

/// How the calendar shows one day's puzzle.
struct PuzzleStatus {
    state: DayState,
    /// The text beside the day's number.
    figure: String,
    /// The description for a screen reader.
    label: String,
}

impl PuzzleStatus {
    fn is_solved(&self) -> bool {
        matches!(self.state, DayState::Solved | DayState::Starred)
    }
}

/// Returns the first day of a date's month, but never of a month that is still to come.
fn month_of(date: Date, today: Date) -> Date {
    let date = date.min(today);
    date.with_day(1).unwrap_or(date)
}

impl Calendar {
    /// Opens on the month of this date, or of today.
    pub fn new(daily: Daily, date: Option<Date>, cx: &mut Context) -> Calendar {
        Calendar {
            daily,
            month: month_of(date.unwrap_or(cx.now.date), cx.now.date),
            unfinished_origins: Vec::new(),
            puzzles: SavedPuzzles::default(),
            options: PuzzleOptions::load(&mut cx.store),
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
    fn day_cells(&self, cx: &Context) -> Vec<Bindings> {
        let blank_count = self.month.weekday().num_days_from_monday() as usize;
        let mut cells = vec![Bindings::default(); blank_count];
        for date in self.days() {
            cells.push(self.day_cell(date, cx));
        }
        cells
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        let next_month = self.next_month();
        self.month
            .iter_days()
            .take_while(move |&date| date < next_month)
    }

    /// Returns whether the month shows any result, and so needs its key.
    fn has_solved_day(&self, cx: &Context) -> bool {
        self.days().any(|date| {
            self.logic_status(date, cx).is_solved() || self.hunt_status(date, cx).is_solved()
        })
    }

    fn day_cell(&self, date: Date, cx: &Context) -> Bindings {
        let logic = self.logic_status(date, cx);
        let hunt = self.hunt_status(date, cx);
        let (mut status, other) = if self.daily == Daily::Logic {
            (logic, hunt)
        } else {
            (hunt, logic)
        };
        if other.is_solved() {
            status.label = cx.words().sentences(&[status.label, other.label.clone()]);
        }
        let mut cell = Bindings::default();
        cell.show(Class::Day);
        cell.text(Class::Number, &date.day().to_string());
        cell.text(Class::Figure, &status.figure);
        cell.attribute(Class::Day, "value", &date.to_string());
        cell.attribute(Class::Day, "data-puzzle", status.state.as_ref());
        cell.attribute(Class::Day, "aria-label", &status.label);
        cell.flag(Class::Day, "data-other", other.is_solved());
        cell.flag(Class::Day, "aria-current", date == cx.now.date);
        cell.flag(Class::Day, "disabled", date > cx.now.date);
        cell
    }

    fn logic_status(&self, date: Date, cx: &Context) -> PuzzleStatus {
        let words = cx.words();
        let day = words.date(date);
        let Some(game) = self.puzzles.daily(date) else {
            return PuzzleStatus {
                state: DayState::New,
                figure: String::new(),
                label: words.say(msg::LOGIC_OF_DAY, [&day]),
            };
        };
        if game.solved.is_none() {
            return PuzzleStatus {
                state: DayState::Begun,
                figure: "…".into(),
                label: words.say(msg::LOGIC_LEFT, [&day]),
            };
        }
        let time = clock(game.milliseconds);
        let hints = if game.hinted {
            msg::USED_HINTS
        } else {
            msg::NO_HINTS
        };
        PuzzleStatus {
            state: if game.hinted {
                DayState::Solved
            } else {
                DayState::Starred
            },
            label: words.sentences(&[
                words.say(msg::LOGIC_SOLVED, [&day, &time]),
                words.get(hints),
            ]),
            figure: time,
        }
    }

    fn hunt_status(&self, date: Date, cx: &Context) -> PuzzleStatus {
        let words = cx.words();
        let day = words.date(date);
        if let Some(record) = cx.store.record_if_read()
            && let Some(game) = record.daily(date)
        {
            let made_par = game.is_unaided() && game.over_par().is_some_and(|over| over <= 0);
            let solved = words.say(msg::DAILY_SOLVED, [&day, &game.shots]);
            return PuzzleStatus {
                state: if made_par {
                    DayState::Starred
                } else {
                    DayState::Solved
                },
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
                state: DayState::Begun,
                figure: "…".into(),
                label: words.say(msg::DAILY_LEFT, [&day]),
            };
        }
        PuzzleStatus {
            state: DayState::New,
            figure: String::new(),
            label: words.say(msg::DAILY_TITLE, [&day]),
        }
    }
}

impl Update for Calendar {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input.field() {
            Some((Id::PuzzleSize, side)) => {
                return Size::with_side(side.parse().ok()?).map(Command::ChooseSize);
            }
            Some((Id::PuzzleGrade, grade)) => return grade.parse().ok().map(Command::ChooseGrade),
            _ => {}
        }
        match input.button()? {
            (Action::Month, date) => parse_date(date).map(Command::ShowMonth),
            (Action::ShowDaily, "hunt") => Some(Command::ShowDaily(Daily::Hunt)),
            (Action::ShowDaily, _) => Some(Command::ShowDaily(Daily::Logic)),
            (Action::Puzzle, date) => parse_date(date).map(Command::Play),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::ShowMonth(date) => self.month = month_of(date, cx.now.date),
            Command::ShowDaily(daily) => self.daily = daily,
            Command::Play(date) if self.daily == Daily::Hunt => {
                return Outcome::go(Route::Daily(Some(date)));
            }
            Command::Play(date) => return Outcome::go(Route::Puzzle(date.to_string())),
            Command::ChooseSize(size) => self.options.kind.size = size,
            Command::ChooseGrade(grade) => self.options.kind.grade = grade,
        }
        Outcome::default()
    }
}

impl Mode for Calendar {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        self.options.sync_with_store(&mut cx.store);
        false
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // Drawing cannot read the Record from storage, so it is read here.
        cx.store.load_record();
        self.puzzles.refresh(&mut cx.store);
        self.options.save(&mut cx.store);
        let unfinished = cx.store.unfinished_games();
        self.unfinished_origins = unfinished.iter().map(|game| game.origin).collect();
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        cx.words().get(msg::PUZZLES_PROMPT)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let (fragment, key) = match self.daily {
            Daily::Logic => ("puzzles", msg::LOGIC_CALENDAR_KEY),
            Daily::Hunt => ("calendar", msg::CALENDAR_KEY),
        };
        screen.address = cx.link(&format!("#{fragment}={}", self.month));
        screen.default_focus = Id::CalendarTitle;

        let bindings = &mut screen.bindings;
        let in_previous_month = day_before(self.month);
        let next_month = self.next_month();
        let weekdays = words.get(msg::WEEKDAYS);
        bindings.show(Id::Calendar);
        offers::draw(self, cx, bindings);
        bindings.pressed(Id::ShowLogic, self.daily == Daily::Logic);
        bindings.pressed(Id::ShowHunt, self.daily == Daily::Hunt);
        bindings.show_if(Id::CalendarKey, self.has_solved_day(cx));
        bindings.text(
            Id::CalendarKey,
            &words.sentences(&[words.get(key), words.get(msg::CALENDAR_DOT)]),
        );
        bindings.text(Id::Month, &self.month_title(words));
        bindings.attribute(Id::EarlierMonth, "value", &in_previous_month.to_string());
        bindings.attribute(Id::LaterMonth, "value", &next_month.to_string());
        bindings.flag(Id::LaterMonth, "aria-disabled", next_month > cx.now.date);
        bindings.rows(
            Id::Weekdays,
            weekdays.split(' ').map(Bindings::line).collect(),
        );
        bindings.rows(Id::Days, self.day_cells(cx));
    }
}
