//! Draws a fleet at random. The daily puzzle is drawn here, so the classic fleet for a seed must never change.

use super::limits::LENGTHS;
use super::packing::{pack, pack_at_random};
use super::{Cell, CellSet, FitError, Fleet, Place, Rules};
use crate::random::Random;

/// The russian fleet needs about 4,000 draws, so it runs out once in three million shuffles.
const FAIR_DRAWS: usize = 60_000;
const STIRS_PER_SHIP: usize = 100;

/// A place, with the cells that it takes and those that it denies to other ships.
#[derive(Clone, Copy)]
struct Claim {
    place: Place,
    cells: CellSet,
    claimed: CellSet,
}

impl Claim {
    fn new(rules: &Rules, place: Place) -> Claim {
        Claim {
            place,
            cells: place.cells(),
            claimed: rules.claimed_by(place.cells()),
        }
    }
}

impl Fleet {
    /// A fleet with every legal layout equally likely. A fleet too dense for that is packed by a bounded search and
    /// then stirred, which comes close.
    pub fn shuffled(rules: &Rules, seed: u64) -> Result<Fleet, FitError> {
        let mut random = Random::new(seed);
        let mut by_length = vec![Vec::new(); LENGTHS];
        for &length in rules.ships() {
            let claims = &mut by_length[usize::from(length)];
            if claims.is_empty() {
                claims.extend(
                    rules
                        .places(length)
                        .into_iter()
                        .map(|place| Claim::new(rules, place)),
                );
            }
        }
        let choices: Vec<&[Claim]> = rules
            .ships()
            .iter()
            .map(|&length| &by_length[usize::from(length)][..])
            .collect();

        if choices.iter().any(|claims| claims.is_empty()) {
            return Err(FitError::CannotFit);
        }

        let mut drawn = Vec::new();
        if !(0..FAIR_DRAWS).any(|_| draw(&choices, &mut random, &mut drawn)) {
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
                .map(|&place| Claim::new(rules, mirrored(rules, place, mirrors)))
                .collect();
            stir(&choices, &mut random, &mut drawn);
        }
        Ok(Fleet(drawn.iter().map(|claim| claim.place).collect()))
    }
}

/// Draws each ship on its own and gives up at the first conflict, so that the order of the ships favours no layout.
fn draw(choices: &[&[Claim]], random: &mut Random, drawn: &mut Vec<Claim>) -> bool {
    drawn.clear();
    let mut claimed = CellSet::EMPTY;
    for claims in choices {
        let claim = &claims[random.below(claims.len())];
        if claim.cells.intersects(claimed) {
            return false;
        }
        claimed |= claim.claimed;
        drawn.push(*claim);
    }
    true
}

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

/// Lifts two ships at a time and drops them anywhere they fit. Such steps lead towards equally likely layouts.
fn stir(choices: &[&[Claim]], random: &mut Random, fleet: &mut [Claim]) {
    let mut open = [Vec::new(), Vec::new()];
    for _ in 0..STIRS_PER_SHIP * fleet.len() {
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
                    .filter(|claim| !claim.cells.intersects(claimed)),
            );
        }
        for _ in 0..8 {
            let [one, other]: [&Claim; 2] =
                [0, 1].map(|which| open[which][random.below(open[which].len())]);
            if !one.cells.intersects(other.claimed) {
                (fleet[lifted[0]], fleet[lifted[1]]) = (*one, *other);
                break;
            }
        }
    }
}
