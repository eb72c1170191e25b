//! Finds the targets at which a weapon is worth the turn that it takes.

use crate::engine::position::Position;
use crate::engine::{Aiming, Level};
use crate::model::{CellSet, Edge, Strike, Weapon};
use crate::random::Random;

/// A weapon must be worth more than the turn's shots by this share of one shot.
const MARGIN: f64 = 0.5;
/// Worths this close are ordered at random, so that an opponent cannot know where the first bomb will fall.
const TIE: f64 = 0.01;

/// One way to use a weapon.
#[derive(Clone, Copy)]
pub struct Target {
    pub strike: Strike,
    /// The unfired cells that it could reach.
    pub reach: CellSet,
    /// What the strike is expected to gain, which is always above 0.
    pub worth: f64,
}

/// The possible targets of one weapon in one position.
pub struct Targets<'a> {
    pub position: &'a Position<'a>,
    pub weapon: Weapon,
    pub aiming: &'a Aiming<'a>,
    /// The gain from finding each candidate. Only the hard level and the admiral use it.
    pub gains: &'a [f64],
}

impl Targets<'_> {
    /// Calls `visit` with each target that beats the turn's shots. For the easy level, that is any target that could
    /// find a ship.
    pub fn for_each(&self, random: &mut Random, visit: &mut dyn FnMut(Target)) {
        let rules = &self.position.all_placements.rules;
        let unfired = self.position.unfired;
        let mut least = 0.0;
        if self.aiming.level != Level::Easy {
            least = self.worth_of_best_shot() * (self.aiming.count as f64 + MARGIN);
        }
        // A torpedo can enter a corner cell from two edges. The other weapons have one strike for each cell.
        let edges = if self.weapon == Weapon::Torpedo {
            &Edge::ALL[..]
        } else {
            &Edge::ALL[..1]
        };
        for cell in rules.water().iter() {
            for &edge in edges {
                let strike = match self.weapon {
                    Weapon::Torpedo => Strike::Torpedo(edge, edge.line_through(cell)),

                    Weapon::Bomb => Strike::Bomb(cell),
                    Weapon::Sonar => Strike::Sonar(cell),
                };
                if strike.cell(rules) == cell {
                    let reach = unfired & strike.reach(rules).into_iter().collect();
                    let worth = self.worth_of_reach(reach);
                    if worth > least {
                        visit(Target {
                            strike,
                            reach,
                            worth: worth * (1.0 + TIE * random.fraction()),
                        });
                    }
                }
            }
        }
    }

    /// Returns what the best plain shot is worth.
    pub fn worth_of_best_shot(&self) -> f64 {
        let cells = self.position.unfired.iter();
        cells.fold(0.0, |most, cell| self.worth(cell.into(), false).max(most))
    }

    /// Returns what the weapon is worth if it can reach these cells.
    pub fn worth_of_reach(&self, reach: CellSet) -> f64 {
        self.worth(reach, self.weapon == Weapon::Sonar)
    }

    /// Returns what this level thinks that reaching these cells is worth. `only_listens` is true for sonar.
    fn worth(&self, cells: CellSet, only_listens: bool) -> f64 {
        let mut possible = CellSet::EMPTY;
        let mut reached = 0.0;
        let mut missed = 0.0;
        for (candidate, &gain) in self.position.candidates.iter().zip(self.gains) {
            let inside = candidate.placement.cells & cells;
            if inside.is_empty() {
                missed += gain;
                continue;
            }
            // Once a ship is found, every further hit on it is a turn saved.
            let counts_each = self.weapon == Weapon::Bomb
                && candidate
                    .placement
                    .cells
                    .intersects(self.position.open_hits);
            reached += if counts_each {
                gain * inside.len() as f64
            } else {
                gain
            };
            possible |= inside;
        }
        match self.aiming.level {
            Level::Easy => f64::from(!possible.is_empty()),
            Level::Normal => possible.len() as f64,
            Level::Hard | Level::Admiral => {
                // Sonar tells little if its answer is nearly certain.
                if only_listens {
                    reached.min(missed)
                } else {
                    reached
                }
            }
        }
    }
}
