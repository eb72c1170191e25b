//! Where a puzzle comes from. As a text, this is the value of its link and names it in the store.

use std::fmt;
use std::str::FromStr;

use chrono::Datelike;

use super::names::kind_name;
use crate::app::game::{Date, parse_date};
use crate::app::language::{Words, msg};
use crate::encoding::fingerprint;
use crate::engine::puzzle::{Grade, Puzzle, Size};

/// The names of all puzzles in the store begin like this.
pub const DOCUMENT_PREFIX: &str = "puzzle.";

/// The daily puzzles from Monday to Sunday. Like the seeds, these may never change.
const WEEK: [(Size, Grade); 7] = [
    (Size::Six, Grade::Easy),
    (Size::Eight, Grade::Easy),
    (Size::Eight, Grade::Medium),
    (Size::Ten, Grade::Medium),
    (Size::Eight, Grade::Hard),
    (Size::Ten, Grade::Hard),
    (Size::Ten, Grade::Expert),
];

/// A size and a grade, written as `8-medium`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub size: Size,
    pub grade: Grade,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The first puzzle, which teaches the rules. It is written as `lesson`.
    Lesson,
    /// The puzzle of a date, written as `2026-12-25`.
    Daily(Date),
    /// The generator's puzzle for a seed, written as `8-medium-1234`.
    Seeded(Kind, u32),
    /// A puzzle that somebody has typed in, written out in full.
    Entered(Puzzle),
}

impl Kind {
    pub const EASIEST: Kind = Kind {
        size: Size::Six,
        grade: Grade::Easy,
    };

    pub fn of_day(date: Date) -> Kind {
        let (size, grade) = WEEK[date.weekday().num_days_from_monday() as usize];
        Kind { size, grade }
    }
}

impl Source {
    /// Returns the generator's arguments, if the puzzle is one of its own. A day's seed is its date, as in 20261225.
    pub fn recipe(&self) -> Option<(Kind, u32)> {
        match *self {
            Source::Seeded(kind, seed) => Some((kind, seed)),
            Source::Daily(date) => {
                let seed = date.year() as u32 * 10_000 + date.month() * 100 + date.day();
                Some((Kind::of_day(date), seed))
            }
            Source::Lesson | Source::Entered(_) => None,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        Some(self.recipe()?.0)
    }

    pub fn fragment(&self) -> String {
        format!("#puzzle={self}")
    }

    pub fn document_name(&self) -> String {
        format!("{DOCUMENT_PREFIX}{}", fingerprint(&self.to_string()))
    }

    pub fn title(&self, words: &Words) -> String {
        match self {
            Source::Lesson => words.get(msg::FIRST_PUZZLE),
            Source::Daily(date) => {
                let kind = kind_name(Kind::of_day(*date), words);
                format!("{} · {kind}", words.date(*date))
            }
            Source::Seeded(kind, _) => kind_name(*kind, words),
            Source::Entered(puzzle) => words.say(
                msg::ENTERED_PUZZLE,
                [&puzzle.rows().len(), &puzzle.cols().len()],
            ),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.size.side(), self.grade.as_ref())
    }
}

impl FromStr for Kind {
    type Err = ();

    fn from_str(text: &str) -> Result<Kind, ()> {
        let (side, grade) = text.split_once('-').ok_or(())?;
        Ok(Kind {
            size: side.parse().ok().and_then(Size::with_side).ok_or(())?,
            grade: grade.parse().or(Err(()))?,
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Source::Lesson => out.write_str("lesson"),
            Source::Daily(date) => date.fmt(out),
            Source::Seeded(kind, seed) => write!(out, "{kind}-{seed}"),
            Source::Entered(puzzle) => puzzle.fmt(out),
        }
    }
}

impl FromStr for Source {
    type Err = ();

    fn from_str(text: &str) -> Result<Source, ()> {
        if text == "lesson" {
            return Ok(Source::Lesson);
        }
        if let Ok(puzzle) = text.parse() {
            return Ok(Source::Entered(puzzle));
        }
        if let Some(date) = parse_date(text) {
            return Ok(Source::Daily(date));
        }
        let (kind, seed) = text.rsplit_once('-').ok_or(())?;
        Ok(Source::Seeded(kind.parse()?, seed.parse().or(Err(()))?))
    }
}
