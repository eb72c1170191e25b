//! Work for the engine, which the page has done off its own thread.
//!
//! The coach counts shots in hundredths ([`ONE_SHOT`]) and chances in millionths. [`ReviewTotal::of`], [`level_scores`] and
//! [`KnownFleet::of`] are light enough to need no job.

mod queues;

pub use queues::JobQueues;

use serde::{Deserialize, Serialize};

use crate::engine::coach::{self};
use crate::engine::coach::{Chances, Hint, PlayerProfile, ReviewChunk};
use crate::engine::{Aiming, EngineError, Hiding, Level};
use crate::engine::{
    choose_plain_shots, choose_plain_strike, choose_shots, choose_strike, place_fleet,
};
use crate::model::{Cell, CellSet, Fleet, Game, Intel, Order, Rules, Shot, Side};

/// A question whose answer depends on nothing else, so a late reply can never be taken for another game's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// The computer's next volley. It is given what it was told and the player's earlier fleets, never this one.
    Aim {
        intel: Intel,
        level: Level,
        seed: u32,
        count: usize,
        past: Vec<Fleet>,
    },
    /// The admiral's fleet, given the player's earlier hunts.
    Hide {
        rules: Rules,
        seed: u32,
        hunts: Vec<Vec<Cell>>,
    },
    Odds(Intel),
    /// How many shots the admiral needs for this fleet, with no memory of anyone.
    Hunt {
        rules: Rules,
        fleet: Fleet,
        seed: u32,
    },
    /// A piece of a review: the volleys that follow `before`. Pieces may be of any
    /// size and asked for in any order, and [`ReviewTotal::of`] adds them up. With no volleys it still gives par.
    Judge {
        before: Intel,
        volleys: Vec<Vec<Shot>>,
    },
    /// Up to `count` shots that the review would approve, to add to those `aimed` in this salvo. None is `marked`, so if
    /// the marks cover the best cells it gives the best of the rest.
    Hint {
        intel: Intel,
        count: usize,
        aimed: CellSet,
        marked: CellSet,
    },
    /// What the admiral knows from the player's fleets and hunts under these rules, oldest first. It replays games, so
    /// it takes a second or two.
    PlayerProfile {
        rules: Rules,
        fleets: Vec<Fleet>,
        hunts: Vec<Vec<Cell>>,
    },
}

/// The answer to each kind of [`Job`], in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Order(Order),
    Fleet(Fleet),
    Chances(Chances),
    Shots(u32),
    ReviewChunk(ReviewChunk),
    Hint(Hint),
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
    Play,
    Study,
}

impl Job {
    pub fn queue(&self) -> Queue {
        if matches!(self, Job::Aim { .. } | Job::Hide { .. }) {
            Queue::Play
        } else {
            Queue::Study
        }
    }

    /// Does the job if it is one of those that the page can afford itself, which are all that a first game has.
    pub fn run_if_quick(&self) -> Option<JobResult> {
        let Job::Aim {
            ref intel,
            level,
            seed,
            count,
            ..
        } = *self
        else {
            return None;
        };
        let aiming = Aiming {
            count,
            ..Aiming::new(level, seed)
        };
        let shots = || Order::Shots(choose_plain_shots(intel, &aiming));
        let order = || choose_plain_strike(intel, &aiming).map_or_else(shots, Order::Strike);
        (level != Level::Admiral).then(|| Ok(Reply::Order(order())))
    }

    /// Does the job, however long it takes.
    pub fn run(&self) -> Result<Reply, EngineError> {
        Ok(match *self {
            Job::Aim {
                ref intel,
                level,
                seed,
                count,
                ref past,
            } => {
                let aiming = Aiming {
                    count,
                    past,
                    ..Aiming::new(level, seed)
                };
                Reply::Order(match choose_strike(intel, &aiming)? {
                    Some(strike) => Order::Strike(strike),
                    None => Order::Shots(choose_shots(intel, &aiming)?),
                })
            }
            Job::Hide {
                ref rules,
                seed,
                ref hunts,
            } => Reply::Fleet(place_fleet(
                rules,
                &Hiding {
                    hunted: hunts,
                    ..Hiding::new(Level::Admiral, seed)
                },
            )?),
            Job::Odds(ref intel) => Reply::Chances(Chances::of(intel)?),
            Job::Hunt {
                ref rules,
                ref fleet,
                seed,
            } => {
                let mut game = Game::solo(rules.clone(), fleet.clone())
                    .expect("the fleet was made for these rules");
                while game.winner().is_none() {
                    let volley =
                        choose_shots(&game.intel(Side::First), &Aiming::new(Level::Admiral, seed))?;
                    game.fire(&volley).expect("the engine fires at open cells");
                }
                Reply::Shots(game.volleys().len() as u32)
            }
            Job::Judge {
                ref before,
                ref volleys,
            } => Reply::ReviewChunk(coach::judge(before, volleys)?),
            Job::Hint {
                ref intel,
                count,
                aimed,
                marked,
            } => Reply::Hint(coach::hint(intel, count, aimed, marked)?),
            Job::PlayerProfile {
                ref rules,
                ref fleets,
                ref hunts,
            } => Reply::PlayerProfile(PlayerProfile::of(rules, fleets, hunts)?),
        })
    }
}

/// Writes a job as the JSON that is posted to a worker.
pub fn to_json(job: &Job) -> String {
    serde_json::to_string(job).expect("a job is plain data")
}

/// Runs a job in a worker. It takes the JSON of [`to_json`], and gives the JSON that [`read_result`] reads.
pub fn run_json(job: &str) -> String {
    let job: Job = serde_json::from_str(job).expect("the page and its workers are of one build");
    serde_json::to_string(&job.run()).expect("a reply is plain data")
}

/// Reads what a worker has posted back.
pub fn read_result(json: &str) -> JobResult {
    match serde_json::from_str::<Result<Reply, EngineError>>(json) {
        Ok(result) => result.map_err(Failure::Engine),
        Err(_) => Err(Failure::Crashed),
    }
}
