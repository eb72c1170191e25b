//! Jobs and their answers as text, for `postMessage` alone. Both ends are always of one build.

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::{Failure, Job, Reply, Thought};
use crate::app::saved::spelling;
use crate::engine::coach::Chances;
use crate::engine::{EngineError, Level};
use crate::model::{Cell, CellSet, FitError, Fleet, Intel, Side, Stock, Weapon};

#[derive(Serialize, Deserialize)]
enum SentJob {
    /// The shots so far, the level, the seed, the count, the earlier fleets and the weapons left.
    Aim(String, String, u32, usize, Vec<String>, Vec<u8>),
    Hide(u32, Vec<String>),
    Odds(String),
    Hunt(String, u32),
    /// All the shots, and the size of each volley to judge. Those come last.
    Judge(String, Vec<usize>),
    /// The shots so far, the count, and the cells aimed at and marked.
    Hint(String, usize, String, String),
    Dossier(Vec<String>, Vec<String>),
}

#[derive(Serialize, Deserialize)]
enum SentThought {
    Order(String),
    Fleet(String),
    /// Whether they are exact, the cells, and each one's chance.
    Chances(bool, String, Vec<u32>),
    Shots(u32),
    /// The reply to one of the coach's jobs.
    Figures(Vec<u32>),
    Contradiction,
    CannotFit,
    NotFound,
}

/// What the page posts to the worker.
pub fn question(job: &Job) -> String {
    let spell_fleets = |fleets: &[Fleet]| fleets.iter().map(spelling::fleet).collect();
    let spell_hunts = |hunts: &[Vec<Cell>]| hunts.iter().map(|hunt| spelling::cells(hunt)).collect();
    let spell_set = |cells: &CellSet| spelling::cells(&cells.iter().collect::<Vec<_>>());
    let sent = match job {
        Job::Aim { intel, level, seed, count, past } => {
            let stock = Weapon::ALL.iter().map(|&weapon| intel.stock().count(weapon)).collect();
            SentJob::Aim(spelling::intel(intel), level.name().into(), *seed, *count, spell_fleets(past), stock)
        }
        Job::Hide { seed, hunts, .. } => SentJob::Hide(*seed, spell_hunts(hunts)),
        Job::Odds(intel) => SentJob::Odds(spelling::intel(intel)),
        Job::Hunt { fleet, seed, .. } => SentJob::Hunt(spelling::fleet(fleet), *seed),
        Job::Judge { before, volleys } => {
            SentJob::Judge(spelling::intel(&before.after(&volleys.concat())), volleys.iter().map(Vec::len).collect())
        }
        Job::Hint { intel, count, aimed, marked } => {
            SentJob::Hint(spelling::intel(intel), *count, spell_set(aimed), spell_set(marked))
        }
        Job::Dossier { fleets, hunts, .. } => SentJob::Dossier(spell_fleets(fleets), spell_hunts(hunts)),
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
        Ok(Reply::Piece(piece)) => SentThought::Figures(piece.figures()),
        Ok(Reply::Hint(hint)) => SentThought::Figures(hint.figures()),
        Ok(Reply::Dossier(dossier)) => SentThought::Figures(dossier.figures()),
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
        SentThought::Figures(figures) => Ok(match job {
            Job::Judge { .. } => Reply::Piece(Figures::read(&mut &figures[..])?),
            Job::Hint { .. } => Reply::Hint(Figures::read(&mut &figures[..])?),
            Job::Dossier { .. } => Reply::Dossier(Figures::read(&mut &figures[..])?),
            _ => return None,
        }),
        SentThought::Contradiction => Err(EngineError::Contradiction),
        SentThought::CannotFit => Err(FitError::CannotFit.into()),
        SentThought::NotFound => Err(FitError::NotFound.into()),
    };
    Some(thought.map_err(Failure::Engine))
}

fn read_question(question: &str) -> Option<Job> {
    let (rules, sent): (String, SentJob) = serde_json::from_str(question).ok()?;
    let rules = spelling::read_rules(&rules).ok()?;
    let players = rules.for_fleet(Side::First);
    let read_fleets = |all: &[String]| all.iter().map(|one| spelling::read_fleet(&players, one)).collect::<Option<_>>();
    let read_hunts = |all: &[String]| all.iter().map(|one| spelling::read_cells(&rules, one)).collect::<Option<_>>();
    let read_set = |cells: &str| spelling::read_cells(&rules, cells).map(CellSet::from_iter);
    Some(match sent {
        SentJob::Aim(shots, level, seed, count, past, stock) => Job::Aim {
            intel: spelling::read_intel(&rules, &shots)?.with_stock(Stock::new(stock[0], stock[1], stock[2])),
            level: Level::from_name(&level)?,
            seed,
            count,
            past: read_fleets(&past)?,
        },
        SentJob::Hide(seed, hunts) => Job::Hide { hunts: read_hunts(&hunts)?, rules, seed },
        SentJob::Odds(shots) => Job::Odds(spelling::read_intel(&rules, &shots)?),
        SentJob::Hunt(fleet, seed) => Job::Hunt { fleet: spelling::read_fleet(&rules, &fleet)?, rules, seed },
        SentJob::Judge(shots, sizes) => {
            let all = spelling::read_intel(&rules, &shots)?;
            let (before, mut rest) = all.shots().split_at(all.shots().len().checked_sub(sizes.iter().sum())?);
            let volleys = sizes.iter().map(|&size| rest.split_off(..size).map(Vec::from)).collect::<Option<_>>()?;
            let before = Intel::from_true_answers(&rules, before.to_vec());
            Job::Judge { before: before.with_true_soundings(all.soundings().to_vec()), volleys }
        }
        SentJob::Hint(shots, count, aimed, marked) => {
            let intel = spelling::read_intel(&rules, &shots)?;
            Job::Hint { intel, count, aimed: read_set(&aimed)?, marked: read_set(&marked)? }
        }
        SentJob::Dossier(fleets, hunts) => {
            Job::Dossier { fleets: read_fleets(&fleets)?, hunts: read_hunts(&hunts)?, rules }
        }
    })
}
