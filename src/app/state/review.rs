use super::Opponent;
use crate::engine::coach::{Chances, Verdict};
use crate::model::{Cell, Game, Intel, Shot, Side};

/// One side's shots, and their verdicts as far as they are worked out.
pub struct Hunt {
    pub shots: Vec<Shot>,
    pub verdicts: Vec<Option<Verdict>>,
    /// Where each volley starts among the shots, and the odds as they stood then.
    volleys: Vec<(usize, Option<Chances>)>,
    /// The shot in view.
    pub at: usize,
}

/// A finished game being gone through.
pub struct Review {
    pub game: Game,
    pub opponent: Opponent,
    pub names: [String; 2],
    /// Whether it is somebody else's game, from a link.
    pub shared: bool,
    pub side: Side,
    hunts: [Hunt; 2],
}

impl Hunt {
    fn of(game: &Game, side: Side) -> Hunt {
        let mut volleys = Vec::new();
        let mut start = 0;
        for volley in game.volleys().iter().filter(|volley| volley.side == side) {
            volleys.push((start, None));
            start += volley.shots.len();
        }
        Hunt { shots: game.shots(side), verdicts: vec![None; start], volleys, at: 0 }
    }

    fn volley_in_view(&self) -> usize {
        self.volleys.iter().rposition(|&(start, _)| start <= self.at).unwrap_or(0)
    }

    fn volley_cells(&self, volley: usize) -> Vec<Cell> {
        let end = self.volleys.get(volley + 1).map_or(self.shots.len(), |&(start, _)| start);
        self.shots[self.volleys[volley].0..end].iter().map(|shot| shot.cell).collect()
    }

    /// The cells fired together with the shot in view.
    pub fn cells_in_view(&self) -> Vec<Cell> {
        self.volley_cells(self.volley_in_view())
    }

    pub fn chances_in_view(&self) -> Option<&Chances> {
        self.volleys[self.volley_in_view()].1.as_ref()
    }

    /// Every verdict, once all are in.
    pub fn all_verdicts(&self) -> Option<Vec<Verdict>> {
        self.verdicts.iter().copied().collect()
    }

    /// The three shots that gave most away, worst first.
    pub fn costliest(&self) -> Vec<usize> {
        let cost = |shot: usize| self.verdicts[shot].map_or(0, Verdict::cost);
        let mut worst = Vec::new();
        for _ in 0..3 {
            let others = (0..self.shots.len()).rev().filter(|shot| cost(*shot) > 0 && !worst.contains(shot));
            worst.extend(others.max_by_key(|&shot| cost(shot)));
        }
        worst
    }
}

impl Review {
    pub fn new(game: Game, opponent: Opponent, names: [String; 2]) -> Review {
        let hunts = [Hunt::of(&game, Side::First), Hunt::of(&game, Side::Second)];
        let side = if hunts[0].shots.is_empty() { Side::Second } else { Side::First };
        Review { game, opponent, names, shared: false, side, hunts }
    }

    pub fn hunt(&self, side: Side) -> &Hunt {
        &self.hunts[side.index()]
    }

    pub fn show_side(&mut self, side: Side) {
        if !self.hunt(side).shots.is_empty() {
            self.side = side;
        }
    }

    pub fn go_to(&mut self, shot: usize) {
        let hunt = &mut self.hunts[self.side.index()];
        hunt.at = shot.min(hunt.shots.len() - 1);
    }

    /// What the shooter knew before the shot in view.
    pub fn intel_in_view(&self) -> Intel {
        self.intel(self.side, self.hunt(self.side).volley_in_view())
    }

    pub fn intel(&self, side: Side, volley: usize) -> Intel {
        let hunt = self.hunt(side);
        Intel::from_true_answers(self.game.rules(), hunt.shots[..hunt.volleys[volley].0].to_vec())
    }

    /// The next volley to work out: the one in view, then the rest of that side, then the other side.
    pub fn unjudged(&self) -> Option<(Side, usize)> {
        let hunt = self.hunt(self.side);
        let first_open = |side| Some((side, self.hunt(side).volleys.iter().position(|(_, odds)| odds.is_none())?));
        match hunt.chances_in_view() {
            None => Some((self.side, hunt.volley_in_view())),
            Some(_) => first_open(self.side).or_else(|| first_open(self.side.other())),
        }
    }

    pub fn judge(&mut self, side: Side, volley: usize, chances: Chances) {
        let hunt = &mut self.hunts[side.index()];
        let verdicts = chances.judge(&hunt.volley_cells(volley));
        for (slot, verdict) in hunt.verdicts[hunt.volleys[volley].0..].iter_mut().zip(verdicts) {
            *slot = Some(verdict);
        }
        hunt.volleys[volley].1 = Some(chances);
    }

    /// Shots judged, and shots in all.
    pub fn progress(&self) -> (usize, usize) {
        let verdicts = || self.hunts.iter().flat_map(|hunt| &hunt.verdicts);
        (verdicts().flatten().count(), verdicts().count())
    }
}
