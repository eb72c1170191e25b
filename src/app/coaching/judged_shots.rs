//! Has the engine judge one side's shots in a finished game, a chunk at a time.

use crate::app::context::Context;
use crate::app::job::{Failure, Job, Reply};
use crate::app::record::FairScore;
use crate::engine::coach::{Judgement, ReviewChunk, ReviewTotal};
use crate::model::{Game, Intel, Rules, Shot, Side, Sounding, Volley};

/// A chunk is small enough that progress shows and a hint never waits long, and large enough that the messages to the
/// worker cost little.
const SHOTS_PER_CHUNK: usize = 10;

/// One side's shots, with the judgements that have arrived. Shots are indexed from 0, and a weapon counts as one shot.
pub struct JudgedShots {
    /// The rules of the fleet that is fired at.
    pub rules: Rules,
    /// Why the remaining shots cannot be judged for now.
    pub failure: Option<Failure>,
    volleys: Vec<Volley>,
    /// Where each shot is among the volleys.
    locations: Vec<ShotLocation>,
    /// The judgements so far, from the first shot on. A weapon has `None`.
    judgements: Vec<Option<Judgement>>,
    chunks: Vec<ReviewChunk>,
}

struct ShotLocation {
    volley: usize,
    index_in_volley: usize,
}

impl JudgedShots {
    /// Collects this side's shots. None is judged until [`JudgedShots::advance`] is called.
    pub fn new(game: &Game, side: Side) -> JudgedShots {
        let mut volleys = Vec::new();
        let mut locations = Vec::new();
        for volley in game.volleys().iter().filter(|volley| volley.side == side) {
            let shot_count = match volley.strike {
                Some(_) => 1,
                None => volley.shots.len(),
            };
            for index_in_volley in 0..shot_count {
                locations.push(ShotLocation {
                    volley: volleys.len(),
                    index_in_volley,
                });
            }
            volleys.push(volley.clone());
        }
        JudgedShots {
            rules: game.rules().for_fleet(side.other()),
            failure: None,
            volleys,
            locations,
            judgements: Vec::new(),
            chunks: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.locations.len()
    }

    /// Returns the volley that holds this shot.
    pub fn volley(&self, index: usize) -> &Volley {
        &self.volleys[self.locations[index].volley]
    }

    /// Returns the index of the first shot of the volley that holds this one.
    pub fn volley_start(&self, index: usize) -> usize {
        index - self.locations[index].index_in_volley
    }

    /// Returns this shot, or `None` if it was a weapon.
    pub fn shot(&self, index: usize) -> Option<Shot> {
        let volley = self.volley(index);
        if volley.strike.is_some() {
            return None;
        }
        Some(volley.shots[self.locations[index].index_in_volley])
    }

    /// Returns what the shooter knew before the volley that holds this shot.
    pub fn intel_before(&self, index: usize) -> Intel {
        let mut shots = Vec::new();
        let mut soundings = Vec::new();
        for volley in &self.volleys[..self.locations[index].volley] {
            if let Some(strike) = volley.strike
                && let Some(found) = volley.echo
            {
                soundings.push(Sounding::new(strike.cell(&self.rules), shots.len(), found));
            }
            shots.extend_from_slice(&volley.shots);
        }
        Intel::from_true_answers(&self.rules, shots)
            .with_soundings(&soundings)
            .expect("the answers were true")
    }

    /// Returns whether this is an ordinary shot. The coach does not judge weapons.
    pub fn can_judge(&self, index: usize) -> bool {
        self.shot(index).is_some()
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)?.as_ref()
    }

    /// Returns how many shots have been judged or skipped.
    pub fn done_count(&self) -> usize {
        self.judgements.len()
    }

    pub fn is_done(&self) -> bool {
        self.done_count() == self.count()
    }

    /// Takes in the chunks that are ready, and requests the next.
    pub fn advance(&mut self, cx: &mut Context) {
        self.failure = None;
        while !self.is_done() {
            let start = self.done_count();
            let volleys = self.chunk_volleys(start);
            if volleys.is_empty() {
                // The next shot is a weapon.
                self.judgements.push(None);
                continue;
            }
            let before = self.intel_before(start);
            match cx.request_job(&Job::Review { before, volleys }) {
                Some(Ok(Reply::ReviewChunk(chunk))) => {
                    for &judgement in &chunk.shots {
                        self.judgements.push(Some(judgement));
                    }
                    self.chunks.push(chunk);
                }
                Some(Err(failure)) => {
                    self.failure = Some(failure);
                    return;
                }
                Some(Ok(_)) | None => return,
            }
        }
    }

    /// Returns the volleys of the chunk that starts at this shot. A chunk holds whole volleys, and ends before a weapon.
    fn chunk_volleys(&self, start: usize) -> Vec<Vec<Shot>> {
        let end = self.count().min(start + SHOTS_PER_CHUNK);
        let mut volleys = Vec::new();
        for index in start..end {
            if !self.can_judge(index) {
                break;
            }
            if self.volley_start(index) == index {
                volleys.push(self.volley(index).shots.clone());
            }
        }
        volleys
    }

    /// Returns the totals and the fair score, once every shot is judged and if the game can have a score.
    pub fn fair_score(&self) -> Option<(ReviewTotal, FairScore)> {
        if !self.is_done() || !FairScore::is_possible(&self.rules, self.count()) {
            return None;
        }
        let total = ReviewTotal::of(&self.chunks);
        let with_volley = |index| {
            let volley = self
                .volley(index)
                .shots
                .iter()
                .map(|shot| shot.cell)
                .collect();
            Some((*self.judgement(index)?, volley))
        };
        Some((
            total,
            FairScore::of(total, (0..self.count()).filter_map(with_volley)),
        ))
    }
}
