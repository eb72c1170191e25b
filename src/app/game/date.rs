use std::fmt;

/// A day of the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

/// The time, as the page reads it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since 1970.
    pub milliseconds: u64,
    pub date: Date,
}

impl Date {
    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Date> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let date = Date { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        let real = (1..=9999).contains(&date.year) && (1..=12).contains(&date.month);
        (real && (1..=date.month_length()).contains(&date.day)).then_some(date)
    }

    pub fn previous(self) -> Date {
        match self {
            Date { month: 1, day: 1, year } => Date { year: year.saturating_sub(1), month: 12, day: 31 },
            Date { day: 1, .. } => {
                let month = Date { month: self.month - 1, ..self };
                Date { day: month.month_length(), ..month }
            }
            _ => Date { day: self.day - 1, ..self },
        }
    }

    /// 0 for a Monday, by Zeller's congruence.
    pub fn weekday(self) -> u32 {
        let (year, month) = if self.month < 3 { (self.year + 399, self.month + 12) } else { (self.year, self.month) };
        (self.day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7
    }

    /// Whether this date's puzzle still counts for the streak: until the end of the next day.
    pub fn is_current(self, today: Date) -> bool {
        self >= today.previous()
    }

    pub fn month_length(self) -> u32 {
        let every = |years| self.year.is_multiple_of(years);
        match self.month {
            2 => 28 + u32::from(every(4) && (!every(100) || every(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
