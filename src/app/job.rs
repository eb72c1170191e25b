//! Work for the engine, spelled as text so that it can cross to a worker and back.

use super::saved::spelling;
use crate::engine::coach::Chances;
use crate::engine::{Aiming, Hiding, Level, choose_shots, place_fleet};
use crate::model::{Cell, Fleet, Game, Intel, Rules, Side};

/// Enough for every try at a par, with the odds and the computer's shot beside them.
const REPLIES_KEPT: usize = 24;

/// A question whose answer depends on its text alone, so a late reply can never be taken for another game's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job(pub String);

impl Job {
    /// The computer's next volley. It is given what it was told and the player's earlier fleets, never this one.
    pub fn aim(intel: &Intel, aiming: &Aiming) -> Job {
        let (rules, shots) = (spelling::rules(intel.rules()), spelling::intel(intel));
        let job = format!("aim {rules} {shots} {} {} {}", aiming.level.name(), aiming.seed, aiming.count);
        Job(aiming.past.iter().fold(job, |job, fleet| job + " " + &spelling::fleet(fleet)))
    }

    /// The admiral's fleet, given the player's earlier hunts.
    pub fn hide(rules: &Rules, seed: u32, hunts: &[Vec<Cell>]) -> Job {
        let job = format!("hide {} {seed}", spelling::rules(rules));
        Job(hunts.iter().fold(job, |job, hunt| job + " " + &spelling::cells(hunt)))
    }

    pub fn odds(intel: &Intel) -> Job {
        Job(format!("odds {} {}", spelling::rules(intel.rules()), spelling::intel(intel)))
    }

    /// How many shots the admiral needs for this fleet, with no memory of anyone.
    pub fn hunt(rules: &Rules, fleet: &Fleet, seed: u32) -> Job {
        Job(format!("hunt {} {} {seed}", spelling::rules(rules), spelling::fleet(fleet)))
    }
}

/// Does a job. The reply is empty where no layout explains the shots.
pub fn think(job: &str) -> String {
    answer(job).unwrap_or_default()
}

fn answer(job: &str) -> Option<String> {
    let fields = spelling::split(job, ' ');
    let rules = spelling::read_rules(fields.get(1)?).ok()?;
    match fields[..] {
        ["aim", _, shots, level, seed, count, ref past @ ..] => {
            let past: Vec<Fleet> = past.iter().filter_map(|fleet| spelling::read_fleet(&rules, fleet)).collect();
            let aiming = Aiming::new(Level::from_name(level)?, seed.parse().ok()?);
            let aiming = Aiming { count: spelling::read_size(count)?.into(), past: &past, ..aiming };
            Some(spelling::cells(&choose_shots(&spelling::read_intel(&rules, shots)?, &aiming).ok()?))
        }
        ["hide", _, seed, ref hunts @ ..] => {
            let hunted: Vec<_> = hunts.iter().filter_map(|hunt| spelling::read_cells(&rules, hunt)).collect();
            let hiding = Hiding { hunted: &hunted, ..Hiding::new(Level::Admiral, seed.parse().ok()?) };
            Some(spelling::fleet(&place_fleet(&rules, &hiding).ok()?))
        }
        ["odds", _, shots] => {
            let Chances { exact, ranked } = Chances::of(&spelling::read_intel(&rules, shots)?).ok()?;
            let mut cells = ranked.iter().map(|&(cell, chance)| format!("{}{chance}", spelling::cells(&[cell])));
            Some(format!("{exact} {}", spelling::list(&mut cells)))
        }
        ["hunt", _, fleet, seed] => {
            let aiming = Aiming::new(Level::Admiral, seed.parse().ok()?);
            let mut game = Game::solo(rules.clone(), spelling::read_fleet(&rules, fleet)?).ok()?;
            while game.winner().is_none() {
                game.fire(&choose_shots(&game.intel(Side::First), &aiming).ok()?).ok()?;
            }
            Some(game.volleys().len().to_string())
        }
        _ => None,
    }
}

pub fn read_chances(rules: &Rules, reply: &str) -> Option<Chances> {
    let (exact, cells) = reply.split_once(' ')?;
    let cell = |text: &str| -> Option<(Cell, u32)> {
        Some((*spelling::read_cells(rules, text.get(..2)?)?.first()?, text.get(2..)?.parse().ok()?))
    };
    Some(Chances {
        exact: exact == "true",
        ranked: spelling::split(cells, '.').into_iter().map(cell).collect::<Option<_>>()?,
    })
}

/// Hands the worker one job at a time, since a busy worker hears no cancel, and keeps its latest replies.
#[derive(Default)]
pub struct Thinker {
    busy: Option<Job>,
    replies: Vec<(Job, String)>,
}

impl Thinker {
    pub fn reply(&self, job: &Job) -> Option<&str> {
        self.replies.iter().find(|(known, _)| known == job).map(|(_, reply)| reply.as_str())
    }

    /// Takes the job on, if the worker is free.
    pub fn start(&mut self, job: &Job) -> bool {
        let free = self.busy.is_none();
        if free {
            self.busy = Some(job.clone());
        }
        free
    }

    pub fn receive(&mut self, reply: &str) {
        if self.replies.len() == REPLIES_KEPT {
            self.replies.remove(0);
        }
        self.replies.extend(self.busy.take().map(|job| (job, reply.into())));
    }
}
