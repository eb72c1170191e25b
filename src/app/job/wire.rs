//! Jobs and their answers as text, for `postMessage` alone. Both ends are always of one build.

use serde::{Deserialize, Serialize};

use super::{Failure, Job, Reply, Thought};
use crate::app::saved::spelling;
use crate::engine::coach::Chances;
use crate::engine::{EngineError, Level};
use crate::model::{Cell, FitError, Stock, Weapon};

#[derive(Serialize, Deserialize)]
enum SentJob {
    /// The shots so far, the level, the seed, the count, the earlier fleets and the weapons left.
    Aim(String, String, u32, usize, Vec<String>, Vec<u8>),
    Hide(u32, Vec<String>),
    Odds(String),
    Hunt(String, u32),
}

#[derive(Serialize, Deserialize)]
enum SentThought {
    Order(String),
    Fleet(String),
    /// Whether they are exact, the cells, and each one's chance.
    Chances(bool, String, Vec<u32>),
    Shots(u32),
    Contradiction,
    CannotFit,
    NotFound,
}

/// What the page posts to the worker.
pub fn question(job: &Job) -> String {
    let sent = match job {
        Job::Aim { intel, level, seed, count, past } => {
            let past = past.iter().map(spelling::fleet).collect();
            let stock = Weapon::ALL.iter().map(|&weapon| intel.stock().count(weapon)).collect();
            SentJob::Aim(spelling::intel(intel), level.name().into(), *seed, *count, past, stock)
        }
        Job::Hide { seed, hunts, .. } => SentJob::Hide(*seed, hunts.iter().map(|hunt| spelling::cells(hunt)).collect()),
        Job::Odds(intel) => SentJob::Odds(spelling::intel(intel)),
        Job::Hunt { fleet, seed, .. } => SentJob::Hunt(spelling::fleet(fleet), *seed),
    };
    serde_json::to_string(&(spelling::rules(job.rules()), sent)).expect("a job is plain data")
}

/// What the worker posts back.
pub fn answer(question: &str) -> String {
    let sent = match read_question(question).expect("the page sends well-formed jobs").think() {
        Ok(Reply::Order(order)) => SentThought::Order(spelling::order(&order)),
        Ok(Reply::Fleet(fleet)) => SentThought::Fleet(spelling::fleet(&fleet)),
        Ok(Reply::Chances(Chances { exact, ranked })) => {
            let (cells, chances): (Vec<Cell>, _) = ranked.into_iter().unzip();
            SentThought::Chances(exact, spelling::cells(&cells), chances)
        }
        Ok(Reply::Shots(shots)) => SentThought::Shots(shots),
        Err(EngineError::Contradiction) => SentThought::Contradiction,
        Err(EngineError::Fit(FitError::CannotFit)) => SentThought::CannotFit,
        Err(EngineError::Fit(FitError::NotFound)) => SentThought::NotFound,
    };
    serde_json::to_string(&sent).expect("an answer is plain data")
}

/// Reads the worker's answer to this job.
pub fn read_answer(job: &Job, answer: &str) -> Option<Thought> {
    let rules = job.rules();
    let thought = match serde_json::from_str(answer).ok()? {
        SentThought::Order(order) => Ok(Reply::Order(spelling::read_order(rules, &order)?)),
        SentThought::Fleet(fleet) => Ok(Reply::Fleet(spelling::read_fleet(rules, &fleet)?)),
        SentThought::Chances(exact, cells, chances) => {
            let ranked = spelling::read_cells(rules, &cells)?.into_iter().zip(chances).collect();
            Ok(Reply::Chances(Chances { exact, ranked }))
        }
        SentThought::Shots(shots) => Ok(Reply::Shots(shots)),
        SentThought::Contradiction => Err(EngineError::Contradiction),
        SentThought::CannotFit => Err(FitError::CannotFit.into()),
        SentThought::NotFound => Err(FitError::NotFound.into()),
    };
    Some(thought.map_err(Failure::Engine))
}

fn read_question(question: &str) -> Option<Job> {
    let (rules, sent): (String, SentJob) = serde_json::from_str(question).ok()?;
    let rules = spelling::read_rules(&rules).ok()?;
    Some(match sent {
        SentJob::Aim(shots, level, seed, count, past, stock) => Job::Aim {
            intel: spelling::read_intel(&rules, &shots)?.with_stock(Stock::new(stock[0], stock[1], stock[2])),
            level: Level::from_name(&level)?,
            seed,
            count,
            past: past.iter().map(|fleet| spelling::read_fleet(&rules, fleet)).collect::<Option<_>>()?,
        },
        SentJob::Hide(seed, hunts) => {
            let hunts = hunts.iter().map(|hunt| spelling::read_cells(&rules, hunt)).collect::<Option<_>>()?;
            Job::Hide { rules, seed, hunts }
        }
        SentJob::Odds(shots) => Job::Odds(spelling::read_intel(&rules, &shots)?),
        SentJob::Hunt(fleet, seed) => Job::Hunt { fleet: spelling::read_fleet(&rules, &fleet)?, rules, seed },
    })
}
