//! Chooses one shot by weighing each likely cell's [cues](super::cues) beside its chance.
//!
//! The likeliest cell is short-sighted. A shot also searches, tells more or less, and leaves water that is easy or hard
//! to search later. The weights were fitted by self-play: docs/engine.md has the method.

use super::cues::{CUES, Cues};
use super::plan::Plan;
use crate::engine::arithmetic::logarithm;
use crate::engine::fitted::TASTES;
use crate::engine::position::Position;
use crate::engine::scores::Scores;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// What each cue adds to the logarithm of a cell's chance, in hundredths, for each [`Taste`].
pub type Tastes = [[i16; 5]; CUES];

/// The kinds of moment, each with weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    /// Searching for three or more ships that may touch.
    Early,
    /// Searching for fewer.
    Late,
    /// One of them is struck.
    Struck,
    /// Searching where ships keep apart.
    SearchingApart,
    /// One of those is struck.
    StruckApart,
}

/// No cue makes up for having less than this share of the best chance.
const LEAST_SEARCHING: f64 = 0.25;
const LEAST_STRUCK: f64 = 0.4;

pub fn choose(
    position: &Position,
    chances: &[f64],
    searching: bool,
    random: &mut Random,
) -> Option<Cell> {
    if Taste::of(position, searching).is_none() {
        return position.chances(chances).best(position.unfired, random);
    }
    let plan = searching.then(|| Plan::new(position, chances));
    Tasting::new(position, chances, searching, plan.as_ref()).choose(&TASTES, random)
}

/// Whether no ship afloat is likely to have been hit.
pub fn is_searching(position: &Position, chances: &[f64]) -> bool {
    let afloat = position.squads.iter().filter(|squad| !squad.sunk);
    afloat
        .flat_map(|squad| squad.struck.clone())
        .map(|spot| chances[spot])
        .sum::<f64>()
        < 0.5
}

/// The cells of one position, ready to be weighed.
pub struct Tasting {
    pub cues: Cues,
    pub taste: Option<Taste>,
    pub best_chance: f64,
    /// The cells that the cues decide among: none if the shot is plain without them.
    pub likely: CellSet,
    /// The start of the quickest search for the last ship.
    planned: Option<Cell>,
    unfired: CellSet,
}

impl Tasting {
    pub fn new(
        position: &Position,
        chances: &[f64],
        searching: bool,
        plan: Option<&Plan>,
    ) -> Tasting {
        let (taste, cues) = (
            Taste::of(position, searching),
            Cues::new(position, chances, plan),
        );
        let last_search = plan.filter(|_| searching && position.ships() == 1);
        let planned = last_search
            .and_then(|plan| plan.steps.first())
            .map(|&(first, _)| first);
        let best_chance = cues.chance.highest(position.unfired);
        let mut likely = CellSet::EMPTY;
        // A sure hit costs nothing and may tell something.
        if taste.is_some() && planned.is_none() && (1e-9..0.999).contains(&best_chance) {
            let least = best_chance
                * if searching {
                    LEAST_SEARCHING
                } else {
                    LEAST_STRUCK
                };
            likely = position
                .unfired
                .iter()
                .filter(|&cell| cues.chance[cell] > least)
                .collect();
        }
        Tasting {
            cues,
            taste,
            best_chance,
            likely,
            planned,
            unfired: position.unfired,
        }
    }

    /// The logarithm of the cell's chance, which must not be 0, plus its weighted cues.
    pub fn score(&self, tastes: &Tastes, cell: Cell) -> f64 {
        // Scores may not be negative.
        let mut score = 30.0 + logarithm(self.cues.chance[cell]);
        if let Some(taste) = self.taste {
            for (cue, weights) in self.cues.at(cell).into_iter().zip(tastes) {
                score += cue * f64::from(weights[taste as usize]) / 100.0;
            }
        }
        score
    }

    pub fn choose(&self, tastes: &Tastes, random: &mut Random) -> Option<Cell> {
        if self.likely.is_empty() {
            return self
                .planned
                .or_else(|| self.cues.chance.best(self.unfired, random));
        }
        let mut scores = Scores::ZERO;
        self.likely
            .iter()
            .for_each(|cell| scores[cell] = self.score(tastes, cell));
        scores.best(self.likely, random)
    }
}

impl Taste {
    /// None while one-cell ships hide: most of the board is then fired at anyway, and no cue beats the plain chance.
    fn of(position: &Position, searching: bool) -> Option<Taste> {
        let afloat = position.squads.iter().filter(|squad| !squad.sunk);
        Some(match (position.atlas.rules.touching(), searching) {
            _ if position.squads.last()?.length == 1 => return None,
            (true, true) if afloat.map(|squad| squad.count).sum::<u8>() > 2 => Taste::Early,
            (true, true) => Taste::Late,
            (true, false) => Taste::Struck,
            (false, true) => Taste::SearchingApart,
            (false, false) => Taste::StruckApart,
        })
    }
}
