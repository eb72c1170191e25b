//! Draws a random fleet by rejection sampling, or by a Markov chain if the fleet is too dense for that.
//!
//! The daily hunt is drawn here, so the classic fleet for a seed must never change.

use super::limits::LENGTH_TABLE_SIZE;
use super::packing::{pack, pack_at_random};
use super::{Cell, CellSet, FitError, Fleet, Place, Rules};
use crate::random::Random;

/// The most draws of rejection sampling. The russian fleet needs about 4,000, so it runs out once in three million
/// shuffles.
const MAX_DRAWS: usize = 60_000;
const MIXING_STEPS_PER_SHIP: usize = 100;

/// A place, with the cells that it takes and those that it denies to other ships.
#[derive(Clone, Copy)]
struct Footprint {
    place: Place,
    cells: CellSet,
    claimed: CellSet,
}

impl Footprint {
    fn new(rules: &Rules, place: Place) -> Footprint {
        Footprint {
            place,
            cells: place.cells(),
            claimed: rules.claimed_by(place.cells()),
        }
    }
}

impl Fleet {
    /// Draws a fleet with every legal layout equally likely. A fleet too dense for that is packed by a bounded search
    /// and then moved about at random, which comes close.
    pub fn shuffled(rules: &Rules, seed: u64) -> Result<Fleet, FitError> {
        let mut random = Random::new(seed);
        let mut by_length = vec![Vec::new(); LENGTH_TABLE_SIZE];
        for &length in rules.ships() {
            let footprints = &mut by_length[usize::from(length)];
            if footprints.is_empty() {
                footprints.extend(
                    rules
                        .places(length)
                        .into_iter()
                        .map(|place| Footprint::new(rules, place)),
                );
            }
        }
        let choices: Vec<&[Footprint]> = rules
            .ships()
            .iter()
            .map(|&length| &by_length[usize::from(length)][..])
            .collect();

        if choices.iter().any(|footprints| footprints.is_empty()) {
            return Err(FitError::CannotFit);
        }

        let mut drawn = Vec::new();
        if !(0..MAX_DRAWS).any(|_| draw(&choices, &mut random, &mut drawn)) {
            let packed = pack_at_random(rules, random.clone()).or_else(|_| pack(rules))?;
            let mirrors = [
                random.coin(),
                random.coin(),
                random.coin() && rules.rows() == rules.cols(),
            ];
            let mirrors = if rules.islands().is_empty() {
                mirrors
            } else {
                [false; 3]
            };
            drawn = packed
                .0
                .iter()
                .map(|&place| Footprint::new(rules, mirrored(rules, place, mirrors)))
                .collect();
            mix(&choices, &mut random, &mut drawn);
        }
        Ok(Fleet(
            drawn.iter().map(|footprint| footprint.place).collect(),
        ))
    }
}

/// Draws each ship on its own and gives up at the first conflict, so that the order of the ships favours no layout.
fn draw(choices: &[&[Footprint]], random: &mut Random, drawn: &mut Vec<Footprint>) -> bool {
    drawn.clear();
    let mut claimed = CellSet::EMPTY;
    for footprints in choices {
        let footprint = &footprints[random.below(footprints.len())];
        if footprint.cells.intersects(claimed) {
            return false;
        }
        claimed |= footprint.claimed;
        drawn.push(*footprint);
    }
    true
}

/// Returns the place after the board has been flipped and transposed in these ways.
fn mirrored(rules: &Rules, place: Place, [flip_rows, flip_cols, transpose]: [bool; 3]) -> Place {
    let image = |cell: Cell| {
        let row = if flip_rows {
            rules.rows() - 1 - cell.row
        } else {
            cell.row
        };
        let col = if flip_cols {
            rules.cols() - 1 - cell.col
        } else {
            cell.col
        };
        if transpose {
            Cell::new(col, row)
        } else {
            Cell::new(row, col)
        }
    };
    Place::between(image(place.start()), image(place.end())).unwrap_or(place)
}

/// Runs a Markov chain that lifts two ships at a time and drops them anywhere they fit. Its steps lead towards equally
/// likely layouts.
fn mix(choices: &[&[Footprint]], random: &mut Random, fleet: &mut [Footprint]) {
    let mut open = [Vec::new(), Vec::new()];
    for _ in 0..MIXING_STEPS_PER_SHIP * fleet.len() {
        let lifted = [random.below(fleet.len()), random.below(fleet.len())];
        if lifted[0] == lifted[1] {
            continue;
        }
        let staying = (0..fleet.len()).filter(|ship| !lifted.contains(ship));
        let claimed = staying.fold(CellSet::EMPTY, |claimed, ship| {
            claimed | fleet[ship].claimed
        });
        for (open, ship) in open.iter_mut().zip(lifted) {
            open.clear();
            open.extend(
                choices[ship]
                    .iter()
                    .filter(|footprint| !footprint.cells.intersects(claimed)),
            );
        }
        for _ in 0..8 {
            let [one, other]: [&Footprint; 2] =
                [0, 1].map(|which| open[which][random.below(open[which].len())]);
            if !one.cells.intersects(other.claimed) {
                fleet[lifted[0]] = *one;
                fleet[lifted[1]] = *other;
                break;
            }
        }
    }
}
