//! Where a weapon would be worth the turn that it takes.

use crate::engine::position::Position;
use crate::engine::{Aiming, Level};
use crate::model::{CellSet, Edge, Strike, Weapon};
use crate::random::Random;

/// A weapon has to beat the turn's shots by this share of one.
const MARGIN: f64 = 0.5;
/// Worths this close are told apart by lot, so that an opponent cannot know where the first bomb will fall.
const TIE: f64 = 0.01;

/// One way to use a weapon.
#[derive(Clone, Copy)]
pub struct Target {
    pub strike: Strike,
    /// The unfired cells that it could reach.
    pub reach: CellSet,
    /// Above 0.
    pub worth: f64,
}

pub struct Targets<'a> {
    pub position: &'a Position<'a>,
    pub weapon: Weapon,
    pub aiming: &'a Aiming<'a>,
    /// What there is to gain at each spot, from the hard level up.
    pub stakes: &'a [f64],
}

impl Targets<'_> {
    /// Shows `visit` each that beats the turn's shots. To the easy level, any does that could find a ship.
    pub fn each(&self, random: &mut Random, visit: &mut dyn FnMut(Target)) {
        let (rules, unfired) = (&self.position.atlas.rules, self.position.unfired);
        let mut least = 0.0;
        for cell in unfired.iter().filter(|_| self.aiming.level != Level::Easy) {
            least =
                (self.worth(cell.into(), false) * (self.aiming.count as f64 + MARGIN)).max(least);
        }
        for cell in rules.water().iter() {
            for edge in Edge::ALL {
                let strike = match self.weapon {
                    Weapon::Torpedo => Strike::Torpedo(edge, edge.line_through(cell)),
                    _ if edge != Edge::Left => break,
                    Weapon::Bomb => Strike::Bomb(cell),
                    Weapon::Sonar => Strike::Sonar(cell),
                };
                if strike.cell(rules) == cell {
                    let reach = unfired & strike.reach(rules).into_iter().collect();
                    let worth = self.worth(reach, self.weapon == Weapon::Sonar);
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

    fn worth(&self, cells: CellSet, only_listens: bool) -> f64 {
        let (mut possible, mut met, mut missed) = (CellSet::EMPTY, 0.0, 0.0);
        for (spot, &stake) in self.position.spots.iter().zip(self.stakes) {
            let inside = spot.berth.cells & cells;
            if inside.is_empty() {
                missed += stake;
                continue;
            }
            // Once a ship is found, every further hit on it is a turn saved.
            let counts_each =
                self.weapon == Weapon::Bomb && spot.berth.cells.intersects(self.position.open);
            met += if counts_each {
                stake * inside.len() as f64
            } else {
                stake
            };
            possible |= inside;
        }
        match self.aiming.level {
            Level::Easy => f64::from(!possible.is_empty()),
            Level::Normal => possible.len() as f64,
            // A question whose answer is all but sure is not worth asking.
            _ if only_listens => met.min(missed),
            _ => met,
        }
    }
}
