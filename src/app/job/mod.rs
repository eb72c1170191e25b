//! Work for the engine, which a worker does.

pub mod wire;

use std::collections::VecDeque;

use crate::engine::coach::Chances;
use crate::engine::{Aiming, EngineError, Hiding, Level, choose_shots, place_fleet};
use crate::model::{Cell, Fleet, Game, Intel, Rules, Side};

/// Enough for every try at a par, with the odds and the computer's shot beside them.
const THOUGHTS_KEPT: usize = 24;

/// A question whose answer depends on nothing else, so a late reply can never be taken for another game's.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// The answer to each kind of [`Job`], in the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Volley(Vec<Cell>),
    Fleet(Fleet),
    Chances(Chances),
    Shots(u32),
}

/// What came of a job.
pub type Thought = Result<Reply, EngineError>;

impl Job {
    /// Does the job, however long it takes.
    pub fn think(&self) -> Thought {
        Ok(match *self {
            Job::Aim { ref intel, level, seed, count, ref past } => {
                Reply::Volley(choose_shots(intel, &Aiming { count, past, ..Aiming::new(level, seed) })?)
            }
            Job::Hide { ref rules, seed, ref hunts } => {
                Reply::Fleet(place_fleet(rules, &Hiding { hunted: hunts, ..Hiding::new(Level::Admiral, seed) })?)
            }
            Job::Odds(ref intel) => Reply::Chances(Chances::of(intel)?),
            Job::Hunt { ref rules, ref fleet, seed } => {
                let mut game = Game::solo(rules.clone(), fleet.clone()).expect("the fleet was made for these rules");
                while game.winner().is_none() {
                    let volley = choose_shots(&game.intel(Side::First), &Aiming::new(Level::Admiral, seed))?;
                    game.fire(&volley).expect("the engine fires at open cells");
                }
                Reply::Shots(game.volleys().len() as u32)
            }
        })
    }

    fn rules(&self) -> &Rules {
        match self {
            Job::Aim { intel, .. } | Job::Odds(intel) => intel.rules(),
            Job::Hide { rules, .. } | Job::Hunt { rules, .. } => rules,
        }
    }
}

/// Hands the worker one job at a time, since a busy worker hears no cancel, and keeps its latest answers.
#[derive(Default)]
pub(super) struct Thinker {
    busy: Option<Job>,
    thoughts: VecDeque<(Job, Thought)>,
}

impl Thinker {
    pub fn known(&self, job: &Job) -> Option<&Thought> {
        self.thoughts.iter().find(|(known, _)| known == job).map(|(_, thought)| thought)
    }

    /// Takes the job on, if the worker is free.
    pub fn start(&mut self, job: &Job) -> bool {
        let free = self.busy.is_none();
        if free {
            self.busy = Some(job.clone());
        }
        free
    }

    pub fn receive(&mut self, thought: Thought) {
        if self.thoughts.len() == THOUGHTS_KEPT {
            self.thoughts.pop_front();
        }
        self.thoughts.extend(self.busy.take().map(|job| (job, thought)));
    }
}
