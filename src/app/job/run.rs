//! Calls the engine for each job.

use super::{Job, JobResult, Reply};
use crate::engine::coach::{self, Chances, PlayerProfile};
use crate::engine::{
    Aiming, EngineError, Hiding, Level, choose_shots, choose_shots_below_admiral, choose_strike,
    choose_strike_below_admiral, place_fleet,
};
use crate::model::{Fleet, Game, Intel, Order, Rules, Side};

impl Job {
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
                position,
                played,
            } => {
                let exercise = coach::own_exercise(*mistake, position, *played)?;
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
