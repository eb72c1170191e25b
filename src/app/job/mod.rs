//! Jobs for the engine, which the page runs in workers so that its own thread stays free.
//!
//! In the coach's replies, shots are counted in hundredths and chances in millionths.

mod puzzle;
mod queues;

pub use puzzle::{PuzzleJob, PuzzleReply};
pub use queues::JobQueues;

use serde::{Deserialize, Serialize};

use crate::engine::coach::{
    self, Chances, Choice, Exercise, Hint, Mistake, PlayerProfile, ReviewChunk,
};
use crate::engine::{
    Aiming, EngineError, Hiding, Level, choose_shots, choose_shots_below_admiral, choose_strike,
    choose_strike_below_admiral, place_fleet,
};
use crate::model::{Cell, CellSet, Fleet, Game, Intel, Order, Rules, Shot, Side, Volley};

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
    /// [`coach::ReviewTotal::of`] adds them up to the skill score.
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
        choice: Choice,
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

/// The reply to a job. The variants are in the order of those of [`Job`], and the two reviews share one, as the two exercises do.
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

    /// Runs the job if it is quick enough for the page's own thread, as the aiming of every level but the Admiral is.
    pub fn run_if_quick(&self) -> Option<JobResult> {
        let Job::Aim {
            intel,
            level,
            seed,
            count,
            ..
        } = self
        else {
            return None;
        };
        if *level == Level::Admiral {
            return None;
        }
        let aiming = Aiming {
            count: *count,
            ..Aiming::new(*level, *seed)
        };
        let order = match choose_strike_below_admiral(intel, &aiming) {
            Some(strike) => Order::Strike(strike),
            None => Order::Shots(choose_shots_below_admiral(intel, &aiming)),
        };
        Some(Ok(Reply::Order(order)))
    }

    /// Runs the job, however long it takes.
    pub fn run(&self) -> Result<Reply, EngineError> {
        match self {
            Job::Aim {
                intel,
                level,
                seed,
                count,
                past,
            } => {
                let aiming = Aiming {
                    count: *count,
                    past,
                    ..Aiming::new(*level, *seed)
                };
                choose_order(intel, &aiming).map(Reply::Order)
            }
            Job::PlaceFleet {
                rules,
                seed,
                shot_orders,
            } => {
                let hiding = Hiding {
                    hunted: shot_orders,
                    ..Hiding::new(Level::Admiral, *seed)
                };
                Ok(Reply::Fleet(place_fleet(rules, &hiding)?))
            }
            Job::Puzzle(job) => Ok(Reply::Puzzle(job.run())),
            Job::Odds(intel) => Ok(Reply::Chances(Chances::of(intel)?)),
            Job::CountShots { rules, fleet, seed } => {
                shots_to_sink(rules, fleet, *seed).map(Reply::Shots)
            }
            Job::Review { before, volleys } => {
                Ok(Reply::ReviewChunk(coach::judge(before, volleys)?))
            }
            Job::ReviewHunt {
                rules,
                hunt,
                from,
                to,
            } => Ok(Reply::ReviewChunk(coach::judge_hunt(
                rules,
                hunt,
                *from..*to,
            )?)),
            Job::Hint {
                intel,
                count,
                aimed,
                marked,
            } => Ok(Reply::Hint(coach::hint(intel, *count, *aimed, *marked)?)),
            Job::OwnExercise {
                mistake,
                choice,
                played,
            } => {
                let exercise = coach::own_exercise(*mistake, choice, *played)?;
                Ok(Reply::Exercise(exercise.map(Box::new)))
            }
            Job::GenerateExercise {
                mistake,
                level,
                seed,
            } => {
                let exercise = coach::generate_exercise(*mistake, *level, *seed)?;
                Ok(Reply::Exercise(Some(Box::new(exercise))))
            }
            Job::PlayerProfile {
                rules,
                fleets,
                shot_orders,
            } => Ok(Reply::PlayerProfile(PlayerProfile::of(
                rules,
                fleets,
                shot_orders,
            )?)),
        }
    }
}

fn choose_order(intel: &Intel, aiming: &Aiming) -> Result<Order, EngineError> {
    if let Some(strike) = choose_strike(intel, aiming)? {
        return Ok(Order::Strike(strike));
    }
    Ok(Order::Shots(choose_shots(intel, aiming)?))
}

/// Plays a solo game as the Admiral, one shot at a time, and returns its length.
fn shots_to_sink(rules: &Rules, fleet: &Fleet, seed: u32) -> Result<u32, EngineError> {
    let aiming = Aiming::new(Level::Admiral, seed);
    let mut game =
        Game::solo(rules.clone(), fleet.clone()).expect("the fleet was made for these rules");
    while game.winner().is_none() {
        let cells = choose_shots(&game.intel(Side::First), &aiming)?;
        game.fire(&cells).expect("the engine fires at open cells");
    }
    Ok(game.volleys().len() as u32)
}

/// Writes a job as the JSON that is posted to a worker.
pub fn to_json(job: &Job) -> String {
    serde_json::to_string(job).expect("a job is plain data")
}

/// Runs a job in a worker. It takes the JSON of [`to_json`], and gives the bytes that [`read_result`] reads.
///
/// The result is in postcard's format because the code that reads it is far smaller than for JSON, and that code is in
/// the page's module, which every first visit waits for.
pub fn run_json(job: &str) -> Vec<u8> {
    let job: Job = serde_json::from_str(job).expect("the page and its workers are of one build");
    postcard::to_allocvec(&job.run()).expect("a reply is plain data")
}

/// Reads what a worker has posted back.
pub fn read_result(bytes: &[u8]) -> JobResult {
    match postcard::from_bytes::<Result<Reply, EngineError>>(bytes) {
        Ok(result) => result.map_err(Failure::Engine),
        Err(_) => Err(Failure::Crashed),
    }
}
