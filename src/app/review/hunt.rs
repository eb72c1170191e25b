use crate::engine::coach::{CERTAIN, Chances, Verdict};
use crate::model::{Cell, Game, Intel, Rules, Shot, Side};

/// One side's shots, and their verdicts as far as they are worked out.
pub struct Hunt {
    pub shots: Vec<Shot>,
    pub verdicts: Vec<Option<Verdict>>,
    /// Where each volley starts among the shots, and the odds as they stood then.
    volleys: Vec<(usize, Option<Chances>)>,
    /// The shot in view.
    pub at: usize,
}

impl Hunt {
    pub fn of(game: &Game, side: Side) -> Hunt {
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

    /// What the shooter knew before the shot in view.
    pub fn intel_in_view(&self, rules: &Rules) -> Intel {
        self.intel(rules, self.volley_in_view())
    }

    pub fn intel(&self, rules: &Rules, volley: usize) -> Intel {
        Intel::from_true_answers(rules, self.shots[..self.volleys[volley].0].to_vec())
    }

    /// The next volley to work out: the one in view, then the rest in order.
    pub fn unjudged(&self) -> Option<usize> {
        let open = |&volley: &usize| self.volleys.get(volley).is_some_and(|(_, odds)| odds.is_none());
        [self.volley_in_view()].into_iter().chain(0..self.volleys.len()).find(open)
    }

    pub fn judge(&mut self, volley: usize, chances: Chances) {
        let verdicts = chances.judge(&self.volley_cells(volley));
        for (slot, verdict) in self.verdicts[self.volleys[volley].0..].iter_mut().zip(verdicts) {
            *slot = Some(verdict);
        }
        self.volleys[volley].1 = Some(chances);
    }

    /// Every verdict, once all are in.
    pub fn all_verdicts(&self) -> Option<Vec<Verdict>> {
        self.verdicts.iter().copied().collect()
    }

    /// The three shots that gave most away, worst first.
    pub fn costliest(&self) -> Vec<usize> {
        let cost = |shot: usize| self.verdicts[shot].map_or(0, Verdict::cost);
        let mut worst: Vec<usize> = (0..self.shots.len()).filter(|&shot| cost(shot) > 0).collect();
        worst.sort_by_cached_key(|&shot| u64::from(CERTAIN - cost(shot)));
        worst.truncate(3);
        worst
    }
}
