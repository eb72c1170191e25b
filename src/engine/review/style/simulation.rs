//! Monte Carlo simulation of a style of play: it hunts shuffled fleets as the player would, and counts the shots.

use super::FollowUp;
use super::search::SearchHabits;
use super::view::View;
use crate::model::{Cell, CellSet, Fleet, Rules, Strike, Volley};
use crate::random::Random;

/// The number of fleets. It is small because a tight fleet is slow to shuffle.
const FLEETS: u64 = 40;
/// The number of times that each fleet is hunted.
const HUNTS_PER_FLEET: usize = 4;

/// A player's habits, and the fleets on which they are tried.
pub struct Simulation<'a> {
    rules: &'a Rules,
    /// The real hunt. Its weapons are used again, at the same turns and on the same cells.
    hunt: &'a [Volley],
    search: &'a SearchHabits,
    fleets: Vec<Fleet>,
    volley_size: usize,
}

impl<'a> Simulation<'a> {
    pub fn new(rules: &'a Rules, hunt: &'a [Volley], search: &'a SearchHabits) -> Simulation<'a> {
        let plain_volleys = hunt.iter().filter(|volley| volley.strike.is_none());
        let sizes = plain_volleys.map(|volley| volley.shots.len());
        let fleets = (0..FLEETS).map_while(|seed| Fleet::shuffled(rules, seed).ok());
        Simulation {
            rules,
            hunt,
            search,
            fleets: fleets.collect(),
            volley_size: sizes.max().unwrap_or(1),
        }
    }

    /// Returns the mean number of shots that the player needs if they follow up hits in this way.
    pub fn mean_shots(&self, follow_up: FollowUp) -> f64 {
        if self.fleets.is_empty() {
            // A fleet that is too tight to shuffle fills most of the board.
            return self.rules.water().len() as f64;
        }
        let random = &mut Random::new(0);
        let mut shots = 0;
        for fleet in &self.fleets {
            for _ in 0..HUNTS_PER_FLEET {
                shots += self.shots_to_sink(fleet, follow_up, random);
            }
        }
        shots as f64 / (self.fleets.len() * HUNTS_PER_FLEET) as f64
    }

    fn shots_to_sink(&self, fleet: &Fleet, follow_up: FollowUp, random: &mut Random) -> usize {
        let ships: Vec<CellSet> = fleet.places().iter().map(|place| place.cells()).collect();
        let ship_cells = fleet.cells();
        let mut fired = CellSet::EMPTY;
        let mut last_shot = CellSet::EMPTY;
        let mut shots = 0;
        let mut turn = 0;
        while !ship_cells.is_subset(fired) {
            if let Some(strike) = self.hunt.get(turn).and_then(|volley| volley.strike) {
                fired |= self.struck_cells(strike, ship_cells - fired);
                shots += 1;
            } else {
                let mut view = self.view(&ships, fired, last_shot);
                let follows_up = match follow_up {
                    FollowUp::AtRate(rate) => random.fraction() < rate,
                    FollowUp::FromTurn(first) => turn >= first,
                    FollowUp::AfterSearch => !self.search.is_pattern_unfinished(&view),
                };
                for _ in 0..self.volley_size {
                    let Some(cell) = self.choose(&view, follows_up, random) else {
                        break;
                    };
                    last_shot = cell.into();
                    fired |= last_shot;
                    view.open -= last_shot;
                    shots += 1;
                }
            }
            turn += 1;
        }
        shots
    }

    fn choose(&self, view: &View, follows_up: bool, random: &mut Random) -> Option<Cell> {
        if follows_up {
            if random.fraction() < self.search.keeps_to_lines
                && let Some(cell) = view.line_leads().pick(random)
            {
                return Some(cell);
            }
            if let Some(cell) = view.leads().pick(random) {
                return Some(cell);
            }
        }
        self.search.draw(view, random)
    }

    /// Returns the cells that a weapon fires at. What sonar hears is ignored, as this player ignores hits.
    fn struck_cells(&self, strike: Strike, unhit: CellSet) -> CellSet {
        let mut struck = CellSet::EMPTY;
        if let Strike::Sonar(_) = strike {
            return struck;
        }
        for cell in strike.reach(self.rules) {
            struck.insert(cell);
            if matches!(strike, Strike::Torpedo(..)) && unhit.contains(cell) {
                break;
            }
        }
        struck
    }

    /// Returns what the player sees after these shots. They are taken to know which hits belong to a wreck.
    fn view(&self, ships: &[CellSet], fired: CellSet, last_shot: CellSet) -> View {
        let mut wrecks = CellSet::EMPTY;
        let mut live_hits = CellSet::EMPTY;
        let mut shortest = u8::MAX;
        for &ship in ships {
            if ship.is_subset(fired) {
                wrecks |= ship;
            } else {
                live_hits |= ship & fired;
                shortest = shortest.min(ship.len() as u8);
            }
        }
        let mut open = self.rules.water() - fired;
        if self.search.skips_clear_cells && !self.rules.touching() {
            open -= wrecks.grown() | live_hits.diagonals();
        }
        View {
            open,
            fired,
            live_hits,
            last_shot,
            shortest,
        }
    }
}
