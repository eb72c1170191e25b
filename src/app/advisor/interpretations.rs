//! The games that a list of entries may stand for: which ship each sinking was, and when it came.

use super::{Entry, Sheet, SpokenAnswer};
use crate::model::{Answer, CellSet, Intel, Rules, Shot, Sounding};

/// Each one may cost the engine a job.
const MOST_READINGS: usize = 100;
/// The search runs on the page's own thread.
const MOST_STEPS: usize = 20_000;

/// The ways to read some entries. Whether the rest of the fleet then fits is for the engine to say.
pub struct Interpretations {
    /// Best first: those that keep the order of entry, and among them the longest ships.
    pub candidates: Vec<Intel>,
    /// False if the search gave up, so that there may be others.
    pub complete: bool,
    /// The sinkings that no line of hits fits.
    pub without_wreck: CellSet,
}

/// A place where a ship may lie over some of the hits.
struct Line {
    cells: CellSet,
    length: u8,
    /// The last entry on it.
    last: usize,
}

/// A sinking, as one reading has it.
struct Wreck {
    entry: usize,
    ship: usize,
    /// The entry that completes it: its own, unless a hit was forgotten and entered afterwards.
    after: usize,
}

struct Search<'a> {
    rules: &'a Rules,
    entries: &'a [Entry],
    soundings: &'a [Sounding],
    hits: CellSet,
    lines: &'a [Line],
    allows_forgotten_hits: bool,
    wrecks: Vec<Wreck>,
    steps: usize,
    found: Vec<Intel>,
}

impl Interpretations {
    pub fn of(
        rules: &Rules,
        Sheet {
            entries, soundings, ..
        }: &Sheet,
    ) -> Interpretations {
        let sinkings = cells(entries, SpokenAnswer::Sunk);
        let hits = cells(entries, SpokenAnswer::Hit) | sinkings;
        let lines = &lines(rules, entries, hits, sinkings);
        let (wrecks, found) = (Vec::new(), Vec::new());
        let mut search = Search {
            rules,
            entries,
            soundings,
            hits,
            lines,
            allows_forgotten_hits: false,
            wrecks,
            steps: 0,
            found,
        };
        search.extend(0, CellSet::EMPTY);
        search.allows_forgotten_hits = true;
        search.extend(0, CellSet::EMPTY);
        let without_wreck = lines.iter().fold(sinkings, |left, line| left - line.cells);
        Interpretations {
            complete: !search.is_spent(),
            candidates: search.found,
            without_wreck,
        }
    }
}

fn cells(entries: &[Entry], word: SpokenAnswer) -> CellSet {
    entries
        .iter()
        .filter(|entry| entry.word == word)
        .map(|entry| entry.cell)
        .collect()
}

/// Longest first. A wreck's line is all hit and has one sinking. Any other has none, and a cell still open.
fn lines(rules: &Rules, entries: &[Entry], hits: CellSet, sinkings: CellSet) -> Vec<Line> {
    let (misses, some_float) = (
        cells(entries, SpokenAnswer::Miss),
        sinkings.len() < rules.ships().len(),
    );
    let mut lines = Vec::new();
    for length in Rules::SHIP_LENGTH
        .rev()
        .filter(|length| rules.ships().contains(length))
    {
        for place in rules.places(length) {
            let cells = place.cells();
            let is_wreck = cells.is_subset(hits);
            if cells.intersects(misses) || (cells & sinkings).len() != usize::from(is_wreck) {
                continue;
            }
            let Some(last) = entries.iter().rposition(|entry| cells.contains(entry.cell)) else {
                continue;
            };
            let mut named = entries
                .iter()
                .filter(|entry| cells.contains(entry.cell))
                .filter_map(|entry| entry.ship);
            let names_agree = named.next().is_none_or(|ship| {
                rules.ships()[ship] == length && named.all(|other| other == ship)
            });
            if names_agree
                && (is_wreck || some_float)
                && (rules.claimed_by(cells) & hits).is_subset(cells)
            {
                lines.push(Line {
                    cells,
                    length,
                    last,
                });
            }
        }
    }
    lines
}

impl Search<'_> {
    fn is_spent(&self) -> bool {
        self.steps >= MOST_STEPS || self.found.len() >= MOST_READINGS
    }

    /// Tries every wreck for the sinkings from this entry on, clear of the cells that earlier wrecks have taken.
    fn extend(&mut self, from: usize, taken: CellSet) {
        self.steps += 1;
        if self.is_spent() || !self.can_cover_every_hit(taken) {
            return;
        }
        let Some(entry) = (from..self.entries.len())
            .find(|&entry| self.entries[entry].word == SpokenAnswer::Sunk)
        else {
            return self.keep();
        };
        let Entry {
            cell, ship: named, ..
        } = self.entries[entry];
        for forgotten in [false, true] {
            for line in self
                .lines
                .iter()
                .filter(|line| line.cells.contains(cell) && !line.cells.intersects(taken))
            {
                if forgotten == (line.last > entry)
                    && (self.allows_forgotten_hits || !forgotten)
                    && let Some(ship) = named.or_else(|| self.unclaimed_ship(line.length))
                {
                    self.wrecks.push(Wreck {
                        entry,
                        ship,
                        after: line.last,
                    });
                    self.extend(entry + 1, taken | line.cells);
                    self.wrecks.pop();
                }
            }
        }
    }

    /// Ships of one length are alike, so only the first is tried.
    fn unclaimed_ship(&self, length: u8) -> Option<usize> {
        (0..self.rules.ships().len()).find(|&ship| {
            self.rules.ships()[ship] == length
                && self.wrecks.iter().all(|wreck| wreck.ship != ship)
                && self.entries.iter().all(|entry| entry.ship != Some(ship))
        })
    }

    /// Most wrong guesses leave a hit that no ship could be under, which is plain without the engine.
    fn can_cover_every_hit(&self, taken: CellSet) -> bool {
        let mut lengths_left = 0_u32;
        for (ship, length) in self.rules.ships().iter().enumerate() {
            lengths_left |= u32::from(self.wrecks.iter().all(|wreck| wreck.ship != ship)) << length;
        }
        let free = self
            .lines
            .iter()
            .filter(|line| lengths_left >> line.length & 1 == 1 && !line.cells.intersects(taken));
        self.hits
            .is_subset(free.fold(taken, |covered, line| covered | line.cells))
    }

    fn keep(&mut self) {
        let mut shots = Vec::new();
        for (position, &Entry { cell, word, ship }) in self.entries.iter().enumerate() {
            match word {
                SpokenAnswer::Miss => shots.push(Shot {
                    cell,
                    answer: Answer::Miss,
                }),
                SpokenAnswer::Hit => shots.push(Shot {
                    cell,
                    answer: Answer::Hit(ship),
                }),
                SpokenAnswer::Sunk => {}
            }
            if let Some(wreck) = self.wrecks.iter().find(|wreck| wreck.after == position) {
                shots.push(Shot {
                    cell: self.entries[wreck.entry].cell,
                    answer: Answer::Sunk(wreck.ship),
                });
            }
        }
        if self.found.iter().all(|known| known.shots() != shots) {
            // A sinking may have been put off until a forgotten hit. Sonar still comes after all that was entered before it.
            let placed = |&sounding: &Sounding| {
                let is_earlier = |shot: &Shot| {
                    self.entries[..sounding.after]
                        .iter()
                        .any(|entry| entry.cell == shot.cell)
                };
                Sounding {
                    after: shots
                        .iter()
                        .rposition(is_earlier)
                        .map_or(0, |last| last + 1),
                    ..sounding
                }
            };
            let soundings: Vec<Sounding> = self.soundings.iter().map(placed).collect();
            self.found.extend(
                Intel::new(self.rules, &shots).and_then(|intel| intel.with_soundings(&soundings)),
            );
        }
    }
}
