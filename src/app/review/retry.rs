//! Another try from some shot of a reviewed game. It exists only in the review and in its address, so it never replaces
//! a game and never enters the Record.

use super::position;
use crate::app::coaching::JudgedShots;
use crate::app::context::Context;
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::{Words, msg};
use crate::app::mode::Outcome;
use crate::encoding;
use crate::engine::coach::Judgement;
use crate::model::{Cell, Fleet, Intel, Rules, Shot, Sounding};

/// The original game up to some volley, and the shots that the player has tried from there.
pub struct Retry {
    /// The index, as the review counts, of the first shot that is played again.
    pub start_index: usize,
    /// The cells chosen for a salvo that is not yet complete.
    pub aimed_cells: Vec<Cell>,
    /// Why the last volley cannot be judged for now.
    pub failure: Option<Failure>,
    rules: Rules,
    fleet: Fleet,
    /// The number of shots in each volley. Nobody fires back, so it never shrinks.
    volley_size: usize,
    /// The original game's shots, and then the new ones. A weapon adds one for each cell that it struck, so an offset
    /// in this list can differ from the review's index.
    shots: Vec<Shot>,
    /// The number of `shots` that come from the original game.
    original_count: usize,
    /// The sonar results of the original game. Another try has no weapons.
    soundings: Vec<Sounding>,
    /// The offset in `shots` of the last new volley.
    last_volley_offset: usize,
    /// The costliest shot of the last volley, once it is judged, with its offset in `shots`.
    costliest_shot: Option<(usize, Judgement)>,
}

impl Retry {
    /// Starts before the volley that holds this shot, and then chooses the encoded `tried_cells`.
    pub fn new(original: &JudgedShots, index: usize, fleet: &Fleet, tried_cells: &str) -> Retry {
        let intel = original.intel_before(index);
        let original_count = intel.shots().len();
        let mut retry = Retry {
            start_index: original.volley_start(index),
            aimed_cells: Vec::new(),
            failure: None,
            rules: original.rules.clone(),
            fleet: fleet.clone(),
            volley_size: original.volley(index).shots.len(),
            shots: intel.shots().to_vec(),
            original_count,
            soundings: intel.soundings().to_vec(),
            last_volley_offset: original_count,
            costliest_shot: None,
        };
        for cell in encoding::read_cells(&original.rules, tried_cells).unwrap_or_default() {
            retry.toggle_aim(cell);
        }
        retry
    }

    /// Encodes the cells that the player has chosen, for the address.
    pub fn encode(&self) -> String {
        let fired = cells_of(&self.shots[self.original_count..]);
        encoding::cells(&fired) + &encoding::cells(&self.aimed_cells)
    }

    /// Returns what the player knows now.
    pub fn intel(&self) -> Intel {
        self.intel_before(self.shots.len())
    }

    /// Returns the last new volley, which is empty until the player has fired.
    pub fn last_volley(&self) -> &[Shot] {
        &self.shots[self.last_volley_offset..]
    }

    /// Returns what was wrong with the last volley, until the player starts to aim the next.
    pub fn fault(&self) -> Option<&Judgement> {
        let (_, judgement) = self.costliest_shot.as_ref()?;
        if !self.aimed_cells.is_empty() || self.is_over() || !judgement.why.reason.is_fault() {
            return None;
        }
        Some(judgement)
    }

    pub fn choose_cell(&mut self, cell: Cell, words: &Words) -> Outcome {
        if !self.is_over() && self.shots.iter().any(|shot| shot.cell == cell) {
            let name = words.cell(&self.rules, cell);
            return Outcome::refuse(words.say(msg::ALREADY_FIRED, [&name]));
        }
        self.toggle_aim(cell);
        Outcome::default().ignore_second_click()
    }

    /// Requests the judgement of the last volley, and takes it in when it is ready.
    pub fn judge_last_volley(&mut self, cx: &mut Context) {
        self.failure = None;
        if self.costliest_shot.is_some() || self.last_volley().is_empty() {
            return;
        }
        let job = Job::Review {
            before: self.intel_before(self.last_volley_offset),
            volleys: vec![self.last_volley().to_vec()],
        };
        match cx.request_job(&job) {
            Some(Ok(Reply::ReviewChunk(chunk))) => {
                self.costliest_shot = (self.last_volley_offset..)
                    .zip(chunk.shots)
                    .max_by_key(|(_, judgement)| judgement.cost);
            }
            Some(Err(failure)) => self.failure = Some(failure),
            Some(Ok(_)) | None => {}
        }
    }

    pub fn status(&self, original: &JudgedShots, words: &Words) -> String {
        if self.is_over() {
            return words.say(msg::SOLO_DONE, [&self.review_index(self.shots.len())]);
        }
        if !self.aimed_cells.is_empty() {
            let aimed = self.aimed_cells.len();
            return words.say(msg::RETRY_AIMED, [&aimed, &self.shots_allowed()]);
        }
        if self.last_volley().is_empty() {
            let original_cells = cells_of(&original.volley(self.start_index).shots);
            let names = words.cells(&self.rules, &original_cells);
            return words.say(msg::RETRY_OPENING, [&names, &self.volley_size]);
        }
        let Some((offset, judgement)) = self.costliest_shot else {
            return match self.failure {
                None => words.get(msg::WORKING),
                Some(_) => words.get(msg::YOUR_TURN),
            };
        };
        if self.last_volley().len() > 1 && !judgement.why.reason.is_fault() {
            return words.get(msg::GOOD_SALVO);
        }
        position::shot_verdict(
            &self.intel_before(self.last_volley_offset),
            self.review_index(offset),
            self.shots[offset],
            Some(&judgement),
            None,
            words,
        )
    }

    fn intel_before(&self, offset: usize) -> Intel {
        Intel::from_true_answers(&self.rules, self.shots[..offset].to_vec())
            .with_true_soundings(self.soundings.clone())
    }

    /// Converts the offset of a new shot in `shots` to the review's index, in which a weapon counts once.
    fn review_index(&self, offset: usize) -> usize {
        self.start_index + offset - self.original_count
    }

    fn is_over(&self) -> bool {
        self.fleet.afloat(self.intel().hits()) == 0
    }

    fn shots_allowed(&self) -> usize {
        self.volley_size.min(self.intel().unfired().len())
    }

    /// Adds a cell to the aim or takes it out, and fires once the volley is complete.
    fn toggle_aim(&mut self, cell: Cell) {
        if self.aimed_cells.contains(&cell) {
            self.aimed_cells.retain(|&aimed| aimed != cell);
            return;
        }
        if !self.intel().unfired().contains(cell) || self.is_over() {
            return;
        }
        self.aimed_cells.push(cell);
        if self.aimed_cells.len() == self.shots_allowed() {
            self.fire();
        }
    }

    fn fire(&mut self) {
        let mut fired = self.rules.water() - self.intel().unfired();
        self.last_volley_offset = self.shots.len();
        self.costliest_shot = None;
        for cell in std::mem::take(&mut self.aimed_cells) {
            let answer = self.fleet.answer(&self.rules, fired, cell);
            self.shots.push(Shot { cell, answer });
            fired.insert(cell);
        }
    }
}

fn cells_of(shots: &[Shot]) -> Vec<Cell> {
    shots.iter().map(|shot| shot.cell).collect()
}
