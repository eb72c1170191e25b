use crate::app::context::Context;
use crate::app::job::{Failure, Job, Reply};
use crate::app::record::FairScore;
use crate::engine::coach::{Judgement, ReviewChunk, ReviewTotal};
use crate::model::{Game, Intel, Rules, Shot, Side, Sounding, Volley};

/// Few enough that progress shows and a hint never waits long, and enough that the messages cost little.
const SHOTS_A_PIECE: usize = 10;

/// One side's shots, and their judgements as far as they are in. A weapon counts as one shot. All count from 0.
pub struct Hunt {
    /// Those by which the hunted fleet is hidden.
    pub rules: Rules,
    /// From the first shot on.
    judgements: Vec<Option<Judgement>>,
    /// Why the rest cannot be judged.
    pub failure: Option<Failure>,
    volleys: Vec<Volley>,
    /// For each shot, its volley and its place in that.
    places: Vec<(usize, usize)>,
    pieces: Vec<ReviewChunk>,
}

impl Hunt {
    pub fn of(game: &Game, side: Side) -> Hunt {
        let (mut volleys, mut places) = (Vec::new(), Vec::new());
        for volley in game.volleys().iter().filter(|volley| volley.side == side) {
            for place in 0..if volley.strike.is_some() {
                1
            } else {
                volley.shots.len()
            } {
                places.push((volleys.len(), place));
            }
            volleys.push(volley.clone());
        }
        let (judgements, failure, pieces) = Default::default();
        Hunt {
            rules: game.rules().for_fleet(side.other()),
            judgements,
            failure,
            volleys,
            places,
            pieces,
        }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn volley(&self, shot: usize) -> &Volley {
        &self.volleys[self.places[shot].0]
    }

    /// The first shot of this one's volley.
    pub fn start_of(&self, shot: usize) -> usize {
        shot - self.places[shot].1
    }

    /// None for a weapon.
    pub fn shot(&self, shot: usize) -> Option<Shot> {
        let volley = self.volley(shot);
        volley
            .strike
            .is_none()
            .then(|| volley.shots[self.places[shot].1])
    }

    /// What the shooter knew before this shot's volley.
    pub fn intel(&self, shot: usize) -> Intel {
        let (mut shots, mut soundings) = (Vec::new(), Vec::new());
        for volley in &self.volleys[..self.places[shot].0] {
            if let (Some(strike), Some(found)) = (volley.strike, volley.echo) {
                soundings.push(Sounding::new(strike.cell(&self.rules), shots.len(), found));
            }
            shots.extend_from_slice(&volley.shots);
        }
        Intel::from_true_answers(&self.rules, shots)
            .with_soundings(&soundings)
            .expect("the answers were true")
    }

    /// The coach weighs no weapon.
    pub fn can_judge(&self, shot: usize) -> bool {
        self.shot(shot).is_some()
    }

    pub fn judgement(&self, shot: usize) -> Option<&Judgement> {
        self.judgements.get(shot)?.as_ref()
    }

    /// How many shots have had their turn.
    pub fn progress(&self) -> usize {
        self.judgements.len()
    }

    pub fn is_judged(&self) -> bool {
        self.progress() == self.count()
    }

    /// Takes in the pieces that are ready, and asks for the next.
    pub fn judge(&mut self, cx: &mut Context) {
        self.failure = None;
        while !self.is_judged() {
            let (start, mut volleys) = (self.progress(), Vec::new());
            let piece = (start..self.count().min(start + SHOTS_A_PIECE))
                .take_while(|&shot| self.can_judge(shot));
            for shot in piece.filter(|&shot| self.start_of(shot) == shot) {
                volleys.push(self.volley(shot).shots.clone());
            }
            if volleys.is_empty() {
                self.judgements.push(None);
                continue;
            }
            match cx.request_job(&Job::Judge {
                before: self.intel(start),
                volleys,
            }) {
                Some(Ok(Reply::ReviewChunk(piece))) => {
                    piece
                        .shots
                        .iter()
                        .for_each(|&judged| self.judgements.push(Some(judged)));
                    self.pieces.push(piece);
                }
                other => return self.failure = other.and_then(Result::err),
            }
        }
    }

    /// Once every shot is judged, if it can have a score.
    pub fn fair_score(&self) -> Option<(ReviewTotal, FairScore)> {
        let ready = self.is_judged() && FairScore::is_possible(&self.rules, self.count());
        let total = ready.then(|| ReviewTotal::of(&self.pieces))?;
        Some((total, FairScore::of(total, &self.judgements)))
    }
}
