//! Has the engine judge one side's shots in a finished game, a chunk at a time.

use crate::app::context::Context;
use crate::app::job::{Failure, Job, Reply};
use crate::app::record::SkillScore;
use crate::engine::coach::{Judgement, LessonCells, Mistake, ReviewChunk, ReviewTotal};
use crate::model::{Cell, CellSet, Game, Intel, Rules, Shot, Side, Sounding, Volley};

/// A chunk is small enough that progress shows and a hint never waits long, and large enough that the messages to the
/// worker cost little.
const SHOTS_PER_CHUNK: usize = 10;
/// An expert too may leave a hit for a few turns, so fewer shots than this show no habit.
const MIN_LEFT_HITS: usize = 5;

/// One side's shots, with the judgements that have arrived. Shots are indexed from 0, and a weapon counts as one shot.
pub struct JudgedShots {
    /// The rules of the fleet that is fired at.
    pub rules: Rules,
    /// Why the remaining shots cannot be judged for now.
    pub failure: Option<Failure>,
    volleys: Vec<Volley>,
    /// Where each shot is among the volleys.
    locations: Vec<ShotLocation>,
    /// The judgements so far, from the first shot on.
    judgements: Vec<Judgement>,
    /// The mistake behind each of those shots, if there was one.
    mistakes: Vec<Option<Mistake>>,
    /// For each of those shots that was fired while a hit ship was afloat, whether it left that ship.
    left_hits: Vec<bool>,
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
            for index_in_volley in 0..volley.shot_count() {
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
            mistakes: Vec::new(),
            left_hits: Vec::new(),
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

    /// Returns the cell of this shot, or the cell that this weapon was aimed at.
    pub fn target(&self, index: usize) -> Cell {
        let volley = self.volley(index);
        match volley.strike {
            Some(strike) => strike.cell(&self.rules),
            None => volley.shots[self.locations[index].index_in_volley].cell,
        }
    }

    /// Returns the other cells of the salvo that holds this shot.
    pub fn rest_of_volley(&self, index: usize) -> CellSet {
        let volley = self.volley(index);
        if volley.strike.is_some() {
            return CellSet::EMPTY;
        }
        let cells: CellSet = volley.shots.iter().map(|shot| shot.cell).collect();
        cells - self.target(index).into()
    }

    /// Returns what the shooter knew before the volley that holds this shot.
    pub fn intel_before(&self, index: usize) -> Intel {
        let mut shots = Vec::new();
        let mut soundings = Vec::new();
        let mut stock = self.rules.weapons();
        for volley in &self.volleys[..self.locations[index].volley] {
            if let Some(strike) = volley.strike {
                stock = stock.less_one(strike.weapon());
                if let Some(found) = volley.echo {
                    soundings.push(Sounding::new(strike.cell(&self.rules), shots.len(), found));
                }
            }
            shots.extend_from_slice(&volley.shots);
        }
        Intel::from_true_answers(&self.rules, shots)
            .with_true_soundings(soundings)
            .with_stock(stock)
    }

    /// Returns whether this is an ordinary shot, and not a weapon. Only those can be tried again.
    pub fn is_plain(&self, index: usize) -> bool {
        self.shot(index).is_some()
    }

    /// Returns the cells at which this shot would have kept a mistake's lesson, and those at which it would not.
    pub fn lesson_cells(&self, index: usize, mistake: Mistake) -> LessonCells {
        mistake.cells(&self.intel_before(index), self.rest_of_volley(index))
    }

    /// Returns whether this is an ordinary shot that went against a mistake's lesson, whatever that cost.
    pub fn breaks_lesson(&self, index: usize, mistake: Mistake) -> bool {
        self.is_plain(index)
            && self
                .lesson_cells(index, mistake)
                .breaking
                .contains(self.target(index))
    }

    /// Returns the judgement of this shot or weapon, once it has arrived.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index)
    }

    /// Returns the mistake behind this shot, once it is judged and if there was one.
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        *self.mistakes.get(index)?
    }

    /// Returns how many shots have been judged.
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
            match cx.request_job(&self.next_job()) {
                Some(Ok(Reply::ReviewChunk(chunk))) => {
                    for &judgement in &chunk.shots {
                        self.add_judgement(judgement);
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

    fn add_judgement(&mut self, judgement: Judgement) {
        let index = self.done_count();
        let intel = self.intel_before(index);
        self.mistakes.push(Mistake::of(
            &judgement,
            &intel,
            self.target(index),
            self.rest_of_volley(index),
        ));
        self.judgements.push(judgement);
        if let Some(shot) = self.shot(index) {
            let cells = Mistake::Unfinished.cells(&intel, self.rest_of_volley(index));
            if !cells.keeping.is_empty() {
                self.left_hits.push(cells.breaking.contains(shot.cell));
            }
        }
    }

    /// Returns the job for the chunk after the shots that are judged. A chunk holds whole volleys.
    fn next_job(&self) -> Job {
        let last_shot = self.count().min(self.done_count() + SHOTS_PER_CHUNK) - 1;
        Job::ReviewHunt {
            rules: self.rules.clone(),
            hunt: self.volleys.clone(),
            from: self.locations[self.done_count()].volley,
            to: self.locations[last_shot].volley + 1,
        }
    }

    /// Returns the sums over the whole hunt, once every shot is judged and if the game can have a score.
    pub fn total(&self) -> Option<ReviewTotal> {
        if !self.is_done() || !SkillScore::is_possible(&self.rules, self.count()) {
            return None;
        }
        Some(ReviewTotal::of(&self.chunks))
    }

    /// Returns the skill score, whenever there is a [total](JudgedShots::total).
    pub fn skill_score(&self) -> Option<SkillScore> {
        let total = self.total()?;
        let judgements = self
            .judgements
            .iter()
            .copied()
            .zip(self.mistakes.iter().copied());
        let mut skill_score = SkillScore::of(total, judgements);
        if self.mostly_left_hits() {
            let judged_cost = self.judgements.iter().map(|judgement| judgement.cost).sum();
            skill_score.charge_for_left_hits(judged_cost);
        }
        Some(skill_score)
    }

    /// Returns whether the player left a ship that they had hit on at least two turns in three.
    fn mostly_left_hits(&self) -> bool {
        let left_count = self.left_hits.iter().filter(|&&left| left).count();
        left_count >= MIN_LEFT_HITS && 3 * left_count >= 2 * self.left_hits.len()
    }
}
