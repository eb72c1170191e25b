//! What Practice remembers: the player's level in each lesson, the positions that they have seen, and the run in hand.

use serde::{Deserialize, Serialize};

use crate::app::saved::document::require;
use crate::app::saved::{Document, Store, Unreadable};
use crate::engine::coach::{Mistake, PRACTICE_LEVELS};
use crate::model::Cell;

/// A run has this many positions, which take about a minute.
pub const RUN_LENGTH: usize = 8;
/// A right answer gains a point, and a wrong one loses a point.
const POINTS_PER_LEVEL: u8 = 3;
const MOST_POINTS: u8 = PRACTICE_LEVELS * POINTS_PER_LEVEL - 1;
/// This is enough for every lesson in each of the games that positions are taken from.
const MOST_BOOKMARKS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeProgress {
    version: u32,
    /// The points in each lesson, in the order of [`Mistake::ALL`].
    points: [u8; Mistake::ALL.len()],
    /// The latest bookmark is the last.
    bookmarks: Vec<Bookmark>,
    pub run: Option<Run>,
}

/// How far one of the player's games has been used for one lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Bookmark {
    game: String,
    habit: Mistake,
    /// The index of the first shot that has not been used or passed over.
    shot: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub habit: Mistake,
    /// The seed of the generated positions.
    pub seed: u32,
    /// Whether each answer so far was right.
    pub answers: Vec<bool>,
    /// The id of the game that the position is from. A generated position has none.
    pub game: Option<String>,
    /// The index of the position's shot in that game.
    pub shot: u16,
    /// The player's level when the position was set. It is 0 until the next position has been chosen.
    pub level: u8,
    /// The cell that the player has chosen in this position.
    pub choice: Option<Cell>,
}

impl Run {
    pub fn new(habit: Mistake, seed: u32) -> Run {
        Run {
            habit,
            seed,
            answers: Vec::new(),
            game: None,
            shot: 0,
            level: 0,
            choice: None,
        }
    }

    /// Returns the index of the position that is shown.
    pub fn index(&self) -> usize {
        self.answers.len() - usize::from(self.choice.is_some())
    }

    /// Returns whether the player has gone on from the last position.
    pub fn is_over(&self) -> bool {
        self.index() == RUN_LENGTH
    }

    pub fn has_position(&self) -> bool {
        self.level > 0
    }

    /// Leaves this position, so that another is chosen.
    pub fn leave_position(&mut self) {
        self.game = None;
        self.level = 0;
        self.choice = None;
    }
}

impl Default for PracticeProgress {
    fn default() -> PracticeProgress {
        PracticeProgress {
            version: Self::VERSION,
            points: Default::default(),
            bookmarks: Vec::new(),
            run: None,
        }
    }
}

impl PracticeProgress {
    /// The name of the progress in the store.
    pub const NAME: &str = "data.practice";

    /// Returns the player's level in this habit's lesson, from 1.
    pub fn level(&self, habit: Mistake) -> u8 {
        1 + self.points[habit as usize] / POINTS_PER_LEVEL
    }

    /// Enters the player's choice in the run, and moves their level.
    pub fn answer(&mut self, cell: Cell, is_right: bool) {
        let Some(run) = &mut self.run else {
            return;
        };
        run.choice = Some(cell);
        run.answers.push(is_right);
        let points = &mut self.points[run.habit as usize];
        *points = if is_right {
            MOST_POINTS.min(*points + 1)
        } else {
            points.saturating_sub(1)
        };
    }

    /// Returns the index of the first shot of this game that is still to be used for this lesson.
    pub fn bookmark(&self, game: &str, habit: Mistake) -> u16 {
        let found = self
            .bookmarks
            .iter()
            .find(|mark| mark.game == game && mark.habit == habit);
        found.map_or(0, |mark| mark.shot)
    }

    /// Moves a bookmark on. It never moves back.
    pub fn move_bookmark(&mut self, game: &str, habit: Mistake, shot: u16) {
        let shot = shot.max(self.bookmark(game, habit));
        self.bookmarks
            .retain(|mark| mark.game != game || mark.habit != habit);
        if self.bookmarks.len() >= MOST_BOOKMARKS {
            self.bookmarks.remove(0);
        }
        self.bookmarks.push(Bookmark {
            game: game.into(),
            habit,
            shot,
        });
    }

    /// Adds this progress to the stored one. Each lesson keeps the higher level, and a stored run stays.
    pub fn merge_into(&self, store: &mut Store) {
        let mut merged: PracticeProgress = store.load(Self::NAME).unwrap_or_default();
        for (points, other) in merged.points.iter_mut().zip(self.points) {
            *points = other.max(*points);
        }
        for mark in &self.bookmarks {
            merged.move_bookmark(&mark.game, mark.habit, mark.shot);
        }
        if merged.run.is_none() {
            merged.run.clone_from(&self.run);
        }
        store.save(Self::NAME, &merged);
    }
}

impl Document for PracticeProgress {
    const VERSION: u32 = 1;
    type Saved = PracticeProgress;

    fn to_saved(&self) -> PracticeProgress {
        self.clone()
    }

    fn from_saved(saved: PracticeProgress) -> Result<PracticeProgress, Unreadable> {
        require(
            saved.points.iter().all(|&points| points <= MOST_POINTS),
            "points",
        )?;
        require(saved.bookmarks.len() <= MOST_BOOKMARKS, "bookmarks")?;
        if let Some(run) = &saved.run {
            let least_answers = usize::from(run.choice.is_some());
            require(
                (least_answers..=RUN_LENGTH).contains(&run.answers.len()),
                "run.answers",
            )?;
            let least_level = u8::from(run.choice.is_some());
            require(
                (least_level..=PRACTICE_LEVELS).contains(&run.level),
                "run.level",
            )?;
        }
        Ok(saved)
    }
}
