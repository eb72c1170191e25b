//! Generates exercises by rejection sampling. It scatters true answers over a shuffled fleet until the position suits
//! the lesson and the level.

use super::{Exercise, PracticePosition};
use crate::engine::mistake::{LessonCells, Mistake};
use crate::engine::{EngineError, PerShipCells};
use crate::model::{Cell, CellSet, FitError, Fleet, Intel, Rules, RulesSetup, Shot, Stock, Turn};
use crate::random::Random;

/// The number of levels. They are counted from 1.
pub const LEVELS: u8 = 5;
/// The side of the board and the fleet at each level.
const BOARDS: [(u8, &[u8]); LEVELS as usize] = [
    (6, &[4, 3]),
    (7, &[4, 3, 3]),
    (8, &[5, 4, 3, 2]),
    (9, &[5, 4, 3, 3, 2]),
    (10, &[5, 4, 3, 3, 2]),
];
/// At each level, the most cells in a hundred that may keep a lesson about searching, of those that keep or break it.
const MOST_KEEPING_PERCENT: [usize; LEVELS as usize] = [60, 50, 40, 30, 20];
/// From this level up, some cell next to the hits is a trap, where no ship fits.
const FIRST_LEVEL_WITH_TRAPS: u8 = 4;
/// Nearly every exercise takes far fewer positions than this.
const MOST_POSITIONS: usize = 20_000;
/// The first exercise with no more [exceptions](Exercise::exception_percent) than this is taken.
const FEW_EXCEPTIONS_PERCENT: usize = 5;
/// If none has so few, the best of this many exercises is taken.
const MOST_EXERCISES: usize = 6;

/// Returns an exercise in this mistake's lesson. A higher level has a larger board, and fewer right answers on it.
pub fn generate_exercise(mistake: Mistake, level: u8, seed: u32) -> Result<Exercise, EngineError> {
    let level = level.clamp(1, LEVELS);
    let mut random = Random::new(seed.into());
    let rules = rules_for(mistake, level, &mut random);
    let mut candidates = Vec::new();
    for _ in 0..MOST_POSITIONS {
        let Some(position) = scatter(mistake, level, &rules, &mut random) else {
            continue;
        };
        if !suits_level(mistake, level, &position) {
            continue;
        }
        let exercise = Exercise::of(mistake, position)?;
        let Some(percent) = exercise.exception_percent() else {
            continue;
        };
        candidates.push((percent, exercise));
        if percent <= FEW_EXCEPTIONS_PERCENT || candidates.len() == MOST_EXERCISES {
            break;
        }
    }
    let best = candidates.into_iter().min_by_key(|(percent, _)| *percent);
    let (_, exercise) = best.ok_or(FitError::NotFound)?;
    Ok(exercise)
}

fn rules_for(mistake: Mistake, level: u8, random: &mut Random) -> Rules {
    let (side, ships) = BOARDS[usize::from(level) - 1];
    let mut setup = RulesSetup {
        rows: side,
        cols: side,
        ships: ships.to_vec(),
        ..RulesSetup::default()
    };
    if mistake == Mistake::SpareShots {
        setup.turn = Turn::Salvo;
    }
    if mistake == Mistake::Weapons {
        setup.weapons = if random.coin() {
            Stock::new(1, 0, 0)
        } else {
            Stock::new(0, 0, 1)
        };
    }
    Rules::new(setup).expect("the rules of every level are valid")
}

/// Returns a position with some misses, some sunk ships, and the hits that the lesson is about.
fn scatter(
    mistake: Mistake,
    level: u8,
    rules: &Rules,
    random: &mut Random,
) -> Option<PracticePosition> {
    let fleet = Fleet::shuffled(rules, random.below(u32::MAX as usize) as u64).ok()?;
    let (least_percent, hit_count) = match mistake {
        Mistake::Impossible => (22, 0),
        Mistake::Crowding | Mistake::Cramped | Mistake::Weapons => (10, 0),
        Mistake::Unfinished | Mistake::LongOdds => (4, 1),
        Mistake::OffLine | Mistake::SpareShots => (4, 2),
    };
    let miss_percent = least_percent + 3 * usize::from(level) + random.below(20);
    let water = rules.water() - fleet.cells();
    let mut cells: Vec<Cell> = water
        .iter()
        .filter(|_| random.below(100) < miss_percent)
        .collect();

    let mut afloat = fleet.places().to_vec();
    let mut sunk_count = random.below(usize::from(level).min(afloat.len()));
    if rules.weapons() != Stock::NONE {
        // Sonar is for the last ships.
        sunk_count = sunk_count.max(afloat.len() - 2);
    }
    if hit_count > 0 && mistake != Mistake::SpareShots {
        // While other ships are afloat, a hit can often wait a turn, and half the board would be a right answer.
        sunk_count = afloat.len() - 1;
    }
    for _ in 0..sunk_count {
        cells.extend(afloat.remove(random.below(afloat.len())).iter());
    }
    let damaged = afloat[random.below(afloat.len())];
    let length = usize::from(damaged.length());
    if length <= hit_count {
        return None;
    }
    cells.extend(
        damaged
            .iter()
            .skip(random.below(length - hit_count + 1))
            .take(hit_count),
    );

    let mut fired = CellSet::EMPTY;
    let mut shots = Vec::new();
    for cell in cells {
        shots.push(Shot {
            cell,
            answer: fleet.answer(rules, fired, cell),
        });
        fired.insert(cell);
    }
    let intel = Intel::from_true_answers(rules, shots);
    // Every wreck must be drawn, or the player could not tell it from the hits.
    if (intel.hits() - intel.wreck_cells()).len() != hit_count {
        return None;
    }
    let mut aimed = CellSet::EMPTY;
    if mistake == Mistake::SpareShots {
        aimed = PerShipCells::of(&intel).line_ends;
    }
    Some(PracticePosition { intel, aimed })
}

fn suits_level(mistake: Mistake, level: u8, position: &PracticePosition) -> bool {
    if mistake == Mistake::Weapons {
        return true;
    }
    let intel = &position.intel;
    let LessonCells { keeping, breaking } = mistake.cells(intel, position.aimed);
    if keeping.is_empty() || breaking.is_empty() {
        return false;
    }
    match mistake {
        Mistake::Impossible | Mistake::Crowding | Mistake::Cramped => {
            let percent = 100 * keeping.len() / (keeping | breaking).len();
            let most = MOST_KEEPING_PERCENT[usize::from(level) - 1];
            (most / 4..=most).contains(&percent)
        }
        Mistake::Unfinished | Mistake::OffLine if level >= FIRST_LEVEL_WITH_TRAPS => {
            let beside_hits = intel.live_hits().sides() & intel.unfired();
            !beside_hits.is_subset(PerShipCells::of(intel).follow_ups)
        }
        _ => true,
    }
}
