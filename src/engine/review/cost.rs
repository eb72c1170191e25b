//! The cost of one shot: how much longer it makes the hunt than the shot of the best known play.
//!
//! Two values differ by less than their errors, so costs have a network of their own, which compares two cells.

use super::network::respond;
use super::outlook::Outlook;
use super::value::Struck;
use crate::engine::admiral::cues::CUES;
use crate::engine::admiral::endgame;
use crate::engine::admiral::taste::Tasting;
use crate::engine::fitted::{COST, TASTES};
use crate::engine::mirror;
use crate::model::{Cell, CellSet};
use crate::random::Random;

/// How many figures describe a cell.
pub const MARKS: usize = CUES + 13;

/// The cells of one position, ready to be compared.
pub struct Costs<'a> {
    outlook: &'a Outlook<'a>,
    pub tasting: Tasting,
    /// The shot of the best known play. None if no ship can be anywhere.
    pub best: Option<Cell>,
    struck: Struck,
    /// How many more of the cells open to the shortest hidden ship are on even squares than on odd ones.
    even_lead: f64,
    /// The ways to flip and turn the board that leave the position as it is.
    symmetries: Vec<usize>,
}

impl<'a> Costs<'a> {
    pub fn new(outlook: &'a Outlook) -> Costs<'a> {
        let (position, intel, tasting) = (&outlook.position, &outlook.intel, outlook.tasting());
        let best = match &outlook.endgame {
            Some(worlds) => endgame::best_shot(worlds),
            None => tasting
                .choose(&TASTES, &mut Random::new(0))
                .filter(|&cell| tasting.cues.live.contains(cell)),
        };
        let shortest = position
            .squads
            .iter()
            .rfind(|squad| !squad.hidden.is_empty());
        let spots = shortest.map_or(&[][..], |squad| &position.spots[squad.hidden.clone()]);
        let open = spots
            .iter()
            .fold(CellSet::EMPTY, |cells, spot| cells | spot.berth.cells);
        let unchanged = |&symmetry: &usize| {
            let image = |cell| mirror::image(intel.rules(), symmetry, cell);
            let keeps = |cells: CellSet| cells.iter().all(|cell| cells.contains(image(cell)));
            let known = [intel.misses(), intel.silent(), intel.rules().islands()];
            intel.hits().iter().all(|hit| image(hit) == hit)
                && known.iter().chain(&position.echoes).copied().all(keeps)
        };
        let symmetries = (0..mirror::count(intel.rules()))
            .filter(unchanged)
            .collect();
        let even_lead = open.iter().map(colour).sum();
        Costs {
            outlook,
            tasting,
            best,
            struck: Struck::of(outlook),
            even_lead,
            symmetries,
        }
    }

    /// From 0 to 1: no shot does worse than to tell nothing. Mirror images cost the same, whichever the plan chose.
    pub fn of(&self, cell: Cell) -> f64 {
        let images = self
            .symmetries
            .iter()
            .map(|&way| mirror::image(self.outlook.intel.rules(), way, cell));
        images
            .filter_map(|image| self.beyond_best(image))
            .fold(1.0, f64::min)
            .max(0.0)
    }

    fn beyond_best(&self, cell: Cell) -> Option<f64> {
        let best = self.best?;
        if let Some(worlds) = &self.outlook.endgame {
            return Some(endgame::misses_with(worlds, cell)? - endgame::misses_with(worlds, best)?);
        }
        Some(f64::from(
            respond(&COST, &self.marks(cell)?) - respond(&COST, &self.marks(best)?),
        ))
    }

    /// The network's inputs, unless no ship can be at the cell.
    pub fn marks(&self, cell: Cell) -> Option<[f32; MARKS]> {
        let (outlook, tasting) = (self.outlook, &self.tasting);
        let best = self.best.filter(|_| tasting.cues.live.contains(cell))?;
        let chance = tasting.cues.chance[cell];
        let shortfall = tasting.score(&TASTES, best) - tasting.score(&TASTES, cell);
        let afloat = outlook.position.squads.iter().filter(|squad| !squad.sunk);
        let lead = self.even_lead * colour(cell);
        let own: [f64; MARKS - CUES] = [
            chance,
            chance / tasting.best_chance,
            (chance / tasting.best_chance).sqrt(),
            shortfall / (1.0 + shortfall.abs()),
            self.struck.cells[cell] / chance,
            lead / (4.0 + lead.abs()),
            tasting.best_chance,
            self.struck.ships.min(2.0),
            1.0 / afloat.map(|squad| f64::from(squad.count)).sum::<f64>(),
            1.0 / (1.0 + outlook.plan.cost).sqrt(),
            outlook.hits_needed() as f64 / tasting.cues.live.len() as f64,
            f64::from(tasting.taste.is_none()),
            f64::from(outlook.intel.rules().touching()),
        ];
        let cues = tasting.cues.at(cell);
        Some(std::array::from_fn(|mark| if mark < CUES { cues[mark] } else { own[mark - CUES] } as f32))
    }
}

/// 1 on the even squares of a chessboard, and -1 on the odd ones.
fn colour(cell: Cell) -> f64 {
    if (cell.row + cell.col).is_multiple_of(2) {
        1.0
    } else {
        -1.0
    }
}
