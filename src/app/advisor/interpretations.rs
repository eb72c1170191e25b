//! Finds, by backtracking search, the games that the entries may stand for: which ship each "sunk" was, and when it
//! sank. The player need not name a sunk ship, and may enter a forgotten hit after the sinking that it belongs to.

use super::{AdvisorState, Entry, SpokenAnswer};
use crate::model::{Answer, CellSet, Intel, Rules, Shot, Sounding};

/// The search stops at this many interpretations, since each may cost the engine a job.
const MAX_INTERPRETATIONS: usize = 100;
/// The search stops after this many steps, since it runs on the page's own thread.
const MAX_STEPS: usize = 20_000;

/// The games that some entries may stand for. The engine decides whether the rest of the fleet fits each.
pub struct Interpretations {
    /// The interpretations, best first: those that keep the order of entry, and among them those with the longest ships.
    pub candidates: Vec<Intel>,
    /// Whether the search ran to its end. If it did not, there may be other interpretations.
    pub complete: bool,
    /// The cells that were entered as "sunk" but that lie on no line of hits where a ship fits.
    pub impossible_sinkings: CellSet,
}

/// A place where a ship may lie over some of the hits.
struct Placement {
    cells: CellSet,
    length: u8,
    /// The index of the last entry on these cells.
    last_entry: usize,
}

/// A ship that one interpretation takes to be sunk.
struct SunkShip {
    ship: usize,
    /// The index of the entry that says "sunk".
    sunk_entry: usize,
    /// The index of the last entry on the ship. It is `sunk_entry`, unless a forgotten hit was entered later.
    last_entry: usize,
}

struct Search<'a> {
    rules: &'a Rules,
    entries: &'a [Entry],
    soundings: &'a [Sounding],
    hits: CellSet,
    placements: &'a [Placement],
    /// Whether a ship may include a hit that was entered after it sank.
    allows_late_hits: bool,
    /// The ships that are chosen on the current branch.
    sunk_ships: Vec<SunkShip>,
    steps: usize,
    found: Vec<Intel>,
}

impl Interpretations {
    pub fn of(rules: &Rules, state: &AdvisorState) -> Interpretations {
        let entries = &state.entries;
        let sinkings = cells_with_answer(entries, SpokenAnswer::Sunk);
        let hits = cells_with_answer(entries, SpokenAnswer::Hit) | sinkings;
        let placements = possible_placements(rules, entries, hits, sinkings);
        let mut search = Search {
            rules,
            entries,
            soundings: &state.soundings,
            hits,
            placements: &placements,
            allows_late_hits: false,
            sunk_ships: Vec::new(),
            steps: 0,
            found: Vec::new(),
        };
        // The first pass finds the interpretations that keep the order of entry, so that they come first.
        search.assign_ships(0, CellSet::EMPTY);
        search.allows_late_hits = true;
        search.assign_ships(0, CellSet::EMPTY);

        let mut impossible_sinkings = sinkings;
        for placement in &placements {
            impossible_sinkings -= placement.cells;
        }
        Interpretations {
            complete: !search.has_reached_limit(),
            candidates: search.found,
            impossible_sinkings,
        }
    }
}

fn cells_with_answer(entries: &[Entry], answer: SpokenAnswer) -> CellSet {
    entries
        .iter()
        .filter(|entry| entry.answer == answer)
        .map(|entry| entry.cell)
        .collect()
}

/// Returns every place where a ship may lie over a hit, longest first. A sunk ship is hit in every cell and has exactly
/// one "sunk". A ship that is afloat has none, and has a cell that was not fired at.
fn possible_placements(
    rules: &Rules,
    entries: &[Entry],
    hits: CellSet,
    sinkings: CellSet,
) -> Vec<Placement> {
    let misses = cells_with_answer(entries, SpokenAnswer::Miss);
    let is_any_ship_afloat = sinkings.len() < rules.ships().len();
    let mut placements = Vec::new();
    for length in Rules::SHIP_LENGTH.rev() {
        if !rules.ships().contains(&length) {
            continue;
        }
        for place in rules.places(length) {
            let cells = place.cells();
            let sinkings_on_ship = (cells & sinkings).len();
            let fits_sinkings = if cells.is_subset(hits) {
                sinkings_on_ship == 1
            } else {
                sinkings_on_ship == 0 && is_any_ship_afloat
            };
            if cells.intersects(misses) || !fits_sinkings {
                continue;
            }
            let Some(last_entry) = entries.iter().rposition(|entry| cells.contains(entry.cell))
            else {
                continue;
            };
            let is_clear_of_other_hits = (rules.claimed_by(cells) & hits).is_subset(cells);
            if is_clear_of_other_hits && named_ships_agree(rules, entries, cells, length) {
                placements.push(Placement {
                    cells,
                    length,
                    last_entry,
                });
            }
        }
    }
    placements
}

/// Returns whether the ships that the player named on these cells are all one ship of this length.
fn named_ships_agree(rules: &Rules, entries: &[Entry], cells: CellSet, length: u8) -> bool {
    let mut named_ships = entries
        .iter()
        .filter(|entry| cells.contains(entry.cell))
        .filter_map(|entry| entry.ship);
    let Some(ship) = named_ships.next() else {
        return true;
    };
    rules.ships()[ship] == length && named_ships.all(|other| other == ship)
}

impl Search<'_> {
    fn has_reached_limit(&self) -> bool {
        self.steps >= MAX_STEPS || self.found.len() >= MAX_INTERPRETATIONS
    }

    /// Tries every ship and placement for each "sunk" from this entry on. `occupied` holds the cells of the ships that
    /// are already chosen.
    fn assign_ships(&mut self, first_entry: usize, occupied: CellSet) {
        self.steps += 1;
        if self.has_reached_limit() || !self.can_cover_every_hit(occupied) {
            return;
        }
        let next_sinking = (first_entry..self.entries.len())
            .find(|&index| self.entries[index].answer == SpokenAnswer::Sunk);
        let Some(sunk_entry) = next_sinking else {
            self.add_interpretation();
            return;
        };
        self.try_placements(sunk_entry, occupied, false);
        if self.allows_late_hits {
            self.try_placements(sunk_entry, occupied, true);
        }
    }

    /// Tries the placements for one "sunk" that include a hit entered after it, or else those that do not.
    fn try_placements(&mut self, sunk_entry: usize, occupied: CellSet, with_late_hit: bool) {
        let entry = self.entries[sunk_entry];
        for placement in self.placements {
            let has_late_hit = placement.last_entry > sunk_entry;
            if has_late_hit != with_late_hit
                || !placement.cells.contains(entry.cell)
                || placement.cells.intersects(occupied)
            {
                continue;
            }
            let Some(ship) = entry.ship.or_else(|| self.unused_ship(placement.length)) else {
                continue;
            };
            self.sunk_ships.push(SunkShip {
                ship,
                sunk_entry,
                last_entry: placement.last_entry,
            });
            self.assign_ships(sunk_entry + 1, occupied | placement.cells);
            self.sunk_ships.pop();
        }
    }

    fn is_sunk(&self, ship: usize) -> bool {
        self.sunk_ships.iter().any(|sunk| sunk.ship == ship)
    }

    /// Returns the first ship of this length that is neither sunk nor named. Such ships are alike, so one is enough.
    fn unused_ship(&self, length: u8) -> Option<usize> {
        (0..self.rules.ships().len()).find(|&ship| {
            self.rules.ships()[ship] == length
                && !self.is_sunk(ship)
                && self.entries.iter().all(|entry| entry.ship != Some(ship))
        })
    }

    /// Returns whether some ship could lie under each hit. This prunes most wrong guesses without the engine.
    fn can_cover_every_hit(&self, occupied: CellSet) -> bool {
        // Bit n is set if a ship of length n is afloat.
        let mut lengths_afloat = 0_u32;
        for (ship, length) in self.rules.ships().iter().enumerate() {
            if !self.is_sunk(ship) {
                lengths_afloat |= 1 << length;
            }
        }
        let mut covered = occupied;
        for placement in self.placements {
            let has_ship = lengths_afloat & (1 << placement.length) != 0;
            if has_ship && !placement.cells.intersects(occupied) {
                covered |= placement.cells;
            }
        }
        self.hits.is_subset(covered)
    }

    /// Adds the interpretation of the current branch, if it is new and follows the rules.
    fn add_interpretation(&mut self) {
        let shots = self.shots();
        if self.found.iter().any(|intel| intel.shots() == shots) {
            return;
        }
        let soundings: Vec<Sounding> = self
            .soundings
            .iter()
            .map(|&sounding| self.place_among_shots(sounding, &shots))
            .collect();
        let intel =
            Intel::new(self.rules, &shots).and_then(|intel| intel.with_soundings(&soundings));
        self.found.extend(intel);
    }

    /// Returns the entries as shots, with each sinking moved to follow the last hit on its ship.
    fn shots(&self) -> Vec<Shot> {
        let mut shots = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            match entry.answer {
                SpokenAnswer::Miss => shots.push(Shot {
                    cell: entry.cell,
                    answer: Answer::Miss,
                }),
                SpokenAnswer::Hit => shots.push(Shot {
                    cell: entry.cell,
                    answer: Answer::Hit(entry.ship),
                }),
                SpokenAnswer::Sunk => {}
            }
            if let Some(sunk) = self.sunk_ships.iter().find(|sunk| sunk.last_entry == index) {
                shots.push(Shot {
                    cell: self.entries[sunk.sunk_entry].cell,
                    answer: Answer::Sunk(sunk.ship),
                });
            }
        }
        shots
    }

    /// Moves a sounding so that it still follows all that was entered before it, even a sinking that was moved later.
    fn place_among_shots(&self, sounding: Sounding, shots: &[Shot]) -> Sounding {
        let earlier_entries = &self.entries[..sounding.after];
        let last_earlier_shot = shots
            .iter()
            .rposition(|shot| earlier_entries.iter().any(|entry| entry.cell == shot.cell));
        let after = match last_earlier_shot {
            Some(index) => index + 1,
            None => 0,
        };
        Sounding { after, ..sounding }
    }
}
