//! Dates and the time. The page reads the clock, and hands it in with every event.

/// A day of the player's own calendar. It is displayed as `2026-12-25`.
pub type Date = chrono::NaiveDate;

/// The time of an event.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The milliseconds since 1970.
    pub milliseconds: u64,
    pub date: Date,
}

impl Moment {
    /// Returns the number of whole days since a time, which is in milliseconds since 1970.
    pub fn days_since(self, time: u64) -> u64 {
        self.milliseconds.saturating_sub(time) / (24 * 3_600_000)
    }
}

/// Reads `2026-12-25`. The year is from 1 to 9999, which leaves room to count in both directions.
pub fn parse_date(text: &str) -> Option<Date> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let year = year.parse().ok().filter(|year| (1..=9999).contains(year))?;
    Date::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
}

pub fn day_before(date: Date) -> Date {
    date.pred_opt().unwrap_or(date)
}

/// Returns whether a date's puzzle still counts for the streak. A date after today counts too, since clocks go back.
pub fn is_today_or_yesterday(date: Date, today: Date) -> bool {
    date >= day_before(today)
}

/// Returns how many days in a row are done, up to today. While today is not, the count ends yesterday.
pub fn streak(today: Date, is_done: &dyn Fn(Date) -> bool) -> u32 {
    let mut day = today;
    if !is_done(day) {
        day = day_before(day);
    }
    let mut days = 0;
    while is_done(day) {
        days += 1;
        day = day_before(day);
    }
    days
}
