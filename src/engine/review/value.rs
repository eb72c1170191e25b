//! The value of a position: the shots that the best known play still needs, one at a time.

use super::network::{Row, respond};
use super::outlook::Outlook;
use crate::engine::admiral::endgame;
use crate::engine::arithmetic::{logarithm, power};
use crate::engine::scores::Scores;
use crate::model::{CellSet, Naming};

/// How many figures describe a position.
pub const TRAITS: usize = 22;

/// All that the value depends on. It is `known + scale × network(traits)`.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// The hits still needed, and in the endgame the misses too.
    pub known: f32,
    /// The rough number of misses still to be estimated, which lets one network serve boards of every size.
    pub scale: f32,
    /// The network's inputs.
    pub traits: [f32; TRAITS],
}

impl Summary {
    /// The value, by this network.
    pub fn value(&self, network: &[Row]) -> f32 {
        if self.scale == 0.0 {
            self.known
        } else {
            self.known + self.scale * respond(network, &self.traits).max(0.0)
        }
    }

    pub(in crate::engine) fn of(outlook: &Outlook) -> Summary {
        let (position, needed) = (&outlook.position, outlook.hits_needed() as f64);
        if outlook.endgame.is_some() || needed == 0.0 {
            let misses = outlook.endgame.as_ref().map_or(0.0, endgame::misses);
            return Summary {
                known: (needed + misses) as f32,
                scale: 0.0,
                traits: [0.0; TRAITS],
            };
        }
        let (hidden, struck) = (Hidden::of(outlook), Struck::of(outlook));
        let live = position
            .afloat()
            .fold(CellSet::EMPTY, |cells, spot| cells | spot.berth.cells)
            & position.unfired;
        let water = (live.len() as f64 - needed).max(0.0);
        let chances = position.chances(&outlook.chances);
        let searched_by_probes: f64 = live
            .iter()
            .map(|cell| struck.cells[cell] * hidden.cells[cell])
            .sum();
        let probing: f64 = live
            .iter()
            .map(|cell| struck.cells[cell] * (1.0 - chances[cell]).max(0.0))
            .sum();
        // The last of k one-cell ships is found k / (k + 1) of the way through the water.
        let singles = water * hidden.singles / (hidden.singles + 1.0);
        let scale = 1.0 + outlook.plan.cost.max(singles) + probing + hidden.ships;
        let traits = [
            logarithm(scale),
            outlook.plan.cost / scale,
            outlook.plan.steps.len() as f64 / scale,
            singles / scale,
            logarithm(1.0 + water / scale),
            needed / (needed + water),
            chances.highest(live),
            probing / scale,
            searched_by_probes / scale,
            struck.ships / scale,
            struck.doubt / scale,
            struck.unhit / scale,
            hidden.ships / scale,
            (needed - struck.unhit) / scale,
            hidden.doubt / scale,
            hidden.none,
            hidden.shortness,
            hidden.searches / scale,
            hidden.longest_search / scale,
            logarithm(1.0 + hidden.ships),
            f64::from(outlook.intel.rules().touching()),
            f64::from(outlook.intel.rules().named() == Naming::Hit),
        ];
        Summary {
            known: needed as f32,
            scale: scale as f32,
            traits: traits.map(|figure| figure as f32),
        }
    }
}

/// The ships not yet hit, on average.
struct Hidden {
    ships: f64,
    /// Those of one cell.
    singles: f64,
    /// The chance that there are none.
    none: f64,
    /// The entropy of their places.
    doubt: f64,
    /// One over the length of the shortest.
    shortness: f64,
    /// About how many shots would find each alone: the sum, and the most.
    searches: f64,
    longest_search: f64,
    /// Each cell's chance of holding one, the short ones counting most.
    cells: Scores,
}

impl Hidden {
    fn of(outlook: &Outlook) -> Hidden {
        let (mut ships, mut singles, mut none, mut doubt, mut shortness) =
            (0.0, 0.0, 1.0, 0.0, 0.0);
        let (mut searches, mut longest_search, mut cells) = (0.0, 0.0, Scores::ZERO);
        for squad in &outlook.position.squads {
            let chances = &outlook.chances[squad.hidden.clone()];
            let (count, length) = (chances.iter().sum::<f64>(), f64::from(squad.length));
            if count < 1e-9 {
                continue;
            }
            let mut squares = 0.0;
            for (spot, &chance) in outlook.position.spots[squad.hidden.clone()]
                .iter()
                .zip(chances)
            {
                cells.add(spot.berth, chance / length);
                doubt += surprise(chance / count) * count;
                squares += chance * chance;
            }
            let absent = power(
                (1.0 - count / f64::from(squad.count)).max(0.0),
                squad.count.into(),
            );
            let search = count * count / squares / (length * length + 1.0);
            ships += count;
            singles += if squad.length == 1 { count } else { 0.0 };
            none *= absent;
            // Squads come longest first, so each overrules those before it if it is hidden.
            shortness = shortness * absent + (1.0 - absent) / length;
            searches += search * count;
            longest_search = (search * (1.0 - absent)).max(longest_search);
        }
        Hidden {
            ships,
            singles,
            none,
            doubt,
            shortness,
            searches,
            longest_search,
            cells,
        }
    }
}

/// The ships afloat that have been hit, on average.
pub struct Struck {
    pub ships: f64,
    /// The entropy of their places.
    doubt: f64,
    /// Their cells not yet hit.
    unhit: f64,
    /// Each cell's chance of holding one.
    pub cells: Scores,
}

impl Struck {
    pub fn of(outlook: &Outlook) -> Struck {
        let position = &outlook.position;
        let mut struck = Struck {
            ships: 0.0,
            doubt: 0.0,
            unhit: 0.0,
            cells: Scores::ZERO,
        };
        for spot in position
            .squads
            .iter()
            .filter(|squad| !squad.sunk)
            .flat_map(|squad| squad.struck.clone())
        {
            let (berth, chance) = (position.spots[spot].berth, outlook.chances[spot]);
            struck.ships += chance;
            struck.doubt += surprise(chance);
            struck.unhit += chance * (berth.cells & position.unfired).len() as f64;
            struck.cells.add(berth, chance);
        }
        struck
    }
}

fn surprise(chance: f64) -> f64 {
    if chance > 1e-12 {
        -chance * logarithm(chance)
    } else {
        0.0
    }
}
