//! Jobs for the engine, which the page runs in workers so that its own thread stays free.
//!
//! In the coach's replies, shots are counted in hundredths and chances in millionths.

mod puzzle;
mod queues;
mod run;
mod wire;

pub use puzzle::{PuzzleJob, PuzzleReply};
pub use queues::JobQueues;
pub use wire::{read_result, run_json, to_json};

use serde::{Deserialize, Serialize};

use crate::engine::coach::{
    Chances, Exercise, Hint, Mistake, PlayerProfile, PracticePosition, ReviewChunk,
};
use crate::engine::{EngineError, Level};
use crate::model::{Cell, CellSet, Fleet, Intel, Order, Rules, Shot, Volley};

/// A job holds all that its reply depends on, so a late reply can never be taken for another game's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Chooses the computer's next volley. It is given the player's earlier fleets in `past`, but never this one.
    Aim {
        intel: Intel,
        level: Level,
        seed: u32,
        count: usize,
        past: Vec<Fleet>,
    },
    /// Places the Admiral's fleet. `shot_orders` has the cells that the player fired at in each earlier game.
    PlaceFleet {
        rules: Rules,
        seed: u32,
        shot_orders: Vec<Vec<Cell>>,
    },
    /// Does some work on a logic puzzle.
    Puzzle(PuzzleJob),
    /// Works out each cell's chance of a hit.
    Odds(Intel),
    /// Counts the shots that the Admiral needs to sink this fleet, with no memory of any player.
    CountShots {
        rules: Rules,
        fleet: Fleet,
        seed: u32,
    },
    /// Judges the plain volleys that follow `before`, on their own and as if no weapon were left.
    Review {
        before: Intel,
        volleys: Vec<Vec<Shot>>,
    },
    /// Reviews the volleys `from..to` of one side's hunt, weapons included. Such chunks may be of any size, and
    /// `ReviewTotal::of` adds them up to the skill score.
    ReviewHunt {
        rules: Rules,
        hunt: Vec<Volley>,
        from: usize,
        to: usize,
    },
    /// Suggests up to `count` shots that the review would approve, to add to those `aimed` in this salvo. It never
    /// suggests a `marked` cell, so if the marks cover the best cells it gives the best of the rest.
    Hint {
        intel: Intel,
        count: usize,
        aimed: CellSet,
        marked: CellSet,
    },
    /// Makes an exercise of a position in which the player chose the cell `played`, if that was this mistake.
    OwnExercise {
        mistake: Mistake,
        position: PracticePosition,
        played: Cell,
    },
    /// Makes up an exercise in this mistake's lesson.
    GenerateExercise {
        mistake: Mistake,
        level: u8,
        seed: u32,
    },
    /// Works out what the Admiral knows from the player's fleets and hunts under these rules, oldest first. It replays
    /// games, so it takes a second or two.
    PlayerProfile {
        rules: Rules,
        fleets: Vec<Fleet>,
        shot_orders: Vec<Vec<Cell>>,
    },
}

/// The reply to a job. The variants are in the order of those of [`Job`], and the two reviews share one, as the two
/// exercises do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Order(Order),
    Fleet(Fleet),
    Puzzle(PuzzleReply),
    Chances(Chances),
    Shots(u32),
    ReviewChunk(ReviewChunk),
    Hint(Hint),
    Exercise(Option<Box<Exercise>>),
    PlayerProfile(PlayerProfile),
}

/// Why a job has no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Engine(EngineError),
    /// The engine's module could not be fetched.
    NotLoaded,
    /// The engine panicked, or its worker died.
    Crashed,
}

/// What came of a job.
pub type JobResult = Result<Reply, Failure>;

/// Each queue does one job at a time, so that the computer's move never waits behind the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Queue {
    /// This queue has the computer's own moves.
    Play,
    /// This queue has odds, hints, reviews and every other job.
    Analysis,
}

impl Job {
    pub fn queue(&self) -> Queue {
        if matches!(self, Job::Aim { .. } | Job::PlaceFleet { .. }) {
            Queue::Play
        } else {
            Queue::Analysis
        }
    }
}
